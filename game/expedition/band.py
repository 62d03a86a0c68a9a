"""The characters and their animals."""

from collections.abc import Sequence
from typing import Annotated, Final, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.model.statblocks import MASTERIES, Kind, Mastery
from game.rules.companions.tracks import equipped, steps_at
from game.rules.exhaustion import worn

Slot = Literal["mount", "companion"]
SLOTS: Final[tuple[Slot, ...]] = ("mount", "companion")
FEWEST, MOST = 3, 5
HIGHEST_LEVEL: Final = 10
DEADLY_LEVELS: Final = 5


class Creature(Struct, kw_only=True):
    id: int
    name: str
    kind: Kind
    health: int

    @property
    def most_health(self) -> int:
        return worn(self.kind).health

    @property
    def wounds(self) -> int:
        return self.most_health - self.health

    @property
    def figure(self) -> str:
        return self.kind.figure or self.kind.name

    def heal(self, amount: int) -> int:
        healed = min(amount, self.wounds)
        self.health += healed
        return healed

    def become(self, **changes: object) -> None:
        self.kind = replace(self.kind, **changes)
        self.health = min(self.health, self.most_health)


class Animal(Creature, kw_only=True):
    taming: int = 0
    """The days until it is tame. Till then it is led, and does no work."""


class Member(Creature, kw_only=True):
    """A character. Their first investment's mastery, disciplines and tricks are in their kind."""

    level: Annotated[int, Meta(ge=1, le=HIGHEST_LEVEL)] = 1
    experience: int = 0
    exhaustion: int = 0
    first_slot: Slot | None = None
    second_mastery: Mastery = "unskilled"
    """Of the second investment, which brings only the other slot."""
    mount: Animal | None = None
    companion: Animal | None = None
    reinforced: int = 0
    """The points that armourers have added to their armour."""

    @property
    def deadly_exhaustion(self) -> int:
        return max(DEADLY_LEVELS, self.level)

    @property
    def animals(self) -> list[Animal]:
        return [animal for animal in (self.mount, self.companion) if animal]

    @property
    def rides(self) -> bool:
        return self.mount is not None and not self.mount.taming

    def mastery_in(self, slot: Slot) -> Mastery:
        return self.kind.mastery if slot == self.first_slot else self.second_mastery

    def has_slot(self, slot: Slot) -> bool:
        return self.mastery_in(slot) != MASTERIES[0]

    def animal_in(self, slot: Slot) -> Animal | None:
        return self.mount if slot == "mount" else self.companion

    def schooled(self, slot: Slot) -> Kind | None:
        """The tame animal in a slot, with the steps that the slot's investment gives it."""
        animal = self.animal_in(slot)
        if animal is None or animal.taming:
            return None
        return replace(animal.kind, steps=max(animal.kind.steps, steps_at(self.mastery_in(slot))))

    def animal_with(self, ability: str) -> Animal | None:
        for slot in SLOTS:
            if (kind := self.schooled(slot)) and ability in equipped(kind).abilities:
                return self.animal_in(slot)
        return None


def listed(creatures: Sequence[Creature]) -> str:
    *others, last = (creature.name for creature in creatures)
    return f"{', '.join(others)} and {last}" if others else last


def title_of(name: str) -> str:
    """`hunting_and_foraging` is Hunting and Foraging."""
    return name.replace("_", " ").title().replace(" And ", " and ")
