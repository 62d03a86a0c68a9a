"""What floats over every scene: the focus ring, a tooltip and toasts."""

from collections.abc import Hashable

from game.drawing import palette as c
from game.drawing import plates, prose
from game.drawing.prose import Span
from game.ui import glossary
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.layout import Control

_TIP_DELAY = 0.3
_TIP_WIDTH = 380
_TIP_TEXT = 19
_MOST_TERMS = 2
_MOST_TOASTS = 3


def draw_focus(canvas: Canvas, control: Control) -> None:
    canvas.surface.set_clip(control.within.view if control.within else None)
    look = plates.FOCUS._replace(halo=None, edge=c.GOLD, width=1.6) if control.scrolls else plates.FOCUS
    canvas.plate(canvas.units(control.rect).inset(-2), look)
    canvas.surface.set_clip(None)


class Tooltip:
    def __init__(self) -> None:
        self._key: Hashable = None
        self._wait = 0.0

    def update(self, dt: float) -> bool:
        """True at the moment when the tooltip falls due."""
        waiting = self._key is not None and self._wait > 0
        self._wait -= dt
        return waiting and self._wait <= 0

    def draw(self, canvas: Canvas, control: Control | None) -> None:
        if control is None or not (control.tip or control.why_not):
            self._key = None
            return
        if control.key != self._key:
            self._key, self._wait = control.key, _TIP_DELAY
        if self._wait <= 0:
            words = _tip_words(control)
            width, height = canvas.size_of(words, _TIP_WIDTH, _TIP_TEXT)
            box = _beside(canvas.units(control.visible), width + 28, height + 20, canvas.screen.inset(8))
            canvas.plate(box, plates.TOOLTIP)
            canvas.paragraph(box.inset(14, 10), words, _TIP_TEXT)


class Toasts:
    def __init__(self) -> None:
        self._seconds_left: dict[str, float] = {}

    def add(self, words: str) -> None:
        others = [toast for toast in self._seconds_left.items() if toast[0] != words]
        self._seconds_left = dict([*others, (words, 2 + len(words) / 20)][-_MOST_TOASTS:])

    def update(self, dt: float) -> bool:
        """True when one has gone."""
        before = len(self._seconds_left)
        self._seconds_left = {words: left - dt for words, left in self._seconds_left.items() if left > dt}
        return len(self._seconds_left) != before

    def draw(self, canvas: Canvas) -> None:
        room = canvas.screen.inset(0, 140)
        for words in self._seconds_left:
            width, height = canvas.size_of(words, 760, 22)
            box = room.take_top(height + 24, 10).place(width + 48, height + 24)
            canvas.plate(box, plates.TOOLTIP._replace(edge=c.GOLD))
            canvas.paragraph(box.inset(24, 12), words, 22, align=0.5)


def _tip_words(control: Control) -> list[Span]:
    """The tip, why the control is disabled, and the terms in them: nobody can point at a tooltip's words."""
    words = list(prose.spans(control.tip)) if control.tip else []
    if control.why_not:
        words.append(Span(("\n" if words else "") + control.why_not, c.BAD, "bold"))
    for term in [span.term for span in words if span.term][:_MOST_TERMS]:
        words += [Span("\n\n"), *glossary.explain(term)]
    return words


def _beside(anchor: Box, width: float, height: float, screen: Box) -> Box:
    """Over a small control, and beside a wide one, where it hides no neighbour in the same list."""
    box = Box(0, 0, width, height)
    above = box.move_to(midbottom=(anchor.centerx, anchor.top - 16))
    below = box.move_to(midtop=(anchor.centerx, anchor.bottom + 12))
    right = box.move_to(midleft=(anchor.right + 14, anchor.centery))
    left = box.move_to(midright=(anchor.left - 14, anchor.centery))
    spots = (right, left, above, below) if anchor.width > 280 else (above, below, right, left)
    placed = [Box(spot.clamp(screen)) for spot in spots]
    return next((spot for spot in placed if not spot.colliderect(anchor)), placed[0])
