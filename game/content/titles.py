"""A map's title, for a list, without loading its tilesets or its battle."""

from contextlib import suppress
from pathlib import Path
from typing import Final

from game.content.findings import Findings
from game.content.names import key, printable
from game.content.sources import Folder
from game.content.tiled.documents import open_document
from game.problems import BadInputError

_LARGEST_GLANCED_AT: Final = 256 << 10
_LONGEST: Final = 80


def title_of(path: Path) -> str:
    """Empty for a map that has none, and for one that is packed, large or damaged."""
    with suppress(BadInputError, OSError):
        if path.stat().st_size <= _LARGEST_GLANCED_AT:
            root, _ = open_document(Folder(path), path.name, "map", Findings().at(str(path)))
            for found in root.iterfind("properties/property"):
                if key(found.get("name", "")) == "title":
                    return " ".join(printable(found.get("value", "")).split())[:_LONGEST]
    return ""
