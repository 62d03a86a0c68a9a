"""Rain, fog, night and wind."""

from typing import Final

from game.dice.ladder import IMPOTENCE, Modifier
from game.model.statblocks import Terrain
from game.model.state import State
from game.rules import hooks
from game.rules.blows import Swing

SIGHT: Final = {"fog": 4, "night": 5}
SLIPPERY_FROM: Final = 5

_WET_STRING: Final = Modifier("Rain", shift=IMPOTENCE)


@hooks.MISSILE_MODIFIERS
def wet_string(state: State, swing: Swing) -> Modifier | None:
    return _WET_STRING if state.scenario.weather == "rain" else None


@hooks.LANE_BANS
def slippery(state: State, speed: int, terrain: Terrain) -> str | None:
    if state.scenario.weather == "rain" and speed >= SLIPPERY_FROM and not terrain.paved:
        return "In the rain, only a road bears ×5 or faster."
    return None


@hooks.RANGE_LIMITS
def murk_and_wind(state: State, who: int, ranges: tuple[int, int]) -> tuple[int, int]:
    weather, (short, long) = state.scenario.weather, ranges
    if weather == "wind":
        return short * 2 // 3, long * 2 // 3
    return (min(short, SIGHT[weather]), min(long, SIGHT[weather])) if weather in SIGHT else ranges
