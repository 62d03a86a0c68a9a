import pytest

from game.expedition import events, foraging
from game.expedition.stores import Meal
from game.model.events import Trial
from tests.boards import one
from tests.trails import animal, choose, option, person, play, trail

HUNTER = {"disciplines": ("hunting_and_foraging",), "perception": 8}


@pytest.mark.parametrize(("lushness", "total"), [("lush", 10), ("fair", 7), ("barren", 4)])
def test_the_total_less_two_is_the_points(lushness, total):
    expedition = play(trail(person(mastery="skilled", **HUNTER), lushness=lushness))
    happened = choose(expedition, "forage:meals", 3, 4)
    assert one(Trial, happened).dice == (8, 6)
    assert one(events.Forage, happened) == events.Forage(1001, total, total - 2, "meals")


def test_it_takes_the_days_travel_and_there_is_one_try():
    journey = trail()
    expedition = play(journey)
    choose(expedition, "forage:meals", 1, 1)
    assert (expedition.decision.scene, journey.at) == ("evening", (0, 0))


def test_supplies_need_a_healer_and_components_a_spellcaster():
    plain = play(trail())
    assert "Healer trade" in option(plain, "forage:remedies").refusal
    assert "spellcaster" in option(plain, "forage:components").refusal
    for calling, sought in (("healer", "remedies"), ("hedge_mage", "components")):
        journey = trail(person(**HUNTER), person("Bo", calling))
        expedition = play(journey)
        assert one(events.Forage, choose(expedition, f"forage:{sought}", 3, 2)).who == 1002
        choose(expedition, "gather:1:3")
        assert getattr(journey.stores, sought) == [1, 1, 1]


@pytest.mark.parametrize(
    ("mastery", "grades"),
    [("untrained", "1"), ("basic", "1"), ("skilled", "12"), ("expert", "12"), ("master", "123")],
)
def test_mastery_limits_the_grade(mastery, grades):
    expedition = play(trail(person(mastery=mastery, **HUNTER)))
    choose(expedition, "forage:meals", 8, 3)
    assert {one.subject[0] for one in expedition.options() if not one.refusal} == set(grades)


def test_points_may_be_split_between_grades():
    journey = trail(person(mastery="master", **HUNTER))
    expedition = play(journey)
    choose(expedition, "forage:meals", 4, 4)
    for key in ("gather:3:1", "gather:2:1", "gather:1:1"):
        choose(expedition, key)
    assert journey.stores.meals == [Meal(3, 1), Meal(2, 1), Meal(1, 1)]
    assert expedition.decision.scene == "evening"


def test_richer_land_is_ready_again_sooner():
    ready = []
    for lushness in ("lush", "fair", "poor", "barren"):
        journey = trail(lushness=lushness)
        foraging.forage(journey, journey.band[0], "meals")
        ready.append(foraging.ready_on(journey))
        assert "picked bare" in option(play(journey), "forage:meals").refusal
        journey.day = ready[-1]
        assert not option(play(journey), "forage:meals").refusal
    assert ready == sorted(set(ready))


def test_a_hunting_dog_helps():
    journey = trail(ann := person(slot="companion"))
    ann.companion = animal("hunting_dog")
    assert option(play(journey), "forage:meals").odds[0].modifiers == ("Rook’s nose: +2",)
