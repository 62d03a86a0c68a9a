import pytest

from game.expedition import camp, events, provisions, weather
from game.expedition.days import Evening
from game.expedition.journey import Course
from game.expedition.stores import USAGE_DICE, Meal
from game.model.events import Trial
from tests.boards import one, only
from tests.trails import choose, option, person, play, trail

PASS, FAIL = (6, 6), (1, 2)


def make_camp(journey, *tests):
    expedition = play(journey, Evening())
    return expedition, choose(expedition, "camp", *(face for test in tests for face in test))


def levels(journey):
    return [member.exhaustion for member in journey.band]


@pytest.mark.parametrize(("lushness", "dc"), [("lush", 4), ("fair", 6), ("poor", 8), ("barren", 10)])
def test_three_wisdom_tests_at_the_difficulty_of_the_terrain(lushness, dc):
    _, happened = make_camp(trail(person(wisdom=8), lushness=lushness), PASS, PASS, FAIL)
    tests = [(trial.purpose, trial.dice, trial.dc) for trial in only(Trial, happened)]
    assert tests == [(f"camp_{need}", (8, 8), dc) for need in ("food", "water", "shelter")]


def test_a_fitting_discipline_gives_dominance():
    def dice(discipline):
        return [
            test.dice.roll.dice for test in camp.camp_tests(trail(person(disciplines=(discipline,)))).values()
        ]

    assert dice("hunting_and_foraging") == [(8, 8), (8, 8), (6, 6)]
    assert dice("orienteering") == [(6, 6), (6, 6), (8, 8)]


def test_the_odds_shown_are_exact():
    odds = option(play(trail(), Evening()), "camp").odds
    assert [test.chance for test in odds] == [26 / 36] * 3
    assert camp.chances_of_passes(odds)[2] == pytest.approx(3 * (26 / 36) ** 2 * 10 / 36)


def test_three_passes_are_content():
    journey = trail()
    _, happened = make_camp(journey, PASS, PASS, PASS)
    assert one(events.Camp, happened) == events.Camp(3, (1001, 1002, 1003), {})
    assert levels(journey) == [0, 0, 0]


def test_two_passes_exhaust_the_one_whom_the_player_picks():
    journey = trail()
    expedition, _ = make_camp(journey, PASS, FAIL, PASS)
    assert one(events.Camp, choose(expedition, "sleep:1002")).exhausted == {"1002": 1}
    assert levels(journey) == [0, 1, 0]


@pytest.mark.parametrize(("last", "gained"), [(PASS, 1), (FAIL, 2)])
def test_fewer_passes_exhaust_everyone_and_are_not_counted_twice(last, gained):
    journey = trail()
    expedition, _ = make_camp(journey, FAIL, FAIL, last)
    assert one(events.Camp, choose(expedition, "sleep")).passes == 2 - gained
    assert levels(journey) == [gained] * 3


def test_supplies_cancel_failed_tests_and_then_roll_their_usage_dice():
    journey = trail()
    journey.stores.dice |= {"rations": 8, "water": 6, "camping": 4}
    expedition, _ = make_camp(journey, FAIL, FAIL, FAIL)
    choose(expedition, "use:rations", 3)
    choose(expedition, "use:water", 2)
    assert one(events.Camp, choose(expedition, "use:camping", 1)).passes == 3
    assert journey.stores.dice == {"rations": 8, "water": 4, "camping": 0, "gear": 0}


def test_a_usage_die_steps_all_the_way_down():
    journey = trail()
    journey.stores.dice["water"], seen = 20, []
    while journey.stores.dice["water"]:
        seen.append(journey.stores.dice["water"])
        journey.faces += [2]
        provisions.draw_on(journey, "water")
    assert seen == [20, 12, 10, 8, 6, 4] == list(USAGE_DICE[:0:-1])


@pytest.mark.parametrize("supply", ["rations", "water", "camping"])
def test_gear_turns_into_any_supply(supply):
    journey = trail()
    journey.stores.dice["gear"] = 6
    expedition, _ = make_camp(journey, FAIL, FAIL, FAIL)
    assert "has no" in option(expedition, f"use:{supply}").refusal
    choose(expedition, f"convert:{supply}")
    assert (journey.stores.dice["gear"], journey.stores.dice[supply]) == (4, 4)
    assert not option(expedition, f"use:{supply}").refusal


def test_flesh_and_fish_need_cooking_and_so_shelter():
    journey = trail()
    journey.stores.meals, journey.stores.dice["camping"] = [Meal(2, 1)] * 3, 4
    journey.band[0].health -= 9
    expedition, _ = make_camp(journey, FAIL, PASS, FAIL)
    assert "cooking" in option(expedition, "eat").refusal
    choose(expedition, "use:camping")
    assert one(events.Camp, choose(expedition, "eat")).passes == 3
    assert journey.band[0].wounds == 9 - 2 - camp.NIGHTS_HEALING


def test_a_meal_cancels_the_test_only_if_it_goes_round():
    journey = trail()
    journey.stores.meals = [Meal(1, 1)] * 2
    assert "for everyone" in option(make_camp(journey, FAIL, PASS, PASS)[0], "eat").refusal


def test_wild_food_keeps_three_days():
    journey = trail()
    journey.stores.meals, journey.stores.common = [Meal(1, 1)], [1]
    for journey.day, left in ((3, 1), (4, 0)):
        provisions.spoil(journey)
        assert len(journey.stores.meals) == len(journey.stores.common) == left


def test_two_common_goods_raise_the_rations_a_step():
    journey = trail()
    journey.stores.common = [1] * 5
    make_camp(journey, PASS, PASS, PASS)
    assert (journey.stores.dice["rations"], len(journey.stores.common)) == (6, 1)


@pytest.mark.parametrize(("water", "gained"), [(4, 1), (0, 2)])
def test_a_night_without_sleep_exhausts_and_so_does_a_day_without_water(water, gained):
    journey = trail(picture="==========G")
    journey.course = Course((9, 0), True)
    journey.stores.dice |= {"rations": 4, "water": water}
    happened = choose(play(journey, Evening()), "night_ride")
    assert levels(journey) == [gained] * 3
    assert journey.at != (0, 0) and not only(events.Camp, happened)


def test_foul_weather_hampers_a_camp_unless_it_was_foretold():
    journey = trail()
    journey.day = next(day for day in range(1, 99) if weather._sky(journey.seed, day) == "rain")
    assert camp.camp_tests(journey)["shelter"].dice.roll.bonus == -3
    journey.forewarned = True
    assert camp.camp_tests(journey)["shelter"].dice.roll.bonus == 0


@pytest.mark.parametrize(
    ("moment", "key", "water", "doomed"),
    [
        (camp.Camp(("food", "water")), "sleep", 0, "Ann would"),
        (camp.Camp(("food", "water", "shelter")), "sleep", 0, "Ann and Bo would"),
        (Evening(), "night_ride", 4, "Ann would"),
        (Evening(), "night_ride", 0, "Ann and Bo would"),
    ],
)
def test_a_night_that_would_kill_names_those_who_then_die(moment, key, water, doomed):
    journey = trail()
    journey.course, journey.stores.dice = (
        Course((9, 0), True),
        journey.stores.dice | {"rations": 4, "water": water},
    )
    for member, levels in zip(journey.band, (4, 3, 2), strict=True):
        member.exhaustion = levels
    expedition = play(journey, moment)
    assert option(expedition, key).warning.startswith(doomed)
    choose(expedition, key)
    assert " and ".join(member.name for member in journey.fallen) + " would" == doomed
