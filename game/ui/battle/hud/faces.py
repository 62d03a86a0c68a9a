"""Portraits of the pieces."""

from game.drawing.figures import portrait
from game.ui.box import Box
from game.ui.stage import Piece, Tableau
from game.ui.widgets import Ui


def draw_portrait(ui: Ui, box: Box, tableau: Tableau, piece: Piece) -> None:
    size = max(1, ui.pixels(box).width)
    ui.image(box, portrait(piece.figure, tableau.livery(piece), size, piece.animal), dim=piece.down)
