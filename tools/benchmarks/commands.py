"""The command line, from the start of a process to its end."""

import os
import subprocess
import sys
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Final

from game.cli import BAD_INPUT
from game.content.limits import ELEMENTS_A_FILE, FILE_BYTES
from tools.benchmarks.fields import country, plain, saved
from tools.benchmarks.figures import Bench, CannotMeasureError, Figure, timed

CARACOLE: Final = (sys.executable, "-m", "game")

_TO_THE_FIRST_TURN: Final = """
import sys
from game.ai.players import seat_players
from game.content.battles import load_battle
from game.rules.battle import Battle
battle = Battle.begin(load_battle(sys.argv[1]).scenario, 0)
seat_players({"blue": "knight", "red": "knight"}, 0)
print(battle.decision.side, flush=True)
"""


def caracole(*words: object, status: int = 0) -> None:
    done = subprocess.run([*CARACOLE, *map(str, words)], capture_output=True, text=True, check=False)
    if done.returncode != status:
        raise CannotMeasureError(f"caracole {words[0]} ended with {done.returncode}. {done.stderr}")


def _first_turn(path: Path) -> float:
    began = time.perf_counter()
    with subprocess.Popen(
        [sys.executable, "-c", _TO_THE_FIRST_TURN, path], stdout=subprocess.PIPE
    ) as process:
        if not (process.stdout and process.stdout.readline()):
            raise CannotMeasureError("the battle did not start")
        return time.perf_counter() - began


def start(bench: Bench) -> Iterator[Figure]:
    small, large = saved(bench.folder, plain(6)), saved(bench.folder, country((100, 60), 60))
    label = "The start of a battle with no display"
    yield Figure(label, min(_first_turn(small) for _ in range(5)), "s", 0.5, "headless_start_s")
    yield Figure("… 60 a side on 100x60", min(_first_turn(large) for _ in range(3)), "s")


def _past_the_limits(good: str) -> dict[str, str]:
    return {
        "a map 100,000 squares wide": good.replace('width="30"', 'width="100000"'),
        "a file of too many elements": good.replace("</map>", "<a/>" * 2 * ELEMENTS_A_FILE + "</map>"),
        "a file of too many bytes": good + " " * 2 * FILE_BYTES,
    }


def commands(bench: Bench) -> Iterator[Figure]:
    def took(*words: object, times: int = 1, status: int = 0) -> float:
        return timed(partial(caracole, *words, status=status), "s", times, bench.now_outside)

    folder = bench.folder
    for size, a_side, battles, times in (((30, 20), 6, 20, 3), ((100, 60), 60, 2, 1)):
        path, log = saved(folder, country(size, a_side)), folder / "log.jsonl"
        lines = {
            "check": ("check", path),
            "render to PNG": ("render", path, "-o", folder / "map.png"),
            "render to PDF": ("render", path, "-o", folder / "mat.pdf"),
            "pack": ("pack", path, "-o", folder / "map.caracole"),
            "sim, one battle": ("sim", path, "--battles", 1, "--log", log),
            "replay --verify": ("replay", log, "--verify"),
            f"sim --report, {battles} battles": (
                *("sim", path, "--battles", battles, "--report", folder / "report.html"),
            ),
        }
        for label, words in lines.items():
            yield Figure(f"`{label}`, {a_side} a side on {size[0]}x{size[1]}", took(*words, times=times), "s")
    yield Figure("`new`", took("new", folder / "project"), "s")
    yield Figure("`odds attack`", took("odds", "attack", "d10", "d10", "--defence", "d8", times=3), "s")
    for count in (1, 10):
        pool = ("--ability", count, "--proficiency", count, "--difficulty", count)
        yield Figure(f"`odds check`, {3 * count} dice", took("odds", "check", *pool, times=3), "s")
    bad = folder / "bad.tmx"
    for label, text in _past_the_limits(saved(folder, plain(6)).read_text(encoding="utf-8")).items():
        bad.write_text(text, encoding="utf-8")
        yield Figure(f"Refusing {label}", took("check", bad, status=BAD_INPUT), "s", 1)


def cores(bench: Bench) -> Iterator[Figure]:
    if (os.cpu_count() or 1) < 2:
        raise CannotMeasureError("it needs two cores")
    path = saved(bench.folder, plain(6))
    one, two = (
        timed(partial(caracole, "sim", path, "--battles", 200, "--jobs", jobs), "s", 1, time.perf_counter)
        for jobs in (1, 2)
    )
    yield Figure("`sim`, 200 battles on one core", one, "s")
    yield Figure("… on two cores, over one", two / one, "x", 0.6)
