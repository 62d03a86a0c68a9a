import shutil
from pathlib import Path

import pytest

from game.expedition.fights import garrison
from game.expedition.leader import Leader
from game.expedition.meetings import Meeting
from game.expedition.saves import FORMAT
from game.storage.shelves import CHRONICLES, EXPEDITIONS
from game.ui.expedition.ending import Ending
from game.ui.expedition.fight import Fight
from game.ui.intents import Intent
from tests.ui.battle.hands import Hands
from tests.ui.expedition.outings import come_to, set_out, settle, state_of, take

FIRST_FORMAT = Path(__file__).with_name("format_1.caracole-expedition")
"""In the middle of a battle. It must always open: never write it again."""


def leave(driver):
    driver.press(Intent.MENU)
    driver.choose("Main menu")


def test_nothing_is_saved_until_something_is_chosen(driver):
    set_out(driver, band=None)
    leave(driver)
    assert not EXPEDITIONS.paths()


@pytest.mark.parametrize(("way_in", "key"), [(["market"], "haggle"), ([], "ride")])
def test_every_choice_is_saved_and_reloading_never_changes_the_dice(driver, tmp_path, way_in, key):
    scene = set_out(driver)
    for step in way_in:
        take(driver, step)
    scene.kept.scribe.wait()
    before, rolled = shutil.copy(*EXPEDITIONS.paths(), tmp_path), scene.journey.rolled
    take(driver, key)
    assert scene.journey.rolled > rolled
    leave(driver)
    driver.choose("Continue")
    assert state_of(driver.app.scene) == state_of(scene)
    driver.drop(before)
    take(driver, key)
    assert state_of(driver.app.scene) == state_of(scene)


def test_continue_resumes_in_the_middle_of_a_battle_which_the_computer_can_finish(driver):
    scene = set_out(driver)
    come_to(driver, scene, Meeting(garrison(scene.journey, scene.journey.region.goal), ""))
    take(driver, "attack")
    driver.choose("Take command")
    hands = Hands(driver)
    hands.settle()
    hands.take_a_turn()
    digest = hands.scene.battle.digest()
    leave(driver)
    driver.choose("Continue")
    assert isinstance(driver.app.scene, Fight)
    assert driver.app.scene.battle.digest() == digest
    driver.choose("Menu")
    driver.choose("Leave it to the computer")
    assert "being fought" in driver.words
    settle(driver)
    driver.choose("Main menu")
    assert (len(EXPEDITIONS.paths()), len(CHRONICLES.paths())) == (0, 1)
    assert "Continue" not in driver.words
    driver.choose("Expedition")
    assert "Won on day" in driver.words
    driver.choose("A Short Ride")
    assert isinstance(driver.app.scene, Ending)


def test_a_new_expedition_leaves_the_old_one_which_goes_only_when_deleted(driver):
    set_out(driver)
    leave(driver)
    (old,) = EXPEDITIONS.paths()
    content = old.read_bytes()
    driver.choose("Expedition")
    driver.assert_fits_everywhere()
    driver.choose("New expedition")
    take(driver, "band:lances")
    leave(driver)
    assert (len(EXPEDITIONS.paths()), old.read_bytes()) == (2, content)
    for label in ("Expedition", ("delete", old), "Keep it", ("delete", old)):
        driver.choose(label)
    assert old.exists()
    driver.choose("Delete")
    assert not old.exists()


def without_supplies(path):
    journey, pack = FORMAT.read_whole(path)
    journey.stores.dice = {}
    FORMAT.write(path, journey, pack)


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda path: path.write_bytes(path.read_bytes()[:900]), "is damaged"),
        (
            lambda path: path.write_bytes(path.read_bytes().replace(b'"format":1', b'"format":9')),
            "later version",
        ),
        (without_supplies, "is damaged"),
    ],
)
def test_a_damaged_or_newer_save_gets_a_message_and_is_left_alone(driver, spoil, words):
    set_out(driver)
    leave(driver)
    (path,) = EXPEDITIONS.paths()
    spoil(path)
    content = path.read_bytes()
    driver.choose("Continue")
    assert words in driver.words
    driver.choose("Back")
    driver.choose("Expedition")
    assert driver.control("New expedition")
    assert path.read_bytes() == content


def test_play_goes_on_when_nothing_can_be_written_and_leaving_asks_first(driver, home):
    home.mkdir(exist_ok=True)
    EXPEDITIONS.folder.touch()
    scene = set_out(driver)
    scene.kept.scribe.wait()
    driver.step()
    assert "not being saved" in driver.words
    leave(driver)
    driver.choose("Stay")
    EXPEDITIONS.folder.unlink()
    leave(driver)
    assert len(EXPEDITIONS.paths()) == 1


def test_a_save_of_the_first_format_opens_and_can_be_played_to_its_end(driver):
    driver.drop(FIRST_FORMAT)
    assert isinstance(driver.app.scene, Fight)
    assert driver.app.scene.session.begun
    expedition = driver.app.scenes[-2].expedition
    assert list(Leader().lead(expedition))
    assert expedition.epilogue
