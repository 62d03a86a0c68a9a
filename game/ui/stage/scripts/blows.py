"""Attacks, wounds and deaths."""

import math
from typing import Final

from pygame import Vector2

from game.drawing import palette as c
from game.drawing.figures import Pose
from game.grid.squares import Direction, bearing
from game.model import events as ev
from game.ui.stage import wonders
from game.ui.stage.actor import Actor, Script, ease_out
from game.ui.stage.director import Director, shows
from game.ui.stage.scripts.saddle import CHEST, seat, throw
from game.ui.stage.words import Style

_WIND_UP: Final = 0.12
_FOLLOW_THROUGH: Final = 0.24
_ARROW_SQUARES_A_SECOND: Final = 34
_REACTIONS: Final = {"reprisal": ("REPRISAL", c.rgb("ff8a6a")), "brace": ("BRACE", c.TERM)}
_UNCANNY: Final = {"breath": (wonders.jet, wonders.FIRE), "spell": (wonders.bolt, wonders.WITCHFIRE)}
"""By a missile's nature, which also names its sound: how it flies, and how it burns."""
_WOUND: Final = c.rgb("ff6a55")


@shows(ev.Attack)
def attack(director: Director, event: ev.Attack) -> Script:
    at_speed = event.charge or event.kind == "brace"
    if not (at_speed or director.actor(event.who).run or director.actor(event.target).run):
        yield from director.settle()
    while director.actor(event.who).lift or director.actor(event.target).lift:
        yield  # A thrown rider lands before striking or being struck.
    yield from director.look_at(event.start, event.at)
    way = Vector2(event.at) - event.start
    director.blow = way.normalize() if way else Vector2(1, 0)
    if event.kind in _REACTIONS:
        director.say(event.who, *_REACTIONS[event.kind])
    elif event.charge:
        director.say(event.who, "CHARGE", c.GOLD)
    director.cry(event.who)

    wind_up = _WIND_UP / 3 if at_speed else _WIND_UP
    actor = director.actor(event.who)
    actor.act(_strike(director, actor, event, wind_up))
    if event.kind != "missile":
        director.sound("swing", event.start, 0.9)
    yield from director.wait(wind_up)
    if event.kind == "missile":
        yield from _shoot(director, event)
    director.take()
    (_land if event.damage else _turn_aside)(director, event)
    director.hold(0.34 if event.charge else 0.2)
    # A tick passes so that the blow's first pose is the one frozen.
    yield
    if event.damage:
        director.freeze(0.13 if _weight(director, event) > 1 else 0.045)


@shows(ev.Miss)
def miss(director: Director, event: ev.Miss) -> Script | None:
    """It looks like any other attack that does no damage."""
    tableau = director.tableau
    weapon = tableau.scenario.library.weapons.get(event.weapon)
    start, at = (tableau.pieces[who].at for who in (event.who, event.target))
    kind = "missile" if weapon and weapon.range else "melee"
    wide = ev.Attack(
        event.who, event.target, start, at, None, kind, 0, 0, None, 0, event.weapon, False, (), (), (), None
    )
    return attack(director, wide)


def _strike(director: Director, actor: Actor, event: ev.Attack, wind_up: float) -> Script:
    attacker = director.tableau.pieces[event.who]
    couched = event.charge and attacker.mount is not None and _is_lance(director, event)
    pose = Pose.MOUNT_ATTACK if attacker.rider is not None else Pose.CHARGE if couched else Pose.ATTACK
    lunge = director.blow * (-0.04 if event.kind == "missile" else 0.3 if event.charge else 0.2)
    facing = None if actor.run else _squared_up(director, event)
    for t in director.over(wind_up):
        actor.pose, actor.facing, actor.progress = pose, facing, t / 3
        actor.lean = lunge * (2.6 * t**3 - 1.6 * t**2)
        yield
    for t in director.over(_FOLLOW_THROUGH):
        actor.pose, actor.facing, actor.progress = pose, facing, (1.05 + 1.9 * t) / 3
        actor.lean = lunge * (1 - t * t * (3 - 2 * t))
        yield


def _squared_up(director: Director, event: ev.Attack) -> Direction:
    """Someone on foot turns to the target; a mount only sidles towards it."""
    way, facing = bearing(event.start, event.at), director.tableau.mover(event.who).facing
    return way if facing is None else (facing + max(-1, min(1, (way - facing + 3) % 8 - 3))) % 8


def _shoot(director: Director, event: ev.Attack) -> Script:
    start, end = director.place(event.who), director.place(event.target)
    seconds = 0.08 + start.distance_to(end) / _ARROW_SQUARES_A_SECOND
    heights = _chest(director, event.who), _chest(director, event.target)
    if not event.damage and event.defence is None:
        end, heights = end + director.blow.rotate(35) * 0.5, (heights[0], 0.05)
    if (nature := _nature(director, event)) in _UNCANNY:
        seconds += 0.2
        _UNCANNY[nature][0](director.particles, start + director.blow * 0.45, end, heights, seconds)
        director.sound(nature, start)
    else:
        director.particles.arrow(start, end, heights, seconds)
        director.sound("bow", start)
    yield from director.wait(seconds)


def _land(director: Director, event: ev.Attack) -> None:
    weight, at = _weight(director, event), director.place(event.target)
    height = _chest(director, event.target)
    director.particles.impact(
        at - director.blow * 0.14, height, director.blow, weight, director.camera.steady
    )
    if event.kind != "missile":
        director.camera.shake(director.blow * (0.14 if weight > 1 else 0.035))
    if event.kind == "brace" or (event.charge and _is_lance(director, event)):
        director.particles.splinters(at - director.blow * 0.25, height, director.blow)
    if weight > 1:
        director.particles.dust(at, 8)
    if uncanny := _UNCANNY.get(_nature(director, event)):
        wonders.shimmer(director.particles, at, uncanny[1], 0.2)
    arrow = event.kind == "missile" and not uncanny
    director.sound("arrow" if arrow else "lance" if weight > 1 else "hit", at)
    target = director.actor(event.target)
    target.act(_reel(director, target, director.blow * 0.17 * weight))


def _turn_aside(director: Director, event: ev.Attack) -> None:
    at, defender = director.place(event.target), event.defender
    if defender is None or event.roll <= event.armour:
        words, sound = "MISS", "steel" if event.armour else None
    elif director.tableau.pieces[defender].animal:
        words, sound = "DODGED", None
    else:
        words, sound = "BLOCKED" if defender == event.target else "INTERCEPTED", "shield"
    director.say(event.target, words, c.PAPER if words == "MISS" else c.TERM)
    if event.kind == "missile" and defender is None:
        director.sound("arrow", at, 0.4)
    elif sound:
        director.sound(sound, at)
        director.particles.sparks(
            at - director.blow * 0.25, _chest(director, event.target), -director.blow, 7
        )
    target = director.actor(event.target)
    target.act(_duck(director, target, director.blow * 0.06 if sound else director.blow.rotate(70) * 0.2))


def _nature(director: Director, event: ev.Attack) -> str:
    weapon = director.tableau.scenario.library.weapons.get(event.weapon)
    return weapon.nature if weapon else ""


def _is_lance(director: Director, event: ev.Attack) -> bool:
    weapon = director.tableau.scenario.library.weapons.get(event.weapon)
    return bool(weapon and weapon.needs_charge) and not director.tableau.pieces[event.who].animal


def _weight(director: Director, event: ev.Attack) -> float:
    """Over 1 when a horse's weight is behind the blow, or runs onto it."""
    mounted = director.tableau.mover(event.who).rider is not None
    return 1.9 if (event.charge and mounted) or event.kind == "brace" else min(1, 0.5 + event.damage / 14)


def _chest(director: Director, who: int) -> float:
    return CHEST + seat(director, who) * 0.6


def _reel(director: Director, actor: Actor, push: Vector2) -> Script:
    for t in director.over(0.32):
        actor.pose, actor.progress = Pose.HIT, t
        actor.flash = t < 0.1 and not director.camera.steady
        actor.lean = push * math.sin(math.pi * t**0.45)
        yield


def _duck(director: Director, actor: Actor, push: Vector2) -> Script:
    for t in director.over(0.24):
        actor.lean = push * math.sin(math.pi * t**0.6)
        yield


@shows(ev.Harm)
def harm(director: Director, event: ev.Harm) -> None:
    if event.damage < 0:
        director.say(event.who, f"+{-event.damage}", c.GOOD, Style.NUMBER)
        wonders.shimmer(director.particles, director.place(event.who), wonders.BALM)
        director.sound("chime", director.place(event.who), 0.8)
        director.hold(0.25)
    elif event.damage:
        ridden = director.tableau.pieces[event.who].rider is not None
        director.say(event.who, f"−{event.damage}", c.MOUNT_HEALTH if ridden else _WOUND, Style.NUMBER)
        if event.health > 0:
            director.cry(event.who, 0.5)
        director.hold(0.2)


@shows(ev.Down)
def down(director: Director, event: ev.Down) -> None:
    piece, unit = director.tableau.pieces[event.who], director.tableau.unit_of(event.who)
    at, height, was_lying = director.place(event.who), seat(director, unit.id), piece.prone
    director.say(event.who, "MOUNT DOWN" if piece is not unit else "DOWN", c.BAD)
    director.cry(event.who)
    director.take()
    director.hold(0.36)
    if height:
        push = director.blow if piece is unit else Vector2()
        throw(director, unit.id, at, height, push * 0.45)
    if not was_lying and (piece is not unit or not height):
        actor = director.actor(piece.id)
        actor.act(_collapse(director, actor, piece.animal))
        actor.pose = Pose.HIT


def _collapse(director: Director, actor: Actor, heavy: bool) -> Script:
    push = director.blow * 0.15
    for t in director.over(0.34):
        actor.pose, actor.progress, actor.lean = Pose.FALL, t, push * math.sin(math.pi * ease_out(t))
        yield
    at = director.place(actor.id)
    director.particles.dust(at, 9 if heavy else 5)
    director.sound("fall_heavy" if heavy else "fall", at)
