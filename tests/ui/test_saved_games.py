import os

import pytest

from game.content.painting import Draft, paint
from game.model.components import Health, Place
from game.rules.objectives import fighters
from game.rules.orders import EndTurn
from game.storage.autosave import Autosave
from game.storage.medals import medals_held
from game.storage.saves import SAVE, read_game, write_game
from game.storage.shelves import NAMED, REPLAYS, UNFINISHED
from game.ui.battle.kept import KeptBattle
from game.ui.intents import Intent
from tests.storage.games import game, play
from tests.ui.driver import DEVICES

BOTH_HUMAN = {"blue": "human", "red": "human"}


def fight(driver, playing):
    driver.app.push(scene := KeptBattle(driver.app, Autosave(*playing)))
    settle(driver)
    return scene


def settle(driver):
    for _ in range(5):
        if isinstance(driver.app.scene, KeptBattle):
            driver.app.scene.stage.skip()
        driver.step()


def end_a_turn(driver):
    scene = driver.app.scene
    scene.give(EndTurn(scene.battle.decision.units[0]))
    scene.autosave.scribe.wait()
    settle(driver)


def leave(driver, device="mouse"):
    driver.press(Intent.MENU, "pad" if device == "pad" else "keyboard")
    driver.choose("Leave the battle", device)


def test_the_title_offers_only_what_there_is(driver):
    assert not {"Continue", "Saved games", "Replays"} & {
        each.label for each in driver.layout.controls.values()
    }


def test_continue_returns_to_the_middle_of_a_prompt(home, open_window):
    asked = game(orders=999, until=lambda battle: battle.decision.answers)._replace(players=BOTH_HUMAN)
    write_game(UNFINISHED.new_path("joust"), asked)
    write_game(REPLAYS.new_path("joust"), asked)
    driver = open_window()
    driver.assert_fits_everywhere()
    driver.app.change_settings(defend="ask", intercept="ask", reprisal="ask")
    driver.key("Return")
    settle(driver)
    assert driver.app.scene.prompt
    assert driver.app.scene.battle.digest() == asked.battle.digest()


def test_starting_another_battle_keeps_the_first(driver):
    digests = set()
    for name in ("the_joust", "the_ford"):
        scene = fight(driver, game(name, 0)._replace(players=BOTH_HUMAN))
        end_a_turn(driver)
        digests.add(scene.battle.digest())
        leave(driver)
    assert {read_game(path).battle.digest() for path in UNFINISHED.paths()} == digests
    driver.click("Saved games")
    driver.assert_fits_everywhere()
    driver.click("The Joust")
    assert driver.app.scene.battle.scenario.title == "The Joust"


@pytest.mark.parametrize("device", DEVICES)
def test_each_device_alone_saves_loads_and_deletes(driver, device):
    digest = fight(driver, game(orders=0)._replace(players=BOTH_HUMAN)).battle.digest()
    for label in ("Menu", "Save as…", "Done"):
        driver.choose(label, device)
    leave(driver, device)
    for label in ("Saved games", "The Joust, round 1"):
        driver.choose(label, device)
    assert driver.app.scene.battle.digest() == digest
    leave(driver, device)
    [path] = NAMED.paths()
    for answer, kept in (("Keep it", True), ("Delete", False)):
        driver.choose(("delete", path), device)
        driver.choose(answer, device)
        assert path.exists() == kept


def test_a_typed_name_takes_the_place_of_the_one_suggested(driver):
    fight(driver, game(orders=0)._replace(players=BOTH_HUMAN))
    driver.click("Menu")
    driver.click("Save as…")
    driver.type("../Брод")
    driver.key("Return")
    assert [SAVE.read(path).name for path in NAMED.paths()] == ["../Брод"]


@pytest.mark.parametrize(
    ("content", "words"), [(b"", "damaged"), (b'{"caracole":"saved battle","format":2}\n', "later version")]
)
def test_a_damaged_or_newer_save_gets_a_message_and_is_left(home, open_window, content, words):
    UNFINISHED.folder.mkdir(parents=True)
    (path := UNFINISHED.new_path("odd")).write_bytes(content)
    driver = open_window()
    driver.click("Continue")
    assert words in driver.words
    driver.click("Back")
    driver.click("Saved games")
    assert (words in driver.words, path.read_bytes()) == (True, content)


def test_a_full_disk_gets_one_message_and_play_goes_on(driver, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    scene, told = fight(driver, game(orders=0)._replace(players=BOTH_HUMAN)), []
    monkeypatch.setattr(driver.app, "toast", told.append)
    with monkeypatch.context() as disk:
        disk.setattr(os, "fsync", full)
        for _ in range(3):
            end_a_turn(driver)
        assert ["No space left" in words for words in told] == [True]
        leave(driver)
        driver.click("Stay")
    leave(driver)
    assert read_game(*UNFINISHED.paths()).battle.digest() == scene.battle.digest()


def test_a_win_earns_a_medal_and_a_replay(driver):
    playing = game(orders=0)
    play(playing.battle, until=lambda battle: battle.decision.side == "blue" and battle.decision.units)
    scene = fight(driver, playing)
    for who in fighters(scene.battle.state, 1):
        scene.battle.state.put(who, Health(0, 16))
        scene.battle.state.drop(who, Place)
    end_a_turn(driver)
    assert "A silver medal" in driver.words
    driver.assert_fits_everywhere()
    assert {name: medal.metal for name, medal in medals_held().items()} == {"the_joust": "silver"}
    assert (len(REPLAYS.paths()), UNFINISHED.paths()) == (1, [])
    driver.click("Watch replay")
    assert "Take over" in driver.words


def test_a_map_of_your_own_is_listed_by_its_title(driver, home):
    (home / "maps").mkdir(parents=True)
    draft = Draft([["grass"] * 8] * 4, properties={"title": "Ambush at Dawn"})
    (home / "maps" / "draft_7.tmx").write_text(paint(draft), "utf-8")
    driver.click("Battles")
    assert driver.control("Ambush at Dawn")
