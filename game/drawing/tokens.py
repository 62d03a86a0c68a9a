"""A GM's own picture, shown as a portrait and as a framed token that stands on the board."""

from functools import lru_cache
from pathlib import PurePath

import pygame

from game.drawing.liveries import INK, LIVERIES

_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp")
_KEPT_SIZE = 256
_WIDTH, _HEIGHT, _FRAME = 96, 120, 8


@lru_cache(maxsize=16)
def own_picture(figure: str) -> pygame.Surface | None:
    """The middle square of the picture that a figure names; None if it names none that can be read."""
    if PurePath(figure).suffix.lower() not in _SUFFIXES:
        return None
    try:
        loaded = pygame.image.load(figure)
    except (pygame.error, OSError, ValueError):
        return None
    side = min(loaded.size)
    square = pygame.Surface((side, side), pygame.SRCALPHA)
    square.blit(loaded, loaded.get_rect(center=square.get_rect().center))
    return pygame.transform.smoothscale(square, (_KEPT_SIZE, _KEPT_SIZE))


def token(picture: pygame.Surface, livery: int) -> pygame.Surface:
    """The picture on an upright card in the side's colours."""
    side, card = LIVERIES[livery], pygame.Surface((_WIDTH, _HEIGHT), pygame.SRCALPHA)
    whole = card.get_rect()
    pygame.draw.rect(card, INK, whole, border_radius=14)
    pygame.draw.rect(card, side.cloth, whole.inflate(-4, -4), border_radius=12)
    window = whole.inflate(-2 * _FRAME, -2 * _FRAME)
    face = pygame.transform.smoothscale(picture, (window.height, window.height))
    card.fill(side.shade, window)
    card.blit(face, window, window.move_to(center=face.get_rect().center))
    pygame.draw.rect(card, side.emblem, window.inflate(4, 4), 2, border_radius=4)
    return card
