"""The tables in assets/expedition/. An expedition takes a copy with it, so that its save needs no file."""

import tomllib
from functools import cache
from typing import Any, Literal

import msgspec
from msgspec import Struct

from game.expedition.region import Country
from game.shipped import ASSETS


class Encounter(Struct, frozen=True, kw_only=True):
    """Something that may be met on the way."""

    sort: Literal["raiders", "predators", "game", "wild_mounts"]
    title: str
    texts: tuple[str, ...]
    kinds: tuple[str, ...]
    share: float = 1.0
    """Of the day's threat, in points."""
    most: int = 8


class Recipe(Struct, frozen=True, kw_only=True):
    """A ready character, as the choices that would make them."""

    name: str
    calling: str
    choices: tuple[str, ...]


class ReadyBand(Struct, frozen=True, kw_only=True):
    title: str
    text: str
    members: tuple[Recipe, ...]
    plates: int = 0
    """The points that an armourer has already added to everyone’s armour."""


class Lore(Struct, frozen=True, kw_only=True):
    terrain: dict[str, Country]
    meetings: dict[str, Encounter]
    prices: dict[str, int]
    callings: dict[str, int]
    """The kinds that a character can be, and what each costs to fit out."""
    names: tuple[str, ...]
    animal_names: tuple[str, ...]
    bands: dict[str, ReadyBand]


@cache
def shipped_lore() -> Lore:
    tables: dict[str, Any] = {}
    for path in sorted((ASSETS / "expedition").glob("*.toml")):
        tables |= tomllib.loads(path.read_text("utf-8"))
    return msgspec.convert(tables, Lore)
