"""Fly: over ground and creatures alike, though never so high as to be out of a spear's reach."""

from collections.abc import Iterator
from itertools import count
from typing import Final

from game.grid.flood import Going
from game.grid.squares import AHEAD, DIRECTIONS, Direction, Square, shifted, step_direction
from game.model.components import Facing, Place
from game.model.statblocks import Kind
from game.model.state import State
from game.rules.beasts.driving import Onrush
from game.rules.creatures import body_of
from game.rules.position import legs_ahead
from game.rules.travel import Stride
from game.rules.turning import Turn
from game.rules.walking import AHEAD_ONLY, ONE_FACING_EACH, Tread, bad_end

_OFF_THE_FIELD: Final = "Nobody can fly off the field."


class Fly(Onrush, frozen=True):
    """The beast flies as far as its speed says, for 1 of its AP, over anything, to a free square."""

    title = "Fly"
    on = "fly"
    no_offers = "There is nowhere to land at this speed. Slow down, or turn."

    @classmethod
    def can_do(cls, beast: Kind) -> bool:
        return "fly" in beast.abilities

    @classmethod
    def lane(cls, state: State, beast: int, heading: Direction) -> Iterator[int | str]:
        at = state.get(beast, Place).at
        return (1 if shifted(at, heading, steps) in state.grid else _OFF_THE_FIELD for steps in count(1))

    @classmethod
    def going(cls, state: State, who: int) -> Going:
        sky = state.grid.everywhere
        return Going(((1, sky),), (sky,) * len(DIRECTIONS))

    def tread(self, state: State) -> Tread | str:
        beast = body_of(state, self.who)
        at, facing, turns = state.get(beast, Place).at, state.get(beast, Facing).direction, 0
        facings = self.facings or (facing,) * len(self.path)
        if len(facings) != len(self.path):
            return ONE_FACING_EACH
        if facings[0] != facing and (reason := Turn.barred(state, self.who)):
            return reason
        for to, turned in zip(self.path, facings, strict=True):
            if to not in state.grid:
                return _OFF_THE_FIELD
            if turned not in DIRECTIONS or step_direction(at, to) not in AHEAD[turned]:
                return AHEAD_ONLY
            at, facing, turns = to, turned, turns + (turned != facing)
        return bad_end(state, beast, at) or Tread(facings, len(self.path), turns)

    def stride(self, body: int, to: Square, speed: int, facing: Direction | None) -> Stride:
        return Wingbeat(body, to, speed, facing)


class Wingbeat(Stride, frozen=True):
    jumps = False

    def is_blocked(self, state: State) -> bool:
        """Only the landing can be."""
        return not legs_ahead(state, self.body) and state.bodies.get(self.to, self.body) != self.body
