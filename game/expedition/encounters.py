"""What the band comes upon: on the march, on a hunt, or in the night."""

from typing import Final

from game.expedition import events
from game.expedition.choices import Step
from game.expedition.fights import Foes, Start
from game.expedition.foraging import lie_of_the_land
from game.expedition.journey import Journey
from game.expedition.lore import Encounter
from game.expedition.meetings import HOSTILE, Meeting, engage
from game.expedition.skill import HUNTING, ORIENTEERING, Attempt, attempt, best
from game.grid.squares import distance

TRACK_DC, WATCH_DC = 7, 9
GAME: Final = ("game", "wild_mounts")
THREAT_A_WEEK: Final = 4
LAIRS_REACH, LAIRS_DANGER = 4, 3
QUIET_NIGHTS: Final = 5
"""Nothing has the band’s trail so soon."""
NIGHT_DIE: Final = 80


def danger(journey: Journey) -> int:
    lairs = (place for place in journey.region.places if place.foes and place.at not in journey.finished)
    near = any(distance(lair.at, journey.at) <= LAIRS_REACH for lair in lairs)
    return journey.country.danger + LAIRS_DANGER * near if journey.country.danger else 0


def encounters(journey: Journey, *sorts: str) -> list[Encounter]:
    found = (journey.lore.meetings[name] for name in journey.country.meetings)
    return [encounter for encounter in found if not sorts or encounter.sort in sorts]


def foes_for(journey: Journey, encounter: Encounter) -> Foes:
    """The first kind leads. Others are drawn until the points run out."""
    threat = (journey.region.threat + THREAT_A_WEEK * journey.week) * (len(journey.band) + 2) / 6
    points = threat * encounter.share * (6 + journey.die(7)) / 10
    kinds: list[str] = []
    name = encounter.kinds[0]
    while len(kinds) < encounter.most and (not kinds or points >= journey.library.kinds[name].points / 2):
        kinds.append(name)
        points -= journey.library.kinds[name].points
        name = journey.pick(encounter.kinds)
    return Foes(title=encounter.title, sort=encounter.sort, kinds=tuple(kinds))


def meet(journey: Journey, encounter: Encounter) -> None:
    foes = foes_for(journey, encounter)
    journey.emit(events.Met(foes.sort, foes.kinds))
    journey.push(Meeting(foes, journey.pick(encounter.texts)))


def tracking(journey: Journey) -> Attempt:
    land = lie_of_the_land(journey)
    return best(journey.band, lambda member: attempt(member, "track", "perception", HUNTING, TRACK_DC, *land))


def hunt(journey: Journey) -> None:
    trial = tracking(journey)
    if trial.passes(journey):
        meet(journey, journey.pick(encounters(journey, *GAME)))
    else:
        journey.tell(f"{trial.member.name} follows a cold trail all day.", "bad")


class Chance(Step, frozen=True):
    """Whatever the day's travel brings."""

    def resolve(self, journey: Journey) -> None:
        place = journey.place
        found = [] if place and (place.roof or place.foes) else encounters(journey)
        if found and journey.die(20) <= danger(journey):
            meet(journey, journey.pick(found))


def prowling(journey: Journey) -> int | None:
    """The die that must roll above the danger for a quiet night. None when nothing can come."""
    if journey.day <= QUIET_NIGHTS or not (danger(journey) and encounters(journey, *HOSTILE)):
        return None
    return NIGHT_DIE * (2 if journey.knows(ORIENTEERING) else 1)


class Prowlers(Step, frozen=True):
    """What comes in the night."""

    def resolve(self, journey: Journey) -> None:
        if not (die := prowling(journey)) or journey.die(die) > danger(journey):
            return
        foes = foes_for(journey, journey.pick(encounters(journey, *HOSTILE)))
        journey.emit(events.Met(foes.sort, foes.kinds))
        start: Start = "even"
        watch = attempt(journey.pick(journey.band), "watch", "perception", None, WATCH_DC)
        if guard := next(filter(None, (member.animal_with("watchful") for member in journey.band)), None):
            journey.tell(f"In the dead of night {guard.name} growls, and the band is up and armed.")
        elif watch.passes(journey):
            journey.tell(f"{watch.member.name}, on watch, hears them coming.")
        else:
            journey.tell(f"{watch.member.name} nods on watch. They are among the tents.", "bad")
            start = "surprised"
        engage(journey, foes, start, night=True)
