"""Turning the mount."""

from typing import Self

from msgspec.structs import replace

from game.grid.squares import COMPASS, DIRECTIONS, Direction, Square, shifted
from game.model import events
from game.model.components import Facing, Footwork, Place, Riding, Speed
from game.model.state import State
from game.rules.action_points import cannot_pay, spend
from game.rules.creatures import DASH, body_of, facing_of, knows
from game.rules.hooks import TURN_BANS
from game.rules.orders import Order, legal


def turn_cost(state: State, rider: int) -> int:
    return 0 if knows(state, rider, "guide_with_knees") else 1


def face(state: State, mount: int, facing: Direction) -> None:
    if facing != state.get(mount, Facing).direction:
        state.put(mount, Facing(facing))
        state.put(mount, replace(state.get(mount, Footwork), run_up=0))
        state.emit(events.Face(mount, COMPASS[facing]))


def use_free_turn(state: State, mount: int) -> None:
    state.put(mount, replace(state.get(mount, Footwork), may_turn=False))


class Turn(Order, frozen=True):
    """Turn the mount to face any way, for 1 of its AP. It is free with Guide with Knees."""

    facing: Direction

    title = "Turn"

    @classmethod
    def suits(cls, state: State, who: int) -> bool:
        return state.find(who, Riding) is not None

    @classmethod
    def barred(cls, state: State, who: int) -> str | None:
        mount, cost = body_of(state, who), turn_cost(state, who)
        footwork = state.get(mount, Footwork)
        if footwork.used and state.get(mount, Speed).multiplier >= DASH:
            return "A mount at ×3 or faster cannot turn again this turn."
        if not cost and not footwork.may_turn:
            return "After a turn or an attack, the next free turn needs a step first."
        return TURN_BANS.first(state, who) or cannot_pay(state, mount, cost)

    @classmethod
    def offers(cls, state: State, who: int) -> list[Self]:
        return legal(state, [cls(who, facing) for facing in DIRECTIONS])

    @classmethod
    def price(cls, state: State, who: int) -> int:
        return turn_cost(state, who)

    def flaw(self, state: State) -> str | None:
        if self.facing not in DIRECTIONS:
            return "A facing is a number from 0 (north) to 7."
        return (
            "It faces that way already."
            if self.facing == facing_of(state, body_of(state, self.who))
            else None
        )

    def perform(self, state: State) -> None:
        mount = body_of(state, self.who)
        spend(state, mount, turn_cost(state, self.who), "turn")
        face(state, mount, self.facing)
        use_free_turn(state, mount)

    def square(self, state: State) -> Square:
        return shifted(state.get(self.who, Place).at, self.facing)
