"""Giving orders and answering reactions, by each device."""

import pytest

from game.content.wording import percent
from game.grid.squares import N
from game.model import events as ev
from game.model.components import Facing, Riding, Wielding
from game.rules.attack import Attack
from game.ui.intents import Intent
from tests.boards import Board, only
from tests.ui.battle.hands import Hands
from tests.ui.battle.positions import JOUST, RIDE_BY, journey
from tests.ui.driver import DEVICES


@pytest.mark.parametrize("device", DEVICES)
def test_a_ride_by_is_the_target_and_then_the_square_to_ride_on_to(driver, device):
    board = Board(RIDE_BY)
    hands = Hands.on(driver, board, "L", device)
    hands.pick((5, 2))
    assert journey(board) == []
    hands.pick((10, 1))
    moves = journey(board)
    assert moves[-1] == (10, 1)
    assert moves[moves.index("melee") - 1] in {(4, 1), (5, 1), (6, 1)}
    assert only(ev.Attack, board.battle.log)[0].charge


def test_a_ride_by_is_also_one_drag(driver):
    board = Board(RIDE_BY)
    camera = Hands.on(driver, board, "L").scene.stage.camera
    driver.drag(camera.centre((5, 2)), camera.centre((10, 1)))
    assert "melee" in journey(board)
    assert journey(board)[-1] == (10, 1)


def test_a_finger_sees_the_plan_before_it_gives_the_order(driver):
    board = Board(RIDE_BY)
    spot = Hands.on(driver, board, "L").pixel((3, 1))
    driver.click(spot, touch=True)
    assert journey(board) == []
    driver.click(spot, touch=True)
    assert journey(board)[-1] == (3, 1)


@pytest.mark.parametrize("device", DEVICES)
def test_the_attacker_picks_rider_or_mount(driver, device):
    board = Board(JOUST)
    hands = Hands.on(driver, board, "L", device)
    hands.pick((4, 1))
    offered = hands.scene.planner.target
    other = board.mount("l") if offered == board["l"] else board["l"]
    if device == "mouse":
        driver.click("Rider" if other == board["l"] else "Mount")
    else:
        driver.press(Intent.SWITCH_TARGET, device)
    hands.pick((4, 1))
    assert only(ev.Attack, board.battle.log)[0].target == other


def test_undo_goes_back_as_far_as_the_last_die(driver):
    board = Board(RIDE_BY)
    hands = Hands.on(driver, board, "L")
    before = board.battle.digest()
    hands.pick((2, 1))
    hands.settle()
    driver.click("Undo")
    hands.settle()
    assert board.battle.digest() == before
    assert hands.scene.tableau.pieces[board["L"]].at == (0, 1)

    hands.pick((5, 2))
    hands.pick((5, 2))
    hands.settle()
    after = board.battle.digest()
    driver.click("Undo")
    assert board.battle.digest() == after
    assert "only as far as the last die" in driver.words


@pytest.mark.parametrize("device", DEVICES)
def test_the_action_bar_turns_changes_weapon_and_dismounts(driver, device):
    board = Board(RIDE_BY)
    hands = Hands.on(driver, board, "L", device)
    for label, square in (("Turn", (0, 0)), ("Change weapon", None), ("Dismount", (1, 1))):
        hands.choose(label)
        if square:
            hands.pick(square)
        hands.settle()
    assert board.get(board.mount("L"), Facing).direction == N
    assert board.get("L", Wielding).weapon == "sword"
    assert (board.get("L", Riding), board.at("L")) == (None, (1, 1))


@pytest.mark.parametrize(("standing", "defences"), [("always", 1), ("never", 0)])
def test_a_standing_order_answers_with_no_prompt(driver, standing, defences):
    driver.app.change_settings(defend=standing, intercept="never")
    board = Board("M s")
    hands = Hands.on(driver, board, "M")
    hands.pick((1, 0))
    hands.settle()
    assert only(ev.Attack, board.battle.log)
    assert [spend.on for spend in only(ev.Spend, board.battle.log)].count("defend") == defences


@pytest.mark.parametrize("device", DEVICES)
def test_ask_prompts_with_the_odds_of_each_answer(driver, device):
    driver.app.change_settings(defend="ask")
    board = Board("M s")
    hands = Hands.on(driver, board, "M", device)
    undefended = board.battle.forecast(Attack(board["M"], board["s"])).hit(board["s"])
    hands.pick((1, 0))
    hands.settle()
    assert f"{percent(undefended)} hit" in driver.words
    hands.choose("Defend: Spearman, 1 AP")
    assert only(ev.Attack, board.battle.log)[0].defence is not None


def test_a_pointer_resting_on_a_panel_picks_no_square_when_the_camera_moves(driver):
    hands = Hands.on(driver, Board("\n".join(["M" + " ." * 40 + " s", *["." + " ." * 41] * 30])), "M")
    driver.hover(driver.control("Log").rect.center)
    hands.scene.point((0, 0))
    hands.scene.stage.camera.centre_on((20, 15))
    driver.step(1)
    assert hands.scene.cursor is None


def test_a_number_gives_the_same_order_whoever_is_selected(driver):
    keys = {}
    for letter in "LHOAMEZRK":
        hands = Hands.on(driver, Board(f"......\n{letter}.....\n.....s"), letter, "keyboard")
        for action in hands.scene.planner.choices.actions:
            keys.setdefault(action.kind.title, set()).add(driver.control(action.kind.title).hotkey)
        if "Turn" in driver.layout.controls:
            driver.key("3")
            assert hands.scene.planner.armed.title == "Turn"
        driver.app.pop()
    for title in ("Move", "Drive", "Attack", "Turn", "Spur", "Accelerate", "Change weapon"):
        assert len(keys[title]) == 1, title
    assert keys["Mount"] == keys["Dismount"] == {Intent.SLOT_8}
