"""Sets warbands out on a battlefield."""

import tomllib
from collections.abc import Collection, Mapping, Sequence
from functools import cache
from typing import Any, Final

from msgspec.structs import replace

from game.content.terrain import stretches
from game.grid.squares import Square, distance
from game.model.scenario import Placement, Scenario, placement
from game.model.statblocks import Kind, Library
from game.problems import BadInputError, Problem
from game.shipped import ASSETS

Warband = Sequence[Kind | Placement]

_FARTHEST_APART: Final = 24
"""On a larger field the edges are too far apart for a battle, so warbands start this far from each other."""
_EDGES: Final = ((-1, 0), (1, 0), (0, -1), (0, 1))


@cache
def _shipped() -> dict[str, Any]:
    return tomllib.loads((ASSETS / "warbands.toml").read_text("utf-8"))


def ready_warbands() -> dict[str, list[str]]:
    """The kinds in each of the skirmish's ready warbands, by its name."""
    ready: dict[str, list[str]] = _shipped()["ready"]
    return ready


def standard_warband(library: Library) -> list[Kind]:
    return [library.kinds[name] for name in _shipped()["standard"]]


def deploy(scenario: Scenario, warbands: Mapping[str, Warband]) -> Scenario:
    """The scenario with these sides' warbands added, each in its deployment zone or else on an edge.

    A placement keeps all but its side and its square. Those that overflow a zone stand beside it.
    On a field too small for them all, the last of each warband stay behind.
    """
    waiting = {side: list(warbands[side.name]) for side in scenario.sides if warbands.get(side.name)}
    if not waiting:
        return scenario
    terrain = scenario.library.terrain
    ground = stretches(scenario)
    taken = {placed.at for placed in scenario.units} | {placed.at for placed in scenario.solids}

    def standing_room(squares: Collection[Square]) -> list[Square]:
        return sorted((x, y) for x, y in squares if not terrain[scenario.terrain[y][x]].fence)

    field = standing_room(_shared_stretch(scenario, ground))
    zones = {
        side: standing_room(
            [square for stretch in ground for square in stretch.intersection(side.deployment)]
        )
        for side in waiting
    }
    marked = [*taken, *(square for zone in zones.values() for square in zone)]
    lines = {}
    for side, zone in zones.items():
        if not (zone or field):
            raise _no_room(side.name)
        anchor = _middle(zone) if zone else _edge(field, marked)
        marked.append(anchor)
        lines[side] = anchor, zone

    placed: dict[str, list[Placement]] = {side.name: [] for side in waiting}
    room = len(field) + sum(map(len, zones.values()))
    choices = {side: iter(_formation(scenario, *lines[side], field)) for side in waiting}
    # One from each side in turn, so that a cramped field is shared fairly.
    for rank in range(min(max(map(len, waiting.values())), room)):
        for side, warband in waiting.items():
            if rank < len(warband) and (at := next((s for s in choices[side] if s not in taken), None)):
                taken.add(at)
                placed[side.name].append(_stand(warband[rank], side.name, at, scenario.library))
    for name, units in placed.items():
        if not units:
            raise _no_room(name)
    return replace(scenario, units=(*scenario.units, *(unit for units in placed.values() for unit in units)))


def _no_room(side: str) -> BadInputError:
    return BadInputError(Problem("", "", f'there is no open ground for the side "{side}". Paint some.'))


def _stand(recruit: Kind | Placement, side: str, at: Square, library: Library) -> Placement:
    return (
        placement(recruit, side, at, library)
        if isinstance(recruit, Kind)
        else replace(recruit, side=side, at=at)
    )


def _shared_stretch(scenario: Scenario, ground: Sequence[set[Square]]) -> set[Square]:
    """The largest stretch in which someone already stands or deploys, or else the largest of all."""
    held = {unit.at for unit in scenario.units}.union(*(side.deployment for side in scenario.sides))
    roomy = [stretch for stretch in ground if 4 * len(stretch) > len(ground[0])]
    return next(
        (stretch for stretch in roomy if not held.isdisjoint(stretch)), ground[0] if ground else set()
    )


def _nearest(squares: Sequence[Square], x: float, y: float) -> Square:
    return min(squares, key=lambda square: (square[0] - x) ** 2 + (square[1] - y) ** 2)


def _middle(squares: Sequence[Square]) -> Square:
    xs, ys = zip(*squares, strict=True)
    return _nearest(squares, (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2)


def _edge(field: Sequence[Square], marked: Sequence[Square]) -> Square:
    """The middle of the edge that is farthest from everyone else: one of the short edges, to begin with."""
    xs, ys = zip(*field, strict=True)
    width, height = max(xs) - min(xs), max(ys) - min(ys)
    reach_x, reach_y = (
        min(max(length - 2, min(length, 4)), _FARTHEST_APART) / 2 for length in (width, height)
    )
    edges = [
        (min(xs) + width / 2 + dx * reach_x, min(ys) + height / 2 + dy * reach_y)
        for dx, dy in (_EDGES if width >= height else _EDGES[::-1])
    ]
    x, y = max(edges, key=lambda at: min(((at[0] - a) ** 2 + (at[1] - b) ** 2 for a, b in marked), default=0))
    return _nearest(field, x, y)


def _formation(
    scenario: Scenario, anchor: Square, zone: Sequence[Square], field: Sequence[Square]
) -> list[Square]:
    """Squares in the order that they are filled: a line facing the middle, on firm ground if it can."""
    (anchor_x, anchor_y), terrain = anchor, scenario.library.terrain
    abreast_in_y = abs(anchor_x - (scenario.width - 1) / 2) >= abs(anchor_y - (scenario.height - 1) / 2)

    def awkwardness(square: Square) -> int:
        x, y = square
        along, across = (x - anchor_x, y - anchor_y) if abreast_in_y else (y - anchor_y, x - anchor_x)
        # Every other square, so that tall figures do not hide each other.
        crowding = 12 * ((along + across) % 2)
        return 7 * abs(along) + 2 * abs(across) + crowding + 6 * terrain[scenario.terrain[y][x]].slow

    near = [square for square in field if distance(square, anchor) <= _FARTHEST_APART]
    return [*sorted(zone, key=awkwardness), *sorted(near, key=awkwardness)]
