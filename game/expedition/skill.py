"""Trials on the trail. The odds that are shown and the dice that are rolled come from one `Attempt`."""

from collections.abc import Callable, Iterable
from typing import Final, NamedTuple

from game.dice.chances import TrialDice, Tried
from game.dice.ladder import LADDER, Modifier, modified
from game.expedition.band import Member
from game.expedition.choices import Odds
from game.expedition.journey import Journey
from game.model.events import Trial
from game.model.statblocks import Attribute
from game.rules.exhaustion import GRAND_MASTER, on_trial
from game.rules.trials import DISCIPLINES, mastery_die

BEAST_LORE, HUNTING, ORIENTEERING, RIDING, WEATHER_SENSE = DISCIPLINES

USES: Final = {
    BEAST_LORE: "Read, stampede, tame and skin animals. Your own gain 2 armour and a step of Strength.",
    HUNTING: "Forage and track game. Dominance on the camp's tests for food and water, and when stalking.",
    ORIENTEERING: "An hour more a day, short cuts, landmarks, safe camps, and back ways into lairs.",
    RIDING: "A riding trick for each tier of mastery, a firm seat, and the speed to outride raiders.",
    WEATHER_SENSE: "Foretell the weather. A band told the day before loses nothing to it, and stalks at +3.",
}


class Attempt(NamedTuple):
    member: Member
    purpose: str
    dice: TrialDice
    modifiers: tuple[Modifier, ...]

    @property
    def chance(self) -> float:
        return self.dice.chance()

    def odds(self, label: str) -> Odds:
        roll = f"{self.member.name}: {self.dice.roll} against DC {self.dice.dc}"
        return Odds(label, self.chance, roll, tuple(map(str, self.modifiers)))

    def roll(self, journey: Journey) -> Tried:
        tried, (roll, dc) = self.dice.throw(journey.die), self.dice
        journey.emit(
            Trial(self.member.id, self.purpose, roll.dice, tried.rolls, roll.bonus, dc, tried.passed)
        )
        return tried

    def passes(self, journey: Journey) -> bool:
        return self.roll(journey).passed


def modifiers_for(
    member: Member, purpose: str, attribute: Attribute, discipline: str | None, *others: Modifier | None
) -> tuple[Modifier, ...]:
    mastered = GRAND_MASTER if discipline and member.kind.dominance == discipline else None
    return tuple(filter(None, (*others, mastered, on_trial(member.kind, purpose, attribute))))


def attempt(
    member: Member,
    purpose: str,
    attribute: Attribute,
    discipline: str | None,
    dc: int,
    *others: Modifier | None,
) -> Attempt:
    """An attribute with Wilderness; or with no discipline, the attribute's die twice."""
    die = member.kind.die(attribute)
    dice = (die, mastery_die(member.kind, discipline) if discipline else die)
    modifiers = modifiers_for(member, purpose, attribute, discipline, *others)
    return Attempt(member, purpose, TrialDice(modified(dice, modifiers), dc), modifiers)


def best(members: Iterable[Member], trying: Callable[[Member], Attempt]) -> Attempt:
    """The band puts forward whoever has the best chance."""
    return max(map(trying, members), key=lambda one: (one.chance, sum(one.dice.roll.dice)))


def step_up(die: int) -> int:
    return LADDER[min(LADDER.index(die) + 1, len(LADDER) - 1)]


def unfriendly(member: Member) -> str | None:
    return f"{member.name} is Surly, and cannot be friendly." if "surly" in member.kind.exhaustion else None
