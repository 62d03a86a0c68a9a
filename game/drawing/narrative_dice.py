"""The six narrative dice and their six symbols. Good dice are smooth and pale; bad ones spiked and dark."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final, NamedTuple

from pygame import Surface, Vector2
from pygame.typing import Point

from game.drawing import palette as c
from game.drawing import pen
from game.drawing.palette import Colour


class _Die(NamedTuple):
    outline: Sequence[Point]
    """In a square from −1 to 1."""
    colour: Colour
    ink: Colour


def _spokes(*lengths: float, times: int, turn: float = 0) -> list[Vector2]:
    count = len(lengths) * times
    return [Vector2(0, -lengths[n % len(lengths)]).rotate(turn + 360 * n / count) for n in range(count)]


_DICE: Final = {
    "boost": _Die(_spokes(0.84, times=28), c.rgb("9fdcff"), c.INK),
    "ability": _Die(_spokes(1.02, times=4), c.rgb("6fd070"), c.INK),
    "proficiency": _Die([at + Vector2(0, 0.08) for at in _spokes(1.02, times=5)], c.rgb("ffd84e"), c.INK),
    "setback": _Die(_spokes(1.16, 0.66, times=4, turn=45), c.rgb("30303a"), c.PAPER),
    "difficulty": _Die(
        ((-0.96, -0.84), (0.96, -0.84), (0.7, 0.2), (0, 1), (-0.7, 0.2)), c.rgb("7346bd"), c.PAPER
    ),
    "challenge": _Die(_spokes(1.02, 0.76, times=10), c.rgb("cc2f2a"), c.PAPER),
}
_SIGNS: Final[dict[str, Sequence[Point]]] = {
    "S": ((-1, 0.1), (-0.62, -0.28), (-0.28, 0.12), (0.62, -0.9), (1, -0.52), (-0.28, 0.9)),
    "F": [
        Vector2(x, y).rotate(45 + 90 * n)
        for n in range(4)
        for x, y in ((-0.26, -1), (0.26, -1), (0.26, -0.26))
    ],
    "A": ((0, -0.9), (0.9, 0.7), (-0.9, 0.7)),
    "T": ((-1, -0.75), (-0.42, -0.75), (0, 0.05), (0.42, -0.75), (1, -0.75), (0.2, 0.85), (-0.2, 0.85)),
    "!": ((-1, -0.6), (-0.45, -0.05), (0, -0.95), (0.45, -0.05), (1, -0.6), (0.75, 0.75), (-0.75, 0.75)),
    "X": ((0.55, -1.1), (0.2, -0.25), (0.8, -0.25), (-0.5, 1.15), (-0.15, 0.2), (-0.75, 0.2)),
}
_SIGN_COLOURS: Final = {"S": c.GOOD, "F": c.BAD, "A": c.TERM, "T": c.ARC, "!": c.GOLD, "X": c.DANGER}


def _placed(outline: Sequence[Point], centre: Vector2, radius: float) -> list[Vector2]:
    return [centre + Vector2(point) * radius for point in outline]


@lru_cache(maxsize=256)
def die(name: str, size: int, face: str = "") -> Surface:
    """A die with a face's symbols on it. It is shared: do not draw on it."""
    outline, colour, ink = _DICE[name]
    image, centre = pen.blank((size, size)), Vector2(size, size) / 2
    points = _placed(outline, centre, size * 0.45)
    pen.gradient(image, points, c.mix(colour, c.PAPER, 0.2), c.mix(colour, c.INK, 0.16))
    pen.shape(image, points, edge=c.mix(colour, c.PAPER, 0.6), width=max(1, size / 24))
    for index, sign in enumerate(face):
        aside = Vector2((2 * index - len(face) + 1) * size * 0.15, 0)
        pen.shape(image, _placed(_SIGNS[sign], centre + aside, size * (0.22, 0.145)[len(face) > 1]), ink)
    return image


@lru_cache(maxsize=48)
def symbol(sign: str, size: int) -> Surface:
    image = pen.blank((size, size))
    pen.shape(image, _placed(_SIGNS[sign], Vector2(size, size) / 2, size * 0.4), _SIGN_COLOURS[sign])
    return image
