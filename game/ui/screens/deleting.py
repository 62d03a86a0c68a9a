"""Deleting something that the player has kept, once they are sure."""

from pathlib import Path

from game.storage.shelves import discard
from game.ui.app import App
from game.ui.dialogs import Choice, Dialog
from game.ui.layout import Action


def ask_to_delete(app: App, path: Path, name: str, then: Action) -> None:
    def delete() -> None:
        discard(path)
        then()

    choices = [Choice("Keep it"), Choice("Delete", delete)]
    app.push(Dialog(app, "Delete it?", f"“{name}” will be gone for good.", choices))
