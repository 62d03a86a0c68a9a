"""The round of a day: dawn, the morning's choice, dusk and the night."""

from collections.abc import Iterator
from functools import partial
from typing import Final

from game.content.wording import counted, percent
from game.expedition import camp, events, provisions, routes, weather
from game.expedition.animals import Remount, could_remount
from game.expedition.band import Animal, listed
from game.expedition.bodies import shed_load
from game.expedition.choices import Decision, Option, Scene, Step
from game.expedition.encounters import GAME, Chance, Prowlers, danger, encounters, hunt, prowling, tracking
from game.expedition.fights import garrison, mustered, roll_call
from game.expedition.foraging import forage_options
from game.expedition.hardship import refresh, would_kill
from game.expedition.healing import tendings
from game.expedition.journey import Journey
from game.expedition.markets import Market, Tavern
from game.expedition.region import Place
from game.expedition.skill import ORIENTEERING, unfriendly
from game.expedition.stables import Stables
from game.expedition.travel import (
    DAYS_MARCH,
    LIGHT_AFTER_THE_MARCH,
    confront,
    hours_afoot,
    hours_astray,
    hours_today,
    march,
    marching_hours,
    ways_to,
)

NEAREST: Final = 4
"""How many places are offered besides the goal. Any other square can be asked for."""
REST_HEALING, BARN_HEALING, INN_HEALING = 3, 3, 6


class Dawn(Step, frozen=True):
    def resolve(self, journey: Journey) -> None:
        region = journey.region
        before = mustered(journey)
        journey.day, journey.dark = journey.day + 1, False
        if journey.day > region.days:
            journey.outcome = events.Outcome(False, region.days, "time")
            return
        journey.emit(events.Day(journey.day, journey.at))
        journey.hours_owed = max(0, journey.hours_owed - LIGHT_AFTER_THE_MARCH)
        if mustered(journey) > before:
            journey.tell(f"Word comes that another sword has gone to {region.goal.name}.", "bad")
        provisions.spoil(journey)
        shed_load(journey)
        self._tame(journey)
        weather.read_the_sky(journey)
        journey.push(Morning(), Dusk())

    @staticmethod
    def _tame(journey: Journey) -> None:
        friendly = [member for member in journey.band if not unfriendly(member)]
        wild: list[Animal] = [animal for member in friendly for animal in member.animals]
        for animal in wild + journey.string * bool(friendly):
            if animal.taming:
                animal.taming -= 1
                if not animal.taming:
                    journey.tell(f"{animal.name} is tame at last.", "good")


def whereabouts(journey: Journey) -> str:
    return journey.place.name if journey.place else journey.country.name or "The wild"


def _worth_listing(ways: list[Option]) -> list[Option]:
    """A short cut that saves no whole day would only lengthen the list. It can still be asked for."""
    return [way for way in ways if way is ways[0] or way.days < ways[0].days]


class Morning(Scene, frozen=True):
    def decision(self, journey: Journey) -> Decision:
        country, place, sky = journey.country, journey.place, weather.outlook(journey)[0]
        today = (
            f"The day will bring {weather.SKIES[sky].words}."
            if sky
            else "Nobody can tell what the sky means."
        )
        lie = f"The country is {country.lushness} hereabouts."
        current = place and (place.sort == "settlement" or place.at not in journey.finished)
        facts = []
        if not journey.under_a_roof:
            facts.append(f"Chance of a meeting: {percent(min(1, danger(journey) / 20))} a day")
        if (hours := marching_hours(journey)) < DAYS_MARCH:
            causes = {"those on foot": hours_afoot(journey), "wrong turnings": hours_astray(journey)}
            slowed_by = " and ".join(cause for cause, lost in causes.items() if lost)
            facts.append(f"Slowed by {slowed_by}: {hours} hours’ march, not {DAYS_MARCH}")
        if journey.hours_owed:
            toll = "taken from the march" if hours_today(journey) else "so there is no march today"
            facts.append(f"Chores left: {counted(journey.hours_owed, 'hour')}, {toll}")
        if walkers := could_remount(journey):
            facts.append(f"Could fight from a spare mount: {listed(walkers)}")
        text = f"{place.text if place and current else lie} {today}"
        return self.ask(f"Day {journey.day}: {whereabouts(journey)}", text.strip(), facts)

    def options(self, journey: Journey) -> Iterator[Option]:
        place = journey.place
        if place and place.sort == "settlement":
            yield from self._in_town(journey, place)
        elif place and place.foes and place.at not in journey.finished:
            act, text = partial(confront, journey), roll_call(garrison(journey, place).kinds)
            yield Option("approach", f"Approach {place.name}", act, text, group="Here", icon="attack", days=1)
        yield from self._rides(journey)
        if not (place and place.sort == "settlement"):
            yield from self._in_the_wild(journey)
        yield from tendings(journey)
        if journey.string:
            act, text = partial(journey.push, Remount()), f"The band leads {listed(journey.string)}."
            yield Option("remount", "Change mounts", act, text, group="The band", icon="mount", stays=True)

    def _in_town(self, journey: Journey, place: Place) -> Iterator[Option]:
        for verb, scene, text, icon in (
            ("market", Market(), "Buy supplies and gear, and sell goods.", "coin"),
            ("stables", Stables(), "Mounts, dogs, tack, barding and training.", "mount"),
            ("tavern", Tavern(), "Hire another hand." + " Pay for lessons." * place.town, "house"),
        ):
            yield Option(
                verb,
                f"The {verb}",
                partial(journey.push, scene),
                text,
                group=place.name,
                icon=icon,
                stays=True,
            )
        text = "Another night under a roof: everyone sheds a level of exhaustion, and wounds close."
        yield Option(
            "rest",
            "Rest for the day",
            partial(self._rest, journey),
            text,
            group=place.name,
            icon="camp",
            days=1,
        )

    def _rides(self, journey: Journey) -> Iterator[Option]:
        region, course = journey.region, journey.course
        if course:
            bound_for = region.place_at(course.to)
            ways = list(ways_to(journey, course.to, bound_for.name if bound_for else "On", "Ride on"))
            yield from _worth_listing(ways) if course.by_road else ways
        others = [
            place
            for place in journey.known_places
            if place.at != journey.at
            and not (course and course.to == place.at)
            and (place.roof or place.at not in journey.finished)
        ]
        others.sort(key=lambda place: len(routes.way(region, journey.at, place.at, False)))
        for number, place in enumerate(others):
            if number < NEAREST or place.sort == "goal":
                yield from _worth_listing(list(ways_to(journey, place.at, place.name, "Ride for")))

    def _in_the_wild(self, journey: Journey) -> Iterator[Option]:
        yield from forage_options(journey)
        living = partial(Option, group="Live off the land", days=1)
        yield living(
            "hunt",
            "Hunt",
            partial(hunt, journey),
            "Spend the day tracking game or wild mounts.",
            icon="shoot",
            odds=(tracking(journey).odds("Find a trail"),),
            refusal=None if encounters(journey, *GAME) else "Nothing worth hunting lives here.",
        )
        roof = "There is a roof here." if journey.under_a_roof else "Only a roof lifts exhaustion."
        text = f"Everyone heals {REST_HEALING} more. {roof}"
        yield living("rest", "Rest for the day", partial(self._rest, journey), text, icon="camp")

    @staticmethod
    def _rest(journey: Journey) -> None:
        journey.hours_owed = max(0, journey.hours_owed - DAYS_MARCH)
        journey.tell("The band rests.")
        for creature in journey.creatures:
            creature.heal(REST_HEALING)
        journey.push(Chance())


class Dusk(Step, frozen=True):
    def resolve(self, journey: Journey) -> None:
        weather.live_through(journey)
        if journey.under_a_roof:
            lodge(journey)
        else:
            journey.push(Evening())


def lodge(journey: Journey) -> None:
    """Each night under a permanent roof removes one level."""
    board, place = journey.lore.prices["bed"] * len(journey.band), journey.place
    inn = place is not None and place.sort == "settlement" and journey.stores.coins >= board
    journey.stores.coins -= board * inn
    journey.tell(
        f"Beds and a hot supper, for {board} coins." if inn else "A dry night on straw, under a roof.", "good"
    )
    provisions.cook(journey)
    for member in journey.band:
        refresh(journey, member)
    for creature in journey.creatures:
        creature.heal(INN_HEALING if inn else BARN_HEALING)


class Evening(Scene, frozen=True):
    def decision(self, journey: Journey) -> Decision:
        country, sky = journey.country, weather.SKIES[weather.sky_of(journey)].words
        facts = camp.night_words(camp.chances_of_passes(camp.camp_odds(journey)))
        if prowled := prowling(journey):
            hidden = " (halved by an orienteer’s hidden camp)" * journey.knows(ORIENTEERING)
            facts.append(f"Attacked in the night{hidden}: {percent(min(1, danger(journey) / prowled))}")
        text = f"The day ends in {country.lushness} country, with {sky}. Supplies can cancel a failed test."
        return self.ask(f"Dusk: {whereabouts(journey)}", text, facts)

    def options(self, journey: Journey) -> Iterator[Option]:
        text = "Look for food, water and shelter."
        yield Option(
            "camp", "Make camp", partial(self._camp, journey), text, icon="camp", odds=camp.camp_odds(journey)
        )
        course, fed = journey.course, provisions.provisioned(journey)
        toll = "1 exhaustion each" if fed else "2 exhaustion each, for want of rations or water"
        yield Option(
            "night_ride",
            "Ride through the night",
            partial(self._ride, journey),
            f"Another march, at {toll}.",
            icon="gallop",
            path=routes.way(journey.region, journey.at, course.to, course.by_road) if course else (),
            refusal=None if course else "The band is bound for nowhere.",
            warning=would_kill(journey.band, 1 if fed else 2),
        )

    @staticmethod
    def _camp(journey: Journey) -> None:
        journey.push(Prowlers())
        camp.make_camp(journey)

    @staticmethod
    def _ride(journey: Journey) -> None:
        assert journey.course
        provisions.go_without_camp(journey)
        journey.dark = True
        if journey.band:
            march(journey, journey.course)
