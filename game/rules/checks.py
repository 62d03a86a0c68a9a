"""Checks: a pool of narrative dice, each of which knows why it is there."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Final, NamedTuple

from msgspec import Struct
from msgspec.structs import astuple

from game.dice.ladder import DOMINANCE, Modifier, net
from game.dice.narrative import FACES, GRADES, PassOrFail, Pool, Symbols
from game.model import events
from game.model.statblocks import MASTERIES, Attribute, Kind, Skill
from game.model.state import State
from game.rules import hooks
from game.rules.creatures import kind_of
from game.rules.trials import trial_modifiers

RATINGS: Final = {2: 1, 3: 1, 4: 2, 6: 3, 8: 4, 10: 5, 12: 6}
HIGHEST_RANK: Final = 5


class Attempt(NamedTuple):
    who: int
    purpose: str
    difficulty: int
    beast: int | None = None
    """The beast that they are on, or are getting on."""
    skill: Skill = "survival"
    attribute: Attribute = "physique"
    target: int | None = None
    """Whom it attacks."""


class Factor(NamedTuple):
    """One thing that changes a pool."""

    name: str
    boost: int = 0
    """Setback dice, when negative."""
    ability_upgrades: int = 0
    difficulty_upgrades: int = 0


class Check(Struct, frozen=True):
    dice: tuple[tuple[str, str], ...]
    """Each die with its source, in the order in which its pool rolls them."""

    @property
    def pool(self) -> Pool:
        return _pool_of(self.dice)


@lru_cache(maxsize=1024)
def _pool_of(dice: tuple[tuple[str, str], ...]) -> Pool:
    return Pool.of(die for die, _ in dice)


def rank_in(kind: Kind, skill: Skill) -> int:
    if skill == "survival":
        return min(MASTERIES.index(kind.mastery), HIGHEST_RANK)
    return kind.athletics if skill == "athletics" else kind.medicine


def factors_of(modifiers: Iterable[Modifier]) -> Iterator[Factor]:
    """What modifies a roll modifies a check too."""
    modifiers = list(modifiers)
    yield from (Factor(modifier.name, modifier.bonus) for modifier in modifiers if modifier.bonus)
    if shift := net(modifiers)[1]:
        name = next(modifier.name for modifier in modifiers if modifier.shift == shift)
        yield Factor(name, ability_upgrades=1) if shift == DOMINANCE else Factor(name, difficulty_upgrades=1)


def assemble(
    kind: Kind, skill: Skill, attribute: Attribute, difficulty: int, factors: Iterable[Factor]
) -> Check:
    rating, rank = RATINGS[kind.die(attribute)], rank_in(kind, skill)
    return _assemble(rating, attribute, rank, skill, difficulty, tuple(factors))


@lru_cache(maxsize=1024)
def _assemble(
    rating: int, attribute: Attribute, rank: int, skill: Skill, difficulty: int, factors: tuple[Factor, ...]
) -> Check:
    (fewer, lesser), (more, greater) = sorted([(rank, skill.capitalize()), (rating, attribute.capitalize())])
    sources: dict[str, list[str]] = {die: [] for die in FACES}
    sources["ability"] += [greater] * more
    sources["difficulty"] += [GRADES.get(difficulty, "")] * difficulty

    def upgrade(plain: str, better: str, source: str) -> None:
        if sources[plain]:
            was = sources[plain].pop()
            sources[better].append(was if was == source else f"{was}, upgraded by {source}")
        else:
            sources[plain].append(source)

    for name, boost, ability, harder in (Factor(lesser, ability_upgrades=fewer), *factors):
        sources["boost" if boost > 0 else "setback"] += [name] * abs(boost)
        for _ in range(ability):
            upgrade("ability", "proficiency", name)
        for _ in range(harder):
            upgrade("difficulty", "challenge", name)
    return Check(tuple([(die, source) for die, named in sources.items() for source in named]))


def check_for(state: State, attempt: Attempt, modifiers: Iterable[Modifier] = ()) -> Check:
    who, purpose, difficulty, _, skill, attribute, _ = attempt
    factors = [
        *factors_of([*modifiers, *trial_modifiers(state, who, purpose, attribute)]),
        *(factor for rule in hooks.CHECK_FACTORS for factor in rule(state, attempt)),
    ]
    return assemble(kind_of(state, who), skill, attribute, difficulty, factors)


def roll_check(state: State, attempt: Attempt, check: Check | None = None) -> Symbols:
    """A failure may have thrown the rider by the time that this returns."""
    check = check or check_for(state, attempt)
    pool = check.pool
    rolled = state.roll(pool if attempt.target else PassOrFail(*astuple(pool)))
    state.emit(
        events.Check(attempt.who, attempt.purpose, pool, rolled.passed, attempt.beast, check.dice, *rolled)
    )
    for rule in hooks.CHECKED:
        rule(state, attempt, rolled)
    return rolled
