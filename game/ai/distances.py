"""How far every square is from some goal, the long way round rivers and walls."""

from functools import lru_cache
from typing import Final

from game.grid.bitboard import Mask
from game.grid.flood import Flood, Steering
from game.grid.squares import Direction
from game.model.ground import Ground
from game.rules.reach import ANY_WAY

_ANY_STEP_OR_JUMP: Final = Steering(ANY_WAY, ANY_WAY, ANY_WAY)


class Distances:
    def __init__(self, ground: Ground, mounted: bool, goal: Mask) -> None:
        self._grid = grid = ground.grid
        self._going = going = ground.mounted if mounted else ground.on_foot
        budget = grid.width + grid.height
        while any(
            (flood := Flood(grid, going, _ANY_STEP_OR_JUMP, [goal], budget)).layers[-grid.height // 2 - 9 :]
        ):
            budget *= 2
        self.layers = layers = flood.layers
        while len(layers) > 1 and not layers[-1]:
            layers.pop()
        self.reached = flood.squares
        self.digits = [0] * len(layers).bit_length()
        """The distances in binary, lowest digit first. A square that is cut off is the farthest."""
        for distance, layer in enumerate([*layers, grid.everywhere ^ flood.squares]):
            for place in _ones(distance):
                self.digits[place] |= layer
        self._downhill: dict[Direction, Mask] = {}

    def at(self, bit: Mask) -> int:
        return sum([1 << place for place, digit in enumerate(self.digits) if digit & bit])

    def within(self, distance: int) -> Mask:
        return sum(self.layers[: distance + 1])

    def downhill(self, direction: Direction) -> Mask:
        """The squares from which a step that way, or a jump, comes nearer."""
        if direction not in self._downhill:
            shift, back = self._grid.shift, (direction + 4) % 8
            ahead = [shift(digit, back) for digit in self.digits]
            found = self._exceeds(ahead) & shift(self.reached, back) & self._going.exits[direction]
            if hurdles := shift(self._going.hurdles, back):
                found |= hurdles & self._exceeds([shift(digit, back) for digit in ahead])
            self._downhill[direction] = found
        return self._downhill[direction]

    def _exceeds(self, others: list[Mask]) -> Mask:
        greater = 0
        for ours, theirs in zip(self.digits, others, strict=True):
            differ = ours ^ theirs
            greater = ours & differ | greater & ~differ
        return greater


@lru_cache(maxsize=4096)
def _ones(number: int) -> tuple[int, ...]:
    return tuple(place for place in range(number.bit_length()) if number >> place & 1)


distances = lru_cache(maxsize=48)(Distances)
"""Few are kept, since one on the largest map takes over a megabyte."""
