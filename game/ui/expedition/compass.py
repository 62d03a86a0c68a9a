"""The whole map, on which to pick any square: by pointing, by directions, or from place to place."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.expedition.autosave import KeptExpedition
from game.grid.squares import Square, distance
from game.ui.expedition.board import Board
from game.ui.expedition.mapped import LABEL, MARGIN, Mapped
from game.ui.expedition.survey import draw_survey
from game.ui.intents import CYCLES, DIRECTIONS, Intent, Pointer, Press
from game.ui.widgets import Ui

if TYPE_CHECKING:
    from game.ui.app import App


class Compass(Mapped):
    has_board = True

    def __init__(
        self, app: "App", kept: KeptExpedition, board: Board, pick: Callable[[Square], object]
    ) -> None:
        super().__init__(app, kept, board)
        self._pick = pick
        self._places = sorted((place.at for place in self.journey.known_places), key=self._distance)
        self.cursor = self.journey.at

    def _distance(self, square: Square) -> int:
        return distance(square, self.journey.at)

    def on_close(self) -> None:
        """The journey goes on beneath."""

    def on_press(self, press: Press) -> bool:
        if press.intent in DIRECTIONS:
            dx, dy = DIRECTIONS[press.intent]
            self._move(self.cursor[0] + dx, self.cursor[1] + dy)
        elif press.intent in CYCLES:
            now = self._places.index(self.cursor) if self.cursor in self._places else -1
            self._move(*self._places[(now + CYCLES[press.intent]) % len(self._places)])
        elif press.intent is Intent.CONFIRM:
            self._settle()
        else:
            return super().on_press(press)
        return True

    def on_pointer(self, pointer: Pointer) -> None:
        super().on_pointer(pointer)
        if square := self.board.square_at(pointer.at):
            self.cursor = square
            if pointer.kind == "click" and pointer.button == 1:
                self._settle()

    def _move(self, x: int, y: int) -> None:
        camera = self.board.camera
        if 0 <= x < camera.columns and 0 <= y < camera.rows:
            self.cursor = x, y
            camera.reveal([self.cursor])

    def _settle(self) -> None:
        self.app.pop()
        self._pick(self.cursor)

    def draw(self, ui: Ui) -> None:
        room = ui.screen.inset(MARGIN)
        bar = room.take_bottom(72, MARGIN)
        self.board.fit(ui.surface.size, ui.pixels(room))
        way = next(reversed(self.expedition.ways_to(self.cursor)), None)
        self.board.draw(ui.surface, way, self.cursor, LABEL * ui.scale, dusk=False)
        draw_survey(ui, room, self.journey, self.cursor)
        body = ui.panel(bar.place(900, bar.height), 12)
        ui.button(body.take_right(160), "Back", self.back, hotkey=Intent.CANCEL)
        ui.title(body.take_left(230).move(8, 0), "Where to?", 28)
        ui.key_hint(body, Intent.CONFIRM, "Pick")
        ui.key_hint(body, Intent.PREVIOUS_UNIT, "Nearer place")
        ui.key_hint(body, Intent.NEXT_UNIT, "Farther place")
