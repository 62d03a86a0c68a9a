"""A day's foraging."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import product
from typing import Final, Literal

from game.dice.ladder import Modifier
from game.expedition import events
from game.expedition.band import Member, title_of
from game.expedition.choices import Decision, Odds, Option, Scene
from game.expedition.journey import Journey
from game.expedition.skill import HUNTING, Attempt, attempt
from game.expedition.stores import MEALS, Meal
from game.grid.squares import distance
from game.model.statblocks import MASTERIES, Mastery
from game.rules.spells import GRADES

Sought = Literal["meals", "remedies", "components"]

SOUGHT: Final[dict[Sought, str]] = {
    "meals": "meals",
    "remedies": "Healing Supplies",
    "components": "Spell Components",
}
MASTERY_FOR: Final[dict[int, Mastery]] = {1: "untrained", 2: "skilled", 3: "master"}
"""A grade costs its own number of points."""
DEDUCTED: Final = 2
MOST_KEPT: Final = 12
"""Of Healing Supplies, and of Spell Components."""

_TRADES: Final[dict[Sought, tuple[str, str]]] = {
    "remedies": ("healer", "the Healer trade"),
    "components": ("spells", "a spellcaster"),
}


def lie_of_the_land(journey: Journey) -> tuple[Modifier | None, ...]:
    country = journey.country
    bonus = country.bounty.forage_bonus
    nose = next(filter(None, (member.animal_with("keen_nose") for member in journey.band)), None)
    return (
        Modifier(f"{country.lushness.capitalize()} country", bonus) if bonus else None,
        Modifier(f"{nose.name}’s nose", 2) if nose else None,
    )


def foraging(journey: Journey, member: Member) -> Attempt:
    """It has no DC to speak of: it passes when there is a point to spend."""
    return attempt(member, "forage", "perception", HUNTING, DEDUCTED + 1, *lie_of_the_land(journey))


def points_of(total: int) -> int:
    return max(0, total - DEDUCTED)


def chances_of_points(trial: Attempt) -> dict[int, float]:
    roll = trial.dice.roll
    throws = list(product(*(range(1, sides + 1) for sides in roll.dice)))
    counts = Counter(points_of(sum(throw) + roll.bonus) for throw in throws)
    return {points: counts[points] / len(throws) for points in sorted(counts)}


def foragers(journey: Journey, sought: Sought) -> list[Member]:
    return [one for one in journey.band if sought not in _TRADES or _TRADES[sought][0] in one.kind.abilities]


def ready_on(journey: Journey) -> int:
    return max((day for square, day in journey.foraged if distance(square, journey.at) <= 1), default=0)


def grades_for(member: Member) -> list[int]:
    held = MASTERIES.index(member.kind.mastery)
    return [grade for grade, needed in MASTERY_FOR.items() if MASTERIES.index(needed) <= held]


def forage(journey: Journey, member: Member, sought: Sought) -> int:
    """Returns the points to spend."""
    trial = foraging(journey, member)
    total = sum(trial.roll(journey).rolls) + trial.dice.roll.bonus
    journey.emit(events.Forage(member.id, total, points_of(total), sought))
    regrowing = [entry for entry in journey.foraged if entry[1] > journey.day]
    journey.foraged = [*regrowing, (journey.at, journey.day + journey.country.bounty.regrowth)]
    return points_of(total)


def forage_options(journey: Journey) -> Iterator[Option]:
    ready = ready_on(journey)
    for sought, name in SOUGHT.items():
        able = foragers(journey, sought)
        refusal = f"This land is picked bare until day {ready}." if ready > journey.day else None
        if not able:
            refusal = f"It needs {_TRADES[sought][1]}."
        trials = [foraging(journey, member) for member in able or journey.band]
        trial = max(trials, key=lambda one: sum(one.dice.roll.dice))
        chances, enough = chances_of_points(trial), len(journey.band)
        odds = Odds(
            f"{enough} points or more",
            sum(chance for points, chance in chances.items() if points >= enough),
            f"{trial.member.name}: {trial.dice.roll}, less {DEDUCTED}",
            tuple(map(str, trial.modifiers)),
        )
        mean = sum(points * chance for points, chance in chances.items())
        yield Option(
            "forage",
            f"Forage for {name}",
            partial(_spend_the_day, journey, trial.member, sought),
            f"It takes the day’s 8 hours, and brings {mean:.1f} points on average.",
            sought,
            group="Live off the land",
            icon="forage",
            odds=(odds,) if able else (),
            days=1,
            refusal=refusal,
        )


def _spend_the_day(journey: Journey, member: Member, sought: Sought) -> None:
    if points := forage(journey, member, sought):
        journey.push(Harvest(member.id, sought, points))
    else:
        journey.tell(f"{member.name} comes back at dusk with empty hands.", "bad")


class Harvest(Scene, frozen=True):
    who: int
    sought: Sought
    points: int

    def decision(self, journey: Journey) -> Decision:
        text = "Wild food keeps three days. Poor meals are roots and berries; the others need a fire."
        if self.sought != "meals":
            text = f"Finer {SOUGHT[self.sought]} do more. The band can keep {MOST_KEPT}, and keeps the best."
        return self.ask("The day’s finds", text, [f"Points to spend: {self.points}"], who=self.who)

    def options(self, journey: Journey) -> Iterator[Option]:
        member = journey.member(self.who)
        assert member
        for grade, name in (MEALS if self.sought == "meals" else GRADES).items():
            unskilled = f"It needs {title_of(MASTERY_FOR[grade])} mastery." * (
                grade not in grades_for(member)
            )
            refusal = unskilled or (f"One costs {grade} points." if grade > self.points else None)
            for count in sorted({1 if refusal else self.points // grade, 1}, reverse=True):
                yield Option(
                    "gather",
                    f"{name} {SOUGHT[self.sought]} × {count}",
                    partial(self._gather, journey, member, grade, count),
                    f"{grade * count} of {self.points} points.",
                    f"{grade}:{count}",
                    icon="forage",
                    refusal=refusal,
                )

    def _gather(self, journey: Journey, member: Member, grade: int, count: int) -> None:
        stores = journey.stores
        if self.sought == "meals":
            stores.meals += [Meal(grade, journey.day)] * count
        else:
            keep(getattr(stores, self.sought), [grade] * count)
        name = (MEALS if self.sought == "meals" else GRADES)[grade]
        journey.tell(f"{member.name} brings back {name} {SOUGHT[self.sought]} × {count}.", "good")
        if left := self.points - grade * count:
            journey.push(Harvest(self.who, self.sought, left))


def keep(pouch: list[int], grades: list[int]) -> None:
    pouch[:] = sorted([*pouch, *grades], reverse=True)[:MOST_KEPT]
