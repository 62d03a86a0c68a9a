"""The squares that an object stands in and covers."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from math import ceil, floor

from msgspec import Struct

from game.grid.squares import Square

Point = tuple[float, float]

_DUST = 1e-6
"""A rotation's rounding must not move a centre that lies on a line into the square before it."""


def _square_of(point: Point) -> Square:
    return floor(point[0] + _DUST), floor(point[1] + _DUST)


class Shape(Struct, frozen=True):
    """Measured in squares from the map's top left."""

    centre: Point
    outline: tuple[Point, ...] = ()
    closed: bool = True

    @property
    def square(self) -> Square:
        return _square_of(self.centre)

    def zone(self, width: int, height: int) -> tuple[Square, ...]:
        """The squares of the map whose centres it holds, or else the one that it stands in."""
        covered = set(self._inside(width, height) if self.closed else self._along(width + height))
        squares = covered or {self.square}
        return tuple(sorted((x, y) for x, y in squares if 0 <= x < width and 0 <= y < height))

    def _inside(self, width: int, height: int) -> Iterator[Square]:
        crossings: defaultdict[int, list[float]] = defaultdict(list)
        for (x0, y0), (x1, y1) in pairwise(self.outline + self.outline[:1]):
            for y in _centres_between(min(y0, y1), max(y0, y1), height):
                crossings[y].append(x0 + (x1 - x0) * (y + 0.5 - y0) / (y1 - y0))
        for y, xs in crossings.items():
            xs.sort()
            for left, right in zip(xs[::2], xs[1::2], strict=False):
                yield from ((x, y) for x in _centres_between(left, right, width))

    def _along(self, most_steps: int) -> Iterator[Square]:
        for (x0, y0), (x1, y1) in pairwise(self.outline):
            steps = min(ceil(max(abs(x1 - x0), abs(y1 - y0), 1)), most_steps)
            for step in range(steps + 1):
                yield _square_of((x0 + (x1 - x0) * step / steps, y0 + (y1 - y0) * step / steps))


def _centres_between(low: float, high: float, count: int) -> range:
    return range(max(ceil(low - 0.5), 0), min(ceil(high - 0.5), count))
