"""The choice of battle: those that ship with the game, and the player's own maps."""

import os
import random
from functools import partial
from pathlib import Path
from string import capwords

from game.content.battles import load_battle
from game.content.catalogue import locate, maps_in, shipped_battles
from game.content.names import printable
from game.content.regions import is_region
from game.content.titles import title_of
from game.drawing import palette as c
from game.problems import BadInputError
from game.storage.medals import medals_held
from game.storage.shelves import OWN_MAPS
from game.ui.app import App
from game.ui.box import Box
from game.ui.dialogs import complaint
from game.ui.lull import Lull
from game.ui.scene import Scene
from game.ui.screens.backdrop import heading, open_page
from game.ui.screens.briefing import Briefing
from game.ui.screens.medals import draw_medal
from game.ui.widgets import Ui

_SMALL_WORDS = ("a", "and", "at", "in", "of", "on", "the", "to")
_COURSE = (
    *("the_joust", "open_steppe", "feigned_retreat", "the_ford", "seize_the_bridge", "over_the_fences"),
    *("blackthorn_wood", "convoy_raid", "island_of_bridges", "last_stand", "the_winter_camp", "grand_melee"),
)
"""These head the list: the smallest, then open ground, obstacles and harder goals. The beasts come last."""
_MOST_RECENT = 8


def open_map(app: App, path: Path) -> None:
    """Show a map from anywhere on the disk, and list it from now on. A region begins an expedition."""
    path = locate(path).resolve()
    loaded = load_battle(path)
    if is_region(loaded.map):
        from game.expedition.reading import read_region
        from game.ui.expedition import start_expedition

        start_expedition(app, read_region(loaded))
        return
    briefing = Briefing(loaded, app.scale)
    recent = dict.fromkeys((printable(str(path)), *app.settings.recent_maps))
    app.change_settings(recent_maps=tuple(recent)[:_MOST_RECENT])
    (app.replace if isinstance(app.scene, Battles) else app.push)(Battles(app, (path, briefing)))


class Battles(Scene):
    def __init__(self, app: App, opened: tuple[Path, Briefing] | None = None) -> None:
        super().__init__(app)
        shipped = shipped_battles()
        self._shipped = [shipped[name] for name in dict.fromkeys([*_COURSE, *shipped])]
        own = dict.fromkeys([*opened[:1], *own_maps(app)] if opened else own_maps(app))
        self._own = [path for path in own if path not in self._shipped]
        self._names = {path: map_name(path) for path in (*self._shipped, *self._own)}
        self._chosen = opened[0] if opened else self._shipped[0]
        self._shown = opened[1] if opened else _read(app, self._chosen)
        self._lull = Lull(self._show_chosen)
        self.focus = self._chosen
        self.on_resume()

    def on_resume(self) -> None:
        held = medals_held()
        self._medals = {path: held[path.stem] for path in self._shipped if path.stem in held}

    def draw(self, ui: Ui) -> None:
        page, foot = open_page(ui, "Choose a battle")
        with ui.scroll(ui.panel(page.take_left(330, 20), 14), "Maps") as column:
            heading(ui, column, "Battles")
            self._draw_list(ui, column, self._shipped)
            heading(ui, column, "Your maps")
            advice = f"Drop a Tiled map on this window, or put it in {OWN_MAPS.folder}"
            ui.paragraph(column, advice, 18, c.MUTED, gap=10)
            self._draw_list(ui, column, self._own)
        body = ui.panel(page, 26)
        if isinstance(self._shown, Briefing):
            self._shown.draw(ui, body, self._medals.get(self._chosen))
        else:
            ui.title(body.take_top(40, 16), "This map cannot be played", 34)
            with ui.scroll(body, "Problems") as column:
                ui.paragraph(column, complaint(self._shown), 21)
        why_not = "" if isinstance(self._shown, Briefing) else "Mend the map, then choose it again."
        ui.button(foot.take_right(320), "To battle", self._start, primary=True, size=26, why_not=why_not)

    def update(self, dt: float) -> bool:
        return self._lull.update(dt)

    def _draw_list(self, ui: Ui, column: Box, paths: list[Path]) -> None:
        for path in paths:
            box, name = column.take_top(46, 6), self._names[path]
            control = ui.area(box, name, partial(self._pick, path), key=path)
            control.on_focus = partial(self._browse, path)
            if ui.shows(box):
                ui.face(control, box, chosen=path == self._chosen)
                if medal := self._medals.get(path):
                    draw_medal(ui, box.take_right(box.height, -14).inset(5), medal)
                ui.text(box.inset(14, 0), name, 21, face="bold", shorten=True)
        column.take_top(14)

    def _browse(self, path: Path) -> None:
        if path != self._chosen:
            self._chosen = path
            self._lull.restart()

    def _pick(self, path: Path) -> None:
        self._browse(path)
        if isinstance(self._shown, BadInputError):
            self._lull.restart()  # It may have been mended since.
        self._lull.catch_up()
        if isinstance(self._shown, Briefing) and not self.app.inputs.device.points:
            self.focus = "To battle"

    def _show_chosen(self) -> None:
        self._shown = _read(self.app, self._chosen)

    def _start(self) -> None:
        from game.ui.battle import start_battle

        self._lull.catch_up()
        if isinstance(self._shown, Briefing):
            start_battle(self.app, self._shown.loaded, dict(self._shown.players), random.getrandbits(32))


def _read(app: App, path: Path) -> Briefing | BadInputError:
    try:
        return Briefing(load_battle(path), app.scale)
    except BadInputError as error:
        return error


def own_maps(app: App) -> list[Path]:
    """Those lately opened, then those in the maps folder and in the folders inside it."""
    folder = OWN_MAPS.folder
    kept = [path for each in (folder, *sorted(folder.glob("*/"))) for path in maps_in(each).values()]
    # Unlike Path's, this test never raises, whatever the name.
    files = filter(os.path.isfile, [*map(Path, app.settings.recent_maps), *kept])
    return list(dict.fromkeys(path.resolve() for path in files))


def map_name(path: Path) -> str:
    """Its title, if that can be had without reading the whole map, or else its file's name made readable."""
    return title_of(path) or _readable(path)


def _readable(path: Path) -> str:
    # Every project that `caracole new` makes has a battle.tmx, so its folder is what tells it apart.
    stem = path.parent.name if path.stem == "battle" else path.stem
    first, *rest = stem.replace("_", " ").split() or [stem]
    return " ".join([capwords(first), *(word if word in _SMALL_WORDS else capwords(word) for word in rest)])
