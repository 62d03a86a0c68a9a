"""The battle screen: it takes the player's orders, and lets the computer give its own."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from pygame import Surface

from game.grid.squares import Square
from game.model.commands import Command
from game.model.components import FIELD, Clock
from game.model.events import Event
from game.rules.orders import EndTurn, Order
from game.rules.threats import Threat, threats
from game.rules.turns import out_of_turn
from game.ui.battle import marks
from game.ui.battle.advice import Advice, prompt_for
from game.ui.battle.choices import Action
from game.ui.battle.hud import action_bar, forecast, reaction
from game.ui.battle.hud.forecast import Forecast
from game.ui.battle.hud.log import draw_caption
from game.ui.battle.hud.reaction import ReactionPrompt
from game.ui.battle.menu import open_menu
from game.ui.battle.overlays import Overlay
from game.ui.battle.plan import Plan
from game.ui.battle.planner import Planner
from game.ui.battle.result import Result
from game.ui.battle.session import Session
from game.ui.battle.view import GAP, BattleView, Tool
from game.ui.box import Box
from game.ui.dialogs import Choice, Dialog
from game.ui.intents import DIRECTIONS, Intent, Pointer, Press
from game.ui.stage import Ghost, Piece
from game.ui.widgets import Ui

if TYPE_CHECKING:
    from game.ui.app import App

_CYCLES = {Intent.NEXT_UNIT: 1, Intent.PREVIOUS_UNIT: -1}
_COMMANDS_A_FRAME = 4


class BattleScene(BattleView):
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
        self.prompt: ReactionPrompt | None = None
        self.advice = Advice(self.battle)
        self.showing_threats = False
        self._threats: dict[int, Threat] | None = None
        self._on_end = on_end or (lambda scene: app.push(Result(app, scene)))
        self._ended = self._skipping = self._dragging_attack = False
        self._pressed_on: Square | None = None
        self._wanted: int | None = None
        """The unit to select when there is next a choice."""

    # Time

    def update(self, dt: float) -> bool:
        changed = super().update(dt)
        if self._skipping:
            self.stage.skip()
        for _ in range(_COMMANDS_A_FRAME):
            if self.stage.busy or self.planner or self.prompt or not self._move_on():
                break
            changed = True
        if self.planner and (order := self.advice.ready()):
            self.planner.suggest(order)
            self._rest_cursor(self.planner.square)
            changed = True
        return changed

    def _move_on(self) -> bool:
        """Take the next step that needs no input. False when there is none."""
        if events := self.session.play_on():
            self._show(events)
        elif decision := self.session.human_decision:
            self.stage.hurry = self._skipping = False
            if decision.answers:
                self.prompt = ReactionPrompt(self.battle.state, decision.answers, self.tableau)
                self.focus = self.prompt.replies[0].label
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
        self.planner = self.prompt = self._threats = None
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

    def select(self, who: int) -> None:
        """Make it the unit that takes orders. One that has begun its turn ends it first."""
        state = self.battle.state
        acting = state.get(FIELD, Clock).acting
        if acting not in (None, who) and acting:
            self.give(EndTurn(acting))
            self._wanted = who
            return
        self.advice.withdraw()
        self.planner = Planner(state, who)
        if self.planner.choices.helpless:
            self._show(self.session.give(EndTurn(who), deliberate=False))
            return
        self.stage.camera.reveal([self.planner.choices.at, *self.planner.choices.way_to])
        pointer = self.app.inputs.pointer
        if not self.app.inputs.device.points:
            self._rest_cursor(self.planner.choices.at)
        self.point(self.square_under(pointer) if pointer and self.cursor else self.cursor)

    def waiting_units(self) -> list[int]:
        """Those that could be selected, the one in the middle of its turn included."""
        initiative, phases = self.tableau.initiative, self.tableau.phases
        waiting = (unit for unit in self.tableau.units() if not unit.acted)
        return [unit.id for unit in waiting if (unit.side, phases.get(unit.id, "moderate")) == initiative]

    def pick(self, who: int) -> None:
        if self.planner and who in self.waiting_units():
            self.select(who)
        else:
            super().pick(who)

    def point(self, square: Square | None) -> None:
        self.cursor = square
        if self.planner:
            self.planner.point(square)

    def _rest_cursor(self, square: Square | None) -> None:
        self.cursor = square
        if square:
            self.stage.camera.reveal([square])

    def confirm(self) -> None:
        planner = self.planner
        if planner is None:
            self.hurry()
            return
        unit = self.tableau.unit_at(self.cursor) if self.cursor else None
        idle = planner.armed is None and planner.target is None
        if idle and unit and unit.id != planner.who and unit.id in self.waiting_units():
            self.select(unit.id)
        elif planner.plan:
            if order := planner.confirm():
                self.give(order)
            else:
                self.app.sounds.play("click")
        elif reason := planner.why_not or (unit and out_of_turn(self.battle.state, unit.id)):
            self.app.sounds.play("refuse")
            self.app.toast(reason)

    def press_action(self, action: Action) -> None:
        assert self.planner
        state, offers = self.battle.state, action.offers
        if offers[0].square(state):
            self.planner.arm(None if self.planner.armed is action.kind else action.kind)
            if self.planner.armed and not self.app.inputs.device.points:
                self.point(self.planner.choices.nearest_offer(action))
                self._rest_cursor(self.cursor)
        elif len(offers) == 1:
            self.give(offers[0])
        else:
            choices = [Choice(offer.label(state), partial(self.give, offer)) for offer in offers]
            self.app.push(Dialog(self.app, action.kind.title, "", [*choices, Choice("Cancel")]))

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

    # Input

    def on_press(self, press: Press) -> bool:
        intent, planner = press.intent, self.planner
        if intent in DIRECTIONS:
            self._step_cursor(*DIRECTIONS[intent])
        elif intent is Intent.CONFIRM:
            self.confirm()
        elif intent in (Intent.HURRY, Intent.END_TURN):
            self.hurry()
        elif intent is Intent.CANCEL:
            # A right click only ever takes a step back, so a spare one does not open the menu.
            return bool(planner and planner.cancel()) or press.device.points
        elif intent is Intent.SWITCH_TARGET and planner:
            planner.switch_target()
        elif intent in _CYCLES and planner:
            self._cycle(planner, _CYCLES[intent])
        else:
            return super().on_press(press)
        return True

    def _step_cursor(self, dx: int, dy: int) -> None:
        camera = self.stage.camera
        x, y = (
            self.cursor
            or (self.planner and self.planner.choices.at)
            or camera.square_at(camera.free.center)
            or (0, 0)
        )
        if (x + dx, y + dy) in self.battle.state.grid:
            self.point((x + dx, y + dy))
            self._rest_cursor(self.cursor)

    def _cycle(self, planner: Planner, by: int) -> None:
        """Through the targets while one is pointed at, and otherwise through our units."""
        foe, targets = planner.foe_at(self.cursor), planner.choices.targets
        if foe in targets and planner.target is None and not self.app.inputs.device.points:
            self.point(self.tableau.pieces[targets[(targets.index(foe) + by) % len(targets)]].at)
            self._rest_cursor(self.cursor)
        elif planner.who in (units := self.waiting_units()):
            self.select(units[(units.index(planner.who) + by) % len(units)])

    def back(self) -> None:
        open_menu(self)

    def square_under(self, pixel: tuple[int, int]) -> Square | None:
        """A square that can be picked is not hidden by the figure standing in front of it."""
        square, planner = self.stage.camera.square_at(pixel), self.planner
        if square and planner and planner.offers_square(square):
            return square
        return super().square_under(pixel)

    def on_pointer(self, pointer: Pointer) -> None:
        planner, before = self.planner, self.cursor
        if pointer.kind == "press":
            self._pressed_on = self.square_under(pointer.at)
            return
        if pointer.kind == "drag" and pointer.button == 1 and planner and self._begins_an_attack(planner):
            self.point(self.square_under(pointer.at))
            return
        if pointer.kind == "move" and pointer.device.kind == "touch":
            return
        super().on_pointer(pointer)
        if pointer.kind != "drag" and (self.cursor != before or (planner and planner.square != self.cursor)):
            self.point(self.cursor)
        # A finger cannot hover, so its first tap on a square only shows the plan.
        sure = pointer.device.kind != "touch" or self.cursor == before or not (planner and planner.plan)
        if (pointer.kind == "click" and pointer.button == 1 and sure) or (
            pointer.kind == "release" and self._drag_done()
        ):
            self.confirm()

    def _begins_an_attack(self, planner: Planner) -> bool:
        """Dragging from an enemy picks it, and letting go picks the square to ride on to."""
        if not self._dragging_attack and planner.foe_at(self._pressed_on) in planner.choices.targets:
            planner.lock_on(self._pressed_on)
            self._dragging_attack = planner.target is not None
        return self._dragging_attack

    def _drag_done(self) -> bool:
        dragged, self._dragging_attack = self._dragging_attack, False
        return dragged and self.cursor != self._pressed_on

    # Drawing

    @property
    def featured(self) -> int | None:
        return self.planner.who if self.planner else super().featured

    def card(self) -> tuple[Piece | None, Plan | None]:
        if self.planner and self.planner.plan:
            return self.tableau.pieces[self.planner.who], self.planner.plan
        return super().card()

    def tools(self) -> list[Tool]:
        no_undo = "" if self.session.can_undo else "Undo goes back only as far as the last die rolled."
        hint = Tool(
            "Hint",
            "hint",
            Intent.HINT,
            self.ask_for_a_hint,
            "What the marshal would do.",
            self.advice.pending,
        )
        hurry = Tool(
            "Skip" if self.stage.hurry else "Hurry",
            "gallop",
            Intent.HURRY,
            self.hurry,
            "Once to hurry, twice to skip.",
        )
        return [
            Tool("Undo", "undo", Intent.UNDO, self.undo, "Take back the last order.", why_not=no_undo),
            Tool(
                "Threats", "threat", Intent.THREATS, self.toggle_threats, _THREATS_TIP, self.showing_threats
            ),
            hint if self.planner else hurry,
            *super().tools(),
            Tool("Menu", "gear", Intent.MENU, self.back, "Rules, settings and standing orders."),
        ]

    def draw(self, ui: Ui) -> None:
        plan = self.planner and self.planner.plan
        self.stage.selected = self.planner.who if self.planner else None
        self.stage.ghosts = [Ghost(plan.order.who, *plan.end[:2])] if plan and plan.changes_stance else []
        self.stage.at_risk = plan.at_risk if plan else {}
        super().draw(ui)

    def draw_under(self, surface: Surface) -> None:
        overlay = Overlay(surface, self.stage.camera)
        if self.showing_threats and self.planner:
            overlay.threats(self.battle.state.grid, self._shown_threats(self.planner))
        if self.planner:
            overlay.choices(self.planner)
            if self.planner.plan:
                overlay.path(self.planner.plan)
        if self.cursor and self.focus is None and (self.planner or not self.app.inputs.device.points):
            overlay.fill(marks.cursor(overlay.size), [self.cursor])

    def _shown_threats(self, planner: Planner) -> list[Threat]:
        """Of the enemy pointed at, or else of them all."""
        if self._threats is None:
            self._threats = threats(self.battle.state, planner.foes)
        foe = planner.foe_at(self.cursor)
        return [self._threats[foe]] if foe else list(self._threats.values())

    def draw_over(self, surface: Surface) -> None:
        if self.planner and self.planner.plan:
            Overlay(surface, self.stage.camera).notes(self.planner.plan)

    def draw_controls(self, ui: Ui, room: Box) -> None:
        if self.prompt:
            self.prompt.draw(ui, room.place(reaction.WIDTH, self.prompt.height, x=0, y=1), self.give)
        elif self.planner:
            self._draw_orders(ui, room, self.planner)
        elif self._ended:
            ui.button(
                room.place(260, 56, x=1, y=1), "Result", partial(self._on_end, self), primary=True, first=True
            )
        else:
            self.draw_latest(ui, room)

    def _draw_orders(self, ui: Ui, room: Box, planner: Planner) -> None:
        width, height = action_bar.size_of(planner)
        beside = room.width >= width + GAP + forecast.WIDTH
        column = Box(room).take_right(forecast.WIDTH)
        lane = room.take_left(room.width - forecast.WIDTH - GAP) if beside else room
        bar = lane.take_bottom(height, GAP + 6).place(width, height, x=0.5 if beside else 0)
        action_bar.draw_action_bar(ui, bar, planner, self.press_action)
        if not beside:
            column.take_bottom(height + GAP)
        odds = Forecast(planner.plan, self.tableau) if planner.plan else None
        if odds:
            box = self._place_forecast(ui, column, odds)
            odds.draw(ui, box, planner.aim_at if planner.target is not None else None)
        words = self.advice.words_for(planner) or prompt_for(planner, self.app.inputs)
        caption = Box(bar.x, lane.y, bar.width if beside or not odds else column.x - GAP - bar.x, lane.height)
        draw_caption(ui, caption, words)

    def _place_forecast(self, ui: Ui, column: Box, odds: Forecast) -> Box:
        """At the bottom, unless it would hide the blow or the square that the plan ends on."""
        plan, camera = odds.plan, self.stage.camera
        squares = [self.tableau.pieces[plan.blow.blow.target].at] if plan.blow else []
        squares += [] if self.planner and self.planner.target is not None else [plan.end.at]
        low, high = (column.place(column.width, odds.height(ui), y=y) for y in (1, 0))
        hidden = [
            len(ui.pixels(box).collidelistall([camera.cell(at) for at in squares])) for box in (low, high)
        ]
        return high if hidden[1] < hidden[0] else low


_THREATS_TIP = (
    "What the enemy could do next turn. Hatching: within a blow. Chevrons: a charge lane. "
    "Rings: within bowshot. Point at one enemy to see its own."
)
