"""Counts by square, as heat over a picture of the map."""

from collections.abc import Mapping
from math import sqrt
from typing import Final

import pygame
from pygame import Surface

from game.drawing.palette import Colour, mix
from game.grid.squares import Square

RAMP: Final = ((96, 40, 150, 40), (200, 48, 110, 120), (250, 130, 30, 170), (255, 244, 150, 215))
"""From the least to the most. It grows steadily lighter, so it reads without colour too."""


def _colour(heat: float) -> Colour:
    position = heat * (len(RAMP) - 1)
    step = min(int(position), len(RAMP) - 2)
    return mix(RAMP[step], RAMP[step + 1], position - step)


def heat_map(ground: Surface, cell: int, counts: Mapping[Square, int]) -> Surface:
    picture = pygame.transform.grayscale(ground)
    picture.fill((175, 180, 195), special_flags=pygame.BLEND_RGB_MULT)
    heat, most = Surface(ground.size, pygame.SRCALPHA), max(counts.values(), default=1)
    for (x, y), count in counts.items():
        heat.fill(_colour(sqrt(count / most)), (x * cell, y * cell, cell, cell))
    picture.blit(heat)
    return picture
