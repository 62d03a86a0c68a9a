"""What the band carries."""

from typing import Annotated, Final, Literal, NamedTuple

from msgspec import Meta, Struct, field

Supply = Literal["rations", "water", "camping", "gear"]
UsageDie = Literal[0, 4, 6, 8, 10, 12, 20]
Grade = Annotated[int, Meta(ge=1, le=3)]

USAGE_DICE: Final[tuple[UsageDie, ...]] = (0, 4, 6, 8, 10, 12, 20)
SUPPLIES: Final[dict[Supply, str]] = {
    "rations": "rations",
    "water": "water",
    "camping": "camping supplies",
    "gear": "gear",
}
SUPPLY_SIGNS: Final = {"rations": "rations", "water": "water", "camping": "camp", "gear": "gear"}
"""The icon for each."""
STEPS_DOWN_ON: Final = 2
MEALS: Final = {1: "Poor", 2: "Common", 3: "Good"}
KEEPS: Final = 3
"""The days for which wild food keeps."""
STEP_WEIGHT: Final = 2


class Meal(NamedTuple):
    grade: Grade
    found: int

    @property
    def needs_cooking(self) -> bool:
        """A Poor meal is roots and berries. The others are fish and flesh."""
        return self.grade > 1


class Stores(Struct, kw_only=True):
    coins: int = 0
    dice: dict[Supply, UsageDie] = field(default_factory=lambda: dict.fromkeys(SUPPLIES, 0))
    meals: list[Meal] = []
    common: list[int] = []
    """Fat and meat: the day on which each piece was taken."""
    uncommon: int = 0
    rare: int = 0
    remedies: list[Grade] = []
    """Healing Supplies."""
    components: list[Grade] = []

    def steps(self, supply: Supply) -> int:
        return USAGE_DICE.index(self.dice[supply])

    def is_full(self, supply: Supply) -> bool:
        return self.dice[supply] == USAGE_DICE[-1]

    def step(self, supply: Supply, steps: int) -> None:
        self.dice[supply] = USAGE_DICE[min(max(self.steps(supply) + steps, 0), len(USAGE_DICE) - 1)]

    @property
    def weight(self) -> int:
        return STEP_WEIGHT * sum(map(self.steps, SUPPLIES)) + len(self.common) + self.uncommon


def uses_in(die: int) -> int:
    """How often, on average, a Usage Die is rolled before it is gone."""
    return sum(step for step in USAGE_DICE if step <= die) // STEPS_DOWN_ON


def die_words(die: int) -> str:
    return f"d{die}" if die else "none"
