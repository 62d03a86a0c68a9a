"""What lies under the pieces: the table, the ground, its grid, and the objectives' zones."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Final

import pygame
from pygame import Rect, Surface

from game.content.tiled.tilemap import TileMap
from game.content.wording import side_title
from game.drawing import palette as c
from game.drawing import pen, plates
from game.drawing.figures import NATURAL
from game.drawing.ground_view import GroundView
from game.drawing.liveries import livery
from game.drawing.palette import Colour
from game.grid.squares import Square
from game.model.scenario import Scenario
from game.ui.stage.camera import Camera

_SURROUND: Final = (
    (c.rgb("10141e"), 0.3),
    (c.rgb("0a0d14"), 0.24),
    (c.rgb("3b2a1c"), 0.2),
    (c.rgb("54391f"), 0.06),
    (c.BRASS, 0.03),
    (c.INK, 0),
)
"""The cloth and the board's frame, from outside in: each colour, and where it ends, in squares."""
_GRID: Final = (226, 228, 226)
_NIGHT: Final = (132, 146, 204)
_ZONE_LABELS: Final = {"hold": "HOLD", "escape": "WAY OUT"}


class Table:
    def __init__(self, tilemap: TileMap, scenario: Scenario) -> None:
        self._ground, self._scenario = GroundView(tilemap), scenario
        self._stale_at: float | None = None
        self._zones: dict[tuple[Square, ...], tuple[str, Colour]] = {}
        for side in scenario.sides:
            if (zone := side.objective.zone) and side.objective.goal in _ZONE_LABELS:
                colour = c.PAPER if zone in self._zones else livery(side.livery).ring
                self._zones[zone] = _ZONE_LABELS[side.objective.goal], colour

    def is_stale(self, seconds: float) -> bool:
        """Whether an animated tile in view has moved on since it was drawn."""
        return self._stale_at is not None and seconds >= self._stale_at

    def draw(self, surface: Surface, camera: Camera, seconds: float) -> None:
        window, ms = surface.get_rect(), round(seconds * 1000)
        shown = camera.board.clip(window)
        draw_surround(surface, camera)
        self._ground.draw(surface, camera.origin, camera.square, ms)
        wait = self._ground.next_change(window, camera.origin, camera.square, ms)
        self._stale_at = None if wait is None else seconds + wait / 1000
        if self._scenario.weather == "night" and shown:
            surface.fill(_NIGHT, shown, pygame.BLEND_RGB_MULT)
        _draw_grid(surface, camera, shown)
        for zone, (_, colour) in self._zones.items():
            picture = _zone_square(camera.square, colour)
            surface.fblits([(picture, camera.cell(square).topleft) for square in zone])

    def label_zones(self, surface: Surface, camera: Camera, held: Mapping[str, tuple[int, int]]) -> None:
        """`held` is the rounds that each side has held its zone, and needs to."""
        for zone, (label, colour) in self._zones.items():
            scores = (
                "{} {}/{}".format(side_title(side.name).upper(), *held[side.name])
                for side in self._scenario.sides
                if side.name in held and side.objective.zone == zone
            )
            tag = plates.tag("  ·  ".join([label, *scores]), colour, round(16 * camera.text_scale))
            top = [square for square in zone if square[1] == min(y for _, y in zone)]
            surface.blit(
                tag, tag.get_rect(center=camera.cell(top[0]).unionall([*map(camera.cell, top)]).midtop)
            )


def draw_surround(surface: Surface, camera: Camera) -> None:
    window, board = surface.get_rect(), camera.board
    if board.contains(window):
        return
    outer = window
    for colour, reach in _SURROUND:
        inner = board.inflate(2 * round(reach * camera.square), 2 * round(reach * camera.square))
        for band in _between(outer, inner):
            if band := band.clip(window):
                surface.fill(colour, band)
        outer = inner


def _between(outer: Rect, inner: Rect) -> list[Rect]:
    return [
        Rect(outer.x, outer.y, outer.width, max(0, inner.top - outer.top)),
        Rect(outer.x, inner.bottom, outer.width, max(0, outer.bottom - inner.bottom)),
        Rect(outer.x, inner.y, max(0, inner.left - outer.left), inner.height),
        Rect(inner.right, inner.y, max(0, outer.right - inner.right), inner.height),
    ]


def _draw_grid(surface: Surface, camera: Camera, shown: Rect) -> None:
    size, (left, top), width = camera.square, camera.origin, max(1, round(camera.scale))
    for x in range(shown.left + (left - shown.left) % size, shown.right, size):
        surface.fill(_GRID, (x, shown.top, width, shown.height), pygame.BLEND_RGB_MULT)
    for y in range(shown.top + (top - shown.top) % size, shown.bottom, size):
        surface.fill(_GRID, (shown.left, y, shown.width, width), pygame.BLEND_RGB_MULT)


@lru_cache(maxsize=8)
def _zone_square(size: int, colour: Colour) -> Surface:
    image, k = pen.blank((size, size)), size / NATURAL
    outline = pen.cut(image.get_rect().inflate(-8 * k, -8 * k), 5 * k)
    pen.shape(image, outline, c.faded(colour, 52), c.faded(c.INK, 190), max(1, 7 * k))
    pen.shape(image, outline, edge=colour, width=max(1, 3.2 * k))
    return image
