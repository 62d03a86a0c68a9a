"""The tiles that a map uses, from what pytmx read: their marks, their pictures and where those are drawn."""

from bisect import bisect_right
from typing import Any, Final

from game.content.images import Images
from game.content.tiled.classes import PREFIX
from game.content.tiled.documents import colour
from game.content.tiled.tilemap import Cutting, Frame, Properties, Tile

Box = tuple[float, float, float, float]

_ANCHORS: Final = {
    "topleft": (0, 0),
    "top": (0.5, 0),
    "topright": (1, 0),
    "left": (0, 0.5),
    "center": (0.5, 0.5),
    "right": (1, 0.5),
    "bottomleft": (0, 1),
    "bottom": (0.5, 1),
    "bottomright": (1, 1),
}


def custom_properties(found: dict[str, Any]) -> Properties:
    return {name.removeprefix(PREFIX): value for name, value in found.items() if name.startswith(PREFIX)}


class Tiles:
    """A gid here is pytmx's own, which numbers each flip of a tile apart. A number is Tiled's."""

    def __init__(self, tmx: Any, images: Images) -> None:
        self._tmx, self._images = tmx, images
        self.grid: tuple[int, int] = tmx.tilewidth, tmx.tileheight
        self.used: dict[int, Tile] = {}
        self._tilesets = sorted(tmx.tilesets, key=lambda tileset: tileset.firstgid)
        self._flips = {gid: flips for variants in tmx.gidmap.values() for gid, flips in variants}

    def use(self, gid: int) -> None:
        if gid in self.used:
            return
        number, tileset, found = self._look_up(gid)
        if tileset is None:
            self.used[gid] = Tile(f"tile {number}", "", {}, ())
            return
        frames = (
            Frame(cutting, self._box(cutting, tileset), milliseconds)
            for shown, milliseconds in found.get("frames") or [(gid, 0)]
            if (cutting := self._cutting(shown, self._flips[gid]))
        )
        label = f'tile {number - tileset.firstgid} of the tileset "{tileset.name}"'
        self.used[gid] = Tile(label, found.get("type", ""), custom_properties(found), tuple(frames))

    def object_box(self, gid: int, width: float, height: float) -> Box:
        """Where a tile object is drawn, from its position and before it is rotated."""
        _, tileset, _ = self._look_up(gid)
        cutting = self._cutting(gid, self._flips[gid])
        natural_width, natural_height = cutting.area[2:] if cutting else self.grid
        width, height = width or natural_width, height or natural_height
        anchor_x, anchor_y = _ANCHORS.get(tileset.objectalignment if tileset else "", _ANCHORS["bottomleft"])
        x, y = map(int, tileset.offset) if tileset else (0, 0)
        return width * (x / natural_width - anchor_x), height * (y / natural_height - anchor_y), width, height

    def _look_up(self, gid: int) -> tuple[int, Any, dict[str, Any]]:
        number = self._tmx.tiledgidmap[gid]
        index = bisect_right(self._tilesets, number, key=lambda tileset: tileset.firstgid)
        # pytmx gives a tile's details only to the flips that it had met by then, the first among them.
        found = self._tmx.tile_properties.get(self._tmx.gidmap[number][0][0], {})
        return number, self._tilesets[index - 1] if index else None, found

    def _cutting(self, gid: int, flips: tuple[bool, bool, bool]) -> Cutting | None:
        _, _, found = self._look_up(gid)
        area: Any
        if "area" in found:
            name, area, transparent = found["source"], tuple(map(int, found["area"].split())), found["trans"]
        elif (cut := self._tmx.images[gid]) and cut[1]:
            name, area, transparent = cut
        else:
            return None
        flip_x, flip_y, transposed = map(bool, flips)
        return Cutting(self._images.by_name[name], area, colour(transparent), transposed, flip_x, flip_y)

    def _box(self, cutting: Cutting, tileset: Any) -> Box:
        """A tile stands on the bottom left of its square."""
        natural_width, natural_height = cutting.area[2:]
        room = self.grid if tileset.tilerendersize == "grid" else (natural_width, natural_height)
        scale_x, scale_y = room[0] / natural_width, room[1] / natural_height
        if tileset.fillmode == "preserve-aspect-fit":
            scale_x = scale_y = min(scale_x, scale_y)
        width, height = natural_width * scale_x, natural_height * scale_y
        if cutting.transposed:
            width, height, room = height, width, room[::-1]
        x, y = map(int, tileset.offset)
        left = x * scale_x + (room[0] - width) / 2
        return left, y * scale_y + self.grid[1] - (room[1] + height) / 2, width, height
