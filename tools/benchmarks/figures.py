"""A figure, its goal, and its line in the table."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from statistics import median
from typing import Final, NamedTuple

FRAME_MS: Final = 1000 / 60

_PER_SECOND: Final = {"s": 1, "ms": 1000}
_WIDTHS: Final = (66, 10, 10, 6, 14)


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
    busy: bool
    """Whether other work on the machine makes the clock useless."""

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


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[int(share * (len(values) - 1))]


def peer_figures(script: Path, figures: Iterable[Figure]) -> dict[str, float]:
    keys = ",".join(dict.fromkeys(figure.peer for figure in figures if figure.peer))
    if not keys:
        return {}
    # The script says on standard error why it could not measure.
    done = subprocess.run([sys.executable, script, "--only", keys], stdout=subprocess.PIPE, check=False)
    return {} if done.returncode else dict(json.loads(done.stdout))


def _line(cells: Iterable[str]) -> str:
    return "| " + " | ".join(cell.ljust(width) for cell, width in zip(cells, _WIDTHS, strict=True)) + " |"


def _amount(value: float, unit: str) -> str:
    return f"{value:.{0 if value >= 1000 else 3}{'f' if value >= 1000 else 'g'}} {unit}".strip()


def row(figure: Figure, peers: Mapping[str, float]) -> str:
    """A line of a Markdown table."""
    label, value, unit, most, key = figure
    theirs, goal = peers.get(key), ""
    if most is not None:
        goal = f"{most:g}x" if key else _amount(most, unit)
        if (bar := theirs if key else 1) is not None:
            goal += " met" if value <= most * bar else " MISSED"
    peer = "" if theirs is None else _amount(theirs, unit)
    return _line((label, _amount(value, unit), peer, f"{value / theirs:.2f}x" if theirs else "", goal))


HEADING: Final = "\n".join(
    map(_line, (("Figure", "Caracole", "Wesnoth", "Ratio", "At most"), ("-" * width for width in _WIDTHS)))
)
