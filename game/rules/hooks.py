"""The places where one rule file can add to another's rule without either knowing of the other."""

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, TypeVar

import esper

from game.dice.ladder import Modifier
from game.dice.narrative import Symbols
from game.grid.bitboard import Mask
from game.grid.squares import Square
from game.model.commands import Pending
from game.model.components import Conditions
from game.model.scenario import Placement, Scenario
from game.model.statblocks import Attribute, Kind, Terrain
from game.model.state import State

if TYPE_CHECKING:
    from game.rules.blows import Blow, Swing
    from game.rules.checks import Attempt, Factor
    from game.rules.orders import Order
    from game.rules.travel import Stride

F = TypeVar("F")


class Hook(list[F]):
    """Rules in the order of their import (see `game.rules`). Use it as a decorator to add one."""

    def __call__(self, rule: F) -> F:
        self.append(rule)
        return rule

    def early(self, rule: F) -> F:
        """Add one that must come before those already there."""
        self.insert(0, rule)
        return rule


class Bans(Hook[F]):
    """Rules that each give a reason to refuse, or None."""

    def first(self: "Bans[Callable[..., str | None]]", *about: object) -> str | None:
        for ban in self:
            if reason := ban(*about):
                return reason
        return None


MELEE_MODIFIERS: Hook[Callable[[State, "Swing"], Modifier | None]] = Hook()
MISSILE_MODIFIERS: Hook[Callable[[State, "Swing"], Modifier | None]] = Hook()
UNCOMMON_MODIFIERS: Hook[Callable[[State, "Swing"], Iterable[Modifier]]] = Hook()
"""For attacks of both sorts, but only in a battle that has been told to `expect_the_uncommon`."""
DEFENCE_MODIFIERS: Hook[Callable[[State, int, "Blow"], Modifier | None]] = Hook()
TRIAL_MODIFIERS: Hook[Callable[[State, int, str, Attribute], Modifier | None]] = Hook()
"""Given who tries, what for, and with which attribute. They modify checks too."""
RIDING_MODIFIERS: Hook[Callable[[State, int, int], Modifier | None]] = Hook()
"""For a Riding trial, given the rider and the mount."""
CHECK_FACTORS: Hook[Callable[[State, "Attempt"], Iterable["Factor"]]] = Hook()
RANGE_LIMITS: Hook[Callable[[State, int, tuple[int, int]], tuple[int, int]]] = Hook()
"""Given a shooter and their short and long range."""

ARMS_BANS: Bans[Callable[[State, int], str | None]] = Bans()
"""Why a creature cannot attack anyone."""
AIM_BANS: Bans[Callable[[State, "Swing"], str | None]] = Bans()
"""Why it cannot attack this target from there."""
MOVE_BANS: Bans[Callable[[State, int], str | None]] = Bans()
"""Why a unit cannot move in any way."""
TURN_BANS: Bans[Callable[[State, int], str | None]] = Bans()
"""Why a rider cannot turn the mount."""
DASH_BANS: Bans[Callable[[State, int], str | None]] = Bans()
"""Why a rider cannot run at x3 or faster."""
LANE_BANS: Bans[Callable[[State, int, Terrain], str | None]] = Bans()
"""Why that speed is not to be had on that ground."""

GAIT_VETOES: Hook[Callable[[State, int], bool]] = Hook()
"""Whether a unit lacks ordinary steps, Spur and Gallop altogether."""
FREE_REPRISALS: Hook[Callable[[State, int], bool]] = Hook()
"""Whether a creature's next Reprisal costs nothing."""
MASTERING: Hook[Callable[[State, int, int], bool | None]] = Hook()
"""A roll by a rider to master an unwilling mount, in place of the Riding trial: whether it passed."""

HAZARDS: Hook[Callable[[State, int], Mask]] = Hook()
"""Squares that a route for this body keeps out of when it can."""
BEFORE_STEP: Hook[Callable[[State, "Stride"], Iterable[Pending]]] = Hook()
AFTER_STEP: Hook[Callable[[State, "Stride", Square], Iterable[Pending]]] = Hook()
"""Also given the square that was left."""

SWUNG: Hook[Callable[[State, "Swing"], None]] = Hook()
HIT: Hook[Callable[[State, "Blow"], None]] = Hook()
CHECKED: Hook[Callable[[State, "Attempt", Symbols], None]] = Hook()
AFFLICTED: Hook[Callable[[State, int, Conditions, int], None]] = Hook()
"""Given the creature, its conditions before, and the DC that worsened them."""
DOWNED: Hook[Callable[[State, int, Square], None]] = Hook()
UNSEATED: Hook[Callable[[State, int, int], None]] = Hook()
"""Given the rider and the mount, however they were parted."""

OUTFITS: Hook[Callable[[Scenario, Placement, Kind], Kind]] = Hook()
"""Each kind of a unit, as it is to take the field: the place to change pace, armour or health."""
ENLISTED: Hook[Callable[[State, int, Placement], None]] = Hook()
"""Given a new unit's leader, and what the scenario says of it."""
PHASE_LEADERS: Hook[Callable[[State, int], int | None]] = Hook()
"""The person in whose phase an animal acts."""
TURN_STARTS: Hook[Callable[[State, int], Iterable[Pending]]] = Hook()
TURN_ENDS: Hook[Callable[[State, int], None]] = Hook()
"""Called for the rider and for the mount."""
INSTINCTS: Hook[Callable[[State, int], Sequence["Order"] | None]] = Hook()
"""The whole turn of a unit that takes no orders."""
UPKEEP: Hook[type[esper.Processor]] = Hook()
"""Run as each round begins, highest priority first."""
