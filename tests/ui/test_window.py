import os
import subprocess
import sys
from types import SimpleNamespace

import pygame
import pytest

from game.drawing.prose import spans
from game.problems import BadInputError
from game.shipped import ASSETS
from game.ui import glossary
from game.ui.bindings import KEYS, PAD_BUTTONS, Bindings
from game.ui.canvas import LEAST_ROOM, interface_scale
from game.ui.intents import Intent


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_no_display_is_said_plainly(home):
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER")
    bare = {name: value for name, value in os.environ.items() if name not in hidden}
    code = "from game.ui.launch import launch; launch()"
    run = subprocess.run([sys.executable, "-c", code], env=bare, capture_output=True, text=True, timeout=30)
    assert "BadInputError: Caracole needs a display" in run.stderr


def test_a_size_out_of_range_is_refused(open_window):
    with pytest.raises(BadInputError, match="cannot be 640x480"):
        open_window(size=(640, 480))


def test_closing_the_window_ends_the_loop(driver):
    pygame.event.post(pygame.Event(pygame.QUIT))
    driver.app.run()
    assert not driver.app.running


def test_a_still_window_steps_seldom_but_answers_input_after_one_nap(driver, monkeypatch):
    naps, steps = [], []

    def sleep(seconds):
        naps.append(seconds)
        if len(naps) == 202:
            pygame.event.post(pygame.Event(pygame.QUIT))

    driver.wait(2)
    monkeypatch.setattr("game.ui.app.time", SimpleNamespace(sleep=sleep, perf_counter=lambda: sum(naps)))
    monkeypatch.setattr(driver.app.scene, "update", lambda dt: bool(steps.append(dt)))
    driver.app.run()
    assert len(steps) < 70
    assert sum(steps) == pytest.approx(sum(naps[:202]))


@pytest.mark.parametrize("size", [(1280, 720), (1280, 1024), (1920, 1080), (3440, 1440), (3840, 2160)])
def test_larger_text_is_larger_and_still_leaves_the_least_room(size):
    normal, large, largest = (interface_scale(size, text) for text in ("normal", "large", "largest"))
    assert 0.75 <= normal < large < largest
    assert all(round(side / largest) >= least for side, least in zip(size, LEAST_ROOM, strict=True))


def test_damaged_settings_get_a_message_and_play_goes_on(open_window, home):
    home.mkdir()
    (home / "settings.json").write_text('{"volume": 900}')
    driver = open_window()
    assert "settings.json" in driver.words
    driver.key("Return")
    driver.wait(1)
    assert len(driver.app.scenes) == 1
    assert (home / "settings.json").read_text() == '{"volume": 900}'


def test_a_folder_that_cannot_be_written_does_not_stop_play(open_window, home):
    home.write_text("a file where the folder should be")
    driver = open_window()
    driver.click("Settings")
    driver.click("Reduced motion")
    driver.wait(1)
    assert "only until you quit" in driver.words
    assert driver.app.settings.reduced_motion


def test_every_intent_has_a_key_of_its_own_that_sdl_knows(driver):
    names = [name for intent in Intent for name in KEYS[intent]]
    assert len(set(names)) == len(names)
    assert [pygame.key.name(pygame.key.key_code(name), use_compat=False) for name in names] == names


def test_the_manual_gives_the_usual_controls():
    manual = (ASSETS.parent / "docs" / "controls.md").read_text("utf-8")
    keys, buttons = Bindings(KEYS, {}), Bindings(PAD_BUTTONS, {})
    for intent in (
        Intent.CONFIRM,
        Intent.END_TURN,
        Intent.UNDO,
        Intent.THREATS,
        Intent.ACTION_BAR,
        Intent.MENU,
    ):
        assert f"| {intent.value} | {keys.label(intent)} | {buttons.label(intent)} |" in manual


def test_the_glossary_marks_whole_words_once_and_prefers_the_longer_term():
    marked = glossary.linked(spans("A braced spear, a Riding trial, a map, and Brace again."))
    assert [(span.words, span.term) for span in marked if span.term] == [
        ("braced", "Brace"),
        ("Riding trial", "Riding trial"),
    ]
