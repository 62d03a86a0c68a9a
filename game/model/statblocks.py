"""Kinds, weapons and terrain: the numbers that the TOML files in assets/ and beside a map give."""

from typing import Annotated, Final, Literal, get_args

from msgspec import Meta, Struct

from game.dice.ladder import Die

Attribute = Literal["strength", "physique", "agility", "endurance", "perception", "intelligence", "wisdom"]
Mastery = Literal["unskilled", "untrained", "basic", "skilled", "expert", "master", "grand_master"]
Phase = Literal["fast", "moderate", "slow"]
Condition = Literal["impaired", "restricted"]
Training = Literal["war", "guard", "hunting", "mount", "none"]

MASTERIES: Final[tuple[Mastery, ...]] = get_args(Mastery)
"""In order: a mastery's index is its place on the die ladder, and the number of tricks it gives."""
PHASES: Final[tuple[Phase, ...]] = get_args(Phase)

Small = Annotated[int, Meta(ge=0, le=30)]
Cost = Annotated[int, Meta(ge=1, le=9)]


class StatBlock(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    name: str
    """The snake_case name that maps and logs use."""
    text: str = ""
    """A line about it, for tooltips and cards."""

    @property
    def title(self) -> str:
        return self.name.replace("_", " ").capitalize()


class Effect(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A trial that a hit forces, and the condition that failing it brings."""

    resist: Attribute
    dc: Small
    condition: Condition
    tiers: Annotated[int, Meta(ge=1, le=3)] = 1
    on_charge: bool = False
    """Only a charge that hits a person forces it, and the charge's speed adds to the DC."""
    held: bool = False
    """The tiers stay while the attacker stays adjacent."""


class Weapon(StatBlock, frozen=True, kw_only=True):
    die: Die
    attribute: Attribute = "strength"
    phase: Phase = "moderate"
    reach: Annotated[int, Meta(ge=1, le=3)] = 1
    range: tuple[Small, Small] | None = None
    """Short and long range, for a missile weapon."""
    two_hands: bool = False
    brace: bool = False
    needs_charge: bool = False
    """It has Impotence when it is not charging."""
    effect: Effect | None = None


class Kind(StatBlock, frozen=True, kw_only=True):
    """A kind of creature. A map may vary it for one unit, so each creature carries its own."""

    health: Annotated[int, Meta(ge=1, le=999)]
    armour: Small = 0
    shield: Small = 0
    pace: Annotated[int, Meta(ge=1, le=8)] = 3
    strength: Die = 6
    physique: Die = 6
    agility: Die = 6
    endurance: Die = 6
    perception: Die = 6
    intelligence: Die = 6
    wisdom: Die = 6
    weapons: tuple[str, ...] = ()
    """The first is in hand when the battle begins."""
    abilities: tuple[str, ...] = ()
    points: Annotated[int, Meta(ge=0, le=999)] = 0
    """Its price in a warband, with the mount that it brings."""
    figure: str = ""
    """The baked figure that stands for it, when that is not the one of its own name."""

    mastery: Mastery = "unskilled"
    disciplines: tuple[str, ...] = ()
    tricks: tuple[str, ...] = ()
    mount: str | None = None

    animal: bool = False
    rideable: bool = False
    training: Training = "none"
    ride_dc: Small = 8
    """The Riding trial that it demands while it is unwilling."""

    def die(self, attribute: Attribute) -> int:
        sides: int = getattr(self, attribute)
        return sides


class Terrain(StatBlock, frozen=True, kw_only=True):
    foot: Cost = 1
    """What a step into it costs on foot, or for a riderless animal."""
    mounted: Cost = 1
    closed: bool = False
    slow: bool = False
    """Nothing crosses it at x3 or faster."""
    fence: bool = False
    """Mounts jump it, nobody stops on it, and it covers whoever stands just behind it."""
    cover: bool = False
    opacity: Literal[0, 1, 2] = 0
    """Sight is blocked when the squares between add up to 2."""
    paved: bool = False
    """Wet weather does not spoil it."""


class Trick(StatBlock, frozen=True, kw_only=True):
    needs: str | None = None


class Library(Struct, frozen=True):
    """Every stat block that a battle can use, by name."""

    kinds: dict[str, Kind]
    weapons: dict[str, Weapon]
    terrain: dict[str, Terrain]
    tricks: dict[str, Trick]
