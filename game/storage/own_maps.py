"""Keeping a generated field among the player's own maps."""

import shutil
from dataclasses import replace
from pathlib import Path

from game.content.brushes import TILESETS
from game.content.painting import Draft, paint
from game.storage.home import draft_of, unwritable, write_atomically
from game.storage.shelves import OWN_MAPS


def save_draft(draft: Draft, title: str) -> Path:
    """As a Tiled map in a new folder with its tilesets, so that it can be edited, moved and sent."""
    folder, titled = OWN_MAPS.new_path(title), replace(draft, properties={**draft.properties, "title": title})
    unready = draft_of(folder)
    try:
        shutil.copytree(
            TILESETS / draft.land, unready / "tilesets" / draft.land, copy_function=shutil.copyfile
        )
        write_atomically(unready / "battle.tmx", paint(titled, "tilesets").encode())
        unready.rename(folder)
    except OSError as error:
        raise unwritable(folder, error) from error
    finally:
        shutil.rmtree(unready, ignore_errors=True)
    return folder / "battle.tmx"
