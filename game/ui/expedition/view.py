"""What is seen of the journey: the map or a picture of the place, the band, and the decision in hand."""

from typing import TYPE_CHECKING, Final

from game.expedition.autosave import KeptExpedition
from game.expedition.choices import Decision, Option
from game.expedition.journey import Journey
from game.expedition.levels import Personal
from game.grid.squares import Square
from game.ui.battle.view import Tool, draw_tools
from game.ui.box import Box
from game.ui.expedition import cards, ledger, panel, sheet, vignette
from game.ui.expedition.board import Board
from game.ui.expedition.mapped import GAP, LABEL, MARGIN, SMALL_LABEL, Mapped
from game.ui.expedition.offer import Offer
from game.ui.expedition.survey import draw_survey
from game.ui.expedition.tidings import Tidings
from game.ui.expedition.tryouts import Tryouts
from game.ui.intents import CYCLES, Intent, Pointer, Press
from game.ui.widgets import Ui

if TYPE_CHECKING:
    from game.ui.app import App

_PAUSE: Final = 0.3
"""Seconds without input, after which slow things are made ready."""
_ON_THE_MAP: Final = ("prologue", "morning", "evening")


class JourneyView(Mapped):
    """It changes nothing in the expedition. What its controls do is left to `JourneyScene`."""

    def __init__(self, app: "App", kept: KeptExpedition, board: Board | None = None) -> None:
        super().__init__(app, kept, board)
        self.tidings = Tidings(self.journey)
        self.offer = self._offered()
        self._tryouts = Tryouts(self.journey)
        self._waited = False
        self._pointed: Square | None = None
        self._previewed: tuple[Square, ...] = ()
        app.untidy = True

    def pick(self, option: Option) -> None:
        raise NotImplementedError

    def hint(self) -> None:
        raise NotImplementedError

    def rename(self, who: int, name: str) -> None:
        raise NotImplementedError

    def last_button(self) -> panel.Button | None:
        """The one beneath the options."""
        raise NotImplementedError

    @property
    def waiting(self) -> bool:
        """Whether there is nothing to choose just now."""
        return self.board.riding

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

    def update(self, dt: float) -> bool:
        changed = super().update(dt)
        if self._waited and not self.waiting:
            self.focus = self.offer.first
        self._waited = self.waiting
        if not self.app.inputs.pointer:  # The keys or a gamepad have taken over.
            self._pointed = None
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
        self.app.untidy = True

    def on_press(self, press: Press) -> bool:
        if press.intent in CYCLES and not self.waiting:
            self.show_tab(self.offer.tab_beside(CYCLES[press.intent]))
        elif press.intent is Intent.RULEBOOK:
            self.open_rulebook()
        else:
            return super().on_press(press)
        return True

    def on_pointer(self, pointer: Pointer) -> None:
        super().on_pointer(pointer)
        over_it = pointer.kind != "leave" and not self._close_up
        self._pointed = self.board.square_at(pointer.at) if over_it else None

    def _open_sheet(self, who: int) -> None:
        journey = self._shown_journey
        place = [member.id for member in journey.band].index(who)
        self.app.push(sheet.Sheet(self.app, journey, place, self.rename if journey is self.journey else None))

    @property
    def _shown_journey(self) -> Journey:
        return self._tryouts.show(self._in_view) if self.decision.scene == "prologue" else self.journey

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
        draw_tools(ui, top, self._tools())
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
            sheet.draw_sheet(ui, body, member, self.journey.library, self.rename)
        else:
            picture = vignette.draw_vignette(ui, room, self.journey, scene, self.decision, self._in_view)
            vignette.draw_signs(
                ui, picture, self.journey, scene, self.offer.options, self._in_view, self.pick
            )
            self.tidings.draw(ui, top)

    def _tools(self) -> list[Tool]:
        return [
            Tool("Hint", "hint", Intent.HINT, self.hint, "What the computer would choose."),
            Tool("Journal", "book", Intent.LOG, self.open_journal, "All that has happened."),
            Tool("Menu", "gear", Intent.MENU, self.open_menu, "The story, the rules and settings."),
        ]

    def _draw_panel(self, ui: Ui, side: Box, shown: Option | None) -> None:
        if self.board.riding:
            panel.draw_riding(ui, side, self.board.arrive)
        elif self.waiting:
            panel.draw_fighting(ui, side, self.decision.title)
        else:
            panel.Panel(
                self.offer, self.journey.library, shown, self.last_button(), self.pick, self.show_tab
            ).draw(ui, side)
