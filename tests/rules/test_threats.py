from random import Random

import pytest

from game.grid.squares import distance
from game.model.views import seen_from
from game.rules.threats import threats
from tests.boards import Board


def test_nobody_behind_a_wall_is_within_bowshot():
    board = Board("a...#...\n....#...\n....#..S")
    shots = threats(board.state, [board["a"]])[board["a"]].shots
    assert {x for x, _ in board.state.grid.squares(shots)} == {0, 1, 2, 3}


@pytest.mark.parametrize("seed", range(12))
def test_sight_from_many_squares_at_once_is_sight_from_each(seed):
    chance = Random(seed)
    rows = ("".join(chance.choices(".^#", (7, 2, 1), k=13)) for _ in range(9))
    state = Board("\n".join(["S...........s", *rows])).state
    grid, reach = state.grid, chance.randint(1, 12)
    stands = chance.sample(list(grid.squares(state.ground.passable)), chance.randint(1, 3))
    expected = [
        at
        for at in grid.squares(grid.everywhere)
        if any(distance(stand, at) <= reach and state.ground.in_sight(stand, at) for stand in stands)
    ]
    assert list(grid.squares(seen_from(state.ground, grid.mask(stands), reach))) == expected
