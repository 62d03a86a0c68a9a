"""Where the command line opens the window."""

import time
from collections.abc import Callable
from contextlib import closing

from game.problems import BadInputError
from game.storage.shelves import clear_up
from game.ui.app import App
from game.ui.screens.title import Title

Opening = Callable[[App], object]


def launch(
    begin: Opening | None = None, size: tuple[int, int] | None = None, fullscreen: bool = False
) -> None:
    """Play until the window is closed. `begin` may push a first scene over the title screen."""
    try:
        clear_up(time.time())
        with closing(App(Title, size, fullscreen)) as app:
            _play(app, begin)
    except BadInputError:
        raise
    except Exception as fault:
        from game.ui.faults import report

        raise SystemExit(f"Sorry, Caracole had to close. Your saves are safe. {report(fault)}") from fault


def _play(app: App, begin: Opening | None) -> None:
    while app.running:
        try:
            if begin:
                begin(app)
            app.run()
        except BadInputError:
            raise
        except Exception as fault:
            from game.ui.faults import Apology, recover

            if isinstance(app.scene, Apology):  # Going back to the title did not cure it.
                raise
            recover(app, fault)
        begin = None
