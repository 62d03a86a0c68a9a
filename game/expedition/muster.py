"""Raising the band: a ready one, or three to five characters of the player's own."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Final

from msgspec.structs import replace

from game.expedition.animals import cannot_keep, describe, new_animal
from game.expedition.band import FEWEST, MOST, Member, listed
from game.expedition.choices import Decision, Option, Scene
from game.expedition.journey import Journey
from game.expedition.landmarks import reinforce
from game.expedition.levels import Invest, Personal, Talent, gain_level
from game.expedition.lore import ReadyBand
from game.model.statblocks import Kind

FIRST_LEVEL: Final = 2
FIRST_MOUNTS: Final = ("steppe_pony", "courser", "warhorse")
FIRST_SUPPLIES: Final = 2
"""Steps of each."""
HEAD_START: Final = 4
"""The experience that each has over the next, so that they do not all gain their levels on one day."""


def names_taken(journey: Journey) -> set[str]:
    return {creature.name for creature in (*journey.creatures, *journey.fallen)}


def unused_names(journey: Journey) -> list[str]:
    taken = names_taken(journey)
    return [name for name in journey.lore.names if name not in taken] or [f"Rider {journey.next_id}"]


def calling_words(kind: Kind) -> str:
    weapons = ", ".join(name.replace("_", " ") for name in kind.weapons)
    return f"{kind.text} Health {kind.health}, armour {kind.armour}; {weapons}."


def enrol(journey: Journey, calling: str, name: str, level: int = FIRST_LEVEL) -> None:
    """They join as they are, and the choices that make them come next."""
    kind = replace(
        journey.library.kinds[calling],
        mastery="unskilled",
        disciplines=(),
        tricks=(),
        mount=None,
        components=(),
    )
    member = Member(id=journey.new_id(), name=name, kind=kind, health=kind.health)
    journey.band.append(member)
    levels = [scene for _ in range(level - 1) for scene in gain_level(member)]
    journey.push(Talent(member.id), Talent(member.id), Invest(member.id), *levels, FirstMount(member.id))


class FirstMount(Personal, frozen=True):
    def words(self, member: Member) -> tuple[str, str]:
        return f"A horse for {member.name}", "Mastery limits the rank of the animal that they can keep."

    def choices(self, journey: Journey, member: Member) -> Iterator[Option]:
        for name in FIRST_MOUNTS:
            kind = journey.library.kinds[name]
            yield Option(
                "horse",
                kind.title,
                partial(self._mount, journey, member, kind),
                describe(kind),
                name,
                figure=kind.figure or name,
                cost=journey.lore.prices[name] - journey.lore.prices[FIRST_MOUNTS[0]],
                refusal=cannot_keep(member, "mount", kind),
            )

    @staticmethod
    def _mount(journey: Journey, member: Member, kind: Kind) -> None:
        member.mount = new_animal(journey, kind)


class Prologue(Scene, frozen=True):
    def decision(self, journey: Journey) -> Decision:
        region = journey.region
        facts = (
            f"Take {region.goal.name} by day {region.days}.",
            f"Its host gains a fighter every {region.muster_days} days.",
        )
        return self.ask(region.title, region.story, facts)

    def options(self, journey: Journey) -> Iterator[Option]:
        for name, band in sorted(journey.lore.bands.items()):
            act = partial(self._take, journey, band)
            figure = band.members[0].calling
            yield Option("band", band.title, act, band.text, name, group="Ready bands", figure=figure)
        text = "Three to five characters, made choice by choice. What is not spent on them goes with them."
        yield Option(
            "create", "Raise your own", partial(journey.push, Muster()), text, group="Or", icon="book"
        )

    @staticmethod
    def _take(journey: Journey, band: ReadyBand) -> None:
        """A recipe goes through the same choices as a player's own character, and so obeys the same rules."""
        for recipe in band.members:
            later, journey.agenda = journey.agenda, []
            journey.stores.coins -= journey.lore.callings[recipe.calling]
            enrol(journey, recipe.calling, recipe.name)
            _follow(journey, recipe.choices)
            journey.agenda = later
            for _ in range(band.plates):
                reinforce(journey.band[-1])
        journey.stores.coins = max(0, journey.stores.coins)
        set_out(journey)


def _follow(journey: Journey, choices: Sequence[str]) -> None:
    """Where a GM's stat blocks rule a choice out, the first that is allowed stands in."""
    waiting = iter(choices)
    while journey.agenda:
        offered = [option for option in journey.agenda[0].options(journey) if not option.refusal]
        choice = next(waiting, None) if offered else None
        option = next(
            (one for one in offered if choice in (one.verb, one.subject)), next(iter(offered), None)
        )
        if not (option and option.stays):
            journey.agenda.pop(0)
        if option:
            journey.stores.coins -= option.cost
            option.act()


class Muster(Scene, frozen=True):
    def decision(self, journey: Journey) -> Decision:
        text = "More hands win more fights. Fewer leave coin for horses, dogs and supplies."
        return self.ask("Raise your band", text, (), [member.figure for member in journey.band])

    def options(self, journey: Journey) -> Iterator[Option]:
        for calling, cost in sorted(journey.lore.callings.items(), key=lambda pair: (-pair[1], pair[0])):
            kind, short = journey.library.kinds[calling], len(journey.band) < FEWEST
            yield Option(
                "enrol",
                kind.title,
                partial(self._enrol, journey, calling),
                calling_words(kind),
                calling,
                group="Callings",
                figure=kind.figure or calling,
                # However thin the purse, there is always enough for the smallest band.
                cost=min(cost, journey.stores.coins) if short else cost,
                refusal=f"A band is {MOST} at most." if len(journey.band) >= MOST else None,
                stays=True,
            )
        too_few = f"A band is {FEWEST} at least." if len(journey.band) < FEWEST else None
        yield Option("set_out", "Set out", partial(set_out, journey), icon="move", refusal=too_few)

    @staticmethod
    def _enrol(journey: Journey, calling: str) -> None:
        enrol(journey, calling, journey.pick(unused_names(journey)))


def set_out(journey: Journey) -> None:
    stores = journey.stores
    for supply in stores.dice:
        stores.step(supply, FIRST_SUPPLIES)
    for seat, member in enumerate(reversed(journey.band)):
        member.experience = HEAD_START * seat
    for member in journey.band:
        stores.components += journey.library.kinds[member.kind.name].components
        stores.remedies += [1, 1, 1] * ("healer" in member.kind.abilities)
    journey.tell(f"{listed(journey.band)} set out for {journey.region.goal.name}.")
