"""Faces and what is worn on them, about the middle of the head. At game size the hat is the face."""

from collections.abc import Callable

import numpy as np

from tools.art.descriptions import Person
from tools.art.paints import CLOTH, GOLD, INK, LEATHER, MAIL, PAPER, STEEL, TRIM, rgb
from tools.art.shapes import (
    Array,
    Paint,
    Part,
    away,
    blend,
    blob,
    box,
    chain,
    coats,
    curve,
    limb,
    mix,
    place,
    trim,
    turn,
    union,
)


def _face(person: Person) -> list[Part]:
    skin, hair = rgb(person.skin), rgb(person.hair)
    skull = blend(
        0.035,
        blob((0, 0, 0.01), (0.125, 0.112, 0.13)),
        box((0.04, 0, -0.075), (0.075, 0.068, 0.07), 0.05),
        limb((0.115, 0, 0.005), (0.142, 0, -0.04), 0.008, 0.017),
        limb((-0.02, 0, -0.1), (-0.03, 0, -0.2), 0.07),
    )

    def feature(y: float, z: float, wide: float, tall: float, slant: float = 0) -> Callable[[Array], Array]:
        def inside(p: Array) -> Array:
            aside = np.abs(p[1]) - y
            return np.asarray((np.hypot(aside / wide, (p[2] - z - slant * aside) / tall) < 1) & (p[0] > 0))

        return inside

    paint = coats(
        skin,
        (feature(0.05, 0.004, 0.042, 0.026), mix(skin, LEATHER, 0.35)),
        (feature(0.05, 0, 0.026, 0.011), PAPER),
        (feature(0.046, 0, 0.013, 0.013), INK),
        (feature(0.052, 0.024, 0.038, 0.01, 0.3), mix(hair, INK, 0.4)),
        (feature(0, -0.088, 0.034, 0.006), mix(skin, (90, 30, 30), 0.7)),
        (lambda p: p[0] < 0.0 + p[2] * 0.5, hair),
    )
    parts = [Part(skull, paint, 0.1)]
    if "beard" in person.wears:
        whiskers = [limb((0.125, s * 0.012, -0.064), (0.105, s * 0.06, -0.092), 0.014, 0.01) for s in (-1, 1)]
        parts.append(Part(union(*whiskers), hair))
        tip = (0.14, 0, -0.3) if person.body == "robe" else (0.1, 0, -0.16)
        parts.append(Part(limb((0.035, 0, -0.11), tip, 0.088, 0.03), hair))
    return parts


def _cowl(paint: Paint, peak: float = 0.0, gloss: float = 0) -> Part:
    """Cloth or mail round the face and over the shoulders."""
    shape = blend(
        0.06,
        blob((-0.025, 0, 0.015), 0.15),
        limb((-0.08, 0, 0.07), (-0.08 - peak, 0, 0.04), 0.08, 0.02),
        blob((-0.03, 0, -0.2), (0.19, 0.24, 0.085)),
    )
    return Part(trim(shape, lambda p: 0.135 - away(p, (0.13, 0, -0.03))), paint, gloss)


def _great_helm(_: Person) -> list[Part]:
    barrel = blend(
        0.04, limb((0, 0, -0.07), (0, 0, 0.05), 0.145), limb((0.1, 0, 0.05), (0.115, 0, -0.12), 0.05)
    )
    paint = coats(
        STEEL,
        (lambda p: (np.abs(p[2] - 0.02) < 0.036) & (p[0] > 0), GOLD),
        (lambda p: (np.abs(p[2] - 0.02) < 0.017) & (p[0] > 0.03), INK),
        (lambda p: (np.abs(p[1]) < 0.016) & (p[0] > 0), GOLD),
    )
    crest = [(0, 0, 0.17), (-0.03, 0, 0.28), (-0.16, 0, 0.32), (-0.29, 0, 0.23), (-0.37, 0, 0.08)]
    feathers = [
        curve(
            [(x * long, -x * aside, z + x * droop) for x, _, z in crest], [0.02, 0.04, 0.052, 0.04, 0.008], 2
        )
        for long, aside, droop in ((1.1, 0, -0.22), (1, 0.16, 0.05), (0.8, -0.16, 0.24))
    ]
    return [Part(barrel, paint, 1), Part(union(*feathers), TRIM)]


def _bascinet(_: Person) -> list[Part]:
    skull = blend(
        0.03,
        limb((0, 0, 0), (-0.04, 0, 0.22), 0.155, 0.02),
        limb((0.05, 0, -0.05), (0.25, 0, -0.07), 0.11, 0.012),
    )
    paint = coats(
        STEEL,
        (lambda p: np.abs(p[2] - 0.085) < 0.014, GOLD),
        (lambda p: (np.abs(p[2] - 0.035) < 0.016) & (p[0] > 0.05) & (np.abs(p[1]) > 0.015), INK),
    )
    return [Part(skull, paint, 1), Part(limb((0, 0, -0.1), (-0.02, 0, -0.26), 0.14, 0.18), MAIL, 0.55)]


def _kettle(person: Person) -> list[Part]:
    crown = trim(blob((0, 0, 0.07), 0.145), lambda p: 0.06 - p[2])
    hat = blend(0.03, crown, blob((0, 0, 0.07), (0.215, 0.21, 0.02)), blob((0, 0, 0.1), (0.14, 0.015, 0.135)))
    return [*_face(person), _cowl(MAIL, gloss=0.55), *place([Part(hat, STEEL, 1)], rot=turn(pitch=17))]


def _nasal(person: Person) -> list[Part]:
    cone = trim(limb((0, 0, 0.05), (-0.02, 0, 0.26), 0.145, 0.012), lambda p: 0.045 - p[2])
    return [
        *_face(person),
        Part(cone, coats(STEEL, (lambda p: p[2] < 0.08, GOLD)), 1),
        Part(limb((0.145, 0, 0.06), (0.158, 0, -0.02), 0.013), STEEL, 1),
        Part(chain([(-0.02, 0, 0.27), (-0.12, 0, 0.3), (-0.25, 0, 0.14)], [0.015, 0.04, 0.012]), TRIM),
    ]


def _sallet(person: Person) -> list[Part]:
    bowl = blend(0.05, blob((0, 0, 0.05), 0.15), limb((-0.05, 0, 0.02), (-0.23, 0, -0.07), 0.12, 0.02))
    return [*_face(person), Part(trim(bowl, lambda p: np.minimum(0.05, p[0] * 1.2 - 0.02) - p[2]), STEEL, 1)]


def _fur_cap(person: Person) -> list[Part]:
    cone = trim(limb((0, 0, 0.07), (-0.05, 0, 0.3), 0.135, 0.012), lambda p: 0.06 - p[2])
    band = [
        (0.125 * np.cos(a), 0.12 * np.sin(a), 0.075 + 0.025 * np.cos(a)) for a in np.linspace(0, 2 * np.pi, 9)
    ]
    return [
        *_face(person),
        Part(cone, CLOTH),
        Part(chain(band, 0.045), (128, 92, 58)),
        Part(
            chain([(-0.12, 0, -0.02), (-0.2, 0, -0.14), (-0.22, 0, -0.3)], [0.04, 0.03, 0.015]),
            rgb(person.hair),
        ),
    ]


def _pointed_hat(person: Person) -> list[Part]:
    cone = chain([(0, 0, 0.08), (-0.03, 0, 0.28), (-0.1, 0, 0.4), (-0.2, 0, 0.4)], [0.135, 0.07, 0.035, 0.01])
    hat = blend(0.03, trim(cone, lambda p: 0.07 - p[2]), blob((0, 0, 0.08), (0.25, 0.24, 0.018)))
    paint = coats(CLOTH, (lambda p: np.abs(p[2] - 0.145) < 0.025, TRIM))
    return [*_face(person), *place([Part(hat, paint)], rot=turn(pitch=20))]


HEADS: dict[str, Callable[[Person], list[Part]]] = {
    "great_helm": _great_helm,
    "bascinet": _bascinet,
    "kettle": _kettle,
    "nasal": _nasal,
    "sallet": _sallet,
    "fur_cap": _fur_cap,
    "hood": lambda person: [*_face(person), _cowl(CLOTH, peak=0.2)],
    "coif": lambda person: [
        *_face(person),
        _cowl(coats(PAPER, (lambda p: np.abs(p[2] - 0.1) < 0.02, CLOTH))),
    ],
    "pointed_hat": _pointed_hat,
}
