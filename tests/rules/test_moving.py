"""Steps, terrain, facing and fences."""

import pytest

from game.grid.squares import NE, E, N, S, W
from game.model import events
from game.model.components import Facing
from game.rules.attack import Attack
from game.rules.orders import EndTurn
from game.rules.reach import Reach
from game.rules.turning import Turn
from game.rules.walking import Move, Sidestep
from tests.boards import Board, line, one, only


def walk(board, letter, steps, **more):
    return Move(board[letter], line(board.at(letter), E, steps), **more)


@pytest.mark.parametrize(("steps", "speed"), [(1, 1), (3, 1), (4, 2), (6, 2)])
def test_speed_is_the_cost_over_the_pace_and_each_multiplier_is_1_ap(steps, speed):
    board = Board("S . . . . . . . . a")
    assert {step.speed for step in only(events.Step, board.order(walk(board, "S", steps)))} == {speed}
    assert board.ap("S") == 2 - speed


def test_nobody_walks_faster_than_x2():
    board = Board("S . . . . . . . . a")
    assert "takes 3 AP" in board.why_not(walk(board, "S", 7))


def test_squares_paid_for_may_be_used_in_pieces():
    board = Board("S . . . . . . . . a")
    for _ in range(3):
        board.order(walk(board, "S", 1))
    assert (board.ap("S"), board.speed("S")) == (1, 1)


def test_speed_holds_until_a_turn_ends_without_a_move():
    board = Board("L . . . . . . . . a")
    board.order(walk(board, "L", 5))
    board.next_round()
    assert board.speed("L") == 2
    board.order(EndTurn(board["L"]))
    assert board.speed("L") == 0


@pytest.mark.parametrize(
    ("ground", "on_foot", "mounted"),
    [(".", 6, 6), ("=", 6, 6), (",", 3, 3), (";", 3, 3), ("-", 3, 3), ("^", 6, 3)],
)
def test_what_a_step_costs(ground, on_foot, mounted):
    for letter, squares in (("S", on_foot), ("L", mounted)):
        board = Board(letter + ground * 8 + "a")
        assert board.why_not(walk(board, letter, squares)) is None
        assert board.why_not(walk(board, letter, squares + 1))


@pytest.mark.parametrize("ground", "~#")
def test_water_and_walls_are_closed_and_no_step_cuts_between_their_corners(ground):
    board = Board(f"S {ground} a\n{ground} . .")
    assert "Nobody can enter" in board.why_not(walk(board, "S", 1))
    assert "corners" in board.why_not(Move(board["S"], ((1, 1),)))


def test_a_diagonal_step_costs_the_same_and_may_pass_one_corner():
    board = Board("S # . a\n. . . .\n. . . .\n. . . .")
    board.order(Move(board["S"], ((1, 1), (2, 2), (3, 3))))
    assert board.ap("S") == 1


def test_a_move_passes_through_friends_but_not_enemies_and_ends_on_a_free_square():
    board = Board("S M . a .")
    assert board.why_not(walk(board, "S", 2)) is None
    assert "free square" in board.why_not(walk(board, "S", 1))
    assert "in the way" in board.why_not(walk(board, "S", 4))


def test_a_mount_steps_into_the_three_squares_ahead_and_keeps_its_facing():
    board = Board(". . . .\nL . . .\n. . . a")
    assert "three squares ahead" in board.why_not(Move(board["L"], ((0, 0),)))
    step = one(events.Step, board.order(Move(board["L"], ((1, 0),))))
    assert (step.who, step.facing, board.at("L")) == (board.mount("L"), "E", (1, 0))


def test_a_step_to_the_side_or_back_costs_a_whole_ap():
    board = Board(". . L . . . a")
    board.order(Sidestep(board["L"], (1, 0)))
    board.order(Sidestep(board["L"], (0, 0)))
    assert (board.ap(board.mount("L")), board.get(board.mount("L"), Facing).direction) == (0, E)


@pytest.mark.parametrize("facing", [NE, N, W])
def test_core_turning_costs_1_of_the_mounts_ap_however_far(facing):
    board = Board("L . . a")
    board.order(Turn(board["L"], facing))
    assert (board.ap("L"), board.ap(board.mount("L"))) == (2, 1)


def test_a_turn_along_the_way_is_paid_for_when_it_comes():
    board = Board("L . . a\n. . . .")
    happened = board.order(Move(board["L"], ((1, 0), (1, 1)), (E, S)))
    assert [spend.on for spend in only(events.Spend, happened)] == ["move", "turn"]


def test_there_is_one_free_turn_before_each_step_and_none_after_an_attack():
    board = Board(". . .\nO . a")
    board.order(Turn(board["O"], NE))
    assert "needs a step" in board.why_not(Turn(board["O"], E))
    board.order(Move(board["O"], ((1, 1),)))
    assert board.why_not(Turn(board["O"], W)) is None
    board.order(Attack(board["O"], board["a"]), dice=(1, 1))
    assert "needs a step" in board.why_not(Turn(board["O"], W))
    assert board.why_not(Move(board["O"], ((0, 1),), (W,)))


def test_a_fence_costs_2_on_foot_and_nobody_stops_on_it():
    board = Board("S | . . . a")
    assert "fence" in board.why_not(walk(board, "S", 1))
    board.order(walk(board, "S", 3))
    assert board.ap("S") == 0


def test_a_mount_jumps_a_fence_at_x2_on_a_riding_trial_at_dc_6():
    board = Board("L | . . a")
    trial = one(events.Trial, board.order(walk(board, "L", 2), dice=(3, 3)))
    assert (trial.purpose, trial.dc, trial.dice) == ("jump", 6, (6, 6))
    assert (board.at("L"), board.speed("L")) == ((2, 0), 2)


def test_a_failed_jump_stops_short():
    board = Board("L . | . a")
    board.order(walk(board, "L", 3), dice=(3, 2))
    assert (board.at("L"), board.speed("L")) == ((1, 0), 0)


def test_a_jump_is_head_on_and_over_one_square():
    board = Board("L | | . a\n. | . . .")
    assert "head on" in board.why_not(walk(board, "L", 3))
    assert "head on" in board.why_not(Move(board["L"], ((1, 1), (2, 1))))


@pytest.mark.parametrize(
    ("picture", "goal"),
    [(". . . a\nO . # #\n. | . #\n# . . #", (2, 3)), (". O . # a", (0, 0))],
    ids=["a fence off the bow", "back through its own square"],
)
def test_reach_is_right_for_a_rider_whose_free_turn_is_spent(picture, goal):
    board = Board(picture, vary={"O": {"facing": N}})
    board.order(Turn(board["O"], E))
    assert board.why_not(Move.along(board["O"], Reach(board.state, board["O"]).route(goal))) is None


def test_a_route_keeps_out_of_reach_of_a_spear_when_that_costs_nothing():
    board = Board(". . . . . . .\nL . . . . . .\n. . . s . . .")
    route = Reach(board.state, board["L"]).route((6, 1))
    assert not {(2, 1), (3, 1), (4, 1)} & set(route.path)
