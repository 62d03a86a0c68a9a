"""How an animal carries itself in each frame of each motion."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from tools.art.shapes import Array, vec

Angles = Sequence[float] | Array
"""A leg's bones, in degrees from straight down, forward positive."""

STANDING = ((4, 2, 24), (-5, -5, 20), (24, -26, 8, 28), (8, -40, -7, 20))
# Reach, land, push, trail, fold, swing.
_GALLOP_FORE = ((62, 58, 50), (24, 24, 48), (-20, -22, 5), (-34, -68, -105), (18, -82, -130), (70, -18, -60))
_GALLOP_HIND = (
    (55, 2, 48, 50),
    (36, -24, 22, 50),
    (0, -48, -20, 5),
    (-24, -70, -58, -90),
    (4, -80, -28, -80),
    (48, -44, 34, -20),
)
_WALK_FORE = ((24, 22, 36), (2, 2, 24), (-20, -22, 0), (20, -48, -70))
_WALK_HIND = ((38, -8, 22, 40), (20, -30, 3, 25), (-2, -48, -24, 0), (34, -56, 10, -30))
_FOLDED = ((46, 10, -30), (20, -50, -90), (10, -50, -20, -50), (46, -50, 20, -10))


class Carriage(NamedTuple):
    legs: Sequence[Angles] = STANDING
    """Right fore, left fore, right hind, left hind."""
    pitch: float = 0
    surge: float = 0
    leap: float | None = None
    """How far the body is above its standing height; None stands it on its lowest foot."""
    nod: float = 6
    jaw: float = 0
    phase: float = 0
    """How far through its sway the tail or a wing is, in radians."""
    speed: float = 0
    fallen: float = 0


def _stride(keys: Sequence[Angles], phase: float) -> Array:
    index, share = divmod(phase % 1 * len(keys), 1)
    return vec(
        vec(keys[int(index) % len(keys)]) * (1 - share) + vec(keys[(int(index) + 1) % len(keys)]) * share
    )


def _walk(phase: float) -> Carriage:
    legs = [_stride(_WALK_FORE, phase + lag) for lag in (0, 0.5)] + [
        _stride(_WALK_HIND, phase + lag) for lag in (0.35, 0.85)
    ]
    return Carriage(legs, nod=2 + 3 * math.cos(2 * phase * math.tau), phase=phase * math.tau, speed=0.25)


def gallop(phase: float) -> Carriage:
    legs = [_stride(_GALLOP_FORE, phase - lag) for lag in (0.2, 0.33)] + [
        _stride(_GALLOP_HIND, phase + lead) for lead in (0.14, 0.02)
    ]
    angle = phase * math.tau
    return Carriage(
        legs,
        pitch=6 * math.cos(angle - 0.3),
        leap=-0.05 + 0.06 * math.cos(angle + 0.9),
        nod=-4 + 7 * math.cos(angle),
        jaw=0.5,
        phase=angle,
        speed=1,
    )


_HAUNCHES = ((26, -56, -4, 0), (14, -62, -18, 0))
_DRIVING = ((0, -50, -26, 0), (-10, -58, -40, -20))
_REAR = [
    Carriage(((60, -60, -100), (40, -80, -120), *_HAUNCHES), pitch=30, surge=-0.2, nod=-4, jaw=1, phase=1),
    Carriage(
        ((72, 62, 50), (50, 10, -30), *_DRIVING), pitch=14, surge=0.25, nod=-16, jaw=1, phase=3, speed=0.6
    ),
    Carriage(((24, 24, 40), (10, -30, -50), *_DRIVING), pitch=-2, surge=0.15, nod=-10, phase=5),
]
_LUNGE = [
    Carriage(((30, 24, 50), (20, 16, 40), *_HAUNCHES), pitch=-3, surge=-0.2, nod=-22, jaw=0.4, phase=1),
    Carriage(
        ((58, 44, 40), (36, -10, -30), *_DRIVING), pitch=9, surge=0.4, nod=-10, jaw=1, phase=3, speed=0.8
    ),
    Carriage(((14, 14, 30), (-6, -30, -40), *_DRIVING), pitch=1, surge=0.22, nod=18, jaw=0.1, phase=5),
]
_TUCKED = ((-20, 50, 10), (-10, 60, 20), (10, -70, -40, -60), (0, -76, -50, -70))


def _run(phase: float) -> Carriage:
    """A sprint in which the left and right legs take turns."""
    legs = [_stride(keys, phase + lag) for keys in (_GALLOP_FORE, _GALLOP_HIND) for lag in (0, 0.5)]
    bounce = 0.04 * math.cos(2 * phase * math.tau)
    return Carriage(legs, pitch=-7, leap=bounce - 0.04, nod=-20, jaw=0.6, phase=phase * math.tau, speed=1)


def _cycle(frame: Callable[[float], Carriage], count: int) -> list[Carriage]:
    return [frame(step / count) for step in range(count)]


def _idle(phase: float) -> Carriage:
    return Carriage(nod=6 + 2 * math.sin(phase * math.tau), phase=phase * math.tau)


Motions = dict[str, list[Carriage]]
REARING: Motions = {
    "idle": _cycle(_idle, 4),
    "walk": _cycle(_walk, 4),
    "gallop": _cycle(gallop, 6),
    "attack": _REAR,
    "hit": [
        Carriage(((30, -30, -60), (22, 20, 40), *_HAUNCHES), pitch=9, surge=-0.16, nod=24, jaw=1, phase=2)
    ],
    "fall": [
        Carriage(((50, -80, -110), (40, -70, -100), *STANDING[2:]), pitch=-14, nod=14, jaw=1, fallen=0.2),
        Carriage(_FOLDED, pitch=-6, nod=0, jaw=1, fallen=0.65),
        Carriage(_FOLDED, nod=-26, jaw=0.3, fallen=1),
    ],
}
LUNGING = REARING | {"attack": _LUNGE}
STRIDING = LUNGING | {"gallop": _cycle(_run, 6)}
TRAMPLING = REARING | {
    "gallop": [
        each._replace(jaw=0.8, speed=0.7, legs=[vec(leg) * 1.5 for leg in each.legs])
        for each in _cycle(_walk, 6)
    ],
    "attack": [each._replace(pitch=each.pitch * 0.6) for each in _REAR],
}
FLYING = LUNGING | {
    "idle": [each._replace(legs=_TUCKED, pitch=8) for each in _cycle(_idle, 4)],
    "walk": [each._replace(legs=_TUCKED, nod=-6, speed=0.5) for each in _cycle(_idle, 4)],
    "gallop": [each._replace(legs=_TUCKED, pitch=-6, nod=-20, speed=1) for each in _cycle(_idle, 4)],
}
