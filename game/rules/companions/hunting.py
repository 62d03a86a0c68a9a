"""The Hunting track."""

from collections.abc import Iterator
from typing import Final

from game.dice.ladder import IMPOTENCE, Modifier
from game.model.state import State
from game.rules import hooks
from game.rules.blows import Blow, Swing
from game.rules.companions.owners import near_with
from game.rules.creatures import body_of, kind_of, on_field, team_of
from game.rules.missiles import cover
from game.rules.position import stop

SCENT: Final = 3


@hooks.HIT
def hamstring(state: State, blow: Blow) -> None:
    target = blow.target
    if (
        "hamstring" in kind_of(state, blow.who).abilities
        and kind_of(state, target).animal
        and on_field(state, target)
    ):
        stop(state, target)


def _allies_with(state: State, swing: Swing, ability: str, steps: int) -> list[int]:
    near = near_with(state, ability, swing.target_stance.at, steps)
    return near and [animal for animal in near if team_of(state, animal) == team_of(state, swing.who)]


@hooks.UNCOMMON_MODIFIERS
def keen_nose(state: State, swing: Swing) -> Iterator[Modifier]:
    if (
        swing.weapon.range
        and (covered := cover(state, swing))
        and _allies_with(state, swing, "keen_nose", SCENT)
    ):
        yield Modifier("Keen nose", -covered.bonus)


@hooks.UNCOMMON_MODIFIERS
def elusive(state: State, swing: Swing) -> Iterator[Modifier]:
    if swing.kind in ("reprisal", "missile") and "elusive" in kind_of(state, swing.target).abilities:
        yield Modifier("Elusive", shift=IMPOTENCE)


@hooks.UNCOMMON_MODIFIERS
def bring_to_bay(state: State, swing: Swing) -> Iterator[Modifier]:
    hounds = _allies_with(state, swing, "bring_to_bay", 1)
    if hounds and hounds != [body_of(state, swing.who)]:
        yield Modifier("At bay", 2)
