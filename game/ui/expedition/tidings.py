"""What the last choice brought: its rolls, its news, and the numbers that it changed."""

from collections.abc import Hashable, Iterator, Sequence
from itertools import groupby
from typing import Final, NamedTuple

from game.content.wording import counted
from game.dice.ladder import Roll
from game.drawing import palette as c
from game.drawing import plates
from game.drawing.prose import Span, bold
from game.expedition import events as trail
from game.expedition.journey import FIRST_ID, Journey
from game.expedition.stores import SUPPLIES
from game.model.events import End, Event, Trial
from game.ui.box import Box
from game.ui.widgets import Ui

TONES: Final = {"plain": c.PAPER, "good": c.GOOD, "bad": c.BAD}

_WIDTH, _TEXT, _CHIP = 760, 20, 34
_MOST_LINES: Final = 4
_UNASKED: Final = ("weather", "spot")
"""Trials that are rolled every day unbidden. A pass speaks for itself, and a failure shows nothing."""
_PURPOSES: Final = {"unwilling": "Catch", "resist_sickness": "Fever", "read_beast": "Read them"}

Tally = dict[Hashable, int]


def tally(journey: Journey) -> Tally:
    """The numbers whose change is worth pointing out."""
    stores = journey.stores
    counts: Tally = {
        "coins": stores.coins,
        "goods": stores.uncommon + stores.rare,
        "spares": len(journey.string),
    }
    counts |= {name: len(getattr(stores, name)) for name in ("meals", "remedies", "components")}
    counts |= {supply: stores.steps(supply) for supply in SUPPLIES}
    return counts | {creature.id: creature.health for creature in journey.creatures}


class Chip(NamedTuple):
    words: str
    good: bool
    detail: str


class Tidings:
    def __init__(self, journey: Journey, events: Sequence[Event] = (), before: Tally | None = None) -> None:
        self.chips = list(_chips(journey, events))
        self.news = [Span(event.text, TONES[event.tone]) for event in events if isinstance(event, trail.Note)]
        for end in (event for event in events if isinstance(event, End)):
            self.news.insert(0, Span(f"The battle lasts {counted(end.rounds, 'round')}.", c.MUTED))
        dead = {event.who for event in events if isinstance(event, trail.Death)}
        self._dead = [member.name for member in journey.fallen if member.id in dead]
        was = before or {}
        self.changes = {
            key: now - was[key] for key, now in tally(journey).items() if was.get(key, now) != now
        }

    @property
    def obituary(self) -> tuple[str, list[Span]] | None:
        """A title and its words. A death is too much to leave to a line among the news."""
        if not (dead := self._dead):
            return None
        title = f"{dead[0]} is dead" if len(dead) == 1 else f"{len(dead)} of the band are dead"
        return title, _run_together([news for news in self.news if any(name in news.words for name in dead)])

    @property
    def _paragraphs(self) -> list[list[Span]]:
        """A few pieces of news have a line each. More are run together, so that all are in sight."""
        if len(self.news) <= _MOST_LINES:
            return [[news] for news in self.news]
        return [_run_together(self.news)]

    def draw(self, ui: Ui, room: Box) -> float:
        """At the top left of the room, and no taller than it. Returns its height."""
        if not (self.chips or self.news):
            return 0
        most = min(_WIDTH, room.width) - 56
        widths = [ui.width_of(chip.words, 17, "bold") + 28 for chip in self.chips]
        sizes = [ui.size_of(words, most, _TEXT) for words in self._paragraphs]
        width = min(most, max([sum(widths), *(each for each, _ in sizes)]) + 4)
        rows = _wrapped(widths, width)
        height = len(rows) * _CHIP + sum(each for _, each in sizes)
        box = room.place(width + 56, height + 34, x=0, y=0)
        with ui.scroll(ui.panel(box, 10), "Tidings") as column:
            for row in rows:
                line = column.take_top(_CHIP)
                for place in row:
                    self._draw_chip(ui, line.take_left(widths[place]).inset(2), self.chips[place])
            for words in self._paragraphs:
                ui.paragraph(column, words, _TEXT)
        return box.height

    @staticmethod
    def _draw_chip(ui: Ui, box: Box, chip: Chip) -> None:
        tone = c.GOOD if chip.good else c.BAD
        ui.plate(box, plates.WELL._replace(edge=tone))
        ui.text(box, chip.words, 17, tone, "bold", 0.5)
        ui.area(box, chip.words, tip=[bold(chip.words, tone), Span(f"\n{chip.detail}")], focusable=False)


def _run_together(news: list[Span]) -> list[Span]:
    return [each._replace(words=f"{each.words} ") for each in news]


def _wrapped(widths: list[float], room: float) -> list[list[int]]:
    rows: list[list[int]] = []
    for place, width in enumerate(widths):
        if not rows or sum(widths[other] for other in rows[-1]) + width > room:
            rows.append([])
        rows[-1].append(place)
    return rows


def _chips(journey: Journey, events: Sequence[Event]) -> Iterator[Chip]:
    names = {member.id: member.name for member in (*journey.band, *journey.fallen)}
    trials = [one for one in events if isinstance(one, Trial) and one.who >= FIRST_ID]
    for purpose, run in groupby(trials, lambda trial: trial.purpose):
        if purpose not in _UNASKED:
            yield _trial_chip(purpose, list(run), names)
    for usage in (event for event in events if isinstance(event, trail.Usage)):
        lasts = usage.left == usage.die
        words = f"{usage.supply.capitalize()}: {usage.roll} on the d{usage.die}"
        yield Chip(words, lasts, "The Usage Die stays as it is." if lasts else "The Usage Die steps down.")


def _trial_chip(purpose: str, run: list[Trial], names: dict[int, str]) -> Chip:
    title = _PURPOSES.get(purpose) or purpose.removeprefix("camp_").replace("_", " ").capitalize()
    passes, first = sum(trial.passed for trial in run), run[0]
    total = sum(first.rolls) + first.bonus
    if len(run) > 1:
        words = f"{title}: {passes} of {len(run)} passed"
    elif purpose == "forage":
        words = f"{title}: rolled {total}"
    else:
        words = f"{title} {'passed' if passes else 'failed'}: {total} v {first.dc}"
    detail = "\n".join(
        f"{names.get(one.who, '')}: {Roll(one.dice, one.bonus)} rolls {' and '.join(map(str, one.rolls))}"
        f" against DC {one.dc}"
        for one in run
    )
    return Chip(words, 2 * passes >= len(run), detail)


def draw_change(ui: Ui, at: tuple[float, float], change: int | None) -> None:
    """A small flag on a number that has just gone up or down."""
    if change:
        words = f"{change:+}".replace("-", "−")
        ui.tag(at, words, c.GOOD if change > 0 else c.BAD, 14, solid=True)
