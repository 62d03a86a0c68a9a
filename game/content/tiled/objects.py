"""Gives each object all that it inherits from its template, its tile and its class."""

from typing import NamedTuple
from xml.etree.ElementTree import Element

from game.content.findings import Spot
from game.content.names import printable
from game.content.sources import Sources, resolve
from game.content.tiled.cells import HEX_TURN
from game.content.tiled.classes import Classes, class_of
from game.content.tiled.documents import finite, flag, number, open_document, plain, whole
from game.content.tiled.tilemap import Properties
from game.content.tiled.tilesets import Tilesets

_OUTLINES = ("ellipse", "capsule", "point", "polygon", "polyline")


class _Template(NamedTuple):
    element: Element
    properties: Properties


class Objects:
    def __init__(self, sources: Sources, tilesets: Tilesets, classes: Classes) -> None:
        self._sources, self._tilesets, self._classes = sources, tilesets, classes
        self._templates: dict[str, _Template] = {}

    def plain(self, own: Element, spot: Spot) -> Element:
        name = f' "{own.get("name")}"' if own.get("name") else ""
        spot = spot.at(f"object{name} (id {own.get('id', 0)})")
        template = self._template(own.get("template"), spot)
        merged = Element("object", {**template.element.attrib, **own.attrib})
        gid = _gid(merged, spot)
        tile = self._tilesets.marks(gid)
        class_ = class_of(own) or class_of(template.element) or tile.class_
        properties = {**tile.properties, **template.properties, **self._classes.properties(own)}
        result = plain(
            "object",
            self._classes.written(class_, properties, spot),
            id=whole(own, "id", spot),
            name=" ".join(printable(merged.get("name", "")).split()),
            type=class_,
            gid=gid,
            visible=flag(merged, "visible", default=True),
            **{name: number(merged, name, spot) for name in ("x", "y", "width", "height", "rotation")},
        )
        outline = next((child for child in (*own, *template.element) if child.tag in _OUTLINES), None)
        if outline is not None:
            result.set("outline", outline.tag)
            if outline.tag.startswith("poly") and (corners := self._corners(outline, spot)):
                result.append(plain(outline.tag, points=corners))
        return result

    def _corners(self, outline: Element, spot: Spot) -> str:
        points = outline.get("points", "")
        self._sources.budget.spend("corners of polygons", points.count(","), spot)
        corners = (corner.partition(",") for corner in points.split())
        return " ".join(f"{finite(x, 'x', spot)},{finite(y, 'y', spot)}" for x, _, y in corners)

    def _template(self, reference: str | None, asker: Spot) -> _Template:
        if not reference:
            return _Template(Element("object"), {})
        name = resolve(self._sources.map_name, reference)
        if name not in self._templates:
            # A template that cannot be read is reported once, and then gives nothing.
            self._templates[name] = self._template(None, asker)
            root, spot = open_document(self._sources, name, "template", asker)
            element = root.find("object")
            if element is None or element.get("template"):
                raise spot.refusal("a template must hold an object of its own. Save it from Tiled again.")
            if gid := _gid(element, spot):
                element.set("gid", str(self._tilesets.gid_in_map(gid, root, name, spot)))
            self._templates[name] = _Template(element, self._classes.properties(element))
        return self._templates[name]


def _gid(element: Element, spot: Spot) -> int:
    text = element.get("gid", "").strip() or "0"
    if not (text.isdecimal() and len(text) <= 10 and int(text) < 1 << 32):
        raise spot.refusal(f'gid must be the number of a tile, not "{text}".')
    return int(text) & ~HEX_TURN
