"""When the game itself goes wrong: a report is written, and the player is back at the title."""

import platform
import traceback
from contextlib import suppress
from datetime import datetime

import pygame

from game import __version__
from game.drawing import palette as c
from game.drawing.prose import Span
from game.problems import BadInputError
from game.storage.home import write_atomically
from game.storage.shelves import ENDED, FAULTS
from game.ui.app import App
from game.ui.dialogs import Choice, Dialog
from game.ui.screens.title import Title, continue_latest


def report(fault: Exception) -> str:
    """Write it down. Returns a sentence that says where."""
    system = f"Python {platform.python_version()}, pygame-ce {pygame.version.ver}, {platform.platform()}"
    text = f"Caracole {__version__}, {system}\n\n{''.join(traceback.format_exception(fault))}"
    path = FAULTS.new_path(f"{datetime.now():%Y %m %d %H%M}")
    try:
        write_atomically(path, text.encode(errors="replace"))
    except BadInputError:
        return f"No report could be written. The fault was {fault!r:.300}."
    return f"There is a report in {path}"


class Apology(Dialog):
    def __init__(self, app: App, whereabouts: str) -> None:
        words, choices = "That screen had to close.", [Choice("Main menu")]
        if any(shelf.paths() for shelf in ENDED):
            words += " Continue takes up your latest battle or expedition, at its last order."
            choices.insert(0, Choice("Continue", lambda: continue_latest(app)))
        told = [Span(f"{words}\n\n"), Span(whereabouts, c.MUTED)]
        super().__init__(app, "Sorry, something went wrong", told, choices)


def recover(app: App, fault: Exception) -> None:
    """No scene is trusted after a fault, but each is closed, so that its last save reaches the disk."""
    whereabouts = report(fault)
    while app.scenes:
        with suppress(Exception):
            app.scenes.pop().on_close()
    app.push(Title(app))
    app.push(Apology(app, whereabouts))
