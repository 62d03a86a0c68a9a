"""The pictures on buttons and beside conditions and supplies."""

from functools import cache, lru_cache

import pygame

from game.shipped import ASSETS

ICONS = ASSETS / "icons"
_NEUTRAL = "neutral"


@cache
def icon_names() -> frozenset[str]:
    return frozenset(path.stem for path in ICONS.glob("*.png"))


@lru_cache(maxsize=192)
def icon(name: str, size: int) -> pygame.Surface:
    """A square icon, a neutral one for a name that has none. It is shared: copy it before changing it."""
    picture = pygame.image.load(ICONS / f"{name if name in icon_names() else _NEUTRAL}.png")
    return pygame.transform.smoothscale(picture, (size, size))
