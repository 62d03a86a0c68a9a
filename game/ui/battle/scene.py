"""The battle screen: the clicks, buttons and panels with which a person gives orders."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from pygame import Surface

from game.content.wording import side_title
from game.drawing.prose import Prose, spans
from game.grid.squares import Square
from game.rules.referee import refereed
from game.rules.turns import out_of_turn
from game.ui.battle import questions
from game.ui.battle.advice import prompt_for
from game.ui.battle.aiming import Arm
from game.ui.battle.choices import Action
from game.ui.battle.controls import Controls
from game.ui.battle.hud.orders import draw_orders
from game.ui.battle.hud.reaction import ReactionPrompt
from game.ui.battle.markings import Markings
from game.ui.battle.menu import open_menu
from game.ui.battle.narration import named
from game.ui.battle.plan import Plan
from game.ui.battle.planner import Planner
from game.ui.battle.result import Result
from game.ui.battle.running import RunningBattle
from game.ui.battle.session import Session
from game.ui.battle.view import Tool
from game.ui.box import Box
from game.ui.dialogs import Choice
from game.ui.gamepads import Switch
from game.ui.intents import Intent, Pointer, Press
from game.ui.referee.roll_prompt import RollPrompt
from game.ui.stage import Piece
from game.ui.widgets import Ui

if TYPE_CHECKING:
    from game.ui.app import App

_THREATS_LEGEND = "Hatching: within a blow. Chevrons: a charge lane. Rings: within bowshot."
_THREATS_TIP = f"What the enemy could do next turn. {_THREATS_LEGEND} Point at one enemy to see its own."


class BattleScene(RunningBattle):
    brief_odds = False
    """Whether the forecast keeps to one line of figures until a target is picked."""

    def __init__(
        self, app: "App", session: Session, on_end: Callable[["BattleScene"], object] | None = None
    ) -> None:
        """`on_end` takes the place of the result screen."""
        super().__init__(app, session)
        self.refereed = refereed(self.battle.log)
        """Whether the referee's button is among the tools."""
        self.showing_threats = self._legend_shown = False
        self._markings = Markings(self)
        self._on_end = on_end or (lambda scene: app.push(Result(app, scene)))
        self._controls = Controls(self)

    def show_result(self) -> None:
        self._on_end(self)

    # Orders

    def confirm(self) -> None:
        planner = self.planner
        if planner is None:
            self.hurry()
            return
        unit = self.tableau.unit_at(self.cursor) if self.cursor else None
        idle = planner.armed is None and planner.target is None
        if idle and unit and unit.id != planner.who and unit.id in self.waiting_units():
            self.select(unit.id)
        elif len(planner.rivals) > 1:
            questions.which_order(self.app, planner.state, planner.rivals, self.attempt)
        elif planner.plan and not planner.why_not:
            if order := planner.confirm():
                self.attempt(order)
            else:
                self.app.sounds.play("click")
        elif reason := planner.why_not or (unit and out_of_turn(self.battle.state, unit.id)):
            self.app.sounds.play("refuse")
            self.app.toast(reason)

    def press_action(self, action: Action) -> None:
        assert self.planner
        planner = self.planner
        if order := planner.sole_order(action.offers):
            self.attempt(order)
        elif not action.offers[0].square(self.battle.state):
            questions.which_order(self.app, planner.state, action.offers, self.attempt)
        elif planner.armed is action.kind:
            planner.arm(None)
        elif len(planner.choices.arms_of(action.kind)) > 1:
            questions.which_weapon(self.app, planner.choices, action, partial(self._arm, planner, action))
        else:
            self._arm(planner, action)

    def _arm(self, planner: Planner, action: Action, weapon: Arm | None = None) -> None:
        planner.arm(action.kind, weapon)
        if not self.app.inputs.device.points:
            self.move_cursor(planner.choices.nearest_offer(action))

    def ask_for_a_hint(self) -> None:
        if self.planner:
            self.advice.ask(self.planner.who)

    def toggle_threats(self) -> None:
        self.showing_threats = not self.showing_threats
        if self.showing_threats and self.planner and not self._legend_shown:
            self._legend_shown = True
            self.app.toast(_THREATS_LEGEND)

    # The referee

    def referee_choice(self) -> Choice:
        return Choice("Referee", self.referee, "Move, add and change any piece, or roll real dice. No medal.")

    def referee(self) -> None:
        from game.ui.referee.scene import RefereeScene

        self.refereed = True
        self._forget()
        self.app.push(RefereeScene(self))

    # Input

    def on_switch(self, switch: Switch) -> bool:
        return isinstance(self.prompt, RollPrompt) and self.prompt.typed(switch, self, self.give)

    def on_press(self, press: Press) -> bool:
        return self._controls.press(press) or super().on_press(press)

    def on_pointer(self, pointer: Pointer) -> None:
        if not self._controls.point(pointer):
            super().on_pointer(pointer)
            self.point(self.cursor)

    def back(self) -> None:
        open_menu(self)

    def square_under(self, pixel: tuple[int, int]) -> Square | None:
        """A figure hides the square behind it only when the figure itself can be picked."""
        figure, ground = super().square_under(pixel), self.stage.camera.square_at(pixel)
        planner = self.planner
        if planner and ground and planner.offers_square(ground) and not planner.offers_target(figure):
            return ground
        return figure

    # Drawing

    @property
    def featured(self) -> int | None:
        return self.planner.who if self.planner else super().featured

    def card(self) -> tuple[Piece | None, Plan | None]:
        if self.planner and self.planner.plan:
            return self.tableau.pieces[self.planner.who], self.planner.plan
        if isinstance(self.prompt, ReactionPrompt):
            return self.tableau.unit_of(self.prompt.ours), None
        return super().card()

    def tools(self) -> list[Tool]:
        no_undo = "" if self.session.can_undo else "Undo goes back only as far as the last die rolled."
        threats = Tool("Threats", "threat", Intent.THREATS, self.toggle_threats, _THREATS_TIP)
        hint = Tool("Hint", "hint", Intent.HINT, self.ask_for_a_hint, "What the marshal would do.")
        hurry = Tool("Hurry", "gallop", Intent.HURRY, self.hurry, "Once to hurry, twice to skip.")
        return [
            Tool("Undo", "undo", Intent.UNDO, self.undo, "Take back the last order.", why_not=no_undo),
            threats._replace(chosen=self.showing_threats),
            hint._replace(chosen=self.advice.pending)
            if self.planner
            else hurry._replace(chosen=self.stage.hurry),
            *super().tools(),
            *[Tool("Referee", "wield", Intent.REFEREE, self.referee, "Change any piece.")] * self.refereed,
            Tool("Menu", "gear", Intent.MENU, self.back, "Rules, settings and standing orders."),
        ]

    def draw(self, ui: Ui) -> None:
        if self.planner:
            pointed = self.app.inputs.pointer and self.app.router.layout.control_at(self.app.inputs.pointer)
            self.planner.consider(pointed.key if pointed else self.focus)
        self._markings.dress_the_stage()
        super().draw(ui)

    def draw_under(self, surface: Surface) -> None:
        self._markings.draw_under(surface)

    def draw_over(self, surface: Surface) -> None:
        self._markings.draw_over(surface)

    def instruction(self, planner: Planner) -> Prose:
        """The line above the action bar. When people share the machine, it says whose turn it is."""
        words = self.advice.words_for(planner, self.app.inputs) or prompt_for(planner, self.app.inputs)
        if len(self.viewers) == 1 or not words:
            return words
        side = side_title(self.tableau.pieces[planner.who].side)
        return [named(self.tableau, planner.who)._replace(words=f"{side}  ·  "), *spans(words)]

    def draw_controls(self, ui: Ui, room: Box) -> None:
        if self.prompt:
            self.prompt.draw(ui, room.place(self.prompt.width, self.prompt.height, x=0, y=1), self.give)
        elif self.planner:
            draw_orders(
                ui,
                room,
                self.planner,
                self.stage,
                self.instruction(self.planner),
                self.press_action,
                self.brief_odds,
            )
        elif self._ended:
            ui.button(room.place(260, 56, x=1, y=1), "Result", self.show_result, primary=True, first=True)
        else:
            self.draw_latest(ui, room)
