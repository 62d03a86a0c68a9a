"""Weapons, modelled along x with the grip at the origin, and put into a stance's hand."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from tools.art.paints import CLOTH, GOLD, LEATHER, PAPER, STEEL, TAN, TRIM, WOOD
from tools.art.shapes import Part, blob, chain, coats, limb, place, plate, trim, turn, union, vec
from tools.art.stances import Stance

EDGE = (176, 186, 202)


class Weapon(NamedTuple):
    model: Callable[[Stance], list[Part]]
    blow: str
    carried: float
    """Its pitch when it is not being used."""


def _point(start: float, long: float = 0.32) -> Part:
    return Part(
        chain([(start, 0, 0), (start + 0.08, 0, 0), (start + long, 0, 0)], [0.024, 0.052, 0.005]), EDGE, 1
    )


def _hilt(guard: float) -> list[Part]:
    brass = union(limb((0.08, 0, -guard), (0.08, 0, guard), 0.024), blob((-0.11, 0, 0), 0.036))
    return [Part(brass, GOLD, 1), Part(limb((-0.1, 0, 0), (0.08, 0, 0), 0.022), LEATHER)]


def _lance(stance: Stance) -> list[Part]:
    upright = stance.aim is None or stance.aim[1] > 45
    reach = 1.4 if upright else 1.8
    stripes = coats(TRIM, (lambda p: np.sin(p[0] * 13 + np.arctan2(p[1], p[2])) > 0, CLOTH))
    if upright:
        fly = [(0, 0), (0.22, 0.62), (0.02, 0.48), (-0.08, 0.74), (-0.34, 0)]
        pennon = coats(CLOTH, (lambda p: p[2] > 0.44, TRIM))
    else:
        fly = [(0, 0), (-0.18, 0.22), (-0.8, 0.34), (-0.6, 0.17), (-0.84, 0.04), (-0.34, 0)]
        pennon = coats(CLOTH, (lambda p: p[0] < -0.52, TRIM))
    flag = Part(plate(fly, 0.012, lambda x, z: 0.05 * np.sin((z - x) * 10)), pennon)
    return [
        Part(limb((-0.55, 0, 0), (reach, 0, 0), 0.042, 0.025), stripes, 0.2),
        Part(trim(limb((0.08, 0, 0), (0.3, 0, 0), 0.11, 0.035), lambda p: 0.08 - p[0]), STEEL, 1),
        _point(reach),
        *place([flag], (reach - 0.05, 0, 0)),
    ]


def _spear(_: Stance) -> list[Part]:
    shaft = Part(limb((-0.8, 0, 0), (1.1, 0, 0), 0.025), WOOD, 0.2)
    return [shaft, _point(1.1, 0.36), Part(limb((1.0, 0, 0), (1.07, 0, 0), 0.05, 0.03), CLOTH)]


def _bill_hook(_: Stance) -> list[Part]:
    blade = [
        (0.85, 0.03),
        (1.06, 0.04),
        (1.1, 0.19),
        (1.15, 0.04),
        (1.56, 0),
        (1.28, -0.04),
        (1.33, -0.15),
        (1.24, -0.27),
        (1.19, -0.15),
        (0.93, -0.12),
    ]
    return [Part(limb((-0.75, 0, 0), (1.0, 0, 0), 0.026), WOOD, 0.2), Part(plate(blade, 0.016), EDGE, 0.8)]


def _staff(_: Stance) -> list[Part]:
    crook = [
        (-0.95, 0, 0),
        (0.3, 0, 0.015),
        (0.72, 0, -0.01),
        (0.82, 0, 0.1),
        (0.97, 0, 0.1),
        (1.05, 0, -0.02),
        (0.98, 0, -0.11),
    ]
    return [Part(chain(crook, 0.027), TAN, 0.1), Part(blob((0.9, 0, -0.01), 0.07), (170, 250, 240), 0.5)]


def _straight_blade(long: float, guard: float) -> list[Part]:
    outline = [(0.08, -0.045), (long - 0.12, -0.035), (long, 0), (long - 0.12, 0.035), (0.08, 0.045)]
    return [Part(plate(outline, 0.014), EDGE, 0.8), *_hilt(guard)]


def _sabre(_: Stance) -> list[Part]:
    outline = [
        (0.08, -0.035),
        (0.45, -0.03),
        (0.72, 0.03),
        (0.92, 0.19),
        (0.66, 0.105),
        (0.42, 0.04),
        (0.08, 0.03),
    ]
    return [Part(plate(outline, 0.014), EDGE, 0.8), *_hilt(0.08)]


def _mace(_: Stance) -> list[Part]:
    flange = [Part(plate([(0.44, 0), (0.6, -0.125), (0.72, 0), (0.6, 0.125)], 0.016), EDGE, 0.9)]
    head = [part for roll in (0, 60, 120) for part in place(flange, rot=turn(roll=roll))]
    return [Part(limb((-0.12, 0, 0), (0.6, 0, 0), 0.027), LEATHER, 0.3), *head]


def _bow(stance: Stance, half: float, recurve: float) -> list[Part]:
    """A bow's x is the way that it shoots."""
    draw = stance.draw or 0
    bend = 0.16 + 0.13 * draw
    stave = [(-bend * t * t + recurve * t**6, 0, half * t) for t in np.linspace(-1, 1, 11)]
    nock = vec(-0.72, 0.12, 0.03) if draw else vec(stave[0][0], 0, 0)
    parts = [
        Part(chain(stave, 0.033 - 0.018 * np.abs(np.linspace(-1, 1, 11))), (206, 150, 72), 0.3),
        Part(chain([stave[0], nock, stave[-1]], 0.007), PAPER),
    ]
    return [*parts, Part(limb(nock, (0.16, 0.02, 0.03), 0.012), PAPER), _point(0.1, 0.16)] if draw else parts


WEAPONS = {
    "lance": Weapon(_lance, "thrust", 76),
    "spear": Weapon(_spear, "thrust", 72),
    "knife": Weapon(lambda _: _straight_blade(0.44, 0.06), "thrust", 30),
    "sword": Weapon(lambda _: _straight_blade(0.95, 0.13), "swing", 58),
    "sabre": Weapon(_sabre, "swing", 52),
    "mace": Weapon(_mace, "swing", 60),
    "bill_hook": Weapon(_bill_hook, "swing", 78),
    "staff": Weapon(_staff, "swing", 84),
    "horse_bow": Weapon(lambda stance: _bow(stance, 0.5, 0.12), "shoot", -14),
    "longbow": Weapon(lambda stance: _bow(stance, 0.8, 0), "shoot", -10),
}


def weapon_parts(weapon: Weapon, stance: Stance) -> list[Part]:
    yaw, pitch = stance.aim or (-14, weapon.carried)
    if weapon.blow == "shoot" and stance.aim and stance.draw is None:
        pitch = weapon.carried if abs(pitch) < 45 else pitch - 90
    return stance.posed(place(weapon.model(stance), stance.weapon_hand, turn(yaw, pitch)))
