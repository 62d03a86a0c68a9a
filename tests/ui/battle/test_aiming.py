"""The ways to attack that the board offers."""

import pytest

from game.rules.assaults import assaults
from game.ui.battle.aiming import Aiming
from tests.boards import Board


@pytest.mark.parametrize("letter", "LOBS")
def test_the_ways_to_a_mount_are_those_that_the_rules_give(letter):
    board = Board(f". . . . .\n{letter} . . l .\n. . . . .")
    board.give_turn(letter)
    offered = Aiming(board.state, board[letter]).approaches(board.mount("l"))
    legal = list(assaults(board.state, board[letter], board.mount("l")))
    assert offered and all(assault in legal for assault in offered)
    assert {one.swing.stance.at for one in offered} == {one.swing.stance.at for one in legal}
