"""Write a battlefield as an ordinary Tiled map that uses the shipped tilesets."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Final
from xml.etree.ElementTree import Element, SubElement

from game.content.brushes import TILESETS, paintbox
from game.content.layering import Layer, Rows, layers
from game.content.tiled.documents import as_xml
from game.grid.squares import Square

SQUARE: Final = 88
Properties = Mapping[str, str | int]


@dataclass(frozen=True)
class Mark:
    """An object on the map: a unit, an objective, a deployment zone, a message or a side."""

    role: str
    """Its class in Tiled."""
    at: Square
    properties: Properties = field(default_factory=dict)
    name: str = ""
    size: tuple[int, int] = (1, 1)


@dataclass(frozen=True)
class Draft:
    rows: Rows
    """For each square, a terrain or a sort of scenery, such as `crop`, `bridge`, `cottage` or `red_tent`."""
    land: str = "meadow"
    seed: int = 0
    marks: Sequence[Mark] = ()
    properties: Properties = field(default_factory=dict)

    @property
    def terrain(self) -> tuple[tuple[str, ...], ...]:
        """What the rules will make of the rows."""
        terrain = paintbox(self.land).terrain
        return tuple(tuple(terrain[name] for name in row) for row in self.rows)


def paint(draft: Draft, tilesets: str = TILESETS.as_posix()) -> str:
    """The text of a .tmx file. `tilesets` is the way to the folder of lands from where it will be saved."""
    width, height = len(draft.rows[0]), len(draft.rows)
    painted = layers(draft.rows, draft.land, draft.seed)
    root = Element("map", version="1.8", orientation="orthogonal", renderorder="right-down")
    _set(root, width=width, height=height, tilewidth=SQUARE, tileheight=SQUARE, infinite=0)
    _set(root, nextlayerid=len(painted) + 3, nextobjectid=len(draft.marks) + 1)
    _add_properties(root, {"land": draft.land, **draft.properties})
    for source, first in paintbox(draft.land).first_ids.items():
        _add(root, "tileset", firstgid=first, source=f"{tilesets}/{source}")
    for number, (name, layer) in enumerate(painted.items(), 1):
        element = _add(root, "layer", id=number, name=name, width=width, height=height)
        _add(element, "data", encoding="csv").text = _csv(layer, width, height)
    zones = _add(root, "objectgroup", id=len(painted) + 1, name="Zones")
    units = _add(root, "objectgroup", id=len(painted) + 2, name="Units")
    for number, mark in enumerate(draft.marks, 1):
        _add_mark(units if mark.role == "unit" else zones, number, mark)
    return as_xml(root)


def _csv(layer: Layer, width: int, height: int) -> str:
    cells = [["0"] * width for _ in range(height)]
    for (x, y), tile in layer.items():
        cells[y][x] = str(tile)
    return "\n" + ",\n".join(map(",".join, cells)) + "\n"


def _add_mark(group: Element, number: int, mark: Mark) -> None:
    x, y, width, height = (squares * SQUARE for squares in (*mark.at, *mark.size))
    element = _add(group, "object", id=number, name=mark.name, type=mark.role)
    _set(element, x=x, y=y, width=width, height=height)
    _add_properties(element, mark.properties)


def _add_properties(parent: Element, properties: Properties) -> None:
    if properties:
        element = _add(parent, "properties")
        for name, value in sorted(properties.items()):
            _add(element, "property", name=name, type="int" if isinstance(value, int) else "", value=value)


def _add(parent: Element, tag: str, **attributes: str | int) -> Element:
    element = SubElement(parent, tag)
    _set(element, **attributes)
    return element


def _set(element: Element, **attributes: str | int) -> None:
    element.attrib |= {name: str(value) for name, value in attributes.items() if value != ""}
