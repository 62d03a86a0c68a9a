import math
from itertools import product

import pytest

from game.grid.bitboard import Grid
from game.grid.sight import rays
from game.grid.squares import DIRECTIONS, OFFSETS, E, bearing, distance, in_rear_arc, rear_arc, shifted

AROUND = [square for square in product(range(-15, 16), repeat=2) if square != (0, 0)]


def degrees_off(facing, square):
    (fx, fy), (x, y) = OFFSETS[facing], square
    return abs(math.degrees(math.atan2(fx * y - fy * x, fx * x + fy * y)))


def test_the_rear_arc_is_the_three_squares_behind():
    assert sorted(rear_arc((5, 5), E)) == [(4, 4), (4, 5), (4, 6)]


def test_at_a_distance_the_rear_arc_is_all_that_is_over_112_and_a_half_degrees_off():
    for facing, square in product(DIRECTIONS, AROUND):
        assert in_rear_arc((0, 0), facing, square) == (degrees_off(facing, square) > 112.5)


def test_a_bearing_is_the_nearest_direction():
    assert all(degrees_off(bearing((0, 0), square), square) < 22.5 for square in AROUND)


def test_a_ray_crosses_the_same_squares_both_ways():
    for dx, dy in AROUND:
        back = {frozenset((x + dx, y + dy) for x, y in ray.between) for ray in rays(-dx, -dy)}
        assert {frozenset(ray.between) for ray in rays(dx, dy)} == back


def test_masks_shift_and_spread_without_wrapping_round():
    grid = Grid(4, 3)
    squares = list(grid.squares(grid.everywhere))
    assert squares == [(x, y) for y in range(3) for x in range(4)]
    for square in squares:
        for direction in DIRECTIONS:
            assert grid.shift(grid.bit(square), direction) == grid.bit(shifted(square, direction))
        for steps in range(4):
            near = grid.mask(other for other in squares if distance(square, other) <= steps)
            assert grid.spread(grid.bit(square), steps) == near


@pytest.mark.parametrize("every", [1, 2, 7, 50])
def test_a_mask_gives_back_its_squares_in_reading_order_however_many_there_are(every):
    grid, squares = Grid(31, 20), [(x, y) for y in range(20) for x in range(31)][3::every]
    assert list(grid.squares(grid.mask(squares))) == squares
