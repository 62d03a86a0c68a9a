"""A lesson on the screen."""

import random
from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING, Final

from pygame import Rect, Surface

from game.content.battles import LoadedBattle, load_battle
from game.content.catalogue import shipped_lessons
from game.content.lessons import Step
from game.drawing import palette as c
from game.drawing.prose import Span, bold
from game.model.commands import Command
from game.problems import BadInputError
from game.rules.attack import Attack
from game.rules.creatures import leader_of
from game.storage.lessons import mark_finished
from game.ui.battle import marks
from game.ui.battle.choices import Action
from game.ui.battle.overlays import Overlay
from game.ui.battle.view import Tool
from game.ui.box import Box
from game.ui.dialogs import Choice, Dialog
from game.ui.intents import Intent
from game.ui.school.coaching import CoachedScene, draw_coach, write_large
from game.ui.school.tutor import Tutor
from game.ui.screens.settings import SettingsPage
from game.ui.widgets import Ui

if TYPE_CHECKING:
    from game.ui.app import App

_POINTS: Final = {"ap": "AP", "speed": "Speed"}
"""The label of what each `point` rings."""
_LINGER: Final = 0.8
"""Seconds to see how the last order turned out, before a dialog covers it."""


class Lesson(CoachedScene):
    def __init__(self, app: "App", loaded: LoadedBattle) -> None:
        self.tutor = Tutor(loaded, random.getrandbits(32))
        super().__init__(app, self.tutor, on_end=lambda _: None)
        self._index = 0
        """Of the step on the screen, which stays until its events have been shown."""
        self._concluded, self._lingered = False, 0.0
        self.stage.skip()
        self._look_at_the_step()
        self.stage.camera.settle()

    @property
    def step(self) -> Step:
        return self.tutor.steps[self._index]

    @property
    def _waits_for_reader(self) -> bool:
        return self.tutor.reading and self._index == self.tutor.index and not self.stage.busy

    def update(self, dt: float) -> bool:
        tutor, changed = self.tutor, super().update(dt)
        if self.stage.busy or self._concluded:
            return changed
        if tutor.step is None or tutor.lost:
            self._lingered += dt
            if self._lingered >= _LINGER:
                self._concluded = True
                self._conclude(beaten=tutor.step is not None)
            changed = True
        elif self._index != tutor.index and tutor.step.say:
            self._turn_the_page()
            changed = True
        return changed

    def _turn_the_page(self) -> None:
        self._index = self.tutor.index
        self.stage.hurry = self._skipping = False
        self.app.sounds.play("chime", 0.5)
        self._look_at_the_step()

    def _look_at_the_step(self) -> None:
        names = filter(None, (self.step.unit, self.step.target))
        figures = [self.tableau.pieces[self.tutor.ids[name]].at for name in names]
        squares, camera = [*figures, *self.step.zone], self.stage.camera
        # A board that slid at every step would leave the pointer on a square that nobody chose.
        if self._index == 0 or not camera.shows(squares):
            camera.frame(squares)

    # Orders

    def select(self, who: int) -> None:
        tutor, step = self.tutor, self.tutor.step
        assert step
        super().select(who if step.do == "win" else tutor.actor)
        self.urged = None if step.free else tutor.solution
        if self._index != tutor.index:
            self._turn_the_page()
        if self.planner and not step.free:
            if step.target:
                self.planner.aim_at(tutor.ids[step.target])
            self._look_at_the_step()

    def waiting_units(self) -> list[int]:
        return super().waiting_units() if self.step.do == "win" else [self.tutor.actor]

    def confirm(self) -> None:
        planner, cue = self.planner, self.cue
        if self._waits_for_reader:
            self._go_on()
        elif planner and planner.plan and cue and not self._leads_on(planner.plan.order):
            self._refuse()
        else:
            super().confirm()

    def _leads_on(self, order: Command) -> bool:
        """Picking the right target does, whichever way of attacking it is shown first."""
        planner = self.planner
        assert planner
        aimed = planner.foe_at(planner.square) if planner.target is None else None
        wanted = self.step.target and leader_of(self.battle.state, self.tutor.ids[self.step.target])
        return aimed == wanted or self.tutor.does_the_step(order)

    def press_action(self, action: Action) -> None:
        if self.urged and action.kind not in (type(self.urged), Attack if self.step.target else None):
            self._refuse()
        else:
            super().press_action(action)

    def give(self, command: Command) -> None:
        if self.urged and not self.tutor.does_the_step(command):
            self._refuse()
        else:
            self.urged = None
            super().give(command)

    def _refuse(self) -> None:
        if self.planner and self.step.target:
            self.planner.aim_at(self.tutor.ids[self.step.target])
        self.app.sounds.play("refuse")
        self.app.toast("Not just yet. Follow the gold arrow.")

    def _go_on(self) -> None:
        if self.tutor.step and self._index == self.tutor.index:
            self.tutor.go_on()
            self.urged = None
            self._forget()

    def _show_me(self) -> None:
        if self.planner and self.urged:
            self.give(self.urged)

    # Beginning and ending

    def back(self) -> None:
        choices = [Choice("Resume")]
        if self.planner:
            choices.append(Choice("Skip this step", self._show_me if self.urged else self._go_on))
        choices += [Choice("Start again", self._again), Choice("Rulebook", self.open_rulebook)]
        choices.append(Choice("Settings", lambda: self.app.push(SettingsPage(self.app))))
        self.app.push(Dialog(self.app, "Paused", "", [*choices, Choice("Leave the lesson", self.app.pop)]))

    def _again(self) -> None:
        self.app.replace(Lesson(self.app, self.session.loaded))

    def _conclude(self, beaten: bool) -> None:
        app, loaded, lessons = self.app, self.session.loaded, list(shipped_lessons().values())
        words = [bold(self.battle.scenario.title, c.GOLD), Span(f"\n{self.battle.scenario.briefing}")]
        if beaten:
            words = [Span("The dice went against you, but you have done all that this lesson teaches.")]
        leave, again = Choice("Leave", app.pop), Choice("Start again", self._again)
        choices = [leave, again]
        if loaded.path in lessons:
            try:
                mark_finished(loaded.path.stem)
            except BadInputError as error:
                app.toast(str(error))
            following = lessons[lessons.index(loaded.path) + 1 :]
            onward = partial(self._start, str(following[0])) if following else self._graduate
            choices = [Choice("Next lesson" if following else "To battle", onward), *[again] * beaten, leave]
        app.push(Dialog(app, "Beaten, this time" if beaten else "Well ridden!", words, choices, app.pop))

    def _start(self, path: str) -> None:
        self.app.replace(Lesson(self.app, load_battle(path)))

    def _graduate(self) -> None:
        from game.ui.screens.battles import Battles

        self.app.go_home()
        self.app.push(Battles(self.app))

    # Drawing

    @property
    def featured(self) -> int | None:
        pupil = next(self.tutor.ids[step.unit] for step in self.tutor.steps)
        return super().featured if self.planner or self.stage.busy else pupil

    def tools(self) -> list[Tool]:
        tools = [tool for tool in super().tools() if tool.hotkey in (Intent.HINT, Intent.MENU)]
        if self.planner and self.step.do == "win":
            return tools
        help_ = (self._show_me, "Show me", "Do this step for me.")
        press, label, tip = (self._go_on, "Skip", "Go on to the next step.") if self.step.free else help_
        if self._waits_for_reader:
            press, label, tip = self._go_on, "Go on", "Go on to the next step."
        why_not = "" if self.planner or self._waits_for_reader else "There is nothing to do just now."
        return [Tool(label, "hint", Intent.HINT, press, tip, why_not=why_not), tools[-1]]

    def sights(self, ui: Ui) -> Iterable[Rect]:
        yield from super().sights(ui)
        label = _POINTS.get(self.step.point or "")
        if rects := [control.rect for control in ui.layout.controls.values() if control.label == label]:
            yield rects[0].unionall(rects)

    def draw_heading(self, ui: Ui, top: Box) -> None:
        spoken = [step for step in self.tutor.steps if step.say]
        done = sum(bool(step.say) for step in self.tutor.steps[: self._index + 1])
        room = draw_coach(ui, top, f"Step {done} of {len(spoken)}", self.battle.scenario.title)
        if self._waits_for_reader:
            box = room.take_right(180, 14).inset(0, 8)
            ui.button(box, "Next", self._go_on, hotkey=Intent.CONFIRM, primary=True, size=28)
        write_large(ui, room, self.step.say)

    def draw_under(self, surface: Surface) -> None:
        super().draw_under(surface)
        if self._index == self.tutor.index and (self.step.free or self.step.do == "read"):
            overlay, zone = Overlay(surface, self.stage.camera), self.step.zone
            overlay.fill(marks.choice(overlay.size), zone)
            overlay.border(zone, c.GOLD, zone)

    def draw_controls(self, ui: Ui, room: Box) -> None:
        if self.planner:
            super().draw_controls(ui, room)
        else:
            self.draw_latest(ui, room)
