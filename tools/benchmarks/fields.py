"""The benchmark's own maps, which nothing in the game is tuned to."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import cycle
from pathlib import Path
from typing import Final

from game.content.battlefields import generate
from game.content.painting import Draft, Mark, paint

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


def saved(folder: Path, draft: Draft) -> Path:
    path = folder / f"{len(draft.rows[0])}x{len(draft.rows)}-{len(draft.marks)}.tmx"
    path.write_text(paint(draft), encoding="utf-8")
    return path
