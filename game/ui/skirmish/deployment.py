"""Setting a warband out in its zone, on the board that it will fight on."""

import random
from collections.abc import Mapping

from msgspec.structs import replace
from pygame import Surface

from game.content.battles import LoadedBattle
from game.content.skirmishes import moved
from game.content.wording import objective_words, side_title
from game.drawing import palette as c
from game.drawing.liveries import badge, livery
from game.grid.squares import DIRECTIONS as FACINGS
from game.grid.squares import Square
from game.model import events as ev
from game.model.scenario import Scenario, Side
from game.rules.battle import Battle
from game.ui.app import App
from game.ui.battle import marks, start_battle
from game.ui.battle.hud import unit_card
from game.ui.battle.hud.log import draw_caption
from game.ui.battle.overlays import Overlay
from game.ui.battle.view import GAP, MARGIN, BattleView
from game.ui.box import Box
from game.ui.intents import CYCLES, DIRECTIONS, Intent, Pointer, Press
from game.ui.stage import Ghost, Piece
from game.ui.widgets import ROW, Ui


def begin_skirmish(app: App, loaded: LoadedBattle, scenario: Scenario, players: Mapping[str, str]) -> None:
    if "human" in players.values():
        app.push(Deployment(app, loaded, scenario, players))
    else:
        _fight(app, loaded, scenario, players)


def _fight(app: App, loaded: LoadedBattle, scenario: Scenario, players: Mapping[str, str]) -> None:
    start_battle(app, loaded, players, random.getrandbits(32), scenario)


def _opening(scenario: Scenario) -> list[ev.Event]:
    return Battle.begin(scenario, 0).log[:1]


class Deployment(BattleView):
    """Each side that a person plays deploys in turn. The computer's stand where they were put."""

    def __init__(
        self, app: App, loaded: LoadedBattle, scenario: Scenario, players: Mapping[str, str]
    ) -> None:
        super().__init__(app, loaded, _opening(scenario))
        self._loaded, self.scenario, self._players = loaded, scenario, players
        self._waiting = [side for side in scenario.sides if players[side.name] == "human"]
        self.held: Square | None = None
        """Where the unit that has been picked up stands."""
        self._pressed_on: Square | None = None
        self._begin_side()

    @property
    def side(self) -> Side:
        return self._waiting[0]

    def _begin_side(self) -> None:
        ours = [unit.at for unit in self.scenario.units if unit.side == self.side.name]
        theirs = {unit.at for unit in self.scenario.units} - set(ours)
        # Those who overflowed the zone bring their squares into it.
        self.zone = {*self.side.deployment, *ours} - theirs
        self.held, self.cursor = None, None if self.app.inputs.device.points else ours[0]
        self.stage.camera.reveal([ours[0], *self.zone])

    def _ours(self, square: Square | None) -> Piece | None:
        unit = self.tableau.unit_at(square) if square else None
        return unit if unit and unit.side == self.side.name else None

    def _change(self, scenario: Scenario) -> None:
        self.scenario = scenario
        self.rewind(_opening(scenario))
        self.app.sounds.play("click")

    def confirm(self) -> None:
        if self.held is None:
            self.held = self.cursor if self._ours(self.cursor) else None
        elif self.cursor and self.cursor in self.zone:
            self._change(moved(self.scenario, self.held, self.cursor))
            self.held = None
        else:
            self.app.sounds.play("refuse")
            self.app.toast("Choose a square inside your zone.")

    def _rider(self) -> Piece | None:
        """The one that Turn would turn."""
        unit = self._ours(self.held or self.cursor)
        return unit if unit and unit.mount else None

    def turn(self) -> None:
        if rider := self._rider():
            facing = (self.tableau.mover(rider.id).heading + 1) % len(FACINGS)
            units = (
                replace(unit, facing=facing) if unit.at == rider.at else unit for unit in self.scenario.units
            )
            self._change(replace(self.scenario, units=tuple(units)))

    def finish(self) -> None:
        if len(self._waiting) > 1:
            del self._waiting[0]
            self._begin_side()
        else:
            self.app.pop()
            _fight(self.app, self._loaded, self.scenario, self._players)

    def on_press(self, press: Press) -> bool:
        if step := DIRECTIONS.get(press.intent):
            self.step_cursor(*step, min(self.zone))
        elif by := CYCLES.get(press.intent):
            ours = [unit.at for unit in self.scenario.units if unit.side == self.side.name]
            self.held = None
            self.move_cursor(ours[(ours.index(self.cursor) + by) % len(ours) if self.cursor in ours else 0])
        elif press.intent is Intent.CONFIRM:
            self.confirm()
        elif press.intent is Intent.CANCEL:
            holding, self.held = self.held, None
            return holding is not None or press.device.points
        else:
            return super().on_press(press)
        return True

    def square_under(self, pixel: tuple[int, int]) -> Square | None:
        return self.stage.camera.square_at(pixel) if self.held else super().square_under(pixel)

    def on_pointer(self, pointer: Pointer) -> None:
        if pointer.kind == "press":
            unit = self._ours(self.square_under(pointer.at)) if pointer.button == 1 else None
            self._pressed_on = unit.at if unit else None
        if pointer.kind == "drag" and self._pressed_on:
            self.held = self._pressed_on
            self.cursor = self.square_under(pointer.at)
            return
        super().on_pointer(pointer)
        if (pointer.kind == "click" and pointer.button == 1) or (
            pointer.kind == "release" and self._pressed_on
        ):
            self.confirm()

    def draw_under(self, surface: Surface) -> None:
        overlay, colour = Overlay(surface, self.stage.camera), livery(self.side.livery).ring
        overlay.fill(marks.choice(overlay.size, colour), self.zone)
        overlay.border(self.zone, colour, self.zone)
        if self.cursor and self.focus is None:
            overlay.fill(marks.cursor(overlay.size), [self.cursor])

    def draw(self, ui: Ui) -> None:
        held, pointed = self._ours(self.held), self.tableau.unit_at(self.cursor) if self.cursor else None
        self.stage.selected = held.id if held else None
        self.stage.ghosts = []
        if held and self.cursor and self.cursor in self.zone and not pointed:
            self.stage.ghosts = [Ghost(held.id, self.cursor, self.tableau.mover(held.id).facing)]
        self.draw_stage(ui)
        room = ui.screen.inset(MARGIN)
        self._draw_heading(ui, room.take_top(92).place(560, 92, x=0))
        card = room.take_left(unit_card.WIDTH, GAP).take_bottom(unit_card.HEIGHT)
        if unit := pointed or held:
            unit_card.draw_unit_card(ui, card, self.tableau, unit, None)
        self._draw_buttons(ui, ui.panel(room.take_bottom(ROW + 24, GAP).place(760, ROW + 24, x=1), 12))
        inputs = self.app.inputs
        choose = "Click" if inputs.device.points else f"Press {inputs.label(Intent.CONFIRM)} on"
        words = f"{choose} its new square." if held else f"{choose} a unit to move it, or fight as you stand."
        draw_caption(ui, room.place(760, room.height, x=1), words)

    def _draw_heading(self, ui: Ui, box: Box) -> None:
        body = ui.panel(box, 14)
        ui.stamp(badge(self.side.livery, round(46 * ui.scale)), body.take_left(50, 10).center)
        ui.title(body.take_top(36), f"{side_title(self.side.name)}, deploy your warband", 28)
        ui.text(body, objective_words(self.side.objective), 20, c.MUTED, shorten=True)

    def _draw_buttons(self, ui: Ui, row: Box) -> None:
        label = "Fight" if len(self._waiting) == 1 else "Next side"
        ui.button(row.take_left(180, 8), "Back", self.back)
        why_not = "" if self._rider() else "Choose a rider first."
        tip = "Turn the chosen rider. They face the nearest enemy until you do."
        ui.button(
            row.take_left(220, 8), "Turn", self.turn, hotkey=Intent.SWITCH_TARGET, tip=tip, why_not=why_not
        )
        ui.button(row, label, self.finish, hotkey=Intent.END_TURN, primary=True, first=True, size=26)
