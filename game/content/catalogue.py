"""Finds maps by name or path, without reading them."""

from collections.abc import Collection
from pathlib import Path
from typing import Final

from game.content.names import key
from game.content.sources import files_in
from game.problems import BadInputError, Problem, nearest
from game.shipped import MAPS

PACK_SUFFIXES: Final = (".caracole", ".zip")
MAP_SUFFIXES: Final = (".tmx", ".tmj", PACK_SUFFIXES[0])


def maps_in(folder: Path) -> dict[str, Path]:
    """The maps and packs in a folder, by name. A folder that is not there has none."""
    return {path.stem: path for path in files_in(folder) if path.suffix.lower() in MAP_SUFFIXES}


def shipped_battles() -> dict[str, Path]:
    return maps_in(MAPS)


def shipped_lessons() -> dict[str, Path]:
    return maps_in(MAPS / "lessons")


def shipped_regions() -> dict[str, Path]:
    return maps_in(MAPS / "regions")


def locate(map_: str | Path, suitable: Collection[str] = ()) -> Path:
    """The file for a path, a shipped map's name, or a folder that holds one map.

    With `suitable`, no other shipped map is suggested for a name that is not found.
    """
    path = Path(map_)
    shipped = {
        key(name): found
        for name, found in (shipped_regions() | shipped_lessons() | shipped_battles()).items()
    }
    try:
        if path.is_file():
            return path
        if key(str(map_)) in shipped:
            return shipped[key(str(map_))]
        within = list(maps_in(path if path.is_dir() else path.parent).values())
        if path.is_dir() and len(within) == 1:
            return within[0]
    except (OSError, ValueError):
        within = []
    guess = nearest(str(map_), [*(suitable or shipped), *map(str, within)])
    advice = f"Give the path of a Tiled map, or one of: {', '.join(suitable or shipped_battles())}."
    raise BadInputError(
        Problem(str(map_), "", "there is no such map. " + (f'Did you mean "{guess}"?' if guess else advice))
    )
