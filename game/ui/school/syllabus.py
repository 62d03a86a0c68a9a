"""The list of lessons."""

from functools import partial
from pathlib import Path

from game.content.battles import load_battle
from game.content.catalogue import shipped_lessons
from game.drawing import palette as c
from game.drawing.battlefield import Battlefield
from game.storage.lessons import finished_lessons
from game.ui.app import App
from game.ui.box import Box
from game.ui.scene import Scene
from game.ui.screens.backdrop import open_page
from game.ui.widgets import Ui

_ABREAST, _GAP, _CELL, _ABOUT = 4, 16, 28, 20
_TICK = ((-13, 0), (-8, -5), (-3, 1), (9, -12), (14, -7), (-3, 11))


class Card:
    def __init__(self, path: Path, scale: float) -> None:
        loaded = load_battle(path)
        self.path, self.title, self.about = path, loaded.scenario.title, loaded.scenario.briefing
        self.picture = Battlefield(loaded.map, loaded.scenario, round(_CELL * scale)).manned()


class Syllabus(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._paths = list(shipped_lessons().values())
        self._cards: dict[Path, Card] = {}
        self.on_resume()

    def on_resume(self) -> None:
        self._finished = finished_lessons()
        self.focus = next((path for path in self._paths if path.stem not in self._finished), self._paths[0])

    def update(self, dt: float) -> bool:
        """One card a frame, so that the page opens at once."""
        if path := next((path for path in self._paths if path not in self._cards), None):
            self._cards[path] = Card(path, self.app.scale)
        return path is not None

    def draw(self, ui: Ui) -> None:
        page, foot = open_page(ui, "Riding school")
        done = sum(path.stem in self._finished for path in self._paths)
        ui.text(foot, f"About two minutes each. {done} of {len(self._paths)} finished.", 22, align=1)
        rows = page.rows(-(-len(self._paths) // _ABREAST), _GAP)
        boxes = (box for row in rows for box in row.columns(_ABREAST, _GAP))
        for number, (path, box) in enumerate(zip(self._paths, boxes, strict=False), 1):
            ui.face(ui.area(box, f"Lesson {number}", partial(self._start, path), key=path), box)
            if card := self._cards.get(path):
                self._draw_card(ui, box.inset(12), number, card)

    def _draw_card(self, ui: Ui, body: Box, number: int, card: Card) -> None:
        longest = max(ui.size_of(each.about, body.width - 12, _ABOUT)[1] for each in self._cards.values())
        about, name = body.take_bottom(longest + 2).inset(6, 0), body.take_bottom(40, 6).inset(6, 0)
        ui.image(body, card.picture, cover=True)
        if card.path.stem in self._finished:
            x, y = body.right - 26, body.top + 24
            ui.shape([(x + 1.3 * dx, y + 1.3 * dy) for dx, dy in _TICK], c.GOOD, c.INK)
        ui.title(name, f"{number}. {card.title}", 26)
        ui.paragraph(about, card.about, _ABOUT, c.MUTED)

    def _start(self, path: Path) -> None:
        from game.ui.school.lesson import Lesson

        self.app.push(Lesson(self.app, load_battle(path)))
