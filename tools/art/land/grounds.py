"""How each kind of ground is painted. All but grass are clear at the edges, to lie over any other."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from tools.art.land.canvas import EVERYWHERE, INK, SQUARE, Canvas, Field, Y, ease, inland, step
from tools.art.land.lands import Land
from tools.art.shapes import mix

WHITE = (255, 252, 240)
FOAM = (232, 248, 240)


def _ragged(canvas: Canvas) -> Field:
    return np.asarray(0.22 * canvas.noise(22, 12, seam=0.5) + 0.13 * canvas.noise(6, 8))


def _edge(canvas: Canvas, depth: Field, inset: float, wander: float, fray: float) -> Field:
    """Pixels inside a wavy edge that runs about `inset` from the next square, and never reaches it."""
    sway = wander * canvas.noise(48, seam=0) + fray * (canvas.noise(15) + 0.45 * canvas.noise(5))
    room = np.where(sway > 0, inset * 0.55, inset)
    return np.asarray(depth - inset + room * np.tanh(sway / room))


def grass(canvas: Canvas, land: Land, sunshine: Field) -> None:
    tone = sunshine + 0.55 * _ragged(canvas) + 0.13 * canvas.noise(36, 24, seam=0)
    canvas.wash(land.grass, np.ones_like(tone))
    for level in (0.36, 0.7):
        canvas.wash(land.sunlit, 0.29 * step(tone - level, 0.1))
        canvas.wash(land.lush, 0.29 * step(-tone - level, 0.1))
    dark, light = land.blade
    if land.snowy:
        drift = canvas.noise(30, 6, seam=0.4) + 0.3 * canvas.noise(8, 4)
        canvas.wash(dark, 0.13 * step(drift - 1.2, 0.7))
        canvas.wash(light, 0.3 * step(np.roll(drift, -3, 0) - 1.3, 0.6))
        for x, y, _ in canvas.spots(EVERYWHERE, 12, 3):
            canvas.oval(x, y - 1, 0.8, 0.6, light, 0.8)
    for spot in canvas.carpet(EVERYWHERE, land.blades, 8):
        canvas.tuft(spot, spot[2].choice(land.blade), 7, opacity=spot[2].uniform(0.1, 0.3))
    clumps = canvas.noise(26, 18, seam=0) > 1.2
    for x, y, dice in canvas.spots(clumps, land.blades * 2 // 3, 9):
        canvas.tuft((x + 1, y + 1, dice), dark, 9, 4, 0.5)
        canvas.tuft((x, y, dice), mix(light, land.grass, 0.55), 7.5, opacity=0.9)


def forest(canvas: Canvas, land: Land, depth: Field) -> None:
    edge = _edge(canvas, depth, 9, 4, 2.2)
    canvas.wash(land.lush, 0.7 * ease(depth / 12) * step(edge + 3, 8))
    canvas.wash(land.forest, 0.92 * step(edge - 2, 7))
    dark, light = land.fern
    canvas.wash(dark, 0.3 * step(edge - 12, 12) * step(canvas.noise(20, 12) - 0.2, 0.6))
    for x, y, dice in canvas.spots(edge > 6, 16, 4):
        canvas.oval(x, y - 1, 2.2, 1.2, mix(land.mud, land.leaves[2][1], dice.random() * 0.6), 0.6)
    for x, y, dice in canvas.carpet(edge > 1, 30, 13):
        canvas.tuft((x + 1, y + 1, dice), dark, 11, 4, 0.7)
        canvas.tuft((x, y, dice), mix(land.forest, light, dice.uniform(0.3, 1)), 10, 4)


def rough(canvas: Canvas, land: Land, depth: Field) -> None:
    edge = _edge(canvas, depth, 7, 3.5, 2.6)
    canvas.wash(land.rough, 0.9 * step(edge, 7) * ease(depth / 5))
    bare = step(edge - 8, 8) * step(canvas.noise(18, 11) + _ragged(canvas), 0.3)
    canvas.wash(mix(land.rough, land.mud, 0.6), 0.6 * bare)
    dark, light = land.straw
    for x, y, dice in canvas.carpet(edge > 0, 30, 12):
        canvas.tuft((x + 1, y + 1, dice), dark, 10, 4, 0.85)
        canvas.tuft((x, y, dice), light, 10)
    for x, y, dice in canvas.spots(edge > 2, 20, 7):
        canvas.pebble(x, y - 3, dice.uniform(1.6, 5), mix(land.stone, WHITE, dice.random() * 0.4))


def crop(canvas: Canvas, land: Land, depth: Field) -> None:
    rows = 5
    edge = _edge(canvas, depth, 4, 0.6, 0.6)
    canvas.wash(land.soil, step(edge, 3))
    canvas.wash(INK, 0.14 * step(edge - 2, 3) * step(np.sin((Y / SQUARE * rows - 0.5) * 2 * np.pi), 1))
    stalk, ear = land.crop
    tall = 6 if land.snowy else 11
    for x, y, dice in canvas.carpet(edge > 0, 90 if land.snowy else 330, 16, rows):
        canvas.tuft((x, y, dice), stalk, tall, 2)
        lean, top = dice.uniform(0.5, 3.5), y - tall - dice.uniform(0, 3)
        head = [
            (x + lean - 1, top + 5),
            (x + lean + 1, top + 5),
            (x + lean * 1.5 + 1, top),
            (x + lean * 1.5 - 1, top),
        ]
        canvas.polygon(head, mix(stalk, ear, dice.uniform(0.35, 1)))


def mud(canvas: Canvas, land: Land, depth: Field) -> None:
    edge = _edge(canvas, depth, 11, 4.5, 2.2)
    canvas.wash(mix(land.mud, land.grass, 0.45), 0.75 * step(edge + 4, 3) * ease(depth / 3))
    canvas.wash(land.mud, step(edge, 2))
    canvas.wash(mix(land.mud, land.road, 0.45), 0.5 * step(edge) * step(canvas.noise(14, 5) - 0.8, 0.3))
    wet = mix(land.mud, INK, 0.33)
    canvas.wash(wet, 0.5 * step(edge - 5) * step(-canvas.noise(11, 4) - 0.9, 0.3))
    pools = canvas.noise(24, 10, seam=0.2) + np.clip(edge - 14, -24, 0) * 0.16
    canvas.wash(wet, step(pools - 0.8, 0.3))
    sky = mix(land.shallows, land.stone, 0.55)
    canvas.wash(sky, step(np.minimum(pools, np.roll(pools, 2, 0)) - 1, 0.12))
    for spot in canvas.spots(abs(edge) < 3, 30, 8):
        canvas.tuft(spot, land.blade[0], 8, opacity=0.7)


def road(canvas: Canvas, land: Land, depth: Field) -> None:
    edge = _edge(canvas, depth, 10, 1.8, 0.8)
    canvas.wash(land.verge, 0.55 * step(edge + 6 + _ragged(canvas) * 10, 8) * ease(depth / 5))
    canvas.wash(land.road, step(edge))
    dust = step(canvas.noise(30, 11, seam=0.4) + _ragged(canvas) - 0.4, 0.5)
    canvas.wash(mix(land.road, WHITE, 0.36), 0.32 * step(edge - 5) * dust)
    worn = mix(land.road, land.mud, 0.7)
    ruts = step(2.6 - abs(depth - 28 + 1.2 * canvas.noise(40, seam=0)), 2.5)
    canvas.wash(worn, 0.45 * ruts * step(canvas.noise(36, seam=0) + 0.6, 1.4))
    canvas.wash(mix(worn, INK, 0.25), 0.45 * step(edge) * step(1.6 + 1.4 * np.gradient(depth)[0] - edge, 2))
    if land.snowy:
        drifted = step(9 - edge + 16 * _ragged(canvas), 7) + 0.6 * step(_ragged(canvas) - 0.22, 0.2) * (
            1 - ruts
        )
        canvas.wash(land.grass, 0.7 * np.minimum(drifted, 1) * step(edge + 2, 3))
    for x, y, dice in canvas.spots(edge > 3, 15, 4):
        canvas.pebble(x, y - 1, dice.uniform(0.9, 2.3), mix(land.road, WHITE, 0.4), 0.8)
    for spot in canvas.spots(abs(edge + 1) < 2.5, land.blades * 2, 7):
        canvas.tuft(spot, mix(land.grass, land.blade[0], spot[2].random() * 0.6), 7)


def water(canvas: Canvas, land: Land, depth: Field) -> None:
    edge = _edge(canvas, depth, 12, 3.4, 0.6)
    wet = step(edge)
    canvas.wash(land.lush, 0.6 * ease(depth / 6) * step(edge + 9, 6))
    canvas.wash(land.bank, step(edge + 4.5 + 2.2 * canvas.noise(30, seam=0), 1.6) * ease(depth / 3))
    canvas.wash(land.shallows, wet)
    for level, colour, amount in (
        (8, land.water, 0.65),
        (18, land.water, 1),
        (33, land.deep, 0.4),
        (52, land.deep, 0.5),
    ):
        canvas.wash(colour, amount * wet * step(edge - level + 2.6 * canvas.noise(22, 30, seam=0.3), 7))
    ripples = step(0.1 - abs(canvas.noise(24, 10) + 0.3 * canvas.noise(9, 6)), 0.12)
    canvas.wash(FOAM, 0.26 * wet * ripples * step(canvas.noise(36, seam=0) - 0.2, 0.8))
    # The far bank shows its earth face, which ties the flat ground to the tilted figures.
    south, east = np.gradient(depth)
    drop = 10 * np.maximum(south, 0) ** 1.5
    canvas.wash((16, 52, 70), 0.3 * wet * step(drop * 1.5 + 7 * np.maximum(east, 0) - edge - 1, 5))
    shore = edge - drop
    canvas.wash(FOAM, 0.75 * wet * step(1.3 - abs(shore - 1.5), 1.5) * step(canvas.noise(16) + 0.8))
    canvas.wash(
        FOAM,
        0.35
        * wet
        * step(0.8 - abs(shore - 9 + 1.5 * canvas.noise(16)), 1.3)
        * step(canvas.noise(22), 0.6)
        * (edge < 22),
    )
    face = wet * step(-shore)
    canvas.wash(mix(land.mud, INK, 0.08), face)
    canvas.wash(mix(land.mud, INK, 0.55), 0.7 * face * step(canvas.noise(4, 14), 1.2))
    canvas.wash(mix(land.forest, INK, 0.3), 0.55 * step(1.1 - abs(edge)))
    for x, y, dice in canvas.spots((abs(edge + 2) < 3) & (canvas.noise(26) > 0.6), 50, 5):
        canvas.pebble(x, y - 1, dice.uniform(1.5, 3.6), mix(land.stone, WHITE, dice.random() * 0.4))
    reeds = (abs(shore - 3) < 5) & (canvas.noise(24, seam=0) > 1.1) & (Y > 22)
    for x, y, dice in canvas.spots(reeds, canvas.dice.choice((0, 150)), 9):
        canvas.tuft((x + 1, y, dice), land.fern[0], 18, 4)
        canvas.tuft((x, y, dice), land.straw[1] if land.snowy else mix(land.fern[1], land.sunlit, 0.5), 17)
        canvas.oval(x + 3, y - 17, 1, 2.6, (98, 62, 38))


def ford(canvas: Canvas, land: Land, depth: Field) -> None:
    """It fades at the rim, so the bank and the deep water beneath both show through."""
    edge = _edge(canvas, depth, 12, 5.5, 2)
    gravel = mix(land.ford, land.bank, 0.62)
    canvas.wash(mix(land.ford, land.shallows, 0.5), 0.6 * step(edge, 14) * ease(depth / 12))
    canvas.wash(land.ford, 0.9 * step(edge - 8, 20))
    canvas.wash(land.water, 0.36 * step(edge - 16, 14) * step(canvas.noise(30, 18, seam=0.4), 1.2))
    canvas.wash(gravel, 0.5 * step(edge - 8, 10) * step(canvas.noise(32, 16, seam=0.3) - 0.5, 0.8))
    ripples = step(0.12 - abs(canvas.noise(22, 8) + 0.3 * canvas.noise(9, 6)), 0.12)
    canvas.wash(FOAM, 0.4 * step(edge - 4, 6) * ripples * step(canvas.noise(30, seam=0) - 0.1))
    for x, y, dice in canvas.spots(edge > 2, 13, 7):
        canvas.pebble(x, y - 3, dice.uniform(2, 5.5), mix(gravel, WHITE, 0.1), 0.5)
    for x, y, dice in canvas.spots(abs(edge - 5) < 10, 15, 10):
        radius = dice.uniform(3, 6.8)
        canvas.oval(x, y - 5, radius * 1.45, radius * 0.9, FOAM, 0.55)
        canvas.pebble(x, y - 6, radius, mix(land.stone, WHITE, dice.random() * 0.25))


def flowers(canvas: Canvas, land: Land, sort: int) -> None:
    """A drift of one flower or, for every other sort, of long grass."""
    drift = inland(40) + 0.22 * canvas.noise(22, 14) > 0.62
    colour = land.flowers[sort // 2 % len(land.flowers)]
    for x, y, dice in canvas.spots(drift, canvas.dice.randint(25, 70) // (3 if land.snowy else 1), 10):
        if land.snowy:
            canvas.oval(x + 2, y, 4, 1.4, land.lush, 0.5)
            canvas.tuft((x, y, dice), colour, dice.uniform(4, 9), 2 + sort % 2, 0.8)
        elif sort % 2:
            canvas.tuft((x + 1, y + 1, dice), land.blade[0], 11, 4, 0.5)
            canvas.tuft((x, y, dice), mix(land.blade[1], land.grass, dice.uniform(0.3, 0.8)), 10)
        else:
            canvas.tuft((x, y + 1, dice), land.blade[0], 6, 2, 0.35)
            canvas.pebble(x, y - 3, dice.uniform(1.4, 2.3), colour)


class Ground(NamedTuple):
    """A terrain brush that paints patches."""

    name: str
    terrain: str
    paint: Callable[[Canvas, Land, Field], None]
    bend: float
    """The radius of its outer corners."""
    variety: int


GROUNDS = (
    Ground("forest", "forest", forest, 62, 1),
    Ground("crop", "rough", crop, 14, 1),
    Ground("rough", "rough", rough, 72, 2),
    Ground("mud", "mud", mud, 72, 2),
    Ground("road", "road", road, SQUARE, 4),
    Ground("water", "water", water, SQUARE, 4),
    Ground("ford", "ford", ford, 68, 2),
)
