"""A picture that stands on the ground, its shadow, and a store that holds only so many of them."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import NamedTuple

import pygame

_SHADOW = (14, 26, 44)
_SHADOW_GRAIN = 3
"""Shadows are drawn this many times too small and then enlarged, which softens them."""
_SHADOW_LENGTH, _SHADOW_LEAN = 0.36, 0.55


class Sprite(NamedTuple):
    """Blit each image at the ground point less its anchor. The images are shared: copy before changing."""

    image: pygame.Surface
    shadow: pygame.Surface
    anchor: tuple[int, int]
    shadow_anchor: tuple[int, int]

    @property
    def weight(self) -> int:
        """Its size in bytes."""
        return sum(each.get_pitch() * each.height for each in (self.image, self.shadow))


def stand(image: pygame.Surface, anchor: tuple[int, int]) -> Sprite:
    """Give a picture the shadow that the scenery's sun would: its outline, laid back and to the right."""
    width = max(1, image.width // _SHADOW_GRAIN)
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
    return Sprite(image, pygame.transform.smoothscale_by(small, _SHADOW_GRAIN), anchor, (round(x), round(y)))


class SpriteStore:
    """Keeps the most recently used sprites, up to a number of bytes."""

    def __init__(self, most_bytes: int) -> None:
        self._most_bytes = most_bytes
        self._sprites: OrderedDict[Hashable, Sprite] = OrderedDict()
        self.weight = 0

    def fetch(self, key: Hashable, make: Callable[[], Sprite]) -> Sprite:
        if key in self._sprites:
            self._sprites.move_to_end(key)
            return self._sprites[key]
        made = self._sprites[key] = make()
        self.weight += made.weight
        while self.weight > self._most_bytes:
            self.weight -= self._sprites.popitem(last=False)[1].weight
        return made
