"""The referee's screen. It borrows the battle's stage, and play waits until it is closed."""

from functools import partial
from typing import TYPE_CHECKING, Final

from pygame import Surface

from game.drawing import palette as c
from game.grid.squares import Square
from game.model.commands import Command
from game.rules.creatures import is_present
from game.rules.real_dice import RollDue
from game.rules.referee import AddPiece, BringBack, MovePiece, no_room
from game.ui.battle import marks
from game.ui.battle.overlays import Overlay
from game.ui.battle.plan import Plan
from game.ui.battle.view import GAP, BattleView, Tool
from game.ui.box import Box
from game.ui.dialogs import Choice, Dialog
from game.ui.gamepads import Switch
from game.ui.intents import DIRECTIONS, Intent, Pointer, Press
from game.ui.referee.desk import draw_desk
from game.ui.referee.roll_prompt import RollPrompt
from game.ui.stage import Ghost, Piece
from game.ui.widgets import Ui

if TYPE_CHECKING:
    from game.ui.battle.scene import BattleScene

_CYCLES: Final = {Intent.NEXT_UNIT: 1, Intent.PREVIOUS_UNIT: -1}
_LEFT_BUTTON: Final = 1
_MOST_FALLEN: Final = 6


class RefereeScene(BattleView):
    side_panel = 400

    def __init__(self, play: "BattleScene") -> None:
        self._play, self.session, self.battle = play, play.session, play.battle
        play.stage.skip()
        super().__init__(play.app, self.session.loaded, self.battle.log, play.viewers, play.stage)
        self.cursor = play.cursor
        self.chosen: int | None = None
        """The creature in hand: a rider or a mount, of a pair."""
        self.adding = False
        self.new_kind: str | None = None
        self.new_side = self.battle.scenario.sides[0].name
        self.prompt: RollPrompt | None = None
        self._dial: object = None
        """The setting that made the last ruling."""
        self._carrying = False
        self._take_stock()

    def on_close(self) -> None:
        self._play.take_back_the_stage()

    # Rulings

    def rule(self, command: Command) -> None:
        self._dial = None
        if reason := self.battle.check(command):
            self.app.sounds.play("refuse")
            self.app.toast(reason)
            return
        self.stage.skip()
        self.stage.play(self.session.give(command))
        self._take_stock()

    def turn_dial(self, dial: object, command: Command) -> None:
        """However many values one setting is taken through, it makes one ruling."""
        if dial == self._dial and not self.battle.check(command):
            self.undo()
        logged = len(self.battle.log)
        self.rule(command)
        self._dial = dial if len(self.battle.log) > logged else None

    def undo(self) -> None:
        self._dial = None
        if self.session.undo():
            self.rewind(self.battle.log)
            self._take_stock()

    def _take_stock(self) -> None:
        state = self.battle.state
        if self.chosen and not is_present(state, self.chosen):
            self.chosen = None
        self.prompt = (
            RollPrompt(state.question, self.tableau) if isinstance(state.question, RollDue) else None
        )
        if self.prompt:
            self.stage.skip()
            self.focus = self.prompt.first

    def _unit_at(self, square: Square | None) -> int | None:
        """The stage may be a step behind, so the rules are asked too."""
        unit = self.tableau.unit_at(square) if square else None
        return unit.id if unit and is_present(self.battle.state, unit.id) else None

    def confirm(self) -> None:
        square, unit = self.cursor, self._unit_at(self.cursor)
        if unit:
            self.choose(unit)
        elif square and self.adding and self.new_kind:
            self.rule(AddPiece(self.new_kind, self.new_side, square))
        elif square and self.chosen:
            self.rule(MovePiece(self.chosen, square))
        elif square:
            self._offer_the_fallen(square)

    def _offer_the_fallen(self, square: Square) -> None:
        choices = [
            Choice(piece.name, partial(self.rule, BringBack(piece.id, square)))
            for piece in self.tableau.pieces.values()
            if piece.down and piece.at == square
        ]
        if choices:
            self.app.push(Dialog(self.app, "Bring back", "", [*choices[-_MOST_FALLEN:], Choice("Cancel")]))

    def choose(self, who: int | None) -> None:
        self.chosen, self.adding = who, False

    def pick(self, who: int) -> None:
        super().pick(who)
        self.choose(self._unit_at(self.cursor))

    def begin_adding(self) -> None:
        self.chosen, self.adding, self.new_kind = None, True, None
        self.focus = None if self.app.inputs.device.points else "Side"

    def back(self) -> None:
        if self.chosen or self.adding:
            self.choose(None)
        elif not self.app.inputs.device.points:
            self.app.pop()

    # Input

    def on_switch(self, switch: Switch) -> bool:
        return bool(self.prompt and self.prompt.typed(switch, self, self.rule))

    def on_press(self, press: Press) -> bool:
        intent = press.intent
        if intent in DIRECTIONS:
            self.step_cursor(*DIRECTIONS[intent])
        elif intent is Intent.CONFIRM:
            self.confirm()
        elif intent in _CYCLES and (units := [unit.id for unit in self.tableau.units()]):
            now = units.index(self._in_hand) if self._in_hand in units else -1
            self.pick(units[(now + _CYCLES[intent]) % len(units)])
        elif intent is Intent.SWITCH_TARGET and self.chosen:
            pair = [piece.id for piece in self.tableau.pair(self.chosen)]
            self.chosen = pair[pair.index(self.chosen) - 1]
        elif intent is Intent.MENU:
            self.app.pop()
        else:
            return super().on_press(press)
        return True

    def on_pointer(self, pointer: Pointer) -> None:
        left = pointer.button == _LEFT_BUTTON
        if pointer.kind == "drag" and self._carrying:
            self.cursor = self.square_under(pointer.at)
            return
        super().on_pointer(pointer)
        if pointer.kind == "press":
            self._carrying = left and self._unit_at(self.cursor) is not None
            if self._carrying:
                self.confirm()
        elif left and (pointer.kind == "click" or (pointer.kind == "release" and self._carrying)):
            self.confirm()

    def square_under(self, pixel: tuple[int, int]) -> Square | None:
        """With a piece to put down, no figure hides the square behind it."""
        placing = self.chosen or (self.adding and self.new_kind)
        return self.stage.camera.square_at(pixel) if placing else super().square_under(pixel)

    # Drawing

    @property
    def _in_hand(self) -> int | None:
        """The unit that the chosen creature belongs to."""
        return self.tableau.unit_of(self.chosen).id if self.chosen else None

    def card(self) -> tuple[Piece | None, Plan | None]:
        return (self.tableau.unit_of(self.chosen), None) if self.chosen else super().card()

    def tools(self) -> list[Tool]:
        no_undo = "" if self.session.can_undo else "There is nothing to take back."
        return [
            Tool("Undo", "undo", Intent.UNDO, self.undo, "Take back the last ruling.", why_not=no_undo),
            *super().tools(),
            Tool("Play on", "end_turn", Intent.REFEREE, self.app.pop, "Back to the battle."),
        ]

    def draw(self, ui: Ui) -> None:
        unit, square = self._in_hand, self.cursor
        landing = unit and square and self.focus is None and not no_room(self.battle.state, square)
        self.stage.selected, self.stage.at_risk = unit, {}
        self.stage.ghosts = (
            [Ghost(unit, square, self.tableau.mover(unit).facing)] if unit and square and landing else []
        )
        super().draw(ui)

    def draw_under(self, surface: Surface) -> None:
        if self.cursor and self.focus is None:
            overlay = Overlay(surface, self.stage.camera)
            if self.adding and self.new_kind and not no_room(self.battle.state, self.cursor):
                overlay.fill(marks.choice(overlay.size, c.GOOD), [self.cursor])
            overlay.fill(marks.cursor(overlay.size), [self.cursor])

    def draw_controls(self, ui: Ui, room: Box) -> None:
        if self.prompt:
            self.prompt.draw(ui, room.place(self.prompt.width, self.prompt.height, x=0, y=1), self.rule)
        else:
            draw_desk(ui, room.take_right(self.side_panel, GAP), self)
            self.draw_latest(ui, room)
