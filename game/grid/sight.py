"""The squares that lie between two others."""

from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from game.grid.squares import Square


class Ray(NamedTuple):
    """A line from centre to centre, as offsets from its start."""

    between: tuple[Square, ...]
    gates: tuple[tuple[Square, Square], ...]
    """The pairs of squares whose touching corners it slips between."""


@lru_cache(maxsize=8192)
def rays(dx: int, dy: int) -> tuple[Ray, ...]:
    """One ray, or two where the line grazes an edge. Having both is what makes sight the same both ways."""
    length = max(abs(dx), abs(dy), 1)
    found = []
    for nudge in (0, 1):
        line = [
            ((2 * dx * k + length - nudge) // (2 * length), (2 * dy * k + length - nudge) // (2 * length))
            for k in range(length + 1)
        ]
        gates = [((ax, by), (bx, ay)) for (ax, ay), (bx, by) in pairwise(line) if ax != bx and ay != by]
        found.append(Ray(tuple(line[1:-1]), tuple(gates)))
    return tuple(dict.fromkeys(found))
