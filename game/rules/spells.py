"""A hedge mage's three spells. Each burns one component, the best that they carry."""

from typing import Final, Self

from msgspec.structs import replace

from game.dice.ladder import Modifier
from game.grid.squares import Square, distance
from game.model.commands import Step
from game.model.components import Component, Health, Place
from game.model.scenario import Placement, Scenario
from game.model.statblocks import Kind
from game.model.state import State
from game.rules import hooks
from game.rules.attack import cannot_attack_again, pay_for_attack
from game.rules.blows import IN_THE_REAR_ARC, Swing, bad_aim, behind
from game.rules.conditions import afflict
from game.rules.creatures import is_present, kind_of, name_of, stance_of, team_of
from game.rules.defence import deliver
from game.rules.missiles import ranges
from game.rules.orders import Order, legal
from game.rules.saddle_hang import hangs_out_of_sight
from game.rules.trials import passes
from game.rules.wounds import harm

GRADES: Final = {1: "Serf", 2: "Peasant", 3: "Knight"}
"""Of Spell Components and Healing Supplies."""
WITCHFIRE: Final = "witchfire"
REACH: Final = 5
MENDED: Final = {1: 5, 2: 8, 3: 11}
BRIAR_DC: Final = {1: 8, 2: 10, 3: 12}
BRIAR_TIERS: Final = 2


class Burnt(Component, frozen=True):
    components: int


@hooks.OUTFITS
def best_components_first(scenario: Scenario, unit: Placement, kind: Kind) -> Kind:
    return replace(kind, components=tuple(sorted(kind.components, reverse=True))) if kind.components else kind


def components_left(state: State, who: int) -> tuple[int, ...]:
    burnt = state.find(who, Burnt)
    return kind_of(state, who).components[burnt.components if burnt else 0 :]


class Spell(Order, frozen=True):
    target: int

    mid_move = True
    no_offers = "Nobody that it would work on is in range and in sight."

    @classmethod
    def suits(cls, state: State, who: int) -> bool:
        return "spells" in kind_of(state, who).abilities

    @classmethod
    def barred(cls, state: State, who: int) -> str | None:
        if not components_left(state, who):
            return f"{name_of(state, who)} has no Spell Components left."
        return cannot_attack_again(state, who) or hooks.ARMS_BANS.first(state, who)

    @classmethod
    def offers(cls, state: State, who: int) -> list[Self]:
        return legal(state, [cls(who, target) for target in state.everyone])

    def flaw(self, state: State) -> str | None:
        if not is_present(state, self.target):
            return "That target is not on the field."
        if (team_of(state, self.target) == team_of(state, self.who)) != self.on_a_friend:
            return f"{self.title} is cast on {'a friend' if self.on_a_friend else 'an enemy'}."
        return self.bad_target(state)

    def bad_target(self, state: State) -> str | None:
        here, there = state.get(self.who, Place).at, self.square(state)
        if distance(here, there) > ranges(state, self.who, (REACH, REACH))[1]:
            return f"{name_of(state, self.target)} is out of range."
        return (
            None if state.ground.in_sight(here, there) else f"{name_of(state, self.target)} is out of sight."
        )

    def perform(self, state: State) -> None:
        left = components_left(state, self.who)
        pay_for_attack(state, self.who)
        self.cast(state, left[0])
        state.put(self.who, Burnt(len(kind_of(state, self.who).components) - len(left) + 1))

    def cast(self, state: State, grade: int) -> None:
        raise NotImplementedError

    def square(self, state: State) -> Square:
        return state.get(self.target, Place).at

    def footnote(self, state: State) -> str:
        return f"It burns a Spell Component, leaving {len(components_left(state, self.who)) - 1}."

    def label(self, state: State) -> str:
        return name_of(state, self.target)


class Witchfire(Spell, frozen=True):
    """A bolt of green flame that may leave its target Impaired. It takes the attack and a component."""

    title = "Witchfire"

    def _swing(self, state: State) -> Swing:
        who, target = self.who, self.target
        weapon = state.weapons[WITCHFIRE]
        return Swing(who, weapon, stance_of(state, who), target, stance_of(state, target), "missile")

    def bad_target(self, state: State) -> str | None:
        return bad_aim(state, self._swing(state))

    def cast(self, state: State, grade: int) -> None:
        deliver(state, self._swing(state))


@hooks.MISSILE_MODIFIERS
def potency(state: State, swing: Swing) -> Modifier | None:
    left = components_left(state, swing.who) if swing.weapon.nature == "spell" else ()
    return Modifier(f"{GRADES[left[0]]} component", 2 * left[0]) if left else None


class Mend(Spell, frozen=True):
    """Heal a friend within 5 squares by 5, 8 or 11. It takes the attack and a component."""

    title = "Mend"
    on_a_friend = True

    def bad_target(self, state: State) -> str | None:
        health = state.get(self.target, Health)
        unhurt = f"{name_of(state, self.target)} is not hurt."
        return unhurt if health.now == health.most else super().bad_target(state)

    def cast(self, state: State, grade: int) -> None:
        health = state.get(self.target, Health)
        harm(state, self.target, -min(MENDED[grade], health.most - health.now), "spell")


class Briars(Spell, frozen=True):
    """An enemy within 5 passes an Agility trial or is Restricted 2. It takes the attack and a component."""

    title = "Briars"

    def bad_target(self, state: State) -> str | None:
        if behind(state, self.who, stance_of(state, self.who), self.square(state)):
            return IN_THE_REAR_ARC
        return hangs_out_of_sight(state, self.target) or super().bad_target(state)

    def cast(self, state: State, grade: int) -> None:
        state.push(Entangle(self.target, BRIAR_DC[grade]))


class Entangle(Step, frozen=True):
    who: int
    dc: int

    def resolve(self, state: State) -> None:
        if not passes(state, self.who, "resist_spell", self.dc, "agility"):
            afflict(state, self.who, "restricted", BRIAR_TIERS, self.dc)
