"""The journey: each choice is carried out, saved, and shown."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from game.ai.thinking import Thinker
from game.expedition import events as trail
from game.expedition.autosave import KeptExpedition
from game.expedition.choices import Option
from game.expedition.fights import fought_out
from game.expedition.leader import Leader
from game.expedition.levels import Personal
from game.grid.squares import Square
from game.model.events import Event
from game.rules.battle import Battle, IllegalCommandError
from game.rules.snapshot import Snapshot
from game.ui.dialogs import Choice, Dialog
from game.ui.expedition import panel, vignette
from game.ui.expedition.board import Board
from game.ui.expedition.compass import Compass
from game.ui.expedition.ending import Ending
from game.ui.expedition.fight import Fight
from game.ui.expedition.learning import learn_unasked
from game.ui.expedition.noises import sound_out
from game.ui.expedition.offer import RIDE, key_of
from game.ui.expedition.tidings import Tally, Tidings, tally
from game.ui.expedition.view import JourneyView
from game.ui.intents import Intent, Pointer

if TYPE_CHECKING:
    from game.ui.app import App


class JourneyScene(JourneyView):
    def __init__(self, app: "App", kept: KeptExpedition, board: Board | None = None) -> None:
        super().__init__(app, kept, board)
        self._thinker: Thinker[Snapshot] = Thinker()

    def pick(self, option: Option) -> None:
        """Choose it, but first ask about anything that it would lose for good."""
        if option.warning:
            choices = [Choice("Think again"), Choice("Go ahead", partial(self.choose, option))]
            self.app.push(Dialog(self.app, f"{option.label}?", option.warning, choices))
        else:
            self.choose(option)

    def choose(self, option: Option) -> None:
        if option.verb == "command":
            self.take_command()
        elif option.verb == "auto":
            self.hand_over()
        else:
            before = tally(self.journey)
            self._show(self.expedition.apply(option), before)

    def _choose_for(self, who: int) -> None:
        before = tally(self.journey)
        self._show(learn_unasked(self.expedition, who), before)

    def take_command(self) -> None:
        vignette.forget_vignettes()
        self.app.push(Fight(self.app, self.kept, self._conclude, self.hand_over))

    def hand_over(self) -> None:
        self._thinker.start(fought_out, self.expedition.battle())

    def _conclude(self, battle: Battle) -> None:
        before = tally(self.journey)
        self._show(self.expedition.conclude(battle), before)

    def _show(self, events: Sequence[Event], before: Tally) -> None:
        events = [*events, *learn_unasked(self.expedition)]
        self.kept.keep()
        if self.expedition.scene is None:
            self.board.arrive()
            self.app.replace(Ending(self.app, self.kept, self.board))
        else:
            self.tidings = Tidings(
                self.journey, events, None if self.decision.scene == "prologue" else before
            )
            self._carry_on(events)
        sound_out(self.app.sounds, events)

    def _carry_on(self, events: Sequence[Event]) -> None:
        was, same_day = self.decision, not any(isinstance(event, trail.Day) for event in events)
        self.offer = self._offered(self.offer.tab if same_day else None)
        if not same_day or (was.scene, was.title) != (self.decision.scene, self.decision.title):
            self.show_tab(next(iter(self.offer.tabs)))
        elif not self._in_view:
            self.focus = self.offer.first
        self.scrolls.pop("Tidings", None)
        if self.tidings.obituary:
            self.app.push(Dialog(self.app, *self.tidings.obituary, [Choice("Go on")]))
        self.tune_ambience()
        for march in (event for event in events if isinstance(event, trail.Travel) and event.path):
            self.board.ride([march.start, *march.path])
            if self.app.settings.reduced_motion:
                self.board.arrive()

    def head_for(self, square: Square) -> None:
        """Put the ways there first. Asked again, it takes the one in view."""
        shown, ways = self._in_view, self.expedition.ways_to(square)
        if shown and shown in ways:
            self.choose(shown)
        elif ways:
            self._put_first(ways)
        elif square != self.journey.at:
            self.app.sounds.play("refuse")
            self.app.toast("There is no way there.")

    def hint(self) -> None:
        """Bring into view what the computer would choose."""
        if self.waiting:
            return
        advised = Leader(band=next(iter(self.journey.lore.bands))).choose(self.expedition)
        if advised not in self.expedition.options():
            self._put_first(self.expedition.ways_to(advised.path[-1]))
        self.show_tab(self.offer.tab_of(advised) or self.offer.tab)
        self.focus = self.offer.advised = key_of(advised)

    def _put_first(self, ways: Sequence[Option]) -> None:
        self.offer = self._offered()
        self.offer.put_first(ways)
        self.show_tab(RIDE)

    def rename(self, who: int, name: str) -> None:
        try:
            self.expedition.rename(who, name)
        except IllegalCommandError as refusal:
            self.app.toast(str(refusal))
        else:
            self.kept.keep()
            self.offer = self._offered(self.offer.tab)

    @property
    def waiting(self) -> bool:
        return super().waiting or self._thinker.busy

    def update(self, dt: float) -> bool:
        changed = super().update(dt)
        if fought := self._thinker.poll():
            self._thinker.close()
            self._conclude(Battle.restore(fought))
            return True
        return changed

    def on_close(self) -> None:
        super().on_close()
        self._thinker.close()

    def on_pointer(self, pointer: Pointer) -> None:
        super().on_pointer(pointer)
        if pointer.kind == "click" and pointer.button == 1:
            if self.board.riding:
                self.board.arrive()
            elif self._pointed and self.decision.scene == "morning":
                self.head_for(self._pointed)

    def back(self) -> None:
        if self.offer.way_out and self.offer.goes_back and not self.waiting:
            self.choose(self.offer.way_out)
        else:
            self.open_menu()

    def _open_compass(self) -> None:
        self.app.push(Compass(self.app, self.kept, self.board, self.head_for))

    def last_button(self) -> panel.Button | None:
        if way_out := self.offer.way_out:
            hotkey = Intent.CANCEL if self.offer.goes_back else None
            return panel.Button(
                way_out.label,
                partial(self.pick, way_out),
                hotkey,
                key_of(way_out),
                way_out.refusal or "",
            )
        if isinstance(scene := self.expedition.scene, Personal):
            return panel.Button("Choose for me", partial(self._choose_for, scene.who), Intent.ACTION_BAR)
        if self.offer.tab == RIDE:
            return panel.Button("Pick a place on the map", self._open_compass, Intent.ACTION_BAR)
        if self.offer.in_the_street and RIDE in self.offer.tabs:
            return panel.Button("Ride out", partial(self.show_tab, RIDE), Intent.ACTION_BAR)
        return None
