"""Choose the tiles that picture a field, as a GM would with Tiled's terrain brushes."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from random import Random
from typing import Final

from game.content.brushes import ALONE, GROUNDS, WangId, paintbox
from game.grid.squares import OFFSETS, Square

Rows = Sequence[Sequence[str]]
Layer = dict[Square, int]
"""Global tile ids."""

SIDES: Final = OFFSETS[::2]
PLAIN, LIGHT, DARK = 1, 2, 3
FLOWERED: Final = 0.24
STONY: Final = 0.65

_TREES: Final = {
    "meadow": ("pine", "pine", "oak", "oak", "oak", "birch"),
    "steppe": ("pine", "oak", "oak", "birch", "birch", "birch"),
    "snow": ("pine", "pine", "pine", "pine", "oak", "birch"),
}
_ALSO_ON: Final = {"water": ("ford", "bridge"), "road": ("bridge",), "rough": ("rocks", "boulder")}
_RUNS_BENEATH: Final = {"road": (("ford",), SIDES), "mud": (("water", "ford"), OFFSETS)}
"""What a ground goes on under for one square, and in which directions, so that no grass shows between."""


def swell(dice: Random, width: int, height: int, size: float) -> Callable[[float, float], float]:
    """Smooth noise from 0 to 1, with hills about `size` squares apart."""
    heights = [[dice.random() for _ in range(int(width / size) + 2)] for _ in range(int(height / size) + 2)]

    def at(x: float, y: float) -> float:
        (column, east), (row, south) = divmod(x / size, 1), divmod(y / size, 1)
        (a, b), (c, d) = (line[int(column) : int(column) + 2] for line in heights[int(row) : int(row) + 2])
        return (a + (b - a) * east) * (1 - south) + (c + (d - c) * east) * south

    return at


class _Painter:
    def __init__(self, rows: Rows, land: str, seed: int) -> None:
        self.width, self.height = len(rows[0]), len(rows)
        self.land, self.brushes, self.dice = land, paintbox(land).brushes, Random(seed)
        self.names = {(x, y): name for y, row in enumerate(rows) for x, name in enumerate(row)}
        self.last_used: dict[int, int] = {}

    def squares(self, *names: str) -> list[Square]:
        return [square for square, name in self.names.items() if name in names]

    def beside(self, square: Square, offsets: Iterable[Square]) -> list[Square]:
        """Past the edge of the map, the land goes on as it is at the edge."""
        x, y = square
        right, bottom = self.width - 1, self.height - 1
        if 0 < x < right and 0 < y < bottom:
            return [(x + dx, y + dy) for dx, dy in offsets]
        return [(min(max(x + dx, 0), right), min(max(y + dy, 0), bottom)) for dx, dy in offsets]

    def stamp(self, layer: Layer, square: Square, brush: str, shape: WangId = ALONE) -> None:
        """Any tile of that shape; if there is a choice, not the last one used, nor a neighbour's."""
        x, y = square
        tiles = self.brushes[brush][shape]
        repeats = layer.get((x - 1, y)), layer.get((x, y - 1)), self.last_used.get(tiles[0])
        fresh = [tile for tile in tiles if tile not in repeats]
        layer[square] = self.last_used[tiles[0]] = self.dice.choice(fresh or tiles)

    def grass(self) -> Layer:
        span = self.width + self.height
        light = swell(self.dice, span, span, 2.8)
        tones = {}
        for y in range(self.height + 1):
            for x in range(self.width + 1):
                # The noise is read at a slant, or its patches would line up with the squares.
                level = light(x * 0.8 + y * 0.6, y * 0.8 + (self.width - x) * 0.6) + self.dice.uniform(
                    -0.1, 0.1
                )
                level -= 0.2 * (self.names.get((x, y)) == "forest") + 0.2 * (
                    self.names.get((x - 1, y - 1)) == "forest"
                )
                tones[x, y] = LIGHT if level > 0.57 else DARK if level < 0.27 else PLAIN
        for x, y in [corner for corner, tone in tones.items() if tone == DARK]:
            tones |= {(x + dx, y + dy): PLAIN for dx, dy in OFFSETS if tones.get((x + dx, y + dy)) == LIGHT}
        layer: Layer = {}
        for x, y in self.names:
            shape = 0, tones[x + 1, y], 0, tones[x + 1, y + 1], 0, tones[x, y + 1], 0, tones[x, y]
            self.stamp(layer, (x, y), "grass", shape)
        return layer

    def ground(self, name: str) -> Layer:
        patch = set(self.squares(name, *_ALSO_ON.get(name, ())))
        covers, ways = _RUNS_BENEATH.get(name, ((), ()))
        patch |= {
            square for square in self.squares(*covers) if not patch.isdisjoint(self.beside(square, ways))
        }
        layer: Layer = {}
        for square in sorted(patch):
            joins = [int(other in patch) for other in self.beside(square, OFFSETS)]
            for corner in (1, 3, 5, 7):
                joins[corner] &= joins[corner - 1] & joins[corner - 7]
            self.stamp(layer, square, name, tuple(joins))
        return layer

    def flowers(self) -> Layer:
        layer: Layer = {}
        for square in self.squares("grass"):
            if self.dice.random() < FLOWERED:
                self.stamp(layer, square, "flowers")
        return layer

    def scenery(self) -> Layer:
        layer: Layer = {}
        soil = swell(self.dice, self.width, self.height, 5)
        for square, name in self.names.items():
            if name == "forest":
                self.stamp(layer, square, self.tree(square, soil(*square)))
            elif name == "rough":
                if self.dice.random() < STONY:
                    self.stamp(layer, square, self.dice.choice(("rocks", "rocks", "rocks", "bush")))
            elif name == "bridge":
                self.bridge(layer, square)
            elif name != "grass" and name not in GROUNDS:
                self.stamp(layer, square, name, self.links(square, name))
        return layer

    def tree(self, square: Square, soil: float) -> str:
        sorts = _TREES[self.land]
        sort = sorts[int(min(max(soil + self.dice.gauss(0, 0.2), 0), 0.99) * len(sorts))]
        # A pair stands further back, so it would hide open ground to the north.
        deep = self.names[self.beside(square, SIDES)[0]] == "forest"
        return f"{sort}s" if deep and self.dice.random() < 0.85 else sort

    def links(self, square: Square, name: str) -> WangId:
        """How a fence, a wall or the like joins its neighbours; failing that, as if it ran east and west."""
        shapes = self.brushes[name]
        if ALONE in shapes:
            return ALONE
        x, y = square
        others = [self.names.get((x + dx, y + dy), "") for dx, dy in SIDES]
        shape = _sides(
            other == name or (name == "wall" and other.endswith(("tower", "ruin"))) for other in others
        )
        return next(fit for fit in (shape, _sides((False, True, False, True)), *shapes) if fit in shapes)

    def bridge(self, layer: Layer, square: Square) -> None:
        """The span on this square, and an end on each road that it meets."""
        others = self.beside(square, SIDES)
        level = self.names[others[0]] not in ("road", "bridge")
        ways = (1, 3) if level else (0, 2)
        self.stamp(layer, square, "bridge", _sides(side in ways for side in range(4)))
        for way in ways:
            if self.names[others[way]] == "road":
                self.stamp(layer, others[way], "bridge", _sides(side == (way + 2) % 4 for side in range(4)))


def _sides(joined: Iterable[bool]) -> WangId:
    return tuple(colour for side in joined for colour in (int(side), 0))


def layers(rows: Rows, land: str, seed: int) -> Mapping[str, Layer]:
    """The tile layers by name, from the lowest up."""
    painter = _Painter(rows, land, seed)
    return {
        "Grass": painter.grass(),
        "Flowers": painter.flowers(),
        **{name.title(): painter.ground(name) for name in GROUNDS},
        "Scenery": painter.scenery(),
    }
