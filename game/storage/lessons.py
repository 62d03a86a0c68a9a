"""Which lessons of the riding school have been finished."""

from contextlib import suppress
from typing import Final

from game.problems import BadInputError
from game.storage.records import Format
from game.storage.shelves import Shelf

_FINISHED: Final = Format("finished lesson", str)
_SHELF: Final = Shelf("lessons", ".caracole-lesson")


def finished_lessons() -> set[str]:
    names = set()
    for path in _SHELF.paths():
        with suppress(BadInputError):
            names.add(_FINISHED.read(path))
    return names


def mark_finished(lesson: str) -> None:
    """Raises BadInputError when it cannot be written."""
    if lesson not in finished_lessons():
        _FINISHED.write(_SHELF.new_path(lesson), lesson)
