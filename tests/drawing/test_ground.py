"""The ground, drawn whole and through the window's view."""

import pygame
import pytest
from PIL import Image
from pygame import Rect, Surface

from game.content.battles import load_map
from game.drawing.ground import BARE_EARTH, picture, tiles_only
from game.drawing.ground_view import GroundView
from game.problems import BadInputError
from tests.content.mapmaking import (
    COLOURS,
    FIELD,
    SHEET,
    TILES,
    TILESET,
    encode,
    layer,
    objects,
    png,
    save,
    tileset,
    tmx,
    unit,
    xml,
)

RED, BLUE, CLEAR = (200, 0, 0, 255), (0, 0, 200, 255), (0, 0, 0, 0)
MARKED = png((16, 16), RED, [((8, 0, 16, 4), BLUE)])
"""Blue along the right half of its top."""


def read(tmp_path, text, files=None):
    return load_map(save(tmp_path, text, files))[0]


def drawn(tmp_path, numbers, image, *more, size=(16, 16), **values):
    """A row of tiles from a sheet of one, under an empty row."""
    rows = ("." * len(numbers),) * 2
    data = xml("data", ",".join(map(str, [0] * len(numbers) + numbers)), encoding="csv")
    sheet = tileset(*more, tilewidth=size[0], tileheight=size[1], **values.pop("sheet", {}))
    return tiles_only(
        read(tmp_path, tmx(layer(rows, data), rows=rows, tilesets=sheet, **values), {"tiles.png": image})
    )


def near(colour, wanted):
    return all(abs(a - b) <= 3 for a, b in zip(colour, wanted, strict=True))


@pytest.mark.parametrize(
    ("flips", "blue_at"),
    [(0, (12, 1)), (0b100, (3, 1)), (0b010, (12, 14)), (0b001, (1, 12)), (0b101, (14, 12)), (0b111, (14, 3))],
)
def test_tiles_are_flipped_and_turned(tmp_path, flips, blue_at):
    assert drawn(tmp_path, [1 | flips << 29], MARKED).get_at((blue_at[0], 16 + blue_at[1])) == BLUE


def test_a_big_tile_stands_on_its_squares_bottom_left_plus_the_offset(tmp_path):
    surface = drawn(tmp_path, [0, 1, 0], png((24, 20)), xml("tileoffset", x=-2, y=-1), size=(24, 20))
    assert surface.get_bounding_rect() == Rect(14, 11, 24, 20)


def test_a_tileset_may_fit_its_tiles_to_the_grid(tmp_path):
    sheet = {"tilerendersize": "grid", "fillmode": "preserve-aspect-fit"}
    assert drawn(tmp_path, [1], png((64, 32)), size=(64, 32), sheet=sheet).get_bounding_rect() == Rect(
        0, 20, 16, 8
    )


@pytest.mark.parametrize(("order", "on_top"), [("right-down", RED), ("left-up", BLUE)])
def test_overlapping_tiles_follow_the_render_order(tmp_path, order, on_top):
    image = png((32, 16), RED, [((16, 0, 32, 16), BLUE)])
    assert drawn(tmp_path, [1, 1], image, size=(32, 16), renderorder=order).get_at((20, 20)) == on_top


def test_margins_and_spacing_are_skipped(tmp_path):
    image = png((54, 36), BLUE, [((28, 10, 44, 26), RED)])
    surface = drawn(tmp_path, [2], image, sheet={"margin": 10, "spacing": 2})
    assert surface.get_at((0, 16)) == surface.get_at((15, 31)) == RED


def palette_with_alpha():
    image = Image.new("P", (16, 16))
    image.putpalette([200, 0, 0])
    return encode(image, transparency=b"\x80")


@pytest.mark.parametrize(
    ("image", "colour"),
    [
        (palette_with_alpha(), (200, 0, 0, 128)),
        (encode(Image.new("P", (16, 16)), transparency=0), CLEAR),
        (encode(Image.new("RGB", (16, 16), RED[:3]), transparency=RED[:3]), CLEAR),
        (encode(Image.new("LA", (16, 16), (90, 128))), (90, 90, 90, 128)),
        (encode(Image.new("L", (16, 16), 90)), (90, 90, 90, 255)),
        *(
            (encode(Image.new("RGB", (16, 16), RED[:3]), form), RED)
            for form in ("png", "jpeg", "bmp", "gif", "webp")
        ),
    ],
    ids=lambda value: str(value[:4]),
)
def test_any_sort_of_image_keeps_its_colours(tmp_path, image, colour):
    assert near(drawn(tmp_path, [1], image).get_at((5, 20)), colour)


def test_a_transparent_colour_leaves_other_alpha_alone(tmp_path):
    image = png((16, 16), (0, 0, 200, 100), [((0, 0, 8, 16), RED)])
    text = tmx(xml("imagelayer", xml("image", source="a.png", trans="c80000")))
    surface = tiles_only(read(tmp_path, text, {"a.png": image}))
    assert surface.get_at((2, 2)) == CLEAR
    assert near(surface.get_at((12, 2)), (0, 0, 200, 100))


def test_groups_multiply_opacity_and_tint_and_add_offsets(tmp_path):
    stain = xml("imagelayer", xml("image", source="a.png"), opacity=0.5, offsetx=4, tintcolor="#ff80ff")
    text = tmx(xml("group", stain, opacity=0.5, offsetx=6, offsety=3, tintcolor="#80ffff"))
    surface = tiles_only(read(tmp_path, text, {"a.png": png((5, 5), (200, 200, 200, 255))}))
    assert surface.get_bounding_rect() == Rect(10, 3, 5, 5)
    assert near(surface.get_at((12, 5)), (100, 100, 200, 64))


def test_a_tint_lightens_what_is_half_transparent_as_it_does_in_tiled(tmp_path):
    text = tmx(xml("imagelayer", xml("image", source="a.png"), tintcolor="#ff0000"))
    surface = tiles_only(read(tmp_path, text, {"a.png": png((5, 5), (0, 0, 0, 128))}))
    assert near(surface.get_at((2, 2)), (127, 0, 0, 128))


def test_an_image_layer_keeps_its_place_in_the_order_and_may_repeat(tmp_path):
    band = xml("imagelayer", xml("image", source="a.png"), repeatx=1, offsetx=50)
    surface = tiles_only(read(tmp_path, tmx(layer(), band, layer(("T_______",))), {"a.png": png((10, 10))}))
    assert [surface.get_at(at) for at in ((5, 5), (20, 5), (127, 5), (20, 12))] == [
        COLOURS["T"],
        RED,
        RED,
        COLOURS["."],
    ]


def test_hidden_layers_and_the_rules_layer_are_not_drawn(tmp_path):
    tilemap = read(tmp_path, tmx(layer(visible=0), layer(name="rules")))
    assert not tiles_only(tilemap).get_bounding_rect()
    assert picture(tilemap, 10).get_at((5, 5))[:3] == BARE_EARTH


def test_tiles_placed_as_objects_are_scenery_unless_they_are_units(tmp_path):
    tree, rider = xml("object", id=1, gid=3, x=16, y=16), unit(3, 1).replace("<object", '<object gid="3"')
    tilemap = read(tmp_path, tmx(layer(), objects(tree, rider)))
    assert [picture(tilemap, 16).get_at((x, 8)) for x in (24, 56)] == [COLOURS["T"], COLOURS["."]]
    assert tiles_only(tilemap).get_at((24, 8)) == COLOURS["."]


def test_a_damaged_image_is_refused_before_anything_is_drawn(tmp_path):
    tilemap = read(tmp_path, tmx(layer()), {"tiles.png": SHEET[:60]})
    with pytest.raises(BadInputError, match=r"tiles\.png: the picture is damaged"):
        GroundView(tilemap)


@pytest.mark.parametrize("cell", [7, 16, 45, 130])
def test_the_view_shows_the_whole_picture_at_any_zoom_and_scroll(tmp_path, cell):
    big = tileset(xml("tileoffset", x=-5, y=3), image="big.png", firstgid=50, tilewidth=40, tileheight=30)
    trees = layer(data=xml("data", ",".join(["0", "50", "0", "0"] * 8), encoding="csv"), offsety=-2.5)
    files = {"big.png": png((40, 30), (9, 9, 90, 128))}
    tilemap = read(tmp_path, tmx(layer(), trees, tilesets=TILESET + big), files)
    view, whole = GroundView(tilemap), picture(tilemap, cell)
    for origin in ((0, 0), (-3 * cell, 11), (30, -cell), (-7 * cell, -3 * cell), (0, 0)):
        shown, wanted = Surface((300, 200)), Surface((300, 200))
        view.draw(shown, origin, cell)
        wanted.blit(whole, origin)
        assert pygame.image.tobytes(shown, "RGB") == pygame.image.tobytes(wanted, "RGB")


def test_a_large_image_layer_meets_itself_across_chunks(tmp_path):
    tilemap = read(tmp_path, tmx(xml("imagelayer", xml("image", source="a.png"))), {"a.png": png((128, 64))})
    shown = Surface((600, 300))
    GroundView(tilemap).draw(shown, (-33, -5), 83)
    assert pygame.mask.from_threshold(shown, RED, (5, 5, 5, 255)).count() == 600 * 300


def test_animated_tiles_animate_and_say_when_they_next_will(tmp_path):
    ripple = xml("animation", xml("frame", tileid=3, duration=300), xml("frame", tileid=6, duration=100))
    view = GroundView(read(tmp_path, tmx(layer(FIELD), tilesets=tileset(TILES, xml("tile", ripple, id=3)))))
    shown = Surface((800, 400))
    for ms, sign, wait in ((0, "~", 300), (320, "*", 80), (450, "~", 250), (310, "*", 90)):
        view.draw(shown, (0, 0), 100, ms)
        assert near(shown.get_at((550, 150)), COLOURS[sign])
        assert view.next_change(shown.get_rect(), (0, 0), 100, ms) == wait
    assert view.next_change(Rect(0, 0, 200, 200), (0, 0), 100, 310) is None
