"""Who may keep which animal, and in which slot."""

from collections.abc import Iterator
from functools import partial
from itertools import product
from typing import Final

from msgspec.structs import replace

from game.expedition import events
from game.expedition.band import SLOTS, Animal, Member, Slot, title_of
from game.expedition.choices import Decision, Option, Scene, leave
from game.expedition.hardship import MOST_SPARE_MOUNTS
from game.expedition.journey import Journey
from game.model.statblocks import MASTERIES, Kind, Mastery, Training
from game.rules.companions.tracks import BARDING_ALLOWED, TRACKS

LOWEST_RANK: Final = 2


def untamed(kind: Kind) -> Kind:
    """As it is met in the wild: nobody's, and trained for nothing."""
    return replace(kind, wild=True, training="none", trained_mount=0, steps=0, tack=False, barding="none")


def new_animal(journey: Journey, kind: Kind, taming: int = 0) -> Animal:
    taken = {creature.name for creature in journey.creatures}
    names = [name for name in journey.lore.animal_names if name not in taken] or [kind.title]
    return Animal(id=journey.new_id(), name=journey.pick(names), kind=kind, health=kind.health, taming=taming)


def is_kennel_dog(kind: Kind) -> bool:
    """It comes with its first steps, and anyone may keep it."""
    return bool(kind.steps) and not kind.rideable and not kind.wild


def mastery_needed(kind: Kind) -> Mastery:
    """Untrained for a domestic D2; Basic up to D3, wild or not; then one tier for each rank."""
    if is_kennel_dog(kind) or (kind.rank == LOWEST_RANK and not kind.wild):
        return "untrained"
    return MASTERIES[max(kind.rank, LOWEST_RANK + 1) - 1]


def cannot_keep(member: Member, slot: Slot, kind: Kind) -> str | None:
    if slot == "mount" and not kind.rideable:
        return "It cannot be ridden."
    if not member.has_slot(slot):
        return f"{member.name} has no {slot} slot."
    needed, held = mastery_needed(kind), member.mastery_in(slot)
    if MASTERIES.index(held) < MASTERIES.index(needed):
        return f"It needs {title_of(needed)} mastery, and {member.name}’s {slot} slot is {title_of(held)}."
    return None


def archetypes(slot: Slot, kind: Kind) -> tuple[Training, ...]:
    """An animal that has been given one keeps it."""
    if slot == "mount":
        return ("mount" if kind.training == "none" else kind.training,) if kind.rideable else ()
    if kind.training != "none":
        return () if kind.rideable else (kind.training,)
    return ("war",) if kind.rideable else ("war", "guard", "hunting")


def keepers(journey: Journey, kind: Kind) -> list[Member]:
    return [
        member
        for member in journey.band
        if any(archetypes(slot, kind) and not cannot_keep(member, slot, kind) for slot in SLOTS)
    ]


def nobody_can_keep(journey: Journey, kind: Kind) -> str | None:
    if keepers(journey, kind):
        return None
    slot, needed = "mount" if kind.rideable else "companion", title_of(mastery_needed(kind))
    return f"It is of rank D{kind.rank}, and nobody has a {slot} slot at {needed} mastery."


def string_is_full(journey: Journey) -> str | None:
    full = len(journey.string) >= MOST_SPARE_MOUNTS
    return f"The band can lead no more than {MOST_SPARE_MOUNTS} spare mounts." if full else None


def describe(kind: Kind) -> str:
    numbers = f"Rank D{kind.rank}, health {kind.health}, armour {kind.armour}, pace {kind.pace}."
    return f"{numbers} {kind.text}".strip()


def could_remount(journey: Journey) -> list[Member]:
    """Those with no mount who could take one of the spares."""
    return [
        member
        for member in journey.band
        if not member.mount and any(not cannot_keep(member, "mount", one.kind) for one in journey.string)
    ]


def _room_for_the_old(journey: Journey, slot: Slot, new: Animal) -> bool:
    """Whether the animal that a new one replaces can be led as a spare."""
    return slot == "mount" and (new in journey.string or not string_is_full(journey))


def take(journey: Journey, member: Member, slot: Slot, animal: Animal, archetype: Training) -> None:
    if old := member.animal_in(slot):
        if _room_for_the_old(journey, slot, animal):
            journey.string.append(old)
        else:
            journey.tell(f"{member.name} lets {old.name} go.")
    if animal in journey.string:
        journey.string.remove(animal)
    barding = animal.kind.barding if animal.kind.barding in BARDING_ALLOWED[archetype] else "none"
    animal.become(training=archetype, barding=barding)
    setattr(member, slot, animal)
    journey.emit(events.Recruit(member.id, animal.kind.name, archetype))
    journey.tell(f"{member.name} takes the {animal.kind.title.lower()} {animal.name} as a {slot}.", "good")


def takings(
    journey: Journey, animal: Animal, members: list[Member], *others: Option, group: str = ""
) -> list[Option]:
    """Each way in which one of them could take it. Empty slots come first, then the `others`."""
    empty: list[Option] = []
    filled: list[Option] = []
    for member, slot in product(members, SLOTS):
        for archetype in archetypes(slot, animal.kind):
            way = _taking(journey, member, slot, animal, archetype, group)
            (filled if member.animal_in(slot) else empty).append(way)
    return sorted((*empty, *others, *filled), key=lambda way: bool(way.refusal))


def _taking(
    journey: Journey, member: Member, slot: Slot, animal: Animal, archetype: Training, group: str
) -> Option:
    text, warning = f"It learns {', '.join(step.title for step in TRACKS[archetype])}.", ""
    if old := member.animal_in(slot):
        ousted = f"{old.name}, the {old.kind.title.lower()},"
        if _room_for_the_old(journey, slot, animal):
            text = f"{ousted} becomes a spare."
        else:
            warning = f"{ousted} would be let go for good."
    return Option(
        "take",
        f"{member.name} rides it"
        if slot == "mount"
        else f"{member.name} keeps it, for {title_of(archetype)}",
        partial(take, journey, member, slot, animal, archetype),
        text,
        f"{animal.id}:{slot}:{archetype}",
        member.id,
        group=group,
        figure=member.figure,
        refusal=cannot_keep(member, slot, animal.kind),
        warning=warning,
    )


class Claim(Scene, frozen=True):
    """A new animal finds its place."""

    animal: Animal
    only: int | None = None
    """The one character who may have it."""

    def decision(self, journey: Journey) -> Decision:
        animal = self.animal
        facts = [f"Days until it is tame, and of any use: {animal.taming}"] if animal.taming else []
        title = f"{animal.name}, the {animal.kind.title.lower()}"
        return self.ask(title, describe(animal.kind), facts, [animal.figure])

    def options(self, journey: Journey) -> Iterator[Option]:
        members = [member for member in journey.band if self.only in (None, member.id)]
        animal, text = self.animal, "It carries packs, or someone with no mount."
        act, full = partial(journey.string.append, animal), string_is_full(journey)
        spare = Option("string", "Lead it as a spare", act, text, icon="pack", refusal=full)
        yield from takings(journey, animal, members, *[spare] * animal.kind.rideable)
        yield leave("Let it go", f"{animal.name} would be gone for good.")


class Remount(Scene, frozen=True):
    def decision(self, journey: Journey) -> Decision:
        figures = [animal.figure for animal in journey.string]
        return self.ask("The spare mounts", "Anyone with the slot and the mastery may take one.", (), figures)

    def options(self, journey: Journey) -> Iterator[Option]:
        for animal in journey.string:
            group = f"{animal.name}, {animal.kind.title.lower()}"
            yield from takings(journey, animal, journey.band, group=group)
        yield leave()
