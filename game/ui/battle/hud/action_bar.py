"""A button for each kind of order that the unit has. One that it cannot give now says why."""

import inspect
from collections.abc import Callable
from functools import partial
from math import ceil

from game.drawing import palette as c
from game.drawing.icons import icon, icon_names
from game.drawing.prose import Span, bold
from game.rules.attack import Attack
from game.rules.creatures import weapon_of
from game.rules.orders import EndTurn
from game.ui.battle.choices import Action
from game.ui.battle.planner import Planner
from game.ui.box import Box
from game.ui.intents import SLOTS, Intent
from game.ui.widgets import Ui

_BUTTON, _GAP, _PADDING = (89, 98), 6, 14
_PER_ROW = 9
WIDEST = _PER_ROW * (_BUTTON[0] + _GAP) - _GAP + 2 * _PADDING


def size_of(planner: Planner) -> tuple[float, float]:
    count = len(planner.choices.actions)
    rows = ceil(count / _PER_ROW)
    across = ceil(count / rows)
    return across * (_BUTTON[0] + _GAP) - _GAP + 2 * _PADDING, rows * (_BUTTON[1] + 2 * _GAP) + 2 * _GAP + 4


def draw_action_bar(ui: Ui, box: Box, planner: Planner, press: Callable[[Action], object]) -> None:
    body = ui.panel(box, _PADDING)
    actions, row = planner.choices.actions, Box(0, 0, 0, 0)
    first = next(action for action in actions if action.offers)
    for index, action in enumerate(actions):
        if row.width < _BUTTON[0] - 1:
            row = body.take_top(_BUTTON[1], 2 * _GAP)
        hotkey = Intent.END_TURN if action.kind is EndTurn else SLOTS[index] if index < len(SLOTS) else None
        button = row.take_left(_BUTTON[0], _GAP)
        _draw_button(ui, button, planner, action, partial(press, action), hotkey, action is first)


def _icon_name(planner: Planner, action: Action) -> str:
    weapon = weapon_of(planner.state, planner.who)
    if action.kind is Attack and weapon:
        return "shoot" if weapon.range else "charge" if weapon.needs_charge else "attack"
    name = str(action.kind.__struct_config__.tag)
    return name if name in icon_names() else "move"


def _draw_button(
    ui: Ui,
    box: Box,
    planner: Planner,
    action: Action,
    press: Callable[[], object],
    hotkey: Intent | None,
    first: bool,
) -> None:
    kind = action.kind
    tip = [bold(kind.title, c.GOLD), Span("\n" + " ".join((inspect.getdoc(kind) or "").split()))]
    control = ui.area(box, kind.title, press, tip=tip, why_not=action.why_not, hotkey=hotkey, first=first)
    urged = kind is EndTurn and planner.choices.spent
    ui.face(control, box, chosen=planner.armed is kind or urged)
    ui.key_cap(box.midtop, hotkey)
    inside = box.inset(3, 4)
    label = inside.take_bottom(38)
    picture = icon(_icon_name(planner, action), round(50 * ui.scale))
    ui.image(inside.move(0, 7).place(50, 50), picture, dim=bool(action.why_not))
    ink = c.MUTED if action.why_not else c.PAPER
    one_line = ui.width_of(kind.title, 18, "bold") <= label.width
    lines = [kind.title] if one_line else kind.title.rsplit(" ", 1)
    for line, words in zip(label.inset(0, 2).move(0, 3 * one_line).rows(len(lines)), lines, strict=True):
        ui.text(line, words, 18 if one_line else 16, ink, "bold", 0.5)
    for index in range(0 if action.why_not else kind.price(planner.state, planner.who)):
        ui.pip((box.right - 11, box.y + 52 - index * 14), 6.5)
