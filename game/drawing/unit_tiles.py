"""The pictures of the pieces that a GM drags onto a map in Tiled."""

import pygame
from pygame import Surface

from game.content.own_tiles import Piece, pieces_of
from game.content.project import sheet_rows
from game.drawing.battlefield import set_down, stand
from game.drawing.figures import NATURAL, Look, sprite
from game.drawing.liveries import LIVERIES
from game.drawing.solids import solid_look
from game.drawing.terrain_tiles import terrain_sheet
from game.grid.squares import E, W
from game.model.statblocks import Library, Solid, Terrain

_FOOT = 0.78


def unit_sheet(library: Library, tile: int) -> Surface:
    """A row for each kind and a column for each livery; then the solid objects."""
    columns = len(LIVERIES)
    sheet = Surface((tile * columns, tile * sheet_rows(library)), pygame.SRCALPHA)
    for number, piece in enumerate(pieces_of(library)):
        sheet.blit(piece_tile(piece, library, tile), (number % columns * tile, number // columns * tile))
    return sheet


def piece_tile(piece: Piece, library: Library, tile: int) -> Surface:
    block, livery = piece
    if isinstance(block, Terrain):
        return terrain_sheet([block.name], tile)
    picture, foot = Surface((tile, tile), pygame.SRCALPHA), (tile // 2, round(_FOOT * tile))
    if isinstance(block, Solid):
        set_down(picture, solid_look(block), foot, round(0.8 * tile))
        return picture
    mount = library.kinds.get(block.mount or "")
    look = Look(block.figure or block.name, mount=(mount.figure or mount.name) if mount else None)
    look = look._replace(weapon=next(iter(block.weapons), None), animal=block.animal)
    # The tip of a lance may be cut off, so that the figure can be larger.
    scale = min(1.2 * _FOOT * tile / sprite(look).anchor[1], 1.1 * tile / sprite(look).image.width, 0.8)
    posed = look._replace(livery=livery, facing=W if livery % 2 else E)
    stand(picture, posed, foot, round(scale * NATURAL))
    return picture
