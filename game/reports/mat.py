"""A battle to print: a plan, a mat at one inch a square, and a card and counters for each unit."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from string import ascii_uppercase
from typing import Final, TypeVar

from pygame import FRect, Rect

from game.content.tiled.tilemap import TileMap
from game.content.wording import objective_words, side_title
from game.drawing import liveries
from game.drawing.battlefield import Battlefield, fitting_cell
from game.drawing.text import Face
from game.model.scenario import Scenario
from game.reports import cards, counters
from game.reports.paper import GREY, WHITE, Paper

_DOTS_AN_INCH: Final = 150
_MARGIN: Final = 0.3
_FOOTER: Final = 0.3

T = TypeVar("T")
Sheet = tuple[str, Rect]
"""A page's name, and the squares on it."""


def battle_mat(
    tilemap: TileMap, scenario: Scenario, size: str, progress: Callable[[list[Sheet]], Iterable[Sheet]] = iter
) -> bytes:
    paper = Paper(size, scenario.title)
    sheets = _sheets(scenario, int(paper.width - 2 * _MARGIN), int(paper.height - 2 * _MARGIN - _FOOTER))
    _plan(paper, tilemap, scenario, sheets)
    field = Battlefield(tilemap, scenario, _DOTS_AN_INCH)
    for name, squares in progress(sheets):
        _sheet(paper, field, scenario, name, squares, sheets[0][1].size)
    for area, card in _laid_out(paper, cards.cards_of(scenario), cards.SIZE):
        cards.draw_card(paper, area, card, scenario)
    for area, counter in _laid_out(paper, counters.counters_of(scenario), counters.SIZE, counters.ADVICE):
        counters.draw_counter(paper, area, counter)
    return paper.finish()


def _sheets(scenario: Scenario, across: int, down: int) -> list[Sheet]:
    """Rows are lettered and columns numbered."""
    whole = Rect(0, 0, scenario.width, scenario.height)
    letters = [*ascii_uppercase, *(letter * 2 for letter in ascii_uppercase)]
    return [
        (f"{letters[y // down]}{x // across + 1}", whole.clip(x, y, across, down))
        for y in range(0, scenario.height, down)
        for x in range(0, scenario.width, across)
    ]


def _plan(paper: Paper, tilemap: TileMap, scenario: Scenario, sheets: list[Sheet]) -> None:
    page = FRect(0, 0, paper.width, paper.height).inflate(-1, -1)
    paper.write(scenario.title, (page.x, page.y + 0.3), 26, "title", room=page.width)
    room = FRect(page.x, page.y + 0.55, page.width - 3.2, page.height - 0.9)
    square = min(room.width / scenario.width, room.height / scenario.height)
    plan = FRect(room.topleft, (square * scenario.width, square * scenario.height))
    paper.picture(Battlefield(tilemap, scenario, fitting_cell(scenario, 2000)).manned(), plan)
    for name, squares in sheets:
        area = FRect([length * square for length in squares]).move(plan.topleft)
        paper.box(area, WHITE, width=1)
        height = min(0.2, 2 * square)
        paper.box(FRect(area.topleft, (1.4 * height, height)), None, WHITE)
        paper.write(name, (area.x + 0.7 * height, area.y + 0.75 * height), 50 * height, "bold", align=0.5)
    paper.flow(list(_orders(scenario)), FRect(room.right + 0.25, room.y, 2.95, room.height), 10.5)
    advice = (
        "Print at actual size (100%), so that a square is one inch. Trim the sheets and join them as shown."
    )
    paper.write(advice, (page.x, page.bottom), 9, colour=GREY)
    paper.turn()


def _orders(scenario: Scenario) -> Iterator[tuple[str, Face]]:
    yield scenario.briefing, "text"
    for side in scenario.sides:
        allies = [
            side_title(other.name)
            for other in scenario.sides
            if other.team == side.team and other is not side
        ]
        yield side_title(side.name) + (f", allied with {' and '.join(allies)}" if allies else ""), "bold"
        yield f"{objective_words(side.objective)}.", "text"
    yield "The day", "bold"
    yield f"Weather: {scenario.weather}. The battle ends after round {scenario.round_limit}.", "text"
    if scenario.messages:
        yield "To read out", "bold"
    for message in scenario.messages:
        when = (
            f"Round {message.round}"
            if message.round
            else f"On entering near {message.zone[len(message.zone) // 2]}"
        )
        yield f"{when}: {message.text}", "text"
    yield "The ground", "bold"
    for name in sorted(set(chain.from_iterable(scenario.terrain))):
        terrain = scenario.library.terrain[name]
        yield f"{terrain.title}. {terrain.text}", "text"


def _sheet(
    paper: Paper, field: Battlefield, scenario: Scenario, name: str, squares: Rect, full: tuple[int, int]
) -> None:
    area = FRect((paper.width - full[0]) / 2, (paper.height - _FOOTER - full[1]) / 2, *squares.size)
    paper.picture(field.empty(squares), area)
    paper.box(area)
    for x in range(squares.width):
        paper.write(str(squares.x + x), (area.x + x + 0.5, area.y - 0.05), 7, colour=GREY, align=0.5)
    for y in range(squares.height):
        paper.write(str(squares.y + y), (area.x - 0.04, area.y + y + 0.53), 7, colour=GREY, align=1)
    colours = {side.name: liveries.livery(side.livery).shade for side in scenario.sides}
    for number, unit in enumerate(scenario.units, 1):
        if squares.collidepoint(unit.at):
            label = FRect(area.x - squares.x + 0.06, area.y - squares.y + 0.06, 0.22, 0.17).move(unit.at)
            paper.box(label, WHITE, colours[unit.side])
            paper.write(str(number), (label.centerx, label.y + 0.125), 8, "bold", WHITE, align=0.5)
    foot = paper.height - _MARGIN - 0.05
    paper.write(f"Sheet {name}", (area.x, foot), 11, "bold")
    paper.write(scenario.title, (area.x + 1, foot), 10, colour=GREY, room=paper.width - 2)
    paper.turn()


def _laid_out(
    paper: Paper, things: Iterable[T], size: tuple[float, float], advice: str = ""
) -> Iterator[tuple[FRect, T]]:
    """The place of each, in rows on as many pages as they fill."""
    width, height = size
    across, down = int((paper.width - 2 * _MARGIN) / width), int((paper.height - 2 * _MARGIN) / height)
    left, top = (paper.width - across * width) / 2, (paper.height - down * height) / 2
    for index, thing in enumerate(things):
        row, column = divmod(index % (across * down), across)
        if index and not row and not column:
            paper.turn()
        yield FRect(left + column * width, top + row * height, width, height), thing
    paper.write(advice, (left, top + down * height + 0.15), 9, colour=GREY)
    paper.turn()
