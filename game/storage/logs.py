"""Battle logs: JSON Lines, one event a line (docs/log.md)."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import msgspec

from game.model.events import Event
from game.problems import BadInputError, Problem
from game.rules.battle import Battle

_ENCODER = msgspec.json.Encoder(order="deterministic")


def event_lines(events: Sequence[Event]) -> bytes:
    return _ENCODER.encode_lines(events)


def log_lines(battle: Battle) -> bytes:
    return event_lines(battle.log)


@contextmanager
def log_file(path: Path | None) -> Iterator[Callable[[bytes], object]]:
    """A function that adds to the log. With no path, it drops what it is given."""
    if path is None:
        yield len
        return
    try:
        with path.open("wb") as file:
            yield file.write
    except OSError as error:
        text = f"cannot be written ({error.strerror}). Name a file in a folder that you can write to."
        raise BadInputError(Problem(str(path), "", text)) from error
