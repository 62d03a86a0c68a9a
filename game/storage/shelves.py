"""Folders of records in the user's own folder.

Every record has a file to itself, under a name that no other copy of the game will choose, so that two
copies running at once need no lock and lose nothing.
"""

import os
import re
import shutil
import sys
from contextlib import suppress
from pathlib import Path
from typing import Final, NamedTuple

from game.problems import BadInputError, Problem
from game.storage.home import DRAFTS, home

SAVE_SUFFIX: Final = ".caracole-save"
EXPEDITION_SUFFIX: Final = ".caracole-expedition"

_LONGEST_WRITE: Final = 30
"""Seconds. A younger draft may be one that another copy of the game is still writing."""


class Shelf(NamedTuple):
    name: str
    suffix: str

    @property
    def folder(self) -> Path:
        return home() / self.name

    def dated(self) -> dict[Path, float]:
        """Its files and when each was written, the latest first."""
        times = {}
        with suppress(OSError):
            for path in self.folder.glob(f"[!.]*{self.suffix}"):
                with suppress(OSError):  # Another copy of the game may just have removed it.
                    times[path] = path.stat().st_mtime
        return dict(sorted(times.items(), key=lambda pair: pair[::-1], reverse=True))

    def paths(self) -> list[Path]:
        return list(self.dated())

    def new_path(self, title: str) -> Path:
        """Whatever the title holds, the file is in this folder and any system can name it."""
        nameable = os.fsdecode(title.lower().encode(sys.getfilesystemencoding(), "ignore"))
        words = "-".join(re.findall(r"[^\W_]+", nameable))[:40] or self.name
        return self.folder / f"{words}-{os.urandom(5).hex()}{self.suffix}"


def discard(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        text = f"cannot be deleted ({error.strerror}). Check that you may write to its folder."
        raise BadInputError(Problem(str(path), "", text)) from error


UNFINISHED: Final = Shelf("unfinished", SAVE_SUFFIX)
NAMED: Final = Shelf("saves", SAVE_SUFFIX)
REPLAYS: Final = Shelf("replays", SAVE_SUFFIX)
EXPEDITIONS: Final = Shelf("expeditions", EXPEDITION_SUFFIX)
CHRONICLES: Final = Shelf("chronicles", EXPEDITION_SUFFIX)
OWN_MAPS: Final = Shelf("maps", "")
FAULTS: Final = Shelf("faults", ".txt")

ENDED: Final = {UNFINISHED: REPLAYS, EXPEDITIONS: CHRONICLES}
"""For each shelf of games under way, where they go once they are over."""


def clear_up(now: float) -> None:
    """Remove what a kill can leave: a file half written, and a game under way that is also kept as ended."""
    for pattern in (DRAFTS, f"*/{DRAFTS}"):
        with suppress(OSError):
            for draft in home().glob(pattern):
                if now - draft.stat().st_mtime > _LONGEST_WRITE:
                    (shutil.rmtree if draft.is_dir() else os.unlink)(draft)
    for under_way, ended in ENDED.items():
        for path, written in under_way.dated().items():
            with suppress(OSError):  # A referee may have taken it up again after its end.
                if (ended.folder / path.name).stat().st_mtime > written:
                    path.unlink()
