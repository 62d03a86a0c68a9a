"""One line of text, in pixels. Letters that our fonts lack come from a font of the system's."""

import unicodedata
from bisect import bisect_right
from functools import cache, lru_cache
from itertools import groupby
from operator import itemgetter
from typing import Literal

import pygame
import pygame.freetype
from pygame import Rect, Surface
from pygame.font import Font
from pygame.typing import Point

from game.drawing.palette import PAPER, Colour
from game.drawing.pen import blank
from game.shipped import ASSETS

Face = Literal["text", "bold", "title"]

CAP_HEIGHT = 0.7
"""The height of a capital, as a share of the text's size."""

_FILES: dict[Face, str] = {
    "text": str(ASSETS / "fonts" / "BarlowSemiCondensed-Medium.ttf"),
    "bold": str(ASSETS / "fonts" / "BarlowSemiCondensed-Bold.ttf"),
    "title": str(ASSETS / "fonts" / "Cinzel-Bold.ttf"),
}
# Between them these cover most scripts on Linux, macOS and Windows.
_SYSTEM_FONTS = (
    *("notosans", "dejavusans", "notosanscjksc", "droidsansfallback", "notosansdevanagari", "notosansthai"),
    *("notosansarabic", "notosanshebrew", "arial", "arialunicodems", "pingfangsc", "hiraginosans"),
    *("segoeui", "segoeuisymbol", "microsoftyahei", "yugothic", "malgungothic", "nirmalaui", "leelawadeeui"),
)
_LONGEST_LINE = 400
"""Letters past this many are dropped: they could fit on no screen."""


def write(
    surface: Surface,
    words: str,
    at: Point,
    size: float,
    colour: Colour = PAPER,
    face: Face = "text",
    align: float = 0,
) -> Rect:
    """Write with the capitals centred on `at`'s height. `align` is 0 for left, 0.5 centred, 1 right."""
    image, baseline = render(words, round(size), colour, face)
    corner = round(at[0] - align * image.width), round(at[1] + size * CAP_HEIGHT / 2) - baseline
    surface.blit(image, corner)
    return image.get_rect(topleft=corner)


@lru_cache(maxsize=400)
def render(words: str, size: int, colour: Colour = PAPER, face: Face = "text") -> tuple[Surface, int]:
    """The words as a picture, and how far down it the baseline is. It is shared: do not draw on it."""
    runs = [(font.render(run, True, colour), font.get_ascent()) for font, run in _runs(words, size, face)]
    if len(runs) == 1:
        return runs[0]
    baseline = max((ascent for _, ascent in runs), default=0)
    depth = max((picture.height - ascent for picture, ascent in runs), default=0)
    image, x = blank((sum(picture.width for picture, _ in runs), baseline + depth)), 0
    for picture, ascent in runs:
        image.blit(picture, (x, baseline - ascent))
        x += picture.width
    return image, baseline


@lru_cache(maxsize=8192)
def measure(words: str, size: float, face: Face = "text") -> int:
    return sum(font.size(run)[0] for font, run in _runs(words, round(size), face))


@lru_cache(maxsize=512)
def shorten(words: str, width: float, size: float, face: Face = "text") -> str:
    """The words, ending in an ellipsis if they would be wider than `width`."""
    if measure(words, size, face) <= max(0, width):
        return words
    return words[: fitting(words, width - measure("…", size, face), size, face)].rstrip() + "…"


def fitting(words: str, width: float, size: float, face: Face = "text") -> int:
    """How many letters from the start fit in `width`."""
    counts = range(1, min(len(words), _LONGEST_LINE) + 1)
    return bisect_right(counts, width, key=lambda count: measure(words[:count], size, face))


def _runs(words: str, size: int, face: Face) -> list[tuple[Font, str]]:
    """The words, split where the font must change."""
    words = words[:_LONGEST_LINE]
    if not words.isprintable():
        words = "".join(letter if letter.isprintable() else " " for letter in words)
    if words.isascii():
        return [(_font(_FILES[face], size), words)] if words else []
    words = unicodedata.normalize("NFC", words)
    by_font = groupby(zip(words, _sources(words, face), strict=True), itemgetter(1))
    runs = [(_font(file, size, script), "".join(map(itemgetter(0), run))) for (file, script), run in by_font]
    return [(font, run) for font, run in runs if font.size(run)[0]]


def _sources(words: str, face: Face) -> list[tuple[str, str]]:
    """For each letter. Words that run from right to left must be one run, with their gaps and accents."""
    sources = [_source(letter, face) for letter in words]
    last = None
    for index, letter in enumerate(words):
        if sources[index][1]:
            if last is not None and sources[last] == sources[index]:
                sources[last:index] = [sources[index]] * (index - last)
            last = index
        elif last == index - 1 and unicodedata.combining(letter):
            sources[index], last = sources[index - 1], index
        elif letter.isalnum():
            last = None
    return sources


@cache
def _source(letter: str, face: Face) -> tuple[str, str]:
    """The font file that has this letter, and its script if that runs from right to left."""
    script = {"R": "Hebr", "AL": "Arab"}.get(unicodedata.bidirectional(letter), "")
    for file in (_FILES[face], _FILES["bold"]):
        if _has(file, letter):
            return file, script
    installed = (pygame.font.match_font(name, bold=face != "text") for name in _SYSTEM_FONTS)
    return next((file for file in installed if file and _has(file, letter)), _FILES[face]), script


def _has(file: str, letter: str) -> bool:
    return _glyphs(file).get_metrics(letter)[0] is not None


@cache
def _glyphs(file: str) -> pygame.freetype.Font:
    pygame.freetype.init()
    return pygame.freetype.Font(file, 12)


@lru_cache(maxsize=64)
def _font(file: str, size: int, backwards_script: str = "") -> Font:
    pygame.font.init()
    font = Font(file, max(1, size))
    if backwards_script:
        font.set_script(backwards_script)
        font.set_direction(pygame.DIRECTION_RTL)
    return font
