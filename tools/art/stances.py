"""How a person stands, rides and strikes. Every person and weapon follows these, so any two fit together."""

import math
from typing import NamedTuple

from tools.art.shapes import Part, place, turn

Point = tuple[float, float, float]
BLOWS = ("thrust", "swing", "shoot")


class Stance(NamedTuple):
    """Hands and feet are measured from the hips, right before left."""

    hips: Point = (0, 0, 0.88)
    feet: tuple[Point, Point] = ((0.17, -0.16, -0.82), (-0.17, 0.17, -0.82))
    weapon_hand: Point = (0.42, -0.3, 0.26)
    shield_hand: Point = (0.1, 0.3, 0.2)
    free_hand: Point | None = (-0.12, 0.3, 0.04)
    """Where the left hand goes if there is no shield on it; None is as with a shield."""
    lean: float = 3
    twist: float = 24
    aim: tuple[float, float] | None = None
    """The weapon's yaw and pitch; None carries it in its own way."""
    draw: float | None = None
    """How far a bow is drawn, from 0 to 1; None when not shooting."""
    tumble: Point = (0, 0, 0)
    """The yaw, pitch and roll of the whole body."""
    wind: float = 0
    seated: bool = False
    armed: bool = True
    size: float = 1.3

    def posed(self, parts: list[Part]) -> list[Part]:
        return place(place(parts, self.hips, turn(*self.tumble)), scale=self.size)


def _walk(phase: float) -> Stance:
    swing, lift = math.cos(phase * math.tau), math.sin(phase * math.tau)
    height = 0.89 - 0.05 * abs(swing)
    return Stance(
        hips=(0, 0, height),
        feet=(
            (0.32 * swing, -0.12, 0.07 - height + 0.2 * max(0, -lift)),
            (-0.32 * swing, 0.12, 0.07 - height + 0.2 * max(0, lift)),
        ),
        weapon_hand=(0.38 - 0.06 * swing, -0.32, 0.25),
        free_hand=(0.08 + 0.22 * swing, 0.31, 0.08),
        lean=9,
        twist=-8 * swing,
        wind=0.4,
    )


_STAND = Stance()
_BACK = Stance(hips=(-0.1, 0, 0.82), feet=((-0.2, -0.2, -0.75), (0.32, 0.17, -0.75)), free_hand=None)
_LUNGE = Stance(hips=(0.2, 0, 0.74), feet=((-0.5, -0.2, -0.65), (0.3, 0.17, -0.67)), free_hand=None, wind=0.6)
_SIT = Stance(
    hips=(0, 0, 0.11),
    feet=((0.14, -0.38, -0.6), (0.14, 0.38, -0.6)),
    free_hand=(0.32, 0.1, 0.16),
    lean=0,
    twist=0,
    seated=True,
    size=1.1,
)
_RIDE = _SIT._replace(lean=17, weapon_hand=(0.48, -0.34, 0.26), shield_hand=(0.26, 0.28, 0.22), wind=1)
_LYING = Stance(
    hips=(0.05, 0, 0.16),
    feet=((0.02, -0.26, -0.82), (0.04, 0.16, -0.66)),
    weapon_hand=(-0.08, -0.62, 0.7),
    shield_hand=(0.0, 0.56, 0.3),
    free_hand=None,
    lean=0,
    twist=0,
    aim=(-90, -62),
    tumble=(18, 88, 0),
)


def _blows(back: Stance, forward: Stance) -> dict[str, list[Stance]]:
    """Each way of striking: the wind-up, the blow and the follow-through."""
    guard = (0.2, 0.34, 0.2)
    archer = back._replace(lean=0, twist=66, weapon_hand=(0.74, -0.05, 0.56), aim=(0, 4), free_hand=None)
    return {
        "thrust": [
            back._replace(lean=-6, twist=-38, weapon_hand=(-0.22, -0.34, 0.3), aim=(6, 8)),
            forward._replace(
                lean=22, twist=30, weapon_hand=(0.72, -0.2, 0.36), shield_hand=guard, aim=(5, -3)
            ),
            forward._replace(lean=12, twist=10, weapon_hand=(0.44, -0.3, 0.28), aim=(5, 8)),
        ],
        "swing": [
            back._replace(lean=-12, twist=-32, weapon_hand=(-0.12, -0.38, 0.92), aim=(0, 128)),
            forward._replace(
                lean=22, twist=24, weapon_hand=(0.7, -0.2, 0.46), shield_hand=guard, aim=(6, 12)
            ),
            forward._replace(
                lean=26, twist=36, weapon_hand=(0.58, -0.14, 0.14), shield_hand=guard, aim=(22, -24)
            ),
        ],
        "shoot": [
            archer._replace(shield_hand=(0.0, 0.12, 0.6), draw=1),
            archer._replace(shield_hand=(-0.24, 0.14, 0.66), draw=0),
            archer._replace(
                shield_hand=(-0.1, 0.22, 0.36), weapon_hand=(0.66, -0.08, 0.42), aim=(0, -10), draw=0
            ),
        ],
    }


def _reeling(stance: Stance) -> Stance:
    return stance._replace(
        lean=-24,
        twist=-16,
        weapon_hand=(0, -0.52, 0.42),
        shield_hand=(0.12, 0.34, 0.46),
        free_hand=None,
        aim=(-20, 100),
    )


MOTIONS: dict[str, list[Stance]] = {
    "idle": [_STAND, _STAND._replace(lean=5, weapon_hand=(0.43, -0.3, 0.245), shield_hand=(0.11, 0.3, 0.18))],
    "walk": [_walk(step / 4) for step in range(4)],
    **_blows(_BACK, _LUNGE),
    "hit": [_reeling(_BACK)],
    "fall": [
        _reeling(_BACK)._replace(hips=(-0.05, 0, 0.74), tumble=(0, 20, 0)),
        _LYING._replace(hips=(0, 0, 0.42), tumble=(10, 60, 0), weapon_hand=(0.2, -0.55, 0.6), aim=(-70, 0)),
        _LYING,
    ],
    "prone": [
        _LYING._replace(
            lean=42,
            feet=((0, -0.2, -0.82), (0.02, 0.2, -0.5)),
            weapon_hand=(-0.06, -0.42, 0.3),
            shield_hand=(0.3, 0.36, 0.26),
        )
    ],
    "pinned": [
        _LYING._replace(
            hips=(0.42, 0.2, 0.13),
            feet=((-0.05, -0.1, -0.86), (-0.05, 0.1, -0.86)),
            lean=20,
            tumble=(-40, 88, 0),
            weapon_hand=(0.3, -0.46, 0.6),
            armed=False,
            size=1.1,
        )
    ],
    "sit": [_SIT],
    "ride": [_RIDE],
    "couch": [_RIDE._replace(lean=24, weapon_hand=(0.36, -0.33, 0.26), aim=(5, 5))],
    **{f"sit_{blow}": stances for blow, stances in _blows(_SIT, _SIT._replace(wind=0.6)).items()},
    "sit_hit": [_reeling(_SIT)],
    "hang": [
        _SIT._replace(
            hips=(-0.3, 0.44, -0.3),
            feet=((-0.05, -0.6, 0.36), (-0.1, -0.02, -0.6)),
            lean=66,
            tumble=(0, 0, -4),
            weapon_hand=(0.72, -0.34, 0.42),
            shield_hand=(0.42, 0.2, -0.14),
            free_hand=None,
            armed=False,
        )
    ],
}
