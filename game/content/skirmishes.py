"""Any map as the field for a skirmish between equal warbands."""

from collections.abc import Sequence
from itertools import product
from typing import Final

from msgspec.structs import replace

from game.content.battles import LoadedBattle
from game.content.terrain import stretches
from game.grid.squares import Square, distance
from game.model.ground import ground_of
from game.model.scenario import Objective, Scenario, Side

_ELBOW_ROOM: Final = 2
"""A side with no deployment zone gets the squares this near to where the map stands its units."""


def skirmish_field(loaded: LoadedBattle) -> Scenario:
    """Its ground and sides with no units and no story. A goal stays only if it is ground for all to hold."""
    scenario = loaded.scenario
    objective, *others = {side.objective for side in scenario.sides}
    objective = objective if objective.goal == "hold" and not others else Objective()
    sides = tuple(
        replace(side, objective=objective, deployment=_zone(scenario, side)) for side in scenario.sides
    )
    return replace(
        scenario, title=f"Skirmish: {scenario.title}", sides=sides, units=(), briefing="", messages=()
    )


def _zone(scenario: Scenario, side: Side) -> tuple[Square, ...]:
    ground, blocked = ground_of(scenario), {obstacle.at for obstacle in scenario.solids}

    def open_(square: Square) -> bool:
        return not (ground[square].closed or ground[square].fence or square in blocked)

    if marked := tuple(filter(open_, side.deployment)):
        return marked
    own = [unit for unit in scenario.units if unit.side == side.name]
    ours = [unit.at for unit in own if unit.arrives <= 1] or [unit.at for unit in own]
    theirs = [unit.at for unit in scenario.units if unit.side != side.name and unit.arrives <= 1]
    joined = set().union(*(stretch for stretch in stretches(scenario) if not stretch.isdisjoint(ours)))
    steps = range(-_ELBOW_ROOM, _ELBOW_ROOM + 1)
    near = {(x + dx, y + dy) for x, y in ours for dx, dy in product(steps, steps)} & joined
    return tuple(sorted(at for at in near if open_(at) and _gap(at, ours) < _gap(at, theirs)))


def _gap(square: Square, others: Sequence[Square]) -> int:
    return min((distance(square, other) for other in others), default=_ELBOW_ROOM + 1)


def allowance(field: Scenario, side: Side, limit: int) -> int:
    """Allies share the limit."""
    return limit // sum(other.team == side.team for other in field.sides)


def moved(scenario: Scenario, start: Square, to: Square) -> Scenario:
    """With the unit on one square set on another. Whoever stood there takes its place."""
    swap = {start: to, to: start}
    units = tuple(replace(unit, at=swap.get(unit.at, unit.at)) for unit in scenario.units)
    return replace(scenario, units=units)
