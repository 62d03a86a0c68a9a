"""Kinds, weapons and terrain: the numbers that the TOML files in assets/ and beside a map give."""

from typing import Annotated, Final, Literal, get_args

from msgspec import Meta, Struct

from game.dice.ladder import Die

Attribute = Literal["strength", "physique", "agility", "endurance", "perception", "intelligence", "wisdom"]
Mastery = Literal["unskilled", "untrained", "basic", "skilled", "expert", "master", "grand_master"]
Phase = Literal["fast", "moderate", "slow"]
Fatigue = Literal[
    "sluggish", "unsteady", "surly", "nihilistic", "weakened", "nauseous", "bleary_eyed", "feeble"
]
Condition = Literal["impaired", "restricted"]
Training = Literal["war", "guard", "hunting", "mount", "none"]
Barding = Literal["none", "light", "heavy"]
Skill = Literal["survival", "athletics", "medicine"]

MASTERIES: Final[tuple[Mastery, ...]] = get_args(Mastery)
"""In order: a mastery's index is its place on the die ladder, and the number of tricks it gives."""
PHASES: Final[tuple[Phase, ...]] = get_args(Phase)

Small = Annotated[int, Meta(ge=0, le=30)]
Cost = Annotated[int, Meta(ge=1, le=9)]
Rank = Annotated[int, Meta(ge=0, le=5)]
Silhouette = Annotated[int, Meta(ge=0, le=6)]
MOST_TRAINED_MOUNT: Final = 5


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
    nature: Literal["plain", "trample", "breath", "venom", "spell"] = "plain"
    """A Trample lets a beast Push. The last three name what the trial of its `effect` resists."""
    base: Small | None = None
    """Its damage before net successes, when a rider has the beast use it. Left out, the size of its die."""
    strain: Small = 0
    """What each use costs a beast."""

    @property
    def base_damage(self) -> int:
        return self.die if self.base is None else self.base


class Beast(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """The plain numbers of a mount that keeps its momentum. Its wounds are health, and its soak armour."""

    agility: Annotated[int, Meta(ge=1, le=8)]
    willpower: Annotated[int, Meta(ge=0, le=8)] = 1
    cunning: Annotated[int, Meta(ge=0, le=8)] = 1
    strain: Annotated[int, Meta(ge=1, le=30)] = 6
    """Its threshold."""
    melee_defence: Rank = 0
    ranged_defence: Rank = 0

    @property
    def top_speed(self) -> int:
        return (self.agility + 1) // 2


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
    athletics: Rank = 0
    medicine: Rank = 0
    dominance: str = ""
    """The discipline in which a Grand Master has Dominance."""
    exhaustion: tuple[Fatigue, ...] = ()
    """The effects that it holds, the newest last."""
    components: tuple[Annotated[int, Meta(ge=1, le=3)], ...] = ()
    """The grade of each Spell Component that it carries."""

    animal: bool = False
    rideable: bool = False
    training: Training = "none"
    """Its archetype."""
    ride_dc: Small = 8
    """The Riding trial that it demands while it is unwilling."""

    tack: bool = True
    barding: Barding = "none"
    steps: Rank = 0
    """How far along its archetype's track it is."""
    wild: bool = False
    temper: Literal["skittish", "hostile"] | None = None
    """What it does without training. Left out, one that has a weapon and is no mount is hostile."""
    rank: Annotated[int, Meta(ge=2, le=6)] = 2
    """How hard it is to recruit, from D2 to D6."""
    weight: Annotated[int, Meta(ge=1, le=99_999)] = 75
    """In kilograms."""
    silhouette: Silhouette = 2
    small_mount: bool = False
    """It can be ridden although its silhouette is 1 or less."""

    beast: Beast | None = None
    trained_mount: Rank = 0
    weeks_trained: Annotated[int, Meta(ge=0, le=999)] = 0
    """How long its last training took."""
    untrainable: bool = False

    @property
    def trained(self) -> bool:
        """Whether it carries a friend willingly."""
        return self.trained_mount > 0 if self.beast else self.training != "none"

    @property
    def hostile(self) -> bool:
        return self.temper == "hostile" if self.temper else bool(self.weapons) and not self.rideable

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


class Solid(StatBlock, frozen=True, kw_only=True):
    """An object that fills a square until a beast shoves it. It covers whoever stands just behind it."""

    silhouette: Silhouette = 2
    blocks_sight: bool = False
    figure: str = ""

    @property
    def terrain(self) -> Terrain:
        name = f"the square of the {self.title.lower()}"
        return Terrain(
            name=name, text=self.text, closed=True, fence=True, opacity=2 if self.blocks_sight else 0
        )


class Library(Struct, frozen=True):
    """Every stat block that a battle can use, by name."""

    kinds: dict[str, Kind]
    weapons: dict[str, Weapon]
    terrain: dict[str, Terrain]
    tricks: dict[str, Trick]
    solids: dict[str, Solid] = {}
