import pytest

from game.model import events
from game.model.components import Conditions, Health
from game.rules.saddle_hang import Hanging
from game.rules.spells import Briars, Mend, Witchfire, components_left
from tests.boards import Board, one


def coven(picture="W S . . b . . . a", components=(3, 1)):
    return Board(picture, vary={"W": {"name": "hedge_mage", "components": components}})


def test_witchfire_is_a_missile_that_the_component_strengthens():
    board = coven()
    attack = one(events.Attack, board.order(Witchfire(board["W"], board["b"]), dice=[2, 3, 6, 6]))
    assert (attack.kind, attack.roll, attack.damage) == ("missile", 11, 9)
    assert components_left(board.state, board["W"]) == (1,)


def test_mend_heals_a_hurt_friend_no_further_than_whole():
    board = coven()
    assert "not hurt" in board.why_not(Mend(board["W"], board["S"]))
    assert "on a friend" in board.why_not(Mend(board["W"], board["b"]))
    board.put("S", Health(5, 14))
    assert one(events.Harm, board.order(Mend(board["W"], board["S"]))).damage == -9


def test_briars_restrict_on_a_failed_trial():
    board = coven()
    assert "out of range" in board.why_not(Briars(board["W"], board["a"]))
    board.order(Briars(board["W"], board["b"]), dice=[6, 5])
    assert board.get("b", Conditions).restriction == 2


@pytest.mark.parametrize("spell", [Witchfire, Briars])
def test_core_no_spell_strikes_into_the_rear_arc_or_at_a_hanging_rider(spell):
    mage = {"name": "hedge_mage", "components": (1,), "mount": "courser"}
    board = Board("a . W . h", vary={"W": mage})
    assert "rear arc" in board.why_not(spell(board["W"], board["a"]))
    board.put("h", Hanging())
    assert "must take the mount" in board.why_not(spell(board["W"], board["h"]))
    assert not board.why_not(spell(board["W"], board.mount("h")))


def test_the_best_component_burns_first_however_they_are_listed():
    board = coven(components=(1, 3, 2))
    board.order(Briars(board["W"], board["b"]))
    assert components_left(board.state, board["W"]) == (2, 1)


def test_a_spell_needs_a_component_and_the_turns_attack():
    board = coven(components=())
    assert "no Spell Components" in board.why_not(Briars(board["W"], board["b"]))
    board = coven()
    board.order(Briars(board["W"], board["b"]))
    assert "this turn's attack" in board.why_not(Witchfire(board["W"], board["b"]))
