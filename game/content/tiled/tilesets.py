"""Brings a map's tilesets inside it, with their images measured."""

from base64 import b64decode
from bisect import bisect_right
from itertools import pairwise
from typing import Final, NamedTuple
from xml.etree.ElementTree import Element

from game.content.findings import Spot
from game.content.images import Images
from game.content.names import printable
from game.content.sources import Sources, resolve
from game.content.tiled.classes import Classes, class_of
from game.content.tiled.documents import open_document, plain, whole
from game.content.tiled.tilemap import Properties

FLIPS: Final = 0b1111 << 28
_PAST_EVERY_GID: Final = 1 << 28


class TileMarks(NamedTuple):
    """What an object inherits from its tile."""

    class_: str
    properties: Properties


class Tilesets:
    def __init__(self, sources: Sources, images: Images, classes: Classes) -> None:
        self._sources, self._images, self._classes = sources, images, classes
        self.elements: list[Element] = []
        self._first_gids: dict[str, int] = {}
        self._marks: dict[int, TileMarks] = {}
        self._next_gid = 1

    def add_all(self, map_: Element, spot: Spot) -> None:
        starts, references = _in_order(map_, spot)
        for reference, (first_gid, end) in zip(references, pairwise([*starts, _PAST_EVERY_GID]), strict=True):
            with spot.findings.carrying_on():
                self._add(reference, self._sources.map_name, spot, first_gid, end)

    def _add(
        self, reference: Element, holder: str, spot: Spot, first_gid: int, end: int = _PAST_EVERY_GID
    ) -> int:
        """Take in the <tileset> that a file holds or refers to, and give its first gid in the map."""
        self._sources.budget.spend("tilesets", 1, spot)
        self._next_gid = max(self._next_gid, first_gid + 1)
        tileset = reference
        if source := reference.get("source"):
            holder = resolve(holder, source)
            self._first_gids[holder] = first_gid
            tileset, spot = open_document(self._sources, holder, "tileset", spot)
            if tileset.get("source"):
                raise spot.refusal("a tileset cannot point at another tileset. Use that one in the map.")
        spot = spot.at(f'tileset "{tileset.get("name", "")}"')
        self.elements.append(self._plain(tileset, first_gid, end, holder, spot))
        return first_gid

    def gid_in_map(self, gid: int, template: Element, holder: str, spot: Spot) -> int:
        """A template counts its tile from its own tileset, which the map need not list."""
        starts, references = _in_order(template, spot)
        index = bisect_right(starts, gid & ~FLIPS) - 1
        if index < 0:
            raise spot.refusal("the template has a tile but no tileset. Save it from Tiled again.")
        first_gid = self._first_gids.get(resolve(holder, references[index].get("source", "")))
        return gid - starts[index] + (first_gid or self._add(references[index], holder, spot, self._next_gid))

    def marks(self, gid: int) -> TileMarks:
        return self._marks.get(gid & ~FLIPS) or TileMarks("", {})

    def image(self, owner: Element, holder: str, spot: Spot) -> Element | None:
        """The <image> of a tileset, tile or layer at its true size; None if it has none, or that is lost."""
        image = owner.find("image")
        if image is None or not (image.get("source") or image.findtext("data")):
            return None
        with spot.findings.carrying_on():
            if source := image.get("source"):
                name = resolve(holder, source)
                width, height = self._images.load(name, spot).size
            else:
                name = f"embedded image {len(self._images.by_name) + 1}"
                width, height = self._images.add(name, _embedded(image), spot).size
            return plain("image", source=name, width=width, height=height, trans=image.get("trans", ""))
        return None

    def _plain(self, tileset: Element, first_gid: int, end: int, holder: str, spot: Spot) -> Element:
        margin, spacing = whole(tileset, "margin", spot), whole(tileset, "spacing", spot)
        sheet = self.image(tileset, holder, spot)
        least = 0 if sheet is None else 1
        size = {side: whole(tileset, f"tile{side}", spot, least=least) for side in ("width", "height")}
        result = plain(
            "tileset",
            firstgid=first_gid,
            name=printable(tileset.get("name", "")),
            tilewidth=size["width"],
            tileheight=size["height"],
            margin=margin,
            spacing=spacing,
            **{name: tileset.get(name, "") for name in ("objectalignment", "tilerendersize", "fillmode")},
        )
        if (offset := tileset.find("tileoffset")) is not None:
            result.append(
                plain("tileoffset", **{axis: whole(offset, axis, spot, least=None) for axis in "xy"})
            )
        count = 0
        if sheet is not None:
            # pytmx takes an image's size to leave out the first margin.
            inner = {side: int(sheet.attrib[side]) - margin for side in size}
            columns, rows = (max((inner[side] + spacing) // (size[side] + spacing), 0) for side in size)
            count = columns * rows
            sheet.attrib.update({side: str(length) for side, length in inner.items()})
            result.append(sheet)
        tiles = tileset.findall("tile")
        self._sources.budget.spend("tiles in its tilesets", max(count, len(tiles)), spot)
        self._next_gid = max(self._next_gid, first_gid + count)
        # A tileset may have grown since the map was saved. The numbers of the next one are not its to take.
        usable = (tile for tile in tiles if first_gid + whole(tile, "id", spot) < end)
        result.extend([self._tile(tile, first_gid, holder, spot) for tile in usable])
        return result

    def _tile(self, tile: Element, first_gid: int, holder: str, spot: Spot) -> Element:
        number = whole(tile, "id", spot)
        spot = spot.at(f"{spot.place}, tile {number}")
        self._next_gid = max(self._next_gid, first_gid + number + 1)
        class_, properties = self._marks[first_gid + number] = TileMarks(
            class_of(tile), self._classes.properties(tile)
        )
        result = plain("tile", self._classes.written(class_, properties, spot), id=number, type=class_)
        if (image := self.image(tile, holder, spot)) is not None:
            result.append(image)
            width, height = int(image.attrib["width"]), int(image.attrib["height"])
            x, y = min(whole(tile, "x", spot), width - 1), min(whole(tile, "y", spot), height - 1)
            width = min(whole(tile, "width", spot) or width, width - x)
            height = min(whole(tile, "height", spot) or height, height - y)
            result.set("area", f"{x} {y} {width} {height}")
        if frames := tile.findall("animation/frame"):
            self._sources.budget.spend("frames of animation", len(frames), spot)
            timed = (plain("frame", **{n: whole(f, n, spot) for n in ("tileid", "duration")}) for f in frames)
            result.append(plain("animation", *timed))
        return result


def _in_order(holder: Element, spot: Spot) -> tuple[list[int], list[Element]]:
    """The first gid of each <tileset>, and the elements."""
    starts = {each: whole(each, "firstgid", spot, default=1, least=1) for each in holder.iterfind("tileset")}
    return sorted(starts.values()), sorted(starts, key=starts.__getitem__)


def _embedded(image: Element) -> bytes:
    try:
        return b64decode(image.findtext("data", ""))
    except ValueError:
        return b""
