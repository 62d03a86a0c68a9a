"""A battlefield's terrain, arranged for the questions that the rules ask of it."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Final

from msgspec.structs import replace

from game.grid.bitboard import Grid, Mask
from game.grid.flood import Going
from game.grid.sight import Ray, rays
from game.grid.squares import DIRECTIONS, Direction, Square
from game.model.scenario import Scenario
from game.model.statblocks import Terrain

BEYOND: Final = Terrain(name="the edge of the field", closed=True)
OPAQUE: Final = 2
ROUGH_COST: Final = 2


class Ground:
    """It never changes: a carcass or a shoved cart makes a new one."""

    def __init__(self, grid: Grid, cells: dict[Square, Terrain], masks: dict[Terrain, Mask]) -> None:
        self.grid, self._cells, self._masks = grid, cells, masks
        self.fences = self.where(lambda terrain: terrain.fence and not terrain.closed)
        self.passable = self.where(lambda terrain: not terrain.closed)
        self.standing_room = self.passable & ~self.fences
        self.fast = self.where(lambda terrain: not terrain.closed and not terrain.slow)
        self._obscuring = self.where(lambda terrain: terrain.opacity > 0)
        self._screening = self.where(lambda terrain: terrain.fence)
        self.exits = tuple(self._exits(direction) for direction in DIRECTIONS)
        self.on_foot = Going(self._costs(lambda terrain: terrain.foot, self.passable), self.exits)
        self.mounted = Going(
            self._costs(lambda terrain: terrain.mounted, self.standing_room), self.exits, self.fences
        )

    def __getitem__(self, square: Square) -> Terrain:
        return self._cells.get(square, BEYOND)

    def where(self, test: Callable[[Terrain], bool]) -> Mask:
        return sum(mask for terrain, mask in self._masks.items() if test(terrain))

    def _costs(self, cost: Callable[[Terrain], int], allowed: Mask) -> tuple[tuple[int, Mask], ...]:
        by_cost: dict[int, Mask] = {}
        for terrain, mask in self._masks.items():
            if mask & allowed:
                by_cost[cost(terrain)] = by_cost.get(cost(terrain), 0) | mask & allowed
        return tuple(sorted(by_cost.items()))

    def _exits(self, direction: Direction) -> Mask:
        """No step cuts between two squares of wall, water or fence that touch at a corner."""
        if direction % 2 == 0:
            return self.grid.everywhere
        left, right = (self.grid.shift(self.standing_room, (direction + turn) % 8) for turn in (3, 5))
        return left | right

    def cuts_corner(self, start: Square, direction: Direction) -> bool:
        return direction % 2 == 1 and not self.exits[direction] & self.grid.bit(start)

    def in_sight(self, a: Square, b: Square) -> bool:
        return not self._obscuring or any(self._is_clear(a, ray) for ray in rays(b[0] - a[0], b[1] - a[1]))

    def _is_clear(self, start: Square, ray: Ray) -> bool:
        x, y = start
        cells, opacity = self._cells, 0
        for dx, dy in ray.between:
            opacity += cells[x + dx, y + dy].opacity
        if opacity >= OPAQUE:
            return False
        for (ax, ay), (bx, by) in ray.gates:
            if cells[x + ax, y + ay].opacity == OPAQUE == cells[x + bx, y + by].opacity:
                return False
        return True

    def covers(self, target: Square, shooter: Square) -> bool:
        """Whether the target stands in cover, or just behind a fence or a solid object."""
        if self[target].cover:
            return True
        x, y = target
        return bool(self._screening) and any(
            self[x + dx, y + dy].fence
            for ray in rays(shooter[0] - x, shooter[1] - y)
            for dx, dy in ray.between[:1]
        )

    def cluttered(self, carcasses: Iterable[Square], solids: Iterable[tuple[Square, Terrain]]) -> "Ground":
        cells, masks = dict(self._cells), dict(self._masks)
        for square, now in [*((square, _roughened(cells[square])) for square in carcasses), *solids]:
            bit = self.grid.bit(square)
            masks[cells[square]] &= ~bit
            masks[now] = masks.get(now, 0) | bit
            cells[square] = now
        return Ground(self.grid, cells, masks)


def _roughened(was: Terrain) -> Terrain:
    return replace(
        was,
        name=was.name if was.slow else "rough",
        text=was.text
        if was.slow
        else f"A carcass lies here. A step costs {ROUGH_COST} or more. No Spur or Gallop.",
        foot=max(was.foot, ROUGH_COST),
        mounted=max(was.mounted, ROUGH_COST),
        slow=True,
    )


def ground_of(scenario: Scenario) -> Ground:
    return _survey(scenario.terrain, tuple(scenario.library.terrain.values()))


@lru_cache(maxsize=4)
def _survey(rows: tuple[tuple[str, ...], ...], terrains: tuple[Terrain, ...]) -> Ground:
    grid = Grid(len(rows[0]), len(rows))
    named = {terrain.name: terrain for terrain in terrains}
    cells = {(x, y): named[name] for y, row in enumerate(rows) for x, name in enumerate(row)}
    present = sorted(set().union(*rows))
    masks = {named[name]: grid.mask_of_rows(map(name.__eq__, row) for row in rows) for name in present}
    return Ground(grid, cells, masks)
