from random import Random
from xml.etree.ElementTree import fromstring

import pytest

from game.content.battles import load_text
from game.content.brushes import GROUNDS, LANDS, paintbox
from game.content.layering import layers
from game.content.painting import Draft, Mark, paint

TERRAINS = ("grass", "road", "rough", "forest", "mud", "ford", "water", "fence", "wall")
DUEL = [
    Mark("unit", (0, 0), {"side": "blue", "kind": "lancer", "facing": "E"}, name="Sir Aldric"),
    Mark("unit", (1, 0), {"side": "red", "kind": "spearman", "arrives": 2}),
]


def jumble(names, seed, width=14, height=10):
    """Any name beside any other, with room for a duel in the corner."""
    dice = Random(seed)
    rows = [dice.choices(names, k=width) for _ in range(height)]
    rows[0][:2] = "grass", "grass"
    return rows


def shape_of(tile, brush):
    return next(shape for shape, tiles in paintbox("meadow").brushes[brush].items() if tile in tiles)


@pytest.mark.parametrize("land", LANDS)
def test_a_painted_map_reads_back_as_the_terrain_it_was_painted_from(land):
    rows = jumble(TERRAINS, seed=len(land))
    battle = load_text(paint(Draft(rows, land, marks=DUEL)), "painted")
    assert battle.scenario.terrain == tuple(map(tuple, rows))


def test_every_sort_of_scenery_gives_the_terrain_that_the_draft_promises():
    draft = Draft(jumble(sorted(paintbox("meadow").terrain), seed=1, width=30, height=20), marks=DUEL)
    assert load_text(paint(draft), "painted").scenario.terrain == draft.terrain


def test_marks_and_properties_reach_the_battle_and_their_text_stays_text():
    title = 'Ford & <b>"Bridge"</b> of Ærø'
    hill = Mark("objective", (2, 1), {"goal": "hold", "rounds": 4}, size=(2, 1))
    draft = Draft([["grass"] * 5] * 4, marks=[*DUEL, hill], properties={"title": title, "round_limit": 9})
    scenario = load_text(paint(draft), "painted").scenario
    assert (scenario.title, scenario.round_limit) == (title, 9)
    assert [(unit.name, unit.at, unit.arrives) for unit in scenario.units] == [
        ("Sir Aldric", (0, 0), 1),
        ("", (1, 0), 2),
    ]
    assert set(scenario.sides[0].objective.zone) == {(2, 1), (3, 1)}


def test_the_seed_alone_decides_the_picture():
    rows = jumble(TERRAINS, seed=2)
    assert paint(Draft(rows, seed=5)) == paint(Draft(rows, seed=5)) != paint(Draft(rows, seed=6))


def test_tilesets_are_named_from_where_the_map_will_be_saved():
    root = fromstring(paint(Draft([["grass"]], "snow"), tilesets="../art"))
    assert root.find("tileset").get("source") == "../art/snow/grass.tsx"


@pytest.mark.parametrize("brush", ["grass", *GROUNDS])
def test_neighbouring_tiles_agree_along_the_side_that_they_share(brush):
    layer = layers(jumble([brush, brush, "grass", "forest"], seed=3), "meadow", 3)[brush.title()]
    shapes = {square: shape_of(tile, brush) for square, tile in layer.items()}
    for (x, y), shape in shapes.items():
        if east := shapes.get((x + 1, y)):
            assert shape[1:4] == (east[7], east[6], east[5])
        if south := shapes.get((x, y + 1)):
            assert shape[3:6] == (south[1], south[0], south[7])


def test_a_river_runs_on_under_a_bridge_whose_ends_rest_on_the_road():
    bank = ["grass", "grass", "water", "grass", "grass"]
    painted = layers([bank, ["road", "road", "bridge", "road", "road"], bank], "meadow", 0)
    assert set(painted["Water"]) == {(2, 0), (2, 1), (2, 2)}
    joins = {square: shape_of(tile, "bridge")[::2] for square, tile in painted["Scenery"].items()}
    assert joins == {(1, 1): (0, 1, 0, 0), (2, 1): (0, 1, 0, 1), (3, 1): (0, 0, 0, 1)}


def test_a_map_can_change_its_land_because_all_lands_number_their_tiles_alike():
    first, *others = map(paintbox, LANDS)
    assert all((box.brushes, box.terrain) == (first.brushes, first.terrain) for box in others)
