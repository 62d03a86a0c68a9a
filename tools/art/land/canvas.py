"""One square of ground being painted: flat washes first, brush marks over them.

Noise and marks near the border are the same on every canvas of a sheet, so any two tiles meet without a seam.
"""

from collections.abc import Iterator, Sequence
from itertools import product
from random import Random

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw
from scipy import ndimage

from tools.art.shapes import Colour, mix

Field = NDArray[np.floating]
"""A number for each pixel of a square."""
Spot = tuple[float, float, Random]
"""Where a mark goes, and the dice that shape it."""

SQUARE = 88
Y, X = np.mgrid[:SQUARE, :SQUARE] + 0.5
TO_SIDES = Y, SQUARE - X, SQUARE - Y, X
"""Pixels to the north, east, south and west sides."""
ALL_SIDES = (1, 1, 1, 1)
EVERYWHERE = np.ones((SQUARE, SQUARE), bool)
INK = (24, 20, 30)
_OVERSAMPLE = 3


def step(value: Field, softness: float = 1) -> Field:
    """0 where the value is negative and 1 where it is positive, with a ramp between."""
    return np.clip(value / softness + 0.5, 0, 1)


def ease(value: Field) -> Field:
    value = np.clip(value, 0, 1)
    return value * value * (3 - 2 * value)


def inland(margin: float, seams: Sequence[int] = ALL_SIDES) -> Field:
    """0 on each side that has a seam, rising to 1 at `margin` pixels from it."""
    ramps = [ease(distance / margin) ** seam for distance, seam in zip(TO_SIDES, seams, strict=True)]
    return np.asarray(np.prod(ramps, axis=0))


def _noise(rng: np.random.Generator, wide: float, tall: float) -> Field:
    rough = rng.normal(size=(SQUARE, SQUARE))
    smooth: Field = ndimage.gaussian_filter(rough, (tall / 2.6, wide / 2.6), mode="wrap")
    return np.asarray((smooth - smooth.mean()) / smooth.std())


class Canvas:
    def __init__(self, sheet: int, tile: int, seams: Sequence[int] = ALL_SIDES) -> None:
        """`seams` are the sides on which the paint runs on into the next square."""
        self._seams = seams
        self.dice = Random(sheet * 1000 + tile)
        self._own = np.random.default_rng([sheet, tile, 1])
        self._shared = np.random.default_rng(sheet)
        # Both are premultiplied: laying paint is then the same blend for colour as for coverage.
        self._washes = np.zeros((SQUARE, SQUARE, 4))
        self._marks = [Image.new("RGB", (SQUARE * _OVERSAMPLE,) * 2) for _ in ("colour", "coverage")]
        self._pens = [ImageDraw.Draw(image, "RGBA") for image in self._marks]

    def noise(self, wide: float, tall: float | None = None, seam: float = 0.8) -> Field:
        """Smooth noise of unit spread. `seam` is its strength on the border, where it has to repeat."""
        own = inland(min(max(wide, tall or 0, 8), 40), self._seams)
        shape = wide, tall or wide
        return own * _noise(self._own, *shape) + seam * (1 - own) * _noise(self._shared, *shape)

    def wash(self, colour: Colour, amount: Field) -> None:
        self._washes += (np.array([*colour, 255]) - self._washes) * amount[..., None]

    def spots(self, where: NDArray[np.bool_], count: int, reach: float) -> Iterator[Spot]:
        """Places for marks that stand out, all wholly inside the square, the furthest first."""
        places = [self._own.uniform((reach, reach), (SQUARE - reach, SQUARE - 2)) for _ in range(count)]
        for x, y in sorted(places, key=lambda place: place[1]):
            if where[int(y), int(x)]:
                yield x, y, self.dice

    def carpet(self, where: NDArray[np.bool_], count: int, reach: float, rows: int = 0) -> Iterator[Spot]:
        """Places for marks that cover the ground evenly, across borders too; in `rows`, if any."""
        spots = []
        for rng in (self._shared, self._own):
            for x, y, seed in rng.uniform(0, SQUARE, (count, 3)):
                if rows:
                    pitch = SQUARE / rows
                    y = y // pitch * pitch + pitch * 0.6 + y % 3
                crosses = min(x, SQUARE - x) < reach / 2 or not reach < y < SQUARE - 1
                if crosses == (rng is self._shared):
                    spots += [(y + j, x + i, seed) for i, j in product((-SQUARE, 0, SQUARE), repeat=2)]
        for y, x, seed in sorted(spots):
            near = -reach < x < SQUARE + reach and -2 < y < SQUARE + reach
            if near and where[min(max(int(y), 0), SQUARE - 1), min(max(int(x), 0), SQUARE - 1)]:
                yield x, y, Random(seed)

    def polygon(self, points: list[tuple[float, float]], colour: Colour, opacity: float = 1) -> None:
        scaled = [(x * _OVERSAMPLE, y * _OVERSAMPLE) for x, y in points]
        for pen, (r, g, b) in zip(self._pens, (colour, (255, 255, 255)), strict=True):
            pen.polygon(scaled, (int(r), int(g), int(b), int(opacity * 255)))

    def oval(self, x: float, y: float, wide: float, tall: float, colour: Colour, opacity: float = 1) -> None:
        turns = np.linspace(0, 2 * np.pi, 14, endpoint=False)
        self.polygon([(x + wide * np.cos(a), y + tall * np.sin(a)) for a in turns], colour, opacity)

    def tuft(self, spot: Spot, colour: Colour, tall: float, blades: int = 3, opacity: float = 1) -> None:
        x, y, dice = spot
        for blade in range(blades):
            fan, height = blade - (blades - 1) / 2, tall * dice.uniform(0.6, 1.1)
            tip = x + fan * 3.2 + height * 0.2, y - height
            self.polygon([(x + fan * 2 - 0.9, y), (x + fan * 2 + 0.9, y), tip], colour, opacity)

    def pebble(self, x: float, y: float, radius: float, colour: Colour, opacity: float = 1) -> None:
        self.oval(x + radius * 0.2, y + radius * 0.25, radius * 1.15, radius * 0.72, INK, opacity / 3)
        self.oval(x, y, radius, radius * 0.7, mix(colour, INK, 0.22), opacity)
        self.oval(x - radius * 0.12, y - radius * 0.22, radius * 0.72, radius * 0.48, colour, opacity)

    def picture(self) -> Image.Image:
        colour, coverage = (np.asarray(image.reduce(_OVERSAMPLE), float) for image in self._marks)
        cover = coverage[..., :1]
        paint = self._washes * (1 - cover / 255) + np.dstack([colour, cover])
        paint[..., :3] *= 255 / np.maximum(paint[..., 3:], 1)
        return Image.fromarray(paint.round().clip(0, 255).astype(np.uint8))
