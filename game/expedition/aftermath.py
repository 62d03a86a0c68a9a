"""What a battle leaves: the fallen, the spoils, the bodies and the loose horses."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace as amended
from functools import partial
from typing import Final

from msgspec.structs import replace

from game.dice.ladder import DOMINANCE, Modifier
from game.expedition import bodies, events
from game.expedition.animals import Claim, describe, new_animal, nobody_can_keep, string_is_full
from game.expedition.band import SLOTS, Creature, Member, listed
from game.expedition.choices import Decision, Option, Scene, leave
from game.expedition.fights import BAND, FOES, Engagement, Foes
from game.expedition.hardship import bury, exhaust
from game.expedition.healing import tendings
from game.expedition.journey import Journey
from game.expedition.levels import earn
from game.expedition.skill import BEAST_LORE, RIDING, Attempt, attempt, best
from game.model import events as battle_events
from game.model.components import Health, Sheet
from game.rules.battle import Battle
from game.rules.spells import Burnt

SAVE_A_MOUNT_DC, BINDING_DC = 7, 7
BOUND: Final = 3
MOST_LOOSE_MOUNTS: Final = 2


def settle(journey: Journey, engagement: Engagement, battle: Battle) -> None:
    """A battle with no verdict is one that the band broke off."""
    state, foes, verdict = battle.state, engagement.foes, battle.verdict
    won = bool(verdict and BAND in verdict.winners)
    sides = {side.name: index for index, side in enumerate(battle.scenario.sides)}
    sheets = {who: state.get(who, Sheet) for who in state.everyone}
    ours = {sheet.name: who for who, sheet in sheets.items() if sheet.side == sides[BAND]}
    journey.battles += 1
    for creature in journey.creatures:
        if who := ours.get(creature.name):
            creature.health = state.get(who, Health).now
            for grade in sheets[who].kind.components[: (state.find(who, Burnt) or Burnt(0)).components]:
                journey.stores.components.remove(grade)
    held = won or (foes.take_flight(journey) and any(member.health for member in journey.band))
    journey.tell(_verdict_words(foes, won, held), "good" if won else "bad")
    place = foes.place(journey)
    if won and place and place.sort == "goal":
        journey.outcome = events.Outcome(True, journey.day, "victory")
    heaviest: Counter[int] = Counter()
    for event in battle.log:
        if isinstance(event, battle_events.Harm):
            heaviest[event.who] = max(heaviest[event.who], event.damage)
    for member in list(journey.band):
        _count_the_cost(journey, member, held, heaviest[ours.get(member.name, 0)])
    if held and journey.band and not journey.outcome:
        theirs = [
            (sheet.kind, state.get(who, Health).now)
            for who, sheet in sheets.items()
            if sheet.side == sides[FOES]
        ]
        slain = Counter(
            kind.name for kind, health in theirs if not health and kind.animal and foes.sort != "raiders"
        )
        loose = [kind.name for kind, health in theirs if health and kind.rideable and foes.sort == "raiders"]
        if won:
            take_spoils(journey, foes)
        # It comes before the choices that new levels bring.
        journey.push(Aftermath(tuple(slain.items()), tuple(loose[:MOST_LOOSE_MOUNTS])))


def _verdict_words(foes: Foes, won: bool, held: bool) -> str:
    if won:
        return f"{foes.title}: the field is yours."
    return "The chase is over." if held else f"{foes.title}: the field is lost."


def _count_the_cost(journey: Journey, member: Member, held: bool, heaviest_blow: int) -> None:
    for slot in SLOTS:
        if (animal := member.animal_in(slot)) and not animal.health:
            if held and (slot == "companion" or _nursing(journey).passes(journey)):
                animal.health = 1
            else:
                setattr(member, slot, None)
                journey.tell(f"{member.name}’s {animal.kind.title.lower()} {animal.name} is dead.", "bad")
    if not member.health and not held:
        journey.tell(f"{member.name} is left on the field.", "bad")
        bury(journey, member, "battle")
    elif not member.health:
        member.health = 1
        if not journey.outcome:
            exhaust(journey, member, "downed")
    elif 3 * heaviest_blow > 2 * member.kind.health and not journey.outcome:
        exhaust(journey, member, "injury")


def _nursing(journey: Journey) -> Attempt:
    return best(
        journey.band, lambda one: attempt(one, "save_mount", "intelligence", BEAST_LORE, SAVE_A_MOUNT_DC)
    )


def take_spoils(journey: Journey, foes: Foes) -> None:
    place, points = foes.place(journey), foes.points(journey)
    coins = place.coins if place else 0
    if foes.sort == "raiders":
        coins += points // 2 + journey.dice(len(foes.kinds), 6)
    if coins:
        journey.stores.coins += coins
        journey.tell(f"The spoils come to {coins} coins.", "good")
    if place:
        journey.finished.append(place.at)
        journey.stores.step("gear", 1)
        if place.sends:
            journey.tell(f"No help will go from {place.name} to {journey.region.goal.name}.", "good")
    earn(journey, max(1, points // len(journey.band)))


class Aftermath(Scene, frozen=True):
    slain: tuple[tuple[str, int], ...]
    """Kinds of beast, and how many bodies of each."""
    loose: tuple[str, ...]
    bound: bool = False

    def decision(self, journey: Journey) -> Decision:
        text = "The crows are already coming down. Hours spent here are taken from the next march."
        facts = [f"Hours spent: {journey.hours_owed}", f"Load: {journey.stores.weight} of {journey.capacity}"]
        return self.ask("After the battle", text, facts)

    def options(self, journey: Journey) -> Iterator[Option]:
        chores = [
            *self._bindings(journey),
            *tendings(journey),
            *self._catches(journey),
            *self._cleanings(journey),
        ]
        if chores:
            yield from chores
            yield leave("Move on")

    def _cleanings(self, journey: Journey) -> Iterator[Option]:
        for body in self.slain:
            name, count = body
            portions = min(bodies.portions_of(journey.library.kinds[name].weight) * count, bodies.MOST_HOURS)
            rest = replace(self, slain=tuple(other for other in self.slain if other != body))
            for option in bodies.manners(journey, name, portions):
                yield amended(option, act=partial(self._then, journey, rest, option))

    @staticmethod
    def _then(journey: Journey, rest: "Aftermath", option: Option) -> None:
        journey.push(rest)
        option.act()

    def _catches(self, journey: Journey) -> Iterator[Option]:
        for number, name in enumerate(self.loose):
            kind = journey.library.kinds[name]
            trial = best(journey.band, partial(self._catching, kind.ride_dc))
            rest = replace(self, loose=self.loose[:number] + self.loose[number + 1 :])
            yield Option(
                "catch",
                f"Catch the {kind.title.lower()} (1 hour)",
                partial(self._catch, journey, rest, name, trial),
                describe(kind),
                f"{name}:{number}",
                group="Loose mounts",
                figure=kind.figure or name,
                odds=(trial.odds("Catch it"),),
                refusal=nobody_can_keep(journey, kind) and string_is_full(journey),
            )

    @staticmethod
    def _catching(dc: int, member: Member) -> Attempt:
        return attempt(member, "unwilling", "physique", RIDING, dc)

    @staticmethod
    def _catch(journey: Journey, rest: "Aftermath", name: str, trial: Attempt) -> None:
        kind = journey.library.kinds[name]
        journey.hours_owed += 1
        journey.push(rest)
        if trial.passes(journey):
            journey.push(Claim(new_animal(journey, kind)))
        else:
            journey.tell(f"The {kind.title.lower()} throws {trial.member.name}, and is gone.")

    def _bindings(self, journey: Journey) -> Iterator[Option]:
        hurt: list[Creature] = [creature for creature in journey.creatures if creature.wounds]
        if hurt and not self.bound:
            trial = best(journey.band, self._binding)
            yield Option(
                "bind",
                "Bind wounds (1 hour)",
                partial(self._bind, journey, hurt, trial),
                f"A trial for each of the hurt. A pass heals {BOUND}.",
                group="Tend the hurt",
                icon="damage_control",
                odds=(trial.odds("Each"),),
            )

    @staticmethod
    def _binding(member: Member) -> Attempt:
        trade = Modifier("Healer", shift=DOMINANCE) if "healer" in member.kind.abilities else None
        return attempt(member, "bind_wounds", "intelligence", None, BINDING_DC, trade)

    def _bind(self, journey: Journey, hurt: list[Creature], trial: Attempt) -> None:
        journey.hours_owed += 1
        eased = [creature for creature in hurt if trial.passes(journey) and creature.heal(BOUND)]
        outcome = f"which helps {listed(eased)}" if eased else "to no avail"
        journey.tell(f"{trial.member.name} binds wounds, {outcome}.")
        journey.push(replace(self, bound=True))
