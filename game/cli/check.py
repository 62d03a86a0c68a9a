"""Report every problem in a map."""

import sys
from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from game.cli import options
from game.content.wording import counted, objective_words
from game.problems import BadInputError

if TYPE_CHECKING:
    from game.content.battles import LoadedBattle
    from game.model.scenario import Placement


def arguments(parser: ArgumentParser) -> None:
    options.add_map(parser)
    options.add_json(parser)


def run(args: Namespace) -> int:
    from game.content.battles import load_battle
    from game.content.regions import is_region
    from game.drawing.ground import Ground

    loaded = load_battle(args.map)
    Ground(loaded.map)  # Only decoding a picture shows that it is whole.
    if is_region(loaded.map):
        return _check_region(loaded, args)
    if loaded.steps:
        from game.ui.school.tutor import rehearse

        if problems := rehearse(loaded):
            raise BadInputError(*problems)
    for warning in loaded.warnings:
        print(warning, file=sys.stderr if args.json else sys.stdout)
    if args.json:
        options.print_json(_as_json(loaded))
    else:
        print("\n".join(_in_words(loaded)))
    return 0


def _check_region(source: "LoadedBattle", args: Namespace) -> int:
    from game.expedition.reading import read_region
    from game.expedition.routes import days_along, way
    from game.expedition.travel import DAYS_MARCH

    region, _, _, warnings = read_region(source)
    days = days_along(region, way(region, region.start, region.goal.at, by_road=True), DAYS_MARCH)
    for warning in warnings:
        print(warning, file=sys.stderr if args.json else sys.stdout)
    if args.json:
        places = [
            {"class": one.sort, "name": one.name, "x": one.at[0], "y": one.at[1]} for one in region.places
        ]
        terrain = [[region.countries[index].terrain for index in row] for row in region.rows]
        found = {"terrain": terrain, "sides": [], "deployed": [], "warnings": list(map(str, warnings))}
        options.print_json(_as_json(source) | found | {"places": places, "days_to_goal": days})
        return 0
    sorts = Counter(place.sort for place in region.places if place is not region.goal)
    print(f"{region.title}: a region of {source.map.width}x{source.map.height} squares")
    print(f"  {', '.join(counted(count, sort) for sort, count in sorts.items()) or 'No places but the goal'}")
    print(f"  {region.goal.name} is {counted(days, 'day')} away by road, of the {region.days} allowed.")
    print(_ready(len(warnings)))
    return 0


def _as_json(loaded: "LoadedBattle") -> dict[str, object]:
    scenario, placed = loaded.scenario, loaded.bare.units
    return {
        "title": scenario.title,
        "width": scenario.width,
        "height": scenario.height,
        "terrain": scenario.terrain,
        "sides": [side.name for side in scenario.sides],
        "units": _units(placed),
        "deployed": _units(scenario.units[len(placed) :]),
        "warnings": [str(warning) for warning in loaded.warnings],
    }


def _units(units: Iterable["Placement"]) -> list[dict[str, object]]:
    from game.rules.creatures import compass

    return [
        {
            "side": unit.side,
            "kind": unit.kind.name,
            "x": unit.at[0],
            "y": unit.at[1],
            "facing": compass(unit.facing),
        }
        for unit in sorted(units, key=lambda unit: (unit.side, unit.at[1], unit.at[0]))
    ]


def _in_words(loaded: "LoadedBattle") -> Iterator[str]:
    scenario = loaded.scenario
    rounds = counted(scenario.round_limit, "round")
    yield f"{scenario.title}: {scenario.width}x{scenario.height} squares, up to {rounds}"
    if loaded.steps:
        yield f"  A lesson of {counted(len(loaded.steps), 'step')}."
    for side in scenario.sides:
        units = [unit for unit in scenario.units if unit.side == side.name]
        deployed = sum(unit.side == side.name for unit in scenario.units[len(loaded.bare.units) :])
        forces = counted(len(units), "unit") + (f" ({deployed} deployed by the game)" if deployed else "")
        points = counted(sum(unit.kind.points for unit in units), "point")
        yield f"  {side.name}: {forces}, {points}. {objective_words(side.objective)}."
    yield _ready(len(loaded.warnings))


def _ready(warnings: int) -> str:
    return f"Ready to play, with {counted(warnings, 'warning')}." if warnings else "Ready to play."
