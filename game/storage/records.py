"""The file that holds anything worth keeping: a typed record, compressed, with the version of its format.

It is one line of JSON that says what follows, then the record as JSON in a Zstandard frame, then any
attachment. Files come from strangers, so every length is checked before the memory is spent.
"""

import stat
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, BinaryIO, Final, Generic, TypeVar

import msgspec
import zstandard
from msgspec import Struct

from game.problems import BadInputError, Problem
from game.storage.home import write_atomically

T = TypeVar("T")

Migration = Callable[[Any], Any]
"""Takes a record as plain data, and returns it as the next version has it."""

SIGNATURE: Final = b'{"caracole":'
_LONGEST_HEADER: Final = 1024


class _Label(Struct):
    """All that the header of a later format is sure to hold."""

    caracole: str
    format: int


class _Header(_Label):
    record: int
    attachment: int
    attachment_crc: int


def damaged(file: object, fault: object) -> BadInputError:
    text = f"is damaged ({fault}). It has been left as it is. Try another copy of it."
    return BadInputError(Problem(str(file), "", text))


@contextmanager
def reading(path: Path) -> Iterator[BinaryIO]:
    try:
        # Opening a pipe or a device could wait for ever.
        if not stat.S_ISREG(path.stat().st_mode):
            raise BadInputError(Problem(str(path), "", "is not a file. Name one."))
        with path.open("rb") as file:
            yield file
    except OSError as error:
        text = f"cannot be read ({error.strerror}). Check its name, and that you may open it."
        raise BadInputError(Problem(str(path), "", text)) from error


@dataclass(frozen=True)
class Format(Generic[T]):
    """One sort of file. To change its record, add a migration: that also raises the version."""

    name: str
    record_type: type[T]
    migrations: tuple[Migration, ...] = ()
    largest: int = 1 << 20
    """The most bytes of JSON that a record may be."""
    largest_attachment: int = 0

    @property
    def version(self) -> int:
        return len(self.migrations) + 1

    def write(self, path: Path, record: T, attachment: bytes = b"") -> None:
        """All of it or none of it. Raises BadInputError when it cannot be written."""
        plain = msgspec.json.encode(record, order="deterministic")
        self._keep_within_limits(path, len(plain), len(attachment))
        frame = zstandard.ZstdCompressor(write_checksum=True).compress(plain)
        header = _Header(self.name, self.version, len(frame), len(attachment), zlib.crc32(attachment))
        write_atomically(path, b"".join((msgspec.json.encode(header), b"\n", frame, attachment)))

    def read(self, path: Path) -> T:
        """The record alone. Raises BadInputError for a file that is damaged, newer or of another sort."""
        with reading(path) as file:
            return self._record(path, file, self._header(path, file))

    def read_whole(self, path: Path) -> tuple[T, bytes]:
        """The record and its attachment."""
        with reading(path) as file:
            header = self._header(path, file)
            record, attachment = self._record(path, file, header), file.read(header.attachment)
        if (len(attachment), zlib.crc32(attachment)) != (header.attachment, header.attachment_crc):
            raise damaged(path, "its end is cut off or altered")
        return record, attachment

    def _header(self, path: Path, file: BinaryIO) -> _Header:
        line = file.readline(_LONGEST_HEADER)
        try:
            label = msgspec.json.decode(line, type=_Label)
            if label.caracole != self.name:
                raise BadInputError(Problem(str(path), "", f"is not a {self.name}. Choose another file."))
            if label.format > self.version:
                text = "was saved by a later version of Caracole. It has been left as it is. Update the game."
                raise BadInputError(Problem(str(path), "", text))
            header = msgspec.json.decode(line, type=_Header)
            if min(header.format - 1, header.record, header.attachment) < 0:
                raise ValueError
        except (ValueError, RecursionError):
            raise damaged(path, f"it does not begin as a {self.name} does") from None
        self._keep_within_limits(path, header.record, header.attachment)
        return header

    def _record(self, path: Path, file: BinaryIO, header: _Header) -> T:
        frame = file.read(header.record)
        try:
            self._keep_within_limits(path, zstandard.frame_content_size(frame))
            plain = zstandard.decompress(frame)
            for migrate in self.migrations[header.format - 1 :]:
                plain = msgspec.json.encode(migrate(msgspec.json.decode(plain)))
            return msgspec.json.decode(plain, type=self.record_type)
        except zstandard.ZstdError:
            raise damaged(path, "it is cut off or altered") from None
        except (ValueError, LookupError, TypeError, RecursionError) as fault:
            raise damaged(path, fault) from None

    def _keep_within_limits(self, path: Path, record: int, attachment: int = 0) -> None:
        for size, limit in ((record, self.largest), (attachment, self.largest_attachment)):
            if size > limit:
                text = f"is too large for a {self.name}: the limit is {limit >> 20} MB. Use a smaller one."
                raise BadInputError(Problem(str(path), "", text))
