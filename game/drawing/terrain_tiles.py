"""The swatches with which a GM marks up the terrain of someone else's map in Tiled."""

from collections.abc import Sequence
from typing import Final

import pygame
from pygame import Surface

from game.drawing import palette as c
from game.drawing import text

_COLOURS: Final = {
    "grass": "7fc24a",
    "road": "e8cf94",
    "rough": "b9ae9a",
    "mud": "b98552",
    "ford": "8fe3e0",
    "forest": "3fa878",
    "fence": "ff9f40",
    "water": "5aa0ff",
    "wall": "ff6b6b",
}
_OPACITY: Final = 200


def terrain_sheet(names: Sequence[str], tile: int) -> Surface:
    """One row. Each has the first and last letters of its name, which tell the shipped terrains apart."""
    sheet = Surface((tile * len(names), tile), pygame.SRCALPHA)
    for index, name in enumerate(names):
        swatch = sheet.subsurface(index * tile, 0, tile, tile)
        swatch.fill(c.faded(c.rgb(_COLOURS.get(name, "e0a0ff")), _OPACITY))
        letters, _ = text.render(name[0].upper() + name[-1], round(0.7 * tile), c.INK, "bold")
        swatch.blit(letters, letters.get_rect(center=swatch.get_rect().center))
    return sheet
