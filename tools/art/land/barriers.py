"""Scenery that runs from square to square: fences, walls, the tilt of the lists, and bridges."""

from itertools import pairwise

import numpy as np
from numpy.random import Generator

from tools.art.land.canvas import INK, SQUARE
from tools.art.land.lands import Land
from tools.art.land.stones import block
from tools.art.render import ELEVATION, PX_PER_M
from tools.art.shapes import Array, Part, Shape, blob, box, coats, length, mix, place, trim, turn, vec

Links = tuple[int, ...]
"""Whether a square is joined to the north, east, south and west."""

WOOD = (176, 136, 80)
WIDE = SQUARE / PX_PER_M
DEEP = WIDE / float(np.sin(np.radians(ELEVATION)))
"""The ground is seen from above and scenery at a slant, so a square is deeper than it is wide."""


def _arms(links: Links) -> list[tuple[float, Array]]:
    """The length and heading of each run from the centre. A loose end runs on, to fill its square."""
    shares = [links[side] or 0.7 * (sum(links) == 1 and links[side - 2]) for side in range(4)]
    return [
        (share * (WIDE if side % 2 else DEEP) / 2, turn(90 - 90 * side))
        for side, share in enumerate(shares)
        if share
    ]


def _rail(dice: Generator, start: Array, end: Array, z: float) -> Shape:
    run = end - start
    heading = turn(np.degrees(np.arctan2(run[1], run[0])), dice.normal(0, 2.5))
    return box((start + end) / 2 + vec(0, 0, z), (float(length(run)) / 2 + 0.05, 0.05, 0.06), 0.02, heading)


def fence(land: Land, dice: Generator, links: Links) -> list[Part]:
    wood, parts = mix(WOOD, land.roof[0], 0.15), []
    for far, heading in _arms(links):
        end = heading @ vec(far, 0, 0)
        # Seen end on, a straight fence is a mere line, so one that runs north and south zigzags.
        bend = [heading @ vec(far / 2, 0.34, 0)] if abs(end[1]) > abs(end[0]) else []
        feet = [vec(0, 0, 0), *bend, end]
        for foot in feet:
            post = box(foot + vec(0, 0, 0.42), (0.08, 0.08, 0.48), 0.03)
            parts.append(Part(post, mix(wood, INK, 0.3)))
        for start, stop in pairwise(feet):
            parts += [
                Part(_rail(dice, start, stop, z), mix(wood, INK, dice.random() * 0.15)) for z in (0.3, 0.66)
            ]
    return parts


def tilt(land: Land, dice: Generator, links: Links) -> list[Part]:
    stripes = coats((236, 224, 196), (lambda p: np.sin(p[0] * 4 * np.pi / WIDE * 2) > 0, (150, 48, 52)))
    parts = []
    for far, heading in _arms(links):
        arm = [
            Part(box((far / 2, 0, 0.5), (far / 2, 0.05, 0.3)), stripes),
            Part(box((far / 2, 0, 0.84), (far / 2, 0.07, 0.05)), WOOD),
            Part(box((far, 0, 0.5), (0.08, 0.09, 0.5)), mix(WOOD, INK, 0.3)),
            Part(blob((far, 0, 1.08), 0.09), (232, 184, 74), 1),
        ]
        parts += place(arm, rot=heading)
    return parts


def wall(land: Land, dice: Generator, links: Links) -> list[Part]:
    parts, courses = [], 5
    for far, heading in _arms(links):
        for course in range(courses):
            count = round(far / 0.42) + course % 2
            half = far / count / 2 + 0.01, 0.34 - course * 0.025, 0.115
            places = [
                ((i + 0.5) * far / count, dice.normal(0, 0.025), 0.11 + course * 0.21) for i in range(count)
            ]
            laid = [
                block(land, dice, at, half) for at in places if course < courses - 1 or dice.random() < 0.8
            ]
            parts += place(laid, rot=heading)
    if any(links[::2]) and any(links[1::2]):
        parts += [
            block(land, dice, (0, 0, 0.13 + course * 0.25), (0.38, 0.4, 0.13)) for course in range(courses)
        ]
    return parts


def _span(land: Land, long: float, side: float, start: float, faced: bool) -> list[Part]:
    """One square's length of bridge along x, from `start` on. Every span is alike, so that they join."""
    dice, count = np.random.default_rng(5), round(long / 0.44)
    pitch, whole = long / count, start < 0
    parts = [Part(box(((start + long / 2) / 2, 0, -0.1), ((long / 2 - start) / 2, side, 0.08)), (88, 78, 66))]
    columns = [x for x in (np.arange(count) + 0.5) * pitch - long / 2 if x > start - 0.01]

    def arch(p: Array) -> Array:
        return vec(0.68 - np.hypot(p[0], p[2] + 1.02))

    for i, x in enumerate(columns):
        for y in np.arange(-side + 0.15, side - 0.1, 0.49):
            flag = box((x, y + i % 2 * 0.2, -0.03), (pitch / 2 - 0.008, 0.235, 0.05), 0.04)
            parts.append(
                Part(flag, mix(mix(land.road, land.stone, 0.5), (128, 120, 110), dice.random() * 0.6))
            )
        for course, z in enumerate(np.arange(-0.92, 0.45, 0.22)):
            along, half = x + (course % 2 - 0.5) * pitch / 2, (pitch / 2, 0.17, 0.115)
            if z > 0:
                parts += [block(land, dice, (along, y, z), half) for y in (-side, side)]
            elif faced and (whole or along > 0.2 - z * 0.8):
                stone = block(land, dice, (along, -side, z), half)
                parts.append(stone._replace(shape=trim(stone.shape, arch)) if whole else stone)
    if faced and whole:
        parts.append(Part(box((0, 0.2 - side, -0.55), (0.8, 0.03, 0.45)), (20, 40, 54)))
        for angle in np.linspace(0.15, np.pi - 0.15, 10):
            at = 0.74 * np.cos(angle), -side - 0.05, 0.74 * np.sin(angle) - 1.02
            voussoir = box(at, (0.11, 0.17, 0.105), 0.03, turn(0, np.degrees(angle)))
            parts.append(Part(voussoir, mix(land.stone, (220, 208, 180), dice.random())))
    return parts


def bridge(land: Land, dice: Generator, links: Links) -> list[Part]:
    """A span, or the end that rests on the bank, with the spans that it joins."""
    north, east, south, west = links
    level = bool(east or west)
    long, side = (WIDE, DEEP * 0.42) if level else (DEEP, WIDE * 0.47)
    ahead, behind = (east, west) if level else (north, south)
    span = _span(land, long, side, -long / 2, faced=level)
    parts = [
        part
        for way, joined in ((1, ahead), (-1, behind))
        if joined
        for part in place(span, (way * long, 0, 0))
    ]
    if ahead and behind:
        parts += span
    else:
        end = _span(land, long, side, 0, faced=level)
        for z, radius in ((0.1, 0.24), (0.33, 0.23), (0.56, 0.23), (0.76, 0.29)):
            end += [block(land, dice, (0, y, z), (radius, radius, 0.12)) for y in (-side, side)]
        parts += place(end, rot=np.diag((1 if ahead else -1, 1, 1)))
    return place(parts, rot=turn(0 if level else 90))
