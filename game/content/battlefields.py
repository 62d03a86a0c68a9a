"""Invent a battlefield from a seed.

Every feature is mirrored through the centre, so that neither side has the better ground.
"""

from collections.abc import Callable, Iterator
from itertools import product
from random import Random
from typing import Final

from game.content.brushes import paintbox
from game.content.layering import SIDES, swell
from game.content.painting import Draft, Mark, Properties
from game.grid.squares import NE, NW, SE, SW, Direction, E, Square, W, shifted

SMALLEST: Final = (20, 12)
"""Anything less has no room between the deployment zones."""
ZONE: Final = (3, 6)
"""The size of a deployment zone."""

_HOMES: Final = {"meadow": "cottage", "steppe": "yurt", "snow": "cottage"}


class _Site:
    def __init__(self, land: str, seed: int, size: tuple[int, int]) -> None:
        self.land, self.dice = land, Random(seed)
        self.width, self.height = size
        self.names = {(x, y): "grass" for y in range(self.height) for x in range(self.width)}
        self.lane = self.height // 2
        top = (self.height - ZONE[1]) // 2
        west = list(product(range(2, 2 + ZONE[0]), range(top, top + ZONE[1])))
        self.camps = {"blue": west, "red": [self.opposite(square) for square in west]}
        left, top = self.width // 2 - 1, self.lane - 2 + self.height % 2
        self.middle = list(product(range(left, self.width - left), range(top, self.height - top)))
        # A lane between the camps always stays clear, for a charge.
        self.clear = {*west, *self.middle, *((x, self.lane) for x in range(self.width))}
        self.clear |= {self.opposite(square) for square in self.clear}

    def opposite(self, square: Square) -> Square:
        return self.width - 1 - square[0], self.height - 1 - square[1]

    def put(self, square: Square, name: str) -> None:
        if square in self.names:
            self.names[square] = self.names[self.opposite(square)] = name

    def free(self, square: Square) -> bool:
        return self.names.get(square) == "grass" and square not in self.clear

    def times(self, count: float) -> range:
        """`count` is for a field of the usual size; a larger one gets more."""
        return range(int(count * self.width * self.height / 400 + self.dice.random()))

    def plots(self, count: float, width: int, height: int) -> Iterator[Square]:
        """The top left corners of some rectangles of free grass."""
        for _ in self.times(count):
            for _ in range(30):
                x, y = self.dice.randint(2, self.width - 3), self.dice.randint(1, self.height - 3)
                plot = set(product(range(x, x + width), range(y, y + height)))
                if all(self.free(square) and self.opposite(square) not in plot for square in plot):
                    yield x, y
                    break

    def patches(self, count: float, name: str, size: int, heart: str = "") -> None:
        """Each is `size` blocks of two by two that overlap, so that it has no thin arms."""
        for x, y in self.plots(count, 2, 2):
            corners = [(x, y)]
            for _ in range(size - 1):
                corners.append(shifted(corners[-1], self.dice.choice((NE, SE, SW, NW))))
            blocks = [list(product((left, left + 1), (top, top + 1))) for left, top in corners]
            for square in [square for block in blocks if all(map(self.free, block)) for square in block]:
                self.put(square, name)
            self.put((x + 1, y + 1), heart or name)

    def scatter(self, count: float, *names: str) -> None:
        for x, y in self.plots(count, 2, 2):
            self.put((x, y), self.dice.choice(names))

    def walls(self, count: float, name: str) -> None:
        for x, y in self.plots(count, 4, 2):
            for dx in range(self.dice.randint(3, 4)):
                self.put((x + dx, y), name)

    def fringe(self, name: str, depth: float) -> None:
        """A ragged border, deepest in the corners, where the screen's panels lie."""
        ragged = swell(self.dice, self.width, self.height, 3)
        for x, y in product(range(self.width), range(self.height // 2)):
            across, down = min(x, self.width - 1 - x), y
            inset = min(across, down, (across + down * 1.5) / 2.5 - 1)
            if inset < depth * (ragged(x, y) * 2 - 0.7) and self.free((x, y)):
                self.put((x, y), name)

    def road(self) -> None:
        y = self.lane + self.dice.choice((-2, -1, 1))
        bend = self.dice.randint(1, self.width // 2 - 6)
        for x in range(self.width // 2 + 1):
            self.put((x, y if x < bend else self.lane), "road")
        for row in range(min(y, self.lane), max(y, self.lane) + 1):
            self.put((bend, row), "road")

    def river(self) -> None:
        """From north to south, with a broad ford in the middle and a bridge towards each end."""
        left, right, half = self.width // 2 - 1, self.width - self.width // 2, (self.height + 1) // 2
        bridge, drift = half // 2 - 1, self.dice.choice((-1, 1))
        for y in range(half - 1, -1, -1):
            bends = y < half - 1 and abs(y - bridge) > 1 and self.dice.random() < 0.8
            shift = drift * bends
            for x in range(left + min(shift, 0), right + max(shift, 0) + 1):
                self.put((x, y), "ford" if y >= half - 2 else "bridge" if y == bridge else "water")
            left, right = left + shift, right + shift
            if y == bridge:
                self.track((left - 1, y), W)
                self.track((right + 1, y), E)

    def track(self, start: Square, way: Direction) -> None:
        """A few squares from the end of a bridge, then away north, or in to the road."""
        squares = [shifted(start, way, steps) for steps in range(self.dice.randint(3, 4))]
        x, y = squares[-1]
        for square in squares + [(x, row) for row in (range(y) if way == W else range(y, self.lane))]:
            self.put(square, "road")

    def farms(self, count: float) -> None:
        for x, y in self.plots(count, 5, 4):
            for dx, dy in product(range(5), range(4)):
                self.put((x + dx, y + dy), "crop" if 0 < dx < 4 and 0 < dy < 3 else "fence")

    def fill_pockets(self) -> None:
        """Rock takes any ground that nobody could reach. The clear lane joins the two camps."""
        terrain = paintbox(self.land).terrain
        unreached = {square for square, name in self.names.items() if terrain[name] not in ("water", "wall")}
        frontier = self.camps["blue"][:1]
        while frontier:
            x, y = frontier.pop()
            found = unreached & {(x + dx, y + dy) for dx, dy in SIDES}
            unreached -= found
            frontier += found
        for square in unreached:
            self.put(square, "boulder")


def _open(site: _Site) -> None:
    if site.dice.random() < 0.6:
        site.road()
    site.fringe("forest", 1)
    site.patches(1, site.dice.choice(("water", "mud")), 3)
    site.patches(1, "rough", 3)
    site.patches(0.7, "forest", 1)
    site.walls(0.7, "wall")
    site.scatter(1, "boulder", "menhir", "ruin")


def _woods(site: _Site) -> None:
    site.road()
    site.fringe("forest", 3)
    site.patches(6, "forest", 3)
    site.patches(1, "mud", 2)
    site.scatter(1, "boulder", "ruin")


def _river(site: _Site) -> None:
    site.road()
    site.river()
    site.fringe("forest", 1.6)
    site.patches(1, "mud", 2)
    site.patches(1, "rough", 2)
    site.scatter(1, _HOMES[site.land], "haystack")


def _hills(site: _Site) -> None:
    site.fringe("forest", 0.8)
    site.patches(3, "rough", 4, heart="boulder")
    site.patches(1, "rough", 2, heart="ruin")
    site.scatter(2, "boulder", "menhir")


def _village(site: _Site) -> None:
    site.road()
    site.farms(1)
    site.fringe("forest", 1.4)
    site.scatter(4, _HOMES[site.land])
    site.walls(1, site.dice.choice(("fence", "wall")))
    site.scatter(2, "haystack", "well", "stores")
    site.patches(0.7, "crop", 1)


CHARACTERS: Final[dict[str, Callable[[_Site], None]]] = {
    "open": _open,
    "woods": _woods,
    "river": _river,
    "hills": _hills,
    "village": _village,
}


def generate(
    land: str, seed: int, character: str = "open", size: tuple[int, int] = (26, 16), hold: int = 0
) -> Draft:
    """A connected field, no smaller than `SMALLEST`, where blue deploys in the west and red in the east.

    With `hold`, a side also wins by keeping the middle for that many rounds.
    """
    site = _Site(land, seed, (max(size[0], SMALLEST[0]), max(size[1], SMALLEST[1])))
    CHARACTERS[character](site)
    site.fill_pockets()
    marks = [_zone("deployment", squares, {"side": side}) for side, squares in site.camps.items()]
    if hold:
        marks.append(_zone("objective", site.middle, {"goal": "hold", "rounds": hold}))
    rows = [[site.names[x, y] for x in range(site.width)] for y in range(site.height)]
    return Draft(rows, land, seed, marks)


def _zone(role: str, rectangle: list[Square], properties: Properties) -> Mark:
    (left, top), (right, bottom) = min(rectangle), max(rectangle)
    return Mark(role, (left, top), properties, size=(right - left + 1, bottom - top + 1))
