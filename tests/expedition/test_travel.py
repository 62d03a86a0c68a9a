import pytest
from msgspec.structs import replace

from game.expedition import events, routes, weather
from game.expedition.days import Dawn, Dusk
from game.expedition.fights import MOST_RECRUITS
from game.expedition.journey import Course
from game.expedition.travel import marching_hours
from game.model.events import Trial
from tests.boards import one, only
from tests.trails import animal, choose, option, person, play, trail

BEND = """
    ==========
    =........=
    =........=
    =........=
    =........G
"""


def rider(**changes):
    ann = person(**{"disciplines": ("orienteering",)} | changes)
    ann.mount = animal("steppe_pony")
    return ann


def test_the_road_needs_no_trial():
    journey = trail(rider(), picture=BEND, at=(0, 4))
    happened = choose(play(journey), "ride:9,4:road")
    assert not only(Trial, happened)
    assert len(one(events.Travel, happened).path) == 4 and journey.country.road


@pytest.mark.parametrize(("faces", "squares"), [((8, 3), 4), ((1, 1), 1)])
def test_off_the_road_a_wisdom_trial_shortens_the_way_or_strays(faces, squares):
    journey = trail(rider(wisdom=8, disciplines=("orienteering",)), picture=BEND, at=(0, 4))
    happened = choose(play(journey), "ride:9,4:short", *faces)
    assert one(Trial, happened).dice == (8, 3)
    travel = one(events.Travel, happened)
    assert (len(travel.path), travel.strayed) == (squares, squares == 1)


def test_any_square_can_be_ridden_to_but_water():
    expedition = play(trail(rider(), picture="==~.G\n....."))
    assert not expedition.ways_to((2, 0))
    expedition.apply(expedition.ways_to((1, 0))[0])
    assert expedition.journey.at == (1, 0)


def test_no_way_cuts_between_two_closed_squares():
    assert not routes.way(trail(picture=".~\n~G").region, (0, 0), (1, 1), False)


def test_walkers_slow_the_band_unless_there_is_a_spare_mount():
    journey = trail(rider(), person("Bo"), person("Cy", exhaustion=("sluggish",)))
    hours = [marching_hours(journey)]
    for name in ("Ash", "Burr"):
        journey.string.append(animal("steppe_pony", name))
        hours.append(marching_hours(journey))
    assert hours == [5, 6, 8]


def test_a_band_with_no_orienteer_loses_an_hour_a_day():
    assert marching_hours(trail(rider(disciplines=()))) == 7


def test_landmarks_are_spotted_with_perception_and_half_as_far_by_the_bleary_eyed():
    for effects, trials in (((), [(10, 3)]), (("bleary_eyed",), [])):
        journey = trail(rider(perception=10, exhaustion=effects), picture="========S=G")
        happened = choose(play(journey), "ride:10,0", 10, 2)
        assert [trial.dice for trial in only(Trial, happened)] == trials
        assert journey.spotted == [(8, 0)] * len(trials)


def test_the_weathers_dc_grows_with_how_far_ahead_and_with_the_conditions():
    seer = person(perception=8, mastery="skilled", disciplines=("weather_sense",))
    assert [weather.reading(trail(seer), ahead).dice.dc for ahead in range(3)] == [4, 6, 8]
    assert weather.reading(trail(seer, picture="TG"), 0).dice.dc == 6
    assert weather.reading(trail(seer), 0).dice.roll.dice == (8, 6)


def test_a_failure_shows_nothing_and_a_pass_shows_the_truth():
    journey = trail()
    journey.faces += [6, 2, 6, 2, 1, 1]
    weather.read_the_sky(journey)
    today, tomorrow, *later = weather.outlook(journey)
    journey.day += 1
    assert (today, tomorrow, later) == ("clear", weather.sky_of(journey), [None, None])


def test_the_weather_reaches_the_march_and_the_battle():
    journey = trail(rider(), picture="=======G")
    journey.day = next(day for day in range(1, 99) if weather._sky(journey.seed, day) == "storm")
    choose(play(journey), "ride")
    assert journey.at == (1, 0)
    journey.at = (7, 0)
    expedition = play(journey)
    choose(expedition, "approach")
    choose(expedition, "attack")
    assert expedition.battle().scenario.weather == "rain"


def test_hunting_helps_to_track():
    chances = [
        option(play(trail(person(mastery="skilled", disciplines=known))), "hunt").odds[0].chance
        for known in ((), ("hunting_and_foraging",))
    ]
    assert chances == [3 / 12, 21 / 36]


def test_the_days_run_out():
    journey = trail(picture="V.G")
    journey.day = journey.region.days
    assert play(journey, Dusk()).epilogue.title == "Too late"


def test_a_short_cut_that_saves_no_day_is_not_listed_but_can_be_asked_for():
    journey = trail(rider(), picture="===\n=.=\n=.G", at=(0, 1))
    journey.course = Course((2, 2), by_road=True)
    expedition = play(journey)
    assert [way.days for way in expedition.ways_to((2, 2))] == [1, 1]
    assert [way.key for way in expedition.options() if way.verb == "ride"] == ["ride:2,2:road"]


def test_the_morning_names_what_slows_the_band():
    facts = play(trail(rider(disciplines=()))).decision.facts
    assert "Slowed by wrong turnings: 7 hours’ march, not 8" in facts


@pytest.mark.parametrize(("picture", "x"), [("=====V==G", 5), ("=====G", 5), ("======V=G", 4)])
def test_nobody_camps_one_square_short_of_a_gate_or_the_end_of_the_way(picture, x):
    journey = trail(rider(), picture=picture)
    choose(play(journey), f"ride:{len(picture) - 1},0")
    assert journey.trail[:x] == [(step, 0) for step in range(1, x + 1)] and journey.at == (x, 0)


@pytest.mark.parametrize("owed", [0, 3, 8, 12, 30])
def test_the_days_shown_for_a_way_allow_for_the_chores(owed, monkeypatch):
    monkeypatch.setattr(weather, "_sky", lambda seed, day: "clear")
    journey = trail(rider(wisdom=12, level=10), picture="=" * 14 + "G", lushness="lush")
    journey.hours_owed = owed
    expedition = play(journey)
    promised = option(expedition, "ride").days
    while journey.at != (14, 0):
        verbs = {one.verb: one for one in expedition.options()}
        expedition.apply(verbs.get("ride") or expedition.options()[-1 if "sleep" in verbs else 0])
    assert journey.day == promised


def test_a_day_of_rest_gets_through_only_a_day_of_chores():
    journey = trail()
    journey.hours_owed = 20
    choose(play(journey), "rest")
    assert journey.hours_owed == 12


def test_a_storm_that_takes_the_whole_day_adds_no_chores():
    journey = trail(person(exhaustion=("sluggish",)))
    journey.day = next(day for day in range(1, 99) if weather._sky(journey.seed, day) == "storm")
    choose(play(journey), "ride")
    assert (journey.at, journey.hours_owed) == ((0, 0), 0)


def test_word_of_a_recruit_comes_only_when_one_has_joined():
    journey = trail()
    journey.region = replace(journey.region, muster_days=3)
    told = []
    for journey.day in (1, 2, 3 * MOST_RECRUITS + 2):
        journey.journal.clear()
        Dawn().resolve(journey)
        told.append(any("Word comes" in note.text for note in journey.journal))
    assert told == [False, True, False]
