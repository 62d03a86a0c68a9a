"""Who fights: the sides that a map names, in order, with their alliances, colours and warbands."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Final, NamedTuple

from game.content.findings import Spot
from game.content.limits import Budget
from game.content.marks import COLOURS, DeploymentMarks, SideMarks, read_marks
from game.content.names import key
from game.content.tiled.tilemap import MapObject, TileMap
from game.grid.squares import Square
from game.model.scenario import Side
from game.model.statblocks import Kind, Library
from game.problems import unknown

_COUNTED: Final = re.compile(r"(\d{1,2})_?[x×]?_(.+)")


class Muster(NamedTuple):
    sides: tuple[Side, ...]
    warbands: dict[str, list[Kind]]
    """Those that the map asks for by name."""


def read_sides(
    tilemap: TileMap,
    objects: Mapping[str, Sequence[MapObject]],
    order: Sequence[str],
    library: Library,
    file: Spot,
) -> Muster:
    described: dict[str, tuple[SideMarks, Spot]] = {}
    for found in objects["side"]:
        spot = file.at(str(found))
        marks = read_marks(SideMarks, found.properties, spot)
        name = marks.side or key(found.name)
        if not name:
            spot.warn('it describes no side, so it is ignored. Give it a property "side".')
        elif described.setdefault(name, (marks, spot))[1] is not spot:
            spot.error(f'another object already describes the side "{name}". Keep one of them.')
    zones = _deployment_zones(tilemap, objects["deployment"], file)
    with_units = {
        key(unit.properties.get("side", "")): file.at(str(unit)) for unit in reversed(objects["unit"])
    }
    names = _in_order({*described, *zones, *with_units} - {""}, order, file)
    for name, spot in with_units.items():
        if name not in (*COLOURS, *described, *order):
            spot.suspect("side", name, {*COLOURS, *names[: len(COLOURS)]} - {name})
    if len(names) > len(COLOURS):
        raise file.refusal(
            f"a battle has four sides at most, and this has {len(names)}: {', '.join(names)}. Merge some."
        )

    said = {name: described.get(name, (SideMarks(), file)) for name in names}
    teams, liveries = _teams(said, file), _liveries(said)
    sides = tuple(
        Side(
            name=name,
            team=teams[name],
            livery=liveries[name],
            player=marks.player,
            deployment=tuple(sorted(zones.get(name, ()))),
        )
        for name, (marks, _) in said.items()
    )
    warbands = {
        name: read_warband(marks.warband, library, spot)
        for name, (marks, spot) in said.items()
        if marks.warband
    }
    return Muster(sides, warbands)


def _deployment_zones(tilemap: TileMap, objects: Iterable[MapObject], file: Spot) -> dict[str, set[Square]]:
    zones: dict[str, set[Square]] = {}
    for found in objects:
        spot = file.at(str(found))
        side = read_marks(DeploymentMarks, found.properties, spot).side
        squares = found.shape.zone(tilemap.width, tilemap.height)
        if not side:
            spot.warn('it belongs to no side, so it is ignored. Give it a property "side".')
        elif not squares:
            spot.error("it is outside the map. Move it onto the map.")
        else:
            zones.setdefault(side, set()).update(squares)
    return zones


def _in_order(names: set[str], order: Sequence[str], file: Spot) -> list[str]:
    for spare in (*order, *COLOURS) if len(order) > 1 else COLOURS:
        if len(names) < 2:
            names = names | {spare}
    for name in order:
        if name not in names:
            file.at("map properties").warn(f"sides: {unknown('side', name, names)}")
    return [name for name in dict.fromkeys((*order, *COLOURS, *sorted(names))) if name in names]


def _teams(said: Mapping[str, tuple[SideMarks, Spot]], file: Spot) -> dict[str, int]:
    """An alliance binds both sides, and the allies of each."""
    leaders = {name: name for name in said}
    for name, (marks, spot) in said.items():
        for ally in marks.allies:
            if ally not in said:
                spot.error(f"allies: {unknown('side', ally, said)}")
                continue
            joining, leader = leaders[ally], leaders[name]
            leaders = {side: leader if old == joining else old for side, old in leaders.items()}
    teams = list(dict.fromkeys(leaders.values()))
    if len(teams) == 1:
        file.error("every side is allied, so nobody has an enemy. Remove an entry from allies.")
    return {name: teams.index(leader) for name, leader in leaders.items()}


def _liveries(said: Mapping[str, tuple[SideMarks, Spot]]) -> dict[str, int]:
    """Sides that ask for a colour choose first, then those named for one, then the rest."""
    worn: dict[str, str] = {}
    for name, (marks, spot) in said.items():
        if marks.colour in worn.values():
            spot.error(f"another side already wears {marks.colour}. Choose another colour.")
        elif marks.colour:
            worn[name] = marks.colour
    for name in sorted(said, key=lambda name: name not in COLOURS or name in worn.values()):
        free = [colour for colour in COLOURS if colour not in worn.values()] or COLOURS
        worn.setdefault(name, name if name in free else free[0])
    return {name: COLOURS.index(colour) for name, colour in worn.items()}


def read_warband(entries: Iterable[str], library: Library, spot: Spot, field: str = "warband") -> list[Kind]:
    kinds = []
    for entry in entries:
        counted = _COUNTED.fullmatch(entry)
        count, name = (int(counted[1]), counted[2]) if counted else (1, entry)
        if name in library.kinds:
            kinds += [library.kinds[name]] * count
        else:
            spot.error(f"{field}: {unknown('kind', name, library.kinds)}")
    Budget().spend("units", len(kinds), spot)
    return kinds
