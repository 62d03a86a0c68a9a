"""Getting on and off, and riding an animal that would rather you did not."""

from collections.abc import Iterable
from typing import Final, Self

from game.grid.squares import COMPASS, DIRECTIONS, Square, bearing, shifted, step_direction
from game.model import events
from game.model.commands import Pending, Step
from game.model.components import (
    Allegiance,
    Component,
    Conditions,
    Facing,
    Master,
    Place,
    Ridden,
    Riding,
    Speed,
)
from game.model.state import State
from game.rules import hooks
from game.rules.action_points import cannot_pay, spend
from game.rules.conditions import held_fast
from game.rules.creatures import DASH, body_of, is_present, kind_of, knows, name_of, team_of
from game.rules.falls import fall, hit_the_ground, unseat
from game.rules.orders import Order, legal
from game.rules.position import break_run_up, relocate, set_speed, stop
from game.rules.trials import passes

DC_PER_SPEED: Final = 2
UNWILLING: Final = "unwilling"


class Caught(Component, frozen=True):
    """An enemy has mounted it, and it resists nobody now."""


def is_willing(state: State, rider: int, mount: int) -> bool:
    friendly = team_of(state, mount) == team_of(state, rider) or state.find(mount, Caught) is not None
    return friendly and kind_of(state, mount).trained


def _matches_speed(state: State, rider: int, mount: int, purpose: str) -> bool:
    speed = state.get(mount, Speed).multiplier
    if not speed or knows(state, rider, "at_speed"):
        return True
    return passes(state, rider, purpose, DC_PER_SPEED * speed, speed=speed, mount=mount)


def _within_a_step(state: State, start: Square, to: Square) -> bool:
    direction = step_direction(start, to)
    return direction is not None and not state.ground.cuts_corner(start, direction)


def pair_up(state: State, rider: int, mount: int) -> None:
    state.put(rider, Riding(mount))
    state.put(mount, Ridden(rider))
    state.put(mount, Master(rider))
    state.put(mount, state.get(rider, Allegiance))


class Mount(Order, frozen=True):
    """Climb onto a riderless animal on the next square, for 1 AP. A moving or unwilling one takes a trial."""

    mount: int

    title = "Mount"
    on_a_friend = True
    no_offers = "There is no riderless mount on a neighbouring square."

    @classmethod
    def suits(cls, state: State, who: int) -> bool:
        return not kind_of(state, who).animal and state.find(who, Riding) is None

    @classmethod
    def barred(cls, state: State, who: int) -> str | None:
        return cannot_pay(state, who) or held_fast(state, who)

    @classmethod
    def offers(cls, state: State, who: int) -> list[Self]:
        at = state.get(who, Place).at
        beside = (state.bodies.get(shifted(at, direction)) for direction in DIRECTIONS)
        return legal(state, [cls(who, other) for other in beside if other])

    def flaw(self, state: State) -> str | None:
        place = state.get(self.mount, Place) if is_present(state, self.mount) else None
        if not place or not _within_a_step(state, state.get(self.who, Place).at, place.at):
            return "A rider mounts from a neighbouring square."
        name = name_of(state, self.mount)
        if not kind_of(state, self.mount).rideable:
            return f"{name} cannot be ridden."
        if state.find(self.mount, Ridden):
            return f"{name} has a rider."
        return f"{name} is Helpless." if state.get(self.mount, Conditions).helpless else None

    def perform(self, state: State) -> None:
        spend(state, self.who, 1, "mount")
        state.push(ClimbOn(self.who, self.mount))

    def square(self, state: State) -> Square:
        return state.get(self.mount, Place).at


class ClimbOn(Step, frozen=True):
    rider: int
    mount: int

    def resolve(self, state: State) -> None:
        rider, mount = self.rider, self.mount
        allowed = is_willing(state, rider, mount) or _masters(state, rider, mount)
        if allowed and _matches_speed(state, rider, mount, "mount"):
            if team_of(state, mount) != team_of(state, rider):
                state.put(mount, Caught())
            set_speed(state, rider, 0)
            break_run_up(state, mount)
            pair_up(state, rider, mount)
            at = state.get(mount, Place).at
            relocate(state, mount, at, at)
            state.emit(events.Mount(rider, mount, at, COMPASS[state.get(mount, Facing).direction]))
        elif (speed := state.get(mount, Speed).multiplier) >= DASH:
            hit_the_ground(state, rider, mount, state.get(rider, Place).at, speed)


def _masters(state: State, rider: int, mount: int) -> bool:
    for roll in hooks.MASTERING:
        if (passed := roll(state, rider, mount)) is not None:
            return passed
    return passes(state, rider, UNWILLING, kind_of(state, mount).ride_dc, mount=mount)


@hooks.TURN_STARTS
def ride_the_unwilling(state: State, who: int) -> Iterable[Pending]:
    mount = body_of(state, who)
    return () if mount == who or is_willing(state, who, mount) else (KeepControl(who, mount),)


class KeepControl(Step, frozen=True):
    """An unwilling mount balks for the round unless its rider masters it again."""

    rider: int
    mount: int

    def resolve(self, state: State) -> None:
        if not _masters(state, self.rider, self.mount):
            stop(state, self.mount)


class Dismount(Order, frozen=True):
    """Get off into a free square, for 1 AP. From a moving mount it takes a trial, and failing is a fall."""

    to: Square

    title = "Dismount"
    mid_move = True
    no_offers = "There is no free square beside the mount."

    @classmethod
    def suits(cls, state: State, who: int) -> bool:
        return state.find(who, Riding) is not None

    @classmethod
    def barred(cls, state: State, who: int) -> str | None:
        place = state.get(body_of(state, who), Place)
        if place.at != place.footing:
            return "The mount cannot be left on that square."
        return cannot_pay(state, who) or held_fast(state, who)

    @classmethod
    def offers(cls, state: State, who: int) -> list[Self]:
        at = state.get(who, Place).at
        return legal(state, [cls(who, shifted(at, direction)) for direction in DIRECTIONS])

    def flaw(self, state: State) -> str | None:
        free = state.grid.bit(self.to) & state.ground.standing_room and self.to not in state.bodies
        beside = _within_a_step(state, state.get(self.who, Place).at, self.to)
        return None if free and beside else "A rider dismounts into a free neighbouring square."

    def perform(self, state: State) -> None:
        spend(state, self.who, 1, "dismount")
        state.push(ClimbOff(self.who, self.to))

    def square(self, state: State) -> Square:
        return self.to


class ClimbOff(Step, frozen=True):
    rider: int
    to: Square

    def resolve(self, state: State) -> None:
        rider, mount = self.rider, body_of(state, self.rider)
        if _matches_speed(state, rider, mount, "dismount"):
            unseat(state, rider, mount)
            state.put(rider, Place(self.to, self.to))
            state.emit(events.Dismount(rider, mount, self.to))
        else:
            fall(state, rider, bearing(state.get(mount, Place).at, self.to))
