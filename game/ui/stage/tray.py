"""The dice of a check, thrown beside whoever makes it."""

from functools import lru_cache
from typing import Final, NamedTuple

from pygame import Surface, Vector2

from game.content.animal_words import purpose_of, symbols_left
from game.dice.narrative import FACES
from game.drawing import palette as c
from game.drawing import pen, plates, text
from game.drawing.narrative_dice import die, symbol
from game.model.events import Check
from game.ui.stage.camera import Camera

TUMBLE: Final = 0.36
"""Seconds until the last die has settled."""
LIFE: Final = 2.3
_TURNS: Final = 6
_DIE, _PER_ROW, _PADDING, _CAPTION, _TEXT = 46, 12, 10, 32, 22


class Tray(NamedTuple):
    at: Vector2
    check: Check

    def picture(self, age: float, camera: Camera) -> Surface:
        turn = _TURNS if camera.steady else min(_TURNS, int(age / TUMBLE * _TURNS))
        return _tray(self.check, turn, round(max(camera.text_scale, camera.window.height / 1000), 2))


@lru_cache(maxsize=2)
def _tray(check: Check, turn: int, scale: float) -> Surface:
    """The dice settle from left to right."""
    purpose, settled, count = purpose_of(check), turn == _TURNS, len(check.dice)
    verdict, signs = purpose.passed if check.passed else purpose.failed, symbols_left(check)
    size, pad, letters = round(_DIE * scale), _PADDING * scale, _TEXT * scale
    caption = text.measure(verdict, letters, "bold") + len(signs) * 2.2 * letters
    across, rows = max(1, min(count, _PER_ROW)), -(-count // _PER_ROW)
    width = max(across * size, caption, text.measure(purpose.title, letters, "bold")) + 2 * pad
    image = pen.blank((width, rows * size + _CAPTION * scale + 2 * pad))
    tone = (c.GOOD if check.passed else c.BAD) if settled else c.BRASS
    plates.plate(image, image.get_rect(), plates.TOOLTIP._replace(edge=tone), scale)
    for index, ((name, _), face) in enumerate(zip(check.dice, check.faces, strict=False)):
        rolling = turn < _TURNS * (0.5 + 0.5 * (index + 1) / count)
        shown = FACES[name][(5 * turn + 3 * index) % len(FACES[name])] if rolling else face
        row, column = divmod(index, _PER_ROW)
        hop = 5 * scale * rolling * ((turn + index) % 2)
        image.blit(
            die(name, size, shown), ((width - across * size) / 2 + column * size, pad + row * size - hop)
        )
    middle = image.height - pad - _CAPTION * scale / 2 + 2 * scale
    if not settled:
        text.write(image, purpose.title, (width / 2, middle), letters, c.PAPER, "bold", 0.5)
        return image
    x = text.write(image, verdict, ((width - caption) / 2, middle), letters, tone, "bold").right
    for index, (sign, times) in enumerate(signs.items()):
        left = x + (0.5 + 2.2 * index) * letters
        image.blit(symbol(sign, round(letters)), (left, middle - letters / 2))
        text.write(image, str(times), (left + letters, middle), letters, c.PAPER, "bold")
    return image
