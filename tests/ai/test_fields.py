"""Scores and distances held as bitboards agree with plain arithmetic."""

from random import Random

import pytest

from game.ai.distances import distances
from game.ai.heat import GRAIN, Heat
from game.grid.bitboard import Grid
from game.grid.squares import E, S
from game.model.ground import ground_of
from tests.boards import scenario


@pytest.mark.parametrize("seed", range(10))
def test_heat_finds_the_best_squares(seed):
    random, grid = Random(seed), Grid(7, 5)
    heat, scores = Heat(grid.everywhere), dict.fromkeys(grid.squares(grid.everywhere), 0.0)
    for _ in range(25):
        squares, score = random.sample(list(scores), 12), random.randint(-400, 400) / GRAIN
        heat.add(grid.mask(squares), score)
        scores |= {square: scores[square] + score for square in squares}
        among = random.sample(list(scores), 9)
        top = max(scores[square] for square in among)
        assert heat.best(grid.mask(among)) == (top, grid.mask(at for at in among if scores[at] == top))


def test_distance_goes_round_water():
    ground = ground_of(scenario(". ~ .\n. ~ .\n. . ."))
    field, bit = distances(ground, False, ground.grid.bit((2, 0))), ground.grid.bit
    assert field.layers[4] == bit((0, 0))
    assert field.downhill(S) & bit((0, 0)) and not field.downhill(E) & bit((0, 0))


def test_distance_follows_a_maze_to_its_end():
    rows = ["." * 15, "#" * 14 + ".", "." * 15, "." + "#" * 14] * 4
    ground = ground_of(scenario("\n".join(rows)))
    assert distances(ground, True, ground.grid.bit((0, 0))).reached == ground.passable
