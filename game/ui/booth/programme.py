"""The staff's file: which battles, against whom, and how long to wait."""

import os
from pathlib import Path
from typing import Annotated, Any, Final, Literal

from msgspec import Meta, Struct

from game.content.battles import load_battle
from game.content.catalogue import maps_in, shipped_battles
from game.content.fields import read_fields
from game.content.findings import Findings, Spot
from game.content.library import read_toml
from game.content.names import key, listed
from game.problems import unknown
from game.shipped import ASSETS, MAPS
from game.storage.records import reading

USUAL: Final = ASSETS / "booth.toml"

_MOST_MAPS: Final = 64
_MOST_BYTES: Final = 1 << 22
_LISTS: Final = ("battles", "show")

Seconds = Annotated[int, Meta(ge=1, le=3600)]


class Programme(Struct, frozen=True):
    battles: tuple[str, ...]
    """Paths, as are the show's."""
    show: tuple[str, ...]
    level: Literal["squire", "knight", "marshal"]
    idle_seconds: Seconds
    warning_seconds: Seconds
    result_seconds: Seconds
    volume: Annotated[int, Meta(ge=0, le=100)]


def read_programme(path: Path = USUAL) -> Programme:
    """Whatever the file leaves out is as usual. Raises BadInputError with every problem in it."""
    findings = Findings()
    values: dict[str, Any] = {}
    for each in dict.fromkeys((USUAL, path)):
        spot = findings.at(str(each))
        with reading(each) as file:
            table = {key(name): value for name, value in read_toml(file.read(_MOST_BYTES), spot).items()}
        for name in _LISTS:
            if name in table:
                values[name] = _maps(table.pop(name), each.parent, spot.at(name))
        values |= read_fields(Programme, table, spot)
    findings.refuse_errors()
    return Programme(**values)


def try_the_maps(programme: Programme) -> None:
    """Raises BadInputError with every problem in any of them."""
    findings = Findings()
    for path in dict.fromkeys(programme.battles + programme.show):
        with findings.carrying_on():
            if load_battle(path).steps:
                findings.at(path).error("this is a lesson, and the booth plays only battles. Leave it out.")
    findings.refuse_errors()


def _maps(given: object, folder: Path, spot: Spot) -> tuple[str, ...]:
    names = listed(given) if isinstance(given, str) else given
    if not (isinstance(names, list) and 0 < len(names) <= _MOST_MAPS and all(type(n) is str for n in names)):
        spot.error(f'give from 1 to {_MOST_MAPS} names or paths in quotes, such as ["the_ford", "mine.tmx"].')
        return ()
    shipped, paths = maps_in(MAPS / "booth") | shipped_battles(), []
    for name in names:
        file = shipped.get(key(name), folder / name.strip())
        if os.path.isfile(file):  # noqa: PTH113  Unlike Path's, it never raises.
            paths.append(str(file.resolve()))
        else:
            spot.error(
                f'there is no file "{file}". Check its path.'
                if file.suffix
                else unknown("battle", name, shipped)
            )
    return tuple(paths)
