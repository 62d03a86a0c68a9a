"""The four sides' colours and shapes, chosen to differ in greyscale and to the colour-blind."""

import math
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

import pygame

Rgb = tuple[int, int, int]
Outline = tuple[tuple[float, float], ...]
"""A polygon inside the square from -1 to 1, with y down."""

INK = (24, 20, 30)
RING_FLATTENING = 0.62
_SUPERSAMPLE = 3


class Livery(NamedTuple):
    name: str
    cloth: Rgb
    shade: Rgb
    emblem: Rgb
    ring: Rgb
    """The bright tone, for rings, bars and names."""
    emblem_shape: Outline
    shield_shape: Outline
    ring_shape: Outline


def _polar(radius: Callable[[int], float], corners: int) -> Outline:
    angles = [math.tau * i / corners for i in range(corners)]
    return tuple((radius(i) * math.sin(a), -radius(i) * math.cos(a)) for i, a in enumerate(angles))


def _symmetrical(*right: tuple[float, float]) -> Outline:
    return (*right, *((-x, y) for x, y in reversed(right) if x))


_CIRCLE = _polar(lambda _: 0.95, 48)
LIVERIES = (
    Livery(
        name="blue",
        cloth=(38, 98, 220),
        shade=(26, 58, 134),
        emblem=(246, 242, 228),
        ring=(88, 176, 255),
        emblem_shape=_symmetrical((0, -0.8), (1, 0.2), (1, 0.9), (0, -0.05)),
        shield_shape=_symmetrical((0.85, -0.92), (0.85, 0), (0.72, 0.4), (0.42, 0.75), (0, 1)),
        ring_shape=_CIRCLE,
    ),
    Livery(
        name="red",
        cloth=(246, 92, 34),
        shade=(134, 34, 22),
        emblem=(255, 222, 120),
        ring=(255, 112, 64),
        emblem_shape=_polar(lambda i: 0.55 if i % 2 else 1, 16),
        shield_shape=_CIRCLE,
        ring_shape=_polar(lambda i: 0.88 if i % 2 else 1, 36),
    ),
    Livery(
        name="green",
        cloth=(4, 76, 66),
        shade=(6, 50, 42),
        emblem=(176, 246, 208),
        ring=(70, 225, 175),
        emblem_shape=_symmetrical(
            (0.27, -0.95), (0.27, -0.27), (0.95, -0.27), (0.95, 0.27), (0.27, 0.27), (0.27, 0.95)
        ),
        shield_shape=_symmetrical((0.62, -0.9), (0.88, -0.64), (0.88, 0.64), (0.62, 0.9)),
        ring_shape=_polar(lambda _: 1, 6),
    ),
    Livery(
        name="gold",
        cloth=(255, 208, 52),
        shade=(168, 116, 20),
        emblem=(58, 36, 70),
        ring=(255, 230, 88),
        emblem_shape=_symmetrical((0, -1), (0.68, 0), (0, 1)),
        shield_shape=_symmetrical((0, -1), (0.88, -0.5), (0.88, 0.5), (0, 1)),
        ring_shape=_polar(lambda i: 0.84 + 0.16 * abs(math.cos(math.pi * i / 8)), 64),
    ),
)


def livery(number: int) -> Livery:
    """A side's livery; sides after the fourth start again."""
    return LIVERIES[number % len(LIVERIES)]


def _stack(size: tuple[int, int], *layers: tuple[Outline, float, tuple[int, ...]]) -> pygame.Surface:
    """Smooth polygons, each an outline, its share of the size and its colour, painted in order."""
    large = pygame.Surface((size[0] * _SUPERSAMPLE, size[1] * _SUPERSAMPLE), pygame.SRCALPHA)
    large.fill((*INK, 0))
    across, down = (large.width - 1) / 2, (large.height - 1) / 2
    for outline, share, colour in layers:
        pygame.draw.polygon(
            large, colour, [(across * (1 + x * share), down * (1 + y * share)) for x, y in outline]
        )
    return pygame.transform.smoothscale(large, size)


@lru_cache(maxsize=64)
def badge(number: int, size: int) -> pygame.Surface:
    """The side's shield, bearing its emblem."""
    side = livery(number)
    return _stack(
        (size, size),
        (side.shield_shape, 1, INK),
        (side.shield_shape, 0.9, side.ring),
        (side.shield_shape, 0.79, side.cloth),
        (side.emblem_shape, 0.58, side.emblem),
    )


@lru_cache(maxsize=64)
def ring(number: int, width: int, colour: Rgb | None = None) -> pygame.Surface:
    """The base that a unit stands on; a colour replaces the side's own and keeps its shape."""
    side = livery(number)
    hollow = side.ring_shape if len(side.ring_shape) < 12 else _CIRCLE
    return _stack(
        (width, round(width * RING_FLATTENING)),
        (side.ring_shape, 1, (*INK, 200)),
        (side.ring_shape, 0.96, colour or side.ring),
        (hollow, 0.82, (*INK, 170)),
        (hollow, 0.78, (*side.shade, 80)),
    )
