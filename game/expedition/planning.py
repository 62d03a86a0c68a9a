"""How the computer leader spends a day."""

from typing import Final

from game.expedition import routes, shopping, weather
from game.expedition.band import SLOTS
from game.expedition.choices import Option, Scene
from game.expedition.expedition import Expedition
from game.expedition.fights import garrison
from game.expedition.journey import Journey
from game.expedition.markets import Market, Tavern
from game.expedition.region import Place
from game.expedition.skill import ORIENTEERING
from game.expedition.stables import Stables
from game.expedition.travel import DAYS_MARCH, SHORT_CUT

SAFE: Final = 0.85
"""The most points of foes, as a share of its strength, that it will go out of its way to fight."""
LAIR_DETOUR, LANDMARK_DETOUR, SETTLEMENT_DETOUR = 8.0, 2.0, 1.5
"""In days."""
MARGIN: Final = 5
"""The days that it keeps in hand."""


def strength(journey: Journey) -> float:
    """In points, much as a warband's are counted."""
    total = 0.0
    for member in journey.band:
        fit = (0.35 + 0.65 * member.health / member.kind.health) * (1 - 0.04 * member.exhaustion)
        afoot = 0.7 if journey.library.kinds[member.kind.name].mount and not member.rides else 1
        total += fit * afoot * (member.kind.points + 1.5 * member.level + 2 * member.reinforced)
        if member.companion and not member.companion.taming:
            total += member.companion.kind.points * member.companion.health / member.companion.most_health
    return total


def weariness(journey: Journey) -> float:
    """How near death from exhaustion the worst of the band is, from 0 to 1."""
    return max(member.exhaustion / (member.deadly_exhaustion - 1) for member in journey.band)


def _fitness(journey: Journey) -> float:
    return sum(member.health for member in journey.band) / sum(member.most_health for member in journey.band)


def needs_tending(journey: Journey, option: Option) -> bool:
    member = journey.member(option.who or 0)
    return member is not None and member.wounds >= 4 and not journey.under_a_roof


def roof_tomorrow(journey: Journey) -> bool:
    course, region = journey.course, journey.region
    place = region.place_at(course.to) if course else None
    return bool(place and place.roof and _days(journey, None, place) <= 1)


def worth_a_night(journey: Journey, ride: Option) -> bool:
    """When a roof is within the night's ride, and the land is too lean to camp in."""
    gates = {place.at for place in journey.known_places if place.roof}
    leg = routes.leg(journey.region, ride.path, DAYS_MARCH / 2)
    stocked = journey.stores.dice["rations"] and journey.stores.dice["water"]
    lean = journey.country.bounty.camp_dc >= 8 and weather.felt(journey) != "clear"
    return bool(leg and leg[-1] in gates and stocked and lean and weariness(journey) < 0.5)


def _days(journey: Journey, start: Place | None, to: Place) -> float:
    region = journey.region
    path = routes.way(region, start.at if start else journey.at, to.at, False)
    return sum(region.country(square).difficulty for square in path) / DAYS_MARCH


def _destination(journey: Journey) -> Place:
    goal, might = journey.region.goal, strength(journey) / (0.35 + 0.65 * _fitness(journey))
    direct = _days(journey, None, goal)
    spare = journey.region.days - journey.day - 1.4 * direct - MARGIN
    elsewhere = [place for place in journey.known_places if place.at != journey.at and place is not goal]
    roofs = [place for place in elsewhere if place.roof]
    if roofs and spare > 0 and weariness(journey) >= 0.7 and not journey.under_a_roof:
        roof = min(roofs, key=lambda place: _days(journey, None, place))
        if _days(journey, None, roof) < direct:
            return roof

    def beckons(place: Place) -> bool:
        onward = _days(journey, goal, place)
        detour = _days(journey, None, place) + onward - direct
        if place.sort == "settlement":
            return (
                onward < direct and detour <= min(SETTLEMENT_DETOUR, spare) and place.at not in journey.trail
            )
        if place.at in journey.finished:
            return False
        if place.sort == "landmark":
            return detour <= min(LANDMARK_DETOUR, spare)
        return (
            detour <= min(LAIR_DETOUR, spare / 2) and garrison(journey, place).points(journey) <= SAFE * might
        )

    stops = [place for place in elsewhere if beckons(place)]
    # The farthest back comes first, so that the band does not turn in its tracks.
    return min(
        stops, key=lambda place: _days(journey, None, place) - _days(journey, goal, place) / 2, default=goal
    )


def _expected_days(journey: Journey, ride: Option) -> float:
    region, hours = journey.region, 0.0
    chance = ride.odds[0].chance if ride.odds else None
    known = journey.knows(ORIENTEERING)
    chance = (0.6 if known else 0.25) if chance is None else chance
    pace = chance * (DAYS_MARCH + SHORT_CUT) + (1 - chance) * DAYS_MARCH / 2
    for square in ride.path:
        country = region.country(square)
        hours += country.difficulty / (DAYS_MARCH if country.road else pace)
    return hours


def _errand(journey: Journey, offered: dict[str, Option], provident: bool) -> Option | None:
    shops: dict[str, Scene] = {"market": Market(), "tavern": Tavern(), "stables": Stables()}
    wants = [
        (shopping.worth(journey, ware, provident), verb)
        for verb, shop in shops.items()
        if verb in offered
        for ware in shop.options(journey)
        if not ware.refusal and ware.cost <= journey.stores.coins
    ]
    worth, verb = max(wants, default=(0, ""))
    if worth > 0:
        return offered[verb]
    better = (
        shopping.gain_from(member, SLOTS[0], spare.kind)
        for member in journey.band
        for spare in journey.string
    )
    return offered["remount"] if any(gain > 0 for gain in better) else None


def plan(expedition: Expedition, allowed: list[Option], provident: bool) -> Option:
    journey, offered = expedition.journey, {option.key: option for option in allowed}
    tending = (option for option in allowed if option.verb == "tend" and needs_tending(journey, option))
    if errand := _errand(journey, offered, provident) or next(tending, None):
        return errand
    stores, to = journey.stores, _destination(journey)
    unhurried = journey.region.days - journey.day > 1.4 * _days(journey, None, journey.region.goal) + MARGIN
    if unhurried and journey.under_a_roof:
        stormy = weather.outlook(journey)[0] == "storm" and not journey.forewarned
        if stormy or weariness(journey) > 0.2 or _fitness(journey) < 0.8:
            return offered["rest"]
    if unhurried and not journey.under_a_roof and weariness(journey) < 0.7:
        lush, hurt = journey.country.bounty.camp_dc <= 6, _fitness(journey) < 0.7
        facing_a_fight = (bool(to.foes) and _days(journey, None, to) <= 1.2) or "approach" in offered
        for ware, pouch in (("components", stores.components), ("remedies", stores.remedies)):
            if not pouch and (lush or facing_a_fight) and f"forage:{ware}" in offered:
                return offered[f"forage:{ware}"]
        hungry = provident and lush and stores.steps("rations") < 2 and not (stores.meals or stores.common)
        larder = offered.get("hunt" if journey.day % 2 else "forage:meals")
        if hungry and larder and larder.odds[0].chance > 0.6:
            return larder
        if hurt and (lush or facing_a_fight):
            return offered["rest"]
    if "approach" in offered and (journey.at == to.at or unhurried) and _would_attack(journey):
        return offered["approach"]
    rides = expedition.ways_to(to.at)
    return min(rides, key=lambda ride: _expected_days(journey, ride)) if rides else offered["rest"]


def _would_attack(journey: Journey) -> bool:
    place = journey.place
    assert place
    return place.sort == "goal" or garrison(journey, place).points(journey) <= strength(journey)
