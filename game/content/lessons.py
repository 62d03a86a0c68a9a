"""A map's `step` objects, which make it a lesson."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from game.content.findings import Spot
from game.content.marks import StepMarks, read_marks
from game.content.names import key
from game.content.tiled.tilemap import MapObject
from game.grid.squares import Square
from game.model.scenario import Placement, Scenario
from game.problems import unknown

LONGEST_SAYING: Final = 150
"""Two lines, in the narrowest window."""

_NEED_A_TARGET: Final = ("charge", "attack")


class Step(NamedTuple):
    say: str
    do: str
    unit: str
    """Its name, as are the target's."""
    target: str
    zone: tuple[Square, ...]
    """Where the order must end, or what there is to look at."""
    point: str | None
    outcome: str | None
    free: bool
    place: str
    """What to call it in a message."""


def read_steps(objects: Sequence[MapObject], scenario: Scenario, file: Spot) -> tuple[Step, ...]:
    """In order. The learner plays the first side."""
    marked = [(read_marks(StepMarks, found.properties, file.at(str(found))), found) for found in objects]
    marked.sort(key=lambda pair: pair[0].number)
    numbered: dict[int, MapObject] = {}
    for marks, found in marked:
        if marks.number and (other := numbered.setdefault(marks.number, found)) is not found:
            file.at(str(found)).error(f"its number, {marks.number}, is also that of {other}. Change one.")
        if marks.do == "win" and found is not marked[-1][1]:
            file.at(str(found)).error("no step can follow a win. Give this one the highest number.")
    return tuple(_step(marks, found, scenario, file.at(str(found))) for marks, found in marked)


def _step(marks: StepMarks, found: MapObject, scenario: Scenario, spot: Spot) -> Step:
    learner = scenario.sides[0].name
    pupil = next((unit.name for unit in scenario.units if unit.side == learner), "")
    if not (marks.unit or pupil):
        spot.error(f'it is for the first unit of the side "{learner}". Give that unit a name.')
    unit, placed = _named("unit", marks.unit or pupil, scenario, spot)
    target, _ = _named("target", marks.target, scenario, spot)
    theirs = placed is not None and placed.side != learner
    has_area = len(set(found.shape.outline)) > 1
    zone = found.shape.zone(scenario.width, scenario.height) if has_area else ()
    free = marks.free or marks.do == "win"
    faults = {
        'it says nothing. Give it a property "say".': not marks.say and (marks.do == "read" or not theirs),
        f"say is too long to show. Keep it to {LONGEST_SAYING} characters.": len(marks.say) > LONGEST_SAYING,
        "its zone is outside the map. Move it onto the map.": has_area and not zone,
        'it needs a property "target": the name of whom to attack.': (
            marks.do in _NEED_A_TARGET and not (marks.target or free)
        ),
        f'only a unit of the side "{learner}" can be left free. Change unit.': free and theirs,
    }
    for text in filter(faults.get, faults):
        spot.error(text)
    return Step(marks.say, marks.do, unit, target, zone, marks.point, marks.outcome, free, spot.place)


def _named(field: str, wanted: str, scenario: Scenario, spot: Spot) -> tuple[str, Placement | None]:
    """A rider's or a mount's name as the unit spells it, and that unit."""
    names = [(name, unit) for unit in scenario.units for name in (unit.name, unit.mount_name) if name]
    matches = [(name, unit) for name, unit in names if key(name) == key(wanted)]
    if wanted and not matches:
        spot.error(f"{field}: {unknown('name', wanted, [name for name, _ in names])}")
    elif len(matches) > 1:
        spot.error(f'{field}: more than one is called "{wanted}". Give each a name of its own.')
    return matches[0] if matches else ("", None)
