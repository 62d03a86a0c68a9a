"""What a newcomer needs to know about the choice in front of them."""

from game.drawing import palette as c
from game.drawing.prose import Span, bold
from game.model.components import Conditions
from game.rules.action_points import marked
from game.rules.attack import ATTACKED
from game.rules.creatures import body_of, name_of, weapon_of
from game.ui.battle.planner import Planner


def tip(planner: Planner, can_charge: bool) -> list[Span]:
    return [bold(f"{name_of(planner.state, planner.who)}: ", c.GOLD), Span(_advice(planner, can_charge))]


def _advice(planner: Planner, can_charge: bool) -> str:
    state, who, choices = planner.state, planner.who, planner.choices
    held, weapon = state.get(who, Conditions), weapon_of(state, who)
    mounted, shoots = body_of(state, who) != who, bool(weapon and weapon.range)
    if held.pinned:
        return "you are pinned under your horse. Break free!"
    if held.prone:
        return "you are on the ground. Stand, then get back on a horse if you can."
    if planner.target is not None:
        return (
            "now pick a gold square to end on. Strike and ride on!" if mounted else "now pick where to stand."
        )
    if can_charge:
        return "charge! A lance at the end of a straight run can throw a rider from the saddle."
    if marked(state, who, ATTACKED):
        return "one attack a turn. You can still move, or end the turn."
    if choices.targets and shoots:
        return "pick a marked enemy to shoot. Nearer is surer, but never let them stand next to you."
    if choices.targets and weapon and weapon.needs_charge:
        return "a lance is weak with no run-up. Strike anyway, or ride clear and turn for another charge."
    if choices.targets:
        return "pick a marked enemy to attack. You see the odds before you commit."
    if mounted:
        return "nobody is in reach. Horses run forwards and turn slowly, so line up for next round."
    return "nobody is in reach. Pick a lit square to move closer."
