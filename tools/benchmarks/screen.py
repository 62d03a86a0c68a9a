"""A display of the benchmark's own, whose pixels can be read from outside. Linux only."""

import mmap
import os
import shutil
import struct
import subprocess
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Final

from tools.benchmarks.figures import CannotMeasureError

SIZE: Final = (1920, 1080)


@contextmanager
def running(words: Sequence[str]) -> Iterator["subprocess.Popen[bytes]"]:
    with subprocess.Popen(words, stdout=subprocess.PIPE) as process:
        try:
            yield process
        finally:
            process.terminate()


class Screen:
    def __init__(self, dump: mmap.mmap) -> None:
        """`dump` is the frame buffer, in the XWD format."""
        header = struct.unpack_from(">20I", dump)
        self._dump, self._start, self._stride = dump, header[0] + 12 * header[19], header[12]

    def pixel(self, x: int, y: int) -> bytes:
        at = self._start + y * self._stride + 4 * x
        return self._dump[at : at + 3]

    def lit_corners(self) -> int:
        return sum(any(self.pixel(x, y)) for x in (60, SIZE[0] - 60) for y in (60, SIZE[1] - 60))


@contextmanager
def virtual_screen(folder: Path) -> Iterator[Screen]:
    """It becomes the display of this process and of those that it starts."""
    if not shutil.which("Xvfb"):
        raise CannotMeasureError("it needs Xvfb")
    shape = ("-screen", "0", "{}x{}x24".format(*SIZE), "-fbdir", str(folder))
    with running(("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", *shape)) as server:
        if not (number := server.stdout and server.stdout.readline().strip()):
            raise CannotMeasureError("Xvfb did not start")
        os.environ.update(DISPLAY=f":{number.decode()}", SDL_VIDEODRIVER="x11")
        with (
            (folder / "Xvfb_screen0").open("rb") as file,
            mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as dump,
        ):
            yield Screen(dump)
