"""One unit at a glance: rider and mount, their health and AP, speed and conditions."""

from collections import Counter

from game.drawing import palette as c
from game.drawing.figures import portrait
from game.drawing.liveries import livery
from game.drawing.prose import Span, bold
from game.model import events as ev
from game.model.statblocks import Kind
from game.rules.action_points import FULL
from game.rules.creatures import DASH
from game.ui import glossary
from game.ui.battle.plan import Plan
from game.ui.box import Box
from game.ui.stage import Piece, Tableau
from game.ui.stage.plaques import conditions
from game.ui.widgets import Ui

WIDTH, HEIGHT = 520, 196
TOP_SPEED = 6
_ROW = 31


def draw_unit_card(ui: Ui, box: Box, tableau: Tableau, unit: Piece, plan: Plan | None) -> None:
    """With a plan, the AP that it would spend are hollow and its speed is outlined."""
    body = ui.panel(box, 14)
    colours, pair = tableau.livery(unit), tableau.pair(unit.id)
    face = body.take_left(132, 14)
    _draw_portrait(ui, face.take_top(132, 6), tableau, unit)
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
    planned = plan.course.speed if plan and plan.course and plan.order.who == unit.id else None
    _draw_gait(ui, body.take_bottom(30), pair[-1].speed, planned, TOP_SPEED if pair[-1].animal else DASH - 1)


def _draw_portrait(ui: Ui, box: Box, tableau: Tableau, unit: Piece) -> None:
    colours = tableau.livery(unit)
    tip = [span for piece in tableau.pair(unit.id) for span in (Span("\n\n"), *_stat_block(tableau, piece))]
    ui.area(box, "Stat block", tip=tip[1:])
    ui.rule(box.inset(-2), livery(colours).ring)
    ui.stamp(portrait(unit.figure, colours, ui.pixels(box).width), box.center)


def _stat_block(tableau: Tableau, piece: Piece) -> list[Span]:
    kind: Kind = tableau.kinds[piece.id]
    facts = [f"Armour {kind.armour}", *[f"shield +{kind.shield}"] * bool(kind.shield), f"pace {kind.pace}"]
    lines = [kind.text, ", ".join([*facts, f"defence d{kind.agility}"])]
    for weapon in (tableau.scenario.library.weapons[name] for name in kind.weapons):
        reach = f", reach {weapon.reach}" if weapon.reach > 1 else ""
        far = f", range {weapon.range[0]}/{weapon.range[1]}" if weapon.range else reach
        lines.append(f"{weapon.title}: d{kind.die(weapon.attribute)}+d{weapon.die}, {weapon.phase}{far}")
    lines.append(", ".join(name.replace("_", " ").capitalize() for name in (*kind.tricks, *kind.abilities)))
    return [bold(kind.title, c.GOLD), Span("".join(f"\n{line}" for line in lines if line))]


def _draw_status(ui: Ui, row: Box, tableau: Tableau, pair: tuple[Piece, ...]) -> None:
    """Conditions, when there are any, in place of what the unit is."""
    held = conditions(pair[0]) + ["Saddle Hang"] * pair[0].hanging
    held += [f"{condition} (mount)" for mount in pair[1:] for condition in conditions(mount)]
    if not held:
        words = ", on ".join([tableau.kinds[pair[0].id].title, *(mount.name for mount in pair[1:])])
        ui.text(row, words, 19, c.MUTED, shorten=True)
    for condition in held:
        width = ui.width_of(condition, 15, "bold") + 22
        if width <= row.width:
            spot = row.take_left(width)
            ui.tag(spot.center, condition, c.BAD, 15)
            tip = glossary.explain(condition) or glossary.explain(condition.split()[0])
            ui.area(spot, condition, tip=tip, focusable=False)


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
    step = (row.width - 8) / TOP_SPEED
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
