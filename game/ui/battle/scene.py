"""The battle screen: it takes the player's orders, and lets the computer give its own."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from pygame import Surface

from game.content.wording import side_title
from game.drawing.prose import Prose, spans
from game.grid.squares import Square
from game.model.commands import Command
from game.model.components import FIELD, Clock
from game.model.events import Event
from game.rules.orders import EndTurn, Order
from game.rules.real_dice import RollDue
from game.rules.referee import refereed
from game.rules.turns import is_ready, out_of_turn
from game.ui.battle import questions
from game.ui.battle.advice import Advice, prompt_for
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
from game.ui.battle.session import Session
from game.ui.battle.view import BattleView, Tool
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
_COMMANDS_A_FRAME = 4


class BattleScene(BattleView):
    brief_odds = False
    """Whether the forecast keeps to one line of figures until a target is picked."""

    def __init__(
        self, app: "App", session: Session, on_end: Callable[["BattleScene"], object] | None = None
    ) -> None:
        """`on_end` takes the place of the result screen."""
        self.session, self.battle = session, session.battle
        log = self.battle.log
        fresh = not session.begun
        super().__init__(app, session.loaded, log[:1] if fresh else log, session.humans)
        if fresh:
            self.stage.play(log[1:])
        self.planner: Planner | None = None
        self.prompt: ReactionPrompt | RollPrompt | None = None
        self.refereed = refereed(log)
        """Whether the referee's button is among the tools."""
        self.advice = Advice(self.battle)
        self.showing_threats = self._legend_shown = False
        self._markings = Markings(self)
        self._on_end = on_end or (lambda scene: app.push(Result(app, scene)))
        self._ended = self._skipping = False
        self._controls = Controls(self)
        self._wanted: int | None = None
        """The unit to select when there is next a choice."""

    # Time

    def update(self, dt: float) -> bool:
        origin = self.stage.camera.origin
        changed = super().update(dt)
        if self.stage.camera.origin != origin and self.cursor and self.app.inputs.device.kind == "mouse":
            pointer = self.app.inputs.pointer
            on_the_board = pointer and not self.app.router.layout.covers(pointer)
            self._rest_on(self.square_under(pointer) if pointer and on_the_board else None)
        if self._skipping:
            self.stage.skip()
        for _ in range(_COMMANDS_A_FRAME):
            if self.stage.busy or self.planner or self.prompt or not self._move_on():
                break
            changed = True
        if self.planner and (order := self.advice.ready()):
            self.planner.suggest(order)
            self.move_cursor(self.planner.square)
            changed = True
        return changed

    def _move_on(self) -> bool:
        """Take the next step that needs no input. False when there is none."""
        if events := self.session.play_on():
            self._show(events)
        elif decision := self.session.human_decision:
            self.stage.hurry = self._skipping = False
            if isinstance(decision.question, RollDue):
                self.prompt = RollPrompt(decision.question, self.tableau)
                self.focus = self.prompt.first
            elif decision.answers:
                self.prompt = ReactionPrompt(self.battle.state, decision.answers, self.tableau)
                self.focus = self.prompt.replies[0].label
                self.stage.camera.reveal(self.prompt.squares)
            else:
                self.select(self._wanted if self._wanted in decision.units else decision.units[0])
        elif self.battle.verdict and not self._ended:
            self._ended = True
            self._on_end(self)
            return False
        else:
            return False
        return True

    def _show(self, events: list[Event]) -> None:
        self._forget()
        self.stage.play(events)

    def _forget(self) -> None:
        """All that was worked out from the battle as it stood."""
        self.planner = self.prompt = None
        self.advice.withdraw()

    def on_resume(self) -> None:
        super().on_resume()
        settings = self.app.settings
        self.session.standing_orders = {
            name: getattr(settings, name) for name in ("defend", "intercept", "reprisal")
        }

    def on_close(self) -> None:
        super().on_close()
        self.session.close()
        self.advice.close()

    # Orders

    def give(self, command: Command) -> None:
        self.messages.clear()
        self._wanted = None
        self.stage.camera.by_hand = False
        self._show(self.session.give(command))

    def attempt(self, order: Order, then: int | None = None) -> None:
        """Give it, once the player has accepted any harm that it would do. `then` is the next unit wanted."""

        def go_ahead() -> None:
            self.give(order)
            self._wanted = then

        if regrets := Plan(self.battle.state, order).regrets:
            questions.whether_to_strain(self.app, self.tableau, regrets, go_ahead)
        else:
            go_ahead()

    def select(self, who: int) -> None:
        """Make it the unit that takes orders. One that has begun its turn ends it first."""
        state = self.battle.state
        acting = state.get(FIELD, Clock).acting
        if acting not in (None, who) and acting:
            self.attempt(EndTurn(acting), then=who)
            return
        self.advice.withdraw()
        self.planner = Planner(state, who)
        if self.planner.choices.helpless:
            self._show(self.session.give(EndTurn(who), deliberate=False))
            return
        choices = self.planner.choices
        foes = (self.tableau.pieces[foe].at for foe in choices.targets)
        # A beast at speed can stop only far off, and the player must see where.
        bound_for = choices.way_to if all(way.straight for way in choices.ways) else ()
        self.stage.camera.reveal([choices.at, *foes, *bound_for])
        if self.app.inputs.device.kind == "mouse":
            self._rest_on(self.cursor)
        else:
            self.point(choices.at)

    def _rest_on(self, square: Square | None) -> None:
        """A pointer that only happens to lie there asks nothing, so it gets no refusal and no other card."""
        self.point(square)
        if self.planner and not self.planner.plan:
            self.point(None)

    def waiting_units(self) -> list[int]:
        """Those that could be selected, the one in the middle of its turn included."""
        state = self.battle.state
        return [who for who in state.everyone if is_ready(state, who, state.get(FIELD, Clock))]

    def pick(self, who: int) -> None:
        if self.planner and who in self.waiting_units():
            self.select(who)
        else:
            super().pick(who)

    def point(self, square: Square | None) -> None:
        self.cursor = square
        if self.planner:
            self.planner.point(square)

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

    def undo(self) -> None:
        if undone := self.session.undo():
            self._forget()
            self._wanted = undone.who if isinstance(undone, Order) else None
            self.rewind(self.battle.log)

    def hurry(self) -> None:
        """Once to hurry, and again to skip, until there is something to decide."""
        if not (self.planner or self.prompt):
            self._skipping, self.stage.hurry = self.stage.hurry, True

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

    def take_back_the_stage(self) -> None:
        self.stage.on_shown, self._ended = self.on_shown, self._ended and self.battle.verdict is not None
        self._fitted = None
        self.rewind(self.battle.log)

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
            ui.button(
                room.place(260, 56, x=1, y=1), "Result", partial(self._on_end, self), primary=True, first=True
            )
        else:
            self.draw_latest(ui, room)
