"""Notices that files have changed by asking after each, which works on any disk and for a missing one."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path


def stamp_of(path: Path) -> object:
    """It changes whenever the file is written, replaced or removed."""
    with suppress(OSError, ValueError):
        status = path.stat()
        return status.st_ino, status.st_mtime_ns, status.st_size
    return None


class Lookout:
    def __init__(self, files: Iterable[Path]) -> None:
        self._stamps = {path: stamp_of(path) for path in files}

    @property
    def files(self) -> tuple[Path, ...]:
        return tuple(self._stamps)

    def follow(self, files: Iterable[Path]) -> None:
        """Watch these instead. A change since the last look, in one that was watched already, is not lost."""
        self._stamps = {
            path: self._stamps[path] if path in self._stamps else stamp_of(path) for path in files
        }

    def sees_a_change(self) -> bool:
        """Since it last looked."""
        before, self._stamps = self._stamps, {path: stamp_of(path) for path in self._stamps}
        return before != self._stamps
