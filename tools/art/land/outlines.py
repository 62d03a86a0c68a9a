"""The shapes that a patch of terrain can take in one square, named by Tiled's Wang ids."""

from itertools import product

import numpy as np

from tools.art.land.canvas import SQUARE, TO_SIDES, Field, X, Y, ease

WangId = tuple[int, ...]
"""A colour for each side and corner, clockwise from the top; 0 is none."""

SUNLIT, PLAIN, LUSH = 2, 1, 3
_TO_SIDE = dict(zip((0, 2, 4, 6), TO_SIDES, strict=True))
_CORNERS = (1, 3, 5, 7)


def blobs() -> list[WangId]:
    """The 47 ways in which a square can join its neighbours: a corner joins only if both its sides do."""
    every = product((0, 1), repeat=8)
    valid = [w for w in every if all(w[c] <= min(w[c - 1], w[(c + 1) % 8]) for c in _CORNERS)]
    return sorted(valid, key=sum, reverse=True)


def copies(wang: WangId, variety: int) -> int:
    """How many pictures a shape gets: most for those that a map repeats in a row."""
    sides, corners = sum(wang[::2]), sum(wang[1::2])
    straight = (sides, corners) == (3, 2) or (sides == 2 and wang[0] == wang[4])
    if corners == 4:
        return variety + 1
    return variety if straight else 1


def depth(wang: WangId, bend: float) -> Field:
    """Pixels to the nearest square that is not joined, with outer corners rounded to a radius of `bend`.

    Along a border it depends only on that border's colours, so neighbours agree.
    """
    nearest = np.full((SQUARE, SQUARE), float(SQUARE))
    for side, distance in _TO_SIDE.items():
        if not wang[side]:
            nearest = np.minimum(nearest, distance)
    for corner in _CORNERS:
        before, after = corner - 1, (corner + 1) % 8
        u, v = _TO_SIDE[before], _TO_SIDE[after]
        if not wang[before] and not wang[after]:
            radius = bend if wang[(before + 4) % 8] and wang[(after + 4) % 8] else SQUARE / 2
            cut = radius - np.hypot(np.maximum(radius - u, 0), np.maximum(radius - v, 0))
            nearest = np.where(np.maximum(u, v) < radius, np.minimum(nearest, cut), nearest)
        elif not wang[corner]:
            nearest = np.minimum(nearest, np.hypot(u, v))
    return nearest


def swards() -> list[WangId]:
    """Open ground, by the tone at each corner. Plain always lies between sunlit and lush."""
    mixes = {mixed for tone in (SUNLIT, LUSH) for mixed in product((PLAIN, tone), repeat=4)}
    return [(0, a, 0, b, 0, c, 0, d) for a, b, c, d in sorted(mixes, key=lambda m: (len(set(m)), m))]


def sunshine(wang: WangId) -> Field:
    """From 1 at a sunlit corner to -1 at a lush one."""
    ne, se, sw, nw = ({SUNLIT: 1, PLAIN: 0, LUSH: -1}[wang[corner]] for corner in _CORNERS)
    east, south = ((ease(axis / SQUARE) + axis / SQUARE) / 2 for axis in (X, Y))
    return np.asarray((nw + (ne - nw) * east) * (1 - south) + (sw + (se - sw) * east) * south)
