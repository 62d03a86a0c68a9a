"""Checks, strain, tactics, bolting and shoving."""

import math
from typing import Final

from pygame import Vector2

from game.drawing import palette as c
from game.drawing.figures import Pose
from game.grid.squares import COMPASS, OFFSETS, bearing
from game.model import events as ev
from game.ui.stage.actor import Actor, Script, arc, ease_out
from game.ui.stage.director import Director, shows
from game.ui.stage.statuses import STRAIN, TACTICS
from game.ui.stage.tray import TUMBLE, Tray
from game.ui.stage.words import Style

_SLIDE: Final = 0.4


@shows(ev.Check)
def check(director: Director, event: ev.Check) -> Script:
    running = director.actor(event.who).run
    if not running:
        yield from director.settle()
        yield from director.look_at(director.tableau.pieces[event.who].at)
    director.words.throw(Tray(director.place(event.who), event))
    director.sound("dice")
    yield from director.wait(TUMBLE + 0.1)
    director.take()
    if event.passed or (director.coming and isinstance(director.coming[0], ev.Miss)):
        return
    director.hold(0.45)
    if event.beast:
        director.cry(event.beast, 0.7)
        if not running:
            _rear(director, event.beast)


def _rear(director: Director, beast: int) -> None:
    actor = director.actor(beast)

    def rear() -> Script:
        for t in director.over(0.34):
            actor.pose, actor.progress, actor.lift = Pose.MOUNT_ATTACK, t, 0.08 * arc(t)
            yield

    actor.act(rear())


@shows(ev.Strain)
def strain(director: Director, event: ev.Strain) -> None:
    words = f"{'+' if event.change > 0 else '−'}{abs(event.change)} strain"
    if event.cause == "pull_up":
        director.particles.dust(director.place(event.who), 9)
        words = f"Pulls up · {words}"
    director.say(event.who, words, STRAIN if event.change > 0 else c.GOOD, Style.NOTE)
    director.hold(0.15)


@shows(ev.Tactic)
def tactic(director: Director, event: ev.Tactic) -> None:
    if event.active and event.name in TACTICS and not TACTICS[event.name].drawback:
        director.say(event.who, TACTICS[event.name].label.upper(), c.TERM, Style.NOTE)
        director.sound("saddle", director.place(event.who))
        director.hold(0.2)


@shows(ev.Bolt)
def bolt(director: Director, event: ev.Bolt) -> Script:
    director.say(event.who, "IT BOLTS!", c.BAD)
    director.cry(event.who, 1)
    director.blow = Vector2(OFFSETS[COMPASS.index(event.facing)]).normalize()
    director.particles.dust(director.place(event.who), 10)
    _rear(director, event.who)
    yield from director.wait(0.5)


@shows(ev.Shove)
def shove(director: Director, event: ev.Shove) -> Script:
    pusher, thing = director.actor(event.who), director.tableau.solids[event.solid]
    start, way = Vector2(event.start), Vector2(event.to) - event.start

    def heave() -> Script:
        for t in director.over(_SLIDE + 0.2):
            pusher.pose, pusher.progress, pusher.facing = Pose.MOUNT_ATTACK, t, bearing(event.start, event.to)
            pusher.lean = way * 0.4 * arc(t)
            yield

    pusher.act(heave())
    director.cry(event.who)
    yield from director.wait(0.16)
    director.take()
    director.sound("lance", start)
    director.camera.shake(way * 0.1)
    director.particles.splinters(start, 0.3, way)
    pushed = director.actors.setdefault(thing.id, Actor(thing.id))

    def slide() -> Script:
        for t in director.over(_SLIDE):
            pushed.at, pushed.tilt = start + way * ease_out(t), 7 * math.sin(3 * math.pi * t) * (1 - t)
            yield
        director.particles.dust(start + way, 9)

    pushed.act(slide())
    pushed.at = start
    yield from director.wait(_SLIDE)
