"""A settlement's stables and kennels: animals, tack, barding, and the weeks that training takes."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Final

from game.content.wording import counted
from game.dice.ladder import Modifier
from game.dice.narrative import Pool
from game.expedition import events
from game.expedition.animals import Claim, describe, keepers, new_animal, nobody_can_keep, string_is_full
from game.expedition.band import Animal, Member
from game.expedition.choices import Decision, Odds, Option, Scene, leave
from game.expedition.hardship import exhaust, refresh
from game.expedition.journey import Journey
from game.expedition.levels import earn
from game.expedition.markets import price
from game.expedition.skill import BEAST_LORE, modifiers_for
from game.model.statblocks import Kind
from game.rules.beasts.training import Schooling, cannot_train, train, training_check, weeks_planned
from game.rules.companions.tracks import BARDING, BARDING_ALLOWED

COINS_A_POINT: Final = 25
"""For an animal that has no price of its own."""
EXPERIENCE_A_WEEK: Final = 12


def worth(journey: Journey, kind: Kind) -> int:
    return journey.lore.prices.get(kind.name, COINS_A_POINT * kind.points)


def _modifiers(member: Member) -> Sequence[Modifier]:
    return modifiers_for(member, "train", "intelligence", BEAST_LORE)


def training_pool(member: Member, beast: Kind) -> Pool:
    return training_check(member.kind, beast, _modifiers(member)).pool


def training_odds(member: Member, beast: Kind) -> tuple[Odds, ...]:
    pool = training_pool(member, beast)
    roll, named = f"{member.name}: {pool}", tuple(map(str, _modifiers(member)))
    labels = ("Pass", "Triumph", "Despair: the trainer is injured")
    return tuple(Odds(label, chance, roll, named) for label, chance in zip(labels, pool.odds(), strict=True))


def school(journey: Journey, member: Member, animal: Animal) -> Schooling:
    """The weeks go by under a roof, and then any injury is taken."""
    schooling = train(member.kind, animal.kind, journey.die, _modifiers(member))
    animal.kind, passed = schooling.beast, schooling.symbols.passed
    journey.day += 7 * schooling.weeks - 1  # The next dawn adds the last.
    journey.lain_low += 7 * schooling.weeks - 1
    journey.hours_owed = 0
    for creature in journey.creatures:
        if isinstance(creature, Member):
            while creature.exhaustion:
                refresh(journey, creature)
        elif isinstance(creature, Animal):
            creature.taming = 0
        creature.heal(creature.wounds)
    kind, weeks = animal.kind, counted(schooling.weeks, "week")
    journey.emit(
        events.Train(member.id, kind.name, passed, schooling.weeks, kind.trained_mount, schooling.injured)
    )
    if passed:
        journey.tell(f"After {weeks}, {animal.name} has Trained Mount {kind.trained_mount}.", "good")
    else:
        journey.tell(
            f"After {weeks}, {animal.name} {'is past training' if kind.untrainable else 'is no better'}.",
            "bad",
        )
    if schooling.injured:
        member.health = (member.health + 1) // 2
        exhaust(journey, member, "injury")
    return schooling


class Stables(Scene, frozen=True):
    def decision(self, journey: Journey) -> Decision:
        return self.ask("The stables", "Straw, leather and a great deal of barking.")

    def options(self, journey: Journey) -> Iterator[Option]:
        stalls = (self._animals, self._saddler, self._dealer)
        yield from (replace(option, stays=True) for stall in stalls for option in stall(journey))
        yield from self._trainings(journey)
        yield leave()

    def _animals(self, journey: Journey) -> Iterator[Option]:
        assert journey.place
        kinds = [journey.library.kinds[name] for name in journey.place.animals]
        for kind in sorted(kinds, key=lambda kind: not kind.rideable):
            refusal = nobody_can_keep(journey, kind)
            yield Option(
                "animal",
                kind.title,
                partial(self._buy, journey, kind),
                describe(kind) + (" Nobody could ride it yet." if refusal and kind.rideable else ""),
                kind.name,
                group="Mounts" if kind.rideable else "Kennels",
                figure=kind.figure or kind.name,
                cost=price(journey, worth(journey, kind)),
                refusal=refusal and string_is_full(journey) if kind.rideable else refusal,
            )

    @staticmethod
    def _buy(journey: Journey, kind: Kind) -> None:
        journey.push(Claim(new_animal(journey, kind)))

    def _saddler(self, journey: Journey) -> Iterator[Option]:
        prices = journey.lore.prices
        for animal in (animal for member in journey.band for animal in member.animals):
            kind, ware = animal.kind, partial(Option, who=animal.id, group="Saddler", figure=animal.figure)
            if kind.rideable and not kind.tack:
                act, text = partial(animal.become, tack=True), "Without it, riding is harder."
                yield ware("tack", f"Tack for {animal.name}", act, text, cost=price(journey, prices["tack"]))
            for barding in BARDING_ALLOWED[kind.training]:
                if BARDING[barding] > BARDING[kind.barding]:
                    yield ware(
                        "barding",
                        f"{barding.capitalize()} barding for {animal.name}",
                        partial(animal.become, barding=barding),
                        f"+{BARDING[barding]} armour{', and −1 pace' * (barding == 'heavy')}.",
                        barding,
                        cost=price(journey, prices[f"{barding}_barding"]),
                    )

    def _dealer(self, journey: Journey) -> Iterator[Option]:
        for animal in journey.string:
            coins = worth(journey, animal.kind) // 3
            yield Option(
                "sell",
                f"Sell {animal.name} for {coins} coins",
                partial(self._sell, journey, animal, coins),
                describe(animal.kind),
                who=animal.id,
                group="Dealer",
                figure=animal.figure,
            )

    @staticmethod
    def _sell(journey: Journey, animal: Animal, coins: int) -> None:
        journey.string.remove(animal)
        journey.stores.coins += coins

    def _trainings(self, journey: Journey) -> Iterator[Option]:
        """A mount is trained by its rider, and a spare by the likeliest of those who could keep it."""
        pupils = [(member.mount, [member]) for member in journey.band if member.mount]
        pupils += [(spare, keepers(journey, spare.kind) or journey.band) for spare in journey.string]
        for animal, able in pupils:
            if animal.kind.beast:
                yield self._training(journey, animal, able)

    def _training(self, journey: Journey, animal: Animal, able: list[Member]) -> Option:
        member = max(able, key=lambda one: training_odds(one, animal.kind)[0].chance)
        weeks, refusal = weeks_planned(animal.kind), cannot_train(animal.kind)
        if not refusal and journey.day + 7 * weeks >= journey.region.days:
            refusal = f"It takes {weeks} weeks, and there is not the time."
        return Option(
            "train",
            f"Train {animal.name} as a mount",
            partial(self._train, journey, member, animal),
            "The band lies low and learns, and nobody joins the host."
            + " If it fails, this beast can never be trained." * (not animal.kind.trained_mount),
            who=animal.id,
            group="Training",
            figure=animal.figure,
            odds=training_odds(member, animal.kind),
            cost=price(journey, journey.lore.prices["stall"] * weeks),
            days=7 * weeks,
            refusal=refusal,
            warning=f"About {7 * weeks} of the {journey.region.days - journey.day} days left would go by.",
        )

    @staticmethod
    def _train(journey: Journey, member: Member, animal: Animal) -> None:
        journey.agenda.clear()
        earn(journey, EXPERIENCE_A_WEEK * school(journey, member, animal).weeks)
