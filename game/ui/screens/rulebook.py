"""The rulebook of the docs, with the glossary as its last section."""

from functools import cache, partial

from game.drawing import palette as c
from game.drawing.prose import Span, bold
from game.shipped import RULEBOOK
from game.ui import glossary
from game.ui.app import App
from game.ui.intents import Intent, Press
from game.ui.scene import Scene
from game.ui.screens.backdrop import open_page
from game.ui.screens.pages import Block, Paragraph, draw_block, read_sections
from game.ui.widgets import Ui


@cache
def sections() -> dict[str, list[Block]]:
    terms = sorted(glossary.definitions().items(), key=lambda entry: entry[0].lower())
    entries: list[Block] = [Paragraph((bold(term, c.GOLD), Span(f"  {meaning}"))) for term, meaning in terms]
    return {**read_sections(RULEBOOK.read_text("utf-8")), "Glossary": entries}


class Rulebook(Scene):
    def __init__(self, app: App, section: str = "") -> None:
        super().__init__(app)
        self._open(section if section in sections() else next(iter(sections())))

    def draw(self, ui: Ui) -> None:
        page, foot = open_page(ui, "Rulebook", 1500)
        with ui.scroll(ui.panel(page.take_left(370, 20), 14), "Sections") as column:
            for title in sections():
                turn = partial(self._open, title)
                button = ui.button(
                    column.take_top(44, 6), title, turn, chosen=title == self._section, size=20
                )
                button.on_focus = turn
        body = ui.panel(page, 28)
        ui.title(body.take_top(36, 10).inset(6, 0), self._section, 32)
        ui.rule(body.take_top(1, 10))
        with ui.scroll(body, ("Text", self._section)) as column:
            for block in sections()[self._section]:
                draw_block(ui, column, block)
        ui.key_hint(foot, Intent.PAGE_DOWN, "Read on")
        if self.app.inputs.device.kind == "pad":
            ui.text(foot, "The right stick scrolls.", 18, c.MUTED)

    def on_press(self, press: Press) -> bool:
        if press.intent is Intent.RULEBOOK:
            self.back()
        return press.intent is Intent.RULEBOOK

    def _open(self, section: str) -> None:
        self.focus = self._section = section
