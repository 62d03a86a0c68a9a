"""Each way in which Tiled may save the same battle."""

import gzip
import json
import struct
import zlib
from base64 import b64encode

import pytest
import zstandard

from tests.content.mapmaking import (
    FIELD,
    SHEET,
    SIGNS,
    TILES,
    TILESET,
    csv,
    gids,
    layer,
    load,
    objects,
    png,
    properties,
    signs,
    tileset,
    tmx,
    unit,
    warnings,
    xml,
)

PACKERS = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress, "zstd": zstandard.compress}
LANCER = properties(side="blue", kind="lancer")


def packed(numbers, compression):
    return b64encode(PACKERS[compression](struct.pack(f"<{len(numbers)}I", *numbers))).decode()


def placed(loaded):
    return [(each.side, each.kind.name, each.at) for each in loaded.bare.units]


@pytest.mark.parametrize(
    "data",
    [
        *(xml("data", packed(gids(FIELD), way), encoding="base64", compression=way) for way in PACKERS),
        xml("data", *(xml("tile", gid=gid) for gid in gids(FIELD))),
        xml("data", "\r\n " + ", ".join(map(str, gids(FIELD))) + ",\n", encoding="csv"),
        xml("data", csv(gid | (n % 16) << 28 for n, gid in enumerate(gids(FIELD))), encoding="csv"),
    ],
    ids=["base64", "zlib", "gzip", "zstd", "elements", "loose csv", "flipped"],
)
def test_every_encoding_gives_the_same_ground(tmp_path, data):
    assert signs(load(tmp_path, tmx(layer(data=data))).scenario) == FIELD


@pytest.mark.parametrize(
    "written",
    [
        lambda text: b"\xef\xbb\xbf" + text.encode(),
        lambda text: f'<?xml version="1.0" encoding="UTF-16"?>{text}'.encode("utf-16"),
        lambda text: f'<?xml version="1.0" encoding="windows-1252"?>{text}'.encode("cp1252"),
        lambda text: f'<!DOCTYPE map SYSTEM "map.dtd">{text}'.encode(),
    ],
)
def test_xml_is_read_in_the_encoding_that_it_declares(tmp_path, written):
    loaded = load(tmp_path, written(tmx(layer(), objects(unit(1, 1, name="Zoë")))))
    assert loaded.bare.units[0].name == "Zoë"


def test_an_infinite_map_is_cut_to_its_tiles_and_its_objects_move_with_it(tmp_path):
    left, right = ("____", "___T", "___=", "____"), ("____", "~.__", "=W__", "____")
    chunks = [
        xml("chunk", csv(gids(rows)), x=x, y=-8, width=4, height=4) for x, rows in ((-4, left), (0, right))
    ]
    text = tmx(
        layer(data=xml("data", *chunks, encoding="csv")), objects(unit(1, -7), unit(0, -6, "red")), infinite=1
    )
    loaded = load(tmp_path, text)
    assert signs(loaded.scenario) == ("T~.", "==W")
    assert {each.at for each in loaded.scenario.units} == {(2, 0), (1, 1)}


def test_json_mixes_with_groups_chunks_templates_and_xml_tilesets(tmp_path):
    chunk = {"x": -16, "y": 16, "width": 8, "height": 4, "data": packed(gids(FIELD), "zstd")}
    ground = {"type": "tilelayer", "encoding": "base64", "compression": "zstd", "chunks": [chunk]}
    rider = {
        "id": 1,
        "template": "kit/lancer.tj",
        "x": -256,
        "y": 272,
        "properties": [{"name": "Side", "value": "Red"}],
    }
    group = {"type": "group", "offsetx": 32, "layers": [{"type": "objectgroup", "objects": [rider]}]}
    document = {
        "type": "map",
        "infinite": True,
        "width": 30,
        "height": 20,
        "tilewidth": 16,
        "tileheight": 16,
        "tilesets": [{"firstgid": 1, "source": "kit\\tiles.tsx"}],
        "layers": [ground, group],
    }
    marks = [{"name": "side", "value": "blue"}, {"name": "kind", "value": "lancer"}]
    template = {
        "type": "template",
        "object": {"class": "unit", "width": 16, "height": 16, "properties": marks},
    }
    files = {"kit/tiles.tsx": tileset(TILES, image="../tiles.png"), "kit/lancer.tj": json.dumps(template)}
    loaded = load(tmp_path, "\ufeff" + json.dumps(document), files, "map.tmj")
    assert signs(loaded.scenario) == FIELD
    assert placed(loaded) == [("red", "lancer", (2, 1))]


def test_json_tilesets_from_before_tiled_1_2_are_read(tmp_path):
    old = {
        "tilewidth": 16,
        "tileheight": 16,
        "image": "tiles.png",
        "tiles": {"2": {"type": "forest"}},
        "tileproperties": {"3": {"terrain": "water"}},
    }
    text = tmx(layer(), tilesets=xml("tileset", firstgid=1, source="old.json"))
    assert signs(load(tmp_path, text, {"old.json": json.dumps(old)}).scenario)[1] == FIELD[1]


def test_an_image_may_be_embedded(tmp_path):
    image = xml("image", xml("data", b64encode(SHEET).decode(), encoding="base64"), format="png")
    loaded = load(tmp_path, tmx(layer(), tilesets=tileset(image, TILES, image=None)))
    assert signs(loaded.scenario) == FIELD
    assert not loaded.warnings


def test_the_topmost_visible_terrain_wins(tmp_path):
    rows = ("TTTT....",)
    hidden = xml("group", layer(("WWWWWWWW",)), visible=0)
    text = tmx(layer(rows), layer(("=*__=___",), offsetx=40.5), hidden, rows=rows)
    assert signs(load(tmp_path, text).scenario) == ("=TTT=...",)


def test_a_rules_layer_wins_even_when_hidden_and_underneath(tmp_path):
    rows = ("TTTT",)
    text = tmx(layer(("=__#",), name=" Rules", visible=0), layer(rows), rows=rows)
    assert signs(load(tmp_path, text).scenario) == ("=TT#",)


def test_a_terrain_property_beats_the_class_and_reserved_names_do_no_harm(tmp_path):
    marks = properties(**{" Terrain": " ROAD ", "source": "by hand", "width": "wide", "frames": "2"})
    text = tmx(properties(width="a mile"), layer(), tilesets=tileset(xml("tile", marks, id=0, class_="wall")))
    assert signs(load(tmp_path, text).scenario)[0] == "========"


def test_a_tile_in_no_tileset_is_warned_of(tmp_path):
    rows = ("....",)
    loaded = load(tmp_path, tmx(layer(rows, xml("data", "1,1,99,1", encoding="csv")), rows=rows))
    assert "at square (2, 0): warning: tile 98" in warnings(loaded)


@pytest.mark.parametrize(
    ("shape", "box", "square"),
    [
        ("<point/>", {"x": 50, "y": 10}, (3, 0)),
        ("<ellipse/>", {"x": 0, "y": 0, "width": 48, "height": 48}, (1, 1)),
        ('<polygon points="20,0 60,0 40,20"/>', {"x": 16, "y": 44}, (3, 3)),
        ("", {"x": 64, "y": 16, "width": 16, "height": 16, "rotation": 90}, (3, 1)),
        ("", {"x": 64, "y": 16, "gid": 1}, (4, 0)),
        ("", {"x": 64, "y": 16, "gid": 1 | 1 << 31, "width": 48, "height": 16, "rotation": 180}, (2, 1)),
        ("", {"x": 20, "y": 4, "gid": 101, "width": 32, "height": 32}, (3, 0)),
    ],
)
def test_a_unit_stands_in_the_square_of_its_visual_centre(tmp_path, shape, box, square):
    shifted = tileset(xml("tileoffset", x=16, y=0), firstgid=101, objectalignment="center")
    text = tmx(
        layer(), objects(xml("object", LANCER, shape, id=1, type="unit", **box)), tilesets=TILESET + shifted
    )
    assert placed(load(tmp_path, text)) == [("blue", "lancer", square)]


def test_an_object_overrides_its_template_which_overrides_its_tile(tmp_path):
    tile = xml("tile", properties(side="blue", kind="archer", facing="N"), id=2, type="unit")
    template = xml(
        "template",
        xml("tileset", firstgid=5, source="../units.tsx"),
        xml("object", properties(kind="lancer", facing="S"), gid=7, width=16, height=16),
    )
    text = tmx(layer(), objects(xml("object", properties(facing="E"), id=1, template="t/a.tx", x=16, y=16)))
    loaded = load(tmp_path, text, {"t/a.tx": template, "units.tsx": tileset(tile)})
    assert placed(loaded) == [("blue", "lancer", (1, 0))]
    assert loaded.bare.units[0].facing == 2


def test_the_project_gives_class_defaults_and_numbered_enums(tmp_path):
    types = [
        {"type": "enum", "name": "Tricks", "values": ["spur", "gallop", "at_speed"], "valuesAsFlags": True},
        {"type": "enum", "name": "Side", "values": ["blue", "gold"]},
        {
            "type": "class",
            "name": "Unit",
            "members": [{"name": "side", "type": "int", "propertyType": "Side", "value": 1}],
        },
        {
            "type": "class",
            "name": "lane",
            "members": [{"name": "terrain", "type": "string", "value": "road"}],
        },
    ]
    tricks = xml("property", name="tricks", type="int", propertytype="Tricks", value=5)
    rider = xml(
        "object", xml("properties", tricks, xml("property", name="kind", value="outrider")), id=1, type="unit"
    )
    text = tmx(
        layer(), objects(rider), tilesets=tileset(xml("tile", id=0, type="Lane"), image="../tiles.png")
    )
    loaded = load(tmp_path, text, {"a.tiled-project": json.dumps({"propertyTypes": types})}, "maps/map.tmx")
    assert placed(loaded) == [("gold", "outrider", (0, 0))]
    assert loaded.bare.units[0].kind.tricks == ("spur", "at_speed")
    assert loaded.scenario.terrain[0][0] == "road"


def test_tiled_1_8_keeps_class_defaults_in_a_file_of_object_types(tmp_path):
    types = xml("objecttypes", xml("objecttype", xml("property", name="kind", default="archer"), name="unit"))
    files = {"a.tiled-project": json.dumps({"objectTypesFile": "types.xml"}), "types.xml": types}
    text = tmx(layer(), objects(xml("object", properties(side="red"), id=1, type="unit")))
    assert placed(load(tmp_path, text, files)) == [("red", "archer", (0, 0))]


def test_collections_may_have_sparse_ids(tmp_path):
    tile = xml("tile", xml("image", source="art/oak tree.png"), id=40, type=SIGNS["T"])
    rows = ("....",)
    text = tmx(
        layer(rows, xml("data", "0,41,0,0", encoding="csv")), rows=rows, tilesets=tileset(tile, image=None)
    )
    assert signs(load(tmp_path, text, {"art/oak tree.png": png((40, 60))}).scenario) == (".T..",)


@pytest.mark.parametrize(
    ("shape", "box", "zone"),
    [
        ("", {"x": 14, "y": 2, "width": 36, "height": 12}, [(1, 0), (2, 0)]),
        ("<point/>", {"x": 20, "y": 20}, [(1, 1)]),
        ("<ellipse/>", {"x": -12, "y": -12, "width": 40, "height": 40}, [(0, 0), (0, 1), (1, 0)]),
        ('<polygon points="0,0 36,0 0,36"/>', {}, [(0, 0), (0, 1), (1, 0)]),
        ('<polyline points="8,8 40,40"/>', {}, [(0, 0), (1, 1), (2, 2)]),
        ("", {"x": 16, "width": 32, "height": 16, "rotation": 90}, [(0, 0), (0, 1)]),
    ],
)
def test_a_zone_is_the_squares_whose_centres_it_holds(tmp_path, shape, box, zone):
    (found,) = load(tmp_path, tmx(layer(), objects(xml("object", shape, id=1, **box)))).map.objects
    assert list(found.shape.zone(8, 4)) == zone


def test_a_capsule_is_a_rectangle_with_round_ends(tmp_path):
    capsule = xml("object", "<capsule/>", id=1, width=8 * 16, height=4 * 16)
    (found,) = load(tmp_path, tmx(layer(), objects(capsule))).map.objects
    corners = {(x, y) for x in (0, 7) for y in (0, 3)}
    assert set(found.shape.zone(8, 4)) == {(x, y) for x in range(8) for y in range(4)} - corners


def test_a_list_property_reads_as_a_list_in_xml_and_json(tmp_path):
    arms = ("sword", "longbow")
    listed = xml("property", *(xml("item", value=name) for name in arms), name="weapons", type="list")
    marks = properties(side="red", kind="archer").replace("</properties>", f"{listed}</properties>")
    in_xml = tmx(layer(), objects(xml("object", marks, id=1, type="unit")))
    entries = [
        {"name": "side", "value": "red"},
        {"name": "kind", "value": "archer"},
        {"name": "weapons", "type": "list", "value": [{"type": "string", "value": name} for name in arms]},
    ]
    layers = [{"type": "objectgroup", "objects": [{"id": 1, "type": "unit", "properties": entries}]}]
    in_json = json.dumps({"width": 8, "height": 4, "tilewidth": 16, "tileheight": 16, "layers": layers})
    for text, name in ((in_xml, "map.tmx"), (in_json, "map.tmj")):
        assert load(tmp_path, text, name=name).bare.units[0].kind.weapons == arms


def test_the_file_of_object_types_wins_over_the_projects_classes(tmp_path):
    types = xml("objecttypes", xml("objecttype", xml("property", name="kind", default="archer"), name="unit"))
    stale = {"type": "class", "name": "unit", "members": [{"name": "kind", "value": "lancer"}]}
    project = json.dumps({"objectTypesFile": "types.xml", "propertyTypes": [stale]})
    text = tmx(layer(), objects(xml("object", properties(side="red"), id=1, type="unit")))
    loaded = load(tmp_path, text, {"a.tiled-project": project, "types.xml": types})
    assert placed(loaded) == [("red", "archer", (0, 0))]


def test_a_tileset_that_has_grown_leaves_the_next_ones_tiles_alone(tmp_path):
    grown = tileset(xml("tile", id=0, type="road"), xml("tile", id=2, type="wall"))
    rows = ("....",)
    text = tmx(
        layer(rows, xml("data", "1,2,3,4", encoding="csv")), rows=rows, tilesets=grown + tileset(firstgid=3)
    )
    assert signs(load(tmp_path, text).scenario) == ("=...",)
