"""The casting of a spell that is no blow. What it does follows as a trial or a wound healed."""

from game.drawing import palette as c
from game.drawing.figures import Pose
from game.grid.squares import bearing
from game.model import events as ev
from game.rules.spells import Briars, Mend
from game.ui.stage import wonders
from game.ui.stage.actor import Script
from game.ui.stage.director import Director, shows


@shows(ev.Ordered)
def cast(director: Director, event: ev.Ordered) -> Script:
    spell = event.command
    if not isinstance(spell, Briars | Mend):
        return
    start, end = (director.tableau.pieces[who].at for who in (spell.who, spell.target))
    yield from director.settle()
    yield from director.look_at(start, end)
    actor = director.actor(spell.who)

    def gesture() -> Script:
        for t in director.over(0.45):
            actor.pose, actor.progress, actor.facing = Pose.ATTACK, t, bearing(start, end)
            yield

    actor.act(gesture())
    director.say(spell.who, spell.title.upper(), c.GOOD)
    director.sound("spell", start)
    wonders.shimmer(director.particles, director.place(spell.who), wonders.WITCHFIRE)
    yield from director.wait(0.25)
    if isinstance(spell, Briars):
        wonders.briars(director.particles, director.place(spell.target))
        yield from director.wait(0.3)
