"""The window under other systems, keyboards and pointing devices."""

import locale
import os

import pygame
import pytest

from game.ui.intents import Intent
from game.ui.scene import Scene


class Board(Scene):
    has_board = True

    def __init__(self, app):
        super().__init__(app)
        self.notches, self.intents = [], []

    def draw(self, ui):
        pass

    def on_pointer(self, pointer):
        if pointer.kind == "wheel" and pointer.by[1]:
            self.notches.append(pointer.by[1])

    def on_press(self, press):
        self.intents.append(press.intent)
        return True


def test_it_opens_where_the_locale_cannot_be_set(open_window, monkeypatch):
    def as_on_turkish_windows(category, name=None):
        if name not in (None, "C"):
            raise locale.Error("unsupported locale setting")
        return "Turkish_Türkiye.1254"

    monkeypatch.setattr(locale, "setlocale", as_on_turkish_windows)
    assert "Settings" in open_window().words


def test_sdl_is_asked_for_true_pixels_unless_the_player_says_otherwise(open_window, monkeypatch):
    monkeypatch.delenv("SDL_WINDOWS_DPI_AWARENESS", raising=False)
    monkeypatch.setenv("SDL_IME_SHOW_UI", "0")
    open_window()
    assert (os.environ["SDL_WINDOWS_DPI_AWARENESS"], os.environ["SDL_IME_SHOW_UI"]) == ("permonitorv2", "0")


def test_only_a_full_screen_is_kept_awake(driver):
    assert pygame.display.get_allow_screensaver()
    driver.key("F11")
    assert not pygame.display.get_allow_screensaver()


@pytest.mark.parametrize(
    ("kind", "fields"),
    [(pygame.MOUSEWHEEL, {"precise_x": 0, "precise_y": 0.125}), (pygame.MULTIGESTURE, {"pinched": 0.005})],
)
def test_a_trackpad_or_a_pinch_zooms_a_step_for_each_whole_notch(open_window, kind, fields):
    driver = open_window(Board)
    for _ in range(20):
        driver.send(kind, **fields)
    assert driver.app.scene.notches == [1, 1]


def test_letters_work_by_their_place_on_a_russian_keyboard_unless_they_are_bound(open_window):
    driver = open_window(Board)
    for keys in ({}, {"hint": ("я",)}):
        driver.app.change_settings(keys=keys)
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            driver.send(kind, key=ord("я"), scancode=pygame.KSCAN_Z)
    assert driver.app.scene.intents == [Intent.UNDO, Intent.HINT]
