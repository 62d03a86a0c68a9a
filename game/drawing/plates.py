"""The look's panels, buttons, tags, key caps, pips and bars, in pixels. Each is cached, so cheap to draw.

`scale` is pixels per unit of the look, which is 1 in a window of 1920 by 1080.
"""

import math
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Rect, Surface
from pygame.typing import Point

from game.drawing import palette as c
from game.drawing import pen, text
from game.drawing.palette import Colour


class Plate(NamedTuple):
    """How a rectangle with cut corners is painted."""

    top: Colour | None
    bottom: Colour | None
    edge: Colour | None = None
    width: float = 1.2
    corner: float = 6
    halo: Colour | None = None
    framed: bool = False
    """With the ink line outside, the hairline inside and the shadow of a panel."""


PANEL = Plate(c.PANEL_LIT, c.PANEL, c.BRASS, 2, 12, framed=True)
TOOLTIP = Plate(c.PANEL, c.NIGHT, c.BRASS, 1.4, 6, halo=c.faded(c.NIGHT, 200))
WELL = Plate(c.rgb("0e121b"), c.rgb("131824"), c.rgb("343d52"), 1.2, 5)
WARNING = Plate(c.faded(c.DANGER, 46), c.faded(c.DANGER, 46), c.faded(c.DANGER, 130), 1.2, 5)
BUTTON = Plate(c.SLATE, c.SLATE_DARK, c.SLATE_EDGE)
LIT = Plate(c.rgb("566688"), c.rgb("2e384f"), c.rgb("8d9ab8"))
DISABLED = Plate(c.rgb("272e3e"), c.rgb("1d2330"), c.rgb("3a4358"))
CHOSEN = Plate(c.rgb("a07428"), c.rgb("543616"), c.GOLD, 2)
PRIMARY = Plate(c.rgb("ffe488"), c.rgb("e8ac34"), c.INK, 1.6)
FOCUS = Plate(None, None, c.PAPER, 2.6, 8, halo=c.faded(c.GOLD, 255))

_HALO = 7
_SHADOW = 12
_STRIP = 128
"""A wide plate repeats a strip of this many pixels, so that it costs little memory to keep."""


def plate(surface: Surface, rect: Rect, look: Plate = PANEL, scale: float = 1) -> None:
    if rect.width > 0 and rect.height > 0:
        for piece, (x, y) in _pieces(rect.size, look, scale):
            surface.blit(piece, (rect.x + x, rect.y + y))


@lru_cache(maxsize=256)
def tag(words: str, colour: Colour = c.GOLD, size: float = 18, solid: bool = False) -> Surface:
    """A small label; `size` is its text's, in pixels."""
    scale = size / 18
    image = pen.blank((text.measure(words, size, "bold") + 22 * scale, size + 13 * scale))
    fill = colour if solid else c.faded(c.PANEL, 240)
    look = Plate(fill, fill, c.INK if solid else colour, 1.6, 5)
    plate(image, image.get_rect().inflate(-4 * scale, -4 * scale), look, scale)
    ink = c.INK if solid else c.mix(colour, c.PAPER, 0.45)
    text.write(image, words, image.get_rect().center, size, ink, "bold", 0.5)
    return image


@lru_cache(maxsize=128)
def key_cap(label: str, size: float = 16, pad: bool = False) -> Surface:
    """A key of the keyboard, or a gamepad's button; `size` is its text's, in pixels."""
    scale = size / 16
    width, height = max(22 * scale, text.measure(label, size, "bold") + 12 * scale), 22 * scale
    image = pen.blank((width + 4 * scale, height + 4 * scale))
    box = pygame.FRect(2 * scale, 2 * scale, width, height)
    if pad:
        pen.shape(image, pen.cut(box, 6.5 * scale), c.PANEL, c.PAPER, 1.6 * scale)
    else:
        pen.shape(image, pen.cut(box, 3 * scale), c.rgb("8c8474"), c.INK, 1.5 * scale)
        box.height -= 2.5 * scale
        pen.shape(image, pen.cut(box, 3 * scale), c.PAPER)
    text.write(image, label, box.center, size, c.PAPER if pad else c.INK, "bold", 0.5)
    return image


@lru_cache(maxsize=64)
def pip(radius: float, colour: Colour = c.GOLD, full: bool = True) -> Surface:
    """The diamond that stands for one AP."""
    image = pen.blank((radius * 2.5, radius * 2.5))
    diamond = pen.oval((image.width / 2, image.height / 2), radius, corners=4)
    fill, edge = (colour, c.INK) if full else (c.faded(colour, 40), colour)
    pen.shape(image, diamond, fill, edge, max(1, radius / 6))
    return image


@lru_cache(maxsize=128)
def polygon(
    points: tuple[tuple[float, float], ...], fill: Colour | None, edge: Colour | None, width: float
) -> tuple[Surface, Point]:
    """Any smooth shape as a picture, and where the picture's corner goes."""
    left = math.floor(min(x for x, _ in points) - width)
    top = math.floor(min(y for _, y in points) - width)
    moved = [(x - left, y - top) for x, y in points]
    image = pen.blank((max(x for x, _ in moved) + width + 1, max(y for _, y in moved) + width + 1))
    pen.shape(image, moved, fill, edge, width)
    return image, (left, top)


def bar(
    surface: Surface, rect: Rect, share: float, colour: Colour, at_risk: tuple[float, float] = (0, 0)
) -> None:
    """A health bar. `at_risk` is the least and the most, as shares of the whole, that a blow would take."""
    share = pygame.math.clamp(share, 0, 1)
    rim = max(1, round(rect.height / 9))
    surface.fill(c.INK, rect.inflate(2 * rim, 2 * rim))
    surface.fill(c.rgb("3e3e4c"), rect)
    filled = math.ceil(rect.width * share)
    surface.blit(_bar_paint(rect.size, colour), rect, (0, 0, filled, rect.height))
    for loss, tone in zip(reversed(at_risk), (c.GOLD, c.PAPER), strict=True):
        if lost := min(filled, round(rect.width * loss)):
            surface.fill(tone, (rect.x + filled - lost, rect.y, lost, rect.height))


@lru_cache(maxsize=64)
def _bar_paint(size: tuple[int, int], colour: Colour) -> Surface:
    return pen.ramp(size, c.mix(colour, c.PAPER, 0.3), c.mix(colour, c.INK, 0.12))


@lru_cache(maxsize=96)
def _pieces(size: tuple[int, int], look: Plate, scale: float) -> list[tuple[Surface, tuple[int, int]]]:
    """A plate of any size, stretched from a small one. Its middle is opaque, which draws faster."""
    width, height = size
    margin = math.ceil(scale * (_SHADOW * 1.6 if look.framed else _HALO * 2 if look.halo else look.width))
    inset = min(math.ceil(scale * (look.corner + 6)), (width - 1) // 2, (height - 1) // 2)
    # The model is as tall as the plate, if that is small, so that its shading needs no stretching.
    model = _model((2 * inset + 1, min(height, 2 * inset + math.ceil(64 * scale))), margin, look, scale)
    cap = margin + inset
    columns = ((0, cap, -margin, cap), (cap, 1, inset, width - 2 * inset), (cap + 1, cap, width - inset, cap))
    rows = (
        (0, cap, -margin, cap),
        (cap, model.height - 2 * cap, inset, height - 2 * inset),
        (model.height - cap, cap, height - inset, cap),
    )
    pieces = []
    for from_x, from_width, x, to_width in columns:
        for from_y, from_height, y, to_height in rows:
            piece = model.subsurface(from_x, from_y, from_width, from_height)
            if (from_x, from_y) == (cap, cap):
                if not look.top:
                    continue
                if c.rgba(look.top)[3] == 255:
                    piece = _opaque(piece)
            strip = pygame.transform.scale(piece, (min(to_width, max(cap, _STRIP)), to_height))
            for done in range(0, to_width, strip.width):
                part = strip.subsurface(0, 0, min(strip.width, to_width - done), to_height)
                pieces.append((part, (x + done, y)))
    return pieces


def _opaque(picture: Surface) -> Surface:
    solid = Surface(picture.size, depth=32)
    solid.blit(picture)
    return solid


@lru_cache(maxsize=96)
def _model(size: tuple[int, int], margin: int, look: Plate, scale: float) -> Surface:
    rect = Rect((margin, margin), size)
    image = pen.blank(rect.inflate(2 * margin, 2 * margin).size)

    def outline(grow: float = 0) -> list[Point]:
        box = pygame.FRect(rect).inflate(2 * grow * scale, 2 * grow * scale)
        return pen.cut(box, min((look.corner + grow * 0.6) * scale, box.width / 2, box.height / 2))

    if look.framed:
        pen.glow(image, outline(), c.faded(c.NIGHT, 190), _SHADOW * scale, (0, 4 * scale))
    if look.halo:
        pen.glow(image, outline(2), look.halo, _HALO * scale)
        pygame.draw.polygon(image, (0, 0, 0, 0), outline(-0.5))
    if look.top and look.bottom:
        pen.gradient(image, outline(), look.top, look.bottom)
    if look.framed and look.edge:
        pen.shape(image, outline(2), edge=c.INK, width=2 * scale)
        pen.shape(image, outline(-5), edge=c.faded(look.edge, 60), width=max(1, scale))
    if look.edge:
        pen.shape(image, outline(), edge=look.edge, width=max(1, look.width * scale))
    return image
