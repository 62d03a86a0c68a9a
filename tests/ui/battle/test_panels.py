"""The log, the cards, and how the panels fit."""

from game.ui.intents import Intent
from tests.boards import Board
from tests.ui.battle.hands import Hands


def test_the_log_shows_each_roll(driver):
    board = Board("M a")
    hands = Hands.on(driver, board, "M")
    driver.app.change_settings(defend="never")
    hands.scene.on_resume()
    board.dice(2, 3, 6, 5)
    hands.pick((1, 0))
    hands.settle()
    driver.click("Log")
    assert "d8+d6 rolls 2 + 3, less 1 armour" in driver.words
    assert "d6+d6 rolls 6 + 5 against DC 6" in driver.words


def test_the_panels_fit_at_every_size(driver):
    driver.app.change_settings(reprisal="ask")
    board = Board("""
        # # # # s # # # .
        L . . . . . l . .
        # # # # b # # # .
    """)
    hands = Hands.on(driver, board, "L", "keyboard")
    driver.press(Intent.LOG)
    driver.press(Intent.THREATS)
    hands.pick((6, 1))
    assert "UNHORSE" in driver.words
    driver.assert_fits_everywhere()


def test_the_prompt_fits_at_every_size(driver):
    driver.app.change_settings(defend="ask", intercept="ask")
    hands = Hands.on(driver, Board("M s m"), "M", "keyboard")
    hands.pick((1, 0))
    hands.settle()
    assert "Intercept" in driver.words
    driver.assert_fits_everywhere()


def test_a_question_shows_the_card_of_the_one_who_is_struck(driver):
    driver.app.change_settings(defend="ask")
    board = Board("M s")
    hands = Hands.on(driver, board, "M")
    hands.pick((1, 0))
    hands.settle()
    driver.hover((0, 0))
    assert hands.scene.card()[0].id == board["s"]


def test_the_log_says_when_a_die_exploded(driver):
    driver.app.change_settings(defend="never")
    board = Board("M a")
    hands = Hands.on(driver, board, "M")
    board.dice(2, 6, 1, 6, 5)
    hands.pick((1, 0))
    hands.settle()
    driver.click("Log")
    assert "d8+d6 rolls 2 + 7 (exploded)" in driver.words
