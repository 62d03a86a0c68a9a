"""Whatever is done to a map, it is either refused in words or can be drawn and begun.

Set FUZZ_ROUNDS for a longer run.
"""

import json
import os
import re
from contextlib import suppress
from random import Random

import pytest
from pygame import Surface

from game.content.battles import unpack_battle
from game.content.packs import write_pack
from game.drawing.ground_view import GroundView
from game.problems import BadInputError
from game.rules.battle import Battle
from tests.content.mapmaking import (
    FIELD,
    FOES,
    SHEET,
    TILES,
    gids,
    layer,
    objects,
    properties,
    thing,
    tileset,
    tmx,
    unit,
    xml,
)

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", "250"))
ODDITIES = (
    "",
    "0",
    "-1",
    "1",
    "2",
    "0.01",
    "255",
    "9999999",
    "-9999999",
    "4294967295",
    "1e30",
    "nan",
    "x",
    "none",
    "../",
    "é",
    "²",
    "true",
    "blue",
    "unit",
)
JSON_ODDITIES = (
    "null",
    "[]",
    "{}",
    "[[]]",
    "[{}]",
    '"\\u0000"',
    '"\\ud800"',
    "NaN",
    "-1",
    "1.5",
    "9999999",
    "true",
)
VALUES = re.compile(rb'(?<==")[^"]*|(?<=[:=] )("[^"]*"|[\w.-]+|\[[^][{}]*\])')

ANIMATED = xml(
    "tile", xml("animation", xml("frame", tileid=3, duration=90), xml("frame", tileid=6, duration=50)), id=3
)
CUT_OUT = xml("tile", xml("image", source="tiles.png", trans="14dc64"), id=2, x=4, y=2, width=30, height=9)
MARKS = (
    unit(
        1,
        1,
        "gold",
        "ogre",
        "Grum",
        mastery="basic",
        tricks="spur,gallop",
        mount="courser",
        arrives=2,
        wounds=1,
    ),
    thing("side", 3, 3, "green", allies="red", colour="green", warband="2 archer", player="knight"),
    thing("deployment", 4, 0, size=(2, 1), side="green"),
    thing("objective", 4, 3, side="blue", goal="slay", target="Grum", rounds=2, count=1),
    thing("message", 4, 1, text="Hark", round=0, side="red"),
    xml(
        "object",
        '<polygon points="0,0 40,0 0,40"/>',
        properties(side="red"),
        id=7,
        type="objective",
        rotation=10,
    ),
    xml("object", id=8, gid=23, x=40, y=40, width=20, height=30, rotation=30),
    xml("object", id=9, template="a.tx", x=96, y=16),
)
XML_MAP = tmx(
    properties(title="Fuzz", round_limit=9, weather="fog", sides="red"),
    xml("imagelayer", xml("image", source="tiles.png"), offsetx=3, offsety=1, repeatx=1, repeaty=0),
    xml("group", layer(x=0, offsety=2), opacity=0.9, tintcolor="#ff8080", visible=1),
    objects(*FOES, *MARKS, offsetx=0),
    tilesets=xml("tileset", firstgid=1, source="a.tsx")
    + tileset(CUT_OUT, image=None, firstgid=21, tilerendersize="grid"),
    infinite=0,
)
CHUNK = {"x": -8, "y": 0, "width": 8, "height": 4, "data": list(map(float, gids(FIELD)))}
RIDER = {
    "id": 1,
    "type": "unit",
    "x": -99,
    "y": 3,
    "polygon": [{"x": 0, "y": 1}],
    "properties": [{"name": "side", "type": "string", "value": "red"}],
}
JSON_MAP = {
    "type": "map",
    "infinite": True,
    "width": 8,
    "height": 4,
    "tilewidth": 16,
    "tileheight": 16,
    "tilesets": [
        {
            "firstgid": 1,
            "image": "tiles.png",
            "tilewidth": 16,
            "tileheight": 16,
            "tiles": [{"id": 4, "type": "wall", "animation": []}],
        }
    ],
    "layers": [
        {"type": "tilelayer", "chunks": [CHUNK]},
        {"type": "group", "layers": [{"type": "objectgroup", "objects": [RIDER]}]},
    ],
}
PROJECT = {
    "objectTypesFile": "",
    "propertyTypes": [
        {"name": "E", "values": ["lancer"]},
        {"name": "unit", "members": [{"name": "kind", "type": "int", "propertyType": "E", "value": 0}]},
    ],
}
FILES = {
    "tiles.png": SHEET,
    "a.tsx": tileset(TILES, ANIMATED, xml("tileoffset", x=1, y=2), margin=0, spacing=0).encode(),
    "a.tx": xml(
        "template", xml("tileset", firstgid=1, source="a.tsx"), xml("object", gid=2, width=9)
    ).encode(),
    "a.tiled-project": json.dumps(PROJECT).encode(),
    "map.toml": b'[kinds.ogre]\nlike = "billman"\nhealth = 30\nweapons = ["club"]\nfigure = "tiles.png"\n'
    b'[weapons.club]\ndie = "d8"\nrange = [1, 2]\n[terrain.grass]\nclosed = false\nfoot = 1\n',
}
MAPS = {"map.tmx": XML_MAP.encode(), "map.tmj": json.dumps(JSON_MAP).encode()}


def mutated(data, dice):
    values = list(VALUES.finditer(data))
    if values and dice.random() < 0.85:
        value, oddity = dice.choice(values), dice.choice(ODDITIES)
        if value[1]:
            oddity = dice.choice([f'"{oddity}"', dice.choice(JSON_ODDITIES)])
        return data[: value.start()] + oddity.encode() + data[value.end() :]
    start = dice.randrange(len(data) + 1)
    return data[:start] + dice.randbytes(dice.randrange(3)) + data[start + dice.choice([0, 1, 4, 40]) :]


def use(pack, cell=20):
    loaded = unpack_battle(pack, "fuzz")
    GroundView(loaded.map).draw(Surface((200, 100)), (-7, -3), cell, 100)
    return Battle.begin(loaded.scenario, 0)


@pytest.mark.parametrize("name", MAPS)
def test_a_mangled_map_is_refused_or_playable(name):
    assert use(write_pack(name, {name: MAPS[name], **FILES})).decision
    for seed in range(ROUNDS):
        dice, files = Random(seed), {name: MAPS[name], **FILES}
        for target in dice.choices(list(files), [8, 1, 2, 1, 1, 2], k=dice.randint(1, 3)):
            files[target] = mutated(files[target], dice)
        with suppress(BadInputError):
            use(write_pack(name, files), dice.choice([3, 16, 150]))


def test_a_mangled_pack_is_refused_or_playable():
    pack = write_pack("map.tmx", {"map.tmx": MAPS["map.tmx"], **FILES})
    refused = 0
    for seed in range(ROUNDS):
        dice, damaged = Random(seed), bytearray(pack)
        for _ in range(dice.randint(1, 3)):
            damaged[dice.randrange(len(pack))] = dice.choice([0, 255, dice.randrange(256)])
        try:
            use(bytes(damaged))
        except BadInputError:
            refused += 1
    assert refused > ROUNDS / 2
