"""The cached pictures that overlays are made of. Every colour has its own shape."""

from collections.abc import Callable
from functools import lru_cache
from typing import Final

import pygame
from pygame import FRect, Surface, Vector2

from game.drawing import palette as c
from game.drawing import pen, text
from game.drawing.figures import NATURAL
from game.drawing.palette import Colour
from game.grid.squares import OFFSETS, Direction

SKY: Final = (120, 190, 255)
_OUTLINE: Final = (86, 50, 10)
_kept = lru_cache(maxsize=96)


def _cell(size: int, inset: float, corner: float = 5) -> list[pygame.typing.Point]:
    k = size / NATURAL
    return pen.cut(FRect(0, 0, size, size).inflate(-2 * inset * k, -2 * inset * k), corner * k)


def _canvas(size: int) -> tuple[Surface, float]:
    return pen.blank((size, size)), size / NATURAL


@_kept
def walk(size: int, ap: int) -> Surface:
    """A square in reach: filled for 1 AP, and only framed for 2."""
    image, k = _canvas(size)
    fill, edge = (22, 96) if ap > 1 else (84, 130)
    pen.shape(image, _cell(size, 3), c.faded(SKY, fill), c.faded(c.REACH, edge), 1.2 * k)
    return image


@_kept
def target(size: int) -> Surface:
    """Under an enemy that can be attacked. It is dark, so that a red figure stands out on it."""
    image, k = _canvas(size)
    pen.shape(image, _cell(size, 4), (50, 10, 20, 130), c.DANGER, max(1, 3 * k))
    return image


@_kept
def choice(size: int, colour: Colour = c.GOLD) -> Surface:
    """A square that can be picked. The dark rim keeps it clear on a road or the steppe."""
    image, k = _canvas(size)
    pen.shape(image, _cell(size, 4), c.faded(colour, 84), c.faded(_OUTLINE, 190), max(2, 6 * k))
    pen.shape(image, _cell(size, 4), edge=colour, width=max(1, 2.8 * k))
    return image


@_kept
def at_speed(size: int, speed: int) -> Surface:
    """A square that a change to this speed would bring into reach."""
    image, k = _canvas(size)
    pen.shape(image, _cell(size, 7), c.faded(c.INK, 40), c.faded(c.REACH, 130), max(1, 1.4 * k))
    for tone, drop in ((c.INK, 2), (c.REACH, 0)):
        text.write(image, f"×{speed}", (size / 2, size / 2 + drop * k), max(25 * k, 17), tone, "bold", 0.5)
    return image


def _hatched(size: int, fill: Colour, colour: Colour, lean: int, gap: int, edge: bool) -> Surface:
    image, k = _canvas(size)
    inner = pen.blank((size - 8 * k,) * 2) if edge else image
    inner.fill(fill)
    for step in range(-gap, gap + 1):
        x = step * size / gap
        pen.line(inner, [(x, size * (lean > 0)), (x + size, size * (lean < 0))], colour, max(1, 3.2 * k))
    if edge:
        image.blit(inner, (4 * k, 4 * k))
        pen.shape(image, _cell(size, 4, 3), edge=c.faded(colour, 255), width=max(1, 2.5 * k))
    return image


@_kept
def rear(size: int) -> Surface:
    return _hatched(size, (72, 32, 136, 104), c.faded(c.ARC, 130), 1, 4, edge=True)


@_kept
def menaced(size: int) -> Surface:
    """A square that an enemy could strike next turn. A bright red would be the same grey as grass."""
    return _hatched(size, (200, 30, 20, 40), (104, 8, 12, 150), -1, 3, edge=False)


@_kept
def in_bowshot(size: int) -> Surface:
    image, k = _canvas(size)
    middle = Vector2(size, size) / 2
    pen.shape(image, pen.oval(middle, 7 * k, corners=16), edge=c.faded(c.INK, 130), width=5 * k)
    pen.shape(image, pen.oval(middle, 7 * k, corners=16), edge=c.BAD, width=max(1, 2.4 * k))
    return image


@_kept
def toothed(size: int) -> Surface:
    """A square of the path that lies in an enemy's reach."""
    image, k = _canvas(size)
    pen.shape(image, _cell(size, 4), (226, 44, 30, 118), c.DANGER, max(1, 2.5 * k))
    for x in (14, 29, 44, 59, 74):
        for y, point in ((4, 9), (84, -9)):
            pen.shape(image, [Vector2(p) * k for p in ((x - 6, y), (x + 6, y), (x, y + point))], c.DANGER)
    return image


@_kept
def chevrons(size: int, direction: Direction, count: int, colour: Colour = c.GOLD) -> Surface:
    """A square of a lane. One chevron passes through, two end a Spur, and three a Gallop."""
    image, k = _canvas(size)
    ahead = Vector2(OFFSETS[direction]).normalize()
    across, span = ahead.rotate(90), (15 if count > 1 else 11) * k
    for tone, width in (((60, 36, 8, 170), 8.5), (colour, 4.5)):
        for index in range(count):
            tip = Vector2(size, size) / 2 + ahead * (7 + 15 * (index - (count - 1) / 2)) * k
            back = tip - ahead * span
            pen.line(image, [back + across * span, tip, back - across * span], tone, max(1, width * k))
    return image


@_kept
def brackets(size: int, colour: Colour, weight: float = 1) -> Surface:
    image, k = _canvas(size)
    for sx, sy in ((1, 1), (1, -1), (-1, 1), (-1, -1)):
        corner, arm = Vector2(size, size) / 2 + Vector2(sx, sy) * (size / 2 - 5 * k), 18 * k
        points = [corner - (sx * arm, 0), corner, corner - (0, sy * arm)]
        for tone, width in ((c.INK, 3.5 + 4.5 * weight), (colour, 4.5 * weight)):
            pen.line(image, points, tone, max(1, width * k))
    return image


@_kept
def cursor(size: int) -> Surface:
    image, k = _canvas(size)
    for tone, width in ((c.faded(c.INK, 170), 6), (c.PAPER, 3)):
        pen.shape(image, _cell(size, 4, 7), edge=tone, width=max(1, width * k))
    return image


def _outlined(size: int, outline: bool, draw: Callable[[Surface, Vector2, Colour, float], None]) -> Surface:
    """A part of the path's arrow. All the outlines go down first, so that the joints vanish."""
    image, k = pen.blank((2.4 * size,) * 2), size / NATURAL
    draw(
        image, Vector2(image.size) / 2, _OUTLINE if outline else c.mix(c.GOLD, c.PAPER, 0.15), 4 * k * outline
    )
    return image


@_kept
def shaft(size: int, direction: Direction, share: float, outline: bool) -> tuple[Surface, Vector2]:
    """From a square's centre towards the next, with the offset of its corner."""

    def draw(image: Surface, middle: Vector2, colour: Colour, extra: float) -> None:
        pen.line(
            image, [middle, middle + Vector2(OFFSETS[direction]) * size * share], colour, size * 0.14 + extra
        )

    return _trimmed(_outlined(size, outline, draw))


@_kept
def arrowhead(size: int, direction: Direction, outline: bool) -> tuple[Surface, Vector2]:
    def draw(image: Surface, middle: Vector2, colour: Colour, extra: float) -> None:
        ahead = Vector2(OFFSETS[direction]).normalize() * size
        base, across = middle - ahead * 0.42, ahead.rotate(90) * 0.24
        pen.shape(image, [middle, base + across, base - across], colour, colour, max(1, extra))

    return _trimmed(_outlined(size, outline, draw))


def _trimmed(image: Surface) -> tuple[Surface, Vector2]:
    box = image.get_bounding_rect()
    return image.subsurface(box).copy(), box.topleft - Vector2(image.size) / 2


@_kept
def warning(size: int) -> Surface:
    """The diamond where a Reprisal or a Brace strikes."""
    image, k = _canvas(size)
    middle = Vector2(size, size) / 2
    pen.shape(image, pen.oval(middle, 25 * k, corners=4), c.faded(c.INK, 150))
    pen.shape(
        image, pen.oval(middle, 21 * k, corners=4), c.mix(c.DANGER, c.INK, 0.18), c.PAPER, max(1, 2.5 * k)
    )
    text.write(image, "!", middle, 27 * k, c.PAPER, "bold", 0.5)
    return image


@_kept
def crossed_swords(size: int) -> Surface:
    """On an enemy that can be attacked."""
    image, k = _canvas(round(size * 0.85))
    middle = Vector2(image.size) / 2
    pen.shape(
        image, pen.oval(middle, 15 * k, corners=24), c.mix(c.DANGER, c.INK, 0.25), c.PAPER, max(1, 2 * k)
    )
    for side in (1, -1):
        for stroke in (((-7, 8), (7, -8)), ((-8, 2), (-2, 7))):
            pen.line(image, [middle + Vector2(x * side, y) * k for x, y in stroke], c.PAPER, max(1, 2.2 * k))
    return image


@_kept
def bead(size: int, colour: Colour) -> Surface:
    """One dot of a dotted line."""
    radius = max(2.0, 4.2 * size / NATURAL)
    image = pen.blank((4 * radius, 4 * radius))
    pen.shape(image, pen.oval(Vector2(image.size) / 2, radius, corners=16), colour, c.INK, radius / 3)
    return image
