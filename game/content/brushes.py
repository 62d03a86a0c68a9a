"""The tiles of a shipped land, sorted by what they can be used to paint."""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import cache
from pathlib import PurePosixPath
from typing import Final
from xml.etree.ElementTree import parse

from game.shipped import ASSETS

LANDS: Final = ("meadow", "steppe", "snow")
TILESETS: Final = ASSETS / "tilesets"
GROUNDS: Final = ("forest", "crop", "rough", "mud", "road", "water", "ford")
"""The brushes that paint patches, from the lowest layer up."""

WangId = tuple[int, ...]
"""Tiled's name for a tile's shape: a colour for each side and corner, clockwise from the top."""
ALONE: Final[WangId] = (0,) * 8

Brush = dict[WangId, list[int]]
"""The global tile ids that have each shape."""


@dataclass
class Paintbox:
    first_ids: dict[str, int] = field(default_factory=dict)
    """The first global id of each tileset, by its path from the folder of tilesets."""
    brushes: dict[str, Brush] = field(default_factory=dict)
    """By the name of a sheet, or of a sort of scenery."""
    terrain: dict[str, str] = field(default_factory=dict)
    """What each brush makes of a square."""
    next_id: int = 1

    def add(self, source: str) -> None:
        tileset = parse(TILESETS / source).getroot()
        first = self.first_ids[source] = self.next_id
        count = int(tileset.attrib["tilecount"])
        self.next_id += count
        shapes = {
            int(tile.attrib["tileid"]): tuple(map(int, tile.attrib["wangid"].split(",")))
            for tile in tileset.iter("wangtile")
        }
        sorts = dict.fromkeys(range(count), tileset.attrib["name"])
        for tile in tileset.iter("tile"):
            number, image, terrain = int(tile.attrib["id"]), tile.find("image"), tile.find("*/property")
            if image is not None:
                sorts[number] = PurePosixPath(image.attrib["source"]).stem.partition("-")[0]
            self.terrain[sorts[number]] = (
                tile.get("type", "grass") if terrain is None else terrain.attrib["value"]
            )
        brushes: dict[str, Brush] = defaultdict(dict)
        for number, sort in sorts.items():
            brushes[sort].setdefault(shapes.get(number, ALONE), []).append(first + number)
        self.brushes |= brushes


@cache
def paintbox(land: str) -> Paintbox:
    box = Paintbox()
    for name in ("grass", *GROUNDS, "flowers", "scenery"):
        box.add(f"{land}/{name}.tsx")
    return box
