"""What the computer leader thinks a purchase is worth."""

from typing import Final

from msgspec.structs import replace

from game.expedition.animals import archetypes, cannot_keep
from game.expedition.band import SLOTS, Member, Slot
from game.expedition.choices import Option
from game.expedition.journey import Journey
from game.model.statblocks import Kind
from game.rules.beasts.training import cannot_train, weeks_planned

STOCK: Final = {"rations": 3, "water": 3, "camping": 3, "gear": 1}
"""The steps of each supply that it likes to carry."""
POUCHES: Final = {"remedies": 4, "components": 4}
KEPT_BACK: Final = 30
"""Coins for beds and tolls."""
SAVED: Final = 150
"""Coins that it keeps for better things than lessons."""
SPARE_WEEKS: Final = 4
"""It trains a beast only with this much time left afterwards."""


def gain_from(member: Member, slot: Slot, kind: Kind) -> int:
    """In points, over the animal that they have there."""
    if cannot_keep(member, slot, kind) or not archetypes(slot, kind) or not (slot == "mount" or kind.weapons):
        return 0
    if slot == "mount" and kind.beast and not kind.trained_mount:
        return 0
    held = member.animal_in(slot)
    return kind.points - held.kind.points - 1 if held else kind.points + 6 * (slot == "mount")


def gain_from_training(journey: Journey, kind: Kind) -> int:
    """What the band would gain by breaking in this beast, if there is the time."""
    if kind.trained_mount or cannot_train(kind):
        return 0
    if journey.day + 7 * (weeks_planned(kind) + SPARE_WEEKS) >= journey.region.days:
        return 0
    return max(gain_from(member, "mount", replace(kind, trained_mount=1)) for member in journey.band)


def _animal(journey: Journey, option: Option) -> Kind:
    return next(creature.kind for creature in journey.creatures if creature.id == option.who)


def worth(journey: Journey, option: Option, provident: bool) -> float:
    """More than 0 when it is better than leaving."""
    stores, (ware, _, grade) = journey.stores, option.subject.partition(":")
    to_spare = stores.coins - option.cost >= KEPT_BACK
    match option.verb:
        case "leave":
            return 0
        case "sell" if option.who is None:
            return 100
        case "sell":
            return len(journey.string) > max(1, sum(not member.rides for member in journey.band)) or -1
        case "haggle":
            return 99 if option.odds[0].chance > 0.35 else -1
        case "buy" if ware in STOCK:
            steps = next(stores.steps(supply) for supply in stores.dice if supply == ware)
            return 50 - steps if provident and steps < STOCK[ware] else -1
        case "buy":
            return 20 + int(grade) if to_spare and len(getattr(stores, ware)) < POUCHES[ware] else -1
        case "lesson":
            return 1 / 1000 if stores.coins - option.cost >= SAVED else -1
        case "train":
            return 2 if gain_from_training(journey, _animal(journey, option)) > 0 else -1
    return _per_coin(journey, option) if to_spare else -1


def _per_coin(journey: Journey, option: Option) -> float:
    match option.verb:
        case "animal":
            kind = journey.library.kinds[option.subject]
            points = max(gain_from(member, slot, kind) for member in journey.band for slot in SLOTS)
            points = max(
                points, 5 * (kind.rideable and len(journey.walkers) == 1 and len(journey.string) < 2)
            )
        case "hire":
            points = journey.library.kinds[option.subject.partition(":")[0]].points
        case "armour":
            points = 3
        case _:
            points = int(option.subject != "heavy")
    return points / option.cost if points > 0 else -1
