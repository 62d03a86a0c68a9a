"""What a visit scores, and the day's best."""

from contextlib import suppress
from datetime import date, datetime
from pathlib import Path
from random import Random
from typing import Final, NamedTuple

from msgspec import Struct

from game.model import events as ev
from game.problems import BadInputError
from game.storage.records import Format
from game.ui.booth.faults import booth_folder, write_down
from game.ui.stage import Tableau

_TINCTURES: Final = (
    "Silver",
    "Golden",
    "Scarlet",
    "Azure",
    "Sable",
    "Emerald",
    "Iron",
    "Amber",
    "Wild",
    "Swift",
)
_CHARGES: Final = (
    "Heron",
    "Stag",
    "Falcon",
    "Fox",
    "Boar",
    "Lion",
    "Otter",
    "Raven",
    "Wolf",
    "Hare",
    "Griffin",
)
_MOST_KEPT: Final = 5000


class Feat(NamedTuple):
    name: str
    times: int
    each: int


class Score(Struct, frozen=True):
    name: str
    points: int
    time: str


_SCORES: Final = Format("list of scores", list[Score])


def feats(log: list[ev.Event], side: str) -> list[Feat]:
    tableau, damage, charges, falls, downs = Tableau(log[:1]), 0, 0, 0, 0
    teams = {each.name: each.team for each in tableau.scenario.sides}
    for event in log[1:]:
        match event:
            case ev.Attack(who=who) if tableau.pieces[who].side == side:
                damage += min(event.damage, tableau.pieces[event.target].health)
                charges += event.charge and event.damage > 0
            case ev.Fall(who=who) if teams[tableau.pieces[who].side] != teams[side]:
                falls += 1
            case ev.Down(who=who) if teams[tableau.pieces[who].side] != teams[side]:
                downs += not tableau.pieces[who].animal
        tableau.apply(event)
    won = tableau.end is not None and side in tableau.end.winners
    health = sum(unit.health for unit in tableau.units() if unit.side == side and not unit.animal)
    return [
        Feat("Damage dealt", damage, 10),
        Feat("Charges landed", charges, 75),
        Feat("Riders unhorsed", falls, 100),
        Feat("Enemies felled", downs, 150),
        Feat("Health kept", health, 5),
        Feat("Victory", won, 400),
        Feat("Rounds to spare", won * (tableau.scenario.round_limit - tableau.round), 100),
    ]


def points(earned: list[Feat]) -> int:
    return sum(feat.times * feat.each for feat in earned)


class Scoreboard:
    """One file a day. If it cannot be written, the scores last as long as the process."""

    def __init__(self) -> None:
        self._day: date | None = None
        self._scores: list[Score] = []
        self._writable = True

    @property
    def _path(self) -> Path:
        return booth_folder() / f"scores-{self._day}.caracole-scores"

    def today(self) -> list[Score]:
        """The best first."""
        if self._day != date.today():
            self._day, self._scores, self._writable = date.today(), [], True
            try:
                with suppress(OSError):
                    self._scores = _SCORES.read(self._path) if self._path.exists() else []
            except BadInputError as error:
                self._writable = False
                write_down(str(error))
        return self._scores

    def enter(self, points: int, chance: Random) -> Score:
        """Visitors are given a name, since nobody is there to read what they might type."""
        taken = {score.name for score in self.today()[:20]}
        names = [f"The {tincture} {charge}" for tincture in _TINCTURES for charge in _CHARGES]
        score = Score(
            chance.choice([name for name in names if name not in taken]), points, f"{datetime.now():%H:%M}"
        )
        self._scores = sorted([*self._scores[: _MOST_KEPT - 1], score], key=lambda each: -each.points)
        try:
            if self._writable:
                _SCORES.write(self._path, self._scores)
        except BadInputError as error:
            write_down(str(error))
        return score
