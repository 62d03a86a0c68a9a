"""What to touch next to give an order, and how to say that for the device in use."""

from copy import copy
from typing import NamedTuple

from game.drawing import palette as c
from game.drawing.prose import Span, bold
from game.grid.squares import Square
from game.rules.creatures import leader_of, name_of
from game.rules.orders import Order
from game.ui.battle.planner import Planner
from game.ui.inputs import Inputs
from game.ui.intents import Intent


class Cue(NamedTuple):
    """A square, or else a button of the action bar."""

    square: Square | None = None
    name: str = "the square at the arrow"
    button: type[Order] | None = None


def cue_for(planner: Planner, order: Order) -> Cue:
    plan, square = planner.plan_of(order), order.square(planner.state)
    if plan.blow and planner.target is not None:
        return Cue(plan.end.at) if plan.course else Cue(plan.target_square, "the target again")
    if plan.blow:
        return Cue(
            plan.target_square, name_of(planner.state, leader_of(planner.state, plan.blow.blow.target))
        )
    if square and _meant_by(planner, square) == order:
        return Cue(square)
    return Cue(button=type(order))


def _meant_by(planner: Planner, square: Square) -> Order | None:
    trial = copy(planner)
    trial.point(square)
    return trial.plan.order if trial.plan else None


def cue_words(cue: Cue, planner: Planner, inputs: Inputs, on_the_bar: bool) -> list[Span]:
    device, confirm = inputs.device.kind, inputs.label(Intent.CONFIRM)
    name = cue.button.title if cue.button else cue.name
    arrived = cue.square is not None and planner.square == cue.square and not on_the_bar
    if device == "mouse":
        return marked("Click ", name, ".")
    if device == "touch":
        return marked("Tap ", name, " again to go ahead." if arrived and "again" not in name else ".")
    steer = "the stick" if device == "pad" else "the arrow keys"
    if arrived:
        return marked("Press ", confirm, ".")
    if cue.button and (hotkey := _hotkey(cue.button, planner, inputs)):
        return marked("Press ", hotkey, " for ", name, ".")
    if bool(cue.button) != on_the_bar:
        return marked("Press ", inputs.label(Intent.ACTION_BAR), " to reach ", name, ".")
    return marked("Go to ", name, f" with {steer}, and press ", confirm, ".")


def _hotkey(kind: type[Order], planner: Planner, inputs: Inputs) -> str:
    intent = next((action.key for action in planner.choices.actions if action.kind is kind), None)
    return inputs.label(intent) if intent else ""


def marked(*parts: str) -> list[Span]:
    """Every second part stands out."""
    return [bold(part, c.GOLD) if index % 2 else Span(part) for index, part in enumerate(parts)]
