"""The benchmark's own maps, which nothing in the game is tuned to."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import cycle
from pathlib import Path
from typing import Final

from game.content.battlefields import generate
from game.content.painting import Draft, Mark, Properties, paint
from tools.benchmarks.figures import Bench

HORSE: Final = ("lancer", "spearman", "outrider", "archer", "lancer", "man_at_arms")
"""Three riders, two foot soldiers and an archer, as the peer has."""
MIXED: Final = (
    "lancer",
    "spearman",
    "lizard_rider",
    "archer",
    "mahout",
    "war_dog",
    "bird_rider",
    "drake_rider",
)

_SEED: Final = 977
_FRONTS_APART: Final = 21


def _armies(size: tuple[int, int], a_side: int, roster: Sequence[str]) -> list[Mark]:
    width, height = size
    a_column, front = min(a_side, height // 2), (width - _FRONTS_APART - 1) // 2
    top = (height - a_column) // 2
    return [
        Mark("unit", (x + way * (n // a_column), top + n % a_column), {"side": side, "kind": kind})
        for side, x, way in (("blue", front, -1), ("red", front + _FRONTS_APART, 1))
        for n, kind in zip(range(a_side), cycle(roster))
    ]


def plain(a_side: int, roster: Sequence[str] = HORSE) -> Draft:
    """The peer's field: 30 by 20 of grass."""
    return Draft([["grass"] * 30 for _ in range(20)], marks=_armies((30, 20), a_side, roster))


def country(size: tuple[int, int], a_side: int) -> Draft:
    """Generated woods, with the ground cleared under the armies."""
    draft, armies = generate("meadow", _SEED, "woods", size), _armies(size, a_side, HORSE)
    rows = [list(row) for row in draft.rows]
    for x, y in (mark.at for mark in armies):
        rows[y][x] = "grass"
    return replace(draft, rows=rows, marks=armies)


def battlefield(bench: Bench) -> Draft:
    return country(bench.pick((30, 20), (100, 60)), 6 * bench.scale)


def lesson(bench: Bench) -> Draft:
    """Something to read and a turn to end, over and over."""
    steps = (
        Mark("step", (0, 0), {"number": number, "do": do, "say": f"This is step {number}."}, size=(0, 0))
        for number, do in zip(range(1, 6 * bench.scale + 1), cycle(("read", "end_turn")))
    )
    draft = battlefield(bench)
    units = (replace(unit, name=f"Pupil {number}") for number, unit in enumerate(draft.marks))
    return replace(draft, marks=[*units, *steps], properties={"round_limit": 200})


def region(bench: Bench) -> Draft:
    """Generated woods with a road across them, and places along it."""
    side, count = bench.pick(30, 96), 6 * bench.scale
    draft, road = generate("meadow", _SEED, "woods", (side, side)), side // 2
    rows = [["road"] * side if y == road else row for y, row in enumerate(draft.rows)]
    sorts: dict[str, Properties] = {
        "settlement": {"town": "true", "animals": "courser, war_dog"},
        "landmark": {},
        "lair": {"foes": "3 wolf", "sends": "wolf"},
    }
    marks = [
        Mark(sort, (1 + n * (side - 3) // count, road), sorts[sort], f"Place {n}")
        for n, sort in zip(range(count), cycle(sorts))
    ]
    goal = Mark("goal", (side - 1, road), {"foes": "lancer, archer, 2 spearman"}, "The end")
    return replace(
        draft, rows=rows, marks=[Mark("start", (1, road)), *marks, goal], properties={"region": "true"}
    )


def saved(folder: Path, draft: Draft, name: str = "battle") -> Path:
    path = folder / f"{name}.tmx"
    path.write_text(paint(draft), encoding="utf-8")
    return path
