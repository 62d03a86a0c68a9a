"""One unit at a glance: rider and mount, their health and AP, speed, strain and what is in force."""

from collections import Counter

from game.content.animal_words import steps_learnt
from game.drawing import palette as c
from game.drawing.liveries import livery
from game.drawing.prose import Span, bold
from game.model import events as ev
from game.rules.action_points import FULL
from game.rules.creatures import DASH
from game.ui import glossary
from game.ui.battle.hud.faces import draw_portrait
from game.ui.battle.hud.stat_block import stat_block
from game.ui.battle.plan import Plan
from game.ui.box import Box
from game.ui.stage import Piece, Tableau
from game.ui.stage.statuses import STRAIN, Status, statuses
from game.ui.widgets import Ui

WIDTH, HEIGHT = 520, 196
TOP_SPEED = 6
_ROW, _MORE, _STRAIN, _GAIT = 31, 40, 86, 46


def draw_unit_card(ui: Ui, box: Box, tableau: Tableau, unit: Piece, plan: Plan | None) -> None:
    """With a plan, the AP that it would spend are hollow and its speed is outlined."""
    body = ui.panel(box, 14)
    colours, pair = tableau.livery(unit), tableau.pair(unit.id)
    face = body.take_left(132, 14)
    _draw_likeness(ui, face.take_top(132, 6), tableau, unit)
    weapon = tableau.scenario.library.weapons.get(unit.weapon or "")
    ui.text(face, weapon.title if weapon else "Unarmed", 18, c.MUTED, "bold", 0.5, shorten=True)

    ui.title(body.take_top(30), unit.name, 26)
    _draw_status(ui, body.take_top(28, 6), tableau, pair)
    spends = [event for event in plan.preview.events if isinstance(event, ev.Spend)] if plan else []
    spending: Counter[int] = Counter()
    for spend in spends:
        spending[spend.who] += spend.ap
    labels = ("RIDER", "MOUNT") if len(pair) > 1 else ("HEALTH",)
    for label, piece, tone in zip(labels, pair, (livery(colours).ring, c.MOUNT_HEALTH), strict=False):
        _draw_vitals(ui, body.take_top(_ROW), label, piece, tone, spending[piece.id])
    mover, gait = pair[-1], body.take_bottom(30)
    kind = tableau.kinds[mover.id]
    if len(pair) == 1 and (steps := steps_learnt(kind)):
        _draw_tags(ui, body.take_top(_ROW), [Status(step.title, c.GOOD, step.text) for step in steps])
    planned = plan.speed if plan and (plan.course or plan.speed != mover.speed) else None
    fastest = kind.beast.top_speed if kind.beast else TOP_SPEED if kind.rideable else DASH - 1
    if kind.beast:
        after = plan.strains[-1].strain if plan and plan.strains else mover.strain
        _draw_strain(ui, gait.take_right(_STRAIN), mover.strain, after, kind.beast.strain)
    _draw_gait(ui, gait, mover.speed, planned, fastest)


def _draw_likeness(ui: Ui, box: Box, tableau: Tableau, unit: Piece) -> None:
    colours = tableau.livery(unit)
    tip = [span for piece in tableau.pair(unit.id) for span in (Span("\n\n"), *stat_block(tableau, piece))]
    ui.area(box, "Stat block", tip=tip[1:])
    ui.rule(box.inset(-2), livery(colours).ring)
    draw_portrait(ui, box, tableau, unit)


def _draw_status(ui: Ui, row: Box, tableau: Tableau, pair: tuple[Piece, ...]) -> None:
    """What is in force, when anything is, in place of what the unit is."""
    if held := statuses(tableau, pair[0]):
        _draw_tags(ui, row, held)
        return
    unit, title = pair[0], tableau.kinds[pair[0].id].title
    facts = [title] * (title not in unit.name) + [f"on {mount.name}" for mount in pair[1:]]
    words = ", ".join(facts + [f"acts with {unit.owner}"] * bool(unit.owner))
    ui.text(row, words[:1].upper() + words[1:], 19, c.MUTED, shorten=True)


def _draw_tags(ui: Ui, row: Box, held: list[Status]) -> None:
    """Those that do not fit share the last one."""
    for index, status in enumerate(held):
        rest = held[index:]
        crowded = ui.width_of(status.label, 15, "bold") + 22 + _MORE * (len(rest) > 1) > row.width
        label = f"+{len(rest)}" if crowded else status.label
        spot = row.take_left(ui.width_of(label, 15, "bold") + 22)
        ui.tag(spot.center, label, status.colour, 15)
        tip = [span for each in (rest if crowded else [status]) for span in (Span("\n"), *_explain(each))]
        ui.area(spot, label, tip=tip[1:], focusable=False)
        if crowded:
            return


def _explain(status: Status) -> tuple[Span, ...]:
    if status.text:
        return bold(status.label, c.GOLD), Span(f"\n{status.text}")
    return glossary.explain(status.label) or glossary.explain(status.label.split()[0])


def _draw_strain(ui: Ui, box: Box, strain: int, planned: int, threshold: int) -> None:
    """A notch for each point that the beast can bear. Those that a plan would change are outlined."""
    ui.area(box, "Strain", tip=glossary.explain("Strain"), focusable=False)
    tone = c.DANGER if max(strain, planned) > threshold else STRAIN
    ui.text(box.take_top(17, 2), f"STRAIN {planned}/{threshold}", 16, tone if planned else c.MUTED, "bold")
    for notch, cell in enumerate(box.columns(threshold, 2)):
        ui.rule(cell, tone if notch < max(strain, planned) else c.SLATE)
        if min(strain, planned) <= notch < max(strain, planned):
            ui.rule(cell.inset(1.5), c.SLATE_DARK)


def _draw_vitals(ui: Ui, row: Box, label: str, piece: Piece, tone: c.Colour, spending: int) -> None:
    ui.text(row.take_left(64), label, 18, c.MUTED, "bold")
    points = row.take_right(78)
    ui.area(points, "AP", tip=glossary.explain("AP"), focusable=False)
    ui.text(points.take_left(26), "AP", 16, c.MUTED, "bold")
    for index in range(FULL):
        colour = c.GOLD if index < piece.ap else c.SLATE_EDGE
        ui.pip(points.take_left(26).center, 11, colour, full=index < piece.ap - spending)
    figures = row.take_right(72, 8)
    ui.text(figures.take_left(34), str(piece.health), 23, c.PAPER, "bold", 1)
    ui.text(figures, f"/{piece.most_health}", 17, c.MUTED)
    ui.bar(row.inset(0, 8), piece.health / piece.most_health, tone)


def _draw_gait(ui: Ui, row: Box, speed: int, planned: int | None, fastest: int) -> None:
    ui.area(row, "Speed", tip=glossary.explain("Speed"), focusable=False)
    ui.text(row.take_left(62), "SPEED", 18, c.MUTED, "bold")
    step = min(_GAIT, (row.width - 8) / fastest)
    for gait in range(1, fastest + 1):
        cell = row.take_left(step)
        left, right, top, bottom = cell.left, cell.right - 5, cell.top, cell.bottom
        arrow = [(left, top), (right, top), (right + 10, cell.centery), (right, bottom), (left, bottom)]
        arrow.append((left + 10, cell.centery))
        coming, held = planned is not None and gait <= planned, planned is None and gait <= speed
        fill = c.PAPER if held else c.faded(c.GOLD, 60) if coming else c.SLATE_DARK
        ui.shape(arrow, fill, c.GOLD if coming else c.INK, 1.8)
        ink = c.INK if held else c.GOLD if coming else c.MUTED
        ui.text(cell.move(4, 0), f"×{gait}", 19, ink, "bold", 0.5)
