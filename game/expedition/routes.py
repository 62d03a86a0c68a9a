"""Ways across a region: the one that keeps to the roads, and the one that takes the fewest hours."""

from collections.abc import Sequence
from functools import lru_cache
from heapq import heappop, heappush
from typing import Final

from game.expedition.region import Region
from game.grid.squares import OFFSETS, Square

Path = tuple[Square, ...]

_RELUCTANCE: Final = 5
"""How many hours of road are preferred to one hour off it."""
_HOUR, _DIAGONAL = 20, 1
"""A diagonal takes no longer. It counts a trifle more only so that ways do not zigzag."""


@lru_cache(maxsize=4)
def _steps(region: Region, by_road: bool) -> dict[Square, list[tuple[Square, int]]]:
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
    return {
        (x, y): [
            (to, land[to] + _DIAGONAL * bool(dx and dy))
            for dx, dy in OFFSETS
            if (to := (x + dx, y + dy)) in land and ((x + dx, y) in land or (x, y + dy) in land)
        ]
        for x, y in land
    }


@lru_cache(maxsize=16)
def _ways_from(region: Region, start: Square, by_road: bool) -> dict[Square, Square]:
    """For each square that can be reached, the one before it."""
    steps, costs, before = _steps(region, by_road), {start: 0}, {}
    frontier = [(0, start)]
    while frontier:
        cost, square = heappop(frontier)
        if cost == costs[square]:
            for to, step in steps[square]:
                if to not in costs or cost + step < costs[to]:
                    costs[to], before[to] = cost + step, square
                    heappush(frontier, (cost + step, to))
    return before


def way(region: Region, start: Square, to: Square, by_road: bool) -> Path:
    """Without its first square. It is empty when there is none."""
    before, path = _ways_from(region, start, by_road), []
    while to in before:
        path.append(to)
        to = before[to]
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
    return any(to == other for to, _ in _steps(region, False)[square])
