"""What the game says to do next: prompts, refusals and hints."""

import time

import pytest
from msgspec.structs import replace

from game.model import events as ev
from game.model.components import FIELD, Clutter, Conditions
from game.rules.attack import Attack
from game.rules.orders import EndTurn
from game.ui.intents import Intent
from tests.boards import Board, only
from tests.ui.battle.hands import Hands
from tests.ui.battle.positions import JOUST, PAST_A_SPEAR, RIDE_BY, journey


def test_an_order_that_is_not_allowed_says_why(driver):
    board = Board(PAST_A_SPEAR)
    hands = Hands.on(driver, board, "L")
    hands.pick((1, 0))
    assert "Nobody can enter wall." in driver.words
    driver.click("Gallop")
    assert "A Gallop needs a run at ×3 or ×4 in the round before." in driver.words
    assert journey(board) == []


def test_a_hint_gives_an_order_and_its_reason(driver):
    board = Board(RIDE_BY)
    hands = Hands.on(driver, board, "L", "keyboard")
    driver.press(Intent.HINT)
    while hands.scene.advice.pending:
        time.sleep(0.01)
        driver.step()
    assert "Hint." in driver.words
    assert "Enter to follow it" in driver.words
    advised = hands.scene.planner.plan.order
    driver.press(Intent.CONFIRM)
    assert only(ev.Ordered, board.battle.log)[0].command == advised


def test_a_hinted_attack_can_be_switched_between_rider_and_mount(driver):
    board = Board("S l\n. .")
    hands = Hands.on(driver, board, "S", "keyboard")
    driver.press(Intent.HINT)
    while hands.scene.advice.pending:
        time.sleep(0.01)
        driver.step()
    advised = hands.scene.planner.plan.blow.blow.target
    driver.press(Intent.SWITCH_TARGET)
    assert {advised, hands.scene.planner.plan.blow.blow.target} == {board["l"], board.mount("l")}


@pytest.mark.parametrize(("red", "told"), [("human", True), ("knight", False)])
def test_people_who_share_the_machine_are_told_whose_turn_it_is(driver, red, told):
    Hands.on(driver, Board("M . . . . . . . s"), "M", players={"blue": "human", "red": red})
    assert ("Blue  · Pick a square" in driver.words) == told


def test_a_square_out_of_reach_is_refused_with_the_reason(driver):
    Hands.on(driver, Board("M . . . . . . . . s"), "M").pick((8, 0))
    assert "cannot get there this turn." in driver.words


def test_an_enemy_with_one_more_round_to_hold_is_announced(driver):
    hands = Hands.on(driver, Board("M . . s"), "M", players={"blue": "human", "red": "knight"})
    for held in (1, 2):
        hands.scene.stage.play([ev.Held("red", held, 3)])
        driver.step(3)
        assert ("Red is one round from winning" in driver.words) == (held == 2)


def test_a_click_does_what_the_line_of_advice_promised(driver):
    board = Board(JOUST)
    hands = Hands.on(driver, board, "L")
    hands.point((4, 1))
    assert "Click to take aim" in driver.words
    hands.pick((4, 1))
    hands.point((0, 0))
    assert "again to attack" in driver.words
    assert "Lance charge" in driver.words, "the odds went when the pointer left the gold squares"
    hands.pick((0, 0))
    assert "cannot end there" in driver.words
    assert journey(board) == []
    hands.pick((4, 1))
    assert "melee" in journey(board)


def test_someone_on_the_ground_is_told_to_stand_and_not_to_end_the_turn(driver):
    board = Board("M.....s")
    board.put("M", Conditions(prone=True))
    hands = Hands.on(driver, board, "M", "keyboard")
    assert "cannot move. Stand first." in " ".join(driver.words.split())
    driver.key("9")
    hands.settle()
    assert "a square to move" in driver.words


@pytest.mark.parametrize(
    ("picture", "pinned", "offered"), [("Ms.", 0, True), ("Ms.", 1, False), ("A.s", 0, False)]
)
def test_someone_on_the_ground_is_told_when_an_attack_would_get_them_up(driver, picture, pinned, offered):
    board, who = Board(f"{picture}\n..."), picture[0]
    board.put(who, Conditions(prone=True, pinned=pinned))
    hands = Hands.on(driver, board, who, "keyboard")
    assert ("gets you up too" in " ".join(driver.words.split())) == offered
    hands.scene.give(Attack(board[who], board["s"]))
    assert board.get(who, Conditions).prone != offered


def test_a_road_under_a_carcass_is_not_called_good_for_any_speed(driver):
    board = Board("S=#..a\n###...")
    board.put(FIELD, replace(board.state.get(FIELD, Clutter), carcasses=((1, 0),)))
    Hands.on(driver, board, "S", "keyboard").point((1, 0))
    assert "No Spur or Gallop" in driver.words and "any speed" not in driver.words


def test_a_pointer_left_on_an_enemy_is_not_scolded_when_the_next_turn_begins(driver):
    hands = Hands.on(driver, Board("S.#...\nM.#..l\n..#..."), "S")
    hands.point((5, 1))
    assert "out of reach" in driver.words
    hands.scene.give(EndTurn(hands.scene.planner.who))
    hands.settle()
    assert "Click a square to move" in driver.words
    assert "Lance" not in driver.words
