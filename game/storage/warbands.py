"""The warbands that the player has saved."""

from pathlib import Path
from typing import Final

from game.content.recruits import Warband
from game.problems import BadInputError
from game.storage.records import Format
from game.storage.shelves import Shelf

WARBANDS: Final = Shelf("warbands", ".caracole-warband")
_WARBAND: Final = Format("warband", Warband)


def save_warband(warband: Warband, replacing: Path | None = None) -> None:
    _WARBAND.write(replacing or WARBANDS.new_path(warband.name), warband)


def saved_warbands() -> dict[Path, Warband | BadInputError]:
    """The latest first, each as it is or as why it cannot be read."""
    found: dict[Path, Warband | BadInputError] = {}
    for path in WARBANDS.paths():
        try:
            found[path] = _WARBAND.read(path)
        except BadInputError as error:
            found[path] = error
    return found
