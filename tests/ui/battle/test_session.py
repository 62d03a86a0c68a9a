"""The computer's orders are chosen in one frame and given in the next."""

from game.content.battles import load_battle
from game.model import events
from game.rules.battle import Battle
from game.rules.orders import EndTurn
from game.ui.battle.session import Session
from tests.boards import only


def between_knights():
    loaded = load_battle("the_joust")
    return Session(loaded, Battle.begin(loaded.scenario, 1), {"blue": "knight", "red": "knight"})


def test_an_order_that_waits_a_frame_is_the_same_order():
    waiting = between_knights()
    assert waiting.play_on(at_once=False) == []
    assert waiting.play_on(at_once=False) == between_knights().play_on()


def test_an_order_that_waits_is_dropped_when_the_battle_changes():
    session = between_knights()
    who = only(events.Ordered, between_knights().play_on())[0].command.who
    session.play_on(at_once=False)
    session.give(EndTurn(who))
    assert only(events.Ordered, session.play_on())[0].command.who != who
