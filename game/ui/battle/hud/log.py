"""The log of every roll: all of it in a panel, or just its latest lines."""

from game.drawing import plates, prose
from game.ui.battle.hud.pool import ROLLED, draw_rolled
from game.ui.battle.narration import Line, Rolled
from game.ui.box import Box
from game.ui.widgets import Ui

_TEXT, _GAP = 18, 6
_UNSEEN_HEIGHT = 2 * _TEXT * prose.LEADING
_LATEST_TEXT = 21


class Log:
    def __init__(self) -> None:
        self.lines: list[Line] = []
        self._heights: dict[int, float] = {}
        """Of the lines that have been in sight. Measuring all of a long battle's would take seconds."""
        self._measured_for = (0.0, 0.0)

    def restart(self, lines: list[Line]) -> None:
        self.lines, self._heights = lines, {}

    def draw(self, ui: Ui, box: Box) -> None:
        with ui.scroll(ui.panel(box, 10), "Rolls", follow=True) as column:
            if self._measured_for != (column.width, ui.scale):
                self._measured_for, self._heights = (column.width, ui.scale), {}
            for index, line in enumerate(self.lines):
                if index not in self._heights and box.top - box.height < column.top < box.bottom:
                    rolled = ROLLED * isinstance(line, Rolled)
                    self._heights[index] = ui.size_of(line, column.width, _TEXT)[1] + rolled
                row = column.take_top(self._heights.get(index, _UNSEEN_HEIGHT), _GAP)
                if row.bottom > box.top and row.top < box.bottom:
                    ui.paragraph(row, line, _TEXT)
                    if isinstance(line, Rolled):
                        draw_rolled(ui, row, line.check)


def draw_caption(ui: Ui, room: Box, words: prose.Prose, look: plates.Plate = plates.TOOLTIP) -> Box:
    """A line or two at the bottom of the room. It never takes the pointer from the board."""
    width, height = ui.size_of(words, room.width - 40, _LATEST_TEXT)
    box = room.place(width + 36, height + 16, y=1)
    ui.plate(box, look)
    ui.paragraph(box.inset(16, 8), words, _LATEST_TEXT, align=0.5)
    return box
