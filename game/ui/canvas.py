"""Drawing in interface units, which grow with the window and with the text size."""

import math
from collections.abc import Hashable, Sequence
from weakref import WeakKeyDictionary

import pygame
from pygame import FRect, Rect, Surface
from pygame.typing import Point

from game.drawing import palette as c
from game.drawing import plates, prose, text
from game.drawing.palette import Colour
from game.drawing.plates import Plate
from game.drawing.prose import Prose
from game.drawing.text import Face
from game.storage.settings import TextSize
from game.ui import glossary
from game.ui.box import Box
from game.ui.layout import Control, Layout, Scroll, Writing

LEAST_ROOM = (1440, 810)
"""Every window is at least this many units across and down: a screen that fits here fits everywhere."""

_VERSIONS: WeakKeyDictionary[Surface, dict[Hashable, Surface]] = WeakKeyDictionary()
_MOST_VERSIONS = 4
_USUAL_SCALE = 0.75
_ENLARGED: dict[TextSize, float] = {"normal": 0, "large": 0.5, "largest": 1}


def interface_scale(window: tuple[int, int], text_size: TextSize) -> float:
    """Pixels a unit: 1 at 1920 by 1080 with normal text. Small windows get more than their share."""
    most = min(window[0] / LEAST_ROOM[0], window[1] / LEAST_ROOM[1])
    least = max(most * _USUAL_SCALE, min(most, _USUAL_SCALE))
    return pygame.math.lerp(least, most, _ENLARGED[text_size])


class Canvas:
    def __init__(self, surface: Surface, scale: float) -> None:
        self.surface = surface
        self.scale = scale
        self.layout = Layout()
        self.floating = False
        """Set while drawing what is meant to cover other text."""
        self._within: Scroll | None = None

    @property
    def screen(self) -> Box:
        """The whole window, as a fresh box to cut up."""
        return self.units(self.surface.get_rect())

    def pixels(self, box: FRect) -> Rect:
        scale = self.scale
        return Rect(round(box.x * scale), round(box.y * scale), round(box.w * scale), round(box.h * scale))

    def units(self, rect: Rect) -> Box:
        return Box([side / self.scale for side in rect])

    def shows(self, box: Box) -> bool:
        """False if the box has scrolled out of sight, so that drawing it would be wasted."""
        return self.surface.get_clip().colliderect(self.pixels(box))

    def plate(self, box: Box, look: Plate) -> None:
        plates.plate(self.surface, self.pixels(box), look, self.scale)

    def panel(self, box: Box, padding: float = 18, edge: Colour = c.BRASS) -> Box:
        """A framed panel, which keeps the pointer off the board. Returns the room inside it."""
        self.plate(box, plates.PANEL._replace(edge=edge))
        self.layout.panels.append(self.pixels(box))
        return box.inset(padding)

    def rule(self, box: Box, colour: Colour = c.HAIRLINE) -> None:
        """Fill a thin box, as a line between things."""
        rect = self.pixels(box)
        self.surface.fill(colour, (rect.topleft, (max(1, rect.width), max(1, rect.height))))

    def text(
        self,
        box: Box,
        words: str,
        size: float = 20,
        colour: Colour = c.PAPER,
        face: Face = "text",
        align: float = 0,
        *,
        shorten: bool = False,
    ) -> Box:
        """One line, centred on the box's height. Returns where it went.

        What is too long is set a little smaller, then cut short. Pass `shorten` where that is to be expected,
        as with names from a map; anywhere else the tests count it as a fault.
        """
        rect, height = self.pixels(box), round(size * self.scale)
        if (width := text.measure(words, height, face)) > max(0, rect.width):
            height = max(math.ceil(height * 0.8), height * rect.width // width - 1)
        shown = text.shorten(words, rect.width, height, face)
        at = rect.x + rect.width * align, rect.centery
        return self.units(self._write(shown, at, height, colour, face, align, shorten or shown == words))

    def title(self, box: Box, words: str, size: float = 28, align: float = 0) -> Box:
        return self.text(box, words, size, c.PAPER, "title", align, shorten=True)

    def width_of(self, words: str, size: float = 20, face: Face = "text") -> float:
        return (text.measure(words, round(size * self.scale), face) + 1) / self.scale

    def paragraph(
        self,
        box: Box,
        words: Prose,
        size: float = 20,
        colour: Colour = c.PAPER,
        align: float = 0,
        *,
        terms: bool = False,
        gap: float = 0,
    ) -> None:
        """Wrapped text, taken off the top of the box. With `terms`, the glossary's words get tooltips."""
        wrapped, room = self._wrap(words, box.width, size, terms), box.height
        taken = box.take_top(len(wrapped.widths) * size * prose.LEADING, gap)
        rect, clip = self.pixels(taken), self.surface.get_clip()
        height, leading = round(size * self.scale), size * prose.LEADING * self.scale
        for span, line, x, width in wrapped.runs:
            left = rect.x + x + round((rect.width - wrapped.widths[line]) * align)
            middle = rect.y + (line + 0.5) * leading
            if not clip.top - leading < middle < clip.bottom + leading:
                continue
            ink = span.colour or colour
            self._write(
                span.words.rstrip(), (left, middle), height, ink, span.face, 0, taken.height <= room + 1
            )
            if span.term:
                area = Rect(left, middle - leading / 2, width, leading)
                self.add(
                    Control(("term", span.term), "", area, tip=glossary.explain(span.term), focusable=False)
                )

    def size_of(self, words: Prose, width: float, size: float = 20) -> tuple[float, float]:
        """The width and height that `paragraph` would use."""
        widths = self._wrap(words, width, size, terms=False).widths
        return (max(widths) + 2) / self.scale, len(widths) * size * prose.LEADING

    def image(self, box: Box, picture: Surface, *, cover: bool = False, dim: bool = False) -> Box:
        """A picture scaled to fit the box, or to cover it. Pass the same surface each time: it is cached."""
        rect = self.pixels(box)
        fitted = _fitted(picture, (max(1, rect.width), max(1, rect.height)), cover, dim)
        return self.units(self.stamp(fitted, box.center))

    def stamp(self, picture: Surface, centre: Point) -> Rect:
        """A picture that is already the right size in pixels."""
        rect = picture.get_rect(center=(round(centre[0] * self.scale), round(centre[1] * self.scale)))
        self.surface.blit(picture, rect)
        return rect

    def tag(
        self, centre: Point, words: str, colour: Colour = c.GOLD, size: float = 18, solid: bool = False
    ) -> Box:
        return self.units(self.stamp(plates.tag(words, colour, round(size * self.scale), solid), centre))

    def pip(self, centre: Point, radius: float = 9, colour: Colour = c.GOLD, full: bool = True) -> None:
        self.stamp(plates.pip(radius * self.scale, colour, full), centre)

    def bar(self, box: Box, share: float, colour: Colour, at_risk: tuple[float, float] = (0, 0)) -> None:
        plates.bar(self.surface, self.pixels(box), share, colour, at_risk)

    def shape(
        self, points: Sequence[Point], fill: Colour | None, edge: Colour | None = None, width: float = 1.6
    ) -> None:
        x, y = points[0][0], points[0][1]
        outline = tuple(
            (round((p[0] - x) * self.scale, 1), round((p[1] - y) * self.scale, 1)) for p in points
        )
        picture, corner = plates.polygon(outline, fill, edge, width * self.scale)
        self.surface.blit(picture, (round(x * self.scale) + corner[0], round(y * self.scale) + corner[1]))

    def add(self, control: Control) -> Control:
        """Declare a control. Those that share a key are told apart by their order."""
        key: Hashable = control.key
        while key in self.layout.controls:
            key = (key, "again")
        control.key, control.within = key, self._within
        self.layout.controls[key] = control
        return control

    def _wrap(self, words: Prose, width: float, size: float, terms: bool) -> prose.Wrapped:
        parts = glossary.linked(prose.spans(words)) if terms else prose.spans(words)
        return prose.wrap(parts, round(width * self.scale), round(size * self.scale))

    def _write(
        self, words: str, at: Point, size: int, ink: Colour, face: Face, align: float, fits: bool
    ) -> Rect:
        rect = text.write(self.surface, words, at, size, ink, face, align)
        capitals = Rect(rect.x, at[1] - size * text.CAP_HEIGHT / 2, rect.width, size * text.CAP_HEIGHT)
        if self._within:
            view = self._within.view
            fits = fits and view.left <= rect.left and rect.right <= view.right
            capitals = capitals.clip(view)
        if capitals:
            self.layout.writings.append(Writing(words, capitals, fits, self.floating))
        return rect


def _fitted(picture: Surface, size: tuple[int, int], cover: bool, dim: bool) -> Surface:
    """Kept for as long as the picture itself is, so that browsing large pictures leaves none behind."""
    versions = _VERSIONS.setdefault(picture, {})
    if (size, cover, dim) not in versions:
        if len(versions) >= _MOST_VERSIONS:
            versions.clear()
        versions[size, cover, dim] = _fit(picture, size, cover, dim)
    return versions[size, cover, dim]


def _fit(picture: Surface, size: tuple[int, int], cover: bool, dim: bool) -> Surface:
    if cover:
        picture = picture.subsurface(Rect((0, 0), size).fit(picture.get_rect()).clip(picture.get_rect()))
    else:
        size = picture.get_rect().fit((0, 0), size).size
    fitted = pygame.transform.smoothscale(picture, size)
    if dim:
        fitted = pygame.transform.grayscale(fitted)
        fitted.set_alpha(130)
    return fitted
