"""Cleaning a body, and carrying what comes of it."""

from collections.abc import Iterator
from functools import partial
from typing import Final, NamedTuple

from game.content.wording import counted
from game.expedition import events
from game.expedition.choices import Option
from game.expedition.journey import Journey
from game.expedition.skill import BEAST_LORE, Attempt, attempt, best

PORTION: Final = 75
"""In kilograms."""
MOST_HOURS: Final = 16
"""Nobody can work longer on one body before it turns."""
UNCOMMON_PRICE, RARE_PRICE = (2, 6), (6, 10)

Dice = tuple[int, int]


class Manner(NamedTuple):
    dc: int
    common: Dice
    uncommon: Dice = (0, 4)
    rare: Dice = (0, 2)

    @property
    def yields(self) -> dict[str, Dice]:
        return {"common": self.common, "uncommon": self.uncommon, "rare": self.rare}

    def __str__(self) -> str:
        return ", ".join(f"{count}d{sides} {name}" for name, (count, sides) in self.yields.items() if count)


MANNERS: Final = {
    "crude": Manner(6, (1, 4)),
    "efficient": Manner(8, (2, 4), (1, 4)),
    "surgical": Manner(10, (4, 4), (2, 4), (1, 2)),
}


def portions_of(weight: int) -> int:
    return max(1, (weight + PORTION // 2) // PORTION)


def cleaning(journey: Journey, manner: str) -> Attempt:
    return best(
        journey.band, lambda one: attempt(one, "clean", "intelligence", BEAST_LORE, MANNERS[manner].dc)
    )


def clean(journey: Journey, manner: str, portions: int) -> list[events.Clean]:
    """An hour and a check for each portion."""
    trial, results, stores = cleaning(journey, manner), [], journey.stores
    for _ in range(portions):
        passed = trial.passes(journey)
        common, uncommon, rare = (
            journey.dice(*dice) if passed else 0 for dice in MANNERS[manner].yields.values()
        )
        results.append(events.Clean(manner, passed, common, uncommon, rare))
        journey.emit(results[-1])
        stores.common += [journey.day] * common
        stores.uncommon += uncommon
        stores.rare += rare
    journey.hours_owed += portions
    return results


def haul_words(results: list[events.Clean]) -> str:
    goods = {
        name: sum(getattr(result, name) for result in results) for name in ("common", "uncommon", "rare")
    }
    return ", ".join(f"{count} {name}" for name, count in goods.items() if count) or "nothing worth keeping"


def shed_load(journey: Journey) -> None:
    """What cannot be carried is left: meat first, then hides."""
    stores = journey.stores
    over = max(0, stores.weight - journey.capacity)
    meat = min(over, len(stores.common))
    hides = min(over - meat, stores.uncommon)
    del stores.common[:meat]
    stores.uncommon -= hides
    if meat or hides:
        journey.tell(f"The packs are full, so {counted(meat + hides, 'piece')} of meat and hide stay behind.")


def manners(journey: Journey, body: str, portions: int) -> Iterator[Option]:
    kind = journey.library.kinds[body]
    for name, manner in MANNERS.items():
        yield Option(
            "clean",
            f"{name.capitalize()} ({counted(portions, 'hour')})",
            partial(_clean, journey, name, portions),
            f"Each pass yields {manner}. Common goods make rations; the rest sell.",
            f"{body}:{name}",
            group=f"Clean the {kind.title.lower()}",
            figure=kind.figure or body,
            odds=(cleaning(journey, name).odds("Each portion"),),
        )


def _clean(journey: Journey, manner: str, portions: int) -> None:
    haul = haul_words(clean(journey, manner, portions))
    journey.tell(f"{counted(portions, 'hour')} with the knives: {haul}.")
