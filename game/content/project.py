"""The files of a new Tiled project: tilesets, drop-down lists, commands and a battle to start from."""

import json
from collections.abc import Sequence
from math import ceil
from typing import Final, NamedTuple
from xml.etree.ElementTree import Element, fromstring

from game.content.marks import COLOURS
from game.content.own_tiles import OWN_TILESET, empty_tileset, pieces_of
from game.content.painting import SQUARE, Draft, Mark, paint
from game.content.project_types import MAP_CLASS, Classes, ProjectTypes
from game.content.tiled.documents import as_xml, plain
from game.model.statblocks import Kind, Library
from game.shipped import ASSETS

BATTLE: Final = "battle.tmx"
PROJECT: Final = "caracole.tiled-project"
UNIT_SHEET: Final = "tilesets/units.png"
RULES_SHEET: Final = "tilesets/rules.png"
RULES_TILE: Final = 16
"""Small, since Tiled 1.8 draws a tile at its own size whatever the map's."""

_UNIT_TILESET: Final = "tilesets/units.tsx"
_OBJECT_TYPES: Final = "objecttypes.xml"
_FIRST_UNIT_GID: Final = 2001
_FIRST_OWN_GID: Final = 4001
_GROUND: Final = {".": "grass", "=": "road", "T": "forest", ",": "rough", "#": "fence"}
_FIELD: Final = """
    TT....................
    T.......TTT.......,...
    ........TTTT.....,,,..
    .........TT......,,...
    ............###.......
    ......................
    ======================
    ......................
    .......###............
    ...,,......TT.........
    ..,,,.....TTTT........
    ...,.......TTT.......T
    ....................TT
"""
_BLUES: Final = (("lancer", (3, 6)), ("spearman", (4, 5)), ("archer", (2, 4)), ("outrider", (2, 8)))
_FIRST_VIEW: Final = {"scale": 0.4, "viewCenter": {"x": 11 * SQUARE, "y": 6 * SQUARE}}
_CAPTAINS: Final = ("Sir Aldric", "Captain Varga")
_STAT_BLOCKS: Final = """\
# Your own kinds, weapons and terrain for battle.tmx. Remove the # from a line to use it.
# Then press F7 in Tiled, and place them from the tileset "own". `caracole list` shows the game's own.

# [kinds.ogre]
# like = "billman"
# health = 30
# strength = "d12"
# weapons = ["club"]
# points = 24

# [weapons.club]
# die = "d10"
# phase = "slow"

# [terrain.bog]
# like = "mud"
# foot = 3
"""


class Starter(NamedTuple):
    """Another sort of map to start from, in place of the battle."""

    stem: str
    draft: Draft
    command: str
    """The arguments that play it."""
    classes: Classes
    overrides: Classes
    """Classes whose members have no defaults."""


def project_files(
    library: Library, land: str, program: str, starter: Starter | None = None
) -> dict[str, bytes]:
    """By their paths in the project, all but the two sheets. `program` is how Tiled is to start the game."""
    if starter:
        types, stem, play = (
            ProjectTypes(library, starter.classes, starter.overrides),
            starter.stem,
            starter.command,
        )
        first = fromstring(paint(starter.draft, "tilesets"))
    else:
        types, stem, play = ProjectTypes(library), "battle", "play %mapfile --watch"
        first = _battle(land, list(library.kinds.values()), types)
    name = f"{stem}.tmx"
    project = {
        "folders": ["."],
        "objectTypesFile": _OBJECT_TYPES,
        "propertyTypes": types.property_types(),
        "commands": [
            _command("Play in Caracole", "F5", program, play),
            _command("Check in Caracole", "F6", program, "check %mapfile"),
            _command("Make tiles for my stat blocks", "F7", program, "tiles %mapfile"),
        ],
    }
    session = {
        "project": PROJECT,
        "activeFile": name,
        "openFiles": [name, OWN_TILESET],  # Tiled notices a change only in a tileset that is open.
        "expandedProjectPaths": ["."],
        "fileStates": {name: _FIRST_VIEW},
    }
    tilesets = (path for path in sorted((ASSETS / "tilesets").rglob("*")) if path.is_file())
    return {
        name: as_xml(first).encode(),
        f"{stem}.toml": _STAT_BLOCKS.replace(BATTLE, name).encode(),
        PROJECT: json.dumps(project, indent=4).encode(),
        PROJECT.replace("-project", "-session"): json.dumps(session, indent=4).encode(),
        _OBJECT_TYPES: as_xml(types.object_types()).encode(),
        _UNIT_TILESET: as_xml(_unit_tileset(library, types)).encode(),
        OWN_TILESET: as_xml(empty_tileset()).encode(),
        RULES_SHEET.replace(".png", ".tsx"): as_xml(_rules_tileset(library)).encode(),
        **{path.relative_to(ASSETS).as_posix(): path.read_bytes() for path in tilesets},
    }


def _rules_tileset(library: Library) -> Element:
    count, side = str(len(library.terrain)), str(RULES_TILE)
    shape = {"tilewidth": side, "tileheight": side, "tilecount": count, "columns": count}
    tileset = Element("tileset", shape, version="1.8", name="rules", tilerendersize="grid")
    width = str(RULES_TILE * len(library.terrain))
    tileset.append(Element("image", source=RULES_SHEET.rpartition("/")[2], width=width, height=side))
    tileset.extend(Element("tile", id=str(index), type=name) for index, name in enumerate(library.terrain))
    return tileset


def _command(name: str, shortcut: str, program: str, arguments: str) -> dict[str, object]:
    return {
        "name": name,
        "shortcut": shortcut,
        "command": program,
        "arguments": arguments,
        "workingDirectory": "%mappath",
        "enabled": True,
        "saveBeforeExecute": True,
        "showOutput": True,
    }


def sheet_rows(library: Library) -> int:
    """Of UNIT_SHEET: one for each kind, and as many as the solid objects fill."""
    return len(library.kinds) + ceil(len(library.solids) / len(COLOURS))


def _unit_tileset(library: Library, types: ProjectTypes) -> Element:
    columns, rows = len(COLOURS), sheet_rows(library)
    tileset = plain(
        "tileset",
        plain("image", source="units.png", width=columns * SQUARE, height=rows * SQUARE),
        version="1.8",
        name="units",
        tilewidth=SQUARE,
        tileheight=SQUARE,
        tilecount=columns * rows,
        columns=columns,
    )
    tileset.extend(piece.tile(number) for number, piece in enumerate(pieces_of(library)))
    for element in tileset.iter("property"):
        types.attach_list(element)
    return tileset


def _battle(land: str, kinds: Sequence[Kind], types: ProjectTypes) -> Element:
    """A field that is the same from either end, so that it starts out fair."""
    rows = [[_GROUND[sign] for sign in row] for row in _FIELD.split()]
    width, height = len(rows[0]), len(rows)
    marks = [Mark("objective", (9, 5), {"goal": "hold", "rounds": 3}, "The crossing", (4, 3))]
    for side, captain in zip(COLOURS, _CAPTAINS, strict=False):
        for kind, (x, y) in _BLUES:
            at = (x, y) if side == COLOURS[0] else (width - 1 - x, height - 1 - y)
            marks.append(Mark("unit", at, {"side": side, "kind": kind}, captain if kind == "lancer" else ""))
    properties: dict[str, str | int] = {
        "title": "My first battle",
        "briefing": "Hold the road between the woods for three rounds, or drive the enemy from the field.",
        "round_limit": 20,
        "weather": "clear",
    }
    root = fromstring(paint(Draft(rows, land, marks=marks, properties=properties), "tilesets"))
    root.set("class", MAP_CLASS)
    after_tilesets = list(root).index(root.findall("tileset")[-1]) + 1
    root[after_tilesets:after_tilesets] = (
        plain("tileset", firstgid=_FIRST_UNIT_GID, source=_UNIT_TILESET),
        plain("tileset", firstgid=_FIRST_OWN_GID, source=OWN_TILESET),
    )
    names = [kind.name for kind in kinds]
    for unit, mark in zip(root.iterfind("objectgroup/object[@type='unit']"), marks[1:], strict=True):
        row, column = names.index(str(mark.properties["kind"])), COLOURS.index(str(mark.properties["side"]))
        # As if dragged in: it takes its class and properties from its tile, and hangs from its bottom left.
        del unit[:], unit.attrib["type"]
        unit.set("gid", str(_FIRST_UNIT_GID + row * len(COLOURS) + column))
        unit.set("y", str((mark.at[1] + 1) * SQUARE))
    for element in root.iter("property"):
        types.attach_list(element)
    return root
