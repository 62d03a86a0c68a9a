"""Each day's weather is fixed by the seed. Weather Sense only learns it sooner."""

from functools import lru_cache
from typing import Final, NamedTuple

from game.dice import stream
from game.expedition.journey import Journey, Sky
from game.expedition.skill import WEATHER_SENSE, Attempt, attempt, best
from game.model.scenario import Weather

TODAYS_DC, DC_A_DAY, FARTHEST = 4, 2, 3
MURK_DC: Final = 2
"""Added when the sky is hidden: after a day of fog or storm, or under trees."""


class Conditions(NamedTuple):
    words: str
    hours_lost: int
    camp_dc: int
    battle: Weather
    next: tuple[Sky, ...]
    """What follows it, each as likely as the others."""


SKIES: Final[dict[Sky, Conditions]] = {
    "clear": Conditions("clear skies", 0, 0, "clear", ("clear", "clear", "clear", "wind", "rain", "fog")),
    "wind": Conditions("a hard wind", 1, 2, "wind", ("clear", "clear", "wind", "rain", "storm")),
    "rain": Conditions("steady rain", 3, 3, "rain", ("clear", "clear", "rain", "fog", "storm")),
    "fog": Conditions("thick fog", 3, 2, "fog", ("clear", "clear", "fog", "rain")),
    "storm": Conditions("a storm", 5, 4, "rain", ("clear", "wind", "rain")),
}


@lru_cache(maxsize=4096)
def _sky(seed: int, day: int) -> Sky:
    sky: Sky = "clear"
    for morning in range(2, day + 1):
        following = SKIES[sky].next
        sky = following[stream.face(seed, -morning, len(following)) - 1]
    return sky


def sky_of(journey: Journey) -> Sky:
    """Today's, whether or not the band knows it yet."""
    return _sky(journey.seed, journey.day)


def outlook(journey: Journey) -> list[Sky | None]:
    """From today on, as far as it can ever be read. None is not known."""
    days = range(journey.day, journey.day + FARTHEST + 1)
    return [_sky(journey.seed, day) if day <= journey.sky_known_until else None for day in days]


def felt(journey: Journey) -> Sky:
    """The weather as it bears on the march and the camp. A band warned the day before is ready for it."""
    return "clear" if journey.forewarned else sky_of(journey)


def expected(journey: Journey) -> Sky:
    """As it will be felt, so far as the band can tell."""
    return felt(journey) if journey.sky_known_until >= journey.day else "clear"


def live_through(journey: Journey) -> None:
    journey.sky_known_until = max(journey.sky_known_until, journey.day)


def reading(journey: Journey, days_ahead: int) -> Attempt:
    hidden = _sky(journey.seed, journey.day - 1) in ("fog", "storm") or journey.country.field == "woods"
    dc = TODAYS_DC + DC_A_DAY * days_ahead + MURK_DC * hidden
    return best(journey.band, lambda member: attempt(member, "weather", "perception", WEATHER_SENSE, dc))


def read_the_sky(journey: Journey) -> None:
    """Each dawn, a trial for each day not yet known, up to the first failure."""
    journey.forewarned = journey.knows(WEATHER_SENSE) and journey.sky_known_until >= journey.day
    if sky_of(journey) == "fog":
        live_through(journey)  # Anyone can see it, and the odds of the day's trials must show it.
    for ahead, known in enumerate(outlook(journey)):
        if known is None:
            trial = reading(journey, ahead)
            if not trial.passes(journey):
                return
            journey.sky_known_until = journey.day + ahead
            if (sky := _sky(journey.seed, journey.day + ahead)) != "clear":
                when = ("today", "tomorrow")[ahead] if ahead < 2 else f"in {ahead} days"
                journey.tell(f"{trial.member.name} reads the sky: {SKIES[sky].words} {when}.")
