"""Counters to cut out: one for each creature, so that a rider is laid on the mount and can fall off it."""

from collections.abc import Iterator
from typing import Final, NamedTuple

from pygame import FRect

from game.drawing import liveries
from game.drawing.battlefield import starting_units
from game.drawing.figures import portrait
from game.model.events import Creature
from game.model.scenario import Scenario
from game.reports.paper import GREY, WHITE, Paper

SIZE: Final = (1.0, 1.0)
ADVICE: Final = (
    "Cut out the counters. The arrow shows the facing. A rider's is smaller, and lies on the mount's."
)

_WHOLE, _RIDER = 0.94, 0.72
_BAND: Final = 0.17


class Counter(NamedTuple):
    number: int
    """That of its unit's card."""
    creature: Creature
    livery: int
    side: float
    """In inches."""


def counters_of(scenario: Scenario) -> Iterator[Counter]:
    colours = {side.name: side.livery for side in scenario.sides}
    for number, (leader, mount) in enumerate(starting_units(scenario), 1):
        yield Counter(number, leader, colours[leader.side], _RIDER if mount else _WHOLE)
        if mount:
            yield Counter(number, mount, colours[leader.side], _WHOLE)


def draw_counter(paper: Paper, area: FRect, counter: Counter) -> None:
    number, creature, livery, side = counter
    card = FRect(0, 0, side, side).move_to(center=area.center)
    paper.box(card, GREY, liveries.livery(livery).shade)
    face = card.inflate(-2 * _BAND, -2 * _BAND)
    paper.picture(portrait(creature.figure, livery, 200, creature.stats.animal), face)
    tip, base = card.top + 0.03, face.top - 0.025
    paper.shape([(card.centerx, tip), (card.centerx + 0.12, base), (card.centerx - 0.12, base)], WHITE)
    paper.write(str(number), (card.x + 0.04, base), 9, "bold", WHITE)
    badge = FRect(card.right - 0.155, card.y + 0.025, 0.13, 0.13)
    paper.picture(liveries.badge(livery, 64), badge, ".png")
    foot = card.centerx, card.bottom - 0.05
    paper.write(creature.name, foot, 7, colour=WHITE, align=0.5, room=side - 0.06)
