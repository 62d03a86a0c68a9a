"""The files that commands are asked to write."""

from collections.abc import Iterable
from pathlib import Path

from game.problems import BadInputError, Problem


def check_output(path: Path, inputs: Iterable[Path]) -> None:
    """Before the work is done, refuse a file that could not or should not be written."""
    try:
        if path.is_dir():
            raise BadInputError(Problem(str(path), "", "this is a folder. Name a file."))
        if path.exists() and any(each.exists() and path.samefile(each) for each in inputs):
            raise BadInputError(Problem(str(path), "", "this file is part of the map. Name another."))
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as fault:
        raise _unwritable(path, fault) from None


def write_output(path: Path, content: bytes) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    except OSError as fault:
        raise _unwritable(path, fault) from None


def _unwritable(path: Path, fault: OSError) -> BadInputError:
    return BadInputError(
        Problem(str(path), "", f"cannot be written ({fault.strerror}). Choose another place.")
    )
