"""Smooth shapes, in pixels: each is drawn large and scaled down, so cache what you draw with them."""

import math
from collections.abc import Callable, Container, Iterable, Sequence
from itertools import pairwise

import pygame
from pygame import Rect, Surface, Vector2
from pygame.typing import Point, RectLike

from game.drawing.palette import Colour, rgba
from game.grid.squares import OFFSETS, Square

OVERSAMPLE = 3


def blank(size: Point, tint: Colour = (0, 0, 0)) -> Surface:
    """A clear surface. Scaling and blurring bleed its tint into the edges of what is drawn on it."""
    surface = Surface((max(0, math.ceil(size[0])), max(0, math.ceil(size[1]))), pygame.SRCALPHA)
    if any(tint[:3]):
        surface.fill((*tint[:3], 0))
    return surface


def line(surface: Surface, points: Sequence[Point], colour: Colour, width: float = 2) -> None:
    """A line through the points, with round ends and joints."""
    radius = width * OVERSAMPLE / 2

    def draw(big: Surface, path: list[Vector2]) -> None:
        for start, end in pairwise(path):
            if start != end:
                side = (end - start).normalize().rotate(90) * (radius - 0.5)
                pygame.draw.polygon(big, colour, [start + side, end + side, end - side, start - side])
        for joint in path:
            pygame.draw.circle(big, colour, joint, radius)

    _stamp(surface, points, width + 1, colour, draw)


def shape(
    surface: Surface,
    points: Sequence[Point],
    fill: Colour | None = None,
    edge: Colour | None = None,
    width: float = 2,
) -> None:
    if fill:
        _stamp(surface, points, 1, fill, lambda big, path: pygame.draw.polygon(big, fill, path))
    if edge:
        line(surface, [*points, points[0]], edge, width)


def gradient(surface: Surface, points: Sequence[Point], top: Colour, bottom: Colour) -> None:
    """A shape whose colour runs from top to bottom."""

    def draw(big: Surface, path: list[Vector2]) -> None:
        pygame.draw.polygon(big, "white", path)
        big.blit(ramp(big.size, top, bottom), special_flags=pygame.BLEND_RGBA_MULT)

    _stamp(surface, points, 1, (255, 255, 255), draw)


def ramp(size: Point, first: Colour, last: Colour, *, across: bool = False) -> Surface:
    """A rectangle whose colour runs from top to bottom, or from left to right."""
    length = max(1, int(size[0] if across else size[1]))
    strip = blank((length, 1) if across else (1, length))
    start, end = pygame.Color(rgba(first)), pygame.Color(rgba(last))
    for step in range(length):
        strip.set_at((step, 0) if across else (0, step), start.lerp(end, step / length))
    return pygame.transform.scale(strip, size)


def glow(
    surface: Surface, points: Sequence[Point], colour: Colour, radius: float, offset: Point = (0, 0)
) -> None:
    """A blurred shape: a shadow if dark, a halo if bright."""
    corner, size = _bounds(points, radius * 2)
    soft = blank(size, colour)
    pygame.draw.polygon(soft, colour, [Vector2(point) - corner for point in points])
    # Two box blurs look like a Gaussian one, at a fraction of its cost.
    for _ in range(2):
        soft = pygame.transform.box_blur(soft, max(1, round(radius * 0.6)))
    surface.blit(soft, corner + offset)


def oval(at: Point, rx: float, ry: float | None = None, corners: int = 48, teeth: float = 0) -> list[Vector2]:
    """The outline of an ellipse. Four corners make a diamond; `teeth` pushes every other corner out."""
    spokes = (Vector2(1, 0).rotate(360 * i / corners) * (1 + teeth * (i % 2)) for i in range(corners))
    return [Vector2(at) + Vector2(spoke.x * rx, spoke.y * (ry or rx)) for spoke in spokes]


def cut(rect: RectLike, corner: float = 8) -> list[Point]:
    """A rectangle with its corners cut: the outline of every panel and button."""
    box = pygame.FRect(rect)
    left, top, right, bottom = box.left, box.top, box.right, box.bottom
    return [
        (left + corner, top),
        (right - corner, top),
        (right, top + corner),
        (right, bottom - corner),
        (right - corner, bottom),
        (left + corner, bottom),
        (left, bottom - corner),
        (left, top + corner),
    ]


def _bounds(points: Sequence[Point], margin: float) -> tuple[Vector2, tuple[int, int]]:
    xs, ys = [point[0] for point in points], [point[1] for point in points]
    corner = Vector2(math.floor(min(xs) - margin), math.floor(min(ys) - margin))
    return corner, (math.ceil(max(xs) + margin - corner.x), math.ceil(max(ys) + margin - corner.y))


def _stamp(
    surface: Surface,
    points: Sequence[Point],
    margin: float,
    colour: Colour,
    draw: Callable[[Surface, list[Vector2]], object],
) -> None:
    corner, size = _bounds(points, margin)
    big = blank(Vector2(size) * OVERSAMPLE, colour)
    draw(big, [(Vector2(point) - corner) * OVERSAMPLE for point in points])
    surface.blit(pygame.transform.smoothscale(big, size), corner)


def border(
    surface: Surface,
    region: Container[Square],
    along: Iterable[Square],
    first: Rect,
    colour: Colour,
    width: int,
) -> None:
    """The edges of a region of squares that those `along` lie on. `first` is where square (0, 0) is."""
    size, clip = first.width, surface.get_clip()
    left, top = first.x - width // 2, first.y - width // 2
    for x, y in along:
        for dx, dy in OFFSETS[::2]:
            if (x + dx, y + dy) not in region:
                corner = left + size * (x + (dx > 0)), top + size * (y + (dy > 0))
                surface.fill(
                    colour, Rect(corner, (width + size * (not dx), width + size * (not dy))).clip(clip)
                )
