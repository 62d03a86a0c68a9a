"""How well each shipped battle has been won."""

import math
from collections.abc import Mapping
from contextlib import suppress
from fractions import Fraction
from typing import Final, Literal, NamedTuple

from msgspec import Struct

from game.model.components import Health
from game.model.scenario import Scenario
from game.problems import BadInputError
from game.rules.battle import Battle
from game.rules.objectives import fighters
from game.rules.referee import refereed
from game.storage.records import Format
from game.storage.shelves import Shelf

Metal = Literal["bronze", "silver", "gold"]

LEVELS: Final = ("squire", "knight", "marshal")


class Medal(NamedTuple):
    metal: Metal
    level: str
    """The weakest computer player that counts."""
    standing: Fraction
    """The share of your fighters who must still be up."""

    def survivors(self, mustered: int) -> int:
        return math.ceil(self.standing * mustered)


MEDALS: Final = (
    Medal("bronze", "squire", Fraction(0)),
    Medal("silver", "knight", Fraction(1, 3)),
    Medal("gold", "marshal", Fraction(1, 2)),
)


class Award(Struct, frozen=True):
    battle: str
    metal: Metal


_AWARD: Final = Format("medal", Award)
_CABINET: Final = Shelf("medals", ".caracole-medal")


def within_reach(scenario: Scenario, players: Mapping[str, str]) -> list[Medal]:
    """Those that these players could earn: people on one team, against the computer."""
    teams = {side.team for side in scenario.sides if players[side.name] == "human"}
    foes = [players[side.name] for side in scenario.sides if side.team not in teams]
    if len(teams) != 1 or not foes or not set(foes) <= set(LEVELS):
        return []
    return [medal for medal in MEDALS if LEVELS.index(medal.level) <= min(map(LEVELS.index, foes))]


def muster_roll(battle: Battle, players: Mapping[str, str]) -> tuple[int, int]:
    """How many of the people's fighters are up, and how many there were. Those who escaped are up."""
    state, sides = battle.state, enumerate(battle.scenario.sides)
    ours = [who for index, side in sides if players[side.name] == "human" for who in fighters(state, index)]
    return sum(state.get(who, Health).now > 0 for who in ours), len(ours)


def earned(battle: Battle, players: Mapping[str, str]) -> Medal | None:
    verdict = battle.verdict
    if not verdict or not any(players[side] == "human" for side in verdict.winners):
        return None
    if refereed(battle.log):
        return None
    up, mustered = muster_roll(battle, players)
    met = [medal for medal in within_reach(battle.scenario, players) if up >= medal.survivors(mustered)]
    return met[-1] if met else None


def award(battle: str, medal: Medal) -> None:
    """Raises BadInputError when it cannot be written."""
    if medal not in MEDALS[: rank(medals_held().get(battle))]:
        _AWARD.write(_CABINET.new_path(f"{battle} {medal.metal}"), Award(battle, medal.metal))


def medals_held() -> dict[str, Medal]:
    """The best for each battle that has one."""
    won = set()
    for path in _CABINET.paths():
        with suppress(BadInputError):
            won.add(_AWARD.read(path))
    return {each.battle: medal for medal in MEDALS for each in won if each.metal == medal.metal}


def rank(medal: Medal | None) -> int:
    return MEDALS.index(medal) + 1 if medal else 0
