"""The game as a player starts it, watched from outside."""

import mmap
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Final

from game.content.painting import paint
from tools.benchmarks.commands import CARACOLE
from tools.benchmarks.fields import country, plain, saved
from tools.benchmarks.figures import Bench, CannotMeasureError, Figure
from tools.benchmarks.screen import SIZE, Screen, running, virtual_screen

_PATIENCE: Final = 30
_REST, _IDLE = 1.5, 5
_PEOPLE: Final = ("--player", "red=human", "--seed", "0")


def _until(happened: Callable[[], bool]) -> float:
    began = time.perf_counter()
    while not happened():
        if time.perf_counter() - began > _PATIENCE:
            raise CannotMeasureError("the screen never showed what was waited for")
        time.sleep(0.002)
    return time.perf_counter() - began


@contextmanager
def _shown(screen: Screen, *words: object) -> Iterator[tuple[int, float]]:
    """The game's process, once its picture fills the screen, and the seconds that this took."""
    _until(lambda: screen.lit_corners() == 0)
    began = time.perf_counter()
    with running((*CARACOLE, *map(str, words), "--size", "{}x{}".format(*SIZE))) as process:
        _until(lambda: screen.lit_corners() == 4)
        yield process.pid, time.perf_counter() - began


def _launch(screen: Screen, *words: object) -> float:
    with _shown(screen, *words) as (_, seconds):
        return seconds


def launch(bench: Bench) -> Iterator[Figure]:
    with virtual_screen(bench.folder) as screen:
        yield Figure("Launch to the title", min(_launch(screen) for _ in range(5)), "s", 0.5, "launch_s")
        for size, a_side in (((30, 20), 6), ((100, 60), 60)):
            path = saved(bench.folder, country(size, a_side))
            seconds = min(_launch(screen, "play", path) for _ in range(3))
            yield Figure(f"Launch into a battle, {a_side} a side on {size[0]}x{size[1]}", seconds, "s")


def _cpu_seconds(pid: int) -> float:
    threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9


def _at_rest(screen: Screen, path: Path, *flags: str) -> tuple[float, float]:
    """The percentage of a core, and the resident MiB."""
    with _shown(screen, "play", path, *_PEOPLE, *flags) as (pid, _):
        time.sleep(_REST)
        before = _cpu_seconds(pid)
        time.sleep(_IDLE)
        pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
        return 100 * (_cpu_seconds(pid) - before) / _IDLE, pages * mmap.PAGESIZE / 2**20


def idle(bench: Bench) -> Iterator[Figure]:
    with virtual_screen(bench.folder) as screen:
        cpu, memory = _at_rest(screen, saved(bench.folder, plain(6)))
        large_cpu, large_memory = _at_rest(screen, saved(bench.folder, country((100, 60), 60)))
    yield Figure("Memory in a battle, 6 a side", memory, "MiB", 0.75, "battle_rss_mib")
    yield Figure("… 60 a side on 100x60", large_memory, "MiB")
    yield Figure("CPU while waiting for the player", cpu, "%", 1, "idle_cpu_percent")
    yield Figure("… 60 a side on 100x60", large_cpu, "%")


def _time_to_show(screen: Screen, path: Path, text: str) -> float:
    spot = SIZE[0] // 2, SIZE[1] // 2 + 100
    before = screen.pixel(*spot)
    path.write_text(text, encoding="utf-8")
    return _until(lambda: screen.pixel(*spot) != before)


def watch(bench: Bench) -> Iterator[Figure]:
    with virtual_screen(bench.folder) as screen:
        for size, a_side, most in (((40, 30), 6, 0.5), ((120, 100), 60, None)):
            draft = country(size, a_side)
            path, texts = saved(bench.folder, draft), [paint(replace(draft, land="snow")), paint(draft)]
            with _shown(screen, "play", path, "--watch", *_PEOPLE):
                time.sleep(2 * _REST)
                delays = []
                for text in texts * 3:
                    delays.append(_time_to_show(screen, path, text))
                    time.sleep(0.63)
            label = "From a saved map of {}x{} to its picture, at worst".format(*size)
            yield Figure(label, max(delays), "s", most)
        cpu = _at_rest(screen, saved(bench.folder, plain(6)), "--watch")[0]
        yield Figure("CPU while waiting with `--watch`", cpu, "%")
