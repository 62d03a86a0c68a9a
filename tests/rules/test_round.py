"""The round and its AP. Here and beside it, `test_core_*` proves a core rule: one that binds everyone."""

import pytest

from game.grid.squares import N
from game.model import events
from game.model.components import Turn as TurnTaken
from game.rules.attack import Attack, Wield
from game.rules.battle import IllegalCommandError
from game.rules.defence import Defend
from game.rules.orders import EndTurn
from game.rules.saddle import Dismount, Mount
from game.rules.turning import Turn
from game.rules.walking import Move
from tests.boards import Board, one, only


def test_the_phases_run_fast_moderate_slow_with_the_sides_in_the_rolled_order():
    board = Board("L S O . . . . . o s l")
    board.next_round()
    order = only(events.Round, board.battle.log)[0].order
    slots = [(event.phase, event.side) for event in only(events.Initiative, board.battle.log)]
    assert slots[:6] == [(phase, side) for phase in ("fast", "moderate", "slow") for side in order]


def test_a_die_sets_the_order_of_the_sides():
    orders = {one(events.Round, Board("S . s", seed).battle.log).order for seed in range(8)}
    assert orders == {("blue", "red"), ("red", "blue")}


def test_core_the_pair_share_the_riders_place_and_orders_cost_the_rider_nothing():
    board = Board("L . . . . s")
    board.order(Move(board["L"], ((1, 0),)))
    assert board.ap("L") == 2
    assert "from its rider" in board.battle.check(EndTurn(board.mount("L")))
    starts = only(events.TurnStart, board.next_round() + board.next_round())
    assert board.mount("L") not in [start.who for start in starts]


def test_core_the_mount_pays_to_move_and_turn_and_the_rider_to_attack_and_get_off():
    board = Board("L . a\n. . .")
    lancer, horse = board["L"], board.mount("L")
    happened = board.order(Move(lancer, ((1, 0),)))
    happened += board.order(Attack(lancer, board["a"]), dice=(1, 1))
    happened += board.order(Turn(lancer, N))
    happened += board.order(Dismount(lancer, (1, 1)))
    assert [(spend.who, spend.on) for spend in only(events.Spend, happened)] == [
        (horse, "move"),
        (lancer, "attack"),
        (horse, "turn"),
        (lancer, "dismount"),
    ]


def test_the_same_points_pay_for_acting_and_reacting_and_are_refilled_each_round():
    board = Board("S s . . . .")
    board.order(Attack(board["S"], board["s"]), Defend(board["s"]), dice=(1, 1, 1))
    assert "has 1" in board.why_not(Move(board["s"], ((2, 0), (3, 0), (4, 0), (5, 0))))
    board.next_round()
    assert (board.ap("S"), board.ap("s")) == (2, 2)


def test_a_new_weapon_costs_1_ap_and_sets_the_phase_from_next_round():
    board = Board("A . . s")
    board.order(Wield(board["A"], "knife"))
    assert (board.ap("A"), board.get("A", TurnTaken).phase) == (1, "moderate")
    board.next_round()
    assert board.get("A", TurnTaken).phase == "fast"


def test_a_mount_has_one_turn_a_round_whoever_gets_on_or_off():
    board = Board("L . . . . a\nM . . . . .")
    horse = board.mount("L")
    board.order(Dismount(board["L"], (1, 1)))
    assert "has had a turn" in board.why_not(Move(horse, ((1, 0),)))
    board.order(Mount(board["M"], horse))
    assert "has had its turn" in board.why_not(Move(board["M"], ((1, 0),)))


def test_a_unit_finishes_before_the_next_begins():
    board = Board("S S . . l")
    first, second = board.battle.decision.units
    board.battle.apply(Move(second, ((2, 0),)))
    with pytest.raises(IllegalCommandError, match="must finish first"):
        board.battle.apply(EndTurn(first))


def test_undo_goes_back_as_far_as_the_last_die():
    board = Board("S . . l .")
    board.order(Move(board["S"], ((1, 0),)))
    board.order(Move(board["S"], ((2, 0),)))
    board.battle.undo()
    assert board.at("S") == (1, 0)
    board.order(Move(board["S"], ((2, 0),)))
    board.order(Attack(board["S"], board["l"]))
    with pytest.raises(IllegalCommandError, match="last die"):
        board.battle.undo()
