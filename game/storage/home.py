"""The user's own folder, and the one way to write to it."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Final

from game.problems import BadInputError, Problem

DRAFTS: Final = ".*.[0-9]*.part"
"""What a file or a folder is called until it is whole."""


def home() -> Path:
    """Where saves and settings live. It need not exist yet."""
    if chosen := os.environ.get("CARACOLE_HOME"):
        return Path(chosen).expanduser()
    from platformdirs import user_data_path

    return user_data_path("Caracole", appauthor=False)


def draft_of(path: Path) -> Path:
    return path.with_name(f".{path.name}.{os.getpid()}.part")


def write_atomically(path: Path, content: bytes) -> None:
    """Leave either the old file or the whole new one, even if the process is killed or the disk is full."""
    draft = draft_of(path)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        raise unwritable(path, error) from error
    finally:
        with suppress(OSError):
            draft.unlink()


def unwritable(path: Path, error: OSError) -> BadInputError:
    advice = "Free some space, or set CARACOLE_HOME to a folder that you can write to."
    return BadInputError(
        Problem(str(path), "", f"cannot be written ({error.strerror or 'in part'}). {advice}")
    )
