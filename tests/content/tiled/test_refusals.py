"""Maps that are broken, or that ask for too much."""

import json
import os
import zlib
from base64 import b64encode

import pytest
import zstandard

from tests.content.mapmaking import (
    SHEET,
    TILES,
    layer,
    objects,
    png,
    refusal,
    thing,
    tileset,
    tmx,
    unit,
    xml,
)


def bomb(compress, name):
    return xml("data", b64encode(compress(bytes(4_000_000))).decode(), encoding="base64", compression=name)


def nested(depth):
    return xml("group", nested(depth - 1)) if depth else layer()


def chunks(*corners):
    return xml("data", *(xml("chunk", "1", x=x, y=y, width=1, height=1) for x, y in corners), encoding="csv")


BROKEN = {
    "isometric": tmx(layer(), orientation="isometric"),
    "hexagonal": tmx(layer(), orientation="hexagonal"),
    "line 1": tmx(layer())[:-20],
    "line 2": '{"type": "map",\n "width": }',
    "not a Tiled map": tileset(),
    "not laid out as Tiled": '{"type": "map", "layers": 3}',
    "JSON is damaged": "[" * 100_000,
    "entity declarations": '<!DOCTYPE map [<!ENTITY a "b">]>' + tmx(layer()),
    "too large at 257×4": tmx(layer(), width=257),
    "too large at 301×1": tmx(layer(data=chunks((0, 0), (300, 0))), infinite=1),
    "too large at 1×9000001": tmx(layer(data=chunks((0, 0), (0, 9_000_000))), infinite=1),
    "has no tiles": tmx(infinite=1),
    "too many layers": tmx(layer() * 65),
    "nested too deep": tmx(nested(17)),
    "too many objects": tmx(objects("<object/>" * 10_001)),
    "limit is 10,000": json.dumps({"layers": [{"type": "objectgroup", "objects": [{}] * 10_001}]}),
    "too many squares in zones": tmx(
        objects(thing("objective", 0, 0, size=(256, 256)) * 5), width=256, height=256
    ),
    "too many units": tmx(objects(unit(0, 0) * 1001)),
    "too many elements": tmx("<a/>" * 600_001),
    "exactly 32 tiles": tmx(layer(data=xml("data", "1,2,3", encoding="csv"))),
    "tile data is damaged": tmx(layer(data=bomb(zlib.compress, "zlib"))),
    "should hold exactly": tmx(layer(data=bomb(zstandard.compress, "zstd"))),
    'compression "lzma"': tmx(layer(data=xml("data", "AAAA", encoding="base64", compression="lzma"))),
    'tilewidth must be a whole number of 1 or more, not "0"': tmx(layer(), tilewidth=0),
    'not "nan"': tmx(layer(offsetx="nan")),
    'not "1e999"': tmx(objects(xml("object", id=4, x="1e999"))),
    'cannot find the tileset "lost.tsx"': tmx(
        layer(), tilesets=xml("tileset", firstgid=1, source="lost.tsx")
    ),
    'Did you mean "tiles.png"?': tmx(layer(), tilesets=tileset(image="tile.png")),
    'cannot find the template "a.tx"': tmx(objects(xml("object", id=1, template="a.tx"))),
    '"notes.txt" cannot be the image': tmx(tilesets=tileset(image="notes.txt")),
    "is not on this machine": tmx(tilesets=tileset(image="https://example.invalid/a.png")),
    "Copy it into the map's folder": tmx(tilesets=tileset(image="\\\\server.invalid\\art\\a.png")),
}


@pytest.mark.parametrize("words", BROKEN)
def test_a_broken_map_is_refused_in_plain_words(tmp_path, words):
    name = "map.tmx" if BROKEN[words].startswith("<") else "map.tmj"
    message = refusal(tmp_path, BROKEN[words], name=name)
    assert words in message
    assert name in message


@pytest.mark.parametrize(
    ("image", "words"),
    [
        (png((8193, 1)), "8193×1"),
        (b"not a picture", "not a picture"),
        (SHEET + bytes(16 << 20), "under 16 MB"),
    ],
    ids=["wide", "text", "heavy"],
)
def test_an_unfit_image_is_refused(tmp_path, image, words):
    assert words in refusal(tmp_path, tmx(layer()), {"tiles.png": image})


def test_a_sheet_of_countless_tiny_tiles_is_refused(tmp_path):
    text = tmx(tilesets=tileset(tilewidth=1, tileheight=1))
    assert "too many tiles" in refusal(tmp_path, text, {"tiles.png": png((500, 500))})


def test_tilesets_and_templates_do_not_lead_on_to_others(tmp_path):
    text = tmx(
        objects(xml("object", id=1, template="a.tx")), tilesets=xml("tileset", firstgid=1, source="a.tsx")
    )
    files = {"a.tsx": xml("tileset", source="a.tsx"), "a.tx": xml("template", xml("object", template="a.tx"))}
    message = refusal(tmp_path, text, files)
    assert "cannot point at another tileset" in message
    assert "must hold an object of its own" in message


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_only_regular_files_are_opened(tmp_path):
    os.mkfifo(tmp_path / "pipe.png")
    assert "cannot find the image" in refusal(tmp_path, tmx(tilesets=tileset(image="pipe.png")))


def test_a_lost_image_does_not_hide_other_problems(tmp_path):
    text = tmx(layer(), objects(unit(2, 2)), tilesets=tileset(TILES, image="lost.png"))
    message = refusal(tmp_path, text)
    assert "lost.png" in message
    assert 'stands in "wall"' in message


def test_a_message_holds_no_control_characters(tmp_path):
    message = refusal(tmp_path, '{"type": "map", "orientation": "\\u001b[2J\\ud800"}', name="map.tmj")
    assert "this map is [2J," in message
