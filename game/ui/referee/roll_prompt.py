"""Asks for the face of a die that was rolled at the table."""

from collections.abc import Callable
from functools import partial
from math import ceil
from typing import Final

from game.content.animal_words import symbol_words
from game.dice.narrative import FACES
from game.drawing import palette as c
from game.drawing import plates
from game.drawing.prose import Span
from game.grid.squares import COMPASS
from game.model.commands import Answer
from game.rules.real_dice import LetTheComputerRoll, RollDue, ShowFace, TableDie
from game.ui.battle.narration import Line, named, purpose_words
from game.ui.box import Box
from game.ui.gamepads import Switch
from game.ui.intents import KEYBOARD, Intent
from game.ui.scene import Scene
from game.ui.stage import Tableau
from game.ui.widgets import Ui

_ROW, _GAP, _CHIP = 48, 8, 56
_WORDS_A_ROW: Final = 4


def _name(die: TableDie) -> str:
    return f"{die.role} die" if die.role in FACES else f"d{die.sides}"


class RollPrompt:
    width = 860

    def __init__(self, roll: RollDue, tableau: Tableau) -> None:
        self._roll, self._tableau, self._die = roll, tableau, roll.dice[roll.due]
        self._narrative = self._die.role in FACES
        self._faces = {self._label(face): face for face in range(1, self._die.sides + 1)}
        self._across = _WORDS_A_ROW if self._narrative else len(self._faces)
        self._typed = ""
        self.first = next(iter(self._faces))
        self.height = 32 + 38 + _CHIP + (1 + ceil(len(self._faces) / self._across)) * (_ROW + _GAP)

    def _label(self, face: int) -> str:
        if self._narrative:
            faces = FACES[self._die.role]
            return symbol_words(faces[(face - 1) % len(faces)])
        return f"{face} {COMPASS[(face - 1) % len(COMPASS)]}" if self._roll.purpose == "bolt" else str(face)

    def typed(self, switch: Switch, scene: Scene, give: Callable[[Answer], object]) -> bool:
        """A number is given as soon as no digit could follow it. Until then it has the focus."""
        digit = switch.name.removeprefix("Keypad ")
        if switch.device != KEYBOARD or self._narrative or not (len(digit) == 1 and digit in "0123456789"):
            return False
        sides = self._die.sides
        self._typed = self._typed + digit if int(self._typed + digit) <= sides else digit
        if 0 < (face := int(self._typed)) <= sides:
            scene.focus = self._label(face)
            if 10 * face > sides:
                give(ShowFace(face))
        return True

    def _heading(self) -> Line:
        roll = self._roll
        if roll.who is None:
            return [Span("A roll is due.")]
        who = named(self._tableau, roll.who)
        if roll.target:
            return [who, Span(" attacks "), named(self._tableau, roll.target)]
        if roll.purpose == "bolt":
            return [who, Span(" bolts. Which way?")]
        purpose = purpose_words(roll.purpose)
        if roll.dc is None:
            return [who, Span(f" makes a check {purpose}")]
        return [who, Span(f" faces a trial {purpose}, against DC {roll.dc}")]

    def _instruction(self) -> str:
        die = self._die
        if self._typed == "1":
            return "Confirm the 1, or type its second digit."
        if die.faces:
            return f"It explodes! Roll the {_name(die)} again."
        return f"Roll the {_name(die)}{' for the defence' * (die.role == 'defence')}. What does it show?"

    def draw(self, ui: Ui, box: Box, give: Callable[[Answer], object]) -> None:
        body = ui.panel(box, 16, c.GOLD)
        ui.paragraph(body.take_top(38), self._heading(), 24, align=0.5)
        self._draw_dice(ui, body.take_top(_CHIP, _GAP))
        line = body.take_top(_ROW, _GAP)
        leave = partial(give, LetTheComputerRoll())
        ui.button(line.take_right(330, 12), "Let the computer roll", leave, hotkey=Intent.END_TURN, size=20)
        ui.text(line, self._instruction(), 22, c.GOLD, "bold", shorten=True)
        rows = body.rows(ceil(len(self._faces) / self._across), _GAP)
        boxes = (cell for row in rows for cell in row.columns(self._across, _GAP))
        for (label, face), cell in zip(self._faces.items(), boxes, strict=False):
            size = 18 if self._narrative else 24
            ui.button(cell, label, partial(give, ShowFace(face)), first=label == self.first, size=size)

    def _draw_dice(self, ui: Ui, row: Box) -> None:
        dice = self._roll.dice
        chips = row.place(min(row.width, 150 * len(dice)), row.height).columns(len(dice), _GAP)
        for index, (die, chip) in enumerate(zip(dice, chips, strict=True)):
            due = index == self._roll.due
            ui.plate(chip, plates.CHOSEN if due else plates.WELL)
            chip = chip.inset(4, 3)
            caption = die.role if self._narrative else f"{die.role} d{die.sides}".strip()
            ui.text(chip.take_top(20), caption, 15, c.MUTED, "bold", 0.5, shorten=True)
            shown = [self._shown(die, face) for face in die.faces] + ["?"] * due
            ui.text(
                chip, " + ".join(shown), 18 if self._narrative else 22, c.PAPER, "bold", 0.5, shorten=True
            )

    def _shown(self, die: TableDie, face: int) -> str:
        faces = FACES.get(die.role)
        return symbol_words(faces[(face - 1) % len(faces)]) if faces else str(face)
