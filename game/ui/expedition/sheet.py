"""All about one character."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Final

from game.content.wording import counted
from game.drawing import palette as c
from game.drawing import plates
from game.drawing.battlefield import stand
from game.drawing.prose import Span, bold
from game.expedition.band import HIGHEST_LEVEL, SLOTS, Member, Slot, title_of
from game.expedition.expedition import LONGEST_NAME
from game.expedition.journey import Journey
from game.expedition.levels import ATTRIBUTES, experience_for
from game.expedition.skill import USES
from game.grid.squares import SE
from game.model.statblocks import Library
from game.rules.companions.tracks import TRACKS
from game.rules.exhaustion import EFFECTS, effect_title
from game.ui.box import Box
from game.ui.expedition.cards import draw_exhaustion
from game.ui.expedition.likeness import look_of
from game.ui.intents import Intent
from game.ui.scene import Scene
from game.ui.typing_prompt import TypingPrompt
from game.ui.widgets import ROW, Ui

if TYPE_CHECKING:
    from game.ui.app import App

Rename = Callable[[int, str], object]

WIDTH, HEIGHT = 980, 520
_FIGURE: Final = 250


def draw_sheet(ui: Ui, body: Box, member: Member, library: Library, rename: Rename | None) -> None:
    _draw_attributes(ui, body.take_bottom(62, 12), member)
    left = body.take_left(_FIGURE, 20)
    if rename:
        ui.button(
            left.take_bottom(42, 8), "Rename", partial(_ask_for_a_name, ui.scene.app, member, rename), size=19
        )
    _draw_figure(ui, left, member)
    head = body.take_top(38)
    draw_exhaustion(ui, head.take_right(150, 10), member)
    ui.title(head, member.name, 32)
    row, needed = body.take_top(28, 6), experience_for(member.level)
    if member.level < HIGHEST_LEVEL:
        ui.text(row.take_right(150, 10), f"{member.experience}/{needed} experience", 17, c.MUTED, align=1)
        ui.bar(row.take_right(90, 10).inset(0, 10), member.experience / needed, c.GOLD)
    ui.text(row, f"Level {member.level} {member.kind.title.lower()}", 21, c.GOLD, "bold", shorten=True)
    with ui.scroll(body.move(-6, 0), "Character") as column:
        for words in _paragraphs(member, library):
            ui.paragraph(column, words, 19, terms=True, gap=6)


def _ask_for_a_name(app: "App", member: Member, rename: Rename) -> None:
    app.push(TypingPrompt(app, "Name", member.name, partial(rename, member.id), LONGEST_NAME, suggested=True))


def _draw_figure(ui: Ui, box: Box, member: Member) -> None:
    ui.plate(box, plates.Plate(c.SLATE, c.PANEL, c.HAIRLINE, 1.6, 4))
    frame, clip = ui.pixels(box.inset(2)), ui.surface.get_clip()
    cell = round(min(frame.width * 0.58, frame.height * 0.46))
    ui.surface.set_clip(frame)
    stand(
        ui.surface,
        look_of(member)._replace(facing=SE),
        (frame.centerx, frame.centery + round(cell * 0.66)),
        cell,
    )
    ui.surface.set_clip(clip)


def _draw_attributes(ui: Ui, row: Box, member: Member) -> None:
    for box, (name, use) in zip(row.columns(len(ATTRIBUTES), 6), ATTRIBUTES.items(), strict=True):
        ui.area(box, title_of(name), tip=use, focusable=False)
        ui.plate(box, plates.WELL)
        die = member.kind.die(name)
        ui.text(box.take_top(38).move(0, 3), f"d{die}", 26, c.GOLD if die > 6 else c.PAPER, "bold", 0.5)
        ui.text(box.move(0, -3), title_of(name), 16, c.MUTED, align=0.5)


def _paragraphs(member: Member, library: Library) -> list[list[Span]]:
    kind = member.kind
    arms = ", ".join(library.weapons[name].title.lower() for name in kind.weapons)
    lines = [[Span(f"Health {member.health} of {member.most_health}, armour {kind.armour}; {arms}.")]]
    lines += [[bold(f"{effect_title(each)}: ", c.BAD), Span(EFFECTS[each])] for each in kind.exhaustion]
    lines.append([bold("Wilderness: ", c.GOLD), Span(title_of(kind.mastery))])
    for name in kind.disciplines:
        dominant = " (Dominance)" if name == kind.dominance else ""
        lines.append([bold(f"{title_of(name)}{dominant}: "), Span(USES.get(name, ""), c.MUTED)])
    if kind.tricks:
        tricks = ", ".join(library.tricks[name].title for name in kind.tricks)
        lines.append([bold("Tricks: ", c.GOLD), Span(tricks)])
    return lines + [_slot_words(member, slot) for slot in SLOTS if member.has_slot(slot)]


def _slot_words(member: Member, slot: Slot) -> list[Span]:
    heading = bold(f"{title_of(slot)} slot, {title_of(member.mastery_in(slot))}: ", c.GOLD)
    animal, kind = member.animal_in(slot), member.schooled(slot)
    if animal is None:
        return [heading, Span("empty. Buy an animal, or win one over.", c.MUTED)]
    words = f"{animal.name}, {animal.kind.title.lower()}, health {animal.health} of {animal.most_health}"
    words += f", {animal.kind.barding} barding" * (animal.kind.barding != "none")
    learnt = ", ".join(step.title for step in TRACKS[kind.training][: kind.steps]) if kind else ""
    wild = f"Tame in {counted(animal.taming, 'day')}."
    return [heading, Span(f"{words}. "), Span(learnt if kind else wild, c.MUTED)]


class Sheet(Scene):
    overlay = True

    def __init__(self, app: "App", journey: Journey, place: int, rename: Rename | None) -> None:
        """`place` is the character's, in the band."""
        super().__init__(app)
        self._journey, self._place, self._rename = journey, place, rename

    def draw(self, ui: Ui) -> None:
        body = ui.panel(ui.screen.place(WIDTH + 48, HEIGHT + ROW + 100), 24)
        foot = body.take_bottom(ROW, 16)
        ui.button(foot.take_left(200), "Back", self.back, hotkey=Intent.CANCEL, first=True)
        ui.button(foot.take_right(180, 10), "Next", partial(self._turn, 1), hotkey=Intent.NEXT_UNIT)
        ui.button(foot.take_right(180), "Previous", partial(self._turn, -1), hotkey=Intent.PREVIOUS_UNIT)
        draw_sheet(ui, body, self._journey.band[self._place], self._journey.library, self._rename)

    def _turn(self, by: int) -> None:
        self._place = (self._place + by) % len(self._journey.band)
