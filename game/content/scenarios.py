"""Reads the battle that a map describes."""

from collections import defaultdict
from typing import NamedTuple

from msgspec.structs import replace

from game.content.findings import Spot
from game.content.lessons import Step, read_steps
from game.content.limits import Budget
from game.content.marks import CLASSES, MapMarks, read_marks
from game.content.objectives import doubts, read_messages, with_objectives
from game.content.sides import read_sides
from game.content.terrain import UNMARKED, read_terrain
from game.content.tiled.tilemap import MapObject, TileMap
from game.content.units import read_solids, read_units
from game.content.warbands import deploy, standard_warband
from game.model.scenario import Scenario
from game.model.statblocks import Library
from game.problems import BadInputError


class Reading(NamedTuple):
    bare: Scenario
    """With only the units that the map itself places."""
    deployed: Scenario
    steps: tuple[Step, ...] = ()


def read_scenario(tilemap: TileMap, library: Library, untitled: str, file: Spot) -> Reading:
    """What it gives is fit to play only if it added no error to the findings."""
    # Anyone's map may have a "weather" or a "title" of its own, and is playable all the same.
    marks = read_marks(MapMarks, tilemap.properties, file.at("map properties"), strict=False)
    objects, hidden = _sort_objects(tilemap, library, file)
    terrain = read_terrain(tilemap, library.terrain, file)
    units = read_units(objects["unit"], terrain, library, file)
    for index, unit in units.items():
        if unit.arrives > marks.round_limit:
            file.at(str(objects["unit"][index])).warn("it arrives after the last round. Lower arrives.")
    muster = read_sides(tilemap, objects, marks.sides, library, file)
    left_out = f"Left out, because they are hidden in the map: {', '.join(hidden)}." if hidden else ""
    bare = Scenario(
        title=marks.title or untitled,
        briefing="\n\n".join(filter(None, (marks.briefing, left_out))),
        round_limit=marks.round_limit,
        weather=marks.weather,
        terrain=terrain,
        sides=muster.sides,
        units=tuple(units.values()),
        solids=tuple(
            read_solids(objects["solid"], terrain, {unit.at for unit in units.values()}, library, file)
        ),
        library=library,
    )
    bare, objective_spots = with_objectives(bare, objects["objective"], objects["unit"], file)
    bare = replace(bare, messages=tuple(read_messages(bare, objects["message"], file)))

    unmanned = {side.name for side in bare.sides} - {unit.side for unit in bare.units}
    try:
        deployed = deploy(bare, dict.fromkeys(unmanned, standard_warband(library)) | muster.warbands)
    except BadInputError as refusal:
        file.error(str(refusal))
        return Reading(bare, bare)
    doubts(
        replace(deployed, units=tuple(unit for unit in deployed.units if unit.side)), objective_spots, file
    )
    return Reading(bare, deployed, read_steps(objects["step"], deployed, file))


def _sort_objects(
    tilemap: TileMap, library: Library, file: Spot
) -> tuple[dict[str, list[MapObject]], list[str]]:
    """The visible objects of each of our classes, and the names of the hidden units."""
    objects: dict[str, list[MapObject]] = defaultdict(list)
    hidden, budget = [], Budget()
    for found in tilemap.objects:
        spot = file.at(str(found))
        if found.class_ in CLASSES and found.visible:
            budget.spend("units" if found.class_ == "unit" else "zones", 1, file)
            if found.class_ != "unit":
                budget.spend("squares in zones", len(found.shape.zone(tilemap.width, tilemap.height)), file)
            objects[found.class_].append(found)
        elif found.class_ in CLASSES:
            spot.warn("it is hidden, so it is left out of the battle. Show it to bring it back.")
            if found.class_ == "unit":
                hidden.append(found.name or f"{found.properties.get('kind', 'unit')} (id {found.id})")
        elif found.tile and found.visible and found.class_ in library.terrain.keys() - {UNMARKED}:
            spot.warn(
                "a tile placed as an object is only decoration. To make it terrain, paint it on a tile layer."
            )
        elif found.class_:
            spot.suspect("class", found.class_, CLASSES)
        elif found.properties.keys() >= {"side", "kind"}:
            spot.warn('it has a side and a kind but no class, so it is ignored. Set its class to "unit".')
    return objects, hidden
