"""What every animal is made of, and how a carriage puts it together."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from tools.art.animals.gaits import STANDING, Angles, Carriage, Motions
from tools.art.descriptions import Animal
from tools.art.paints import INK, IVORY, rgb
from tools.art.shapes import (
    Array,
    Colour,
    Paint,
    Part,
    Shape,
    away,
    blend,
    blob,
    chain,
    coats,
    limb,
    place,
    ripple,
    trim,
    turn,
    union,
    vec,
)
from tools.art.stances import Point

SIDES = (-1, 1)
AMBER = (232, 160, 48)


class Leg(NamedTuple):
    top: Point
    """Where the left one joins the body."""
    bones: Sequence[float]
    radii: Sequence[float]
    splay: float = 0
    """How far out from the body its joints are, as a lizard's are."""


class Body(NamedTuple):
    """An animal facing along x, before it is leant, lifted or knocked down."""

    trunk: list[Part]
    head: list[Part]
    """The neck and head, about the root of the neck."""
    neck: Point
    face: tuple[Point, float]
    """The middle of its portrait, from the root of the neck, and the portrait's half-width."""
    fore: Leg | None
    hind: Leg
    foot: list[Part]
    middle: float
    """The height of the middle of the trunk."""
    girth: float
    seat: Point
    stride: float = 1
    """How much of a horse's swing its legs have."""
    hover: float = 0
    stockings: float = 0.4
    """How far up its legs the colour of its points goes."""
    topple: float = 84
    """How many degrees it rolls over when it falls."""


class Build(NamedTuple):
    body: Callable[[Animal, Carriage], Body]
    motions: Motions


class Posed(NamedTuple):
    parts: list[Part]
    seat: Array
    face: Array
    face_size: float


def colouring(animal: Animal) -> tuple[Colour, Colour, Colour]:
    return rgb(animal.coat), rgb(animal.mane), rgb(animal.points)


def pair(make: Callable[[int], Shape]) -> Shape:
    """A shape for the right side and one for the left."""
    return union(*(make(side) for side in SIDES))


def eyes(x: float, y: float, z: float, radius: float = 0.025, paint: Paint = INK) -> Part:
    return Part(pair(lambda s: blob((x, s * y, z), radius)), paint, 0.6)


def glare(x: float, y: float, z: float, brow: Colour) -> list[Part]:
    """Amber eyes under a frown."""
    frown = pair(
        lambda s: limb(
            (x + 0.05, s * (y - 0.03), z + 0.012), (x - 0.06, s * (y + 0.02), z + 0.05), 0.026, 0.022
        )
    )
    return [eyes(x, y, z, 0.036, AMBER), eyes(x + 0.014, y + 0.014, z, 0.021), Part(frown, brow)]


def hoof(radius: float) -> list[Part]:
    shape = trim(limb((0, 0, 0.02), (0.015, 0, -0.07), radius * 0.7, radius), lambda p: -0.075 - p[2])
    return [Part(shape, (58, 50, 50), 0.3)]


def paw(radius: float, paint: Paint, claws: bool = False) -> list[Part]:
    pad = Part(blob((radius * 0.4, 0, 0), (radius * 1.3, radius, 0.08)), paint)
    talons = [
        limb(
            (radius * 1.3, s * radius * 0.55, 0), (radius * 1.3 + 0.14, s * radius * 0.9, -0.05), 0.035, 0.008
        )
        for s in (-1, 0, 1)
    ]
    return [pad, Part(union(*talons), IVORY, 0.4)] if claws else [pad]


def fur(shape: Shape, depth: float = 0.015) -> Shape:
    return ripple(
        shape, lambda p: depth * np.sin(p[0] * 30 + 3 * np.sin(p[2] * 11)) * np.sin(p[1] * 24 + p[2] * 13)
    )


def jaw(hinge: Point, long: float, thick: float, paint: Colour, carriage: Carriage) -> list[Part]:
    mouth = coats(paint, (lambda p: (p[2] > 0.02) & (np.abs(p[1]) < thick * 0.6), (190, 60, 66)))
    return place(
        [Part(limb((0, 0, 0), (long, 0, 0), thick, thick * 0.6), mouth)],
        hinge,
        turn(pitch=-4 - 34 * carriage.jaw),
    )


def tail_line(root: Point, long: float, droop: float, carriage: Carriage, sway: float = 0.14) -> list[Array]:
    """Five points along a tail that hangs at rest, by so many degrees, and streams out at speed."""
    points = [vec(root)]
    for joint in range(4):
        wave = np.sin(carriage.phase - joint * 0.9)
        angle = np.radians(
            droop * min(1, 0.3 + joint * 0.6) * (1 - 0.85 * carriage.speed) + 16 * wave * carriage.speed
        )
        points.append(points[-1] + vec(-np.cos(angle), sway * wave * joint * 0.6, -np.sin(angle)) * long / 4)
    return points


def _joints(leg: Leg, angles: Angles, side: int, stride: float) -> list[Array]:
    joints = [vec(leg.top) * vec(1, side, 1)]
    for number, (bone, angle) in enumerate(zip(leg.bones, np.radians(angles) * stride, strict=True)):
        out = side * leg.splay if number == 0 else 0
        joints.append(joints[-1] + vec(np.sin(angle) * bone, out, -np.cos(angle) * bone))
    return joints


def _leg_parts(animal: Animal, body: Body, leg: Leg, joints: list[Array], foot_pitch: float) -> list[Part]:
    coat, _, points = colouring(animal)
    knuckles = [blob(joints[n], leg.radii[n] + 0.01) for n in (-3, -2)]
    paint = coats(coat, (lambda p: (body.stockings - away(p, joints[-2])) * 7, points))
    flesh = Part(blend(0.04, chain(joints, leg.radii), *knuckles), paint, 0.2)
    return [flesh, *place(body.foot, joints[-1], turn(pitch=foot_pitch))]


def pose_animal(animal: Animal, build: Build, carriage: Carriage) -> Posed:
    body = build.body(animal, carriage)
    nod, middle = turn(pitch=carriage.nod), vec(0, 0, body.middle)
    rot = turn(pitch=carriage.pitch, roll=-body.topple * carriage.fallen**2)
    parts, feet = [*body.trunk, *place(body.head, body.neck, nod)], []
    for number, leg in enumerate((body.fore, body.fore, body.hind, body.hind)):
        if leg:
            angles = carriage.legs[number]
            joints = _joints(leg, angles, SIDES[number % 2], body.stride)
            parts += _leg_parts(animal, body, leg, joints, (angles[-1] - 24) * body.stride)
            feet.append((rot @ (joints[-1] - middle))[2])
    standing = 0.07 - (_joints(body.hind, STANDING[2], 1, body.stride)[-1] - middle)[2]
    height = 0.07 - min(feet) if carriage.leap is None else standing + carriage.leap
    if body.hover:
        height = standing + body.hover - 0.06 * np.sin(carriage.phase)
    if carriage.fallen:
        height = standing + body.hover + (body.girth - standing - body.hover) * carriage.fallen**0.8
    at = vec(carriage.surge - 0.08, 0, height)

    def moved(point: Array) -> Array:
        return vec((at + rot @ (point - middle)) * animal.size)

    # Under a fallen mount, the rider's place is on the ground at its flank.
    seat = (
        vec(-1.6 * body.girth, body.girth * animal.size + 0.26, 0)
        if carriage.fallen == 1
        else moved(vec(body.seat))
    )
    placed = place(parts, moved(vec(0, 0, 0)), rot, animal.size)
    return Posed(placed, seat, moved(vec(body.neck) + nod @ vec(body.face[0])), body.face[1] * animal.size)
