"""The ground as a unit finds its way over it: on the wing, over walls, or through a barricade."""

from copy import copy
from functools import lru_cache
from typing import Final

from game.grid.bitboard import Grid, Mask
from game.grid.flood import Going
from game.grid.squares import E, N, S, W
from game.model.components import FIELD, Clutter
from game.model.ground import Ground
from game.model.statblocks import Terrain
from game.model.state import State
from game.rules.beasts.climbing import Climb
from game.rules.beasts.flying import Fly
from game.rules.beasts.handling import speed_of
from game.rules.beasts.pushing import Push, can_shift
from game.rules.creatures import body_of

SHOVING: Final = 4
"""The squares that a beast could have gone in the time that it takes to shove something aside."""


@lru_cache(maxsize=8)
def open_ground(grid: Grid) -> Ground:
    """For distances as the crow flies."""
    return Ground(grid, {}, {Terrain(name="open ground"): grid.everywhere})


def ways_of(state: State, ground: Ground, rider: int) -> Ground:
    """For the rider of a beast. It serves to measure distances, and for nothing else."""
    if Fly.suits(state, rider):
        return open_ground(ground.grid)
    # From a standstill at the foot of a wall there may be no way over, so it sets off round it.
    if Climb.suits(state, rider) and speed_of(state, rider):
        return _scaled(ground)
    solids, beast = state.get(FIELD, Clutter).solids, body_of(state, rider)
    if solids and Push.suits(state, rider):
        light = (at for index, at in enumerate(solids) if can_shift(state, beast, index))
        return _shoved(ground, ground.grid.mask(light))
    return ground


@lru_cache(maxsize=16)
def sure_ways(ground: Ground, budget: int) -> Ground:
    """With no jump, climb or fence, and no step dearer than the `budget` of a whole turn."""

    def sure(going: Going) -> Going:
        costs = tuple(
            (cost, squares & ground.standing_room) for cost, squares in going.costs if cost <= budget
        )
        return Going(costs, going.exits)

    ways = copy(ground)
    ways.on_foot, ways.mounted = sure(ground.on_foot), sure(ground.mounted)
    return ways


@lru_cache(maxsize=16)
def _scaled(ground: Ground) -> Ground:
    ways = copy(ground)
    ways.mounted = ground.mounted._replace(hurdles=ground.grid.everywhere & ~ground.standing_room)
    return ways


@lru_cache(maxsize=16)
def _shoved(ground: Ground, solids: Mask) -> Ground:
    shift, room, ways = ground.grid.shift, ground.standing_room, copy(ground)
    movable = solids & (shift(room, N) & shift(room, S) | shift(room, E) & shift(room, W))
    ways.mounted = ground.mounted._replace(costs=(*ground.mounted.costs, (SHOVING, movable)))
    return ways
