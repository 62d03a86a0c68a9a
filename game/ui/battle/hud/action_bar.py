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
from game.rules.orders import EndTurn, Order
from game.ui.battle.choices import Action
from game.ui.battle.planner import Planner
from game.ui.box import Box
from game.ui.intents import Intent
from game.ui.layout import Control
from game.ui.widgets import Ui

_BUTTON, _GAP, _PADDING = (89, 98), 6, 14
_PER_ROW = 9
WIDEST = _PER_ROW * (_BUTTON[0] + _GAP) - _GAP + 2 * _PADDING
_FLAT, _FLAT_PER_ROW = (136, 48), 6
"""A unit with more orders than one row holds has flat buttons, so that the bar hides little more board."""


def _grid(count: int) -> tuple[int, int, tuple[int, int]]:
    """The rows, the columns, and the size of a button."""
    if count <= _PER_ROW:
        return 1, count, _BUTTON
    rows = ceil(count / _FLAT_PER_ROW)
    return rows, ceil(count / rows), _FLAT


def size_of(planner: Planner) -> tuple[float, float]:
    rows, across, (width, height) = _grid(len(planner.choices.actions))
    return across * (width + _GAP) - _GAP + 2 * _PADDING, rows * (height + _GAP) - _GAP + 2 * _PADDING


def draw_action_bar(
    ui: Ui, box: Box, planner: Planner, press: Callable[[Action], object], untipped: type[Order] | None
) -> None:
    body, actions = ui.panel(box, _PADDING), planner.choices.actions
    rows, across, (width, height) = _grid(len(actions))
    first = next(action for action in actions if action.offers)
    for index, action in enumerate(actions):
        ends = action.kind is EndTurn
        row, column = divmod(rows * across - 1 if ends else index, across)
        button = Box(body.x + column * (width + _GAP), body.y + row * (height + _GAP), width, height)
        title = action.kind.title
        tip = "" if action.kind is untipped else [bold(title, c.GOLD), Span(f"\n{describe(action.kind)}")]
        control = ui.area(
            button,
            title,
            partial(press, action),
            tip=tip,
            why_not=action.why_not,
            hotkey=action.key,
            first=action is first,
        )
        _draw_button(ui, button, planner, action, control)


def describe(kind: type[Order]) -> str:
    return " ".join((inspect.getdoc(kind) or "").split())


def _is_urged(planner: Planner, kind: type[Order]) -> bool:
    choices = planner.choices
    if kind is EndTurn:
        return choices.spent and not planner.plan_of(EndTurn(planner.who)).regrets
    if kind is choices.remedy:
        return True
    stuck = kind.sets_the_pace and not choices.ways and not planner.armed
    return stuck and any(type(prospect.order) is kind for prospect in choices.prospects[:1])


def _icon_name(planner: Planner, action: Action) -> str:
    weapon = weapon_of(planner.state, planner.who)
    if action.kind is Attack and weapon:
        return "shoot" if weapon.range else "charge" if weapon.needs_charge else "attack"
    name = str(action.kind.__struct_config__.tag)
    return name if name in icon_names() else "move"


def draw_key(ui: Ui, button: Box, key: Intent | None) -> None:
    corner = button.x - 5 + ui.key_cap_width(key) / 2, button.y + 4
    ui.key_cap(corner if button.width > button.height else button.midtop, key)


def _draw_button(ui: Ui, box: Box, planner: Planner, action: Action, control: Control) -> None:
    kind = action.kind
    ui.face(control, box, chosen=planner.armed is kind or _is_urged(planner, kind))
    inside, flat = box.inset(3, 4), box.width > box.height
    if flat:
        spot, label, pips = inside.take_left(38, 2).place(30, 30, x=1, y=0.75), inside, box.bottom - 9
    else:
        label = inside.take_bottom(38)
        spot, pips = inside.move(0, 7).place(50, 50), box.y + 52
    ui.image(spot, icon(_icon_name(planner, action), round(spot.width * ui.scale)), dim=bool(action.why_not))
    draw_key(ui, box, action.key)
    ink = c.MUTED if action.why_not else c.PAPER
    size = 17 if flat else 18
    one_line = ui.width_of(kind.title, size, "bold") <= label.width
    lines = [kind.title] if one_line else kind.title.rsplit(" ", 1)
    label = label.inset(0, 2).move(0, 0 if flat else 3 * one_line)
    for line, words in zip(label.rows(len(lines)), lines, strict=True):
        ui.text(line, words, size if one_line else 16, ink, "bold", 0.5)
    for index in range(0 if action.why_not else kind.price(planner.state, planner.who)):
        ui.pip((box.x + 9 if flat else box.right - 11, pips - index * 14), 6.5)
