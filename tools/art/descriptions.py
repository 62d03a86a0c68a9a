"""What figures.toml may say about a figure."""

from pathlib import Path
from typing import Literal

import msgspec


class Person(msgspec.Struct, frozen=True, tag_field="type", tag="person", forbid_unknown_fields=True):
    head: Literal[
        "great_helm", "bascinet", "kettle", "nasal", "sallet", "fur_cap", "hood", "coif", "pointed_hat"
    ]
    body: Literal["plate", "mail", "quilted", "leather", "robe"]
    weapon: str
    shield: Literal["heater", "round", "kite"] | None = None
    wears: frozenset[Literal["cape", "quiver", "satchel", "beard"]] = frozenset()
    skin: str = "#e2a87e"
    hair: str = "#5a3a24"
    clothes: str = "#d6c4a0"
    """The colour of whatever is neither armour nor livery."""


class Animal(msgspec.Struct, frozen=True, tag_field="type", tag="animal", forbid_unknown_fields=True):
    build: Literal["horse", "deer", "hound", "bear", "boar", "ox", "elephant", "lizard", "drake", "bird"]
    coat: str
    mane: str
    points: str
    """The colour of the lower legs, or of the belly."""
    size: float = 1
    tack: Literal["barding", "saddle", "jacket", "collar"] | None = None
    has: frozenset[Literal["blaze", "shaggy", "drop_ears", "heavy"]] = frozenset()


class Thing(msgspec.Struct, frozen=True, tag_field="type", tag="thing", forbid_unknown_fields=True):
    build: Literal["cart", "boulder", "barricade"]


Description = Person | Animal | Thing


def descriptions() -> dict[str, Description]:
    text = Path(__file__).with_name("figures.toml").read_bytes()
    return msgspec.toml.decode(text, type=dict[str, Description])
