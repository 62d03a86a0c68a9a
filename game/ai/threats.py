"""The squares that a unit could attack in its next turn, if nobody stood in its way."""

from functools import lru_cache
from typing import NamedTuple

from game.ai.ways import open_ground
from game.ai.yard import FOOT_CHARGE
from game.grid.bitboard import Grid, Mask
from game.grid.flood import Flood, Steering
from game.grid.squares import AHEAD, Direction, Square
from game.model.ground import Ground
from game.rules.action_points import FULL
from game.rules.creatures import DASH
from game.rules.defence import TOO_FAST
from game.rules.reach import ANY_WAY


class Gait(NamedTuple):
    """How far a unit can go and still attack."""

    mounted: bool
    walk: int
    turned: int
    """After a turn that it must pay for."""
    dash: int
    facing: Direction | None
    """None when it turns for nothing."""
    wheels: bool = False
    """Whether it can turn before its dash, as a beast at speed can."""
    flies: bool = False
    breath: int = 0
    """How far a beast's own weapon carries."""
    gallop: tuple[Direction, int] | None = None
    """The heading and the length of one that it has lined up."""


class Band(NamedTuple):
    """Squares that are threatened alike."""

    squares: Mask
    charge: int = 0
    far: int = 1


class Threat(NamedTuple):
    squares: Mask
    bands: tuple[Band, ...]
    fringe: Mask
    """What it could come within reach of, but with no AP left to strike."""


def lane(grid: Grid, start: Mask, heading: Direction, clear: Mask, length: int) -> list[Mask]:
    """Each step of a straight run through clear squares, from every square of `start` at once."""
    stride, steps = grid.strides[heading], []
    for _ in range(length):
        start = (start << stride if stride > 0 else start >> -stride) & clear
        if not start:
            break
        steps.append(start)
    return steps


def _walked(ground: Ground, at: Mask, gait: Gait, ways: tuple[Direction, ...], budget: int) -> Mask:
    going = ground.mounted if gait.mounted else ground.on_foot
    return Flood(ground.grid, going, Steering(ways, ways, ways), [at], budget).squares


@lru_cache(maxsize=8192)
def threat(ground: Ground, square: Square, gait: Gait, reach: int, ranges: tuple[int, int] | None) -> Threat:
    grid = ground.grid
    ground = open_ground(grid) if gait.flies else ground
    at, ahead = grid.bit(square), ANY_WAY if gait.facing is None else AHEAD[gait.facing]
    walked = _walked(ground, at, gait, ahead, gait.walk)
    turned = 0 if gait.facing is None else _walked(ground, at, gait, ANY_WAY, gait.turned)
    if ranges:
        short, long = ranges
        near = grid.spread(walked | turned, short)
        bands = [Band(near), Band(grid.spread(near, long - short), far=long)]
    else:
        headings = ANY_WAY if gait.wheels else ahead
        run = sum(sum(lane(grid, at, heading, ground.fast, gait.dash)) for heading in headings)
        charged = sum(lane(grid, at, gait.gallop[0], ground.fast, gait.gallop[1])) if gait.gallop else 0
        bands = [
            Band(charged and grid.spread(charged, reach), TOO_FAST),
            Band(grid.spread(at, reach)),
            Band(grid.spread(walked, reach), DASH - 1 if gait.mounted else FOOT_CHARGE),
            Band(grid.spread(turned, reach), 1),
            Band(grid.spread(run, reach), DASH),
            Band(gait.breath and grid.spread(walked | run, gait.breath), 1),
        ]
    seen, apart = 0, []
    for squares, charge, far in bands:
        if fresh := squares & ~seen:
            apart.append(Band(fresh, charge, far))
            seen |= fresh
    fringe = (
        0
        if ranges or gait.mounted
        else grid.spread(_walked(ground, at, gait, ahead, FULL * gait.walk), reach)
    )
    return Threat(seen, tuple(apart), fringe & ~seen)
