"""A settlement's market, and those who can be hired there."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Final

from game.content.wording import counted
from game.dice import stream
from game.expedition.band import HIGHEST_LEVEL, MOST
from game.expedition.bodies import RARE_PRICE, UNCOMMON_PRICE
from game.expedition.camp import use_of
from game.expedition.choices import Decision, Option, Scene, leave
from game.expedition.foraging import MOST_KEPT, SOUGHT, Sought, foragers, keep
from game.expedition.healing import HEALED
from game.expedition.journey import Journey
from game.expedition.landmarks import reinforce
from game.expedition.levels import earn, experience_for
from game.expedition.muster import FIRST_LEVEL, calling_words, enrol, names_taken
from game.expedition.skill import attempt, best, unfriendly
from game.expedition.stores import STEP_WEIGHT, SUPPLIES, SUPPLY_SIGNS, USAGE_DICE, die_words, uses_in
from game.rules.spells import GRADES, MENDED

HAGGLE_DC: Final = 9
HAGGLED: Final = {True: 0.8, False: 1.1, None: 1.0}
MOST_REINFORCED: Final = 2
HANDS_FOR_HIRE: Final = 2
FEE_A_LEVEL, BEST_HIRED_LEVEL = 40, 5
LESSON, LESSON_FEE = 12, 90
"""In experience, and in coins."""

_BARGAINS: Final[dict[bool | None, str]] = {
    True: "Done for this week: prices are down by a fifth.",
    False: "Done for this week: prices are up by a tenth.",
}


def _this_week(journey: Journey) -> str:
    return f"{journey.at} {journey.week}"


def price(journey: Journey, coins: float) -> int:
    return max(1, round(coins * HAGGLED[journey.haggled.get(_this_week(journey))]))


class Market(Scene, frozen=True):
    def decision(self, journey: Journey) -> Decision:
        text = "Each supply is a Usage Die, which steps down when it rolls a 1 or a 2."
        return self.ask("The market", text)

    def options(self, journey: Journey) -> Iterator[Option]:
        stalls = (self._dealings, self._supplies, self._apothecary, self._armourer)
        yield from (replace(option, stays=True) for stall in stalls for option in stall(journey))
        yield leave()

    def _dealings(self, journey: Journey) -> Iterator[Option]:
        def sell() -> None:
            coins = sum(journey.dice(*dice) for count, dice in goods for _ in range(count))
            stores.coins, stores.uncommon, stores.rare = stores.coins + coins, 0, 0
            journey.tell(f"The goods fetch {coins} coins.", "good")

        def haggle() -> None:
            passed = journey.haggled[_this_week(journey)] = trial.passes(journey)
            outcome = "beats every price down" if passed else "gives offence, and prices rise"
            journey.tell(f"{trial.member.name} {outcome}.", "good" if passed else "bad")

        stores = journey.stores
        goods = (stores.uncommon, UNCOMMON_PRICE), (stores.rare, RARE_PRICE)
        if stores.uncommon or stores.rare:
            mean = sum(count * dice * (sides + 1) / 2 for count, (dice, sides) in goods)
            text = (
                f"{stores.uncommon} uncommon at 2d6 and {stores.rare} rare at 6d10: about {mean:.0f} coins."
            )
            yield Option("sell", "Sell the goods", sell, text, group="Dealing", icon="coin")
        civil = [member for member in journey.band if not unfriendly(member)]
        trial = best(
            civil or journey.band, lambda member: attempt(member, "haggle", "wisdom", None, HAGGLE_DC)
        )
        # It stays in the list once it is done, so that a second click buys nothing.
        done = _BARGAINS.get(journey.haggled.get(_this_week(journey)))
        yield Option(
            "haggle",
            "Haggle",
            haggle,
            "A pass takes a fifth off every price here this week. A failure adds a tenth.",
            group="Dealing",
            icon="coin",
            odds=() if done else (trial.odds("Haggle"),),
            refusal=done or (None if civil else unfriendly(trial.member)),
        )

    def _supplies(self, journey: Journey) -> Iterator[Option]:
        stores = journey.stores
        for supply, name in SUPPLIES.items():
            better = USAGE_DICE[min(stores.steps(supply) + 1, len(USAGE_DICE) - 1)]
            heavy = "The band can carry no more." * (stores.weight + STEP_WEIGHT > journey.capacity)
            die = stores.dice[supply]
            lasts = f" About {uses_in(better)} uses." * (supply != "gear")
            yield Option(
                "buy",
                f"{name.capitalize()}: {die_words(die)}" + f" to d{better}" * (better > die),
                partial(stores.step, supply, 1),
                f"{use_of(supply)}{lasts * (better > die)}",
                supply,
                group="Supplies",
                icon=SUPPLY_SIGNS[supply],
                cost=price(journey, journey.lore.prices[supply] * better / 4),
                refusal="It is at its largest die." if stores.is_full(supply) else heavy or None,
            )

    def _apothecary(self, journey: Journey) -> Iterator[Option]:
        wares: tuple[Sought, ...] = ("remedies", "components")
        for ware in wares:
            pouch = getattr(journey.stores, ware)
            for grade in (1, 2) if journey.place and journey.place.town else (1,):
                if foragers(journey, ware):
                    use = (
                        f"Heals {HEALED[grade]}"
                        if ware == "remedies"
                        else f"One spell: Mend heals {MENDED[grade]}"
                    )
                    yield Option(
                        "buy",
                        f"{GRADES[grade]} {SOUGHT[ware]}",
                        partial(keep, pouch, [grade]),
                        f"{use}. The band has {pouch.count(grade)}.",
                        f"{ware}:{grade}",
                        group="Herbs",
                        icon="remedy" if ware == "remedies" else "component",
                        cost=price(journey, journey.lore.prices[ware] * grade),
                        refusal=f"The band can keep only {MOST_KEPT}." if len(pouch) >= MOST_KEPT else None,
                    )

    def _armourer(self, journey: Journey) -> Iterator[Option]:
        for member in journey.band if journey.place and journey.place.town else ():
            armour, full = member.kind.armour, member.reinforced >= MOST_REINFORCED
            yield Option(
                "armour",
                f"{member.name}: armour {armour}" + f" to {armour + 1}" * (not full),
                partial(reinforce, member),
                "Every blow does 1 less.",
                who=member.id,
                group="Armourer",
                figure=member.figure,
                cost=price(journey, journey.lore.prices["armour"] * (member.reinforced + 1)),
                refusal="It will bear no more plates." if full else None,
            )


class Tavern(Scene, frozen=True):
    def decision(self, journey: Journey) -> Decision:
        text = "There are always some who would rather ride than reap. New faces come each week."
        return self.ask("The tavern", text)

    def options(self, journey: Journey) -> Iterator[Option]:
        lore, level = journey.lore, min(FIRST_LEVEL + journey.week // 2, BEST_HIRED_LEVEL)
        taken = names_taken(journey)
        for seat in range(HANDS_FOR_HIRE):
            # Not the dice: looking in at the door must not change who is there.
            face = stream.draw(
                stream.draw(journey.seed, journey.week), journey.at[0] * 999 + journey.at[1] * 3 + seat
            )
            name, calling = (
                lore.names[face % len(lore.names)],
                sorted(lore.callings)[(face >> 16) % len(lore.callings)],
            )
            if name not in taken:
                taken.add(name)
                kind = journey.library.kinds[calling]
                yield Option(
                    "hire",
                    f"{name}, {kind.title.lower()} of level {level}",
                    partial(self._hire, journey, calling, name, level),
                    calling_words(kind),
                    f"{calling}:{seat}",
                    figure=kind.figure or calling,
                    cost=price(journey, lore.callings[calling] + FEE_A_LEVEL * level),
                    refusal=f"A band is {counted(MOST, 'character')} at most."
                    if len(journey.band) >= MOST
                    else None,
                )
        yield from self._lessons(journey)
        yield leave()

    def _lessons(self, journey: Journey) -> Iterator[Option]:
        for member in journey.band if journey.place and journey.place.town else ():
            if member.level < HIGHEST_LEVEL:
                wanting = experience_for(member.level) - member.experience
                yield Option(
                    "lesson",
                    f"A lesson for {member.name}",
                    partial(earn, journey, LESSON, [member]),
                    f"{LESSON} experience. Level {member.level + 1} takes {wanting} more.",
                    who=member.id,
                    group="An old campaigner",
                    figure=member.figure,
                    cost=price(journey, LESSON_FEE),
                    stays=True,
                )

    @staticmethod
    def _hire(journey: Journey, calling: str, name: str, level: int) -> None:
        journey.tell(f"{name} joins the band.", "good")
        enrol(journey, calling, name, level)
