"""The terrain that a map's tiles mark, and which of its squares join up."""

from collections.abc import Collection, Mapping

from game.content.findings import Spot
from game.content.names import key
from game.content.tiled.tilemap import Tile, TileLayer, TileMap
from game.grid.squares import Square
from game.model.scenario import Scenario
from game.model.statblocks import Terrain
from game.problems import unknown

UNMARKED = "grass"


def read_terrain(
    tilemap: TileMap, known: Mapping[str, Terrain], file: Spot, landforms: Collection[str] = ()
) -> tuple[tuple[str, ...], ...]:
    """A tile whose class is one of a region's `landforms` is that, whatever it would be in a battle."""
    layers = [layer for layer in tilemap.layers if isinstance(layer, TileLayer)]
    for layer in layers:
        if not layer.is_rules:
            file.at(f'layer "{layer.name}"').suspect("layer name", key(layer.name), ["rules"])
    layers = sorted(
        (each for each in layers if each.visible or each.is_rules), key=lambda each: each.is_rules
    )

    rows = [[UNMARKED] * tilemap.width for _ in range(tilemap.height)]
    judged: dict[tuple[str, str | None], str | None] = {}
    for layer in layers:
        marks = {}
        for gid in sorted(layer.used):
            tile = tilemap.tiles[gid]
            says = tile.class_, tile.properties.get("terrain")
            if says not in judged:
                landform = tile.class_ if tile.class_ in landforms else None
                judged[says] = landform or _terrain_of(tile, known, file.at(tile.label))
            if name := judged[says]:
                marks[gid] = name
        if marks:
            rows = [list(map(marks.get, gids, row)) for gids, row in zip(layer.rows, rows, strict=True)]
    return tuple(map(tuple, rows))


def _terrain_of(tile: Tile, known: Mapping[str, Terrain], spot: Spot) -> str | None:
    if "terrain" in tile.properties:
        name = key(tile.properties["terrain"])
        if name in known:
            return name
        spot.warn(unknown("terrain", name, known))
    else:
        for name in tile.properties:
            spot.suspect("property", name, ["terrain"])
    if tile.class_ in known:
        return tile.class_
    spot.suspect("class", tile.class_, known)
    return None


def stretches(scenario: Scenario) -> list[set[Square]]:
    """The stretches of ground that can be crossed on foot, largest first.

    No step cuts between two closed squares, so diagonal steps join nothing that straight ones do not.
    """
    closed = {name for name, terrain in scenario.library.terrain.items() if terrain.closed}
    squares = [
        (x, y) for y, row in enumerate(scenario.terrain) for x, name in enumerate(row) if name not in closed
    ]
    unvisited, found = set(squares), []
    for start in squares:
        if start in unvisited:
            unvisited.remove(start)
            stretch = [start]
            for x, y in stretch:
                for neighbour in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
                    if neighbour in unvisited:
                        unvisited.remove(neighbour)
                        stretch.append(neighbour)
            found.append(set(stretch))
    return sorted(found, key=len, reverse=True)
