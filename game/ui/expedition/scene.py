"""The journey: the map, the band, and the decision in hand."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, Final

from game.ai.thinking import Thinker
from game.drawing import palette as c
from game.drawing.icons import icon
from game.expedition import events as trail
from game.expedition.autosave import KeptExpedition
from game.expedition.choices import Decision, Option
from game.expedition.expedition import Expedition
from game.expedition.fights import fought_out
from game.expedition.journey import Journey
from game.expedition.leader import Leader
from game.expedition.levels import Personal
from game.grid.squares import Square
from game.model.events import Event
from game.rules.battle import Battle, IllegalCommandError
from game.rules.snapshot import Snapshot
from game.ui.box import Box
from game.ui.dialogs import Choice, Dialog
from game.ui.expedition import cards, ledger, panel, sheet, vignette
from game.ui.expedition.board import Board
from game.ui.expedition.compass import Compass
from game.ui.expedition.ending import Ending
from game.ui.expedition.fight import Fight
from game.ui.expedition.mapped import GAP, LABEL, MARGIN, SMALL_LABEL, TURNS, Mapped
from game.ui.expedition.noises import sound_out
from game.ui.expedition.offer import RIDE, Offer, key_of
from game.ui.expedition.survey import draw_survey
from game.ui.expedition.tidings import Tally, Tidings, tally
from game.ui.intents import Intent, Pointer, Press
from game.ui.widgets import ROW, Ui

if TYPE_CHECKING:
    from game.ui.app import App

_TOOL: Final = 66
_PAUSE: Final = 0.3
"""Seconds without input, after which slow things are made ready."""
_ON_THE_MAP: Final = ("prologue", "morning", "evening")


class JourneyScene(Mapped):
    def __init__(self, app: "App", kept: KeptExpedition, board: Board | None = None) -> None:
        super().__init__(app, kept, board)
        self.tidings = Tidings(self.journey)
        self._thinker: Thinker[Snapshot] = Thinker()
        self._waited = False
        self._pointed: Square | None = None
        self._previewed: tuple[Square, ...] = ()
        self._trial_bands: dict[str, Journey] = {}
        self.offer = self._offered()

    # Choosing

    def choose(self, option: Option) -> None:
        if option.verb == "command":
            self.take_command()
        elif option.verb == "auto":
            self.hand_over()
        else:
            before = tally(self.journey)
            self._show(self.expedition.apply(option), before)

    def take_command(self) -> None:
        vignette.forget_vignettes()
        self.app.push(Fight(self.app, self.kept, self._conclude, self.hand_over))

    def hand_over(self) -> None:
        self._thinker.start(fought_out, self.expedition.battle())

    def _conclude(self, battle: Battle) -> None:
        before = tally(self.journey)
        self._show(self.expedition.conclude(battle), before)

    def _show(self, events: Sequence[Event], before: Tally) -> None:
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
        self.scrolls.pop("Tidings", None)
        if self.tidings.obituary:
            self.app.push(Dialog(self.app, *self.tidings.obituary, [Choice("Go on")]))
        self.tune_ambience()
        for march in (event for event in events if isinstance(event, trail.Travel) and event.path):
            self.board.ride([march.start, *march.path])
            if self.app.settings.reduced_motion:
                self.board.arrive()

    def _offered(self, tab: str | None = None) -> Offer:
        decision = self.expedition.decision
        assert decision
        return Offer(decision, self.expedition.options(), tab)

    @property
    def decision(self) -> Decision:
        return self.offer.decision

    def show_tab(self, tab: str) -> None:
        self.offer.tab = tab
        self.focus = self.offer.first
        self.scrolls.clear()

    @property
    def _in_view(self) -> Option | None:
        return self.offer.with_key(self.focus)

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

    def _hint(self) -> None:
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

    def _rename(self, who: int, name: str) -> None:
        try:
            self.expedition.rename(who, name)
        except IllegalCommandError as refusal:
            self.app.toast(str(refusal))
        else:
            self.kept.keep()
            self.offer = self._offered(self.offer.tab)

    # Time and input

    @property
    def waiting(self) -> bool:
        return self.board.riding or self._thinker.busy

    def update(self, dt: float) -> bool:
        changed = super().update(dt)
        if self._waited and not self.waiting:
            self.focus = self.offer.first
        self._waited = self.waiting
        if fought := self._thinker.poll():
            self._thinker.close()
            self._conclude(Battle.restore(fought))
            return True
        if not changed and self.app.idle_seconds > _PAUSE:
            vignette.backcloth(self.journey.country.land)
        path = shown.path if (shown := self._in_view) and not self.waiting else ()
        if path != self._previewed:
            self._previewed, changed = path, True
            self.board.camera.reveal([self.journey.at, path[-1]] if path else [])
        return changed

    def on_close(self) -> None:
        super().on_close()
        vignette.forget_vignettes()
        self._thinker.close()

    def on_press(self, press: Press) -> bool:
        if press.intent in TURNS and not self.waiting:
            self.show_tab(self.offer.tab_beside(TURNS[press.intent]))
        elif press.intent is Intent.RULEBOOK:
            self.open_rulebook()
        else:
            return super().on_press(press)
        return True

    def on_pointer(self, pointer: Pointer) -> None:
        super().on_pointer(pointer)
        over_it = pointer.kind != "leave" and not self._close_up
        self._pointed = self.board.square_at(pointer.at) if over_it else None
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

    def _open_sheet(self, who: int) -> None:
        journey = self._shown_journey
        place = [member.id for member in journey.band].index(who)
        self.app.push(
            sheet.Sheet(self.app, journey, place, self._rename if journey is self.journey else None)
        )

    # Drawing

    @property
    def _shown_journey(self) -> Journey:
        """Before a band is picked, the one last looked at."""
        if self.decision.scene != "prologue":
            return self.journey
        if option := self._in_view:
            bands = self._trial_bands
            bands[option.key] = bands.pop(option.key) if option.key in bands else self._try(option)
        return next(reversed(self._trial_bands.values()), self.journey)

    def _try(self, option: Option) -> Journey:
        # With other dice, so that it gives nothing away.
        trial = Expedition.begin(self.journey.region, self.journey.library, 0)
        trial.apply(option.key)
        trial.journey.sky_known_until = 0
        return trial.journey

    @property
    def _close_up(self) -> bool:
        """Whether a picture of the place lies over the map."""
        return not self.board.riding and (self.offer.in_the_street or self.decision.scene not in _ON_THE_MAP)

    def draw(self, ui: Ui) -> None:
        room, journey = ui.screen.inset(MARGIN), self._shown_journey
        top, side = room.take_top(ledger.HEIGHT, GAP), room.take_right(panel.WIDTH, GAP)
        row, shown = room.take_bottom(cards.HEIGHT, GAP), None if self.waiting else self._in_view
        whole, way = self.decision.scene == "prologue", shown if shown and shown.path else None
        self.board.fit(ui.surface.size, ui.pixels(room), whole)
        if self._close_up:
            self.board.draw_dimly(ui.surface)
        else:
            dusk = self.decision.scene == "evening" and not self.board.riding
            self.board.draw(
                ui.surface, way, self._pointed, (SMALL_LABEL if whole else LABEL) * ui.scale, dusk
            )
        self._draw_panel(ui, side, shown)
        self._draw_tools(ui, top)
        ledger.draw_ledger(ui, top, journey, self.tidings.changes)
        if self._close_up:
            self._draw_close_up(ui, room)
        elif not self.board.riding:
            self.tidings.draw(ui, room.place(room.width, room.height * 0.4, y=0))
            if square := self._pointed or (way and way.path[-1]):
                room.take_bottom(cards.effects_height(journey.band))
                draw_survey(ui, room, self.journey, square)
        about = (shown and shown.who) or self.decision.who
        cards.draw_cards(ui, row, journey.band, self.tidings.changes, about, self._open_sheet)

    def _draw_close_up(self, ui: Ui, room: Box) -> None:
        scene = self.expedition.scene
        assert scene
        top = room.place(room.width, room.height * 0.34, y=0)
        if isinstance(scene, Personal) and (member := self.journey.member(scene.who)):
            room.take_top(self.tidings.draw(ui, top), GAP)
            room.take_bottom(cards.effects_height(self.journey.band))
            body = ui.panel(room.place(sheet.WIDTH, sheet.HEIGHT), 18)
            sheet.draw_sheet(ui, body, member, self.journey.library, self._rename)
        else:
            picture = vignette.draw_vignette(ui, room, self.journey, scene, self.decision, self._in_view)
            vignette.draw_signs(
                ui, picture, self.journey, scene, self.offer.options, self._in_view, self.choose
            )
            self.tidings.draw(ui, top)

    def _draw_tools(self, ui: Ui, top: Box) -> None:
        tools = (
            ("Hint", "hint", Intent.HINT, self._hint, "What the computer would choose."),
            ("Journal", "book", Intent.LOG, self.open_journal, "All that has happened."),
            ("Menu", "gear", Intent.MENU, self.open_menu, "The story, the rules and settings."),
        )
        body = ui.panel(top.take_right(len(tools) * (_TOOL + 4) + 16, GAP), 10)
        body.take_top(6)
        for label, sign, hotkey, press, tip in tools:
            picture = icon(sign, round(44 * ui.scale))
            ui.button(body.take_left(_TOOL, 4), label, press, icon=picture, hotkey=hotkey, tip=tip, size=17)

    def _draw_panel(self, ui: Ui, side: Box, shown: Option | None) -> None:
        if self.waiting:
            self._draw_wait(ui, ui.panel(side.place(side.width, 140, y=0)))
            return
        panel.Panel(self.offer, shown, self._last_button(), self.choose, self.show_tab).draw(ui, side)

    def _last_button(self) -> panel.Button | None:
        if way_out := self.offer.way_out:
            hotkey = Intent.CANCEL if self.offer.goes_back else None
            return panel.Button(
                way_out.label,
                partial(self.choose, way_out),
                hotkey,
                key_of(way_out),
                way_out.refusal or "",
            )
        if self.offer.tab == RIDE:
            return panel.Button("Pick a place on the map", self._open_compass, Intent.ACTION_BAR)
        if self.offer.in_the_street and RIDE in self.offer.tabs:
            return panel.Button("Ride out", partial(self.show_tab, RIDE), Intent.ACTION_BAR)
        return None

    def _draw_wait(self, ui: Ui, body: Box) -> None:
        if self.board.riding:
            ui.title(body.take_top(36, 12), "The band rides", 28)
            ui.button(body.take_top(ROW), "Hurry", self.board.arrive, hotkey=Intent.HURRY, first=True)
        else:
            ui.title(body.take_top(36, 12), self.decision.title, 28)
            ui.area(body, "The battle", first=True)
            ui.text(body, "The battle is being fought…", 22, c.MUTED, align=0.5)
