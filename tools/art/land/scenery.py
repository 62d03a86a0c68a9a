"""Every piece of scenery in a land's tileset, and the picture of each."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import product
from random import Random
from typing import NamedTuple

import numpy as np
from PIL import Image

from game.drawing.liveries import LIVERIES
from tools.art.land import barriers, buildings, plants, stones
from tools.art.land.barriers import Links
from tools.art.land.canvas import SQUARE, ease
from tools.art.land.lands import Land
from tools.art.render import Baked, bake
from tools.art.shapes import Array, Part, coats, place, vec

MARGIN = SQUARE // 2
"""How far every picture reaches to the left of its square, and below it."""
FOLIAGE = (plants.oak, plants.birch, plants.pine, plants.bush)
RELIEF = (stones.hills, stones.mountains)
COMPASS = "nesw"


class Model(NamedTuple):
    build: Callable[..., list[Part]]
    details: tuple[object, ...] = ()
    seed: int = 0
    size: float = 1


class Prop(NamedTuple):
    """One tile. Its name is its sort, then a hyphen and whatever tells it from others of the sort."""

    name: str
    terrain: str
    stands: Sequence[tuple[Model, float, float]]
    """Models, and how many pixels right of and below the square's centre each one stands."""
    links: Links = ()
    """The sides on which a brush joins it to the next square."""
    cut: Links = (0, 0, 0, 0)
    """The sides on which the picture stops at the square's edge, because the next tile continues it."""
    landmark: bool = False
    """Whether it is a place on a region map, whose class is its sort."""

    @property
    def sort(self) -> str:
        return self.name.partition("-")[0]


def _woods() -> Iterator[Prop]:
    """Single trees for the edge of a wood, and pairs for the depth of it."""
    dice = Random(4)
    sorts = {
        "oak": [Model(plants.oak, (leaves,), seed) for seed, leaves in enumerate((0, 1, 0, 1))],
        "pine": [Model(plants.pine, (), seed, size) for seed, size in enumerate((1, 0.88, 1.06))],
        "birch": [Model(plants.birch, (leaves,), leaves) for leaves in (1, 2)],
    }
    for sort, trees in sorts.items():
        for number, tree in enumerate(trees, 1):
            side = 1 if number % 2 else -1
            bush = Model(plants.bush, (), number % 3), -26 * side, dice.uniform(24, 32)
            yield Prop(
                f"{sort}-{number}", "forest", [(tree, side * dice.uniform(4, 12), dice.uniform(20, 32)), bush]
            )
            behind = trees[number % len(trees)]._replace(size=0.84), -24 * side, dice.uniform(-20, -8)
            front = tree, side * dice.uniform(12, 22), dice.uniform(22, 36)
            yield Prop(f"{sort}s-{number}", "forest", [behind, front])


def _scrub() -> Iterator[Prop]:
    for number, side in enumerate((1, -1, 1, -1), 1):
        big, small = Model(stones.rocks, (), number, 1.2), Model(stones.rocks, (), number + 9, 0.75)
        yield Prop(f"rocks-{number}", "rough", [(big, -10 * side, number * 6 - 18), (small, 16 * side, 22)])
    for number, side in enumerate((1, -1), 1):
        bushes = [
            (Model(plants.bush, (), seed), x * side, y) for seed, x, y in ((0, -12, -4), (number, 12, 18))
        ]
        yield Prop(f"bush-{number}", "rough", bushes)


def _barriers() -> Iterator[Prop]:
    every = [links for links in product((0, 1), repeat=4) if any(links)]
    level = [(0, 1, 0, 0), (0, 1, 0, 1), (0, 0, 0, 1)]
    upright = [(0, 0, 1, 0), (1, 0, 1, 0), (1, 0, 0, 0)]
    runs = (
        (barriers.fence, "fence", [*every, level[1]], 12),
        (barriers.wall, "wall", [*every, level[1], upright[1]], 16),
        (barriers.tilt, "fence", level, 12),
        (barriers.bridge, "road", level + upright, 4),
    )
    for build, terrain, shapes, drop in runs:
        for seed, links in enumerate(shapes):
            joins = "".join(point for point, joined in zip(COMPASS, links, strict=True) if joined)
            name = f"{build.__name__}-{joins}{'2' * (links in shapes[:seed])}"
            prop = Prop(name, terrain, [(Model(build, (links,), seed), 0, drop)], links)
            yield prop._replace(cut=links) if build is barriers.bridge else prop


def _buildings() -> Iterator[Prop]:
    obstacles = {
        stones.boulder: 3,
        stones.menhir: 2,
        buildings.cottage: 3,
        buildings.yurt: 2,
        buildings.well: 1,
        buildings.haystack: 1,
        buildings.stores: 1,
    }
    for build, count in obstacles.items():
        for seed in range(1, count + 1):
            yield Prop(f"{build.__name__}-{seed}", "wall", [(Model(build, (), seed), 0, 14)])
    yield Prop("campfire-1", "rough", [(Model(buildings.campfire, size=1.3), 0, 6)])
    for name, links, x in (("barn-e", (0, 1, 0, 0), MARGIN), ("barn-w", (0, 0, 0, 1), -MARGIN)):
        yield Prop(name, "wall", [(Model(buildings.barn), x, 14)], links, cut=links)
    for seed, livery in enumerate(LIVERIES):
        for heraldic in (buildings.tent, buildings.tower, buildings.stand):
            yield Prop(
                f"{livery.name}_{heraldic.__name__}-1", "wall", [(Model(heraldic, (livery,), seed), 0, 14)]
            )
        yield Prop(f"{livery.name}_banner-1", "", [(Model(buildings.banner, (livery,)), -28, 24)])


def _landmarks() -> Iterator[Prop]:
    places = (
        (Model(buildings.village), "wall", 1),
        (Model(buildings.town, (LIVERIES[3],)), "wall", 1),
        (Model(buildings.ruin), "wall", 2),
        (Model(stones.lair), "wall", 1),
        (Model(stones.hills), "rough", 3),
        (Model(stones.mountains), "wall", 3),
    )
    for model, terrain, count in places:
        for seed in range(1, count + 1):
            yield Prop(
                f"{model.build.__name__}-{seed}", terrain, [(model._replace(seed=seed), 0, 12)], landmark=True
            )


def props() -> list[Prop]:
    """In the order of their tile ids, which maps depend on: add new ones at the end."""
    return [*_woods(), *_scrub(), *_barriers(), *_buildings(), *_landmarks()]


def _snowed_on(part: Part, steepest: float) -> Part:
    def level(p: Array) -> Array:
        rise = (part.shape.dist(p + vec(0, 0, 0.01)[:, None]) - part.shape.dist(p)) / 0.01
        patches = 0.12 * np.sin(p[0] * 5 + p[2] * 3) * np.sin(p[1] * 4 + 1)
        return vec((rise + patches - steepest) * 9 * (p[2] > 0.1))

    return part._replace(paint=coats(part.paint, (level, (208, 218, 236))))


def _rooted(baked: Baked) -> Baked:
    """With its foot faded out, so that it rises from the ground instead of standing on it."""
    pixels = np.array(baked.sprite)
    above_foot = np.cumsum(pixels[::-1, :, 3] / 255, axis=0)[::-1]
    pixels[..., 3] = pixels[..., 3] * ease(above_foot / 20)
    return baked._replace(sprite=Image.fromarray(pixels), shadow=Image.new("RGBA", baked.shadow.size))


@cache
def _baked(land: Land, model: Model) -> Baked:
    parts = model.build(land, np.random.default_rng(model.seed), *model.details)
    if land.snowy:
        parts = [_snowed_on(part, 0.62) for part in parts]
    baked = bake(place(parts, scale=model.size), outline=0.8, ink=0.25 if model.build in FOLIAGE else 0.45)
    return _rooted(baked) if model.build in RELIEF else baked


def picture(land: Land, prop: Prop) -> Image.Image:
    """The tile, shadows and all, with its square `MARGIN` from the left and from the bottom."""
    size = SQUARE * 4
    left, right, top, bottom = MARGIN, MARGIN + SQUARE, size - MARGIN - SQUARE, size - MARGIN
    image = Image.new("RGBA", (size, size))
    for layer in ("shadow", "sprite"):
        for model, dx, dy in prop.stands:
            baked = _baked(land, model)
            x, y = round(left + MARGIN + dx), round(top + MARGIN + dy)
            image.alpha_composite(getattr(baked, layer), (x - baked.anchor[0], y - baked.anchor[1]))
    beyond = ((0, 0, size, top), (right, 0, size, size), (0, bottom, size, size), (0, 0, left, size))
    for box, cut in zip(beyond, prop.cut, strict=True):
        if cut:
            image.paste((0, 0, 0, 0), box)
    _, highest, rightmost, _ = image.getchannel("A").point(lambda alpha: alpha > 3).getbbox() or (0, 0, 1, 1)
    return image.crop((0, highest, rightmost, size))
