"""Spotting landmarks, and what they give."""

from typing import Final

from game.dice.ladder import Modifier
from game.expedition import weather
from game.expedition.band import Member
from game.expedition.foraging import keep
from game.expedition.hardship import refresh
from game.expedition.journey import Journey
from game.expedition.levels import earn
from game.expedition.region import Gift, Place
from game.expedition.skill import ORIENTEERING, attempt, best
from game.grid.squares import Square, distance
from game.rules.exhaustion import sight

SIGHT: Final = 5
SPOTTING_DC: Final = 10
VISITED, LORE = 4, 10
"""In experience."""
VIEW: Final = 14

_BY_CHANCE: Final[tuple[Gift, ...]] = ("coins", "coins", "gear", "remedies", "lore", "armour")


def look_out(journey: Journey, squares: list[Square]) -> None:
    """One trial a day for each landmark that has come within someone's sight."""
    murk = Modifier("Fog", -2) if weather.sky_of(journey) == "fog" else None
    for place in journey.region.places:
        if place not in journey.known_places:
            away = min(distance(place.at, square) for square in squares)
            lookouts = [member for member in journey.band if away <= sight(member.kind, SIGHT)]
            if not lookouts:
                continue
            trial = best(
                lookouts, lambda one: attempt(one, "spot", "perception", ORIENTEERING, SPOTTING_DC, murk)
            )
            if not away or trial.passes(journey):
                journey.spotted.append(place.at)
                journey.tell(f"{trial.member.name} spots {place.name}.", "good")


def visit(journey: Journey, place: Place) -> None:
    journey.finished.append(place.at)
    journey.tell(f"{place.name}. {place.text}".strip())
    journey.tell(_give(journey, place.gift or journey.pick(_BY_CHANCE), place.coins), "good")
    earn(journey, VISITED)


def _give(journey: Journey, gift: Gift, coins: int) -> str:
    stores = journey.stores
    match gift:
        case "coins":
            stores.coins += (found := coins or 80 + journey.dice(6, 20))
            return f"Under a flat stone lie {found} coins."
        case "gear":
            stores.step("gear", 2)
            stores.step("camping", 1)
            return "Someone left rope, pots and canvas here: two steps of gear, and one of camping supplies."
        case "remedies":
            keep(stores.remedies, [3, 2])
            keep(stores.components, [3, 2])
            return "Rare herbs grow here: two Healing Supplies and two Spell Components, of the finer sorts."
        case "lore":
            earn(journey, LORE)
            return "There is much to be learnt here, and the band goes on the wiser."
        case "view":
            hidden = [place for place in journey.region.places if place not in journey.known_places]
            journey.spotted += [place.at for place in hidden if distance(place.at, journey.at) <= VIEW]
            return "From the top, every landmark for days around is plain to see."
        case "armour":
            member = min(journey.band, key=lambda one: one.kind.armour)
            reinforce(member)
            return f"A dead knight’s mail has outlasted him. It fits {member.name}: +1 armour."
        case "spring":
            for member in journey.band:
                refresh(journey, member)
                refresh(journey, member)
            for creature in journey.creatures:
                creature.heal(creature.wounds)
            return (
                "The water here closes every wound, and lifts two levels of exhaustion. It works only once."
            )


def reinforce(member: Member) -> None:
    member.reinforced += 1
    member.become(armour=member.kind.armour + 1)
