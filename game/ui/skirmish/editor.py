"""Building a warband: who can be hired, who has been, and how the chosen one is fitted out."""

from functools import partial
from pathlib import Path

from msgspec.structs import replace

from game.content.names import printable
from game.content.recruits import (
    LONGEST_NAME,
    MOST_RECRUITS,
    Recruit,
    Warband,
    kinds_for_hire,
    price,
    recruit_of,
    roll_call,
)
from game.content.wording import counted
from game.drawing import palette as c
from game.drawing.liveries import livery
from game.drawing.prose import Span, bold
from game.storage.warbands import save_warband, saved_warbands
from game.ui.app import App
from game.ui.box import Box
from game.ui.dialogs import Choice, Dialog
from game.ui.intents import CYCLES, Press
from game.ui.scene import Scene
from game.ui.screens.backdrop import heading, open_page
from game.ui.skirmish.company import Company
from game.ui.skirmish.likeness import draw_face, draw_points
from game.ui.skirmish.outfitter import Outfitter
from game.ui.typing_prompt import TypingPrompt
from game.ui.widgets import ROW, Ui

_ROW = 62


class Editor(Scene):
    def __init__(self, app: App, company: Company) -> None:
        super().__init__(app)
        self.company, self.chosen = company, 0
        self.focus = ("recruit", 0)

    @property
    def recruits(self) -> list[Recruit]:
        return list(self.company.warband.recruits)

    def draw(self, ui: Ui) -> None:
        page, foot = open_page(ui, "Build a warband")
        self._draw_kinds(ui, ui.panel(page.take_left(max(310, page.width * 0.2), 16), 14))
        self._draw_roster(ui, ui.panel(page.take_left(max(400, page.width * 0.36), 16), 14))
        body, recruits = ui.panel(page, 20), self.recruits
        if recruits:
            recruit = recruits[self.chosen]
            name, copy, dismiss = body.take_bottom(ROW - 4, 14).columns(3, 8)
            Outfitter(self.company, self.chosen, self._refit).draw(ui, body)
            ui.button(name, "Name…", self._ask_for_a_recruits_name, size=21)
            ui.button(copy, "Hire another", partial(self._hire, recruit), why_not=self._why_not(), size=21)
            ui.button(dismiss, "Dismiss", self._dismiss, size=21)
        else:
            ui.text(body, "Hire someone from the list on the left.", 24, c.MUTED, align=0.5)
        empty = "" if recruits else "There is nobody in it."
        ui.button(foot.take_right(260, 12), "Done", self.back, primary=True, size=26)
        ui.button(foot.take_right(220, 12), "Save…", self._ask_for_a_name, why_not=empty)
        ui.button(foot.take_right(220, 12), "Dismiss all", self._confirm_clearing, why_not=empty)
        if (excess := self.company.spent - self.company.allowance) > 0:
            ui.text(foot, f"{counted(excess, 'point')} too many. Dismiss someone.", 22, c.BAD, "bold")

    def on_press(self, press: Press) -> bool:
        if (by := CYCLES.get(press.intent)) and self.recruits:
            self.chosen = (self.chosen + by) % len(self.recruits)
        return bool(by)

    def _draw_kinds(self, ui: Ui, body: Box) -> None:
        heading(ui, body, "For hire")
        with ui.scroll(body, "For hire") as column:
            for kind in kinds_for_hire(self.company.library):
                row, recruit = column.take_top(_ROW - 8, 6), recruit_of(kind)
                tip, why_not = [bold(kind.title, c.GOLD), Span(f"\n{kind.text}")], self._why_not()
                control = ui.area(row, kind.title, partial(self._hire, recruit), tip=tip, why_not=why_not)
                if ui.shows(row):
                    ui.face(control, row)
                    inside = self._draw_ends(ui, row, recruit, dim=bool(why_not))
                    ui.text(inside, kind.title, 21, c.MUTED if why_not else c.PAPER, "bold", shorten=True)

    def _draw_roster(self, ui: Ui, body: Box) -> None:
        company, line = self.company, body.take_top(30, 6).inset(6, 0)
        spent = company.spent
        draw_points(ui, line, spent, company.allowance, 21)
        ui.text(line, printable(company.warband.name), 23, c.GOLD, "title", shorten=True)
        tone = c.DANGER if spent > company.allowance else livery(company.livery).ring
        ui.bar(body.take_top(10, 6).inset(6, 0), min(1, spent / company.allowance), tone)
        with ui.scroll(body, "Warband") as column:
            names = roll_call(company.warband, company.library)
            for index, (recruit, name) in enumerate(zip(self.recruits, names, strict=True)):
                row, choose = column.take_top(_ROW, 6), partial(self._choose, index)
                control = ui.area(row, name, choose, key=("recruit", index))
                if ui.shows(row):
                    ui.face(control, row, chosen=index == self.chosen)
                    first, second = self._draw_ends(ui, row, recruit).rows(2)
                    ui.text(first, name, 21, face="bold", shorten=True)
                    ui.text(second, self._kit(recruit), 18, c.MUTED, shorten=True)

    def _draw_ends(self, ui: Ui, row: Box, recruit: Recruit, dim: bool = False) -> Box:
        """Its face and its price. Returns the room between them."""
        inside, library = row.inset(6), self.company.library
        draw_face(
            ui, inside.take_left(inside.height, 10), library.kinds[recruit.kind], self.company.livery, dim
        )
        cost = str(price(recruit, library))
        ui.text(inside.take_right(44, 4), cost, 22, c.MUTED if dim else c.GOLD, "bold", 0.5)
        return inside

    def _kit(self, recruit: Recruit) -> str:
        library = self.company.library
        arms = " and ".join(library.weapons[name].title for name in recruit.weapons).capitalize()
        return f"{arms}, on {library.kinds[recruit.mount].title.lower()}" if recruit.mount else arms

    def _why_not(self) -> str:
        """The points may be overspent while building, so that one can hire first and dismiss after."""
        return f"A warband has {MOST_RECRUITS} at most." if len(self.recruits) >= MOST_RECRUITS else ""

    def _choose(self, index: int) -> None:
        self.chosen = index
        if not self.app.inputs.device.points:
            self.focus = "Name…" if self.company.library.kinds[self.recruits[index].kind].animal else "Mount"

    def _hire(self, recruit: Recruit) -> None:
        self.chosen = len(self.recruits)
        self.company.muster([*self.recruits, replace(recruit, name="")])

    def _refit(self, recruit: Recruit) -> None:
        recruits = self.recruits
        recruits[self.chosen] = recruit
        self.company.muster(recruits)

    def _dismiss(self) -> None:
        recruits = self.recruits
        del recruits[self.chosen]
        self.company.muster(recruits)
        self.chosen = max(0, min(self.chosen, len(recruits) - 1))

    def _confirm_clearing(self) -> None:
        def clear() -> None:
            self.company.take(Warband("My warband", ()))
            self.chosen = 0

        if self.company.unsaved:
            choices = [Choice("Keep them"), Choice("Dismiss all", clear)]
            self.app.push(Dialog(self.app, "Dismiss them all?", "This warband is not saved.", choices))
        else:
            clear()

    def _ask_for_a_recruits_name(self) -> None:
        recruit = self.recruits[self.chosen]

        def rename(name: str) -> None:
            self._refit(replace(recruit, name=name))

        self.app.push(
            TypingPrompt(self.app, "Name this recruit", printable(recruit.name), rename, LONGEST_NAME)
        )

    def _ask_for_a_name(self) -> None:
        name = printable(self.company.warband.name)
        self.app.push(
            TypingPrompt(self.app, "Name this warband", name, self._save_as, LONGEST_NAME, suggested=True)
        )

    def _save_as(self, name: str) -> None:
        saved = saved_warbands().items()
        namesake = next(
            (path for path, each in saved if isinstance(each, Warband) and each.name == name), None
        )
        if namesake is None:
            self._save(name)
            return
        choices = [
            Choice("Keep both", partial(self._save, name)),
            Choice("Replace it", partial(self._save, name, namesake)),
            Choice("Cancel"),
        ]
        self.app.push(Dialog(self.app, "That name is taken", f"You have a warband called “{name}”.", choices))

    def _save(self, name: str, replacing: Path | None = None) -> None:
        self.company.take(Warband(name, tuple(self.recruits)))
        save_warband(self.company.warband, replacing)
        self.app.toast(f"Saved. “{name}” is under Choose a warband.")
