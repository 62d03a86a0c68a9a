"""Whether it matters which half of a pair is struck."""

from collections.abc import Callable
from functools import partial
from typing import Final

from msgspec.structs import replace

from game.ai.knight import Knight
from game.ai.plans import target_of
from game.ai.player import Player
from game.model.commands import Command
from game.model.scenario import Scenario
from game.model.state import State
from game.rules.assaults import aimed_at
from game.rules.battle import Battle, Decision
from game.rules.creatures import body_of, leader_of
from game.rules.orders import Order
from game.rules.reactions import Riposte
from tools.arena import (
    PROVING_FIELDS,
    Record,
    contest,
    field,
    kinds,
    meeting,
    mirror_match,
    table,
)
from tools.balance.meetings import titled

ESCORT: Final = ("spearman", "billman", "archer")


class Blinkered(Knight):
    """It plans as a knight does, and then aims every attack at the same half of a pair, if it may."""

    def __init__(self, at_mount: bool) -> None:
        super().__init__(0)
        self._half = body_of if at_mount else leader_of

    def choose(self, battle: Battle, decision: Decision) -> Command:
        command = super().choose(battle, decision)
        aimed = self._aimed(battle.state, command)
        return command if battle.check(aimed) else aimed

    def _aimed(self, state: State, command: Command) -> Command:
        if isinstance(command, Riposte):
            return replace(command, target=self._half(state, command.target))
        target = target_of(command) if isinstance(command, Order) else None
        return aimed_at(command, self._half(state, target)) if target else command


def _contest(ours: Player, theirs: Player, match: Callable[[int], Scenario], battles: int) -> Record:
    return contest(lambda number: (ours, theirs), match, range(battles))


def targets(battles: int) -> str:
    """A knight that picks rider or mount, against one that has an eye for only one of them."""
    match = partial(mirror_match, PROVING_FIELDS)
    habits = {"the rider": Blinkered(at_mount=False), "the mount": Blinkered(at_mount=True)}
    rows = [(habit, _contest(Knight(0), rival, match, battles)) for habit, rival in habits.items()]
    return table(("The rival always strikes", "Choosing wins"), rows)


def _escorted(rider: str, seed: int) -> Scenario:
    warband = kinds([rider] * 3 + list(ESCORT))
    return meeting(field(PROVING_FIELDS[seed % len(PROVING_FIELDS)]), warband, warband)


def habits(battles: int) -> str:
    """The two habits against each other, where all the riders are of one kind."""
    at_mount, at_rider = Blinkered(at_mount=True), Blinkered(at_mount=False)
    rows = [
        (titled(rider), _contest(at_mount, at_rider, partial(_escorted, rider), battles))
        for rider in ("lancer", "outrider", "horse_archer")
    ]
    return table(("The riders are", "Striking the mount wins"), rows)
