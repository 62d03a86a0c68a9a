"""Keeping a generated field among the player's own maps."""

import shutil
from dataclasses import replace
from pathlib import Path

from game.content.brushes import TILESETS
from game.content.painting import Draft, paint
from game.storage.home import unwritable, write_atomically
from game.storage.shelves import OWN_MAPS


def save_draft(draft: Draft, title: str) -> Path:
    """As a Tiled map in a new folder with its tilesets, so that it can be edited, moved and sent."""
    folder = OWN_MAPS.new_path(title)
    try:
        shutil.copytree(
            TILESETS / draft.land, folder / "tilesets" / draft.land, copy_function=shutil.copyfile
        )
    except OSError as error:
        shutil.rmtree(folder, ignore_errors=True)
        raise unwritable(folder, error) from error
    titled = replace(draft, properties={**draft.properties, "title": title})
    write_atomically(folder / "battle.tmx", paint(titled, "tilesets").encode())
    return folder / "battle.tmx"
