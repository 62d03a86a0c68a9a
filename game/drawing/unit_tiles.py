"""The sheet of units that a GM drags onto a map in Tiled."""

from collections.abc import Sequence

import pygame
from pygame import Surface

from game.content.project import sheet_rows
from game.drawing.battlefield import FIGURES_SQUARE, set_down, stand
from game.drawing.figures import Look, sprite
from game.drawing.liveries import LIVERIES
from game.drawing.solids import solid_look
from game.grid.squares import E, W
from game.model.statblocks import Kind, Library

_FOOT = 0.78


def unit_sheet(kinds: Sequence[Kind], library: Library, tile: int) -> Surface:
    """A row for each kind and a column for each livery; then the solid objects. Each fits its square tile."""
    columns, solids = len(LIVERIES), library.solids.values()
    sheet = Surface((tile * columns, tile * sheet_rows(library)), pygame.SRCALPHA)
    for number, solid in enumerate(solids, columns * len(kinds)):
        picture = sheet.subsurface(number % columns * tile, number // columns * tile, tile, tile)
        set_down(picture, solid_look(solid), (tile // 2, round(_FOOT * tile)), round(0.8 * tile))
    for row, kind in enumerate(kinds):
        mount = library.kinds.get(kind.mount or "")
        look = Look(kind.figure or kind.name, mount=(mount.figure or mount.name) if mount else None)
        look = look._replace(weapon=next(iter(kind.weapons), None))
        # The tip of a lance may be cut off, so that the figure can be larger.
        scale = min(1.2 * _FOOT * tile / sprite(look).anchor[1], 1.1 * tile / sprite(look).image.width, 0.8)
        for column in range(len(LIVERIES)):
            picture = sheet.subsurface(column * tile, row * tile, tile, tile)
            posed = look._replace(livery=column, facing=W if column % 2 else E)
            stand(picture, posed, (tile // 2, round(_FOOT * tile)), round(scale * FIGURES_SQUARE))
    return sheet
