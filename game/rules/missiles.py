"""Range, cover, and shooting at or from a running horse."""

from typing import Final

from game.dice.ladder import IMPOTENCE, Modifier
from game.grid.squares import distance
from game.model.statblocks import Weapon
from game.model.state import State
from game.rules import hooks
from game.rules.action_points import mark, marked
from game.rules.blows import Swing
from game.rules.creatures import DASH, name_of, team_of, weapon_of

STEADY_SHOT: Final = "steady_shot"

_LONG_RANGE: Final = Modifier("Long range", shift=IMPOTENCE)
_COVER: Final = Modifier("Cover", -2)


def ranges(state: State, who: int, weapon_range: tuple[int, int]) -> tuple[int, int]:
    for rule in hooks.RANGE_LIMITS:
        weapon_range = rule(state, who, weapon_range)
    return weapon_range


def farthest(state: State, who: int) -> int:
    """The reach or long range of the weapon in hand."""
    weapon = weapon_of(state, who)
    return reach_of(state, who, weapon) if weapon else 0


def reach_of(state: State, who: int, weapon: Weapon) -> int:
    return ranges(state, who, weapon.range)[1] if weapon.range else weapon.reach


@hooks.AIM_BANS
def no_shot(state: State, swing: Swing) -> str | None:
    if not swing.weapon.range:
        return None
    at, grid = swing.stance.at, state.grid
    if distance(at, swing.target_stance.at) > ranges(state, swing.who, swing.weapon.range)[1]:
        return f"{name_of(state, swing.target)} is out of range."
    if grid.spread(grid.bit(at)) & state.hostile_to(team_of(state, swing.who)):
        return "Nobody can shoot with an enemy on the next square."
    return None


@hooks.MISSILE_MODIFIERS
def long_range(state: State, swing: Swing) -> Modifier | None:
    assert swing.weapon.range
    short, _ = ranges(state, swing.who, swing.weapon.range)
    return _LONG_RANGE if distance(swing.stance.at, swing.target_stance.at) > short else None


@hooks.MISSILE_MODIFIERS
def shooting_at_speed(state: State, swing: Swing) -> Modifier | None:
    speed = swing.stance.speed
    return Modifier(f"Shooting at ×{speed}", shift=IMPOTENCE) if speed >= DASH else None


@hooks.MISSILE_MODIFIERS
def fast_target(state: State, swing: Swing) -> Modifier | None:
    speed = swing.target_stance.speed
    return Modifier(f"Target at ×{speed}", -speed) if speed >= DASH else None


@hooks.MISSILE_MODIFIERS
def cover(state: State, swing: Swing) -> Modifier | None:
    return _COVER if state.ground.covers(swing.target_stance.at, swing.stance.at) else None


@hooks.SWUNG
def note_steady_shot(state: State, swing: Swing) -> None:
    if swing.weapon.range and swing.stance.speed < DASH:
        mark(state, swing.who, STEADY_SHOT)


@hooks.DASH_BANS
def took_a_steady_shot(state: State, who: int) -> str | None:
    if marked(state, who, STEADY_SHOT):
        return "A shot without the penalty for speed rules out running at ×3 or faster this turn."
    return None
