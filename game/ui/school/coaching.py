"""A battle with a coach: words along the top, an arrow over what to touch, and dice that can be loaded."""

import math
from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Final

from pygame import Rect, Vector2

from game.drawing import palette as c
from game.drawing import plates
from game.drawing.prose import Prose
from game.grid.squares import Square
from game.model.commands import Command
from game.model.events import Event
from game.rules.orders import Order
from game.ui.battle.hud.action_bar import draw_key
from game.ui.battle.planner import Planner
from game.ui.battle.scene import BattleScene
from game.ui.battle.session import Session
from game.ui.box import Box
from game.ui.school.cues import Cue, cue_for, cue_words
from game.ui.widgets import Ui

if TYPE_CHECKING:
    from game.ui.app import App

_THROWS: Final = 300
_SIZES: Final = (32, 29, 26, 23, 20)
_BOBS_A_SECOND: Final = 1.4
_ARROW: Final = ((0, 0), (-24, 28), (-10, 28), (-10, 52), (10, 52), (10, 28), (24, 28))
_ABOVE, _BELOW, _LEFT, _RIGHT = (0, -1), (0, 1), (-1, 0), (1, 0)
_HALO: Final = plates.FOCUS._replace(edge=c.GOLD, width=4)


class CoachedSession(Session):
    def load_dice(self, command: Command, wished: Callable[[list[Event]], bool]) -> bool:
        """Choose a seed with which the command turns out as wished. False if none was found."""
        battle, state = self.battle, self.battle.state
        rolled = state.rolled
        for seed in range(state.seed + 1, state.seed + _THROWS):
            with battle.imagine(seed):
                events = battle.apply(command)
                while (asked := battle.decision) and asked.answers and (answer := self._reflex(asked)):
                    events += battle.apply(answer)
                granted, by_chance = wished(events), state.rolled != rolled
            if granted:
                state.seed = seed
            if granted or not by_chance:
                return granted
        return False


class CoachedScene(BattleScene):
    def __init__(self, app: "App", session: Session, on_end: Callable[[BattleScene], object]) -> None:
        super().__init__(app, session, on_end)
        self.urged: Order | None = None
        """The order that the arrow leads to."""
        self._seconds = 0.0
        self._uncovered: Square | None = None

    @property
    def cue(self) -> Cue | None:
        planner, order = self.planner, self.urged
        return cue_for(planner, order) if planner and order and order.who == planner.who else None

    def update(self, dt: float) -> bool:
        changed = super().update(dt)
        self._uncover()
        bobbing = self.cue is not None and not self.stage.reduced_motion
        self._seconds += dt * bobbing
        return changed or bobbing

    def _uncover(self) -> None:
        """Brings the arrow's square out from under a panel, once."""
        cue, camera = self.cue, self.stage.camera
        if not (cue and cue.square) or cue.square == self._uncovered or camera.moving:
            return
        if camera.cell(cue.square).collidelist(self.app.router.layout.panels) >= 0:
            self._uncovered = cue.square
            camera.centre_on(cue.square)

    def instruction(self, planner: Planner) -> Prose:
        cue = self.cue
        if cue is None:
            return super().instruction(planner)
        return cue_words(cue, planner, self.app.inputs, on_the_bar=self.focus is not None)

    def sights(self, ui: Ui) -> Iterable[Rect]:
        """What to ring, in pixels."""
        cue = self.cue
        if cue and cue.square:
            yield self.stage.camera.cell(cue.square)
        elif cue and cue.button and (button := ui.layout.controls.get(cue.button.title)):
            yield button.rect

    def draw(self, ui: Ui) -> None:
        super().draw(ui)
        cue, bob = self.cue, abs(math.sin(self._seconds * math.pi * _BOBS_A_SECOND))
        for sight in self.sights(ui):
            ui.plate(ui.units(sight).inset(-3), _HALO)
        if cue and cue.square:
            cell = ui.units(self.stage.camera.cell(cue.square))
            _draw_arrow(ui, cell, self._clear_side(cue.square), 8 + 14 * bob)
        elif cue and cue.button and (button := ui.layout.controls.get(cue.button.title)):
            draw_key(ui, ui.units(button.rect), button.hotkey)  # Over the halo.
            _draw_arrow(ui, ui.units(button.rect), _LEFT, -18 + 10 * bob, size=0.65)

    def _clear_side(self, square: Square) -> Square:
        """Where an arrow hides nobody. Above a figure it would hide the odds."""
        sides = (_LEFT, _RIGHT, _BELOW) if self.tableau.unit_at(square) else (_ABOVE, _RIGHT, _LEFT, _BELOW)
        free = (
            side for side in sides if not self.tableau.unit_at((square[0] + side[0], square[1] + side[1]))
        )
        return next(free, _BELOW)


def _draw_arrow(ui: Ui, box: Box, side: Square, gap: float, size: float = 1) -> None:
    out = Vector2(side)
    tip = box.center + out * (box.width / 2 + gap)
    ui.shape([tip + (out.rotate(90) * x + out * y) * size for x, y in _ARROW], c.GOLD, c.INK, 3)


def draw_coach(ui: Ui, top: Box, title: str, note: str) -> Box:
    """The coach's panel. Returns the room for words."""
    body = ui.panel(top, 12, c.GOLD)
    label = body.take_left(200, 14).inset(0, 6)
    ui.title(label.take_top(38), title, 28, 0.5)
    ui.text(label, note, 21, c.GOLD, "bold", 0.5, shorten=True)
    ui.rule(body.take_left(1, 18))
    body.take_right(8)
    return body


def write_large(ui: Ui, room: Box, words: Prose, sizes: Sequence[int] = _SIZES, terms: bool = True) -> None:
    """In the first of the sizes that fits, or else the last."""
    room = ui.units(ui.pixels(room))  # So that the words are measured at the very width that they get.
    fitting = (size for size in sizes if ui.size_of(words, room.width, size)[1] <= room.height + 4)
    size = next(fitting, sizes[-1])
    height = ui.size_of(words, room.width, size)[1]
    ui.paragraph(Box(room.x, room.centery - height / 2, room.width, height), words, size, terms=terms)
