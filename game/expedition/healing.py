"""Mending wounds with Healing Supplies."""

from collections.abc import Iterator
from functools import partial
from typing import Final

from game.expedition.band import Creature, Member
from game.expedition.choices import Option
from game.expedition.journey import Journey
from game.rules.spells import GRADES

HEALED: Final = {1: 4, 2: 8, 3: 13}


def healer_of(journey: Journey) -> Member | None:
    return next((member for member in journey.band if "healer" in member.kind.abilities), None)


def tendings(journey: Journey) -> Iterator[Option]:
    """For each of the hurt, with the humblest supply that would make them whole, or else the best."""
    healer, remedies = healer_of(journey), sorted(journey.stores.remedies)
    if healer and remedies:
        for creature in journey.creatures:
            if creature.wounds:
                grade = next((grade for grade in remedies if HEALED[grade] >= creature.wounds), remedies[-1])
                yield Option(
                    "tend",
                    f"{creature.name} ({creature.health} of {creature.most_health})",
                    partial(_tend, journey, healer, creature, grade),
                    f"{healer.name} heals up to {HEALED[grade]} with a {GRADES[grade]} supply.",
                    who=creature.id,
                    group="Tend the hurt",
                    figure=creature.figure,
                    stays=True,
                )


def _tend(journey: Journey, healer: Member, creature: Creature, grade: int) -> None:
    journey.stores.remedies.remove(grade)
    healed = creature.heal(HEALED[grade])
    journey.tell(
        f"{healer.name} opens the satchel, and {creature.name} regains {healed} health.",
        "good",
    )
