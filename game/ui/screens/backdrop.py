"""The painting behind the menus, and the frame that their pages share."""

from functools import lru_cache

import pygame
from pygame import Rect, Surface

from game.drawing import palette as c
from game.drawing import pen
from game.shipped import ASSETS
from game.ui.box import Box
from game.ui.intents import Intent
from game.ui.widgets import ROW, Ui

_PAINTING = ASSETS / "title.jpg"
_BLUR_SIZE = (240, 135)


def draw_painting(ui: Ui) -> None:
    """The title's painting, darkened on the left where the menu stands."""
    ui.surface.blit(_painting(ui.surface.size))


def open_page(ui: Ui, title: str, width: float = 1760, height: float = 1000) -> tuple[Box, Box]:
    """Draw a page's backdrop, title and Back button. Returns its body, and the rest of Back's row."""
    ui.surface.blit(_blurred(ui.surface.size))
    page = ui.screen.inset(28, 20).place(width, height)
    ui.title(page.take_top(52, 12).inset(6, 0), title, 42)
    foot = page.take_bottom(ROW + 4, 18)
    ui.button(foot.take_left(200, 28), "Back", ui.scene.back, hotkey=Intent.CANCEL)
    return page, foot


def heading(ui: Ui, column: Box, words: str) -> None:
    """A heading inside a panel, taken off the top of the column."""
    ui.text(column.take_top(30, 4), words, 23, c.GOLD, "title", shorten=True)
    ui.rule(column.take_top(1, 10))


@lru_cache(maxsize=1)
def _painting(size: tuple[int, int]) -> Surface:
    picture = _covering(size)
    shade = pen.ramp((size[0] * 0.5, size[1]), (150, 150, 175), (255, 255, 255), across=True)
    picture.blit(shade, special_flags=pygame.BLEND_RGB_MULT)
    return picture


@lru_cache(maxsize=1)
def _blurred(size: tuple[int, int]) -> Surface:
    small = pygame.transform.gaussian_blur(_covering(_BLUR_SIZE), 3)
    small.fill((150, 150, 175), special_flags=pygame.BLEND_RGB_MULT)
    return pygame.transform.smoothscale(small, size)


def forget_backdrops() -> None:
    """Give back their memory, while a battle fills the window."""
    _painting.cache_clear()
    _blurred.cache_clear()


def _covering(size: tuple[int, int]) -> Surface:
    picture = pygame.image.load(_PAINTING).convert()
    whole = picture.get_rect()
    return pygame.transform.smoothscale(picture.subsurface(Rect((0, 0), size).fit(whole).clip(whole)), size)
