import random

import pytest

from game.content.battles import load_battle
from game.content.painting import Draft, Mark, paint
from game.ui.battle import start_battle
from game.ui.battle.result import Result
from game.ui.intents import Intent
from tests.ui.battle.hands import Hands
from tests.ui.driver import DEVICES


def unit(side, kind, at):
    return Mark("unit", at, {"side": side, "kind": kind})


@pytest.fixture
def ambush(home):
    """A map of the player's own, on which anyone who attacks at every chance will win."""
    units = [
        unit("blue", "lancer", (1, 2)),
        unit("blue", "horse_archer", (1, 4)),
        unit("blue", "man_at_arms", (3, 3)),
        unit("red", "spearman", (10, 3)),
    ]
    path = home / "maps" / "ambush.tmx"
    path.parent.mkdir(parents=True)
    path.write_text(paint(Draft([["grass"] * 14] * 7, marks=units)), "utf-8")
    return path


@pytest.mark.parametrize("device", DEVICES)
def test_from_the_title_to_victory_with_one_device(ambush, driver, device):
    random.seed(1)
    for label in ("Battles", "Ambush", "To battle"):
        driver.choose(label, device)
    hands = Hands(driver, device)
    hands.settle()
    while driver.app.scene is hands.scene:
        hands.take_a_turn()
    assert isinstance(driver.app.scene, Result)
    assert "Victory" in driver.words
    driver.key("Return")
    assert isinstance(driver.app.scene, Result), "a press meant for the battle closed it"
    driver.wait(1)
    driver.choose("Leave", device)
    assert "Choose a battle" in driver.words


def test_the_result_fits_everywhere_and_leads_to_another_fight(ambush, driver):
    start_battle(driver.app, load_battle(ambush), {"blue": "knight", "red": "knight"}, seed=1)
    first = Hands(driver)
    first.settle()
    assert "Blue wins" in driver.words
    driver.assert_fits_everywhere()
    driver.choose("Fight again")
    assert Hands(driver).scene is not first.scene


def test_hurrying_and_skipping_take_less_time_and_change_nothing(ambush, driver):
    frames, digests = [], set()
    for presses in range(3):
        start_battle(driver.app, load_battle(ambush), {"blue": "knight", "red": "knight"}, seed=2)
        scene, count = driver.app.scene, 0
        driver.step()
        for _ in range(presses):
            driver.press(Intent.HURRY)
        while driver.app.scene is scene:
            count += 1
            driver.step(0.1)
        frames.append(count)
        digests.add(scene.battle.digest())
        driver.choose("Leave")
    assert frames[0] > frames[1] > frames[2]
    assert len(digests) == 1
