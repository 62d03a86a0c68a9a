"""Making camp: three tests, the supplies that cancel a failure, and what the night costs."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Final, Literal

from game.content.wording import percent
from game.dice.ladder import DOMINANCE, Modifier
from game.expedition import events, weather
from game.expedition.band import Member, title_of
from game.expedition.choices import Decision, Odds, Option, Scene
from game.expedition.hardship import exhaust, risk_illness, would_kill
from game.expedition.journey import Journey
from game.expedition.provisions import can_feast, cook, draw_on, eat, meals_for_all
from game.expedition.skill import HUNTING, ORIENTEERING, Attempt, attempt, best
from game.expedition.stores import (
    STEPS_DOWN_ON,
    SUPPLIES,
    SUPPLY_SIGNS,
    Supply,
    die_words,
)
from game.grid.squares import OFFSETS

Need = Literal["food", "water", "shelter"]

NEEDS: Final[dict[Need, tuple[str, Supply]]] = {
    "food": (HUNTING, "rations"),
    "water": (HUNTING, "water"),
    "shelter": (ORIENTEERING, "camping"),
}
"""The discipline that helps with each, and the supply that makes up for it."""
NIGHTS: Final = ("Suffering", "Bad times", "Scraping by", "Content")
COSTS: Final = (
    "2 exhaustion each",
    "1 exhaustion each",
    "1 exhaustion for one of you",
    "no harm done",
)
GOOD_NIGHTS: Final = (
    "food, water and a fire out of the wind",
    "full bellies, and the horses cropping in the dark",
    "dry blankets, and somebody knows a song",
    "the pot is scraped clean, and nobody wakes till dawn",
    "a quiet night, and the embers still warm in the morning",
)
LEVELS_FOR_ALL: Final = {0: 2, 1: 1}
NIGHTS_HEALING: Final = 2
COLD_NIGHT_DC: Final = 9

_RUNNING_WATER: Final = Modifier("Open water", 2)


def camp_tests(journey: Journey) -> dict[Need, Attempt]:
    region, (x, y) = journey.region, journey.at
    sky = weather.felt(journey)
    exposed = Modifier(title_of(sky), -weather.SKIES[sky].camp_dc) if sky != "clear" else None
    bleak = Modifier("Bleak country", -journey.country.exposure) if journey.country.exposure else None
    around = [(x + dx, y + dy) for dx, dy in OFFSETS]
    wet = any(
        0 <= b < len(region.rows) and 0 <= a < len(region.rows[0]) and region.country((a, b)).field == "river"
        for a, b in around
    )

    def trying(need: Need, member: Member) -> Attempt:
        discipline = NEEDS[need][0]
        skilled = (
            Modifier(title_of(discipline), shift=DOMINANCE) if discipline in member.kind.disciplines else None
        )
        handy = _RUNNING_WATER if wet and need == "water" else None
        return attempt(
            member,
            f"camp_{need}",
            "wisdom",
            None,
            journey.country.bounty.camp_dc,
            skilled,
            handy,
            bleak,
            exposed,
        )

    return {need: best(journey.band, partial(trying, need)) for need in NEEDS}


def camp_odds(journey: Journey) -> tuple[Odds, ...]:
    return tuple(test.odds(need.capitalize()) for need, test in camp_tests(journey).items())


def chances_of_passes(odds: Sequence[Odds]) -> list[float]:
    """Of none, one, two and three."""
    chances = [1.0]
    for test in odds:
        chances = [
            fewer * test.chance + same * (1 - test.chance)
            for fewer, same in zip([0.0, *chances], [*chances, 0.0], strict=True)
        ]
    return chances


def night_words(chances: Sequence[float]) -> list[str]:
    return [f"{NIGHTS[passes]} ({COSTS[passes]}): {percent(chances[passes])}" for passes in (3, 2, 1, 0)]


def failures(journey: Journey) -> tuple[Need, ...]:
    return tuple(need for need, test in camp_tests(journey).items() if not test.passes(journey))


def make_camp(journey: Journey) -> None:
    failed = failures(journey)
    if failed or (can_feast(journey, True) and any(member.wounds for member in journey.band)):
        journey.push(Camp(failed))
    else:
        sleep(journey, ())


def use_of(supply: Supply) -> str:
    met = (f"Cancels a failed test for {need}." for need, (_, by) in NEEDS.items() if by == supply)
    return next(met, "Turns into any other supply.")


def sleep(journey: Journey, failed: Sequence[Need], sufferer: Member | None = None) -> None:
    passes = len(NEEDS) - len(failed)
    band = list(journey.band)
    toll = (
        [(sufferer, 1)] if sufferer else [(member, LEVELS_FOR_ALL[passes]) for member in band if passes < 2]
    )
    journey.emit(
        events.Camp(
            passes, tuple(member.id for member in band), {str(member.id): levels for member, levels in toll}
        )
    )
    want = f"no {' or '.join(failed)}" if failed else GOOD_NIGHTS[journey.day % len(GOOD_NIGHTS)]
    journey.tell(f"{NIGHTS[passes]}: {want}.", "bad" if failed else "good")
    for member, levels in toll:
        exhaust(journey, member, "camp", levels)
    if "shelter" not in failed:
        cook(journey)
    for creature in journey.creatures:
        creature.heal(NIGHTS_HEALING - bool(failed))
    chill = COLD_NIGHT_DC if weather.felt(journey) in ("rain", "storm") else 0
    if journey.band and (dc := max(chill, journey.country.sickness)):
        everyone = weather.felt(journey) == "storm"
        for member in list(journey.band) if everyone else [journey.pick(journey.band)]:
            risk_illness(journey, member, dc)


class Camp(Scene, frozen=True):
    """The tests are rolled. What is failed can still be paid for."""

    failed: tuple[Need, ...]
    eaten: bool = False

    def decision(self, journey: Journey) -> Decision:
        passes = len(NEEDS) - len(self.failed)
        text = (
            f"The land gives no {' and no '.join(self.failed)} tonight. Open the packs, or go without."
            if self.failed
            else "The fire is lit, and there is fresh food that would do the wounded good."
        )
        return self.ask(f"Camp: {NIGHTS[passes].lower()}", text)

    def options(self, journey: Journey) -> Iterator[Option]:
        yield from self._meals(journey)
        for need in self.failed:
            yield from self._supplies(journey, need)
        passes = len(NEEDS) - len(self.failed)
        if len(self.failed) != 1:
            text, act = f"{NIGHTS[passes]}: {COSTS[passes]}.", partial(sleep, journey, self.failed)
            label = "Go without" if self.failed else "Sleep"
            warning = would_kill(journey.band, LEVELS_FOR_ALL.get(passes, 0))
            yield Option("sleep", label, act, text, icon="camp", warning=warning)
            return
        for member in journey.band:
            yield Option(
                "sleep",
                f"{member.name} goes without",
                partial(sleep, journey, self.failed, member),
                f"Exhaustion {member.exhaustion + 1} of {member.deadly_exhaustion}.",
                who=member.id,
                group="Scrape by",
                figure=member.figure,
                warning=would_kill([member]),
            )

    def _meals(self, journey: Journey) -> Iterator[Option]:
        fire = "shelter" not in self.failed
        if journey.stores.meals and not self.eaten and ("food" in self.failed or can_feast(journey, fire)):
            meals = meals_for_all(journey, fire)
            raw = meals_for_all(journey, True)
            lack = (
                "Flesh and fish need cooking, and a fire needs shelter."
                if raw
                else "There is not a meal for everyone."
            )
            yield Option(
                "eat",
                "Eat the wild food",
                lambda: self._met(journey, "food", partial(eat, journey, meals), eaten=True),
                "A meal for everyone. A Common one heals 2, and a Good one 4.",
                group="Open the packs",
                icon="meal",
                refusal=None if meals else lack,
            )

    def _supplies(self, journey: Journey, need: Need) -> Iterator[Option]:
        stores, supply = journey.stores, NEEDS[need][1]
        name, die = SUPPLIES[supply], stores.dice[supply]
        lasts = Odds(
            "It stays as it is", 1 - STEPS_DOWN_ON / (die or 4), f"d{die}: it steps down on a 1 or a 2"
        )
        yield Option(
            "use",
            f"Use {name} ({die_words(die)})",
            partial(self._met, journey, need, partial(draw_on, journey, supply), self.eaten),
            f"It makes up for the {need}, for the whole band.",
            supply,
            group="Open the packs",
            icon=SUPPLY_SIGNS[supply],
            odds=(lasts,) if die else (),
            refusal=None if die else f"The band has no {name}.",
        )
        if stores.dice["gear"] and not stores.is_full(supply):
            yield Option(
                "convert",
                f"Turn gear ({die_words(stores.dice['gear'])}) into {name}",
                partial(self._convert, journey, supply),
                f"One step of gear makes one step of {name}.",
                supply,
                group="Open the packs",
                icon="gear",
                stays=True,
            )

    def _met(self, journey: Journey, need: Need, paying: "partial[None]", eaten: bool) -> None:
        paying()
        if failed := tuple(other for other in self.failed if other != need):
            journey.push(Camp(failed, eaten))
        else:
            sleep(journey, ())

    @staticmethod
    def _convert(journey: Journey, supply: Supply) -> None:
        journey.stores.step("gear", -1)
        journey.stores.step(supply, 1)
