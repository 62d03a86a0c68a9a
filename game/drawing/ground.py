"""Draws a map's layers as Tiled does, any part of them at any size."""

from collections.abc import Iterator
from math import ceil, floor
from typing import Final, NamedTuple

import pygame
from pygame import BLEND_PREMULTIPLIED, Rect, Surface

from game.content.marks import CLASSES
from game.content.tiled.tilemap import (
    Colour,
    Cutting,
    Frame,
    ImageLayer,
    Layer,
    MapObject,
    ObjectLayer,
    TileLayer,
    TileMap,
)
from game.drawing.pictures import Cuttings, blit_part, fitted, is_pixel_art, with_plain_alpha
from game.problems import BadInputError, Problem

Size = tuple[int, int]

BARE_EARTH: Final = (74, 104, 62)
"""What shows where a map draws nothing and has no background colour."""

_LARGEST_STAMP: Final = 1024
"""Anything drawn larger than this is scaled a part at a time, and not kept."""
_MOST_STAMP_PIXELS: Final = 8_000_000
_LARGEST_PICTURE: Final = 16384
_SMALLEST_REPEAT: Final = 4


class _Stamp(NamedTuple):
    """A tile as it is drawn now, from the corner of its square."""

    surface: Surface
    x: int
    y: int


def frame_at(frames: tuple[Frame, ...], ms: int) -> tuple[int, int | None]:
    """Which frame shows, and for how much longer. As in Tiled, a frame with no duration shows for ever."""
    if all(frame.milliseconds for frame in frames):
        ms %= sum(frame.milliseconds for frame in frames)
    for index, frame in enumerate(frames):
        if not frame.milliseconds or len(frames) == 1:
            break
        if ms < frame.milliseconds:
            return index, frame.milliseconds - ms
        ms -= frame.milliseconds
    return index, None


class Ground:
    """Making one decodes the images that the map shows, so a damaged one is refused then and not later."""

    def __init__(self, tilemap: TileMap, *, scenery: bool = True) -> None:
        """`scenery` is the tiles placed as objects, such as trees, that are not units or other marks."""
        self.map = tilemap
        self._layers = [layer for layer in tilemap.layers if _is_drawn(layer, scenery)]
        self._cuttings = Cuttings()
        self._crisp = is_pixel_art(tilemap.tile_size)
        self._stamps: dict[tuple[int, int, Colour], _Stamp | None] = {}
        self._props: dict[tuple[object, ...], Surface] = {}
        self._stamp_pixels = 0
        self._cell: Size = tilemap.tile_size
        self._overhangs = [
            self._overhang(layer) if isinstance(layer, TileLayer) else None for layer in self._layers
        ]
        for layer in self._layers:
            for cutting in self._cuttings_of(layer):
                self._cuttings.sheet(cutting)

    def paint(self, target: Surface, corner: tuple[int, int], cell: Size, ms: int = 0) -> set[int]:
        """Draw the part whose top left is `corner` over the target. Gives the animated tiles in it."""
        if cell != self._cell or self._stamp_pixels > _MOST_STAMP_PIXELS:
            self._cell, self._stamps, self._props, self._stamp_pixels = cell, {}, {}, 0
        drawn: set[int] = set()
        for layer, overhang in zip(self._layers, self._overhangs, strict=True):
            x, y = self._scaled(*layer.offset)
            if isinstance(layer, TileLayer) and overhang:
                drawn |= self._paint_tiles(target, layer, overhang, (x - corner[0], y - corner[1]), ms)
            elif isinstance(layer, ImageLayer):
                self._paint_image(target, layer, (x - corner[0], y - corner[1]))
            elif isinstance(layer, ObjectLayer):
                drawn |= self._paint_scenery(target, layer, corner, ms)
        return {gid for gid in drawn if len(self.map.tiles[gid].frames) > 1}

    def _scaled(self, x: float, y: float) -> tuple[int, int]:
        width, height = self.map.tile_size
        return floor(x * self._cell[0] / width + 0.5), floor(y * self._cell[1] / height + 0.5)

    def _scenery(self, layer: ObjectLayer) -> Iterator[MapObject]:
        shown = (each for each in layer.objects if each.tile and each.visible and each.class_ not in CLASSES)
        return (each for each in shown if self.map.tiles[each.tile].frames)

    def _cuttings_of(self, layer: Layer) -> list[Cutting]:
        if isinstance(layer, ImageLayer):
            return [layer.cutting]
        gids = layer.used if isinstance(layer, TileLayer) else set()
        if isinstance(layer, ObjectLayer):
            gids = {each.tile for each in self._scenery(layer)}
        return [frame.cutting for gid in gids for frame in self.map.tiles[gid].frames]

    def _overhang(self, layer: TileLayer) -> tuple[float, float, float, float] | None:
        """The left, top, right and bottom of all that its tiles cover, in squares from their own."""
        boxes = {frame.box for gid in layer.used for frame in self.map.tiles[gid].frames}
        if not boxes:
            return None
        width, height = self.map.tile_size
        lefts, tops, rights, bottoms = zip(*((x, y, x + w, y + h) for x, y, w, h in boxes), strict=True)
        return min(lefts) / width, min(tops) / height, max(rights) / width, max(bottoms) / height

    def _paint_tiles(
        self, target: Surface, layer: TileLayer, overhang: tuple[float, ...], origin: tuple[int, int], ms: int
    ) -> set[int]:
        (width, height), (origin_x, origin_y) = self._cell, origin
        left, top, right, bottom = overhang
        columns = range(
            max(floor(-origin_x / width - right) + 1, 0),
            min(ceil((target.width - origin_x) / width - left), self.map.width),
        )
        rows = range(
            max(floor(-origin_y / height - bottom) + 1, 0),
            min(ceil((target.height - origin_y) / height - top), self.map.height),
        )
        if "left" in self.map.render_order:
            columns = columns[::-1]
        if "up" in self.map.render_order:
            rows = rows[::-1]

        stamps: dict[int, _Stamp | None] = {}
        blits = []
        for row in rows:
            gids, y = layer.rows[row], origin_y + row * height
            for column in columns:
                if not (gid := gids[column]):
                    continue
                if gid not in stamps:
                    stamps[gid] = self._stamp(gid, layer.tint, ms)
                x = origin_x + column * width
                if stamp := stamps[gid]:
                    blits.append((stamp.surface, (x + stamp.x, y + stamp.y)))
                elif frames := self.map.tiles[gid].frames:
                    target.fblits(blits, BLEND_PREMULTIPLIED)
                    blits.clear()
                    frame = frames[frame_at(frames, ms)[0]]
                    blit_part(
                        target, self._cuttings.cut(frame.cutting), self._place(frame).move(x, y), layer.tint
                    )
        target.fblits(blits, BLEND_PREMULTIPLIED)
        return set(stamps)

    def _place(self, frame: Frame) -> Rect:
        x, y, width, height = frame.box
        (left, top), (right, bottom) = self._scaled(x, y), self._scaled(x + width, y + height)
        return _rect(left, top, right - left, bottom - top)

    def _stamp(self, gid: int, tint: Colour, ms: int) -> _Stamp | None:
        """None for a tile with no picture, or too large a one."""
        frames = self.map.tiles[gid].frames
        if not frames:
            return None
        key = gid, frame_at(frames, ms)[0] if len(frames) > 1 else 0, tint
        if key not in self._stamps:
            frame = frames[key[1]]
            place = self._place(frame)
            if max(place.size) > _LARGEST_STAMP or self._stamp_pixels > 2 * _MOST_STAMP_PIXELS:
                return None
            surface = fitted(self._cuttings.cut(frame.cutting), place.size, tint, crisp=self._crisp)
            self._stamps[key] = _Stamp(surface, place.x, place.y)
            self._stamp_pixels += place.width * place.height
        return self._stamps[key]

    def _paint_image(self, target: Surface, layer: ImageLayer, origin: tuple[int, int]) -> None:
        surface, size = self._cuttings.cut(layer.cutting), self._scaled(*layer.cutting.image.size)
        starts = []
        for start, length, repeats, room in zip(origin, size, layer.repeat, target.size, strict=True):
            step = max(length, _SMALLEST_REPEAT)
            starts.append(
                (range(start % step - step, room, step), step)
                if repeats
                else (range(start, start + 1), length)
            )
        (xs, width), (ys, height) = starts
        for y in ys:
            for x in xs:
                blit_part(target, surface, _rect(x, y, width, height), layer.tint)

    def _paint_scenery(
        self, target: Surface, layer: ObjectLayer, corner: tuple[int, int], ms: int
    ) -> set[int]:
        drawn = set()
        for each in self._scenery(layer):
            (x, y), (width, height) = each.shape.centre, self._scaled(*each.size)
            x, y = x * self._cell[0] - corner[0], y * self._cell[1] - corner[1]
            radius = (width + height) / 2
            if not (-radius < x < target.width + radius and -radius < y < target.height + radius):
                continue
            drawn.add(each.tile)
            frames = self.map.tiles[each.tile].frames
            cutting = frames[frame_at(frames, ms)[0]].cutting
            place = _rect(floor(x - width / 2 + 0.5), floor(y - height / 2 + 0.5), width, height)
            if max(place.size) > _LARGEST_STAMP or self._stamp_pixels > 2 * _MOST_STAMP_PIXELS:
                blit_part(target, self._cuttings.cut(cutting), place, layer.tint)
                continue
            key = cutting, place.size, each.rotation, layer.tint
            if key not in self._props:
                surface = fitted(self._cuttings.cut(cutting), place.size, layer.tint, crisp=self._crisp)
                self._props[key] = (
                    pygame.transform.rotate(surface, -each.rotation) if each.rotation else surface
                )
                self._stamp_pixels += place.width * place.height
            prop = self._props[key]
            target.blit(prop, prop.get_rect(center=place.center), special_flags=BLEND_PREMULTIPLIED)
        return drawn


def _rect(x: int, y: int, width: int, height: int) -> Rect:
    """A Rect holds C integers, and a stranger's map may place things absurdly far away."""
    far = 1 << 28
    return Rect(
        min(max(x, -far), far), min(max(y, -far), far), min(max(width, 1), far), min(max(height, 1), far)
    )


def _is_drawn(layer: Layer, scenery: bool) -> bool:
    if isinstance(layer, TileLayer) and layer.is_rules:
        return False
    return layer.visible and (scenery or not isinstance(layer, ObjectLayer))


def backdrop(tilemap: TileMap) -> tuple[int, ...]:
    return tilemap.background[:3] if tilemap.background else BARE_EARTH


def picture(tilemap: TileMap, cell: int) -> Surface:
    """The whole battlefield, opaque, with squares of `cell` pixels."""
    surface = Surface(picture_size(tilemap, (cell, cell)), 0, 32)
    surface.fill(backdrop(tilemap))
    Ground(tilemap).paint(surface, (0, 0), (cell, cell))
    return surface


def tiles_only(tilemap: TileMap) -> Surface:
    """The tile and image layers at the map's own size, transparent where nothing is drawn."""
    surface = Surface(picture_size(tilemap, tilemap.tile_size), pygame.SRCALPHA)
    Ground(tilemap, scenery=False).paint(surface, (0, 0), tilemap.tile_size)
    return with_plain_alpha(surface)


def picture_size(tilemap: TileMap, cell: Size) -> Size:
    width, height = tilemap.width * cell[0], tilemap.height * cell[1]
    if width * height > _LARGEST_PICTURE**2 // 2:
        text = f"a picture of {width}×{height} pixels is too large to draw. Draw it with smaller squares."
        raise BadInputError(Problem(tilemap.label, "", text))
    return width, height
