"""What each side must do, and what the map says along the way."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from game.content.findings import Spot
from game.content.marks import MessageMarks, ObjectiveMarks, read_marks
from game.content.names import key
from game.content.terrain import stretches
from game.content.tiled.tilemap import MapObject
from game.model.scenario import Message, Objective, Placement, Scenario, Side
from game.problems import unknown


def with_objectives(
    scenario: Scenario, objects: Iterable[MapObject], units: Sequence[MapObject], file: Spot
) -> tuple[Scenario, dict[str, Spot]]:
    """Also gives the place where each side's objective is written."""
    sides = {side.name: side for side in scenario.sides}
    spots: dict[str, Spot] = {}
    for found in objects:
        spot = file.at(str(found))
        marks = read_marks(ObjectiveMarks, found.properties, spot)
        objective = _objective(found, marks, scenario, units, spot)
        for name in marks.side or list(sides):
            if name not in sides:
                spot.error(unknown("side", name, sides))
            elif spots.setdefault(name, spot) is spot:
                sides[name] = replace(sides[name], objective=objective)
            elif (first := sides[name].objective).goal == objective.goal and first.target == objective.target:
                zone = tuple(sorted({*first.zone, *objective.zone}))
                sides[name] = replace(sides[name], objective=replace(first, zone=zone))
            else:
                spot.error(f'the side "{name}" already has another goal, from {spots[name].place}. Keep one.')
    return replace(scenario, sides=tuple(sides.values())), spots


def _objective(
    found: MapObject, marks: ObjectiveMarks, scenario: Scenario, units: Sequence[MapObject], spot: Spot
) -> Objective:
    if marks.goal == "slay":
        return Objective(goal="slay", target=_target(marks.target, units, spot))
    zone = found.shape.zone(scenario.width, scenario.height) if marks.goal in ("hold", "escape") else None
    if zone == ():
        spot.error("its zone is outside the map. Move it onto the map.")
    return Objective(goal=marks.goal, zone=zone or (), rounds=marks.rounds, count=marks.count)


def _target(wanted: str, units: Sequence[MapObject], spot: Spot) -> str:
    """A unit's name, from that name however it is spelt or from a link to its object."""
    named = [unit for unit in units if unit.name]
    matches = [unit for unit in named if key(wanted) in (key(unit.name), f"#{unit.id}")]
    if not wanted or not named:
        spot.error('there is nobody to slay. Give a unit a name, and put that in the property "target".')
    elif not matches:
        spot.error(f"target: {unknown('unit', wanted, [unit.name for unit in named])}")
    elif sum(unit.name == matches[0].name for unit in named) > 1:
        spot.error(f'more than one unit is called "{matches[0].name}". Give the target a name of its own.')
    return matches[0].name if matches else ""


def doubts(scenario: Scenario, spots: dict[str, Spot], file: Spot) -> None:
    """Warn of objectives that cannot be met."""
    ground = stretches(scenario)
    teams = {side.name: side.team for side in scenario.sides}
    for side in scenario.sides:
        own = [unit for unit in scenario.units if unit.side == side.name]
        foes = [unit for unit in scenario.units if teams[unit.side] != side.team]
        starts = {unit.at for unit in own}
        reach = set().union(*(stretch for stretch in ground if not starts.isdisjoint(stretch)))
        for text in _doubts(scenario, side, own, foes, reach):
            spots.get(side.name, file).warn(text)


def _doubts(
    scenario: Scenario, side: Side, own: list[Placement], foes: list[Placement], reach: set[tuple[int, int]]
) -> Iterator[str]:
    objective, who = side.objective, f'the side "{side.name}"'
    quarry = [foe for foe in foes if objective.goal != "slay" or foe.name == objective.target]
    if objective.zone and reach.isdisjoint(objective.zone):
        yield f"nobody of {who} can reach this objective. Open a way to it, or move it."
    if objective.goal == "slay" and not quarry:
        yield f'"{objective.target}" is no enemy of {who}. Set "side" to the side that must slay them.'
    elif objective.goal in ("rout", "slay") and reach.isdisjoint(foe.at for foe in quarry):
        prey = f'"{objective.target}"' if objective.target else "an enemy"
        yield f"nobody of {who} can reach {prey}. Open a way between them."
    if objective.goal in ("hold", "survive") and objective.rounds > scenario.round_limit:
        yield f"it takes {objective.rounds} rounds, and round_limit is {scenario.round_limit}. Change one."
    if objective.goal == "escape" and objective.count > len(own):
        yield f"{objective.count} units must escape, and {who} has {len(own)}. Lower count."


def read_messages(scenario: Scenario, objects: Iterable[MapObject], file: Spot) -> Iterator[Message]:
    sides = [side.name for side in scenario.sides]
    for found in objects:
        spot = file.at(str(found))
        marks = read_marks(MessageMarks, found.properties, spot)
        zone = () if marks.round else found.shape.zone(scenario.width, scenario.height)
        if not marks.text:
            spot.warn('it says nothing, so it is ignored. Give it a property "text".')
        elif marks.side and marks.side not in sides:
            spot.error(unknown("side", marks.side, sides))
        elif marks.round > scenario.round_limit or not (marks.round or zone):
            spot.warn("it will never be shown. Give it a round within the round limit, or a zone on the map.")
        else:
            yield Message(text=marks.text, round=marks.round or None, zone=zone, side=marks.side or None)
