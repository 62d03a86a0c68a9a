"""A person's body, clothes and shield, built round a stance. The weapon is a layer of its own."""

from typing import NamedTuple

import numpy as np

from tools.art.descriptions import Person
from tools.art.heads import HEADS
from tools.art.paints import CLOTH, GOLD, IRON, LEATHER, MAIL, SHADE, STEEL, TAN, TRIM, heraldry, rgb
from tools.art.shapes import (
    Array,
    Colour,
    Paint,
    Part,
    Shape,
    blend,
    blob,
    box,
    chain,
    coats,
    length,
    limb,
    mix,
    place,
    plate,
    ripple,
    trim,
    turn,
    union,
    unit,
    vec,
)
from tools.art.stances import Point, Stance

HEAD = vec(0.02, 0, 0.76)
_HOSE = (78, 68, 66)
_HALF_SHIELDS = {
    "heater": [(0, -0.36), (0.13, -0.26), (0.22, -0.1), (0.25, 0.08), (0.25, 0.26)],
    "kite": [(0, -0.52), (0.14, -0.26), (0.24, 0.04), (0.23, 0.2), (0.13, 0.31)],
    "round": [(0.27 * np.sin(a), -0.27 * np.cos(a)) for a in np.arange(8) * np.pi / 7.5],
}


class Dress(NamedTuple):
    sleeve: Paint
    shoulder: Paint
    cuff: Colour
    leg: Colour
    boot: Colour
    gloss: float


def _dress(person: Person) -> Dress:
    plain = rgb(person.clothes)
    quilting = coats(plain, (lambda p: np.sin(p[2] * 70) - 0.3, mix(plain, LEATHER, 0.5)))
    return {
        "plate": Dress(STEEL, STEEL, STEEL, MAIL, STEEL, 0.9),
        "mail": Dress(MAIL, CLOTH, LEATHER, _HOSE, LEATHER, 0.55),
        "quilted": Dress(quilting, STEEL, LEATHER, _HOSE, TAN, 0.1),
        "leather": Dress(plain, CLOTH, LEATHER, mix(TAN, _HOSE, 0.6), LEATHER, 0.1),
        "robe": Dress(plain, CLOTH, plain, plain, LEATHER, 0),
    }[person.body]


def _joint(root: Array, end: Array, bone: float, towards: Point) -> Array:
    """The elbow or knee between two equal bones, bent towards a direction."""
    along, half = unit(end - root), float(length(end - root)) / 2
    out = unit(vec(towards) - along * (vec(towards) @ along))
    return vec((root + end) / 2 + out * np.sqrt(max(0, bone * bone - half * half)))


def _arm(person: Person, shoulder: Array, hand: Array, side: int) -> list[Part]:
    dress, elbow = _dress(person), _joint(shoulder, hand, 0.27, (-0.7, side * 0.6, -0.6))
    wrist = hand + (elbow - hand) * 0.22
    cuff = 0.09 if person.body == "robe" else 0.05
    fist = MAIL if person.body == "plate" else rgb(person.skin)
    parts = [
        Part(limb(shoulder, elbow, 0.08, 0.062), dress.sleeve, dress.gloss),
        Part(limb(elbow + (hand - elbow) * 0.15, wrist, 0.064, cuff), dress.cuff, dress.gloss),
        Part(
            limb(shoulder + vec(0, 0, 0.015), shoulder + (elbow - shoulder) * 0.3, 0.1, 0.088),
            dress.shoulder,
            dress.gloss * (dress.shoulder == STEEL),
        ),
        Part(blob(hand, 0.056), fist, 0.2),
    ]
    return [*parts, Part(blob(elbow, 0.076), GOLD, 1)] if person.body == "plate" else parts


def _leg(person: Person, stance: Stance, ankle: Array, side: int) -> list[Part]:
    dress, hip = _dress(person), vec(0, side * 0.1, -0.04)
    knee = _joint(
        hip, ankle, 0.37 if stance.seated else 0.41, (1, side * (0.8 if stance.seated else 0.25), 0)
    )
    calf = knee + (ankle - knee) * 0.3
    foot = limb(ankle - vec(0.01, 0, 0.02), ankle + vec(0.15, side * 0.04, -0.04), 0.056, 0.036)
    parts = [
        Part(chain([hip, knee, calf], [0.105, 0.072, 0.066]), dress.leg, dress.gloss * 0.6),
        Part(
            blend(0.04, limb(calf, ankle, 0.08, 0.052), foot),
            dress.boot,
            max(dress.gloss, 0.25) * (dress.boot == STEEL),
        ),
    ]
    if person.body == "plate":
        parts.append(Part(blob(knee + vec(0.015, 0, 0), 0.085), STEEL, 1))
    # The coat is split, and each half follows its own thigh.
    hem = knee + (ankle - knee) * 0.7 if person.body == "robe" else hip + (knee - hip) * 0.72
    top, down = vec(0, side * 0.05, 0.1), unit(hem - hip)

    def past_hem(p: Array) -> Array:
        return vec(down @ (p - hem[:, None]))

    if person.body == "robe":
        cloth = blend(0.05, limb(top, knee, 0.13, 0.15), limb(knee, hem, 0.15, 0.19))
    else:
        cloth = limb(top, hem, 0.125, 0.15)
    base = rgb(person.clothes) if person.body == "robe" else CLOTH
    edging = CLOTH if person.body == "robe" else TRIM
    folds = ripple(cloth, lambda p: 0.007 * np.sin(np.arctan2(p[1], p[0]) * 14))
    return [*parts, Part(trim(folds, past_hem), coats(base, (lambda p: past_hem(p) > -0.045, edging)))]


def _cape(wind: float) -> Part:
    def fold(side: int, lift: float) -> Shape:
        middle = (-0.21 - 0.14 * lift, side * 0.14, 0.26 + 0.14 * lift)
        hem = (-0.32 - 0.44 * lift**0.5, side * 0.19, 0.42 * lift**2)
        return chain([(-0.1, side * 0.1, 0.53), middle, hem], [0.06, 0.06, 0.03])

    return Part(blend(0.13, fold(-1, wind * 0.5), fold(0, wind), fold(1, wind * 0.7)), SHADE)


def _trunk(person: Person, wind: float) -> list[Part]:
    chest = blend(
        0.1,
        blob((0.01, 0, 0.4), (0.16, 0.2, 0.19)),
        limb((0, -0.15, 0.49), (0, 0.15, 0.49), 0.08),
        blob((0, 0, 0.18), (0.125, 0.15, 0.17)),
    )
    parts = [
        Part(chest, heraldry(1, (0, 0.38), 0.115)),
        Part(trim(blob((0, 0, 0.14), (0.15, 0.19, 0.2)), lambda p: np.abs(p[2] - 0.14) - 0.03), LEATHER, 0.3),
        Part(box((0.15, 0, 0.14), (0.015, 0.035, 0.035), 0.01), GOLD, 1),
    ]
    if "cape" in person.wears:
        parts.append(_cape(wind))
    if "quiver" in person.wears:
        flights = [
            limb((-0.21, 0.14, 0.6), (-0.22 + d, 0.22 + d, 0.78), 0.012, 0.03) for d in (-0.04, 0, 0.04)
        ]
        parts += [
            Part(limb((-0.19, -0.1, 0.1), (-0.21, 0.12, 0.54), 0.06, 0.07), LEATHER, 0.2),
            Part(union(*flights), TRIM),
        ]
    if "satchel" in person.wears:
        parts.append(Part(box((0.02, 0.25, 0.02), (0.13, 0.055, 0.1), 0.04), TAN, 0.2))
    if person.wears & {"quiver", "satchel"}:
        strap = trim(
            ripple(chest, lambda p: 0 * p[0] - 0.012), lambda p: np.abs(p[2] - 0.36 + p[1] * 1.1) - 0.03
        )
        parts.append(Part(strap, LEATHER, 0.2))
    return parts


def _shield(shape: str) -> list[Part]:
    """A shield facing left."""
    half = _HALF_SHIELDS[shape]
    outline = vec(half + [(-x, z) for x, z in half[:0:-1]])
    return [
        Part(
            plate(outline * 0.86, 0.02, lambda x, _: 0.022 - x * x * 0.7), heraldry(0, (0, 0.01), 0.18), 0.2
        ),
        Part(plate(outline, 0.02, lambda x, _: -x * x * 0.7), GOLD if shape == "heater" else IRON, 0.6),
    ]


def person_parts(person: Person, stance: Stance) -> list[Part]:
    upper = turn(pitch=-stance.lean) @ turn(stance.twist)
    head = place(HEADS[person.head](person), HEAD, turn(-stance.twist * 0.85, stance.lean * 0.5 + 4), 1.1)
    parts = place(_trunk(person, stance.wind) + head, rot=upper)
    left = vec(stance.shield_hand if person.shield or stance.free_hand is None else stance.free_hand)
    for side, hand, foot in zip((-1, 1), (vec(stance.weapon_hand), left), stance.feet, strict=True):
        parts += _arm(person, upper @ vec(0, side * 0.24, 0.49), hand, side)
        parts += _leg(person, stance, vec(foot), side)
    if person.shield and stance.draw is not None:
        parts += place(place(_shield(person.shield), (-0.26, 0, 0.32), turn(90)), rot=upper)
    elif person.shield:
        lying = stance.tumble[1] > 45
        rot = turn(-84) if lying else turn(-24 if stance.seated else -36, roll=12)
        parts += place(_shield(person.shield), left + rot @ vec(0, 0.11, 0), rot)
    return stance.posed(parts)
