"""The game as a player starts it, watched from outside."""

import mmap
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Final

from game.content.painting import paint
from tools.benchmarks.commands import CARACOLE, booth_file, caracole
from tools.benchmarks.fields import battlefield, country, lesson, plain, region, saved
from tools.benchmarks.figures import Bench, Figure, until
from tools.benchmarks.files import fill_shelves
from tools.benchmarks.screen import SIZE, Screen, running, virtual_screen

_REST, _IDLE = 1.5, 5
_PEOPLE: Final = ("--player", "red=human", "--seed", "0")
_OPENING: Final = 1.5
"""Seconds of the first round's banner, after which the game waits for the player."""


@contextmanager
def _shown(screen: Screen, *words: object) -> Iterator[tuple[int, float]]:
    """The game's process, once its picture fills the screen, and the seconds that this took."""
    until(lambda: screen.lit_corners() == 0)
    began = time.perf_counter()
    with running((*CARACOLE, *map(str, words), "--size", "{}x{}".format(*SIZE))) as process:
        until(lambda: screen.lit_corners() == 4)
        yield process.pid, time.perf_counter() - began


def _launch(screen: Screen, *words: object) -> float:
    with _shown(screen, *words) as (_, seconds):
        return seconds


def launch(bench: Bench) -> Iterator[Figure]:
    folder = bench.folder
    field, log = saved(folder, battlefield(bench)), folder / "log.jsonl"
    caracole("sim", field, "--log", log, "--player", "red=squire")
    openings: dict[str, tuple[object, ...]] = {
        "a battle": ("play", field),
        "a lesson": ("play", saved(folder, lesson(bench), "lesson")),
        "a replay": ("replay", log),
        "an expedition": ("expedition", saved(folder, region(bench), "region")),
        "the booth": ("booth", booth_file(bench)),
    }
    fill_shelves(bench)
    with virtual_screen(folder) as screen:
        yield Figure("Launch to the title", min(_launch(screen) for _ in range(5)), "s", 0.5, "launch_s")
        for label, words in openings.items():
            yield Figure(
                f"Launch into {label}", min(_launch(screen, *words) for _ in range(bench.pick(3, 1))), "s"
            )


def _cpu_seconds(pid: int) -> float:
    threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9


def _cpu_share(pid: int, seconds: float) -> float:
    before = _cpu_seconds(pid)
    time.sleep(seconds)
    return 100 * (_cpu_seconds(pid) - before) / seconds


def _at_rest(screen: Screen, *words: object, seconds: float = _IDLE) -> tuple[float, float]:
    """The percentage of a core, and the resident MiB."""
    with _shown(screen, *words) as (pid, _):
        time.sleep(_OPENING + _REST)
        cpu = _cpu_share(pid, seconds)
        pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
        return cpu, pages * mmap.PAGESIZE / 2**20


def idle(bench: Bench) -> Iterator[Figure]:
    field = saved(bench.folder, bench.pick(plain(6), battlefield(bench)))
    land = saved(bench.folder, region(bench), "region")
    with virtual_screen(bench.folder) as screen:
        cpu, memory = _at_rest(screen, "play", field, *_PEOPLE)
        yield Figure("Memory in a battle", memory, "MiB", 0.75, "battle_rss_mib")
        yield Figure("CPU while waiting for the player", cpu, "%", 1, "idle_cpu_percent")
        cpu, memory = _at_rest(screen, "expedition", land, seconds=2)
        yield Figure("Memory on an expedition", memory, "MiB")
        yield Figure("CPU while waiting there", cpu, "%")


def _time_to_show(screen: Screen, path: Path, text: str) -> float:
    spot = SIZE[0] // 2, SIZE[1] // 2 + 100
    before = screen.pixel(*spot)
    path.write_text(text, encoding="utf-8")
    return until(lambda: screen.pixel(*spot) != before)


def watch(bench: Bench) -> Iterator[Figure]:
    draft = country(bench.pick((40, 30), (120, 100)), 6 * bench.scale)
    path, texts = saved(bench.folder, draft), [paint(replace(draft, land="snow")), paint(draft)]
    with (
        virtual_screen(bench.folder) as screen,
        _shown(screen, "play", path, "--watch", *_PEOPLE) as (pid, _),
    ):
        time.sleep(_REST)
        delays = []
        for text in texts * 2:
            delays.append(_time_to_show(screen, path, text))
            time.sleep(0.63)
        time.sleep(_REST)
        cpu = _cpu_share(pid, 2)
    yield Figure(
        "From a saved map of 40x30 to its picture, at worst", max(delays), "s", bench.pick(0.5, None)
    )
    yield Figure("CPU while waiting after that", cpu, "%")
