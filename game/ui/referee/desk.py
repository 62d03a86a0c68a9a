"""The referee's panel: the piece in hand, or the kinds to add."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Final

from game.content.wording import side_title
from game.drawing import palette as c
from game.drawing.figures import portrait
from game.grid.squares import COMPASS
from game.model.commands import Command
from game.model.components import FIELD, HELPLESS, Conditions, Health
from game.model.statblocks import Kind
from game.rules.action_points import FULL, points_of
from game.rules.creatures import body_of, facing_of, name_of, pair_of
from game.rules.real_dice import RealDice, UseRealDice
from game.rules.referee import RemovePiece, SetCondition, SetHealth, SetPoints, TurnPiece
from game.ui import glossary
from game.ui.box import Box
from game.ui.intents import Intent
from game.ui.widgets import Ui

if TYPE_CHECKING:
    from game.ui.referee.scene import RefereeScene

_ROW, _GAP = 46, 6
_FRAME: Final = 32 + 40
"""The padding and the title."""
_TALLEST: Final = 820
_REAL_DICE_TIP: Final = "When a roll falls due, the game asks what your dice show."


def draw_desk(ui: Ui, column: Box, scene: "RefereeScene") -> None:
    if scene.adding:
        _draw_kinds(ui, _open(ui, column, "Add a piece", min(column.height, _TALLEST)), scene)
        return
    state = scene.battle.state
    rows = 2 + (7 if scene.chosen else 2)
    body = _open(ui, column, "Referee", _FRAME + rows * (_ROW + _GAP) - _GAP)
    real = state.find(FIELD, RealDice) is not None
    dice = body.take_bottom(_ROW, _GAP)
    ui.toggle(dice, "Real dice", real, lambda on: scene.rule(UseRealDice(on)), tip=_REAL_DICE_TIP)
    add = body.take_bottom(_ROW, _GAP)
    ui.button(add, "Add a piece", scene.begin_adding, hotkey=Intent.SLOT_1, first=not scene.chosen)
    if scene.chosen:
        _draw_piece(ui, body, scene, scene.chosen)
    else:
        ui.paragraph(body, _advice(scene), 20, align=0.5)


def _advice(scene: "RefereeScene") -> str:
    if scene.battle.verdict:
        return "That ends the battle. Undo it, or play on to see the result."
    if scene.battle.state.agenda:
        return "A reaction is waiting. Play on and settle it before you change a piece."
    return "Pick a piece to change it, then a free square to move it. Pick a fallen one to bring it back."


def _open(ui: Ui, column: Box, title: str, height: float) -> Box:
    body = ui.panel(column.place(column.width, height, y=0), 16, c.GOLD)
    ui.title(body.take_top(32, 8), title, 26, 0.5)
    return body


def _draw_piece(ui: Ui, body: Box, scene: "RefereeScene", who: int) -> None:
    state = scene.battle.state
    row = partial(body.take_top, _ROW, _GAP)

    def dial(label: str, ruling: Callable[[int], Command]) -> Callable[[int], None]:
        return lambda value: scene.turn_dial((label, who), ruling(value))

    if len(pair := pair_of(state, who)) > 1:
        names = dict(zip(pair, ("Rider", "Mount"), strict=True))
        ui.chooser(row(), name_of(state, who), names, who, scene.choose, key="Rider or mount").first = True
    else:
        ui.text(row(), name_of(state, who), 22, c.GOLD, "bold", 0.5, shorten=True)
    health, held = state.get(who, Health), state.get(who, Conditions)
    sliders: list[tuple[str, range, int, Callable[[int], Command]]] = [
        ("Health", range(1, health.most + 1), health.now, partial(SetHealth, who)),
        ("AP", range(FULL + 1), points_of(state, who), partial(SetPoints, who)),
        ("Impaired", range(HELPLESS + 1), held.impaired.tier, partial(SetCondition, who, "impaired")),
        ("Restricted", range(HELPLESS + 1), held.restriction, partial(SetCondition, who, "restricted")),
    ]
    for label, steps, value, ruling in sliders:
        if len(steps) > 1:
            ui.slider(row(), label, steps, value, dial(label, ruling)).first = label == "Health"
    if (facing := facing_of(state, body_of(state, who))) is not None:
        turn = dial("Facing", partial(TurnPiece, who))
        ui.chooser(row(), "Facing", dict(enumerate(COMPASS)), facing, turn)
    else:
        lay = dial("Prone", lambda prone: SetCondition(who, "prone", int(prone)))
        ui.toggle(row(), "Prone", held.prone, lay, tip=glossary.explain("Prone"))
    fell, remove = row().columns(2, _GAP)
    ui.button(fell, "Strike down", partial(scene.rule, SetHealth(who, 0)), tip="As a blow would.", size=20)
    tip = "It leaves the field unhurt. Of a rider and mount, the other stays."
    ui.button(remove, "Remove", partial(scene.rule, RemovePiece(who)), tip=tip, size=20)


def _draw_kinds(ui: Ui, body: Box, scene: "RefereeScene") -> None:
    scenario = scene.battle.scenario
    sides = {side.name: side_title(side.name) for side in scenario.sides}
    ui.chooser(body.take_top(_ROW, _GAP), "Side", sides, scene.new_side, partial(setattr, scene, "new_side"))
    ui.button(body.take_bottom(_ROW, _GAP), "Finish adding", partial(scene.choose, None))
    advice = "Now pick its square." if scene.new_kind else "Pick a kind."
    ui.text(body.take_top(30), advice, 20, c.GOLD, align=0.5)
    livery = next(side.livery for side in scenario.sides if side.name == scene.new_side)
    with ui.scroll(body, "Kinds") as column:
        for kind in sorted(scenario.library.kinds.values(), key=lambda kind: (kind.animal, kind.title)):
            _draw_kind(ui, column.take_top(_ROW, _GAP), scene, kind, livery)


def _draw_kind(ui: Ui, box: Box, scene: "RefereeScene", kind: Kind, livery: int) -> None:
    press, chosen = partial(setattr, scene, "new_kind", kind.name), kind.name == scene.new_kind
    control = ui.area(box, kind.title, press, key=("kind", kind.name), tip=kind.text, first=chosen)
    if ui.shows(box):
        ui.face(control, box, chosen=chosen)
        inside = box.inset(4)
        face = inside.take_left(inside.height, 10)
        size = ui.pixels(face).width
        ui.stamp(portrait(kind.figure or kind.name, livery, size, animal=kind.animal), face.center)
        ui.text(inside, kind.title, 21, shorten=True)
