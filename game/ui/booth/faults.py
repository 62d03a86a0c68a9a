"""The booth's own folder, and the book in which whatever goes wrong is written down."""

import faulthandler
import os
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Final

from game.storage.home import home

_HUNG_AFTER: Final = 20
"""Seconds without a frame."""
_LARGEST: Final = 4 << 20


def booth_folder() -> Path:
    return home() / "booth"


def fault_book() -> Path:
    return booth_folder() / "faults.log"


def write_down(fault: str) -> None:
    """The show goes on even if it cannot be written."""
    book = fault_book()
    with suppress(OSError):
        book.parent.mkdir(parents=True, exist_ok=True)
        if book.exists() and book.stat().st_size > _LARGEST:
            book.replace(book.with_suffix(".old.log"))
    with suppress(OSError), book.open("a", encoding="utf-8", errors="replace") as file:
        file.write(f"\n{datetime.now():%Y-%m-%d %H:%M:%S} {fault}\n")


class Watchdog:
    """Writes down where the process was if it crashes outright, and ends it if it hangs."""

    def __init__(self) -> None:
        try:
            booth_folder().mkdir(parents=True, exist_ok=True)
            self._book = fault_book().open("ab")
        except OSError:
            self._book = Path(os.devnull).open("ab")  # noqa: SIM115
        faulthandler.enable(self._book)
        self.feed()

    def feed(self) -> None:
        faulthandler.dump_traceback_later(_HUNG_AFTER, file=self._book, exit=True)
