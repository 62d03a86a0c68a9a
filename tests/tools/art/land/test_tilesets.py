from itertools import product
from xml.etree.ElementTree import canonicalize, parse

import numpy as np
import pytest
from PIL import Image

from game.content.brushes import LANDS, TILESETS
from tools.art.land import grounds, lands, outlines, scenery, tilesets
from tools.art.land.canvas import SQUARE


def test_the_game_knows_every_land_that_is_baked():
    assert tuple(lands.LANDS) == LANDS


@pytest.mark.parametrize("bend", sorted({ground.bend for ground in grounds.GROUNDS}))
def test_the_edges_of_any_two_blobs_that_may_meet_line_up(bend):
    depths = {wang: outlines.depth(wang, bend) for wang in outlines.blobs()}
    assert len(depths) == 47
    for west, east in product(depths, repeat=2):
        if west[2] and west[1:4] == (east[7], east[6], east[5]):
            assert np.abs(depths[west][:, -1] - depths[east][:, 0]).max() < 1.5


@pytest.mark.parametrize("land", LANDS)
@pytest.mark.parametrize("name", [ground.name for ground in grounds.GROUNDS])
def test_a_ground_covers_the_centre_of_its_square_and_stops_short_of_open_sides(land, name):
    with Image.open(TILESETS / land / f"{name}.png") as sheet:
        alpha = np.asarray(sheet.convert("RGBA"))[..., 3]
    for tile in parse(TILESETS / land / f"{name}.tsx").iter("wangtile"):
        top, left = (SQUARE * n for n in divmod(int(tile.get("tileid")), tilesets.COLUMNS))
        square = alpha[top : top + SQUARE, left : left + SQUARE]
        assert square[40:48, 40:48].mean() > 150
        if tile.get("wangid").split(",")[4] == "0" and name != "crop":
            assert square[-1].mean() < 30


@pytest.mark.parametrize("land", LANDS)
def test_the_shipped_scenery_is_what_the_tool_lists(land):
    sources = [image.get("source") for image in parse(TILESETS / land / "scenery.tsx").iter("image")]
    assert sources == [f"scenery/{prop.name}.png" for prop in scenery.props()]
    assert len(sources) == len(list((TILESETS / land / "scenery").iterdir()))


def test_baking_again_keeps_the_tile_ids_that_maps_depend_on(tmp_path):
    tilesets.write_grass(lands.MEADOW, tmp_path)
    baked, shipped = (
        canonicalize(from_file=folder / "grass.tsx") for folder in (tmp_path, TILESETS / "meadow")
    )
    assert baked == shipped
