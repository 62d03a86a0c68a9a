"""How bad input is reported: the file, the place and the fix."""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import NamedTuple


class Problem(NamedTuple):
    file: str
    place: str
    text: str
    """What is wrong, and how to put it right."""
    warning: bool = False

    def __str__(self) -> str:
        parts = (self.file, self.place, "warning" if self.warning else "", self.text)
        return ": ".join(part for part in parts if part)


class BadInputError(Exception):
    """Something that a user gave us cannot be used. It is shown as it is, with no traceback."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def nearest(word: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    matches = get_close_matches(word, list(known), n=1, cutoff=cutoff)
    return matches[0] if matches else None


def unknown(what: str, word: str, known: Iterable[str]) -> str:
    """The text for a name that is not one of ours, with the nearest valid spelling."""
    names = sorted(known)
    guess = nearest(word, names)
    advice = f'Did you mean "{guess}"?' if guess else f"Use one of: {', '.join(names)}."
    return f'unknown {what} "{word}". {advice}'
