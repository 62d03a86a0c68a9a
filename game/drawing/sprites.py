"""A picture that stands on the ground, its shadow, and a store that holds only so many pictures."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import NamedTuple

import pygame

_SHADOW = (14, 26, 44)
_SHADOW_GRAIN = 3
"""Shadows are drawn this many times too small and then enlarged, which softens them."""
_SHADOW_LENGTH, _SHADOW_LEAN = 0.36, 0.55


class Cutout(NamedTuple):
    image: pygame.Surface
    anchor: tuple[int, int]


class Sprite(NamedTuple):
    """Blit each image at the ground point less its anchor. The images are shared: copy before changing."""

    image: pygame.Surface
    shadow: pygame.Surface
    anchor: tuple[int, int]
    shadow_anchor: tuple[int, int]

    def shrunk(self, share: float) -> "Sprite":
        """Far quicker than making one afresh at another scale."""
        if share == 1:
            return self
        image, shadow = (pygame.transform.smoothscale_by(each, share) for each in (self.image, self.shadow))
        anchor, shadow_anchor = ((round(x * share), round(y * share)) for x, y in self[2:])
        return Sprite(image, shadow, anchor, shadow_anchor)


def shadow_of(cutout: Cutout) -> Cutout:
    """The shadow that the scenery's sun would cast: the outline, laid back and to the right."""
    image, anchor = cutout
    width = max(1, round(image.width / _SHADOW_GRAIN))
    height = max(1, round(image.height * _SHADOW_LENGTH / _SHADOW_GRAIN))
    outline = pygame.transform.smoothscale(image, (width, height))
    lean, margin = _SHADOW_LEAN / _SHADOW_LENGTH, 1
    small = pygame.Surface((width + round(height * lean) + 2 * margin, height + 2 * margin), pygame.SRCALPHA)
    for row in range(height):
        small.blit(outline, (margin + round((height - 1 - row) * lean), margin + row), (0, row, width, 1))
    small.fill((0, 0, 0, 104), special_flags=pygame.BLEND_RGBA_MULT)
    small.fill(_SHADOW, special_flags=pygame.BLEND_RGB_ADD)
    ground_row = anchor[1] / image.height * height
    x = anchor[0] + (margin + (height - 1 - ground_row) * lean) * _SHADOW_GRAIN
    y = (margin + ground_row) * _SHADOW_GRAIN
    return Cutout(pygame.transform.smoothscale_by(small, _SHADOW_GRAIN), (round(x), round(y)))


def _bytes_in(cutout: Cutout) -> int:
    return cutout.image.get_pitch() * cutout.image.height


class CutoutStore:
    """Keeps the most recently used cutouts, up to a number of bytes."""

    def __init__(self) -> None:
        self._cutouts: OrderedDict[Hashable, Cutout] = OrderedDict()
        self._bytes = 0

    def fetch(self, key: Hashable, make: Callable[[], Cutout], most_bytes: float) -> Cutout:
        if key in self._cutouts:
            self._cutouts.move_to_end(key)
            return self._cutouts[key]
        made = self._cutouts[key] = make()
        self._bytes += _bytes_in(made)
        while self._bytes > most_bytes:
            self._bytes -= _bytes_in(self._cutouts.popitem(last=False)[1])
        return made
