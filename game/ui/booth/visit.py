"""A visitor's battle. It opens on a charge, and teaches as it goes."""

from functools import partial
from typing import TYPE_CHECKING, Final

from game.ai.knight import Knight
from game.content.battles import LoadedBattle
from game.content.wording import objective_words, side_title
from game.drawing import palette as c
from game.drawing.prose import Prose, Span, bold
from game.model import events as ev
from game.model.commands import Command
from game.rules.orders import EndTurn, Order
from game.ui.battle.choices import Action
from game.ui.battle.planner import Planner
from game.ui.battle.scene import BattleScene
from game.ui.battle.view import Tool
from game.ui.booth.captions import Commentary
from game.ui.booth.card import ResultCard
from game.ui.booth.opening import lance_charge, open_on_a_charge
from game.ui.booth.seats import Seats
from game.ui.booth.tips import tip
from game.ui.box import Box
from game.ui.dialogs import Choice, Dialog
from game.ui.gamepads import Switch
from game.ui.intents import Device, Intent
from game.ui.school.coaching import CoachedScene, draw_coach, write_large
from game.ui.school.cues import marked
from game.ui.widgets import Ui

if TYPE_CHECKING:
    from game.ui.booth.app import BoothApp

_HESITATION: Final = 6
"""Seconds without input after which an order is suggested."""
_DESERTED: Final = 30
"""Seconds that one of two visitors may leave their turn untouched, before the computer takes their side."""
_READING: Final = 2.5
_JOIN: Final = "Start"


class Visit(CoachedScene):
    brief_odds = True

    def __init__(self, app: "BoothApp", loaded: LoadedBattle) -> None:
        battle, lancer = open_on_a_charge(loaded.scenario, app.chance.getrandbits(32))
        self._booth, self.seats = app, Seats(loaded, battle, app.programme.level)
        self._commentary = Commentary()
        super().__init__(app, self.seats, self._show_result)
        self.charged = self._can_charge = False
        """Whether a charge has been made yet, and whether the selected unit has one."""
        self._untouched = 0.0
        if app.inputs.device.kind == "pad":
            self.seats.pads[self.seats.visitor] = app.inputs.device
        self.stage.skip()
        self.stage.banner(
            f"You ride for {side_title(self.seats.visitor)}", objective_words(self.side.objective)
        )
        if lancer:
            self.select(lancer)

    def _show_result(self, _: BattleScene) -> None:
        self.app.push(ResultCard(self._booth, self.seats, self.tableau))

    # Coaching

    def select(self, who: int) -> None:
        self.urged, self._untouched = None, 0
        super().select(who)
        planner = self.planner
        if planner is None:
            return
        if planner.choices.spent and who == self.tableau.acting:
            self.give(EndTurn(who))
            return
        charge = lance_charge(planner.choices)
        self._can_charge = charge is not None
        if charge and not self.charged:
            self._urge(planner, charge)
        elif planner.choices.targets and not self.app.inputs.device.points:
            foes = (self.tableau.pieces[foe] for foe in planner.choices.targets)
            self.move_cursor(min(foes, key=lambda foe: foe.animal).at)

    def _urge(self, planner: Planner, order: Order) -> None:
        self.urged = order
        planner.arm(None)
        if planner.plan_of(order).blow or order.square(planner.state):
            planner.suggest(order)
            self.move_cursor(planner.square)
        elif not self.app.inputs.device.points:
            self.move_cursor(planner.choices.at)

    def ask_for_a_hint(self) -> None:
        if self.planner:
            self._urge(self.planner, Knight(0).plan(self.battle, (self.planner.who,)).order)

    def _urged_button(self) -> Action | None:
        """The one that confirm stands for, so that a single button can play the whole battle."""
        planner, cue = self.planner, self.cue
        if not (planner and cue) or planner.plan or self.focus or self.app.inputs.device.points:
            return None
        return next((action for action in planner.choices.actions if action.kind is cue.button), None)

    def confirm(self) -> None:
        """A press that means nothing brings a hint."""
        planner = self.planner
        if self._urged_button() and self.urged:
            self.give(self.urged)
        elif planner and not (planner.plan or self.app.inputs.device.points or self._points_at_a_friend()):
            self.ask_for_a_hint()
        else:
            super().confirm()

    def _points_at_a_friend(self) -> bool:
        others = (who for who in self.waiting_units() if who != self.featured)
        return any(self.tableau.pieces[who].at == self.cursor for who in others)

    def instruction(self, planner: Planner) -> Prose:
        if action := self._urged_button():
            return marked("Press ", self.app.inputs.label(Intent.CONFIRM), " for ", action.kind.title, ".")
        return super().instruction(planner)

    def give(self, command: Command) -> None:
        if not self.charged and self.planner and isinstance(command, Order):
            blow = self.planner.plan_of(command).blow
            if blow and blow.blow.charging:
                self.charged = self.seats.load_dice(command, _unhorses) or self.seats.load_dice(
                    command, _lands
                )
        self.urged = None
        super().give(command)

    def on_shown(self, event: ev.Event) -> None:
        super().on_shown(event)
        self._commentary.hear(event, self.tableau)

    def update(self, dt: float) -> bool:
        self._commentary.age += dt
        changed = self._commentary.age - dt < _READING <= self._commentary.age
        if self.planner and (decision := self.seats.human_decision):
            if decision.side not in self.seats.pads and not self._booth.unattended > dt:
                self._untouched = 0
            self._untouched += dt
            if self.planner.armed or self.planner.target is not None:
                self.urged = None
            hesitates = min(self._untouched, self._booth.unattended) > _HESITATION
            if self.seats.shared and self._untouched > _DESERTED > self._booth.unattended:
                self._unseat(decision.side)
            elif hesitates and not (self.urged or self.planner.armed) and self.planner.target is None:
                self.ask_for_a_hint()
        return super().update(dt) or changed

    # Two visitors

    def on_switch(self, switch: Switch) -> bool:
        """Keeps a gamepad's presses from the other visitor's turn."""
        pad, seats = switch.device, self.seats
        if pad.kind != "pad":
            return False
        if seats.side_of(pad) is None and self._joins(pad, switch.name):
            return True
        decision = seats.human_decision
        if decision and seats.side_of(pad) != decision.side and self.planner:
            self.app.toast(f"It is {side_title(decision.side)}’s turn.")
            return True
        self._untouched = 0
        return False

    def _joins(self, pad: Device, button: str) -> bool:
        """Finds a new gamepad a side. A visitor who began by touch may only be picking one up."""
        seats = self.seats
        unheld = [side for side in (seats.visitor, seats.friend) if side in seats.humans - set(seats.pads)]
        if unheld and not (button == _JOIN and seats.vacant):
            seats.pads[unheld[-1]] = pad
            return False
        if side := seats.vacant:
            seats.pads[side] = pad
            self._seat(side)
        return True

    def _seat(self, side: str) -> None:
        self.seats.sit(side)
        self.stage.banner("A challenger!", f"The second player rides for {side_title(side)}")
        self.app.sounds.play("horn_round")

    def _unseat(self, side: str) -> None:
        self.seats.leave(side)
        self._forget()
        self.app.toast(f"The computer takes over {side_title(side)}.")

    # The screen

    def open_rulebook(self) -> None:
        """The coach says all that a visitor needs."""

    def back(self) -> None:
        choices = [Choice("Play on")]
        if side := self.seats.vacant:
            choices.append(Choice("Add a second player", partial(self._seat, side)))
        else:
            choices.append(Choice("Back to one player", partial(self._unseat, self.seats.friend)))
        choices += [Choice("Start again", self._booth.welcome), Choice("Leave", self.app.go_home)]
        self.app.push(Dialog(self.app, "Paused", "", choices))

    def tools(self) -> list[Tool]:
        kept = (Intent.UNDO, Intent.HINT, Intent.HURRY, Intent.MENU)
        tips = {Intent.HINT: "Suggest an order.", Intent.MENU: "Add a second player, or leave."}
        return [
            tool._replace(tip=tips.get(tool.hotkey, tool.tip))
            for tool in super().tools()
            if tool.hotkey in kept
        ]

    def draw_heading(self, ui: Ui, top: Box) -> None:
        tableau = self.tableau
        whose = tableau.initiative[0] if tableau.initiative else self.seats.visitor
        yours = "Your turn" if whose in self.seats.humans and not self.seats.shared else side_title(whose)
        room = draw_coach(ui, top, yours, f"Round {tableau.round} of {tableau.scenario.round_limit}")
        write_large(ui, room, self._coaching())
        if self.seats.vacant and self.seats.pads:
            hint = Box(top.x, top.bottom + 8, 440, 36)
            ui.floating = True
            ui.tag(hint.center, "Second player: press A on another gamepad", c.PAPER, 21)
            ui.floating = False

    def _coaching(self) -> Prose:
        caption = self._commentary.caption
        if caption and not (self.planner and self._commentary.age >= _READING):
            return [bold(f"{caption.headline} ", c.GOLD), *caption.words]
        if self.planner:
            return tip(self.planner, self._can_charge)
        return [Span(f"{objective_words(self.side.objective)}.")]

    def draw_latest(self, ui: Ui, room: Box) -> None:
        """The coach has said it."""


def _lands(events: list[ev.Event]) -> bool:
    return any(isinstance(event, ev.Attack) and event.charge and event.damage for event in events)


def _unhorses(events: list[ev.Event]) -> bool:
    return _lands(events) and any(isinstance(event, ev.Fall) for event in events)
