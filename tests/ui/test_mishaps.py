"""Careless hands, a second copy of the game and faults of our own: nothing is lost."""

import os
import random
import sys
from functools import partial

import pytest

from game import __version__
from game.content.painting import Draft, paint
from game.storage.autosave import Autosave
from game.storage.saves import read_game, write_game
from game.storage.settings import Settings, load_settings
from game.storage.shelves import FAULTS, NAMED, UNFINISHED
from game.ui.app import App
from game.ui.battle.kept import KeptBattle
from game.ui.dialogs import Dialog
from game.ui.expedition.scene import JourneyScene
from game.ui.launch import launch
from game.ui.replay.scene import watch
from game.ui.scene import Scene
from game.ui.school.syllabus import Syllabus
from game.ui.skirmish.setup import Skirmish
from tests.storage.games import game, play
from tests.ui.careless import Careless
from tests.ui.driver import Driver
from tests.ui.expedition.outings import set_out

INPUTS = int(os.environ.get("CARACOLE_INPUTS", "25"))


def referee(driver):
    driver.app.push(scene := KeptBattle(driver.app, Autosave(*game())))
    scene.referee()


def replay(driver):
    played = game()
    play(played.battle, 20)
    write_game(path := NAMED.new_path("replay"), played)
    watch(driver.app, path)


def school(driver):
    driver.app.push(Syllabus(driver.app))
    driver.step()
    driver.choose("Lesson 1")


def skirmish(driver):
    driver.app.push(Skirmish(driver.app))


@pytest.mark.parametrize("begin", [referee, replay, school, skirmish, set_out])
def test_careless_input_breaks_nothing(driver, home, begin):
    random.seed(1)
    visitor = Careless(driver, random.Random(1), lambda: [home, *sorted(home.rglob("*"))])
    for _ in range(INPUTS):
        if len(driver.app.scenes) == 1:
            begin(driver)
            driver.step()
        visitor.act()
    driver.app.go_home()
    driver.step()
    assert "A game of mounted combat" in driver.words
    assert all(read_game(path).battle.decision for path in UNFINISHED.paths())


def test_after_a_fault_in_the_middle_of_an_order_the_battle_continues_from_before_it(home, monkeypatch):
    autosave, saved = Autosave(*game()), []

    def begin(app):
        app.push(KeptBattle(app, autosave))
        play(autosave.game.battle, 3)
        autosave.keep()
        saved.append(autosave.game.battle.digest())
        play(autosave.game.battle, 1)
        raise ZeroDivisionError

    def carry_on(app):
        driver = Driver(app)
        assert "something went wrong" in driver.words
        assert [read_game(path).battle.digest() for path in UNFINISHED.paths()] == saved
        driver.choose("Continue")
        assert isinstance(app.scene, KeptBattle)
        app.quit()

    monkeypatch.setattr(App, "run", carry_on)
    launch(begin, (1280, 720))
    (report,) = FAULTS.paths()
    assert all(words in report.read_text("utf-8") for words in (__version__, "ZeroDivisionError", "in begin"))


class Broken(Scene):
    def draw(self, ui):
        raise KeyError("draw")

    def on_close(self):
        raise KeyError("close")


@pytest.mark.parametrize(("writable", "said"), [(True, "There is a report"), (False, "KeyError('draw')")])
def test_a_screen_that_can_neither_draw_nor_close_gives_way_to_the_title(home, writable, said):
    seen = []

    def glance(app, dt):
        if isinstance(app.scene, Dialog) and app.router.layout.writings:
            seen.extend(each.words.strip() for each in app.router.layout.writings)
            app.quit()

    def begin(app):
        app.chores.append(partial(glance, app))
        app.push(Broken(app))

    if not writable:
        home.touch()
    launch(begin, (1280, 720))
    assert said in " ".join(seen)
    assert "Continue" not in seen


def test_a_fault_that_the_title_does_not_cure_ends_with_a_message(home):
    with pytest.raises(SystemExit, match="had to close") as ending:
        launch(lambda app: app.chores.append(lambda dt: 1 / 0), (1280, 720))
    assert any(str(path) in str(ending.value) for path in FAULTS.paths())


def test_two_copies_keep_each_others_settings(open_window):
    first, second = open_window(), open_window()
    first.app.change_settings(keys={"undo": ("U",)})
    first.wait(1)
    second.app.change_settings(volume=5)
    second.wait(1)
    assert load_settings() == Settings(volume=5, keys={"undo": ("U",)})


def test_an_expedition_dropped_on_the_skirmish_page_is_taken_up(driver):
    kept = set_out(driver).kept
    driver.app.go_home()
    skirmish(driver)
    driver.drop(kept.path)
    assert isinstance(driver.app.scene, JourneyScene)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux allows such names")
def test_maps_with_names_that_are_not_text_stop_nothing(driver, home):
    folder = home / "maps" / os.fsdecode(b"dossi\xe9r")
    folder.mkdir(parents=True)
    (folder / "loop.tmx").symlink_to("loop.tmx")
    driver.app.change_settings(recent_maps=("a\0b", "x" * 5000))
    for name, words in ((os.fsdecode(b"caf\xe9.tmx"), "Rename it"), ("field.tmx", "To battle")):
        (folder / name).write_text(paint(Draft([["grass"] * 8] * 4)), "utf-8")
        driver.drop(folder / name)
        driver.wait(1)
        assert words in driver.words


@pytest.mark.parametrize("begin", [referee, set_out])
def test_a_window_squeezed_past_its_smallest_size_comes_back(driver, begin):
    driver.app.window._window.minimum_size = (1, 1)
    begin(driver)
    for size in ((480, 270), (40, 30), (1, 1), (1280, 720)):
        driver.resize(size)
        driver.step(1)
    assert not driver.faults()
