"""Impaired, Restricted, Helpless and Prone."""

import pytest

from game.dice.ladder import Roll
from game.model import events
from game.model.components import Conditions
from game.rules.attack import Attack
from game.rules.conditions import afflict
from game.rules.recovery import BreakFree, Stand
from game.rules.trials import trial_dice
from game.rules.walking import Move
from tests.boards import Board, one, only


def rolls(board):
    """The spearman's attack, defence and Strength trial."""
    board.give_turn("S")
    attack = board.battle.preview(Attack(board["S"], board["m"])).clashes[0].blow.roll
    board.give_turn("m")
    defence = board.battle.preview(Attack(board["m"], board["S"])).clashes[0].aims[0].defended[0].defence
    return attack, defence, trial_dice(board.state, board["S"], "any", 8, "strength").roll


@pytest.mark.parametrize("tier", [1, 2])
def test_impaired_takes_its_tier_off_every_roll(tier):
    board = Board("S m")
    afflict(board.state, board["S"], "impaired", tier, 6)
    assert [roll.bonus for roll in rolls(board)] == [-tier, 1 - tier, -tier]


@pytest.mark.parametrize("tier", [1, 2])
def test_restricted_cannot_move_and_takes_its_tier_off_attack_and_defence(tier):
    board = Board(". S m")
    afflict(board.state, board["S"], "restricted", tier, 6)
    assert "cannot move" in board.why_not(Move(board["S"], ((0, 0),)))
    assert [roll.bonus for roll in rolls(board)] == [-tier, 1 - tier, 0]


def test_prone_attacks_and_defends_with_impotence_and_pays_1_ap_to_stand():
    board = Board(". S m")
    board.put("S", Conditions(prone=True))
    assert "stand up" in board.why_not(Move(board["S"], ((0, 0),)))
    board.order(Stand(board["S"]))
    assert board.ap("S") == 1 and board.why_not(Move(board["S"], ((0, 0),))) is None
    board = Board("S m")
    board.put("S", Conditions(prone=True))
    assert rolls(board)[:2] == (Roll((4, 6)), Roll((4,), 1))


@pytest.mark.parametrize(("condition", "ap"), [("impaired", 0), ("restricted", 1)])
def test_tiers_add_up_to_helpless_which_has_no_defence_and_ap_only_to_break_free(condition, ap):
    board = Board("S s")
    for _ in range(2):
        afflict(board.state, board["S"], condition, 2, 6)
    board.next_round()
    assert board.ap("S") == ap
    assert board.why_not(Attack(board["S"], board["s"]))
    assert (board.why_not(BreakFree(board["S"], board["S"])) is None) == bool(ap)
    assert board.why_not(Attack(board["s"], board["S"])) is None
    board.give_turn("s")
    assert not board.battle.preview(Attack(board["s"], board["S"])).clashes[0].aims[0].defended


def test_a_condition_drops_a_tier_at_the_end_of_each_round_after_the_one_it_advanced_in():
    board = Board("S . m")
    afflict(board.state, board["S"], "impaired", 2, 6)
    tiers = []
    for _ in range(3):
        board.next_round()
        tiers.append(board.get("S", Conditions).impaired.tier)
    assert tiers == [2, 1, 0]


def test_the_event_of_a_condition_wearing_off_tells_of_the_new_rounds_ap():
    board = Board("S . . . . . m")
    afflict(board.state, board["S"], "impaired", 1, 6)
    board.next_round()
    board.order(Move(board["S"], ((1, 0),)))
    assert one(events.Condition, board.next_round()).ap == 2


def test_a_hold_lasts_while_the_holder_stays_whatever_else_befalls():
    board = Board("S m . .")
    afflict(board.state, board["S"], "restricted", 1, 6, holder=board["m"])
    afflict(board.state, board["S"], "restricted", 1, 6)
    for _ in range(3):
        board.next_round()
    assert board.get("S", Conditions).restriction == 2
    board.order(Move(board["m"], ((2, 0),)))
    board.next_round()
    assert board.get("S", Conditions).restriction == 1


@pytest.mark.parametrize(
    ("striker", "dc", "impaired", "restricted"), [("M", 6, 1, 0), ("B", 9, 0, 2)], ids=["mace", "bill hook"]
)
def test_some_weapons_force_a_trial_on_a_hit(striker, dc, impaired, restricted):
    board = Board(f"{striker} a")
    trial = one(events.Trial, board.order(Attack(board[striker], board["a"]), dice=(2, 2, 2, 3)))
    held = board.get("a", Conditions)
    assert (trial.dc, held.impaired.tier, held.restriction) == (dc, impaired, restricted)


def test_a_blow_that_deals_nothing_forces_no_trial():
    board = Board("M m")
    assert not only(events.Trial, board.order(Attack(board["M"], board["m"]), dice=(2, 2)))


def test_a_restricted_rider_is_carried_and_a_restricted_mount_stops():
    board = Board("L . . a")
    afflict(board.state, board["L"], "restricted", 1, 6)
    board.order(Move(board["L"], ((1, 0),)))
    afflict(board.state, board.mount("L"), "restricted", 1, 6)
    assert board.speed("L") == 0 and "cannot move" in board.why_not(Move(board["L"], ((2, 0),)))


def test_a_helpless_mount_throws_its_rider():
    board = Board(". L . a", vary={"L": {"tricks": ()}})
    afflict(board.state, board.mount("L"), "impaired", 3, 6)
    assert board.at("L") == (0, 0) and board.get("L", Conditions).prone


@pytest.mark.parametrize(
    ("picture", "pinned", "rises"), [("S m", 0, True), ("S m", 2, False), ("A . m", 0, False)]
)
def test_a_melee_attack_with_impotence_brings_the_prone_to_their_feet(picture, pinned, rises):
    board, who = Board(picture), picture[0]
    board.put(who, Conditions(prone=True, pinned=pinned))
    attack = one(events.Attack, board.order(Attack(board[who], board["m"])))
    assert attack.dice[0] == 4
    assert (board.get(who, Conditions).prone, board.ap(who)) == (not rises, 1)
