"""Words and numbers that rise over the pieces, the dice of a check, and the banner across the window."""

from dataclasses import dataclass
from enum import Enum
from functools import lru_cache
from typing import Final

import pygame
from pygame import Rect, Surface, Vector2

from game.drawing import palette as c
from game.drawing import pen, text
from game.drawing.figures import NATURAL
from game.drawing.palette import Colour
from game.ui.stage import tray
from game.ui.stage.camera import Camera


class Style(Enum):
    """The value is the size of the text."""

    NOTE = 20
    WORD = 29
    NUMBER = 44


_LIFE: Final = 1.0
_FADE: Final = 0.25
_POP: Final = 0.1
_STAGGER: Final = 0.13
"""Words about one piece come this far apart, so that they are read in order."""
_HEAD: Final = 1.4
_MOST: Final = 14
_BANNER_LIFE: Final = 1.35


@dataclass(slots=True)
class Word:
    at: Vector2
    words: str
    colour: Colour
    style: Style
    age: float
    raised: float = 0
    """How far later words have pushed it up, in pixels of the look."""


class Words:
    def __init__(self) -> None:
        self.rising: list[Word] = []
        self.banner: tuple[str, str] | None = None
        self.tray: tray.Tray | None = None
        self._banner_age = self._tray_age = 0.0

    def __bool__(self) -> bool:
        return bool(self.rising or self.banner or self.tray)

    def clear(self) -> None:
        self.rising, self.banner, self.tray = [], None, None

    def say(self, at: Vector2, words: str, colour: Colour, style: Style) -> None:
        if style is Style.WORD:
            # A second Reprisal nearby takes the first one's word with it, and adds none.
            self.rising = [old for old in self.rising if old.words != words or old.at.distance_to(at) > 2]
        ages = [word.age - _STAGGER for word in self.rising if word.at.distance_to(at) < 0.7]
        self.rising = [*self.rising[-_MOST:], Word(at, words, colour, style, min([0, *ages]))]

    def proclaim(self, title: str, subtitle: str) -> None:
        self.banner, self._banner_age = (title, subtitle), 0

    def throw(self, dice: tray.Tray) -> None:
        self.tray, self._tray_age = dice, 0

    def update(self, dt: float, camera: Camera) -> None:
        for word in self.rising:
            word.age += dt
        self.rising = [word for word in self.rising if word.age < _LIFE]
        self._banner_age += dt
        if self._banner_age > _BANNER_LIFE:
            self.banner = None
        self._tray_age += dt
        if self._tray_age > tray.LIFE:
            self.tray = None
        taken: list[Rect] = []
        for word in sorted((word for word in self.rising if word.age >= 0), key=lambda word: word.age):
            box = _box(word, camera)
            top = box.top
            while (other := box.collidelist(taken)) >= 0:
                box.bottom = taken[other].top
            word.raised += (top - box.top) / camera.text_scale * min(1, dt * 28)
            taken.append(box)

    def draw(self, surface: Surface, camera: Camera) -> None:
        if self.tray:
            image = self.tray.picture(self._tray_age, camera)
            where = image.get_rect(midtop=camera.foot(self.tray.at, -1.3))
            if where.bottom > camera.free.bottom:
                where.bottom = camera.foot(self.tray.at, _HEAD + 1)[1]
            _blit(surface, image, where.clamp(camera.free), (tray.LIFE - self._tray_age) / _FADE)
        for word in self.rising:
            if word.age < 0:
                continue
            image, box = _picture(word, camera), _box(word, camera)
            if word.age < _POP and not camera.steady:
                image = pygame.transform.smoothscale_by(image, 1 + 0.45 * (1 - word.age / _POP) ** 2)
            if box.colliderect(camera.window):
                _blit(surface, image, image.get_rect(center=box.center), (_LIFE - word.age) / _FADE)
        if self.banner:
            age, scale = self._banner_age, camera.window.height / 1080
            image = _banner(*self.banner, scale)
            slide = 0 if camera.steady else max(0, 1 - age / 0.25) ** 3 * -120 * scale
            where = image.get_rect(center=(camera.free.centerx + slide, camera.free.top + 130 * scale))
            _blit(surface, image, where, min(age / 0.12, (_BANNER_LIFE - age) / _FADE))


def _picture(word: Word, camera: Camera) -> Surface:
    return lettering(word.words, round(word.style.value * camera.text_scale), word.colour)


def _box(word: Word, camera: Camera) -> Rect:
    x, y = camera.foot(word.at, _HEAD + (0 if camera.steady else 14 / NATURAL * word.age**0.5))
    box = _picture(word, camera).get_rect(center=(x, y - word.raised * camera.text_scale))
    if camera.window.collidepoint(camera.centre(word.at)):
        box.x = box.clamp(camera.window).x
    return box


def _blit(surface: Surface, image: Surface, where: Rect, opacity: float) -> None:
    if opacity < 1:
        image = image.copy()
        image.fill((255, 255, 255, round(255 * max(0, opacity))), special_flags=pygame.BLEND_RGBA_MULT)
    surface.blit(image, where)


@lru_cache(maxsize=96)
def lettering(words: str, size: int, colour: Colour) -> Surface:
    """Bold letters, lit from above, with an outline that holds on any ground."""
    ink, _ = text.render(words, size, c.INK, "bold")
    letters = text.render(words, size, (255, 255, 255), "bold")[0].copy()
    shading = pen.ramp(letters.size, c.mix(colour, (255, 255, 255), 0.65), c.mix(colour, c.INK, 0.1))
    letters.blit(shading, special_flags=pygame.BLEND_RGB_MULT)
    rim = max(2, round(size / 12))
    image = pen.blank(Vector2(ink.size) + Vector2(2 * rim + 2), c.INK)
    for x, y in (*pen.oval((rim, rim), rim, corners=12), (rim, 2 * rim + 1)):
        image.blit(ink, (round(x), round(y)))
    image.blit(letters, (rim, rim))
    return image.subsurface(image.get_bounding_rect())


@lru_cache(maxsize=2)
def _banner(title: str, subtitle: str, scale: float) -> Surface:
    widest = max(text.measure(title, 54 * scale, "title"), text.measure(subtitle, 23 * scale))
    fade, height = round(170 * scale), round((118 if subtitle else 88) * scale)
    image = pen.blank((widest + 2 * fade + 60 * scale, height))
    image.fill(c.faded(c.PANEL, 232))
    rule = max(1, round(2 * scale))
    for y in (2 * rule, height - 3 * rule):
        image.fill(c.BRASS, (0, y, image.width, rule))
    edge = pen.ramp((fade, height), (255, 255, 255, 0), (255, 255, 255, 255), across=True)
    image.blit(edge, special_flags=pygame.BLEND_RGBA_MULT)
    image.blit(
        pygame.transform.flip(edge, True, False), (image.width - fade, 0), None, pygame.BLEND_RGBA_MULT
    )
    text.write(image, title, (image.width / 2, 44 * scale), 54 * scale, c.PAPER, "title", 0.5)
    text.write(image, subtitle, (image.width / 2, 89 * scale), 23 * scale, c.GOLD, "text", 0.5)
    return image
