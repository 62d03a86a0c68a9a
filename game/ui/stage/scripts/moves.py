"""Steps, turns and shifts. A move is one run, eased from end to end, and never stops for a blow."""

import math
from itertools import islice
from typing import Final

from pygame import Vector2
from pygame.math import clamp

from game.drawing.figures import Pose
from game.drawing.palette import GOLD
from game.grid.squares import AHEAD, COMPASS, bearing
from game.model import events as ev
from game.rules.beasts.flying import Fly
from game.ui.stage.actor import Actor, Run, Script, ease_out
from game.ui.stage.director import Director, shows
from game.ui.stage.voices import voice_of
from game.ui.stage.words import Style

_CRUISE: Final = (6, 6, 8.5, 11.5, 13.5, 16, 18)
"""Squares a second, by the speed multiplier."""
_STRIDE_SECONDS: Final = (0.4, 0.4, 0.33, 0.29, 0.27, 0.25, 0.24)
_ACCELERATION: Final = 55
_BRAKING: Final = 45
_CRAWL: Final = 1.6
_FURTHEST_DRIFT: Final = 0.6
"""How much of its next step a mover may make while a blow is shown."""
_LEAP: Final = 0.5
_SOARING: Final = 0.95
_SPURTS: Final = {"spur": "SPUR", "gallop": "GALLOP", "punch_it": "PUNCH IT"}
_CHANGES_OF_PACE: Final = {"accelerate": "Faster", "decelerate": "Slower"}
_ENDS_A_RUN: Final = (ev.TurnEnd, ev.Round, ev.Shift, ev.Mount, ev.Dismount, ev.Escape, ev.End)


@shows(ev.Step)
def step(director: Director, event: ev.Step) -> Script:
    # The camera does not chase a loose horse away from the fight.
    stray = director.tableau.pieces[event.who].rider is None and director.tableau.kinds[event.who].rideable
    if not director.actor(event.who).run:
        yield from director.settle()
        yield from () if stray else director.look_at(event.start, event.to)
    actor = director.actor(event.who)
    if not actor.run:
        mover = director.tableau.mover(event.who)
        flies = mover.rider is not None and Fly.can_do(director.tableau.kinds[mover.id])
        actor.run = Run([event], flies=flies, facing=mover.heading)
        actor.scripts["run"] = _run(director, actor, actor.run)
    run = actor.run
    _look_ahead(director, event, run)
    if not stray:
        director.follow([event.to, *(later.to for later in run.steps[:8])])
    run.cued = True
    while run.along < 1:
        yield
    run.along, run.cued, run.made = run.along - 1, False, run.made + 1
    del run.steps[0]
    if not run.steps:
        actor.run = actor.at = None
    if run.flies and not run.steps:
        director.particles.dust(Vector2(event.to), 9)
    elif not run.flies and director.tableau.terrain(event.to).name == "ford":
        director.particles.splash(Vector2(event.to))
        director.sound("splash", event.to, 0.8)


def _look_ahead(director: Director, first: ev.Step, run: Run) -> None:
    pair = [piece.id for piece in director.tableau.pair(first.who)]
    run.steps, run.ends_in_a_blow, run.couched = [first], False, False
    for event in islice(director.coming, 120):
        match event:
            case ev.Step() if event.who == first.who and event.start == run.steps[-1].to:
                run.steps.append(event)
                run.ends_in_a_blow = False
            case ev.Attack():
                charges = event.who in pair and event.charge
                run.couched |= charges
                run.ends_in_a_blow |= charges or event.kind == "brace"
                if event.who in pair and len(pair) == 1:
                    return
            case ev.Fall() | ev.Down() if event.who in pair:
                return
            case _ if isinstance(event, (ev.Step, *_ENDS_A_RUN)):
                return


def _run(director: Director, actor: Actor, run: Run) -> Script:
    next_stride, dusted = 0.0, 0.0
    while run.steps:
        step = run.steps[0]
        speed = min(step.speed, len(_CRUISE) - 1)
        start, way = Vector2(step.start), Vector2(step.to) - step.start
        if run.cued:
            run.velocity = min(run.velocity + _ACCELERATION * director.dt, _top_velocity(run, speed))
            # A diagonal takes a little longer than a straight step, and less than its length would ask.
            gained = run.velocity * director.dt / max(1, way.length()) ** 0.6
        else:
            gained = max(0, _FURTHEST_DRIFT - run.along) * 2.4 * director.dt
        run.along += gained
        run.strides += gained / (_CRUISE[speed] * _STRIDE_SECONDS[speed])
        actor.at = start + way * min(run.along, 1.3 if len(run.steps) > 1 else 1)
        _carry(director, run, step)
        if run.strides >= next_stride:
            next_stride += 1
            director.sound("wings" if run.flies else _footfall(director, step), actor.at, 0.9)
        dusted += gained
        if run.pose != Pose.WALK and not run.leap and dusted > 0.9 / max(1, speed):
            dusted = 0
            director.particles.trail(actor.at, way, speed, director.tableau.terrain(step.to).name)
        yield


def _top_velocity(run: Run, speed: int) -> float:
    if run.ends_in_a_blow:
        return _CRUISE[speed]
    return min(_CRUISE[speed], _CRAWL + math.sqrt(2 * _BRAKING * max(0, len(run.steps) - run.along)))


def _carry(director: Director, run: Run, step: ev.Step) -> None:
    """Sets the gait, the way the figure points, and its height in flight or over an obstacle."""
    way = bearing(step.start, step.to)
    facing = way if step.facing is None else COMPASS.index(step.facing)
    run.facing = way if way in AHEAD[facing] else facing
    run.pose = Pose.CHARGE if run.couched else Pose.GALLOP if step.speed > 1 or run.flies else Pose.WALK
    if run.flies:
        from_the_ground = min(run.made + run.along, len(run.steps) - run.along)
        run.leap = _SOARING * ease_out(clamp(from_the_ground / 1.5, 0, 1))
        return
    onto, off = (
        ground.fence or ground.closed for ground in map(director.tableau.terrain, (step.to, step.start))
    )
    from_the_top = max(0, (not onto) * run.along + (not off) * (1 - run.along))
    height = _LEAP if director.tableau.pieces[step.who].animal else _LEAP / 2
    run.leap = height * max(0, 1 - (from_the_top / 0.9) ** 2) if onto or off else 0


def _footfall(director: Director, step: ev.Step) -> str:
    mover = director.tableau.pieces[step.who]
    if tread := voice_of(mover.figure).tread if mover.animal else "footsteps":
        return tread
    gait = "gallop" if step.speed > 2 else "canter" if step.speed == 2 else "walk"
    return f"{gait}_road" if director.tableau.terrain(step.to).paved else gait


@shows(ev.Face)
def face(director: Director, event: ev.Face) -> Script:
    """Wheels through the facings between, the short way round."""
    actor, start = director.actor(event.who), director.tableau.mover(event.who).heading
    eighths = (COMPASS.index(event.facing) - start + 3) % 8 - 3
    if actor.run or not eighths:
        return

    def wheel() -> Script:
        for t in director.over(0.04 * abs(eighths)):
            actor.facing = (start + int(t * eighths + math.copysign(1, eighths))) % 8
            actor.pose, actor.progress = Pose.WALK, t
            yield

    actor.act(wheel())
    yield from director.wait(0.04 * abs(eighths))


@shows(ev.Shift)
def shift(director: Director, event: ev.Shift) -> Script:
    actor, start = director.actor(event.who), director.place(event.who)
    director.take()

    def slide() -> Script:
        for t in director.over(0.2):
            actor.at = start.lerp(event.to, ease_out(t))
            yield

    actor.act(slide())
    actor.at = start
    yield from director.wait(0.2)


@shows(ev.Spend)
def spend(director: Director, event: ev.Spend) -> None:
    if event.on in _CHANGES_OF_PACE:
        director.say(event.who, _CHANGES_OF_PACE[event.on], GOLD, Style.NOTE)
        director.sound("saddle", director.place(event.who))
    if event.on in _SPURTS:
        director.say(event.who, _SPURTS[event.on], GOLD, Style.NOTE)
        director.particles.dust(director.place(event.who), 5)
    if event.on in ("gallop", "punch_it"):
        director.cry(event.who)
