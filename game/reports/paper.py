"""A PDF to draw on, measured in inches from the top left of the page."""

from collections.abc import Sequence
from functools import cache
from io import BytesIO
from typing import Any, Final

from pygame import FRect, Surface
from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from game.drawing import prose, text
from game.drawing.palette import INK, Colour
from game.drawing.pictures import encoded
from game.drawing.text import Face
from game.shipped import ASSETS

SIZES: Final = {"a4": (297 / 25.4, 210 / 25.4), "letter": (11.0, 8.5)}
"""On their sides."""
GREY: Final = (96, 96, 108)
WHITE: Final = (255, 255, 255)

_POINTS: Final = 72
_PIXELS: Final = 64
"""The size at which the game's own text is measured and drawn for print."""
_LEADING: Final = 1.22
_FONTS: Final = {
    "text": "BarlowSemiCondensed-Medium",
    "bold": "BarlowSemiCondensed-Bold",
    "title": "Cinzel-Bold",
}


@cache
def _font(face: Face) -> Any:
    font = TTFont(face, ASSETS / "fonts" / f"{_FONTS[face]}.ttf")
    pdfmetrics.registerFont(font)
    return font


def _in_font(words: str, face: Face) -> bool:
    return all(ord(letter) in _font(face).face.charToGlyph for letter in words)


def _lines(words: str, face: Face, ems: float) -> list[str]:
    """Broken as on the screen, which can measure any script and needs no spaces."""
    runs = prose.wrap((prose.Span(words, face=face),), int(ems * _PIXELS), _PIXELS).runs
    return [run.span.words for run in runs]


def _rgb(colour: Colour) -> list[float]:
    return [channel / 255 for channel in colour[:3]]


class Paper:
    def __init__(self, size: str, title: str) -> None:
        rl_config.useA85 = 0
        self.width, self.height = SIZES[size]
        self._file = BytesIO()
        self._canvas = Canvas(self._file, (self.width * _POINTS, self.height * _POINTS))
        self._canvas.setTitle(title)
        self._canvas.setCreator("Caracole")
        self._canvas.setViewerPreference("PrintScaling", "None")

    def turn(self) -> None:
        self._canvas.showPage()

    def finish(self) -> bytes:
        self._canvas.save()
        return self._file.getvalue()

    def write(
        self,
        words: str,
        at: tuple[float, float],
        size: float,
        face: Face = "text",
        colour: Colour = INK,
        align: float = 0,
        room: float | None = None,
    ) -> None:
        """One line with its baseline at `at`, shrunk if it is wider than `room`. `size` is in points."""
        words = " ".join(words.split())
        width = self.measure(words, size, face)
        if room and width > room:
            size, width = size * room / width, room
        x, y = at[0] - align * width, at[1]
        if _in_font(words, face):
            self._canvas.setFont(face, size)
            self._canvas.setFillColorRGB(*_rgb(colour))
            self._canvas.drawString(x * _POINTS, (self.height - y) * _POINTS, words)
        else:
            # The game can borrow letters from the system's fonts, which a PDF may not always embed.
            image, baseline = text.render(words, _PIXELS, colour, face)
            scale = width / max(image.width, 1)
            self.picture(image, FRect(x, y - baseline * scale, width, image.height * scale), ".png")

    def measure(self, words: str, size: float, face: Face = "text") -> float:
        points = (
            _font(face).stringWidth(words, size)
            if _in_font(words, face)
            else text.measure(words, _PIXELS, face) * size / _PIXELS
        )
        return float(points) / _POINTS

    def flow(
        self, paragraphs: Sequence[tuple[str, Face]], area: FRect, size: float, gap: float = 0.3
    ) -> None:
        """Paragraphs from the top of an area, in type as small as it takes to fit them. `gap` is in lines."""
        while True:
            lines: list[tuple[str, Face, float]] = []
            depth, leading = 0.0, size * _LEADING / _POINTS
            for words, face in paragraphs:
                for line in _lines(words, face, area.width * _POINTS / size):
                    depth += leading
                    lines.append((line, face, depth))
                depth += gap * leading
            if depth <= area.height or size < 4:
                break
            size *= 0.94
        for line, face, depth in lines:
            if depth <= area.height:
                self.write(line, (area.x, area.y + depth - leading / 5), size, face, room=area.width)

    def box(
        self, area: FRect, line: Colour | None = INK, fill: Colour | None = None, width: float = 0.5
    ) -> None:
        self._canvas.setLineWidth(width)
        self._canvas.setStrokeColorRGB(*_rgb(line or INK))
        self._canvas.setFillColorRGB(*_rgb(fill or INK))
        self._canvas.rect(*self._points(area), stroke=line is not None, fill=fill is not None)

    def shape(self, corners: Sequence[tuple[float, float]], fill: Colour) -> None:
        path = self._canvas.beginPath()
        for index, (x, y) in enumerate(corners):
            (path.lineTo if index else path.moveTo)(x * _POINTS, (self.height - y) * _POINTS)
        self._canvas.setFillColorRGB(*_rgb(fill))
        self._canvas.drawPath(path, stroke=False, fill=True)

    def picture(self, surface: Surface, area: FRect, suffix: str = ".jpg") -> None:
        self._canvas.drawImage(
            ImageReader(BytesIO(encoded(surface, suffix))), *self._points(area), mask="auto"
        )

    def _points(self, area: FRect) -> list[float]:
        return [inches * _POINTS for inches in (area.x, self.height - area.bottom, area.width, area.height)]
