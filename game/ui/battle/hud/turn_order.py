"""Who is still to act this round, in order."""

from collections.abc import Callable
from functools import partial
from itertools import groupby

from game.drawing import palette as c
from game.drawing.liveries import badge, livery
from game.drawing.prose import Span, bold
from game.model.statblocks import PHASES, Phase
from game.ui import glossary
from game.ui.battle.hud.faces import draw_portrait
from game.ui.box import Box
from game.ui.stage import Piece, Tableau
from game.ui.widgets import Ui

_FACE, _GAP, _PHASE_GAP, _MORE = 54, 5, 12, 44
HEIGHT = 104


def _phase(tableau: Tableau, unit: Piece) -> Phase:
    return tableau.phases.get(unit.id, "moderate")


def still_to_act(tableau: Tableau, now: int | None) -> list[Piece]:
    def place(unit: Piece) -> tuple[int, int, bool]:
        side = tableau.order.index(unit.side) if unit.side in tableau.order else 0
        return PHASES.index(_phase(tableau, unit)), side, unit.id != now

    since = PHASES.index(tableau.initiative[1]) if tableau.initiative else 0
    return sorted((unit for unit in tableau.units() if not unit.acted and place(unit)[0] >= since), key=place)


def draw_turn_order(
    ui: Ui, room: Box, tableau: Tableau, now: int | None, pick: Callable[[int], object]
) -> None:
    waiting = still_to_act(tableau, now)
    shown = waiting[: int((room.width - 24 - 2 * _PHASE_GAP - _MORE) // (_FACE + _GAP))]
    if not shown:
        return
    phases = [(phase, list(units)) for phase, units in groupby(shown, partial(_phase, tableau))]
    widths = [max(76, len(units) * (_FACE + _GAP) - _GAP) for _, units in phases]
    more = len(waiting) - len(shown)
    width = 24 + sum(widths) + _PHASE_GAP * (len(phases) - 1) + _MORE * bool(more)
    body = ui.panel(room.place(width, HEIGHT, y=0), 12)
    for (phase, units), phase_width in zip(phases, widths, strict=True):
        column = body.take_left(phase_width, _PHASE_GAP)
        heading = column.take_top(16, 4)
        ui.text(heading, phase.upper(), 15, c.GOLD if phase == phases[0][0] else c.MUTED, "bold", 0.5)
        ui.area(heading, phase, tip=glossary.explain("Phase"), focusable=False)
        row = column.place(len(units) * (_FACE + _GAP) - _GAP, _FACE, y=0)
        for unit in units:
            _draw_face(ui, row.take_left(_FACE, _GAP), tableau, unit, unit.id == now, pick)
    if more:
        ui.text(Box(body.x - _PHASE_GAP, body.y + 20, _MORE, _FACE), f"+{more}", 20, c.MUTED, "bold", 0.5)


def _draw_face(
    ui: Ui, box: Box, tableau: Tableau, unit: Piece, now: bool, pick: Callable[[int], object]
) -> None:
    colours = tableau.livery(unit)
    tip = [bold(unit.name), Span(f"\n{unit.health} of {unit.most_health} health, {unit.ap} AP")]
    ui.area(box, unit.name, partial(pick, unit.id), key=("order", unit.id), tip=tip, focusable=False)
    ui.rule(box.inset(-3 if now else -1.5), c.GOLD if now else livery(colours).ring)
    draw_portrait(ui, box, tableau, unit)
    if now:
        ui.floating = True
        ui.tag((box.centerx, box.bottom + 8), "NOW", c.GOLD, 15, solid=True)
        ui.floating = False
    else:
        ui.stamp(badge(colours, round(20 * ui.scale)), (box.centerx, box.bottom + 4))
