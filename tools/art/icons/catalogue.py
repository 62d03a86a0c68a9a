"""Every icon, by the name that the game asks for."""

from collections.abc import Callable

import numpy as np

from tools.art.animals.gaits import REARING, gallop
from tools.art.icons.motifs import (
    BLUE,
    GREEN,
    RED,
    SILVER,
    SKY,
    arc,
    burst,
    chevrons,
    cross,
    disc,
    horse_head,
    horseshoe,
    lance,
    line,
    link,
    manikin,
    mirrored,
    pointer,
    put,
    shield,
    slab,
    spear,
    sword,
    whole_horse,
)
from tools.art.icons.wilderness import WILDERNESS_ICONS
from tools.art.paints import GOLD, INK, LEATHER, LINEN, PAPER, STONE, TAN, WOOD
from tools.art.shapes import Colour, Part, blend, blob, box, coats, limb, mix, place, trim, turn, union, vec

_UP, _DOWN = [(0.0, -0.36), (0.0, 0.2)], [(0.0, 0.4), (0.0, -0.16)]
_STEADY = REARING["idle"][0]


def _bow() -> list[Part]:
    stave = [(x - 0.42, z) for x, z in arc(0.66, -56, 56)]
    strung = line(stave, 0.05, (206, 150, 72), 0.3) + line([stave[0], (-0.42, 0), stave[-1]], 0.016, PAPER, 0)
    return put(strung + put(pointer([(-0.44, 0), (0.44, 0)], SILVER, 0.036), forward=0.08), angle=40)


def _hourglass() -> list[Part]:
    glass = blend(0.05, *(limb((0, 0, 0), (0, 0, z), 0.03, 0.17) for z in (-0.25, 0.25)))
    sand = coats((160, 200, 220), (lambda p: (p[2] < -0.2) | (np.abs(p[2] - 0.1) < 0.1), GOLD))
    ends = [box((0, 0, z), (0.32, 0.2, 0.05)) for z in (-0.43, 0.43)]
    return [
        Part(glass, sand, 0.5),
        Part(union(*ends, *(limb((x, 0, -0.4), (x, 0, 0.4), 0.028) for x in (-0.26, 0.26))), WOOD),
    ]


def _candle() -> list[Part]:
    flame = coats((255, 170, 50), (lambda p: (0.16 - np.hypot(p[0] * 1.6, p[2] - 0.2)) * 14, (255, 250, 210)))
    rays = [
        part
        for a in (0, 45, 135, 180)
        for part in put(line([(0.28, 0), (0.42, 0)], 0.032, GOLD), z=0.24, angle=a)
    ]
    return [
        Part(limb((0, 0, 0.2), (0.02, 0, 0.52), 0.14, 0.01), flame),
        Part(box((0, 0, -0.2), (0.13, 0.13, 0.22), 0.05), PAPER),
        Part(blob((0, 0, -0.44), (0.34, 0.25, 0.07)), GOLD, 1),
        *rays,
    ]


def _eye() -> list[Part]:
    lid = [(x, z - 0.38) for x, z in arc(0.7, 33, 147)]
    outline = lid + [(-x, -z) for x, z in lid]
    iris = coats(
        PAPER, (lambda p: np.hypot(p[0], p[2]) < 0.25, RED), (lambda p: np.hypot(p[0], p[2]) < 0.11, INK)
    )
    return slab(outline, iris, 0.3) + put(line([*outline, outline[0]], 0.04, RED), forward=0.04)


def _wing() -> list[Part]:
    feathers = [
        put(
            [Part(blob((0.5, 0, 0), (0.5, 0.05, 0.12)), PAPER, 0.2)],
            -0.4,
            -0.3,
            1.1 - n * 0.13,
            52 - n * 17,
            -0.14 * n,
        )
        for n in range(5)
    ]
    return [part for feather in feathers for part in feather] + put(
        [Part(blob((0, 0, 0), (0.3, 0.1, 0.17)), SKY, 0.3)], -0.26, -0.17, 1, 48, 0.1
    )


def _target() -> list[Part]:
    rings = coats(PAPER, (lambda p: np.cos(np.hypot(p[0], p[2]) * 21) > 0, RED))
    return slab(arc(0.5, 0, 360, 33)[:-1], rings, 0.2) + put(
        pointer([(0.5, 0.5), (0.14, 0.14)], GOLD, 0.045), forward=0.15
    )


def _medal(metal: Colour, pips: int) -> list[Part]:
    """The stars tell the three apart without colour."""
    ribbon = slab([(-0.36, 0.62), (-0.08, 0.62), (0.14, 0), (-0.1, 0)], BLUE, 0)
    spots = [(0.0, 0.0)] if pips == 1 else arc(0.2, 90 * (pips % 2), 90 * (pips % 2) + 360, pips + 1)[:-1]
    stars = [
        part
        for x, z in spots
        for part in put(burst(mix(metal, INK, 0.62), 5), x, z, 0.58 if pips == 1 else 0.34, forward=0.08)
    ]
    return ribbon + mirrored(ribbon) + put(disc(metal) + stars, 0, -0.16, 0.86, forward=0.15)


def _loaf() -> list[Part]:
    crust = coats(
        (200, 132, 62),
        (lambda p: (np.sin(p[0] * 22 + p[2] * 9) > 0.6) & (p[2] > 0.02) & (np.abs(p[0]) < 0.38), LINEN),
    )
    apple = [Part(blob((0, 0, 0), 0.22), RED, 0.5), *line([(0, 0.2), (0.08, 0.3)], 0.035, GREEN)]
    return put([Part(blob((0, 0, 0), (0.52, 0.26, 0.27)), crust, 0.1)], 0, 0.08, 1, 24) + put(
        apple, 0.28, -0.24, forward=0.35
    )


def _tent() -> list[Part]:
    stripes = coats(
        PAPER,
        (lambda p: np.sin(p[0] / (0.5 - p[2]) * 14) > 0, RED),
        (lambda p: np.abs(p[0]) < -0.32 * p[2], INK),
    )
    flag = slab([(0, 0.4), (0.3, 0.5), (0, 0.62)], GOLD)
    return (
        slab([(-0.56, -0.44), (0.56, -0.44), (0, 0.36)], stripes, 0)
        + line([(0, 0.3), (0, 0.6)], 0.025, WOOD)
        + flag
    )


def _mushroom() -> list[Part]:
    spotted = coats(RED, (lambda p: np.sin(p[0] * 17) * np.sin(p[2] * 19 + 1) > 0.62, PAPER))
    cap = trim(blob((0, 0, 0.02), (0.42, 0.36, 0.4)), lambda p: 0.04 - p[2])
    leaf = [Part(blob((0.24, 0, 0), (0.24, 0.04, 0.1)), GREEN, 0.2)]
    leaves = put(leaf, 0.1, -0.44, 1, 32) + put(leaf, -0.1, -0.44, 1, 150)
    return [Part(cap, spotted, 0.3), Part(limb((0, 0, 0.1), (0, 0, -0.32), 0.1, 0.15), LINEN), *leaves]


def _book() -> list[Part]:
    lines = coats(
        PAPER,
        (lambda p: (np.sin(p[2] * 48) > 0.4) & (np.abs(p[0] - 0.25) < 0.15) & (np.abs(p[2]) < 0.27), TAN),
    )
    half = [
        Part(box((0.25, 0, 0), (0.235, 0.05, 0.35)), lines),
        Part(box((0.27, 0.07, -0.03), (0.28, 0.03, 0.39)), (150, 44, 40)),
    ]
    opened = place(half, rot=turn(-16))
    return opened + mirrored(opened)


def _cog() -> list[Part]:
    rim = vec(arc(1, 0, 360, 33)[:-1]) * vec([0.52, 0.52, 0.38, 0.38] * 8)[:, None]
    return [
        part._replace(shape=trim(part.shape, lambda p: 0.16 - np.hypot(p[0], p[2])))
        for part in slab(rim, SILVER, 1)
    ]


def _witchfire() -> list[Part]:
    glow = coats((60, 214, 120), (lambda p: (0.22 - np.hypot(p[0] * 1.2, p[2] + 0.2)) * 12, (236, 255, 220)))
    tongues = (
        limb((x * 0.5, 0, -0.2), (x, 0, top), 0.25, 0.01)
        for x, top in ((-0.32, 0.24), (0.04, 0.56), (0.34, 0.3))
    )
    return [Part(blend(0.05, *tongues), glow)]


def _briars() -> list[Part]:
    coil = arc(0.36, -40, 290, 23)
    thorns = [part for x, z in coil[1::3] for part in put(burst(TAN, 3), x, z, 0.42, 200 * x, -0.04)]
    return line(coil, 0.065, GREEN) + thorns


def _ground(z: float) -> list[Part]:
    return line([(-0.52, z), (0.52, z)], 0.045, STONE, 0)


def _saddled(sign: list[Part]) -> list[Part]:
    return put(horse_head(), 0.16, 0, 0.9) + put(sign, -0.36, 0, 0.95, forward=0.4)


def _steps() -> list[Part]:
    return slab(
        [
            (-0.5, -0.5),
            (0.5, -0.5),
            (0.5, 0.3),
            (0.18, 0.3),
            (0.18, 0.02),
            (-0.15, 0.02),
            (-0.15, -0.25),
            (-0.5, -0.25),
        ],
        STONE,
        0,
    )


ICONS: dict[str, Callable[[], list[Part]]] = {
    "neutral": lambda: (
        slab([(0, 0.46), (0.36, 0), (0, -0.46), (-0.36, 0)], SILVER, 1)
        + put(burst(GOLD, 4), size=0.5, forward=0.1)
    ),
    "app": lambda: shield() + put(horse_head(), -0.02, 0.05, 0.66, forward=0.2),
    "move": horseshoe,
    "attack": lambda: put(sword(), angle=45),
    "charge": lambda: put(lance(), angle=42),
    "shoot": _bow,
    "turn": lambda: pointer(arc(0.36, 250, 10), SILVER),
    "spur": lambda: chevrons(2, GOLD),
    "gallop": lambda: whole_horse(gallop(0.42)),
    "mount": lambda: _saddled(pointer(_UP, GREEN)),
    "dismount": lambda: _saddled(pointer(_DOWN, RED)),
    "saddle_hang": lambda: whole_horse(_STEADY) + put(manikin(), 0, 0.02, 0.7, -112, 0.4),
    "sit_up": lambda: put(whole_horse(_STEADY), z=-0.12) + put(manikin(), -0.06, 0.24, 0.66, forward=0.3),
    "wield": lambda: put(sword(), angle=45) + put(spear(), angle=135, forward=-0.2),
    "stand": lambda: put(manikin(SILVER), 0.22) + put(pointer(_UP, GREEN), -0.32),
    "break_free": lambda: (
        put(put(link(), -0.42) + put(link(), 0.42), angle=40) + put(burst(GOLD), size=0.62, forward=0.2)
    ),
    "end_turn": _hourglass,
    "undo": lambda: pointer(
        [(-0.2, -0.34), *((x + 0.12, z - 0.06) for x, z in arc(0.28, -90, 90)), (-0.22, 0.22)], SILVER
    ),
    "hint": _candle,
    "threat": _eye,
    "defend": lambda: (
        shield() + put(line([(-0.24, -0.1), (0, 0.16), (0.24, -0.1)], 0.07, PAPER, 0), forward=0.08)
    ),
    "intercept": lambda: (
        put(shield(), 0.2, 0, 0.85)
        + put(pointer([(-0.56, -0.3), (-0.16, -0.02), (-0.42, 0.28)], RED, 0.055), forward=0.2)
    ),
    "reprisal": lambda: put(burst(RED), size=1.1) + put(sword(), angle=135, forward=0.2),
    "brace": lambda: (
        put(spear(), 0.22, 0, 0.85, 52) + put(spear(), -0.2, 0, 0.85, 52) + put(_ground(-0.44), forward=0.3)
    ),
    "accelerate": lambda: put(chevrons(2, GREEN), angle=90),
    "decelerate": lambda: put(chevrons(2, SILVER), angle=-90),
    "drive": lambda: pointer([(-0.48, -0.3), (-0.14, -0.3), (0.02, 0.18), (0.26, 0.2)]),
    "fly": _wing,
    "punch_it": lambda: chevrons(3, (255, 128, 44)),
    "evasive_manoeuvres": lambda: pointer([(-0.3, -0.48), (0.3, -0.26), (-0.3, 0.02), (0.16, 0.3)], SKY),
    "stay_on_target": _target,
    "damage_control": lambda: cross(GREEN),
    "gain_the_advantage": lambda: (
        put(burst(GOLD, 5), 0, 0.2, 0.8) + put(chevrons(1, SILVER), 0, -0.34, 1, 90)
    ),
    "use_weapon": lambda: [
        part
        for x in (-0.3, 0, 0.3)
        for part in put(
            slab([(-0.56, -0.06), (-0.1, 0.1), (0.24, 0.1), (0.56, -0.04), (0.1, -0.05)], RED),
            x,
            -x * 0.3,
            1,
            58,
        )
    ],
    "climb": lambda: _steps() + put(pointer([(-0.46, 0), (-0.12, 0.34)], GREEN), forward=0.2),
    "push": lambda: (
        put(pointer([(-0.52, 0), (-0.14, 0)]), forward=0.3)
        + put([Part(box((0, 0, 0), (0.2, 0.2, 0.36)), TAN)], 0.36, 0, 1, -14)
    ),
    "witchfire": _witchfire,
    "briars": _briars,
    "mend": lambda: put(burst(GOLD), size=1.1) + put(cross(GREEN), size=0.62, forward=0.2),
    "impaired": lambda: line(
        [(r * x, r * z) for r, (x, z) in zip(np.linspace(0.04, 0.5, 40), arc(1, 0, 760, 40), strict=True)],
        0.055,
        (185, 140, 255),
    ),
    "restricted": lambda: put(
        put(link(), -0.36) + put(link(), 0.36) + put(line([(-0.2, 0), (0.2, 0)], 0.06, GOLD), forward=0.08),
        angle=40,
    ),
    "pinned": lambda: (
        put(manikin(), 0, -0.3, 1, 90)
        + put(
            slab([(-0.2, -0.2), (0.52, -0.2), (0.4, 0.3), (-0.08, 0.3)], SILVER)
            + put(line(arc(0.11, 0, 360), 0.04, SILVER), 0.16, 0.4),
            forward=0.2,
        )
    ),
    "prone": lambda: put(manikin(), 0, -0.2, 1, 90) + _ground(-0.5) + put(pointer(_DOWN, RED), 0, 0.3, 0.6),
    "medal_bronze": lambda: _medal((190, 116, 62), 1),
    "medal_silver": lambda: _medal((176, 186, 202), 2),
    "medal_gold": lambda: _medal(GOLD, 3),
    "coin": lambda: (
        disc(GOLD)
        + put(
            [part._replace(paint=mix(GOLD, LEATHER, 0.45)) for part in horseshoe()], size=0.55, forward=0.07
        )
    ),
    "rations": _loaf,
    "water": lambda: [
        Part(
            blend(0.1, blob((0, 0, -0.16), 0.34), limb((0, 0, -0.05), (0, 0, 0.52), 0.26, 0.005)),
            (70, 160, 232),
            0.8,
        )
    ],
    "camp": _tent,
    "forage": _mushroom,
    "book": _book,
    "gear": _cog,
    **WILDERNESS_ICONS,
}
