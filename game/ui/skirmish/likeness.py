"""Recruits and warbands as the skirmish's pages show them."""

from collections.abc import Sequence

from game.content.recruits import Recruit
from game.drawing import palette as c
from game.drawing import plates
from game.drawing.figures import portrait
from game.drawing.liveries import livery
from game.model.statblocks import Kind, Library
from game.ui.box import Box
from game.ui.widgets import Ui

_GAP = 5


def figure_of(kind: Kind) -> str:
    return kind.figure or kind.name


def draw_face(ui: Ui, box: Box, kind: Kind, colours: int, dim: bool = False) -> None:
    ui.image(box, portrait(figure_of(kind), colours, max(1, ui.pixels(box).width), kind.animal), dim=dim)
    ui.plate(box, plates.Plate(None, None, c.SLATE_EDGE if dim else livery(colours).ring, 1.6, 2))


def draw_faces(ui: Ui, row: Box, recruits: Sequence[Recruit], library: Library, colours: int) -> None:
    """In a line, closing ranks when there are many."""
    size = row.height
    step = min(size + _GAP, (row.width - size) / max(1, len(recruits) - 1))
    for index, recruit in reversed(list(enumerate(recruits))):
        draw_face(ui, Box(row.x + index * step, row.y, size, size), library.kinds[recruit.kind], colours)


def draw_points(ui: Ui, box: Box, spent: int, allowance: int, size: float = 20) -> None:
    """Taken off the right of the box."""
    words = f"{spent} of {allowance} points"
    room = box.take_right(ui.width_of(words, size, "bold"), 10)
    ui.text(room, words, size, c.BAD if spent > allowance else c.GOLD, "bold", 1)
