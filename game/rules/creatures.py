"""Plain questions about a creature. A unit goes by its leader's id: the rider's, for a mounted pair."""

from typing import NamedTuple

from game.grid.squares import COMPASS, Direction, Square
from game.model.components import (
    Allegiance,
    Facing,
    Footwork,
    Place,
    Ridden,
    Riding,
    Sheet,
    Speed,
    Wielding,
)
from game.model.statblocks import Kind, Weapon
from game.model.state import State

DASH = 3
"""The speed from which a mount is committed to a straight lane."""


class Stance(NamedTuple):
    """Where a creature is and how it is moving. With one, a rule can be asked about any square."""

    at: Square
    facing: Direction | None = None
    """Only a mounted pair has one."""
    speed: int = 0
    run_up: int = 0


def kind_of(state: State, who: int) -> Kind:
    return state.get(who, Sheet).kind


def name_of(state: State, who: int) -> str:
    return state.get(who, Sheet).name


def team_of(state: State, who: int) -> int:
    return state.get(who, Allegiance).team


def knows(state: State, who: int, trick: str) -> bool:
    return trick in state.get(who, Sheet).kind.tricks


def weapon_of(state: State, who: int) -> Weapon | None:
    wielding = state.find(who, Wielding)
    return state.weapons[wielding.weapon] if wielding else None


def on_field(state: State, who: int) -> bool:
    return state.find(who, Place) is not None


def is_present(state: State, who: int) -> bool:
    """`on_field`, for an id that came in a command and may be nobody's."""
    return who in state.everyone and on_field(state, who)


def body_of(state: State, who: int) -> int:
    """Whoever does the moving: the mount, or the creature itself."""
    riding = state.find(who, Riding)
    return riding.mount if riding else who


def leader_of(state: State, who: int) -> int:
    """Whoever gives the orders: the rider, or the creature itself."""
    ridden = state.find(who, Ridden)
    return ridden.rider if ridden else who


def pair_of(state: State, who: int) -> tuple[int, ...]:
    """The rider and then the mount, or the creature alone."""
    if riding := state.find(who, Riding):
        return who, riding.mount
    ridden = state.find(who, Ridden)
    return (ridden.rider, who) if ridden else (who,)


def facing_of(state: State, body: int) -> Direction | None:
    return state.get(body, Facing).direction if state.find(body, Ridden) else None


def compass(facing: Direction | None) -> str | None:
    return None if facing is None else COMPASS[facing]


def stance_of(state: State, who: int) -> Stance:
    body = body_of(state, who)
    return Stance(
        state.get(body, Place).at,
        facing_of(state, body),
        state.get(body, Speed).multiplier,
        state.get(body, Footwork).run_up,
    )


def foes_near(state: State, who: int, square: Square, steps: int) -> list[int]:
    """The enemy units within that many steps of a square, in reading order."""
    grid = state.grid
    near = grid.spread(grid.bit(square), steps) & state.hostile_to(state.get(who, Allegiance).team)
    return [leader_of(state, state.bodies[at]) for at in grid.squares(near)] if near else []


def friends_beside(state: State, who: int) -> list[int]:
    """Whoever of its team fills its own square or a neighbouring one, in reading order."""
    grid = state.grid
    beside = grid.spread(grid.bit(state.get(who, Place).at)) & state.ranks[team_of(state, who)]
    return [state.bodies[square] for square in grid.squares(beside)]


def foes_of(state: State, who: int) -> list[int]:
    """Every enemy unit on the field, in reading order."""
    hostile = state.hostile_to(team_of(state, who))
    return [leader_of(state, state.bodies[at]) for at in state.grid.squares(hostile)]
