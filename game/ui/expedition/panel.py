"""On the right: the decision in hand, its options, and the odds of the one in view."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import Final, NamedTuple

from game.content.wording import percent
from game.drawing import palette as c
from game.drawing import plates
from game.drawing.prose import Span, bold
from game.expedition.choices import Decision, Odds, Option
from game.model.statblocks import Library
from game.ui.box import Box
from game.ui.expedition.likeness import draw_icon, draw_portrait, is_animal
from game.ui.expedition.offer import Offer, key_of
from game.ui.intents import SLOTS, Intent
from game.ui.layout import Action
from game.ui.widgets import ROW, Ui

WIDTH: Final = 560

_CHANCE_OF: Final = {
    "ride": "on course",
    "use": "no loss",
    "forage": "enough",
    "clean": "each",
    "bind": "each",
}
_TEXT, _SMALL = 19, 17
_PADDING, _HEADING, _PICTURE, _FIGURE, _ODDS_ROW, _LEAST_LIST = 18, 31, 46, 64, 46, 290


def _odds_colour(chance: float) -> c.Colour:
    return c.GOOD if chance >= 0.7 else c.GOLD if chance >= 0.4 else c.BAD


class Button(NamedTuple):
    label: str
    press: Action
    hotkey: Intent | None
    key: Hashable = None
    why_not: str = ""


class Panel(NamedTuple):
    offer: Offer
    library: Library
    in_view: Option | None
    last_button: Button | None
    choose: Callable[[Option], object]
    show_tab: Callable[[str], object]

    def draw(self, ui: Ui, side: Box) -> None:
        """At the top of its side of the screen, and no taller than it needs to be."""
        options, width = self.offer.options, side.width - 2 * _PADDING
        words, headings = _words(self.offer.decision), _headings(options)
        heights = [_option_height(ui, option, width - 12) for option in options]
        listed = sum(heights) + 6 * len(options) + _HEADING * sum(map(bool, headings)) + 14
        odds = max((sum(_odds_height(ui, one, width) for one in each.odds) for each in options), default=0)
        fixed = (
            2 * _PADDING
            + 44
            + 48 * (len(self.offer.tabs) > 1)
            + 52 * bool(self.last_button)
            + (odds and odds + 20)
        )
        prose = min(
            ui.size_of(words, width - 17, _TEXT)[1] + 14, side.height - fixed - min(listed, _LEAST_LIST)
        )
        body = ui.panel(side.place(side.width, fixed + prose + listed, y=0), _PADDING)
        ui.title(body.take_top(36, 2), self.offer.decision.title, 28)
        with ui.scroll(body.take_top(prose, 6).inset(-6, 0), "Decision") as column:
            ui.paragraph(column, words, _TEXT)
        if len(self.offer.tabs) > 1:
            self._draw_tabs(ui, body.take_top(42, 6))
        if button := self.last_button:
            label, press, hotkey, key, why_not = button
            ui.button(
                body.take_bottom(44, 8),
                label,
                press,
                hotkey=hotkey,
                key=key,
                why_not=why_not,
                chosen=bool(key and key == self.offer.advised),
                size=20,
            )
        if odds:
            _draw_odds(ui, body.take_bottom(odds + 12, 8), self.in_view)
        with ui.scroll(Box(body.x - 6, body.y, body.width + 16, body.height), "Options") as column:
            self._draw_options(ui, column, options)

    def _draw_options(self, ui: Ui, column: Box, options: Sequence[Option]) -> None:
        hotkeys = iter(SLOTS)
        for option, heading in zip(options, _headings(options), strict=True):
            if heading:
                ui.text(column.take_top(_HEADING - 5, 5), heading, 18, c.GOLD, "title", shorten=True)
            box, hotkey = column.take_top(_option_height(ui, option, column.width), 6), next(hotkeys, None)
            press, key = partial(self.choose, option), key_of(option)
            control = ui.area(box, option.label, press, key=key, hotkey=hotkey, first=key == self.offer.first)
            control.why_not, control.tip = option.refusal or "", option.text if option.refusal else ""
            if ui.shows(box):
                ui.face(control, box, chosen=key == self.offer.advised)
                _draw_option(ui, box, option, hotkey, self.library)

    def _draw_tabs(self, ui: Ui, row: Box) -> None:
        for end, intent in ((row.take_left, Intent.PREVIOUS_UNIT), (row.take_right, Intent.NEXT_UNIT)):
            if width := ui.key_cap_width(intent):
                ui.key_cap(end(width, 4).center, intent)
        weights = [ui.width_of(tab, 19, "bold") + 60 for tab in self.offer.tabs]
        unit = (row.width - 4 * (len(weights) - 1)) / sum(weights)
        for tab, weight in zip(self.offer.tabs, weights, strict=True):
            box = row.take_left(weight * unit, 4)
            ui.face(
                ui.area(box, tab, partial(self.show_tab, tab), key=("tab", tab)),
                box,
                chosen=tab == self.offer.tab,
            )
            ui.text(box.inset(4, 0), tab, 19, c.PAPER, "bold", 0.5, shorten=True)


def draw_riding(ui: Ui, side: Box, hurry: Action) -> None:
    ui.button(_draw_notice(ui, side, "The band rides"), "Hurry", hurry, hotkey=Intent.HURRY, first=True)


def draw_fighting(ui: Ui, side: Box, title: str) -> None:
    row = _draw_notice(ui, side, title)
    ui.area(row, "The battle", first=True)
    ui.text(row, "The battle is being fought…", 22, c.MUTED, align=0.5)


def _draw_notice(ui: Ui, side: Box, title: str) -> Box:
    """The panel while there is nothing to choose. Returns its one row."""
    body = ui.panel(side.place(side.width, 140, y=0))
    ui.title(body.take_top(36, 12), title, 28)
    return body.take_top(ROW)


def _words(decision: Decision) -> list[Span]:
    words = [Span(decision.text)]
    for fact in decision.facts:
        name, colon, value = fact.rpartition(": ")
        words += [Span(f"\n{name}{colon}", c.MUTED), bold(value, c.GOLD)]
    return words


def _headings(options: Sequence[Option]) -> list[str]:
    """For each option, the heading that stands over it, if any."""
    groups = [option.group for option in options]
    verb = options[0].verb if options else ""
    if verb == "band" or (len(set(groups)) == 1 and verb not in ("clean", "take")):
        return [""] * len(groups)
    return [group if group != before else "" for before, group in zip(["", *groups], groups, strict=False)]


def _small_print(option: Option) -> list[Span]:
    if option.refusal:
        return [Span(option.refusal, c.BAD)]
    words = [Span(option.text, c.mix(c.MUTED, c.PAPER, 0.4))]
    return [*words, Span(f" {option.warning}", c.BAD)] if option.warning else words


def _text_width(option: Option, width: float) -> float:
    return width - 34 - _PICTURE - len(_figures(option)) * _FIGURE


def _option_height(ui: Ui, option: Option, width: float) -> float:
    return 39 + ui.size_of(_small_print(option), _text_width(option, width), _SMALL)[1]


def _draw_option(ui: Ui, box: Box, option: Option, hotkey: Intent | None, library: Library) -> None:
    inside, greyed = box.inset(10, 6), bool(option.refusal)
    picture = inside.take_left(_PICTURE, 10).place(_PICTURE, _PICTURE)
    if option.figure:
        draw_portrait(ui, picture, option.figure, greyed, is_animal(library, option.figure))
    else:
        draw_icon(ui, picture, option.icon, greyed)
    ui.key_cap((picture.left, picture.top + 6), hotkey)
    for amount, unit, tone in reversed(_figures(option)):
        spot = inside.take_right(_FIGURE).place(_FIGURE, 44)
        ui.text(spot.take_top(28), amount, 26, c.MUTED if greyed else tone, "bold", 0.5)
        ui.text(spot, unit, 14, c.MUTED, align=0.5)
    inside.width = _text_width(option, box.width)
    label = inside.take_top(26) if option.text or greyed else Box(inside)
    ui.text(label, option.label, 21, c.MUTED if greyed else c.PAPER, "bold", shorten=True)
    ui.paragraph(inside, _small_print(option), _SMALL)


def _figures(option: Option) -> list[tuple[str, str, c.Colour]]:
    """The numbers that matter most, each with its unit."""
    figures = []
    if len(option.odds) == 1:
        chance = option.odds[0].chance
        figures.append((percent(chance), _CHANCE_OF.get(option.verb, "chance"), _odds_colour(chance)))
    if option.days > 1 or (option.days and option.path):
        figures.append((str(option.days), "days" if option.days > 1 else "day", c.PAPER))
    if option.cost:
        figures.append((str(option.cost), "coins", c.GOLD))
    return figures


def _draw_odds(ui: Ui, well: Box, shown: Option | None) -> None:
    """The well has room for the odds of any option, so that the list keeps still."""
    ui.plate(well, plates.WELL)
    rows = well.inset(8, 6)
    if not (shown and shown.odds):
        ui.text(rows, "Nothing is rolled for this." if shown else "", 18, c.MUTED, align=0.5)
    for odds in shown.odds if shown else ():
        row = rows.take_top(_odds_height(ui, odds, well.width))
        ui.text(row.take_left(80, 8), percent(odds.chance), 34, _odds_colour(odds.chance), "bold", 0.5)
        ui.text(row.take_top(23), odds.label, 19, c.PAPER, "bold", shorten=True)
        ui.paragraph(row, _working(odds), _SMALL, c.MUTED, terms=True)


def _working(odds: Odds) -> str:
    return " · ".join((odds.roll, *odds.modifiers))


def _odds_height(ui: Ui, odds: Odds, width: float) -> float:
    return max(_ODDS_ROW, 24 + ui.size_of(_working(odds), width - 106, _SMALL)[1])
