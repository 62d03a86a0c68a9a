"""Gathers the problems in a GM's files, so that they are all told in one go."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from game.content.names import printable
from game.problems import BadInputError, Problem, nearest

_LONGEST = 400
_LIKENESS = 0.75
"""Two letters swapped in a word of four are just this alike."""


def _problem(file: str, place: str, text: str, warning: bool = False) -> Problem:
    """Messages quote strangers' files, which may hold anything, at any length."""
    file, place, text = (
        printable(part if len(part) <= _LONGEST else f"{part[: _LONGEST // 2]}…{part[-_LONGEST // 2 :]}")
        for part in (file, place, text)
    )
    return Problem(file, place, text, warning)


class Findings:
    def __init__(self) -> None:
        self._problems: dict[Problem, None] = {}

    def add(self, problem: Problem) -> None:
        self._problems[problem] = None

    def at(self, file: str, place: str = "") -> "Spot":
        return Spot(self, file, place)

    @property
    def problems(self) -> tuple[Problem, ...]:
        """Errors first, each once."""
        return tuple(sorted(self._problems, key=lambda problem: problem.warning))

    @property
    def failed(self) -> bool:
        return not all(problem.warning for problem in self._problems)

    def refuse_errors(self) -> None:
        if self.failed:
            raise BadInputError(*self.problems)

    @contextmanager
    def carrying_on(self) -> Iterator[None]:
        """Note a refusal and go on to the next thing."""
        try:
            yield
        except PastLimitError:
            raise
        except BadInputError as refusal:
            for problem in refusal.problems:
                self.add(problem)


class PastLimitError(BadInputError):
    """Input so large that reading stops at once."""


class Spot(NamedTuple):
    """A place in a file, where problems may be found."""

    findings: Findings
    file: str
    place: str = ""

    def at(self, place: str) -> "Spot":
        return self._replace(place=place)

    def error(self, text: str) -> None:
        self.findings.add(_problem(self.file, self.place, text))

    def warn(self, text: str) -> None:
        self.findings.add(_problem(self.file, self.place, text, warning=True))

    def refusal(self, text: str) -> BadInputError:
        """An error to raise, because this thing cannot be read any further."""
        return BadInputError(_problem(self.file, self.place, text))

    def past_limit(self, text: str) -> PastLimitError:
        return PastLimitError(_problem(self.file, self.place, text))

    def suspect(self, what: str, word: str, ours: Iterable[str]) -> None:
        """Warn when a GM's own word is so like one of ours that it is probably a slip."""
        guess = nearest(word, ours, _LIKENESS)
        if guess and guess != word:
            self.warn(f'the {what} "{word}" means nothing to the game. Did you mean "{guess}"?')
