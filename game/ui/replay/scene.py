"""The replay screen: watch, pause, step both ways, and take over."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

from game.content.battles import LoadedBattle
from game.content.wording import side_title
from game.drawing import palette as c
from game.model import events as ev
from game.rules.battle import Battle
from game.storage.autosave import Autosave
from game.storage.replays import Recording, play_again, watchable
from game.storage.saves import STAND_IN, read_events
from game.storage.soundness import check_battle, distrusting
from game.ui.battle.hud.log import draw_caption
from game.ui.battle.kept import KeptBattle
from game.ui.battle.result import how_it_ended
from game.ui.battle.view import GAP, BattleView, Tool
from game.ui.box import Box
from game.ui.dialogs import Choice, Dialog
from game.ui.intents import Intent, Press
from game.ui.replay.timeline import Timeline
from game.ui.widgets import ROW, Ui

if TYPE_CHECKING:
    from game.ui.app import App

_PACES = (1, 2, 4)
_WIDTH = 980


def watch(app: "App", path: Path) -> None:
    app.push(Replay(app, path, *read_events(path)))


class Replay(BattleView):
    """It uses no rules until someone takes over, so it shows a battle fought under any."""

    def __init__(
        self,
        app: "App",
        file: object,
        loaded: LoadedBattle,
        events: list[ev.Event],
        later: Iterable[Recording] = (),
    ) -> None:
        """`file` is what to call it in a message. `later` are the battles that follow it in a log."""
        self._file, self._loaded, self._later = file, loaded, iter(later)
        self._next = next(self._later, None)
        self.timeline, self.playing, self._pace = Timeline(events), True, 1
        with distrusting(file):
            super().__init__(app, loaded, self.timeline.past)

    def on_resume(self) -> None:
        super().on_resume()
        self.stage.speed *= self._pace

    def update(self, dt: float) -> bool:
        with distrusting(self._file):
            changed = super().update(dt)
        if self.playing and not self.stage.busy:
            self.playing = not self.timeline.at_the_end
            self._play_one()
            return True
        return changed

    def _play_one(self) -> None:
        self.messages.clear()
        self.stage.play(self.timeline.advance())

    def toggle(self) -> None:
        if self.timeline.at_the_end and not self.playing:
            self.go_to(0)
        self.playing = not self.playing
        self.stage.camera.by_hand = False

    def step_on(self) -> None:
        self.playing = False
        with distrusting(self._file):
            self.stage.skip()
        self._play_one()

    def step_back(self) -> None:
        self.go_to(self.timeline.position - 1)

    def go_to(self, position: int) -> None:
        self.playing = False
        self.messages.clear()
        self.timeline.go_to(position)
        with distrusting(self._file):
            self.rewind(self.timeline.past)
            units = sorted(self.tableau.units(), key=lambda unit: unit.id != self.timeline.next_to_act)
            self.stage.camera.reveal(unit.at for unit in units)

    def on_press(self, press: Press) -> bool:
        timeline = self.timeline
        match press.intent:
            case Intent.CONFIRM:
                self.toggle()
            case Intent.LEFT:
                self.step_back()
            case Intent.RIGHT:
                self.step_on()
            case Intent.UP:
                self.go_to(timeline.previous_round())
            case Intent.DOWN:
                self.go_to(timeline.next_round())
            case Intent.CANCEL:
                return press.device.points
            case _:
                return super().on_press(press)
        return True

    def tools(self) -> list[Tool]:
        return [
            Tool(f"×{self._pace}", "gallop", Intent.HURRY, self._change_pace, "How fast it plays."),
            *super().tools(),
            Tool("Leave", "dismount", Intent.MENU, self.back, "Stop watching."),
        ]

    def _change_pace(self) -> None:
        self._pace = _PACES[(_PACES.index(self._pace) + 1) % len(_PACES)]
        self.on_resume()

    def draw(self, ui: Ui) -> None:
        with distrusting(self._file):
            super().draw(ui)

    def draw_controls(self, ui: Ui, room: Box) -> None:
        room, timeline, end = room.place(_WIDTH, room.height, x=0), self.timeline, self.tableau.end
        body = ui.panel(room.take_bottom(2 * ROW + 34, GAP), 12)
        bar = body.take_top(ROW, 10)
        if self._next:
            ui.button(bar.take_right(170, 8), "Next battle", partial(self._watch, self._next), size=20)
        ui.text(bar.take_left(96), "Replay", 24, c.GOLD, "title")
        if timeline.last:
            ui.slider(bar, "", range(timeline.last + 1), timeline.position, self.go_to).label = "Order"
        back, play, on, take = body.columns(4, 8)
        label = "Pause" if self.playing else "Play again" if timeline.at_the_end else "Play"
        ui.button(back, "Step back", self.step_back, hotkey=Intent.PREVIOUS_UNIT)
        ui.button(play, label, self.toggle, hotkey=Intent.END_TURN, key="Play", first=True, primary=True)
        ui.button(on, "Step on", self.step_on, hotkey=Intent.NEXT_UNIT)
        over = "The battle is over. Step back first." if end else ""
        tip = "Play on from here yourself. The replay stays as it is."
        ui.button(take, "Take over", self._offer_sides, hotkey=Intent.SWITCH_TARGET, tip=tip, why_not=over)
        if end:
            draw_caption(ui, room, how_it_ended(end))
        else:
            self.draw_latest(ui, room)

    def _watch(self, recording: Recording) -> None:
        self.app.replace(Replay(self.app, self._file, *watchable(recording), self._later))

    def _offer_sides(self) -> None:
        self.go_to(
            min(self.timeline.position, self.timeline.last - isinstance(self.timeline.events[-1], ev.End))
        )
        with distrusting(self._file):
            if battle := play_again(self.timeline.past):
                check_battle(battle)
        if battle is None:
            words = "It was fought under other rules than these, so from here it can only be watched."
            self.app.push(Dialog(self.app, "It cannot be taken over", words))
            return
        sides = [side.name for side in battle.scenario.sides]
        tip = "The computer plays the rest, as a Knight."
        choices = [
            Choice(f"Play {side_title(side)}", partial(self._take_over, battle, [side]), tip)
            for side in sides
        ]
        choices += [Choice("Play every side", partial(self._take_over, battle, sides)), Choice("Cancel")]
        self.app.push(Dialog(self.app, "Take over", "", choices))

    def _take_over(self, battle: Battle, humans: list[str]) -> None:
        players = {side.name: "human" if side.name in humans else STAND_IN for side in battle.scenario.sides}
        # With no path it is no shipped battle, and earns no medal: someone else may have done the work.
        autosave = Autosave(replace(self._loaded, path=None), battle, players)
        self.app.replace(KeptBattle(self.app, autosave))
