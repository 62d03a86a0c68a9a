"""Text of several lines and styles, in pixels. A plain string is never read as markup."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain, groupby
from typing import NamedTuple

from game.drawing import text
from game.drawing.palette import Colour
from game.drawing.text import Face

LEADING = 1.3
"""The height of a line, as a share of the text's size."""


class Span(NamedTuple):
    """Words in one style."""

    words: str
    colour: Colour | None = None
    """None is the colour of the paragraph."""
    face: Face = "text"
    term: str = ""
    """The glossary's entry for these words."""


Prose = str | Sequence[str | Span]


class Run(NamedTuple):
    """The part of a span that lies on one line."""

    span: Span
    line: int
    x: int
    width: int


class Wrapped(NamedTuple):
    runs: tuple[Run, ...]
    widths: tuple[int, ...]
    """The width of each line."""


def bold(words: str, colour: Colour | None = None) -> Span:
    return Span(words, colour, "bold")


def spans(prose: Prose) -> tuple[Span, ...]:
    parts = [prose] if isinstance(prose, str | Span) else prose
    return tuple(Span(part) if isinstance(part, str) else part for part in parts)


def plain(prose: Prose) -> str:
    return "".join(span.words for span in spans(prose))


@lru_cache(maxsize=1024)
def wrap(parts: tuple[Span, ...], width: int, size: int) -> Wrapped:
    """Break into lines at spaces and newlines, and inside a word only if it is wider than a line."""
    lines = [list(_runs(line, number, size)) for number, line in enumerate(_lines(parts, width, size))]
    widths = (max((run.x + run.width for run in line if run.width), default=0) for line in lines)
    return Wrapped(tuple(chain.from_iterable(lines)), tuple(widths))


def _lines(parts: tuple[Span, ...], width: int, size: int) -> Iterator[list[Span]]:
    """Words recur, and a whole line is slow to measure. Their sum is out by under a pixel each."""
    line: list[Span] = []
    x = 0
    for word in _words(parts, width, size):
        breaks = "".join(piece.words for piece in word) == "\n"
        needed = sum(text.measure(piece.words.rstrip(), size, piece.face) for piece in word)
        if not breaks and x and needed and x + needed + len(line) > width:
            x = _advance(_joined(line), size)
        if breaks or (x and needed and x + needed > width):
            yield line
            line, x = [], 0
        if not breaks:
            line, x = line + word, x + _advance(word, size)
    yield line


def _joined(line: list[Span]) -> list[Span]:
    """Neighbours of one style, as one."""
    alike = (list(group) for _, group in groupby(line, key=lambda piece: piece[1:]))
    return [group[0]._replace(words="".join(piece.words for piece in group)) for group in alike]


def _advance(pieces: list[Span], size: int) -> int:
    return sum(text.measure(piece.words, size, piece.face) for piece in pieces)


def _runs(line: list[Span], number: int, size: int) -> Iterator[Run]:
    pieces = _joined(line)
    for index, piece in enumerate(pieces):
        yield Run(
            piece,
            number,
            _advance(pieces[:index], size),
            text.measure(piece.words.rstrip(), size, piece.face),
        )


def _words(parts: tuple[Span, ...], width: int, size: int) -> Iterator[list[Span]]:
    """The pieces between which a line may break. One may span styles, as a bold word and its comma do."""
    word: list[Span] = []
    for span in parts:
        for token in re.findall(r"\n|[^ \n]+ *| +", span.words):
            while token == "\n" or text.measure(token.rstrip(), size, span.face) > width:
                count = max(1, text.fitting(token, width, size, span.face))
                # A path reads best when it breaks after a folder.
                count = token[:count].replace("\\", "/").rfind("/") + 1 or count
                yield word
                yield [span._replace(words=token[:count])]
                word, token = [], token[count:]
                if not token:
                    break
            if token:
                word.append(span._replace(words=token))
            if token.endswith(" "):
                yield word
                word = []
    yield word
