"""Squares, the eight directions, and the angles between them."""

from typing import Final

Square = tuple[int, int]
"""x from the left and y from the top, from 0."""

Direction = int
"""0 is north, and each step is 45° clockwise."""

N, NE, E, SE, S, SW, W, NW = DIRECTIONS = range(8)
COMPASS: Final = ("N", "NE", "E", "SE", "S", "SW", "W", "NW")
OFFSETS: Final = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))

AHEAD: Final = tuple((facing, (facing - 1) % 8, (facing + 1) % 8) for facing in DIRECTIONS)
"""For each facing, the three directions ahead of it, straight ahead first."""

_DIRECTION_OF: Final = {offset: direction for direction, offset in enumerate(OFFSETS)}


def shifted(square: Square, direction: Direction, steps: int = 1) -> Square:
    dx, dy = OFFSETS[direction]
    return square[0] + dx * steps, square[1] + dy * steps


def distance(a: Square, b: Square) -> int:
    """In steps, where a diagonal is one."""
    dx, dy = abs(a[0] - b[0]), abs(a[1] - b[1])
    return dx if dx > dy else dy


def step_direction(start: Square, end: Square) -> Direction | None:
    """The direction of one step, or None when the squares are not neighbours."""
    return _DIRECTION_OF.get((end[0] - start[0], end[1] - start[1]))


def line_direction(start: Square, end: Square) -> Direction | None:
    """The direction of a straight run, or None when the squares are not in line."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    steps = distance(start, end)
    if not steps or dx % steps or dy % steps:
        return None
    return _DIRECTION_OF[dx // steps, dy // steps]


def bearing(start: Square, end: Square) -> Direction:
    """The nearest of the eight directions from one square to another; east for the same square."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    # A slope is under tan 22.5° = √2 − 1 exactly when (long + short)² < 2 long².
    span = (abs(dx) + abs(dy)) ** 2
    east = 0 if span < 2 * dy * dy else (dx > 0) - (dx < 0)
    south = 0 if span < 2 * dx * dx else (dy > 0) - (dy < 0)
    return _DIRECTION_OF.get((east, south), E)


def in_rear_arc(at: Square, facing: Direction, other: Square) -> bool:
    """Whether `other` lies more than 112.5° off the facing."""
    return other != at and 3 <= (bearing(at, other) - facing) % 8 <= 5


def rear_arc(at: Square, facing: Direction) -> list[Square]:
    """The three squares behind a mount."""
    return [shifted(at, direction) for direction in AHEAD[(facing + 4) % 8]]
