"""Ways across a region: the one that keeps to the roads, and the one that takes the fewest hours."""

import sys
from collections.abc import Sequence
from functools import lru_cache
from heapq import heappop, heappush
from itertools import product
from typing import Final

from game.expedition.region import Region
from game.grid.squares import OFFSETS, Square

Path = tuple[Square, ...]

_RELUCTANCE: Final = 5
"""How many hours of road are preferred to one hour off it."""
_HOUR, _DIAGONAL = 20, 1
"""A diagonal takes no longer. It counts a trifle more only so that ways do not zigzag."""


def _number(region: Region, square: Square) -> int:
    """The search goes by numbers and lists, which are much faster than squares and tables."""
    return square[0] * len(region.rows) + square[1]


@lru_cache(maxsize=4)
def _steps(region: Region, by_road: bool) -> list[list[tuple[int, int]]]:
    """From each square, where a step can go and what it costs."""
    costs = [
        _HOUR * country.difficulty * (_RELUCTANCE if by_road and not country.road else 1)
        for country in region.countries
    ]
    land = {
        (x, y): costs[index]
        for y, row in enumerate(region.rows)
        for x, index in enumerate(row)
        if not region.countries[index].closed
    }
    entries = {
        at: [(_number(region, at), cost + slant) for slant in (0, _DIAGONAL)] for at, cost in land.items()
    }
    return [
        [
            entries[to][bool(dx and dy)]
            for dx, dy in OFFSETS
            if (to := (x + dx, y + dy)) in land and ((x + dx, y) in land or (x, y + dy) in land)
        ]
        for x, y in product(range(len(region.rows[0])), range(len(region.rows)))
    ]


@lru_cache(maxsize=16)
def _ways_from(region: Region, start: Square, by_road: bool) -> dict[int, int]:
    """For each square that can be reached, the one before it."""
    steps, first, before = _steps(region, by_road), _number(region, start), {}
    count = len(steps)
    costs, frontier = [sys.maxsize] * count, [first]
    costs[first] = 0
    while frontier:
        cost, square = divmod(heappop(frontier), count)
        if cost == costs[square]:
            for to, step in steps[square]:
                if cost + step < costs[to]:
                    costs[to], before[to] = cost + step, square
                    heappush(frontier, (cost + step) * count + to)
    return before


def way(region: Region, start: Square, to: Square, by_road: bool) -> Path:
    """Without its first square. It is empty when there is none."""
    if not (region.is_open(start) and region.is_open(to)):
        return ()
    before, path, square = _ways_from(region, start, by_road), [], _number(region, to)
    while square in before:
        path.append(divmod(square, len(region.rows)))
        square = before[square]
    return tuple(reversed(path))


def leg(region: Region, path: Sequence[Square], hours: float) -> Path:
    """How far those hours go, to the nearest square. A march stops at a settlement's gate.

    Nobody camps one square short of a gate, or of the end of the way.
    """
    gates = {place.at for place in region.places if place.sort == "settlement"}
    for count, square in enumerate(path):
        difficulty = region.country(square).difficulty
        if hours <= difficulty / 2 and (count or hours <= 0):
            press_on = count > 0 and (square in gates or square == path[-1])
            return tuple(path[: count + press_on])
        if square in gates:
            return tuple(path[: count + 1])
        hours -= difficulty
    return tuple(path)


def days_along(region: Region, path: Sequence[Square], hours: int, first: Sequence[int] = ()) -> int:
    """With that many hours each day, after the `first` days, which have their own; and with no luck."""
    days = 0
    while path:
        today = first[days] if days < len(first) else hours
        path, days = path[len(leg(region, path, today)) :], days + 1
    return days


def adjoins(region: Region, square: Square, other: Square) -> bool:
    reached = (to for to, _ in _steps(region, False)[_number(region, square)])
    return region.is_open(other) and _number(region, other) in reached
