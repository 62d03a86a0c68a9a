"""Everywhere that a budget of movement reaches, and the way there."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from game.grid.bitboard import Grid, Mask
from game.grid.squares import DIRECTIONS, Direction

_FANNED: Final = tuple(tuple((d + turn) % 8 for turn in (0, 1, -1, 2, -2, 3, -3, 4)) for d in DIRECTIONS)
"""For each direction, all eight in order of how far they turn from it."""


class Going(NamedTuple):
    """The ground as one sort of mover finds it."""

    costs: tuple[tuple[int, Mask], ...]
    """The squares that it can step into, by cost."""
    exits: tuple[Mask, ...]
    """For each direction, the squares from which that step cuts no corner."""
    hurdles: Mask = 0
    """Squares that it crosses only by jumping."""

    def without(self, blocked: Mask) -> "Going":
        return Going(tuple([(cost, mask & ~blocked) for cost, mask in self.costs]), self.exits, self.hurdles)

    def cost(self, bit: Mask) -> int | None:
        for cost, mask in self.costs:
            if mask & bit:
                return cost
        return None


class Steering(NamedTuple):
    """The directions open to a mover."""

    first: tuple[Direction, ...]
    """When these are fewer than `later`, the first of them is the only way to jump from the start."""
    later: tuple[Direction, ...]
    jumps: tuple[Direction, ...] = ()
    least_jump: int = 0
    """A route costs at least this much once it has jumped."""


class Flood:
    """`layers[c]` holds the squares that cost c to reach. Routes begin at `seeds[c]`, having paid c."""

    __slots__ = ("going", "grid", "layers", "seeds", "squares", "steering", "stops")

    def __init__(
        self,
        grid: Grid,
        going: Going,
        steering: Steering,
        seeds: Sequence[Mask],
        budget: int,
        stops: Mask = 0,
    ) -> None:
        """A route may end on one of `stops`, but does not pass through."""
        self.grid, self.going, self.steering, self.seeds, self.stops = grid, going, steering, seeds, stops
        self.layers = layers = [*seeds[: budget + 1], *[0] * (budget + 1 - len(seeds))]
        strides, exits, seen = grid.strides, going.exits, 0
        for paid in range(budget + 1):
            layers[paid] = frontier = layers[paid] & ~seen
            # One that could not turn at the start may come back to turn there.
            seen |= frontier if paid or steering.first == steering.later else 0
            if not frontier or paid == budget:
                continue
            frontier &= ~stops
            directions, stepped = steering.later if paid else steering.first, 0
            for direction in directions:
                stride, leaving = strides[direction], frontier & exits[direction]
                stepped |= leaving << stride if stride > 0 else leaving >> -stride
            for cost, mask in going.costs:
                if paid + cost <= budget:
                    layers[paid + cost] |= stepped & mask
            if stepped & going.hurdles:
                self._jump(frontier, paid)
        self.squares: Mask = seen

    def _jumps(self, paid: int) -> tuple[Direction, ...]:
        first, later, jumps, _ = self.steering
        return first[:1] if jumps and not paid and first != later else jumps

    def _jump(self, frontier: Mask, paid: int) -> None:
        for direction in self._jumps(paid):
            landed = self._over_hurdle(frontier, direction)
            for cost, mask in self.going.costs:
                if (total := self._after_jump(paid, cost)) < len(self.layers):
                    self.layers[total] |= landed & mask

    def _over_hurdle(self, mask: Mask, direction: Direction) -> Mask:
        exits = self.going.exits[direction]
        return self.grid.shift(
            self.grid.shift(mask & exits, direction) & self.going.hurdles & exits, direction
        )

    def _after_jump(self, paid: int, landing: int) -> int:
        return max(paid + 1 + landing, self.steering.least_jump)

    def within(self, budget: int) -> Mask:
        return self.layers[0] | sum(self.layers[1 : budget + 1])

    def cost(self, bit: Mask) -> int | None:
        for paid, layer in enumerate(self.layers):
            if layer & bit:
                return paid
        return None

    def trace(self, bit: Mask, heading: Direction) -> tuple[Mask, list[Direction]]:
        """The seed and the steps of a cheapest route to `bit`, ending as near `heading` as it can."""
        paid = self.cost(bit) or 0
        steps: list[Direction] = []
        while paid and (back := self._step_back(bit, paid, heading) or self._jump_back(bit, paid)):
            bit, paid, heading, length = back
            steps += [heading] * length
        return bit, steps[::-1]

    def _directions(self, paid: int) -> tuple[Direction, ...]:
        return self.steering.later if paid else self.steering.first

    def _step_back(self, bit: Mask, paid: int, heading: Direction) -> tuple[Mask, int, Direction, int] | None:
        before = paid - (self.going.cost(bit) or 0)
        if before < 0:
            return None
        allowed, layer = self._directions(before), self.layers[before] & ~self.stops
        for direction in _FANNED[heading]:
            if direction in allowed:
                stride = self.grid.strides[direction]
                previous = bit >> stride if stride > 0 else bit << -stride
                if previous & layer & self.going.exits[direction]:
                    return previous, before, direction, 1
        return None

    def _jump_back(self, bit: Mask, paid: int) -> tuple[Mask, int, Direction, int] | None:
        for direction in self.steering.jumps:
            back = (direction + 4) % 8
            previous = self.grid.shift(self.grid.shift(bit, back), back)
            for before in range(paid):
                if (
                    self._after_jump(before, self.going.cost(bit) or 0) == paid
                    and direction in self._jumps(before)
                    and self._over_hurdle(previous & self.layers[before] & ~self.stops, direction)
                ):
                    return previous, before, direction, 2
        return None
