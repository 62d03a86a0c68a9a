"""Getting on, getting off and being thrown."""

import math
from typing import Final

from pygame import Vector2

from game.drawing import palette as c
from game.drawing.figures import NATURAL, Pose, seat_height
from game.grid.squares import bearing
from game.model import events as ev
from game.ui.stage.actor import Script, arc
from game.ui.stage.director import Director, shows
from game.ui.stage.words import Style

CHEST: Final = 0.45
"""How high a blow lands on someone standing, in squares."""
_VAULT: Final = 0.26
_FLIGHT: Final = 0.46


def seat(director: Director, who: int) -> float:
    """How far above the ground a creature sits, in squares: 0 unless it rides."""
    mount = director.tableau.mount_of(director.tableau.pieces[who])
    return seat_height(mount.figure) / NATURAL if mount else 0


def throw(director: Director, who: int, start: Vector2, height: float, push: Vector2) -> None:
    """Sends a rider, already out of the saddle, through the air to the square where they lie."""
    rider = director.tableau.pieces[who]
    actor, end = director.actor(who), Vector2(rider.at)
    spin = -math.copysign(1, (end - start + push).x)
    toss = 0.08 + 0.42 * (end - start + push).length() ** 0.5

    def fly() -> Script:
        for t in director.over(_FLIGHT):
            actor.at = start.lerp(end, t) + push * arc(t)
            actor.lift = height * 0.6 * (1 - t) + toss * arc(t)
            # Whoever will land standing turns a whole somersault.
            turn = 80 if rider.prone or rider.down else 360
            actor.pose, actor.progress, actor.tilt = Pose.HIT, 0.5, spin * turn * t
            yield
        actor.at, actor.tilt = end, 0
        director.particles.dust(end, 8)
        if not (rider.prone or rider.down):
            director.sound("footsteps", end)
            return
        director.sound("fall", end)
        director.camera.shake(Vector2(0, 0.04))
        for t in director.over(0.14):
            actor.pose, actor.progress, actor.lift = Pose.FALL, 1, 0.07 * arc(t)
            yield

    actor.act(fly())
    actor.at, actor.lift, actor.pose = start, height * 0.6, Pose.HIT
    director.hold(_FLIGHT)


@shows(ev.Fall)
def fall(director: Director, event: ev.Fall) -> None:
    start, mount = director.place(event.who), director.tableau.pieces[event.mount]
    height = seat_height(mount.figure) / NATURAL if mount.down else seat(director, event.who)
    if not mount.down:
        unseated = "THROWN" if director.tableau.kinds[mount.id].beast else "UNHORSED"
        director.say(event.who, unseated if height else "FALLS", c.GOLD)
        director.cry(mount.id, 0.7)
    director.take()
    throw(director, event.who, start, height, Vector2() if mount.down else director.blow * 0.3)


@shows(ev.Mount)
def mount(director: Director, event: ev.Mount) -> Script:
    yield from director.settle()
    yield from director.look_at(event.at)
    height = seat_height(director.tableau.pieces[event.mount].figure) / NATURAL
    _vault(director, event.who, director.place(event.who), Vector2(event.at), (0, height))
    yield from director.wait(_VAULT)
    director.actor(event.who).act(iter(()))
    director.sound("saddle", event.at)
    director.hold(0.08)


@shows(ev.Dismount)
def dismount(director: Director, event: ev.Dismount) -> Script:
    yield from director.settle()
    start, height = director.place(event.who), seat(director, event.who)
    director.take()
    director.sound("saddle", start)
    _vault(director, event.who, start, Vector2(event.at), (height, 0))
    yield from director.wait(_VAULT)
    director.particles.dust(Vector2(event.at), 3)


def _vault(director: Director, who: int, start: Vector2, end: Vector2, seats: tuple[float, float]) -> None:
    actor = director.actor(who)
    facing = bearing((round(start.x), round(start.y)), (round(end.x), round(end.y)))

    def leap() -> Script:
        for t in director.over(_VAULT):
            actor.at, actor.facing, actor.pose = start.lerp(end, t), facing, Pose.WALK
            actor.lift = 0.6 * (seats[0] + (seats[1] - seats[0]) * t) + 0.3 * arc(t)
            yield

    actor.act(leap())
    actor.at, actor.lift = start, 0.6 * seats[0]


@shows(ev.Hang)
def hang(director: Director, event: ev.Hang) -> None:
    if event.hanging:
        director.say(event.who, "SADDLE HANG", c.TERM, Style.NOTE)
    director.sound("saddle", director.place(event.who))
    director.hold(0.12)
