"""Turns Tiled's JSON into the tree that its XML would have given."""

from collections.abc import Iterator
from typing import Any, Final
from xml.etree.ElementTree import Element, SubElement

from game.content.findings import Spot
from game.content.limits import GROUP_DEPTH, Budget

_LAYER_TAGS: Final = {
    "tilelayer": "layer",
    "objectgroup": "objectgroup",
    "imagelayer": "imagelayer",
    "group": "group",
}
_LISTS: Final = {"tilesets": "tileset", "tiles": "tile", "objects": "object"}
_COUNTED: Final = {"object": "objects", "tileset": "tilesets", "group": "groups", "layer": "layers"}
"""Building elements is slow, so an excess of these is refused before they are all built."""
_SINGLES: Final[tuple[str, ...]] = ("tileset", "object", "tileoffset")


def as_element(document: Any, tag: str, spot: Spot) -> Element:
    if tag == "objecttypes":
        types = Element(tag)
        for entry in tables(document, spot):
            SubElement(types, "objecttype", _attributes(entry)).extend(_properties(entry, spot))
        return types
    (root,) = tables([document], spot)
    return _element(str(root.pop("type", tag)), root, spot, Budget(), depth=0)


def tables(value: Any, spot: Spot) -> list[dict[str, Any]]:
    if not isinstance(value, list) or not all(isinstance(entry, dict) for entry in value):
        raise spot.refusal("this JSON is not laid out as Tiled writes it. Save it from Tiled again.")
    return value


def as_property(table: dict[str, Any], spot: Spot) -> Element:
    """A property of a map, or a member of a project's class."""
    element = Element("property", _attributes(table))
    if table.get("type") == "list":
        element.extend([Element("item", _attributes(item)) for item in tables(table.get("value", []), spot)])
    return element


def _attributes(table: dict[str, Any]) -> dict[str, str]:
    return {
        name.lower(): str(value).lower() if isinstance(value, bool) else str(value)
        for name, value in table.items()
        if isinstance(value, str | int | float)
    }


def _element(tag: str, table: dict[str, Any], spot: Spot, budget: Budget, depth: int) -> Element:
    if depth > GROUP_DEPTH + 3:
        raise spot.past_limit(f"groups are nested too deep: the limit is {GROUP_DEPTH}.")
    if tag in _COUNTED:
        budget.spend(_COUNTED[tag], 1, spot)
    element = Element(tag, _attributes(table))
    if properties := list(_properties(table, spot)):
        SubElement(element, "properties").extend(properties)
    _number_old_tiles(table)
    children = [(name, child) for name in _SINGLES if name in table for child in tables([table[name]], spot)]
    children += [
        (name, child) for many, name in _LISTS.items() for child in tables(table.get(many, []), spot)
    ]
    for layer in tables(table.get("layers", []), spot):
        children.append((_LAYER_TAGS.get(str(layer.pop("type", "")), "unknown"), layer))
    element.extend([_element(name, child, spot, budget, depth + 1) for name, child in children])

    if table.get("image"):
        sizes = {name: element.get(f"image{name}", "") for name in ("width", "height")}
        SubElement(
            element,
            "image",
            sizes,
            source=element.get("image", ""),
            trans=element.get("transparentcolor", ""),
        )
    if "animation" in table:
        frames = tables(table["animation"], spot)
        SubElement(element, "animation").extend([Element("frame", _attributes(frame)) for frame in frames])
    if tag == "layer":
        element.append(_layer_data(table, spot))
    for shape in ("ellipse", "capsule", "point"):
        if table.get(shape):
            SubElement(element, shape)
    for shape in ("polygon", "polyline"):
        if shape in table:
            corners = (f"{corner.get('x')},{corner.get('y')}" for corner in tables(table[shape], spot))
            SubElement(element, shape, points=" ".join(corners))
    return element


def _number_old_tiles(table: dict[str, Any]) -> None:
    """Before Tiled 1.2, tiles and their properties were two tables keyed by id."""
    tiles, properties = table.get("tiles", {}), table.get("tileproperties", {})
    if isinstance(tiles, dict) and isinstance(properties, dict):
        table["tiles"] = [
            {**tile, "id": number, "properties": properties.get(number, [])}
            for number in {**tiles, **properties}
            if isinstance(tile := tiles.get(number, {}), dict)
        ]


def _properties(table: dict[str, Any], spot: Spot) -> Iterator[Element]:
    entries = table.get("properties", [])
    if isinstance(entries, dict):
        entries = [{"name": name, "value": value} for name, value in entries.items()]
    return (as_property(entry, spot) for entry in tables(entries, spot))


def _layer_data(layer: dict[str, Any], spot: Spot) -> Element:
    def text(tiles: object) -> str:
        # A list's own repr is much the quickest way to CSV. A script may have written 1 as 1.0.
        return (
            f"{repr(tiles)[1:-1]},".replace(".0,", ",").rstrip(",") if isinstance(tiles, list) else str(tiles)
        )

    data = Element(
        "data", encoding=str(layer.get("encoding", "csv")), compression=str(layer.get("compression", ""))
    )
    data.text = text(layer.get("data", []))
    for chunk in tables(layer.get("chunks", []), spot):
        SubElement(data, "chunk", _attributes(chunk)).text = text(chunk.get("data", []))
    return data
