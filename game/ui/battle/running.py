"""A battle under way on the stage: the computer gives its orders, and it waits for a person's."""

from typing import TYPE_CHECKING

from game.grid.squares import Square
from game.model.commands import Command
from game.model.components import FIELD, Clock
from game.model.events import Event
from game.rules.orders import EndTurn, Order
from game.rules.real_dice import RollDue
from game.rules.turns import is_ready
from game.ui.battle import questions
from game.ui.battle.advice import Advice
from game.ui.battle.hud.reaction import ReactionPrompt
from game.ui.battle.plan import Plan
from game.ui.battle.planner import Planner
from game.ui.battle.session import Session
from game.ui.battle.view import BattleView
from game.ui.referee.roll_prompt import RollPrompt

if TYPE_CHECKING:
    from game.ui.app import App

_COMMANDS_A_FRAME = 4


class RunningBattle(BattleView):
    """It knows whose decision it is. How a person makes one is left to `BattleScene`."""

    def __init__(self, app: "App", session: Session) -> None:
        self.session, self.battle = session, session.battle
        log = self.battle.log
        fresh = not session.begun
        super().__init__(app, session.loaded, log[:1] if fresh else log, session.humans)
        if fresh:
            self.stage.play(log[1:])
        self.planner: Planner | None = None
        self.prompt: ReactionPrompt | RollPrompt | None = None
        self.advice = Advice(self.battle)
        self._ended = self._skipping = False
        self._wanted: int | None = None
        """The unit to select when there is next a choice."""

    def show_result(self) -> None:
        raise NotImplementedError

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
        if events := self.session.play_on(at_once=self._skipping or self.stage.hurry):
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
            self.show_result()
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

    def undo(self) -> None:
        if undone := self.session.undo():
            self._forget()
            self._wanted = undone.who if isinstance(undone, Order) else None
            self.rewind(self.battle.log)

    def hurry(self) -> None:
        """Once to hurry, and again to skip, until there is something to decide."""
        if not (self.planner or self.prompt):
            self._skipping, self.stage.hurry = self.stage.hurry, True

    def take_back_the_stage(self) -> None:
        self.stage.on_shown, self._ended = self.on_shown, self._ended and self.battle.verdict is not None
        self._fitted = None
        self.rewind(self.battle.log)
