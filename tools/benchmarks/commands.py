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
from tools.benchmarks.fields import battlefield, lesson, plain, region, saved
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
    path = saved(bench.folder, bench.pick(plain(6), battlefield(bench)))
    seconds = min(_first_turn(path) for _ in range(5))
    yield Figure("The start of a battle with no display", seconds, "s", 0.5, "headless_start_s")


def booth_file(bench: Bench) -> Path:
    path, name = bench.folder / "booth.toml", saved(bench.folder, battlefield(bench)).name
    path.write_text(f'battles = ["{name}"]\nshow = ["{name}"]', encoding="utf-8")
    return path


def _with_kinds_of_its_own(bench: Bench) -> Path:
    path = saved(bench.folder, plain(6), "own")
    blocks = (f'[kinds.own_{number}]\nlike = "lancer"\n' for number in range(4 * bench.scale))
    path.with_suffix(".toml").write_text("".join(blocks), encoding="utf-8")
    return path


def _took(bench: Bench, *words: object, status: int = 0) -> float:
    return timed(partial(caracole, *words, status=status), "s", 1, bench.now_outside)


def commands(bench: Bench) -> Iterator[Figure]:
    folder, scale = bench.folder, bench.scale
    field, log = saved(folder, battlefield(bench)), folder / "log.jsonl"
    land, dice = saved(folder, region(bench), "region"), bench.pick(("d4", "d4"), ("d12", "d12"))
    lines: dict[str, tuple[object, ...]] = {
        "`check` a battle": ("check", field),
        "`check` a lesson": ("check", saved(folder, lesson(bench), "lesson")),
        "`check` a region": ("check", land),
        "`render` to PNG": ("render", field, "-o", folder / "map.png"),
        "`render` to PDF": ("render", field, "-o", folder / "mat.pdf"),
        "`tiles`": ("tiles", _with_kinds_of_its_own(bench)),
        "`pack`": ("pack", field, "-o", folder / "map.caracole"),
        "`sim --log`, one battle": ("sim", field, "--log", log),
        "`replay --verify`": ("replay", log, "--verify"),
        "`sim --report`, two battles": ("sim", field, "--battles", 2, "--report", folder / "report.html"),
        "`booth --check`": ("booth", booth_file(bench), "--check"),
        "`expedition --auto`": ("expedition", land, "--auto"),
        "`odds trial`": ("odds", "trial", *dice, "--dc", 7),
        "`odds attack`": ("odds", "attack", *dice, "--defence", dice[0], "--armour", 2 * scale),
        "`odds check`": ("odds", "check", "--ability", scale, "--proficiency", scale, "--difficulty", scale),
        "`roll camp`": ("roll", "camp", "d8", "--band", 2 * scale),
        "`roll forage`": ("roll", "forage", dice[0]),
        "`roll clean`": ("roll", "clean", "d8", "--weight", 400 * scale),
        "`roll train`": ("roll", "train", "d8", "--weeks", 2 * scale),
    }
    of_one_size: dict[str, tuple[object, ...]] = {
        "`list`": ("list",),
        "`new`": ("new", folder / "project"),
        "`new --region`": ("new", folder / "wilds", "--region"),
    }
    for label, words in (lines | bench.pick(of_one_size, {})).items():
        yield Figure(label, _took(bench, *words), "s")
    if scale == 1:
        longest = max(_took(bench, "expedition", "--auto", "--seed", seed) for seed in range(5))
        yield Figure("`expedition --auto` on the shipped region, the longest of five", longest, "s", 2)


def limits(bench: Bench) -> Iterator[Figure]:
    path = saved(bench.folder, plain(6))
    good = path.read_text(encoding="utf-8")
    for label, text in {
        "a map 100,000 squares wide": good.replace('width="30"', 'width="100000"'),
        "a file of too many elements": good.replace("</map>", "<a/>" * 2 * ELEMENTS_A_FILE + "</map>"),
        "a file of too many bytes": good + " " * 2 * FILE_BYTES,
    }.items():
        path.write_text(text, encoding="utf-8")
        yield Figure(f"Refusing {label}", _took(bench, "check", path, status=BAD_INPUT), "s", 1)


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
