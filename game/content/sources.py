"""The files that a map draws on, from a folder or from a pack.

A file's name is its path from the map's folder, with `/` and without needless `..`.
"""

import posixpath
import re
import stat
from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping
from os.path import normpath
from pathlib import Path
from typing import Final
from unicodedata import normalize

from game.content.findings import Spot
from game.content.limits import FILE_BYTES, Budget
from game.problems import nearest

_REMOTE: Final = re.compile(r"//|/\?\?/|[a-z][a-z0-9+.-]+:", re.IGNORECASE)
"""A network share, a Windows device path or a URL. A drive has only one letter before its colon."""
_DRIVE: Final = re.compile(r"[a-z]:", re.IGNORECASE)


def resolve(holder: str, reference: str) -> str:
    """The name of the file that another one refers to."""
    reference = reference.replace("\\", "/")
    if _REMOTE.match(reference):
        return reference
    return posixpath.normpath(
        reference if _DRIVE.match(reference) else posixpath.join(posixpath.dirname(holder), reference)
    )


def files_in(folder: Path) -> list[Path]:
    """In order, without the `._` shadow that macOS leaves beside each file in a zip or on a memory stick."""
    return sorted(path for path in folder.glob("*") if not path.name.startswith("._"))


def _folded(name: str) -> str:
    return normalize("NFC", name).casefold()


class Sources(ABC):
    def __init__(self, map_name: str) -> None:
        self.map_name = map_name
        self.files: dict[str, bytes] = {}
        """Everything read so far."""
        self.wanted: dict[str, None] = {}
        """Everything asked for, whether or not it was there."""
        self.budget = Budget()

    @abstractmethod
    def label(self, name: str) -> str:
        """What to call a file in a message."""

    @abstractmethod
    def listing(self, folder: str) -> list[str]:
        """The names of the files in a folder, in order."""

    @abstractmethod
    def _fetch(self, name: str) -> bytes | None:
        """A file's bytes, or one byte more than the limit. None when there is no such file."""

    def find(self, name: str) -> str | None:
        """A file that may be there, under a name that Windows or macOS would take for this one."""
        if _REMOTE.match(name):
            return None
        self.wanted[name] = None
        names = self.listing(posixpath.dirname(name))
        return name if name in names else next((n for n in names if _folded(n) == _folded(name)), None)

    def read(self, name: str, what: str, suffixes: Collection[str], spot: Spot) -> bytes:
        """`spot` is the place that asks for the file."""
        if name != self.map_name and _REMOTE.match(name):
            raise spot.refusal(f'the {what} "{name}" is not on this machine. Copy it into the map\'s folder.')
        if posixpath.splitext(name)[1].lower() not in suffixes:
            raise spot.refusal(f'"{name}" cannot be the {what}. Use a file ending in {", ".join(suffixes)}.')
        if name not in self.files:
            self.wanted[name] = None
            self.budget.spend("files", 1, spot)
            try:
                data = self._fetch(name)
            except OSError as fault:
                raise spot.refusal(f'cannot read the {what} "{name}": {fault.strerror}.') from None
            if data is None:
                guess = nearest(name, self.listing(posixpath.dirname(name)), 0.85)
                advice = f'Did you mean "{guess}"?' if guess else "Put it there, or correct the path."
                raise spot.refusal(f'cannot find the {what} "{name}". {advice}')
            if len(data) > FILE_BYTES:
                raise spot.past_limit(f'"{name}" is too large. Keep each file under {FILE_BYTES >> 20} MB.')
            self.budget.spend("bytes of files", len(data), spot)
            self.files[name] = data
        return self.files[name]


class Folder(Sources):
    def __init__(self, map_path: Path) -> None:
        super().__init__(map_path.name)
        self._root = map_path.parent
        self._listings: dict[str, list[str]] = {}

    def path(self, name: str) -> Path:
        return self._root / name

    def label(self, name: str) -> str:
        return normpath(self.path(name))

    def listing(self, folder: str) -> list[str]:
        if folder not in self._listings:
            try:
                names = [posixpath.join(folder, path.name) for path in files_in(self.path(folder))]
            except (OSError, ValueError):
                names = []
            self._listings[folder] = names
        return self._listings[folder]

    def _fetch(self, name: str) -> bytes | None:
        path = self.path(name)
        try:
            # Opening a pipe or a device could wait for ever.
            if not stat.S_ISREG(path.stat().st_mode):
                return None
        except (FileNotFoundError, NotADirectoryError, ValueError):
            return None
        with path.open("rb") as file:
            return file.read(FILE_BYTES + 1)


class InMemory(Sources):
    def __init__(self, map_name: str, contents: Mapping[str, bytes], origin: str) -> None:
        super().__init__(map_name)
        self._contents = contents
        self._origin = origin

    def label(self, name: str) -> str:
        return f"{self._origin} ({name})"

    def listing(self, folder: str) -> list[str]:
        return sorted(name for name in self._contents if posixpath.dirname(name) == folder)

    def _fetch(self, name: str) -> bytes | None:
        return self._contents.get(name)
