"""Narrative dice: pools, the symbols that they show, and their exact odds."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from math import fsum
from typing import Final, NamedTuple

from msgspec import Struct

from game.dice.chances import BlowDice, DamageOdds, Throw, damage_odds
from game.dice.ladder import Roll

FACES: Final = {
    "ability": ("", "S", "S", "SS", "A", "A", "SA", "AA"),
    "proficiency": ("", "S", "S", "SS", "SS", "A", "SA", "SA", "SA", "AA", "AA", "!"),
    "difficulty": ("", "F", "FF", "T", "T", "T", "TT", "FT"),
    "challenge": ("", "F", "F", "FF", "FF", "T", "T", "FT", "FT", "TT", "TT", "X"),
    "boost": ("", "", "S", "SA", "AA", "A"),
    "setback": ("", "", "F", "F", "T", "T"),
}
"""Success, Failure, Advantage and Threat; ! is a triumph and X a despair."""

EASY, AVERAGE, HARD, FORMIDABLE = 1, 2, 3, 4
GRADES: Final = {EASY: "Easy", AVERAGE: "Average", HARD: "Hard", FORMIDABLE: "Formidable"}


def _pairs(advantages: int) -> int:
    return int(advantages / 2)


class Symbols(NamedTuple):
    """What is left when opposites have cancelled."""

    successes: int
    """Negative for failures."""
    advantages: int = 0
    """Negative for threats."""
    triumphs: int = 0
    despairs: int = 0
    faces: tuple[str, ...] = ()

    @classmethod
    def on(cls, faces: tuple[str, ...]) -> "Symbols":
        count = "".join(faces).count
        successes = count("S") + count("!") - count("F") - count("X")
        return cls(successes, count("A") - count("T"), count("!"), count("X"), faces)

    @property
    def passed(self) -> bool:
        return self.successes > 0

    @property
    def pairs(self) -> int:
        """Whole pairs of advantages, or of threats when negative."""
        return _pairs(self.advantages)


class CheckOdds(NamedTuple):
    passing: float
    triumph: float
    despair: float


class Pool(Struct, frozen=True):
    """How many there are of each die."""

    ability: int = 0
    proficiency: int = 0
    difficulty: int = 0
    challenge: int = 0
    boost: int = 0
    setback: int = 0

    @classmethod
    def of(cls, dice: Iterable[str]) -> "Pool":
        return cls(**Counter(dice))

    @property
    def dice(self) -> list[str]:
        return [die for die in FACES for _ in range(getattr(self, die))]

    def __str__(self) -> str:
        return ", ".join(f"{count} {die}" for die, count in Counter(self.dice).items()) or "no dice"

    def throw(self, die: Throw) -> Symbols:
        return Symbols.on(tuple([FACES[name][die(len(FACES[name])) - 1] for name in self.dice]))

    def odds(self) -> CheckOdds:
        return _odds(self)

    def outcomes(self) -> Sequence[tuple[Symbols, float]]:
        return _outcomes(self, most_successes=_DIGIT)

    def uneventful(self) -> Symbols:
        return Symbols(1)


class PassOrFail(Pool, frozen=True):
    """A pool for which one net success is as good as five, so that a forecast has fewer branches."""

    def outcomes(self) -> Sequence[tuple[Symbols, float]]:
        return _outcomes(self, most_successes=1)


@lru_cache(maxsize=1024)
def _odds(pool: Pool) -> CheckOdds:
    passing = fsum(chance for successes, chance in _successes(pool).items() if successes > 0)
    return CheckOdds(passing, _at_least_once("!", pool.dice), _at_least_once("X", pool.dice))


def _at_least_once(face: str, dice: list[str]) -> float:
    never = 1.0
    for die in dice:
        never *= 1 - FACES[die].count(face) / len(FACES[die])
    return 1 - never


def _summed(pool: Pool, worth: Callable[[Symbols], int]) -> dict[int, float]:
    totals = {0: 1.0}
    for die in pool.dice:
        faces = Counter(worth(Symbols.on((face,))) for face in FACES[die])
        before, totals = totals, defaultdict(float)
        for value, count in faces.items():
            chance = count / len(FACES[die])
            for total, so_far in before.items():
                totals[total + value] += so_far * chance
    return totals


@lru_cache(maxsize=1024)
def _successes(pool: Pool) -> dict[int, float]:
    return _summed(pool, lambda face: face.successes)


_DIGIT: Final = 1024
"""The four counts are added as the digits of one number, of which the lower two may be negative."""


@lru_cache(maxsize=256)
def _outcomes(pool: Pool, most_successes: int) -> list[tuple[Symbols, float]]:
    """The rules ask how well it passed, how many pairs there were, and whether any triumph or despair."""
    classes: dict[tuple[int, int, bool, bool], float] = defaultdict(float)
    half = _DIGIT // 2
    totals = _summed(pool, lambda face: sum(count * _DIGIT**place for place, count in enumerate(face[:4])))
    for total, chance in totals.items():
        total, successes = divmod(total + half, _DIGIT)
        total, advantages = divmod(total + half, _DIGIT)
        despairs, triumphs = divmod(total, _DIGIT)
        successes = min(max(0, successes - half), most_successes)
        classes[successes, 2 * _pairs(advantages - half), triumphs > 0, despairs > 0] += chance
    return [(Symbols(*alike), chance) for alike, chance in classes.items()]


class CheckedBlow(NamedTuple):
    """A blow that lands only on a pass, for its base plus the net successes."""

    pool: Pool
    base: int
    armour: int
    defence: Roll | None = None

    def odds(self) -> DamageOdds:
        return _checked_blow_odds(self)


@lru_cache(maxsize=1024)
def _checked_blow_odds(blow: CheckedBlow) -> DamageOdds:
    exactly: dict[int, float] = defaultdict(float)
    for successes, p in _successes(blow.pool).items():
        landed = BlowDice(Roll((), blow.base + successes), blow.armour, blow.defence)
        for damage, q in enumerate(landed.odds().exactly if successes > 0 else (1.0,)):
            exactly[damage] += p * q
    return damage_odds([exactly[damage] for damage in range(max(exactly) + 1)])
