import pytest

from game.content.battles import load_battle
from game.model import events as ev
from game.model.components import Conditions
from game.rules.beasts.use_weapon import UseWeapon
from game.rules.orders import offers_of
from game.rules.real_dice import UseRealDice
from game.storage import medals
from game.storage.replays import first_difference, recordings
from game.storage.shelves import REPLAYS
from game.ui.battle import start_battle
from game.ui.intents import Intent
from game.ui.referee.scene import RefereeScene
from tests.boards import Board, only
from tests.ui.battle.hands import Hands
from tests.ui.driver import DEVICES

FIELD = """
    L . . . .
    S m . . a
"""


class RefereesHands(Hands):
    def __init__(self, driver, device):
        self.driver, self.device, self.scene = driver, device, driver.app.scene
        assert isinstance(self.scene, RefereeScene)

    def pick(self, square):
        if self.device != "mouse":
            if self.scene.focus:
                self.driver.press(Intent.CANCEL, self.device)
            if not self.scene.cursor:
                self.driver.press(Intent.UP, self.device)
        super().pick(square)

    def lower(self, label):
        """To the least."""
        if self.device == "mouse":
            rect = self.driver.control(label).rect
            self.driver.drag(
                (rect.left + rect.width * 0.7, rect.centery), (rect.left + rect.width * 0.45, rect.centery)
            )
        else:
            self.driver.walk_to(label, self.device)
            for _ in range(20):
                self.driver.press(Intent.LEFT, self.device)


def at_the_desk(driver, device="mouse", picture=FIELD):
    board = Board(picture)
    Hands.on(driver, board, "S").scene.referee()
    driver.step()
    return board, RefereesHands(driver, device)


@pytest.mark.parametrize("device", DEVICES)
def test_one_device_moves_wounds_adds_removes_and_undoes(driver, device):
    board, hands = at_the_desk(driver, device)
    hands.pick((0, 0))
    hands.pick((2, 0))
    assert board.at("L") == board.at(board.mount("L")) == (2, 0)
    logged = len(board.battle.log)
    hands.lower("Health")
    assert board.health("L") == 1 and len(only(ev.Ordered, board.battle.log[logged:])) == 1
    hands.choose("Remove")
    assert board.at("L") is None
    hands.choose("Undo")
    assert board.at("L") == (2, 0)
    hands.choose("Add a piece")
    hands.choose("Side")
    hands.choose("Billman")
    hands.pick((3, 1))
    driver.wait(1)
    added = hands.scene.tableau.unit_at((3, 1))
    assert (added.name, added.side) == ("Billman 1", "red")
    hands.choose("Play on")
    assert driver.app.scene.tableau.unit_at((3, 1)).id == added.id


def test_a_piece_can_be_dragged_and_laid_prone(driver):
    board, hands = at_the_desk(driver)
    driver.drag(hands.pixel((1, 1)), hands.pixel((2, 1)))
    hands.choose("Prone")
    assert board.at("m") == (2, 1) and board.get("m", Conditions).prone


@pytest.mark.parametrize("device", DEVICES)
def test_a_roll_is_asked_for_in_play(driver, device):
    board, hands = at_the_desk(driver, device)
    hands.choose("Real dice")
    hands.choose("Play on")
    hands = Hands(driver, device)
    hands.settle()
    hands.scene.select(board["S"])
    hands.scene.session.standing_orders = {"defend": "never"}
    hands.take_a_turn()
    assert "Spearman attacks" in driver.words
    hands.choose("2")
    hands.settle()
    hands.choose("3")
    assert only(ev.Attack, board.battle.log)[0].rolls == (2, 3)


def test_a_number_can_be_typed_and_the_rest_left_to_the_computer(driver):
    board, hands = at_the_desk(driver)
    hands.choose("Real dice")
    hands.pick((0, 0))
    hands.choose("Rider or mount")
    hands.choose("Strike down")
    assert "to roll clear, against DC 8" in driver.words
    driver.assert_fits_everywhere()
    driver.key("4")
    hands.choose("Let the computer roll")
    assert only(ev.Trial, board.battle.log)[0].rolls[0] == 4


def test_a_face_of_two_digits_can_be_typed(driver):
    board = Board("S m", vary={"S": {"strength": 12, "physique": 12, "agility": 12}})
    board.battle.apply(UseRealDice(True))
    hands = Hands.on(driver, board, "S")
    hands.scene.session.standing_orders = {"defend": "never"}
    hands.take_a_turn()
    for digit in "12":
        driver.key(digit)
    hands.settle()
    assert "It explodes" in driver.words and board.battle.decision.question.dice[0].faces == (12,)


@pytest.mark.parametrize("device", DEVICES)
def test_the_fallen_can_be_brought_back(driver, device):
    board, hands = at_the_desk(driver, device)
    hands.pick((1, 1))
    hands.choose("Strike down")
    driver.wait(2)
    hands.pick((1, 1))
    hands.choose("Man at arms")
    assert (board.at("m"), board.health("m")) == ((1, 1), 1)


def test_a_beasts_check_asks_for_symbols(driver):
    board = Board("E m")
    board.battle.apply(UseRealDice(True))
    hands = Hands.on(driver, board, "E")
    hands.scene.session.standing_orders = {"defend": "never"}
    hands.scene.give(offers_of(board.state, board["E"], UseWeapon)[0])
    hands.settle()
    assert "makes a check" in driver.words
    driver.assert_fits_everywhere()
    for _ in board.battle.decision.question.dice:
        hands.choose("Blank")
        hands.settle()
    assert set(only(ev.Check, board.battle.log)[0].faces) == {""}


def test_every_panel_fits(driver):
    _, hands = at_the_desk(driver)
    driver.assert_fits_everywhere()
    hands.pick((0, 0))
    driver.assert_fits_everywhere()
    hands.choose("Add a piece")
    driver.assert_fits_everywhere()


def test_a_refereed_battle_is_saved_verifies_and_earns_no_medal(driver):
    loaded = load_battle("the_joust")
    start_battle(driver.app, loaded, loaded.scenario.players, 1)
    play = driver.app.scene
    driver.press(Intent.MENU)
    driver.choose("Referee")
    hands = RefereesHands(driver, "mouse")
    for foe in [unit for unit in play.tableau.units() if unit.side not in play.viewers]:
        hands.pick(foe.at)
        hands.choose("Remove")
    hands.choose("Play on")
    driver.wait(1)
    assert "Victory" in driver.words and not medals.medals_held()
    play.autosave.scribe.wait()
    (save,) = REPLAYS.paths()
    assert first_difference(next(recordings(save))) is None
