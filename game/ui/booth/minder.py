"""Runs the booth in a process of its own, with an understudy ready in case that one dies."""

import multiprocessing
import os
import signal
import sys
import time
import traceback
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection
from typing import Final

from game.content.library import shipped_library
from game.problems import BadInputError
from game.ui.booth.faults import Watchdog, write_down
from game.ui.booth.programme import Programme

Size = tuple[int, int] | None

_NO_WINDOW: Final = 2
_LEAST_LIFE: Final = 1.0
"""Seconds between starts, so that a process that dies at once does not spin."""
_HEAD_START: Final = 3.0
"""Seconds before the understudy is started, which would otherwise slow the opening."""
_HINTS: Final = {
    # SDL would turn the system's request to stop into a request to close, which the booth ignores.
    "SDL_NO_SIGNAL_HANDLERS": "1",
    "SDL_ALLOW_ALT_TAB_WHILE_GRABBED": "0",
    "SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS": "1",
    "SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS": "0",
}


class _Performer:
    """A process that gets ready, and opens its window only when it is told to."""

    def __init__(self, programme: Programme, size: Size, fullscreen: bool) -> None:
        context = multiprocessing.get_context("spawn")
        theirs, self._line = context.Pipe(duplex=False)
        self.process = context.Process(target=_serve, args=(theirs, programme, size, fullscreen))
        self.process.start()
        theirs.close()

    def go_on(self) -> None:
        with suppress(OSError):  # If it has died in waiting, it is replaced like any other.
            self._line.send(True)

    def dismiss(self) -> None:
        self.process.kill()
        self.process.join()
        self._line.close()


def mind(programme: Programme, size: Size, fullscreen: bool) -> int:
    """Until staff leave, or there turns out to be no display. Returns the exit status."""
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    engage = partial(_Performer, programme, size, fullscreen)
    cast, first = [engage()], True
    try:
        while True:
            started, process = time.monotonic(), cast[0].process
            cast[0].go_on()
            process.join(_HEAD_START)
            cast.append(engage())
            process.join()
            if process.exitcode == 0 or (first and process.exitcode == _NO_WINDOW):
                return process.exitcode
            write_down(f"The game's process ended with status {process.exitcode}, and was started again.")
            time.sleep(max(0, started + _LEAST_LIFE - time.monotonic()))
            cast.pop(0).dismiss()
            first = False
    finally:
        for performer in cast:
            performer.dismiss()


def _serve(line: Connection, programme: Programme, size: Size, fullscreen: bool) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.environ.update(_HINTS)
    from game.ui.booth.app import BoothApp

    shipped_library()
    try:
        line.recv()
    except EOFError:
        return
    watchdog = Watchdog()
    try:
        app = BoothApp(programme, size, fullscreen, watchdog.feed)
        app.run()
    except BadInputError as error:
        print(error, file=sys.stderr)
        write_down(str(error))
        sys.exit(_NO_WINDOW)
    except Exception:
        write_down(traceback.format_exc())
        raise
    app.close()
