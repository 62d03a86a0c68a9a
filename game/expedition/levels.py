"""Experience, and what a level buys: mastery, disciplines, tricks, slots and attributes."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Final, get_args

from game.dice.ladder import LADDER
from game.expedition import events
from game.expedition.animals import Remount, could_remount
from game.expedition.band import HIGHEST_LEVEL, SLOTS, Member, Slot, title_of
from game.expedition.choices import Decision, Option, Scene
from game.expedition.journey import Journey
from game.expedition.skill import RIDING, USES, step_up
from game.model.statblocks import MASTERIES, Attribute, Mastery

HEALTH_A_LEVEL: Final = 2
TALENT_LEVELS: Final = (4, 6, 8, 10)

ATTRIBUTES: Final[dict[Attribute, str]] = dict(
    zip(
        get_args(Attribute),
        (
            "Most weapons, and breaking free.",
            "Bows, and riding.",
            "Defence.",
            "Resisting stuns, venom and fever.",
            "Foraging, tracking, spotting landmarks and reading the weather.",
            "Knowing, winning over and training animals, and cleaning bodies.",
            "Picking a route and a camp, haggling, and Witchfire.",
        ),
        strict=True,
    )
)
_SIGNS: Final = dict(zip(USES, ("mount", "forage", "map", "gallop", "storm"), strict=True))
_TRICK_SIGNS: Final = {"at_speed": "dismount", "saddle_turn": "turn", "guide_with_knees": "shoot"}
_SLOT_WORDS: Final[dict[Slot, str]] = {
    "mount": "Keep a mount, and fight from the saddle.",
    "companion": "Keep a War, Guard or Hunting animal, which fights beside them.",
}


def experience_for(level: int) -> int:
    """What it takes to go on from this level to the next."""
    return 6 * (level + 1)


def earn(journey: Journey, experience: int, members: Sequence[Member] = ()) -> None:
    """For those members, or else for everyone."""
    for member in reversed(members or journey.band):
        member.experience += experience
        while member.level < HIGHEST_LEVEL and member.experience >= experience_for(member.level):
            member.experience -= experience_for(member.level)
            journey.push(*gain_level(member))
            journey.emit(events.Level(member.id, member.level))
            journey.tell(f"{member.name} reaches level {member.level}.", "good")


def gain_level(member: Member) -> list[Scene]:
    """Returns the choices that it brings."""
    member.level += 1
    member.become(health=member.kind.health + HEALTH_A_LEVEL)
    member.heal(HEALTH_A_LEVEL)
    return [Invest(member.id), *[Talent(member.id)] * (member.level in TALENT_LEVELS)]


def _above(mastery: Mastery) -> Mastery:
    return MASTERIES[MASTERIES.index(mastery) + 1]


class Personal(Scene, frozen=True):
    """A choice about one character. It lapses if they are dead."""

    who: int

    def decision(self, journey: Journey) -> Decision:
        member = journey.member(self.who)
        assert member
        title, text = self.words(member)
        return self.ask(title, text, (), [member.figure], member.id)

    def options(self, journey: Journey) -> Iterator[Option]:
        if member := journey.member(self.who):
            yield from self.choices(journey, member)

    def words(self, member: Member) -> tuple[str, str]:
        raise NotImplementedError

    def choices(self, journey: Journey, member: Member) -> Iterator[Option]:
        raise NotImplementedError


class Invest(Personal, frozen=True):
    def words(self, member: Member) -> tuple[str, str]:
        if member.first_slot is None:
            return (
                f"{member.name}’s first animal",
                "The first investment in Wilderness brings one animal slot.",
            )
        return f"{member.name} gains a level", "Each level buys one tier of mastery, in either investment."

    def choices(self, journey: Journey, member: Member) -> Iterator[Option]:
        if member.first_slot is None:
            for slot in SLOTS:
                act = partial(self._first, journey, member, slot)
                yield Option("slot", f"{title_of(slot)} slot", act, _SLOT_WORDS[slot], slot, icon="mount")
            return
        if member.kind.mastery != "grand_master":
            mastery = _above(member.kind.mastery)
            prize = "Dominance in one discipline" if mastery == "grand_master" else "A new discipline"
            die = LADDER[MASTERIES.index(mastery)]
            text = f"{prize}, a d{die} in all those known, and a step for the {member.first_slot}."
            act = partial(self._first, journey, member, member.first_slot)
            yield Option("mastery", f"Wilderness: {title_of(mastery)}", act, text, icon="star")
        if member.second_mastery != "master":
            other = SLOTS[member.first_slot == "mount"]
            mastery = _above(member.second_mastery)
            text = f"A step for the {other}, and animals of a higher rank."
            yield Option(
                "second",
                f"{title_of(other)} slot: {title_of(mastery)}",
                partial(self._second, journey, member),
                text if member.has_slot(other) else _SLOT_WORDS[other],
                icon="mount",
            )

    def _first(self, journey: Journey, member: Member, slot: Slot) -> None:
        member.first_slot = slot
        member.become(mastery=_above(member.kind.mastery))
        journey.push(Discipline(self.who), Trick(self.who))

    @staticmethod
    def _second(journey: Journey, member: Member) -> None:
        member.second_mastery = _above(member.second_mastery)
        if member.first_slot == "companion" and member in could_remount(journey):
            journey.push(Remount())


class Discipline(Personal, frozen=True):
    def words(self, member: Member) -> tuple[str, str]:
        if member.kind.mastery == "grand_master":
            return f"{member.name}, Grand Master", "Pick the discipline in which they have Dominance."
        return f"A discipline for {member.name}", "Without the discipline, a trial of it is rolled with a d2."

    def choices(self, journey: Journey, member: Member) -> Iterator[Option]:
        known, grand = member.kind.disciplines, member.kind.mastery == "grand_master"
        for name, text in USES.items():
            if grand == (name in known):
                change = {"dominance": name} if grand else {"disciplines": (*known, name)}
                others = [other.name for other in journey.band if name in other.kind.disciplines]
                shared = f" Known to {', '.join(others)}." if others and not grand else ""
                act = partial(member.become, **change)
                yield Option("discipline", title_of(name), act, text + shared, name, icon=_SIGNS[name])


class Trick(Personal, frozen=True):
    def words(self, member: Member) -> tuple[str, str]:
        return f"A trick for {member.name}", "A rider knows one trick for each tier of mastery."

    def choices(self, journey: Journey, member: Member) -> Iterator[Option]:
        kind, tricks = member.kind, journey.library.tricks
        if RIDING in kind.disciplines and len(kind.tricks) < MASTERIES.index(kind.mastery):
            for name, trick in sorted(tricks.items(), key=lambda pair: (bool(pair[1].needs), pair[0])):
                if name not in kind.tricks:
                    early = trick.needs and trick.needs not in kind.tricks
                    yield Option(
                        "trick",
                        title_of(name).replace("With", "with"),
                        partial(member.become, tricks=(*kind.tricks, name)),
                        trick.text,
                        name,
                        icon=_TRICK_SIGNS.get(name, name),
                        refusal=f"It needs {title_of(trick.needs or '')} first." if early else None,
                        stays=True,
                    )


class Talent(Personal, frozen=True):
    def words(self, member: Member) -> tuple[str, str]:
        return f"{member.name}’s talent", "One attribute goes a step up the ladder."

    def choices(self, journey: Journey, member: Member) -> Iterator[Option]:
        for name, text in ATTRIBUTES.items():
            if (die := member.kind.die(name)) != LADDER[-1]:
                better = step_up(die)
                label = f"{title_of(name)}: d{die} to d{better}"
                yield Option(
                    "talent", label, partial(member.become, **{name: better}), text, name, icon="accelerate"
                )
