"""A GM's own picture, shown as a portrait and as a framed token that stands on the board."""

from functools import lru_cache

import pygame

from game.content.images import Image
from game.content.portraits import gm_picture
from game.drawing.liveries import INK, LIVERIES
from game.drawing.pictures import decode
from game.problems import BadInputError

_KEPT_SIZE = 256
_WIDTH, _HEIGHT, _FRAME = 96, 120, 8


def own_picture(figure: str) -> pygame.Surface | None:
    """The middle square of the GM's picture that a figure stands for, if there is one that can be read."""
    image = gm_picture(figure)
    return _middle_square(image) if image else None


@lru_cache(maxsize=16)
def _middle_square(image: Image) -> pygame.Surface | None:
    try:
        whole = decode(image)
    except BadInputError:
        return None
    side = min(whole.size)
    square = pygame.Rect(0, 0, side, side).move_to(center=whole.get_rect().center).clamp(whole.get_rect())
    return pygame.transform.smoothscale(whole.subsurface(square), (_KEPT_SIZE, _KEPT_SIZE))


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
