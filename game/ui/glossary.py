"""The terms of the rules, each with the line or two that its tooltip shows."""

import re
from functools import cache, lru_cache

from game.drawing import palette as c
from game.drawing.prose import Span
from game.shipped import ASSETS


@cache
def definitions() -> dict[str, str]:
    import tomllib

    return tomllib.loads((ASSETS / "glossary.toml").read_text("utf-8"))


def explain(term: str) -> tuple[Span, ...]:
    """A tooltip for the term, in any letter case; empty if the glossary lacks it."""
    name = _names().get(term.lower().replace("_", " "))
    return (Span(name, c.GOLD, "bold"), Span(f"\n{definitions()[name]}")) if name else ()


@lru_cache(maxsize=512)
def linked(parts: tuple[Span, ...]) -> tuple[Span, ...]:
    """The same words, with the first mention of each term marked."""
    marked, seen = [], set()
    for span in parts:
        done = 0
        for found in _mentions().finditer(span.words):
            name = _names().get(found[1].lower())
            if name and name not in seen:
                seen.add(name)
                marked.append(span._replace(words=span.words[done : found.start()]))
                marked.append(Span(found[0], span.colour or c.TERM, span.face, name))
                done = found.end()
        marked.append(span._replace(words=span.words[done:]))
    return tuple(marked)


@cache
def _names() -> dict[str, str]:
    return {name.lower(): name for name in definitions()}


@cache
def _mentions() -> re.Pattern[str]:
    longest_first = sorted(definitions(), key=len, reverse=True)
    return re.compile(rf"\b({'|'.join(map(re.escape, longest_first))})(?:s|d|ed)?\b", re.IGNORECASE)
