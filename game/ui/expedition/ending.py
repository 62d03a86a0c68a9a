"""How an expedition ended: its last words, its band, and the way that it went."""

from typing import Final

from game.drawing import palette as c
from game.drawing import plates
from game.drawing.prose import Span
from game.expedition.band import Member
from game.ui.box import Box
from game.ui.expedition.likeness import draw_portrait
from game.ui.expedition.mapped import GAP, MARGIN, SMALL_LABEL, Mapped
from game.ui.expedition.tidings import TONES
from game.ui.intents import Intent
from game.ui.widgets import ROW, Ui

_WIDTH: Final = 560
_LAST_NOTES: Final = 4


class Ending(Mapped):
    def draw(self, ui: Ui) -> None:
        room, journey, epilogue = ui.screen.inset(MARGIN), self.journey, self.expedition.epilogue
        assert epilogue
        assert journey.outcome
        side, won = room.take_right(_WIDTH, GAP), journey.outcome.won
        self.board.fit(ui.surface.size, ui.pixels(room), whole=True)
        self.board.draw(ui.surface, None, None, SMALL_LABEL * ui.scale, dusk=not won)
        body = ui.panel(side.place(_WIDTH, 760), 26)
        ui.text(
            body.take_top(72, 6), epilogue.title, 60 if won else 46, c.GOLD if won else c.BAD, "title", 0.5
        )
        journal, leave = body.take_bottom(ROW, 14).columns(2, 12)
        # The focus starts here, so that one press too many does not skip the ending.
        ui.button(journal, "Journal", self.open_journal, hotkey=Intent.LOG, first=True)
        ui.button(leave, "Main menu", self.app.go_home, primary=True)
        with ui.scroll(body, "Ending") as column:
            ui.paragraph(column, epilogue.text, 21, align=0.5, gap=14)
            self._draw_numbers(ui, column.take_top(70, 14))
            for member in (*journey.band, *journey.fallen):
                self._draw_member(ui, column.take_top(52, 6), member)
            column.take_top(8)
            for note in journey.journal[-_LAST_NOTES:] * (not won):
                ui.paragraph(column, [Span(note.text, TONES[note.tone])], 18)

    def _draw_numbers(self, ui: Ui, row: Box) -> None:
        journey = self.journey
        assert journey.outcome
        lairs = [place.at in journey.finished for place in journey.region.places if place.sort == "lair"]
        sights = [place.at in journey.finished for place in journey.region.places if place.sort == "landmark"]
        numbers = {
            "Days": str(journey.outcome.days),
            "Battles": str(journey.battles),
            "Lairs cleared": f"{sum(lairs)}/{len(lairs)}",
            "Landmarks": f"{sum(sights)}/{len(sights)}",
        }
        for box, (name, number) in zip(row.columns(len(numbers), 8), numbers.items(), strict=True):
            ui.plate(box, plates.WELL)
            ui.text(box.take_top(44).move(0, 3), number, 32, c.GOLD, "bold", 0.5)
            ui.text(box.move(0, -3), name, 17, c.MUTED, align=0.5)

    def _draw_member(self, ui: Ui, row: Box, member: Member) -> None:
        dead = member in self.journey.fallen
        draw_portrait(ui, row.take_left(row.height, 12), member.figure, dim=dead)
        ui.title(row.take_top(28), member.name, 22)
        animals = " and ".join(animal.name for animal in member.animals)
        fate = ", who did not come home" if dead else f", with {animals}" if animals else ""
        words = f"Level {member.level} {member.kind.title.lower()}{fate}"
        ui.text(row, words, 18, c.BAD if dead else c.MUTED, shorten=True)
