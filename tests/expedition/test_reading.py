from dataclasses import replace

import pytest

from game.content.battles import load_text
from game.content.painting import Draft, Mark, paint
from game.expedition.lore import shipped_lore
from game.expedition.reading import load_region, read_region
from game.problems import BadInputError

ROWS = [["village", "road", "hills", "forest", "grass", "red_tower", "water", "grass"]]
START, GOAL = Mark("start", (0, 0)), Mark("goal", (5, 0), {"foes": "2 Spearman, archer"}, "Keep")


def read(*marks, **properties):
    return read_region(load_text(paint(Draft(ROWS, marks=marks, properties=properties)), "test"))


def test_terrain_gives_defaults_and_a_country_overrides_them():
    moor = Mark("country", (2, 0), {"Lushness": " Barren"}, "The Moor", (2, 1))
    thicket = Mark("country", (0, 0), {"terrain": "forest", "difficulty": 7}, size=(8, 1))
    region = read(START, GOAL, moor, thicket).region
    road, hills, forest = (region.country((x, 0)) for x in (1, 2, 3))
    assert (road.road, road.difficulty, road.lushness) == (True, 2, "fair")
    assert (hills.terrain, hills.name, hills.difficulty, hills.lushness) == ("hills", "The Moor", 5, "barren")
    assert (forest.difficulty, forest.lushness) == (7, "barren")
    assert region.goal.foes == ("spearman", "spearman", "archer") and region.is_open(region.goal.at)


@pytest.mark.parametrize(
    ("marks", "words"),
    [
        ([GOAL], 'Add an object of class "start"'),
        ([START], "it has no goal"),
        ([START, GOAL, replace(GOAL, at=(4, 0))], "only one goal"),
        ([START, replace(GOAL, properties={})], "nobody holds it"),
        ([START, replace(GOAL, properties={"foes": "spearmen"})], 'Did you mean "spearman"'),
        ([START, replace(GOAL, properties={"foes": "99 wolf"})], "too many"),
        ([START, replace(GOAL, at=(7, 0))], "no way to it"),
        ([START, replace(GOAL, at=(9, 0))], "outside the map"),
        ([replace(START, at=(0, 3)), GOAL], "outside the map"),
        ([START, GOAL, Mark("landmark", (5, 0))], "shares its square"),
        ([START, GOAL, Mark("settlement", (1, 0), {"animals": "archer"})], "is no animal"),
        ([START, GOAL, Mark("country", (1, 0), {"lushness": "lushh"})], 'Did you mean "lush"'),
        ([START, GOAL, Mark("country", (1, 0), {"meetings": "wolfs"})], 'Did you mean "wolves"'),
    ],
)
def test_a_fault_is_named_with_its_cure(marks, words):
    with pytest.raises(BadInputError, match=words):
        read(*marks)


def test_a_goal_that_cannot_be_reached_in_time_is_refused():
    with pytest.raises(BadInputError, match="Raise days"):
        read(START, GOAL, days=1)


def test_a_slip_in_a_class_is_a_warning():
    (warning,) = read(START, GOAL, Mark("setlement", (1, 0))).warnings
    assert 'Did you mean "settlement"' in warning.text


def test_the_shipped_region_is_clean_and_uses_every_meeting():
    loaded = load_region()
    assert not loaded.warnings
    assert {name for country in loaded.region.countries for name in country.meetings} == set(
        shipped_lore().meetings
    )
