"""Writing to disk without keeping the window waiting."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor

from game.problems import BadInputError


class Scribe:
    """Writes in the background. A write that has not begun gives way to a later one."""

    def __init__(self) -> None:
        self._desk = ThreadPoolExecutor(1, "scribe")
        self._latest: Future[None] | None = None
        self._failed: Callable[[], object] | None = None
        """The last write, if it failed."""
        self._complaint: BadInputError | None = None

    def write(self, job: Callable[[], object]) -> None:
        if self._latest and not self._latest.cancel() and self._latest.done():
            self._latest.result()  # A fault of our own is not to be lost in the other thread.
        self._latest = self._desk.submit(self._attempt, job)

    def wait(self) -> None:
        """Until the last write has been made, or has failed."""
        if self._latest:
            self._latest.result()

    def settle(self) -> bool:
        """Wait, and give a write that failed one more try: there may be room by now. False if it is lost."""
        self.wait()
        if self._failed:
            self._attempt(self._failed)
        return not self._failed

    def complaint(self) -> BadInputError | None:
        """Why writing has failed. It is given once, and not again until a write has succeeded."""
        if complaint := self._complaint:
            self._complaint = None
        return complaint

    def _attempt(self, job: Callable[[], object]) -> None:
        try:
            job()
        except BadInputError as error:
            if not self._failed:
                self._complaint = error
            self._failed = job
        else:
            self._failed = None
