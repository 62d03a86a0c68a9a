"""Objectives, reinforcements and a map's messages."""

import pytest
from msgspec.structs import replace

from game.model import events
from game.model.components import Health
from game.model.scenario import Message, Objective, Side
from game.rules.attack import Attack
from game.rules.walking import Move
from tests.boards import SIDES, Board, one, only, unit


def aiming_to(goal, **terms):
    return replace(SIDES[0], objective=Objective(goal=goal, **terms)), SIDES[1]


def fell(board, who, target):
    board.put(target, Health(1, 11))
    return board.order(Attack(board[who], board[target]), dice=(5, 5))


def test_a_side_is_routed_when_its_people_are_down_whatever_its_horses_do():
    board = Board("S o")
    end = one(events.End, fell(board, "S", "o"))
    assert (end.winner, end.by, board.battle.decision) == ("blue", "rout", None)
    assert board.battle.check(Attack(board["S"], board.mount("o"))) == "The battle is over."


def test_a_side_with_no_people_is_routed_with_its_animals():
    board = Board("S w")
    assert board.battle.verdict is None
    assert one(events.End, fell(board, "S", "w")).winner == "blue"


def test_allies_win_together():
    board = Board(
        "S a M", sides=(*SIDES, Side(name="green", team=0, livery=2)), vary={"M": {"side": "green"}}
    )
    assert one(events.End, fell(board, "S", "a")).winners == ("blue", "green")


def test_a_zone_is_held_by_the_only_team_in_it():
    board = Board("S . a .", sides=aiming_to("hold", zone=((0, 0), (2, 0)), rounds=2))
    assert not only(events.Held, board.next_round())
    board.order(Move(board["a"], ((3, 0),)))
    board.next_round()
    assert one(events.End, board.next_round()).by == "hold"


def test_enough_units_must_escape():
    board = Board(". L S . a", sides=aiming_to("escape", zone=((3, 0),), count=2))
    board.order(Move(board["L"], ((2, 0), (3, 0))))
    assert (board.at("L"), board.at(board.mount("L")), board.battle.verdict) == (None, None, None)
    assert one(events.End, board.order(Move(board["S"], ((3, 0),)))).by == "escape"


def test_slaying_the_named_unit_wins():
    board = Board("S a . m", sides=aiming_to("slay", target="archer"))
    assert one(events.End, fell(board, "S", "a")).by == "slay"


def test_surviving_wins():
    board = Board("S . a", sides=aiming_to("survive", rounds=2))
    board.next_round()
    assert one(events.End, board.next_round()) == events.End("blue", 2, ("blue",), "survive")


def test_at_the_round_limit_the_larger_share_of_starting_health_wins_or_it_is_a_draw():
    assert one(events.End, Board("M . a", round_limit=1).next_round()).winner is None
    board = Board("M . a", round_limit=1)
    board.put("M", Health(12, 16))
    assert one(events.End, board.next_round()).winner == "red"


@pytest.mark.parametrize(("health", "winner"), [(13, "blue"), (12, "red")])
def test_at_the_round_limit_a_small_lead_counts_for_less_than_the_middle_of_the_field(health, winner):
    board = Board(". . . . . M . . . . a", round_limit=1)
    board.put("M", Health(health, 16))
    assert one(events.End, board.next_round()).winner == winner


def test_reinforcements_keep_a_side_in_the_battle_and_arrive_on_the_nearest_free_square():
    board = Board("S a .", extra=(replace(unit("lancer", "red", (0, 0)), arrives=2),))
    fell(board, "S", "a")
    assert one(events.Arrive, board.next_round()).at == (1, 0)


def test_a_message_is_told_once():
    messages = (Message(text="Dawn", round=2), Message(text="Ford", zone=((1, 0), (2, 0))))
    board = Board("S . . . a", messages=messages)
    happened = board.order(Move(board["S"], ((1, 0), (2, 0)))) + board.next_round() + board.next_round()
    assert [told.text for told in only(events.Told, happened)] == ["Ford", "Dawn"]
