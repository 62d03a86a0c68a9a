"""Rounds, turns, comings and goings, and the end."""

from pygame import Vector2

from game.content.wording import nearly_won, side_title
from game.drawing import palette as c
from game.drawing.figures import Pose
from game.grid.squares import OFFSETS
from game.model import events as ev
from game.ui.stage.actor import Actor, Script, arc, ease_out
from game.ui.stage.director import Director, shows
from game.ui.stage.words import Style


@shows(ev.Round)
def new_round(director: Director, event: ev.Round) -> Script:
    yield from director.settle()
    last = event.round == director.tableau.scenario.round_limit
    first = f"{side_title(event.order[0])} has the initiative" if event.order else ""
    if leaders := director.tableau.about_to_win():
        first = nearly_won(leaders)
    director.words.proclaim("Last round" if last else f"Round {event.round}", first)
    director.sound("horn_round")
    director.hold(1.4 if event.round == 1 else 0.5)  # Time to take in the field before anyone moves.


@shows(ev.TurnStart)
def turn_start(director: Director, _: ev.TurnStart) -> Script:
    director.camera.by_hand = False
    return director.settle()


@shows(ev.Arrive)
def arrive(director: Director, event: ev.Arrive) -> Script:
    yield from director.look_at(event.at)
    director.take()
    director.say(event.who, "ARRIVES", style=Style.NOTE)
    director.sound("horn_charge", event.at, 0.8)
    actor = director.actor(event.who)
    actor.act(_cross_the_edge(director, actor, arriving=True))
    actor.opacity = 0
    yield from director.wait(0.25)


@shows(ev.Escape)
def escape(director: Director, event: ev.Escape) -> Script:
    director.say(event.who, "ESCAPED", c.GOOD)
    actor = director.actor(event.who)
    actor.act(_cross_the_edge(director, actor, arriving=False))
    yield from director.wait(0.35)


def _cross_the_edge(director: Director, actor: Actor, arriving: bool) -> Script:
    ahead = Vector2(OFFSETS[director.tableau.mover(actor.id).heading])
    for t in director.over(0.36):
        actor.opacity = t if arriving else 1 - t
        actor.lean = ahead * (ease_out(t) - 1 if arriving else t)
        actor.pose, actor.progress = Pose.GALLOP, t
        yield


@shows(ev.Held)
def held(director: Director, event: ev.Held) -> None:
    for side in director.tableau.scenario.sides:
        if side.name == event.side and event.rounds and (zone := side.objective.zone):
            middle = sum(map(Vector2, zone), Vector2()) / len(zone)
            director.words.say(middle, f"HELD {event.rounds} OF {event.needed}", c.GOLD, Style.WORD)
            director.sound("chime")
            director.hold(0.4)


@shows(ev.Told)
def told(director: Director, _: ev.Told) -> None:
    director.sound("chime")


@shows(ev.End)
def end(director: Director, event: ev.End) -> Script:
    yield from director.settle()
    won = director.viewers.intersection(event.winners) if director.viewers else event.winners
    director.sound("horn_victory" if won else "horn_defeat")
    for unit in director.tableau.units():
        if unit.side in event.winners and not unit.prone and not director.camera.steady:
            actor = director.actor(unit.id)
            actor.act(_cheer(director, actor))
    yield from director.wait(0.9)


def _cheer(director: Director, actor: Actor) -> Script:
    yield from director.wait(actor.id % 4 * 0.06)
    for t in director.over(1.1):
        actor.lift = 0.14 * arc(t * 3 % 1)
        yield
