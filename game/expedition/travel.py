"""A day's march: by the road, or by a short cut that may go astray."""

from collections.abc import Iterator
from functools import partial
from typing import Final

from game.dice.ladder import Modifier
from game.expedition import events, landmarks, routes, weather
from game.expedition.bodies import shed_load
from game.expedition.choices import Option, Step
from game.expedition.encounters import Chance
from game.expedition.fights import garrison
from game.expedition.journey import Course, Journey
from game.expedition.levels import earn
from game.expedition.meetings import Meeting
from game.expedition.skill import ORIENTEERING, Attempt, attempt, best
from game.grid.squares import OFFSETS, Square

DAYS_MARCH: Final = 8
"""In hours."""
ON_FOOT, SLUGGISH = 2, 3
"""The hours lost when someone must walk, and when that someone is Sluggish."""
UNGUIDED: Final = 1
"""The hours lost to wrong turnings when nobody knows Orienteering."""
LIGHT_AFTER_THE_MARCH: Final = 2
"""Hours of chores that cost nothing."""
SHORT_CUT: Final = 4
"""The hours saved by a pass off the road."""
HARD_GOING: Final = 3
"""Ground that takes more hours than this is worth a warning."""
WAYFINDING_DC: Final = 4
"""To which the difficulty of the worst ground is added."""
SIGNS: Final = {"settlement": "house", "landmark": "map", "lair": "wield", "goal": "star"}
"""The icon for each sort of place."""


def hours_afoot(journey: Journey) -> int:
    paces = (SLUGGISH if "sluggish" in member.kind.exhaustion else ON_FOOT for member in journey.walkers)
    return max(paces, default=0)


def hours_astray(journey: Journey) -> int:
    return 0 if journey.knows(ORIENTEERING) else UNGUIDED


def marching_hours(journey: Journey) -> int:
    return DAYS_MARCH - hours_afoot(journey) - hours_astray(journey)


def _daylight(journey: Journey) -> int:
    """Today's hours, less what the weather is known to take."""
    return max(0, marching_hours(journey) - weather.SKIES[weather.expected(journey)].hours_lost)


def hours_today(journey: Journey) -> int:
    """Those left for the march, once the chores are done."""
    return max(0, _daylight(journey) - journey.hours_owed)


def days_for(journey: Journey, path: routes.Path) -> int:
    hours, first = marching_hours(journey), [hours_today(journey)]
    owed = journey.hours_owed - _daylight(journey)
    while (owed := owed - LIGHT_AFTER_THE_MARCH) > 0:
        first.append(max(0, hours - owed))
        owed -= hours
    return routes.days_along(journey.region, path, hours, first)


def wayfinding(journey: Journey, path: routes.Path) -> Attempt | None:
    """None for a day with no march, or one that keeps to the road but for a square."""
    region = journey.region
    wild = [region.country(square) for square in routes.leg(region, path, marching_hours(journey))]
    wild = [country for country in wild if not country.road]
    if not wild or not hours_today(journey) or (len(wild) == 1 and journey.country.road):
        return None
    dc = WAYFINDING_DC + min(max(country.difficulty for country in wild), 5)
    lost = Modifier("Fog", -2) if weather.felt(journey) == "fog" else None
    return best(
        journey.band, lambda member: attempt(member, "find_the_way", "wisdom", ORIENTEERING, dc, lost)
    )


def ways_to(journey: Journey, to: Square, name: str, group: str) -> Iterator[Option]:
    region = journey.region
    road, short = (routes.way(region, journey.at, to, by_road) for by_road in (True, False))
    taken = [sum(region.country(square).difficulty for square in path) for path in (road, short)]
    sign = next((SIGNS[place.sort] for place in journey.known_places if place.at == to), "move")
    for by_road, path in ((True, road), (False, short)):
        if path and (by_road or taken[1] < taken[0]):
            paved = sum(region.country(square).road for square in path) / len(path)
            days, trial = days_for(journey, path), wayfinding(journey, path)
            manner = ("by the road" if paved >= 0.5 else "across country") if by_road else "by a short cut"
            hard = dict.fromkeys(
                one.terrain for one in map(region.country, path[:-1]) if one.difficulty > HARD_GOING
            )
            going = f" Hard going: {', '.join(hard)}." if hard else ""
            leanest = max((region.country(square) for square in path), key=lambda one: one.bounty.camp_dc)
            yield Option(
                "ride",
                f"{name}, {manner}",
                partial(march, journey, Course(to, by_road)),
                f"{leanest.lushness.capitalize()} country at worst.{going}",
                f"{to[0]},{to[1]}:{'road' if by_road else 'short'}",
                group=group,
                icon=sign if by_road else "spur",
                odds=(trial.odds("Shorten the way, or else stray"),) if trial else (),
                days=days,
                path=path,
            )


def march(journey: Journey, course: Course) -> None:
    region, start = journey.region, journey.at
    path = routes.way(region, start, course.to, course.by_road)
    journey.course = course
    weather.live_through(journey)
    shed_load(journey)
    sky = weather.sky_of(journey)
    hours: float = hours_today(journey)
    trial, strayed, busy = wayfinding(journey, path), False, journey.hours_owed
    journey.hours_owed = max(0, busy - _daylight(journey))
    if sky != "clear":
        ready = "The band was warned, and is ready for it." if journey.forewarned else "It is slow going."
        journey.tell(f"The day brings {weather.SKIES[sky].words}. {ready}")
    if trial and trial.passes(journey):
        hours += SHORT_CUT
        journey.tell(f"{trial.member.name} finds a shorter way.", "good")
    elif trial:
        hours, strayed = hours / 2, True
        journey.tell(f"{trial.member.name} loses the way, and half the day with it.", "bad")
    leg = list(routes.leg(region, path, hours))
    if strayed and leg and leg[-1] != course.to:
        leg[-1] = _astray(journey, [start, *leg][-2], leg[-1])
    journey.emit(events.Travel(start, tuple(leg), sky, strayed))
    if not leg:
        journey.tell(
            f"The {'chores take' if busy else 'weather takes'} all day, and the band is no further on."
        )
        return
    journey.push(Chance(), Arrival())
    earn(journey, int(not set(leg) <= set(journey.trail)))
    journey.at = leg[-1]
    journey.trail += leg
    landmarks.look_out(journey, leg)
    for square in leg:
        if (place := region.place_at(square)) and place.sort == "landmark" and square not in journey.finished:
            landmarks.visit(journey, place)


def _astray(journey: Journey, before: Square, meant: Square) -> Square:
    """Any square that the last step might have taken, but for a named place."""
    region = journey.region
    beside = ((before[0] + dx, before[1] + dy) for dx, dy in OFFSETS)
    near = [at for at in beside if abs(at[0] - meant[0]) + abs(at[1] - meant[1]) == 1]
    return journey.pick(
        [at for at in near if routes.adjoins(region, before, at) and not region.place_at(at)] or [meant]
    )


def confront(journey: Journey) -> None:
    place = journey.place
    assert place
    journey.push(Meeting(garrison(journey, place), place.text))


class Arrival(Step, frozen=True):
    def resolve(self, journey: Journey) -> None:
        place = journey.place
        if journey.course and journey.course.to == journey.at:
            journey.course = None
            if place and place.foes and place.at not in journey.finished:
                confront(journey)
        if place and place.sort == "settlement":
            journey.tell(f"The band rides into {place.name}.")
