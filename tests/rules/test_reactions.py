"""Reprisals and Braces."""

import pytest

from game.grid.squares import E, W
from game.model import events
from game.model.components import ActionPoints, Health
from game.rules.attack import Attack
from game.rules.brace import Brace
from game.rules.defence import Defend
from game.rules.gaits import Spur
from game.rules.reprisal import Reprisal
from game.rules.saddle import Dismount
from game.rules.walking import Move
from tests.boards import Board, line, one, only


def blows(board, order):
    board.give_turn(order.who)
    return [clash.blow.kind for clash in board.battle.preview(order).clashes]


@pytest.mark.parametrize("mount", [False, True])
def test_core_leave_a_foes_reach_and_it_may_strike_rider_or_mount(mount):
    board = Board("m L . .")
    target = board.mount("L") if mount else board["L"]
    happened = board.order(
        Move(board["L"], ((2, 0),)), Reprisal(board["m"], target), dice=(1, 1, *(5, 5) * mount)
    )
    attack = one(events.Attack, happened)
    assert (attack.kind, attack.target, attack.at) == ("reprisal", target, (1, 0))
    assert (board.ap("m"), board.at("L")) == (1, (2, 0))


def test_moving_within_reach_provokes_nothing_and_a_long_weapon_reaches_further():
    board = Board("b S . .")
    assert blows(board, Move(board["S"], ((2, 0),))) == []
    assert blows(board, Move(board["S"], ((2, 0), (3, 0)))) == ["reprisal"]


def test_each_foe_strikes_once_however_often_its_reach_is_left():
    board = Board("m S . .")
    assert blows(board, Move(board["S"], ((2, 0), (1, 0), (2, 0)))) == ["reprisal"]


def test_a_reprisal_needs_1_ap_a_melee_weapon_and_a_target_outside_the_rear_arc():
    for foe, facing, ap, expected in (("o", E, 1, 1), ("o", E, 0, 0), ("o", W, 2, 0), ("a", E, 2, 0)):
        board = Board(f"{foe} S . .", vary={foe: {"facing": facing}})
        board.put(foe, ActionPoints(ap))
        assert len(blows(board, Move(board["S"], ((2, 0),)))) == expected


def test_a_dismount_provokes_none():
    board = Board("m L . .")
    assert blows(board, Dismount(board["L"], (2, 0))) == []


def test_a_reprisal_can_be_defended_and_is_not_the_foes_attack_for_the_turn():
    board = Board("m S . .\nA . . .")
    move = Move(board["S"], ((2, 0),))
    happened = board.order(move, Reprisal(board["m"], board["S"]), Defend(board["S"]), dice=(1, 1, 1))
    assert one(events.Attack, happened).defence == 2
    assert board.why_not(Attack(board["m"], board["A"])) is None


def test_a_reprisal_that_fells_the_mover_ends_the_move():
    board = Board("s S . . A")
    board.put("S", Health(1, 14))
    happened = board.order(Move(board["S"], ((2, 0), (3, 0))), Reprisal(board["s"], board["S"]), dice=(3, 3))
    assert one(events.Down, happened) and not only(events.Step, happened)


def spear_charge(board):
    return Spur(board["L"], (9, 0), deeds=((7, Attack(board["L"], board["s"])),))


LANE = "L . . . . . . . . .\n. . . . . . . . s ."


def test_a_brace_strikes_first_for_no_ap_with_dominance_and_the_mounts_speed():
    board = Board(LANE, vary={"L": {"armour": 9}})
    happened = board.order(spear_charge(board), dice=(1, 1, 1, 1, 5, 5))
    brace, lance = only(events.Attack, happened)
    assert (brace.kind, brace.dice, brace.roll, board.ap("s")) == ("brace", (8, 10), 5, 2)
    assert lance.charge and board.at("L") == (9, 0)


def test_a_brace_that_hits_stops_the_mount_and_its_charge_is_lost():
    board = Board(LANE)
    happened = board.order(spear_charge(board), Brace(board["s"], board.mount("L")), dice=(1, 1, 1, 1))
    assert not only(events.Attack, happened)[1].charge
    assert (board.at("L"), board.speed("L")) == ((7, 0), 0)


def test_a_move_cut_short_over_a_friend_ends_on_the_last_free_square():
    board = Board("L . M . .\n. . . s .")
    happened = board.order(Move(board["L"], line((0, 0), E, 3)), dice=(3, 3))
    assert one(events.Shift, happened).to == board.at("L") == (1, 0)
    assert "stopped" in board.why_not(Move(board["L"], ((2, 1),)))


def test_a_spear_braces_once_a_round_and_only_against_mounts():
    board = Board("L . .\nO . s\nS . .")
    assert blows(board, Move(board["S"], ((1, 2),))) == []
    board.order(Move(board["L"], ((1, 0),)), dice=(1, 1))
    assert blows(board, Move(board["O"], ((1, 1),))) == []
    board.next_round()
    board = Board("L . s", vary={"s": {"mount": "courser"}})
    assert blows(board, Move(board["L"], ((1, 0),))) == []


def test_at_each_step_come_reprisals_the_step_braces_and_the_movers_attack():
    board = Board("m L . s")
    order = Move(board["L"], ((2, 0),), deeds=((1, Attack(board["L"], board["s"])),))
    happened = board.order(order, Reprisal(board["m"], board["L"]), dice=(1,) * 6)
    told = [getattr(event, "kind", "step") for event in only(events.Attack | events.Step, happened)]
    assert told == ["reprisal", "step", "brace", "melee"]
