"""Rain, wind and fog, drawn over the figures. Night darkens only the ground, so that they still stand out."""

import random
from functools import lru_cache
from typing import Final, NamedTuple

import pygame
from pygame import Surface, Vector2

from game.drawing import pen
from game.drawing.palette import Colour
from game.model.scenario import Weather
from game.ui.stage.camera import Camera


class _Streaks(NamedTuple):
    number: int
    velocity: tuple[float, float]
    """In heights of the window a second."""
    colour: Colour


_STREAKS: Final = {
    "rain": _Streaks(170, (-0.28, 1.2), (214, 228, 244, 130)),
    "wind": _Streaks(26, (1.9, 0.08), (255, 250, 232, 90)),
}
_EXPOSURE: Final = 0.03
_HAZE: Final = ((196, 196, 196), (50, 53, 58))
"""What fog multiplies the picture by, and what it then adds."""


def is_windswept(weather: Weather) -> bool:
    return weather in _STREAKS


def draw_weather(surface: Surface, camera: Camera, weather: Weather, seconds: float) -> None:
    if weather == "fog" and (shown := camera.board.clip(surface.get_rect())):
        surface.fill(_HAZE[0], shown, pygame.BLEND_RGB_MULT)
        surface.fill(_HAZE[1], shown, pygame.BLEND_RGB_ADD)
    elif streaks := _STREAKS.get(weather):
        width, height = surface.size
        picture, (dx, dy) = _streak(streaks, height), Vector2(streaks.velocity) * height * seconds
        spots = _scatter(streaks.number)
        surface.fblits(
            [
                (picture, ((x * width + dx * pace) % width, (y * height + dy * pace) % height))
                for x, y, pace in spots
            ]
        )


@lru_cache(maxsize=2)
def _scatter(count: int) -> list[tuple[float, float, float]]:
    chance = random.Random(count)
    return [(chance.random(), chance.random(), chance.uniform(0.75, 1.25)) for _ in range(count)]


@lru_cache(maxsize=2)
def _streak(streaks: _Streaks, height: int) -> Surface:
    way = Vector2(streaks.velocity) * height * _EXPOSURE
    image = pen.blank((abs(way.x) + 6, abs(way.y) + 6), streaks.colour)
    middle = Vector2(image.size) / 2
    pen.line(image, [middle - way / 2, middle + way / 2], streaks.colour, max(1.0, height / 720))
    return image
