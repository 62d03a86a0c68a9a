"""A battle to watch: the stage, the camera's controls, and the panels that take no orders."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from pygame import Rect, Surface

from game.content.battles import LoadedBattle
from game.drawing import palette as c
from game.drawing import plates
from game.drawing.icons import icon
from game.drawing.prose import Prose
from game.grid.squares import Square
from game.model import events as ev
from game.model.scenario import Side
from game.ui.battle.hud import objective, turn_order, unit_card
from game.ui.battle.hud.log import Log, draw_caption
from game.ui.battle.narration import narrate, transcript
from game.ui.battle.plan import Plan
from game.ui.box import Box
from game.ui.intents import Intent, Pointer, Press
from game.ui.layout import Action
from game.ui.scene import Scene
from game.ui.screens.backdrop import forget_backdrops
from game.ui.stage import Piece, Stage, Tableau
from game.ui.widgets import Ui

if TYPE_CHECKING:
    from game.ui.app import App

MARGIN, GAP = 16, 12
_TOOL, _MESSAGE_WIDTH = 66, 860
_LOG_WIDTH, _LOG_HEIGHT = 440, 420
_PAN_SPEED = 1300
_ZOOMS = {Intent.ZOOM_IN: 1, Intent.ZOOM_OUT: -1}


class Tool(NamedTuple):
    """A small button at the top right."""

    label: str
    icon: str
    hotkey: Intent
    press: Action
    tip: str
    chosen: bool = False
    why_not: str = ""


def draw_tools(ui: Ui, top: Box, tools: Sequence[Tool]) -> None:
    body = ui.panel(top.take_right(len(tools) * (_TOOL + 4) + 16, GAP), 10)
    body.take_top(8)
    for tool in tools:
        ui.button(
            body.take_left(_TOOL, 4),
            tool.label,
            tool.press,
            icon=icon(tool.icon, round(44 * ui.scale)),
            hotkey=tool.hotkey,
            tip=tool.tip,
            chosen=tool.chosen,
            why_not=tool.why_not,
            size=17,
        )


class BattleView(Scene):
    has_board = True
    side_panel = 0
    """How much of the right of the screen the camera keeps the board out from under."""

    def __init__(
        self,
        app: "App",
        loaded: LoadedBattle,
        events: list[ev.Event],
        viewers: Iterable[str] = (),
        stage: Stage | None = None,
    ) -> None:
        """It opens on the state after `events`. `viewers` are the sides for whom the horns sound."""
        super().__init__(app)
        forget_backdrops()
        self.viewers = set(viewers)
        self.stage = stage or Stage(loaded.map, events, app.sounds, self.viewers)
        self.stage.on_shown = self.on_shown
        self.log, self.log_open = Log(), False
        self.log.restart(transcript(events))
        self.messages: list[str] = []
        """The map's words, until they have been read."""
        self.cursor: Square | None = None
        self._fitted: object = None
        self._fit_camera()
        if not stage:
            self.stage.camera.frame((unit.at for unit in self.tableau.units()), glide=False)
        self.on_resume()

    @property
    def tableau(self) -> Tableau:
        return self.stage.tableau

    @property
    def side(self) -> Side:
        """The one whose objective is shown: whoever is to act, if a person plays it."""
        sides, initiative = self.tableau.scenario.sides, self.tableau.initiative
        ours = [side for side in sides if side.name in self.viewers] or list(sides)
        return next((side for side in ours if initiative and side.name == initiative[0]), ours[0])

    def rewind(self, events: list[ev.Event]) -> None:
        """Show the state after these events at once."""
        self.stage.reset(events)
        self.log.restart(transcript(events))

    def on_shown(self, event: ev.Event) -> None:
        if line := narrate(event, self.tableau):
            self.log.lines.append(line)
        if isinstance(event, ev.Told):
            self.messages.append(event.text)

    def on_resume(self) -> None:
        self.stage.resume()
        self.stage.speed = self.app.settings.animation_speed
        self.stage.reduced_motion = self.app.settings.reduced_motion

    def on_close(self) -> None:
        self.stage.close()

    def update(self, dt: float) -> bool:
        if self.app.idle_seconds <= dt:
            self.stage.wake()
        if pan := self.app.inputs.pan * _PAN_SPEED * self.app.scale * dt:
            self.stage.camera.pan(*pan)
        self.stage.update(dt)
        return bool(pan) or self.stage.needs_redraw

    def on_press(self, press: Press) -> bool:
        if press.intent in _ZOOMS:
            self.stage.camera.zoom(
                _ZOOMS[press.intent], self.stage.camera.centre(self.cursor) if self.cursor else None
            )
        elif press.intent is Intent.RULEBOOK:
            self.open_rulebook()
        else:
            return False
        return True

    def open_rulebook(self) -> None:
        from game.ui.screens.rulebook import Rulebook

        self.app.push(Rulebook(self.app))

    def on_pointer(self, pointer: Pointer) -> None:
        if pointer.kind == "wheel" and pointer.by[1]:
            self.stage.camera.zoom(1 if pointer.by[1] > 0 else -1, pointer.at)
        elif pointer.kind == "drag":
            self.stage.camera.pan(-pointer.by[0], -pointer.by[1])
        self.cursor = None if pointer.kind == "leave" else self.square_under(pointer.at)

    def step_cursor(self, dx: int, dy: int, start: Square | None = None) -> None:
        """From `start`, or else the middle of the view, when there is no cursor yet."""
        camera = self.stage.camera
        x, y = self.cursor or start or camera.square_at(camera.free.center) or (0, 0)
        if 0 <= x + dx < camera.columns and 0 <= y + dy < camera.rows:
            self.move_cursor((x + dx, y + dy))

    def point(self, square: Square | None) -> None:
        self.cursor = square

    def move_cursor(self, square: Square | None) -> None:
        """Point at a square, and bring it into view."""
        self.point(square)
        if square:
            self.stage.camera.reveal([square])

    def square_under(self, pixel: tuple[int, int]) -> Square | None:
        piece = self.stage.piece_at(pixel)
        return piece.at if piece else self.stage.camera.square_at(pixel)

    def tools(self) -> list[Tool]:
        return [Tool("Log", "book", Intent.LOG, self.toggle_log, "Every roll so far.", self.log_open)]

    def toggle_log(self) -> None:
        self.log_open = not self.log_open

    def pick(self, who: int) -> None:
        """A portrait in the order of turns was clicked."""
        self.cursor = self.tableau.pieces[who].at
        self.stage.camera.reveal([self.cursor])

    @property
    def featured(self) -> int | None:
        """The unit whose turn it is, or is about to be."""
        return self.tableau.acting

    def draw_under(self, surface: Surface) -> None:
        """On the ground, beneath the pieces."""

    def draw_over(self, surface: Surface) -> None:
        """Above the pieces."""

    def draw_controls(self, ui: Ui, room: Box) -> None:
        """In the room to the right of the unit's card and below the top panels."""
        self.draw_latest(ui, room)

    def draw_latest(self, ui: Ui, room: Box) -> None:
        if self.log.lines and not self.log_open:
            draw_caption(
                ui, room.place(min(room.width, _MESSAGE_WIDTH), room.height, x=0), self.log.lines[-1]
            )

    def card(self) -> tuple[Piece | None, Plan | None]:
        """Whose card is shown, and the plan to show on it."""
        pointed = self.tableau.unit_at(self.cursor) if self.cursor else None
        return pointed or (self.tableau.unit_of(self.featured) if self.featured else None), None

    def draw_stage(self, ui: Ui) -> None:
        self._fit_camera()
        self.stage.draw(ui.surface, self.draw_under, self.draw_over)

    def draw(self, ui: Ui) -> None:
        self.draw_stage(ui)
        room = ui.screen.inset(MARGIN)
        top = room.take_top(objective.HEIGHT, GAP)
        draw_tools(ui, top, self.tools())
        self.draw_heading(ui, top)
        self._draw_message(ui, Box(room))
        left = room.take_left(unit_card.WIDTH, GAP)
        card = left.take_bottom(unit_card.HEIGHT, GAP)
        unit, plan = self.card()
        if unit:
            unit_card.draw_unit_card(ui, card, self.tableau, unit, plan)
        if self.log_open:
            self.log.draw(ui, left.place(_LOG_WIDTH, _LOG_HEIGHT, x=0, y=1))
        self.draw_controls(ui, room)

    def draw_heading(self, ui: Ui, top: Box) -> None:
        """Along the top, as far as the tools."""
        objective.draw_objective(ui, top.take_left(objective.WIDTH, GAP), self.tableau, self.side)
        turn_order.draw_turn_order(ui, top, self.tableau, self.featured, self.pick)

    def _draw_message(self, ui: Ui, room: Box) -> None:
        if self.messages:
            words: Prose = "\n".join(self.messages[-3:])
            width, height = ui.size_of(words, _MESSAGE_WIDTH, 23)
            box = room.place(width + 44, min(height + 24, room.height / 2), y=0)
            ui.floating = True
            ui.plate(box, plates.PANEL._replace(edge=c.GOLD))
            ui.area(box, "Message", self.messages.clear, focusable=False)
            ui.surface.set_clip(ui.pixels(box.inset(8)))
            ui.paragraph(box.inset(20, 12), words, 23, align=0.5)
            ui.surface.set_clip(None)
            ui.floating = False

    def _fit_camera(self) -> None:
        size, scale = self.app.window.surface.size, self.app.scale
        if self._fitted != (size, scale):
            self._fitted = size, scale
            top, bottom = (MARGIN + objective.HEIGHT) * scale, (MARGIN + unit_card.HEIGHT - 40) * scale
            self.stage.camera.resize(
                size, Rect(0, top, size[0] - self.side_panel * scale, size[1] - top - bottom)
            )
