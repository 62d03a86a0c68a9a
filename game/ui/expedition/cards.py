"""Along the bottom: each of the band at a glance."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Final

from game.content.wording import counted
from game.drawing import palette as c
from game.drawing.liveries import livery
from game.drawing.prose import Span, bold
from game.expedition.band import Animal, Member
from game.rules.exhaustion import EFFECTS, effect_title
from game.ui.box import Box
from game.ui.expedition.likeness import OURS, draw_icon, draw_portrait
from game.ui.expedition.tidings import Tally, draw_change
from game.ui.widgets import Ui

HEIGHT: Final = 150
_WIDEST, _GAP, _TAG, _TAG_ROW = 250, 8, 15, 25


def draw_cards(
    ui: Ui,
    row: Box,
    band: Sequence[Member],
    changes: Tally,
    marked: int | None,
    press: Callable[[int], object],
) -> None:
    """`marked` is the one whom the choice in view is about."""
    if band:
        boxes = row.place(len(band) * (_WIDEST + _GAP), HEIGHT, x=0).columns(len(band), _GAP)
        for box, member in zip(boxes, band, strict=True):
            ui.area(box, member.name, partial(press, member.id), key=("member", member.id))
            about = marked in (member.id, *(animal.id for animal in member.animals))
            _draw_card(ui, ui.panel(box, 11, c.PAPER if about else c.BRASS), member, changes)
            _draw_effects(ui, box, member)


def _draw_card(ui: Ui, body: Box, member: Member, changes: Tally) -> None:
    head = body.take_top(52, 4)
    face = head.take_left(52, 8)
    draw_portrait(ui, face, member.figure)
    ui.text(head.take_top(28), member.name, 21, c.PAPER, "title", shorten=True)
    calling = f" {member.kind.title.lower()}" if head.width > 130 else ""
    ui.text(head, f"Level {member.level}{calling}", 16, c.MUTED, shorten=True)
    health = body.take_top(22)
    ui.text(health.take_right(50, 4), f"{member.health}/{member.most_health}", 17, c.PAPER, "bold", 1)
    ui.bar(health.inset(0, 6), member.health / member.most_health, livery(OURS).ring)
    draw_change(ui, (face.left + 10, face.bottom - 8), changes.get(member.id))
    draw_exhaustion(ui, body.take_top(22, 2), member)
    for box, animal in zip(body.columns(2, 6), member.animals, strict=False):
        _draw_animal(ui, box, animal)


def draw_exhaustion(ui: Ui, row: Box, member: Member) -> None:
    held, deadly = member.exhaustion, member.deadly_exhaustion
    words = f"\n{member.name} dies at {deadly}. Each night under a roof removes a level."
    ui.area(row, "Exhaustion", tip=[bold(f"Exhaustion {held}", c.GOLD), Span(words)], focusable=False)
    draw_icon(ui, row.take_left(20, 4), "exhaustion", dim=not held)
    step, tone = min(20, row.width / deadly), c.DANGER if held >= deadly - 1 else c.ARC
    for level in range(deadly):
        full = level < held
        ui.pip(row.take_left(step).center, min(8, step / 2), tone if full else c.SLATE_EDGE, full)


def _draw_animal(ui: Ui, box: Box, animal: Animal) -> None:
    wild = f"\nIt will be tame in {counted(animal.taming, 'day')}." if animal.taming else ""
    about = f"\n{animal.kind.title}, health {animal.health} of {animal.most_health}.{wild}"
    ui.area(box, animal.name, tip=[bold(animal.name, c.GOLD), Span(about)], focusable=False)
    draw_portrait(ui, box.take_left(box.height, 5), animal.figure, dim=bool(animal.taming), animal=True)
    ui.bar(box.inset(0, box.height / 2 - 3.5), animal.health / animal.most_health, c.MOUNT_HEALTH)


def effects_height(band: Sequence[Member]) -> float:
    """The room that their effects need above the cards, as a rule."""
    most = max((len(member.kind.exhaustion) for member in band), default=0)
    return (most + 1) // 2 * _TAG_ROW


def _draw_effects(ui: Ui, card: Box, member: Member) -> None:
    """They pile up on top of the card."""
    row = Box(card.x, card.y, 0, 0)
    for effect in member.kind.exhaustion:
        title = effect_title(effect)
        width = ui.width_of(title, _TAG, "bold") + 17
        if width > row.width:
            row = Box(card.x, row.y - _TAG_ROW, card.width, 24)
        spot = row.take_left(width)
        ui.tag(spot.center, title, c.ARC, _TAG)
        ui.area(spot, title, tip=[bold(title, c.GOLD), Span(f"\n{EFFECTS[effect]}")], focusable=False)
