"""What the rules leave to chance. Each can be thrown, or asked for every way that it may fall."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import accumulate, product
from typing import Final, NamedTuple, Protocol, TypeVar

from game.dice.ladder import Roll

Result_co = TypeVar("Result_co", covariant=True)
Throw = Callable[[int], int]
"""Rolls one die with that many sides."""

EXPLOSIONS: Final = 2
SMALLEST_EXPLODING_DIE: Final = 3


class Chance(Protocol[Result_co]):
    def throw(self, die: Throw) -> Result_co: ...

    def outcomes(self) -> Sequence[tuple[Result_co, float]]:
        """One result for each class of throws that the rules treat alike, with its probability."""

    def uneventful(self) -> Result_co:
        """The result that lets a plan go ahead: a trial passed, a blow that does nothing."""


class OneOf(NamedTuple):
    """A fair choice among that many things, numbered from 0."""

    things: int

    def throw(self, die: Throw) -> int:
        return die(self.things) - 1

    def outcomes(self) -> Sequence[tuple[int, float]]:
        return [(thing, 1 / self.things) for thing in range(self.things)]

    def uneventful(self) -> int:
        return 0


class Tried(NamedTuple):
    rolls: tuple[int, ...]
    passed: bool


class TrialDice(NamedTuple):
    roll: Roll
    dc: int

    def passes(self, rolls: tuple[int, ...]) -> bool:
        return max(rolls) > 1 and sum(rolls) + self.roll.bonus >= self.dc

    def throw(self, die: Throw) -> Tried:
        rolls = tuple(map(die, self.roll.dice))
        return Tried(rolls, self.passes(rolls))

    def chance(self) -> float:
        return _chance_to_pass(self)

    def outcomes(self) -> Sequence[tuple[Tried, float]]:
        chance = self.chance()
        both = ((Tried((), True), chance), (Tried((), False), 1 - chance))
        return [outcome for outcome in both if outcome[1]]

    def uneventful(self) -> Tried:
        return Tried((), True)


@lru_cache(maxsize=4096)
def _chance_to_pass(trial: TrialDice) -> float:
    throws = list(product(*(range(1, sides + 1) for sides in trial.roll.dice)))
    return sum(map(trial.passes, throws)) / len(throws)


class Struck(NamedTuple):
    damage: int
    rolls: tuple[int, ...] = ()
    roll: int = 0
    defence: int | None = None


class DamageOdds(NamedTuple):
    exactly: tuple[float, ...]
    """The chance of each amount of damage, from 0."""
    at_least: tuple[float, ...]
    mean_up_to: tuple[float, ...]
    """The health that it takes on average, from a creature with each amount: overkill is left out."""

    @property
    def hit(self) -> float:
        return self.kill(1)

    @property
    def mean(self) -> float:
        return self.mean_up_to[-1]

    def kill(self, health: int) -> float:
        return self.at_least[health] if health < len(self.at_least) else 0.0

    def up_to(self, health: int) -> tuple[float, ...]:
        """The chance of each amount of health lost, from 0."""
        return self.exactly[:health] + self.at_least[health : health + 1]


class BlowDice(NamedTuple):
    attack: Roll
    armour: int
    defence: Roll | None = None

    def damage(self, roll: int, defence: int | None) -> int:
        return max(0, roll - self.armour - (defence or 0))

    def throw(self, die: Throw) -> Struck:
        rolls = tuple([_explode(die, sides) for sides in self.attack.dice])
        roll = sum(rolls) + self.attack.bonus
        defence = None
        if self.defence:
            defence = _guard(sum([_explode(die, sides) for sides in self.defence.dice]), self.defence)
        return Struck(self.damage(roll, defence), rolls, roll, defence)

    def odds(self) -> DamageOdds:
        return _damage_odds(self)


class BlowAgainst(NamedTuple):
    """A blow at a creature with this much health, to which all lethal amounts are alike."""

    dice: BlowDice
    health: int

    def throw(self, die: Throw) -> Struck:
        return self.dice.throw(die)

    def outcomes(self) -> Sequence[tuple[Struck, float]]:
        chances = self.dice.odds().up_to(self.health)
        return [(Struck(damage), chance) for damage, chance in enumerate(chances) if chance]

    def uneventful(self) -> Struck:
        return Struck(0)


def _guard(total: int, defence: Roll) -> int:
    """However hampered, a defence never adds to the damage."""
    return max(0, total + defence.bonus)


def _explode(die: Throw, sides: int) -> int:
    total = rolled = die(sides)
    for _ in range(EXPLOSIONS if sides >= SMALLEST_EXPLODING_DIE else 0):
        if rolled != sides:
            break
        rolled = die(sides)
        total += rolled
    return total


def _exploding_die(sides: int) -> dict[int, float]:
    rerolls = EXPLOSIONS if sides >= SMALLEST_EXPLODING_DIE else 0
    return {
        tops * sides + last: sides ** -(tops + 1)
        for tops in range(rerolls + 1)
        for last in range(1, sides + (tops == rerolls))
    }


@lru_cache(maxsize=256)
def _totals(dice: tuple[int, ...]) -> dict[int, float]:
    if not dice:
        return {0: 1.0}
    totals: dict[int, float] = defaultdict(float)
    for (rest, p), (last, q) in product(_totals(dice[:-1]).items(), _exploding_die(dice[-1]).items()):
        totals[rest + last] += p * q
    return totals


@lru_cache(maxsize=4096)
def _damage_odds(blow: BlowDice) -> DamageOdds:
    attack, _, defence = blow
    guards = (
        [(_guard(total, defence), q) for total, q in _totals(defence.dice).items()] if defence else [(0, 1.0)]
    )
    totals = _totals(attack.dice)
    exactly = [0.0] * (blow.damage(max(totals) + attack.bonus, min(guards)[0]) + 1)
    for (total, p), (guard, q) in product(totals.items(), guards):
        exactly[blow.damage(total + attack.bonus, guard)] += p * q
    return damage_odds(exactly)


def damage_odds(exactly: Sequence[float]) -> DamageOdds:
    at_least = tuple(min(chance, 1.0) for chance in accumulate(reversed(exactly)))[::-1]
    return DamageOdds(tuple(exactly), at_least, tuple(accumulate(at_least[1:], initial=0.0)))
