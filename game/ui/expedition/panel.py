"""On the right: the decision in hand, its options, and the odds of the one in view."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import Final

from game.content.wording import percent
from game.drawing import palette as c
from game.drawing import plates
from game.drawing.prose import Span, bold
from game.expedition.choices import Decision, Odds, Option
from game.ui.box import Box
from game.ui.expedition.likeness import draw_icon, draw_portrait
from game.ui.intents import SLOTS, Intent
from game.ui.widgets import Ui

WIDTH: Final = 560
RIDE: Final = "Ride"
BACK: Final = "Back"

_TABBED: Final = ("morning", "market", "stables")
_TABS: Final = {
    **dict.fromkeys(("Here", "Ride on", "Ride for"), RIDE),
    **dict.fromkeys(("Tend the hurt", "The band"), "The band"),
    "Dealing": "Supplies",
}
"""Groups that share a tab. Any other has its own."""
_SMALL, _PICTURE, _FIGURE, _ODDS_ROW = 17, 46, 62, 46


def key_of(option: Option) -> Hashable:
    return "option", option.key


def tabs_of(decision: Decision, options: Sequence[Option]) -> dict[str, list[Option]]:
    """A short list is one tab with no name. The way out of a shop is in none."""
    tabs: dict[str, list[Option]] = {}
    for option in options:
        if option.verb != "leave":
            tab = _TABS.get(option.group, option.group) if decision.scene in _TABBED else ""
            tabs.setdefault(tab, []).append(option)
    return tabs or {"": []}


def odds_colour(chance: float) -> c.Colour:
    return c.GOOD if chance >= 0.7 else c.GOLD if chance >= 0.4 else c.BAD


def draw_heading(ui: Ui, body: Box, decision: Decision, share: float) -> None:
    """Taken off the top, and no more than that share of it."""
    ui.title(body.take_top(36, 2), decision.title, 28)
    words = [Span(decision.text)]
    for fact in decision.facts:
        name, colon, value = fact.rpartition(": ")
        words += [Span(f"\n{name}{colon}", c.MUTED), bold(value, c.GOLD)]
    needed = ui.size_of(words, body.width - 17, 19)[1] + 14
    with ui.scroll(body.take_top(min(needed, body.height * share), 6).inset(-6, 0), "Decision") as column:
        ui.paragraph(column, words, 19)


def draw_tabs(ui: Ui, row: Box, tabs: Sequence[str], shown: str, show: Callable[[str], object]) -> None:
    for end, intent in ((row.take_left, Intent.PREVIOUS_UNIT), (row.take_right, Intent.NEXT_UNIT)):
        if width := ui.key_cap_width(intent):
            ui.key_cap(end(width, 4).center, intent)
    weights = [ui.width_of(tab, 19, "bold") + 30 for tab in tabs]
    unit = (row.width - 4 * (len(tabs) - 1)) / sum(weights)
    for tab, weight in zip(tabs, weights, strict=True):
        box = row.take_left(weight * unit, 4)
        control = ui.area(box, tab, partial(show, tab), key=("tab", tab))
        ui.face(control, box, chosen=tab == shown)
        ui.text(box.inset(6, 0), tab, 19, c.PAPER, "bold", 0.5, shorten=True)


def draw_options(ui: Ui, body: Box, options: Sequence[Option], choose: Callable[[Option], object]) -> None:
    first = next((option for option in options if not option.refusal), None)
    headed, group = len({option.group for option in options}) > 1, ""
    with ui.scroll(Box(body.x - 6, body.y, body.width + 16, body.height), "Options") as column:
        for place, option in enumerate(options):
            if headed and option.group != group:
                ui.text(
                    column.take_top(26 if option.group else 6, 2),
                    option.group,
                    18,
                    c.GOLD,
                    "title",
                    shorten=True,
                )
            group, hotkey = option.group, SLOTS[place] if place < len(SLOTS) else None
            _draw_option(ui, column, option, partial(choose, option), hotkey, option is first)


def _draw_option(
    ui: Ui, column: Box, option: Option, press: Callable[[], object], hotkey: Intent | None, first: bool
) -> None:
    figures = _figures(option)
    width = column.width - 20 - (_PICTURE + 10) - len(figures) * _FIGURE - 4
    words = [Span(option.refusal, c.BAD)] if option.refusal else [Span(option.text)]
    height = ui.size_of(words, width, _SMALL)[1] if words[0].words else 0
    box = column.take_top(max(_PICTURE + 12, height + 38), 6)
    control = ui.area(box, option.label, press, key=key_of(option), hotkey=hotkey, first=first)
    control.why_not, control.tip = option.refusal or "", option.text if option.refusal else ""
    if not ui.shows(box):
        return
    ui.face(control, box)
    inside, greyed = box.inset(10, 6), bool(option.refusal)
    picture = inside.take_left(_PICTURE, 10).place(_PICTURE, _PICTURE)
    if option.figure:
        draw_portrait(ui, picture, option.figure, greyed)
    else:
        draw_icon(ui, picture, option.icon, greyed)
    ui.key_cap((picture.left + 4, picture.top + 8), hotkey)
    for amount, unit, tone in reversed(figures):
        spot = inside.take_right(_FIGURE).place(_FIGURE, 44)
        ui.text(spot.take_top(28), amount, 26, c.MUTED if greyed else tone, "bold", 0.5)
        ui.text(spot, unit, 14, c.MUTED, align=0.5)
    inside = inside.place(width, height + 26.5, x=0)
    ui.text(inside.take_top(26), option.label, 21, c.MUTED if greyed else c.PAPER, "bold", shorten=True)
    if height:
        ui.paragraph(inside, words, _SMALL, c.mix(c.MUTED, c.PAPER, 0.4))


def _figures(option: Option) -> list[tuple[str, str, c.Colour]]:
    """The numbers that matter most, each with its unit."""
    figures = []
    if len(option.odds) == 1:
        figures.append((percent(option.odds[0].chance), "chance", odds_colour(option.odds[0].chance)))
    if option.days > 1 or (option.days and option.path):
        figures.append((str(option.days), "days" if option.days > 1 else "day", c.PAPER))
    if option.cost:
        figures.append((str(option.cost), "coins", c.GOLD))
    return figures


def draw_odds(ui: Ui, body: Box, options: Sequence[Option], shown: Option | None) -> None:
    """Taken off the bottom. It has room for any of the options, so that the list keeps still."""
    height = max(
        (sum(_odds_height(ui, odds, body.width) for odds in each.odds) for each in options), default=0
    )
    if not height:
        return
    well = body.take_bottom(height + 12, 8)
    ui.plate(well, plates.WELL)
    rows = well.inset(8, 6)
    if not (shown and shown.odds):
        ui.text(rows, "Nothing is rolled for this." if shown else "", 18, c.MUTED, align=0.5)
    for odds in shown.odds if shown else ():
        row = rows.take_top(_odds_height(ui, odds, body.width))
        ui.text(row.take_left(80, 8), percent(odds.chance), 34, odds_colour(odds.chance), "bold", 0.5)
        ui.text(row.take_top(23), odds.label, 19, c.PAPER, "bold", shorten=True)
        ui.paragraph(row, _working(odds), _SMALL, c.MUTED, terms=True)


def _working(odds: Odds) -> str:
    return " · ".join((odds.roll, *odds.modifiers))


def _odds_height(ui: Ui, odds: Odds, width: float) -> float:
    return max(_ODDS_ROW, 24 + ui.size_of(_working(odds), width - 106, _SMALL)[1])
