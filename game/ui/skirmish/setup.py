"""The page on which a skirmish is set up."""

import random
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace
from pygame import Surface

from game.content.battles import LoadedBattle
from game.content.catalogue import locate
from game.content.names import printable
from game.content.recruits import fielded
from game.content.skirmishes import allowance, skirmish_field
from game.content.warbands import deploy, ready_warbands
from game.content.wording import objective_words, side_title
from game.drawing import palette as c
from game.model.scenario import Scenario, Side
from game.problems import BadInputError
from game.storage.own_maps import save_draft
from game.ui.app import App
from game.ui.box import Box
from game.ui.dialogs import Choice, Dialog, complaint
from game.ui.lull import Lull
from game.ui.scene import Scene
from game.ui.screens.backdrop import open_page
from game.ui.screens.battles import map_name
from game.ui.screens.briefing import draw_field, draw_seat, field_picture
from game.ui.skirmish.company import Company
from game.ui.skirmish.deployment import begin_skirmish
from game.ui.skirmish.editor import Editor
from game.ui.skirmish.ground import CHARACTER_NAMES, LAND_NAMES, SIZES, Ground
from game.ui.skirmish.likeness import draw_faces, draw_points
from game.ui.skirmish.muster_roll import MusterRoll
from game.ui.typing_prompt import TypingPrompt
from game.ui.widgets import ROW, Ui

_LIMITS = {points: f"{points} points" for points in (40, 60, 80, 100, 125, 150, 200, 250, 300)}
_SIDES_WIDTH = 540


class Field(NamedTuple):
    loaded: LoadedBattle
    scenario: Scenario
    picture: Surface


class Skirmish(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.ground, self.limit = Ground(app), 100
        self.companies: list[Company] = []
        """For each side in order. They outlast a change of field."""
        self._lull = Lull(self._show_field)
        self._shown = self._read()
        self.focus = "Deploy"

    @property
    def _sides(self) -> list[tuple[Side, Company]]:
        sides = self._shown.scenario.sides if isinstance(self._shown, Field) else ()
        return list(zip(sides, self.companies, strict=False))

    def update(self, dt: float) -> bool:
        return self._lull.update(dt)

    def on_map(self, path: Path) -> None:
        self._list(locate(path).resolve())

    def draw(self, ui: Ui) -> None:
        page, foot = open_page(ui, "Quick skirmish")
        sides = ui.panel(page.take_right(_SIDES_WIDTH, 20), 14)
        self._draw_ground(ui, ui.panel(page, 20))
        tip = "What each side may spend on its warband. Allies share it."
        ui.chooser(
            sides.take_top(ROW + 12, 2).inset(14, 6).move(-8, 0),
            "Limit",
            _LIMITS,
            self.limit,
            self._set_limit,
            tip=tip,
        )
        with ui.scroll(sides, "Sides") as column:
            for side, company in self._sides:
                self._draw_side(ui, column, side, company)
        ui.button(
            foot.take_right(320), "Deploy", self._deploy, primary=True, size=26, why_not=self._why_not()
        )

    def _draw_ground(self, ui: Ui, body: Box) -> None:
        ground, top = self.ground, body.take_top(ROW, 8)
        tip = "One made up on the spot, a shipped map or one of yours. Drop a map on this window to add it."
        which, *buttons = top.columns(3, 8)
        ui.chooser(which, "", ground.names, ground.path, self._setter("path"), tip=tip, key="Field")
        if ground.path is None:
            reroll = partial(self._setter("seed"), random.getrandbits(32))
            ui.button(buttons[0], "Roll another", reroll)
            ui.button(
                buttons[1], "Save as a map…", self._ask_for_a_title, tip="Keep it, and edit it in Tiled."
            )
            land, character, size = body.take_bottom(ROW, 8).columns(3, 8)
            ui.chooser(land, "Land", LAND_NAMES, ground.land, self._setter("land"))
            ui.chooser(character, "Ground", CHARACTER_NAMES, ground.character, self._setter("character"))
            ui.chooser(size, "Size", SIZES, ground.size, self._setter("size"))
        else:
            ui.button(buttons[0], "A new field", partial(self._setter("path"), None))
        if isinstance(self._shown, BadInputError):
            with ui.scroll(body, "Problems") as column:
                ui.paragraph(column, complaint(self._shown), 21)
            return
        scenario, caption = self._shown.scenario, body.take_top(44, 4)
        facts = f"{objective_words(scenario.sides[0].objective)}  ·  {scenario.width} × {scenario.height}"
        ui.text(caption.take_right(ui.width_of(facts), 20), facts, 20, c.MUTED)
        ui.title(caption, self._shown.loaded.scenario.title, 28)
        draw_field(ui, body.inset(2, 6), self._shown.picture)

    def _draw_side(self, ui: Ui, column: Box, side: Side, company: Company) -> None:
        ui.rule(column.take_top(1, 10))
        draw_seat(ui, column.take_top(ROW, 6), side, company.player, partial(setattr, company, "player"))
        line, warband = column.take_top(32, 6), company.warband
        draw_points(ui, line, company.spent, company.allowance)
        ui.text(line, printable(warband.name), 22, face="bold", shorten=True)
        faces = column.take_top(72 if ui.screen.height > 900 else 56, 10)
        draw_faces(ui, faces, warband.recruits, company.library, side.livery)
        if len(self._sides) == 2:
            kinds = Counter(company.library.kinds[each.kind].title for each in warband.recruits)
            listed = ", ".join(f"{kind} ×{count}" if count > 1 else kind for kind, count in kinds.items())
            ui.paragraph(column, listed, 19, c.MUTED, gap=10)
        choose_box, edit_box = column.take_top(ROW - 4, 10).columns(2, 8)
        for box, label, scene in ((choose_box, "Choose a warband", MusterRoll), (edit_box, "Build", Editor)):
            ui.button(box, label, partial(self._open, scene, company), key=(label, side.name), size=21)

    def _open(self, scene: Callable[[App, Company], Scene], company: Company) -> None:
        self._lull.catch_up()
        self.app.push(scene(self.app, company))

    def _setter(self, name: str) -> Callable[[object], None]:
        def change(value: object) -> None:
            setattr(self.ground, name, value)
            self._lull.restart()

        return change

    def _show_field(self) -> None:
        self._shown = self._read()

    def _read(self) -> Field | BadInputError:
        try:
            loaded = self.ground.load()
            scenario = skirmish_field(loaded)
            picture = field_picture(loaded.map, scenario, self.app.scale)
        except BadInputError as error:
            return error
        self._seat(scenario)
        return Field(loaded, scenario, picture)

    def _seat(self, scenario: Scenario) -> None:
        ready = list(ready_warbands())
        for index, side in enumerate(scenario.sides):
            if index == len(self.companies):
                player = "knight" if index else "human"
                self.companies.append(Company(player, side.livery, scenario.library, 0, ready[index]))
            company = self.companies[index]
            company.livery, company.allowance = side.livery, allowance(scenario, side, self.limit)
            if not company.move_to(scenario.library):
                self.app.toast(
                    f"{side_title(side.name)}’s warband cannot be hired here, so a ready one stands in."
                )

    def _set_limit(self, limit: int) -> None:
        self.limit = limit
        if isinstance(self._shown, Field):
            self._seat(self._shown.scenario)

    def _ask_for_a_title(self) -> None:
        self.app.push(
            TypingPrompt(self.app, "Name this map", self.ground.title, self._save_map, suggested=True)
        )

    def _save_map(self, title: str) -> None:
        path = save_draft(self.ground.draft(), title)
        self._list(path.resolve())
        self.app.push(Dialog(self.app, "Saved among your maps", f"Open it in Tiled to change it:\n{path}"))

    def _list(self, path: Path) -> None:
        self.ground.names[path] = map_name(path)
        self._setter("path")(path)
        self._lull.catch_up()

    def _why_not(self) -> str:
        if not isinstance(self._shown, Field):
            return "This map cannot be played. Choose another field."
        faults = ((side, company.why_not()) for side, company in self._sides)
        return " ".join(f"{side_title(side.name)}’s warband {fault}." for side, fault in faults if fault)

    def _deploy(self) -> None:
        self._lull.catch_up()
        if reason := self._why_not():
            self.app.toast(reason)
        elif isinstance(field := self._shown, Field):
            warbands = {side.name: fielded(company.warband, company.library) for side, company in self._sides}
            scenario = deploy(field.scenario, warbands)
            if left := sum(map(len, warbands.values())) - len(scenario.units):
                self.app.toast(f"The field is too small for everyone: {left} stayed behind.")
            players = {side.name: company.player for side, company in self._sides}
            begin_skirmish(self.app, replace(field.loaded, path=None), scenario, players)

    def back(self) -> None:
        if not any(company.unsaved for company in self.companies):
            self.app.pop()
        else:
            words = "Your warband is not saved. To keep it, choose Build, then Save."
            self.app.push(Dialog(self.app, "Leave?", words, [Choice("Stay"), Choice("Leave", self.app.pop)]))
