"""The one window."""

import locale
import os

import pygame
from pygame import Surface

from game.problems import BadInputError, Problem
from game.shipped import ASSETS
from game.ui.sizes import SMALLEST, checked

_TITLE = "Caracole"
_USUAL = (1920, 1080)
_LEAST_DRAWN_ON = pygame.Rect(0, 0, 480, 270)
"""A tiling window manager ignores our smallest size. Below this, we show a corner of a larger picture."""
_INVISIBLE_DRIVERS = ("offscreen", "dummy", "evdev")
_HINTS = {
    # Otherwise Windows stretches our pixels, and a laptop at 150% has no room for the smallest window.
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    # Otherwise whoever types a name in Chinese or Japanese sees no letters to choose from.
    "SDL_IME_SHOW_UI": "1",
}


class Window:
    def __init__(self, size: tuple[int, int] | None, fullscreen: bool) -> None:
        size = size and checked(size)
        _find_display()
        self._stand_in: Surface | None = None
        try:
            # With no window manager, as on a kiosk, a window fills the screen only if it opens that large.
            usual = _desktop_size() if fullscreen else _comfortable_size()
            self._window = pygame.Window("", size or usual, resizable=True)
            _name(self._window)
            self._window.minimum_size = SMALLEST
            self.fullscreen = False
            self.set_fullscreen(fullscreen)
            self._window.get_surface()
        except pygame.error as error:
            raise _no_display(str(error)) from error
        pygame.key.stop_text_input()

    @property
    def surface(self) -> Surface:
        real = self._window.get_surface()
        if real.get_rect().contains(_LEAST_DRAWN_ON):
            self._stand_in = None
        elif self._stand_in is None:
            self._stand_in = Surface(SMALLEST, 0, real)
        return self._stand_in or real

    def set_fullscreen(self, wanted: bool) -> None:
        if wanted and not self.fullscreen:
            self._window.set_fullscreen(desktop=True)
        elif self.fullscreen and not wanted:
            self._window.set_windowed()
            if self._window.size == _desktop_size():
                self._window.size, self._window.position = _comfortable_size(), pygame.WINDOWPOS_CENTERED
        self.fullscreen = wanted
        # SDL would keep the screen from ever sleeping or locking, even from behind other windows.
        pygame.display.set_allow_screensaver(not wanted)

    def hold_the_screen(self) -> None:
        """It never sleeps. A full screen also keeps the keys that would lead to the desktop."""
        pygame.display.set_allow_screensaver(False)
        self._window.always_on_top = self._window.grab_keyboard = self._window.grab_mouse = self.fullscreen

    def resize(self, size: tuple[int, int]) -> None:
        self._window.size = size

    def show(self) -> None:
        if self._stand_in:
            self._window.get_surface().blit(self._stand_in)
        self._window.flip()

    def close(self) -> None:
        self._window.destroy()


def _name(window: pygame.Window) -> None:
    window.set_icon(pygame.image.load(ASSETS / "icons" / "app.png"))
    if pygame.display.get_driver() != "x11":  # Windows cannot restore a locale such as Turkish_Türkiye.
        window.title = _TITLE
        return
    # In a UTF-8 locale SDL gives X11 the title in an encoding that tools which look for windows cannot read.
    usual = locale.setlocale(locale.LC_CTYPE)
    locale.setlocale(locale.LC_CTYPE, "C")
    window.title = _TITLE
    locale.setlocale(locale.LC_CTYPE, usual)


def _find_display() -> None:
    for hint, value in _HINTS.items():
        os.environ.setdefault(hint, value)
    try:
        pygame.display.init()
    except pygame.error as error:
        raise _no_display(str(error)) from error
    driver = pygame.display.get_driver()
    # With no display SDL falls back, without a word, on a driver that shows nothing.
    if driver in _INVISIBLE_DRIVERS and not os.environ.get("SDL_VIDEODRIVER"):
        raise _no_display("none was found")
    if driver == "x11":
        # Otherwise SDL loads OpenGL only to copy our pixels, which costs time and memory.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")


def _no_display(reason: str) -> BadInputError:
    advice = "Run it on a desktop, or use a command that needs no window, such as sim, check or render."
    return BadInputError(Problem("", "", f"Caracole needs a display to open its window ({reason}). {advice}"))


def _desktop_size() -> tuple[int, int]:
    return pygame.display.get_desktop_sizes()[0]


def _comfortable_size() -> tuple[int, int]:
    desktop = pygame.Rect((0, 0), _desktop_size())
    width, height = pygame.Rect((0, 0), _USUAL).fit(desktop.scale_by(0.85)).size
    return max(width, SMALLEST[0]), max(height, SMALLEST[1])
