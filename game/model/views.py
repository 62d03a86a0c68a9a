"""All that can be seen from many squares at once, along the same rays as `Ground.in_sight`."""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import pairwise, product

from game.grid.bitboard import Mask
from game.grid.sight import rays
from game.grid.squares import DIRECTIONS, OFFSETS, Direction
from game.model.ground import OPAQUE, Ground


def seen_from(ground: Ground, stands: Mask, reach: int) -> Mask:
    """Asking of each pair of squares would take many frames."""
    grid, obscuring = ground.grid, ground.where(lambda terrain: terrain.opacity > 0)
    if not obscuring & (within := grid.spread(stands, reach)):
        return within
    opaque = ground.where(lambda terrain: terrain.opacity >= OPAQUE)
    gates = [
        (d % 2) * (grid.shift(opaque, (d - 1) % 8) & grid.shift(opaque, (d + 1) % 8)) for d in DIRECTIONS
    ]
    seen, fronts = stands, [(_fan(reach), stands, 0)]
    while fronts:
        # The rays that have met nothing so far, and those that one more obscuring square would stop.
        fan, clear, dimmed = fronts.pop()
        for direction, onward in fan.onward.items():
            now_clear, now_dimmed = (
                grid.shift(each, direction) & ~gates[direction] for each in (clear, dimmed)
            )
            if onward.one_ends_here:
                seen |= now_clear | now_dimmed
            now_dimmed = now_dimmed & ~obscuring | now_clear & obscuring & ~opaque
            if (now_clear := now_clear & ~obscuring) or now_dimmed:
                fronts.append((onward, now_clear, now_dimmed))
    return seen


@dataclass(slots=True)
class _Fan:
    """Rays that have come the same way so far, by the direction of their next step."""

    onward: defaultdict[Direction, "_Fan"] = field(default_factory=lambda: defaultdict(_Fan))
    one_ends_here: bool = False


@lru_cache(maxsize=8)
def _fan(reach: int) -> _Fan:
    root = _Fan()
    for end in product(range(-reach, reach + 1), repeat=2):
        for ray in rays(*end) if any(end) else ():
            fan = root
            for (ax, ay), (bx, by) in pairwise(((0, 0), *ray.between, end)):
                fan = fan.onward[OFFSETS.index((bx - ax, by - ay))]
            fan.one_ends_here = True
    return root
