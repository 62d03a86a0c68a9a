"""A figure and its goal, and what it is measured with."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from statistics import median
from typing import Final, NamedTuple, TypeVar

FRAME_MS: Final = 1000 / 60

_PATIENCE: Final = 30
_PER_SECOND: Final = {"s": 1, "ms": 1000}

T = TypeVar("T")


class CannotMeasureError(Exception):
    pass


class Figure(NamedTuple):
    label: str
    value: float
    unit: str
    most: float | None = None
    """The goal. Beside the peer it is a share of the peer's figure."""
    peer: str = ""
    """The peer's key for its like figure."""


class Bench(NamedTuple):
    folder: Path
    """For whatever a group writes."""
    scale: int
    """1 for the usual input, or 10."""
    busy: bool
    """Whether other work on the machine makes the clock useless."""

    def pick(self, usual: T, tenfold: T) -> T:
        return usual if self.scale == 1 else tenfold

    def now(self) -> float:
        """For work in this process that also waits, as on the display."""
        return time.thread_time() if self.busy else time.perf_counter()

    def now_outside(self) -> float:
        """For work in other processes."""
        return sum(os.times()[2:4]) if self.busy else time.perf_counter()


def timed(
    work: Callable[[], object], unit: str, times: int = 5, clock: Callable[[], float] = time.process_time
) -> float:
    """The median of so many goes."""
    spans = []
    for _ in range(times):
        began = clock()
        work()
        spans.append(clock() - began)
    return median(spans) * _PER_SECOND[unit]


def until(happened: Callable[[], bool], pause: float = 0.002) -> float:
    """The seconds that it takes, by the clock."""
    began = time.perf_counter()
    while not happened():
        if time.perf_counter() - began > _PATIENCE:
            raise CannotMeasureError("the screen never showed what was waited for")
        time.sleep(pause)
    return time.perf_counter() - began


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[int(share * (len(values) - 1))]


def peer_figures(script: Path, figures: Iterable[Figure]) -> dict[str, float]:
    keys = ",".join(dict.fromkeys(figure.peer for figure in figures if figure.peer))
    if not keys:
        return {}
    # The script says on standard error why it could not measure.
    done = subprocess.run([sys.executable, script, "--only", keys], stdout=subprocess.PIPE, check=False)
    return {} if done.returncode else dict(json.loads(done.stdout))
