"""The figures as a table in Markdown."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import zip_longest
from typing import Final

from tools.benchmarks.figures import Figure

_COLUMNS: Final = {"Figure": 62, "Usual": 10, "Ten times": 10, "Wesnoth": 10, "Ratio": 6, "At most": 14}


def _line(*cells: str) -> str:
    padded = zip_longest(cells, _COLUMNS.values(), fillvalue="")
    return f"| {' | '.join(f'{cell:{width}}' for cell, width in padded)} |"


HEADING: Final = f"{_line(*_COLUMNS)}\n{_line(*('-' * width for width in _COLUMNS.values()))}"


def _amount(value: float, unit: str) -> str:
    return f"{value:{'.0f' if value >= 999.5 else '.3g'}} {unit}".strip()


def _goal(figure: Figure, theirs: float | None) -> str:
    if figure.most is None:
        return ""
    goal, bar = (f"{figure.most:g}x", theirs) if figure.peer else (_amount(figure.most, figure.unit), 1)
    return goal if bar is None else f"{goal} {'met' if figure.value <= figure.most * bar else 'MISSED'}"


def rows(
    title: str, usual: Iterable[Figure], tenfold: Iterable[Figure], peers: Mapping[str, float]
) -> Iterator[str]:
    """Figures with one label share a row. Only the usual size is set beside the peer."""
    yield _line(f"**{title}**")
    larger = {figure.label: figure for figure in tenfold}
    for figure in usual:
        large, theirs = larger.get(figure.label), peers.get(figure.peer)
        goals = [_goal(figure, theirs), _goal(large, None) if large and not large.peer else ""]
        yield _line(
            figure.label,
            _amount(figure.value, figure.unit),
            _amount(large.value, large.unit) if large else "",
            "" if theirs is None else _amount(theirs, figure.unit),
            f"{figure.value / theirs:.2f}x" if theirs else "",
            "; ".join(filter(None, dict.fromkeys(goals))),
        )


def with_table(page: str, lines: Sequence[str]) -> str:
    """The page, with these lines in place of its first table."""
    table = re.sub(r"-{4,}", "---", re.sub(r" {2,}", " ", "\n".join(lines)))
    return re.sub(r"(?m)(^\|.*\n)+", lambda _: f"{table}\n", page, count=1)
