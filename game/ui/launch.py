"""Where the command line opens the window."""

from collections.abc import Callable

from game.ui.app import App
from game.ui.screens.title import Title


def launch(
    begin: Callable[[App], object] | None = None,
    size: tuple[int, int] | None = None,
    fullscreen: bool = False,
) -> None:
    """Play until the window is closed. `begin` may push a first scene over the title screen."""
    app = App(Title, size, fullscreen)
    try:
        if begin:
            begin(app)
        app.run()
    finally:
        app.close()
