"""Reactions for a human side."""

import pytest

from game.ai.standing_orders import answer
from game.grid.squares import E, N
from game.model.commands import Decline
from game.model.components import ActionPoints, Health, Turn
from game.rules.attack import Attack
from game.rules.defence import Defend, Intercept
from game.rules.reprisal import Reprisal
from game.rules.walking import Move
from tests.boards import Board, line


def asked(board, order, **orders):
    board.give_turn(order.who)
    board.battle.apply(order)
    return answer(board.battle, board.battle.decision, orders)


def blow_at_the_horse(board, **orders):
    return asked(board, Attack(board["m"], board.mount("L")), **orders)


def test_ask_asks_and_never_declines():
    assert blow_at_the_horse(Board("L m"), intercept="ask") is None
    assert blow_at_the_horse(Board("L m"), defend="never", intercept="never") == Decline()


def test_always_defends_whatever_the_turn_needs():
    board = Board("L m")
    assert blow_at_the_horse(board, defend="always") == Defend(board.mount("L"))


def test_auto_spends_the_riders_spare_ap_and_leaves_the_mount_its_charge():
    board = Board("L m")
    assert blow_at_the_horse(board) == Intercept(board["L"])
    assert blow_at_the_horse(Board("L m"), intercept="never") == Decline()


def test_auto_gives_up_the_charge_for_a_blow_that_would_likely_fell_the_mount():
    board = Board("L m")
    board.put(board.mount("L"), Health(4, 16))
    assert blow_at_the_horse(board, intercept="never") == Defend(board.mount("L"))


@pytest.mark.parametrize(("health", "defends"), [(14, False), (5, True)])
@pytest.mark.parametrize("letter", "LSA")
def test_auto_gives_up_the_turns_attack_only_to_stay_alive(letter, health, defends):
    board = Board(f"{letter} m", vary={letter: {"armour": 1}})
    board.put(letter, ActionPoints(1), Health(health, 16))
    assert (asked(board, Attack(board["m"], board[letter])) == Defend(board[letter])) == defends


def test_auto_defends_freely_once_the_turn_is_over():
    board = Board("L m")
    board.put(board.mount("L"), Turn("slow", done=True))
    assert blow_at_the_horse(board, intercept="never") == Defend(board.mount("L"))


@pytest.mark.parametrize(("ap", "strikes"), [(2, True), (1, False)])
def test_auto_makes_a_reprisal_only_with_an_ap_to_spare(ap, strikes):
    board = Board("M a . .")
    board.put("M", ActionPoints(ap))
    board.give_turn("a")
    reply = asked(board, Move(board["a"], line((1, 0), E, 2)))
    assert reply == (Reprisal(board["M"], board["a"]) if strikes else Decline())


def leaving(board, order, target):
    board.give_turn("L")
    board.battle.apply(order)
    board.battle.apply(Reprisal(board["m"], target))
    return answer(board.battle, board.battle.decision, {"intercept": "never"})


def test_a_mover_keeps_the_ap_for_the_attack_still_to_come():
    board = Board("m L . . a", vary={"m": {"facing": None}})
    board.put("L", ActionPoints(1))
    charge = Move(board["L"], line((1, 0), E, 2), deeds=((2, Attack(board["L"], board["a"])),))
    assert leaving(board, charge, board["L"]) == Decline()


@pytest.mark.parametrize("turns", [True, False])
def test_a_mount_keeps_the_ap_for_a_turn_still_to_come(turns):
    board = Board(". . . .\nm L . .")
    move = Move(board["L"], ((2, 1), (2, 0)), (E, N)) if turns else Move(board["L"], ((2, 1),))
    assert leaving(board, move, board.mount("L")) == (Decline() if turns else Defend(board.mount("L")))
