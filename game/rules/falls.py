"""Leaving the saddle the hard way: unhorsed, thrown, or under a dead mount."""

from typing import Final

from msgspec.structs import replace

from game.grid.squares import Direction, Square
from game.model import events
from game.model.components import (
    FIELD,
    HELPLESS,
    Clutter,
    Conditions,
    Facing,
    Place,
    Ridden,
    Riding,
    Speed,
    Turn,
)
from game.model.state import State
from game.rules import hooks
from game.rules.attack import take_in_hand
from game.rules.conditions import set_conditions
from game.rules.creatures import kind_of, knows, on_field, weapon_of
from game.rules.position import cut_short, nearest_free
from game.rules.trials import passes
from game.rules.wounds import go_down, harm

PIN_DC: Final = 8
PIN_TIERS: Final = 2
SEAT_TIER: Final = 2
"""The tier of a condition that threatens the seat."""


def unseat(state: State, rider: int, mount: int) -> None:
    """Part the pair, which may bring the mount to rest. The caller finds the rider a square."""
    if on_field(state, mount):
        cut_short(state, mount)
    state.drop(rider, Riding)
    state.drop(mount, Ridden)
    state.put(mount, replace(state.get(mount, Turn), phase="moderate"))
    for rule in hooks.UNSEATED:
        rule(state, rider, mount)


def fall(state: State, rider: int, towards: Direction | None = None) -> None:
    """Out of the saddle and onto the nearest free square: behind the mount, if there is room."""
    mount = state.get(rider, Riding).mount
    speed = state.get(mount, Speed).multiplier
    unseat(state, rider, mount)
    behind = (state.get(mount, Facing).direction + 4) % 8
    square = nearest_free(state, state.get(mount, Place).at, behind if towards is None else towards)
    if square:
        hit_the_ground(state, rider, mount, square, speed)
    else:
        go_down(state, rider)


def hit_the_ground(state: State, rider: int, mount: int, square: Square, speed: int) -> None:
    """A rider who knows At Speed lands standing and unhurt, unless Helpless or the mount has gone down."""
    state.put(rider, Place(square, square))
    state.emit(events.Fall(rider, mount, square))
    held = state.get(rider, Conditions)
    nimble = knows(state, rider, "at_speed") and on_field(state, mount) and not held.helpless
    set_conditions(state, rider, replace(held, prone=not nimble))
    harm(state, rider, 0 if nimble else fall_damage(state, rider, speed), "fall")
    if on_field(state, rider):
        _let_go_of_the_lance(state, rider)


def _let_go_of_the_lance(state: State, rider: int) -> None:
    """A lance is slow and clumsy on foot, so without this a fall would cost the next turn too."""
    held = weapon_of(state, rider)
    if held and held.needs_charge:
        carried = (state.weapons[name] for name in kind_of(state, rider).weapons)
        if sidearm := next((arm for arm in carried if not arm.needs_charge and not arm.range), None):
            take_in_hand(state, rider, sidearm.name)


def fall_damage(state: State, rider: int, speed: int) -> int:
    """The heavier the armour, the harder the fall. At Speed takes the speed out of it."""
    return kind_of(state, rider).armour + (0 if knows(state, rider, "at_speed") else speed)


@hooks.AFFLICTED
def threaten_the_seat(state: State, who: int, before: Conditions, dc: int) -> None:
    now = state.get(who, Conditions)
    if state.find(who, Riding):
        shaken = (
            before.impaired.tier < SEAT_TIER <= now.impaired.tier
            or before.restriction < SEAT_TIER <= now.restriction
        )
        if now.helpless or (shaken and not passes(state, who, "stay_mounted", dc)):
            fall(state, who)
    elif now.helpless and (ridden := state.find(who, Ridden)):
        fall(state, ridden.rider)


@hooks.DOWNED
def part_the_fallen(state: State, who: int, at: Square) -> None:
    if riding := state.find(who, Riding):
        unseat(state, who, riding.mount)
    if kind_of(state, who).rideable:
        clutter = state.get(FIELD, Clutter)
        state.put(FIELD, replace(clutter, carcasses=(*clutter.carcasses, at)))
    if ridden := state.find(who, Ridden):
        rider, speed = ridden.rider, state.get(who, Speed).multiplier
        unseat(state, rider, who)
        clear = passes(state, rider, "avoid_pin", PIN_DC, "strength")
        hit_the_ground(state, rider, who, at, speed)
        if not clear and on_field(state, rider):
            _pin(state, rider)


def _pin(state: State, rider: int) -> None:
    held = state.get(rider, Conditions)
    rest = replace(held.restricted, tier=min(held.restricted.tier, HELPLESS - PIN_TIERS))
    set_conditions(state, rider, replace(held, pinned=PIN_TIERS, restricted=rest))
