"""Runs the booth in a process of its own, and starts another whenever that one dies."""

import multiprocessing
import os
import signal
import sys
import time
import traceback
from typing import Final

from game.problems import BadInputError
from game.ui.booth.faults import Watchdog, write_down
from game.ui.booth.programme import Programme

Size = tuple[int, int] | None

_NO_WINDOW: Final = 2
_LEAST_LIFE: Final = 1.0
"""Seconds between starts, so that a process that dies at once does not spin."""
_HINTS: Final = {
    # SDL would turn the system's request to stop into a request to close, which the booth ignores.
    "SDL_NO_SIGNAL_HANDLERS": "1",
    "SDL_ALLOW_ALT_TAB_WHILE_GRABBED": "0",
    "SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS": "1",
    "SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS": "0",
}


def mind(programme: Programme, size: Size, fullscreen: bool) -> int:
    """Until staff leave, or there turns out to be no display. Returns the exit status."""
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    context, first = multiprocessing.get_context("spawn"), True
    while True:
        started = time.monotonic()
        process = context.Process(target=_serve, args=(programme, size, fullscreen))
        process.start()
        try:
            process.join()
        finally:
            process.kill()
            process.join()
        if process.exitcode == 0 or (first and process.exitcode == _NO_WINDOW):
            return process.exitcode
        write_down(f"The game's process ended with status {process.exitcode}, and was started again.")
        time.sleep(max(0, started + _LEAST_LIFE - time.monotonic()))
        first = False


def _serve(programme: Programme, size: Size, fullscreen: bool) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.environ.update(_HINTS)
    watchdog = Watchdog()
    from game.ui.booth.app import BoothApp

    try:
        app = BoothApp(programme, size, fullscreen, watchdog.feed)
        app.run()
    except BadInputError as error:
        print(error, file=sys.stderr)
        sys.exit(_NO_WINDOW)
    except Exception:
        write_down(traceback.format_exc())
        raise
    app.close()
