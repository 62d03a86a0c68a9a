"""The colours that figures share, and the dyes that the game turns into a side's livery."""

import numpy as np

from game.drawing.cels import UNDYED, Dye
from game.drawing.liveries import LIVERIES
from tools.art.shapes import Array, Colour, Field, colours, plate, vec


def rgb(code: str) -> Colour:
    return tuple(bytes.fromhex(code.removeprefix("#")))


STEEL, MAIL, IRON, GOLD = rgb("8e9aac"), rgb("6f7888"), rgb("463e44"), rgb("e8b84a")
LEATHER, TAN, WOOD, STONE = rgb("5e3a24"), rgb("9a6a3c"), rgb("b08850"), rgb("aaa596")
PAPER, LINEN, IVORY, INK = rgb("f4ecd8"), rgb("d6c4a0"), rgb("f0e4c4"), rgb("18141e")
CLOTH, SHADE, TRIM = ((UNDYED, UNDYED, UNDYED, dye) for dye in (Dye.CLOTH, Dye.SHADE, Dye.TRIM))

_EMBLEMS = [plate(side.emblem_shape, 1) for side in LIVERIES]


def heraldry(across: int, centre: tuple[float, float], radius: float) -> Field:
    """Cloth that bears every side's emblem at once, about a point given along one axis and in height."""

    def paint(p: Array) -> Array:
        flat = vec([(p[across] - centre[0]) / radius, 0 * p[0], (centre[1] - p[2]) / radius])
        bits = sum((emblem.dist(flat) < 0) << number for number, emblem in enumerate(_EMBLEMS))
        out = colours(CLOTH, p)
        out[:, 3] = np.where(bits, Dye.HERALDRY + bits, Dye.CLOTH)
        return out

    return paint
