"""Hints, thought in another process, and the worth of an assault."""

import time

import pytest

from game.ai.appraisal import worth
from game.ai.hints import hint
from game.ai.knight import Knight
from game.ai.thinking import Thinker, choice_of
from game.model.components import Health
from game.rules.assaults import assaults
from game.rules.attack import Attack
from tests.boards import Board


@pytest.fixture
def board():
    board = Board("L . . . . a\n. . . . . .")
    board.give_turn("L")
    return board


@pytest.fixture(scope="module")
def thinker():
    thinker = Thinker()
    yield thinker
    thinker.close()


def awaited(thinker):
    while (answer := thinker.poll()) is None:
        assert thinker.busy
        time.sleep(0.005)
    return answer


def test_a_hint_is_a_legal_order_with_a_reason(board):
    order, reason = hint(board.battle)
    assert board.battle.check(order) is None
    assert reason.startswith("Lancer: move and attack Archer. ")


def test_there_is_a_hint_for_a_reaction_too():
    board = Board("M m")
    board.give_turn("m")
    board.battle.apply(Attack(board["m"], board["M"]))
    answer, reason = hint(board.battle)
    assert answer in board.battle.decision.answers and "defend" in reason


def test_another_process_gives_the_same_answer(board, thinker):
    thinker.start(hint, board.battle)
    assert awaited(thinker) == hint(board.battle)
    assert not thinker.busy and thinker.poll() is None


def test_the_answer_to_a_cancelled_question_is_never_given(board, thinker):
    thinker.start(hint, board.battle)
    thinker.poll()
    thinker.cancel()
    assert thinker.poll() is None
    thinker.start(choice_of(Knight(0)), board.battle)
    assert awaited(thinker) == Knight(0).choose(board.battle, board.battle.decision)


def test_if_the_process_dies_the_answer_still_comes(board):
    thinker = Thinker()
    thinker.start(hint, board.battle)
    thinker.poll()
    thinker._worker[0].kill()
    assert awaited(thinker) == hint(board.battle)


def best_assault(board, *targets):
    ways = [way for target in targets for way in assaults(board.state, board["L"], target)]
    return max(ways, key=lambda way: worth(board.state, way))


def test_the_best_approach_is_a_charge_that_meets_no_spear():
    board = Board("L . . . . . .\n. . . . . a .\n. . . . . . .\n. . . . s . .")
    board.give_turn("L")
    best = best_assault(board, board["a"])
    assert best.swing.charging
    assert [clash.blow.kind for clash in board.battle.preview(best.order).clashes] == ["melee"]


def test_the_better_of_a_pair_is_the_one_that_is_nearly_down():
    board = Board("L o")
    board.give_turn("L")
    board.put(board.mount("o"), Health(1, 16))
    assert best_assault(board, board["o"], board.mount("o")).swing.target == board.mount("o")


@pytest.mark.parametrize(("armour", "why"), [(6, "A heavy rider falls hard."), (2, "the easier mark.")])
def test_a_hint_says_why_to_strike_the_mount(armour, why):
    board = Board("S l", vary={"l": {"armour": armour}})
    board.put(board.mount("l"), Health(1, 16))
    board.give_turn("S")
    assert hint(board.battle).reason.endswith(why)
