"""Damage Control: dressing a beast's wounds, from the saddle or from beside it."""

from typing import Final, Self

from game.dice.narrative import AVERAGE
from game.grid.squares import Square
from game.model.commands import Step
from game.model.components import Component, Health, Place
from game.model.statblocks import Skill
from game.model.state import State
from game.rules.action_points import cannot_pay, spend
from game.rules.checks import Attempt, rank_in, roll_check
from game.rules.creatures import body_of, friends_beside, kind_of, name_of
from game.rules.orders import Order, legal
from game.rules.wounds import harm

DAMAGE_CONTROL: Final = "damage_control"
FIRST_DOSE: Final = 5


class Dosed(Component, frozen=True):
    times: int


def next_dose(state: State, beast: int) -> int:
    dosed = state.find(beast, Dosed)
    return FIRST_DOSE - (dosed.times if dosed else 0)


def _patients(state: State, who: int) -> list[int]:
    return [body for body in friends_beside(state, who) if kind_of(state, body).beast]


class DamageControl(Order, frozen=True):
    """An Average Medicine or Survival check heals a beast: 5 wounds the first time, then 4, 3, 2, 1. 1 AP."""

    beast: int

    title = "Damage Control"
    no_offers = "No beast here has wounds that more tending would heal."

    @classmethod
    def suits(cls, state: State, who: int) -> bool:
        return not kind_of(state, who).animal and bool(_patients(state, who))

    @classmethod
    def barred(cls, state: State, who: int) -> str | None:
        return cannot_pay(state, who)

    @classmethod
    def offers(cls, state: State, who: int) -> list[Self]:
        return legal(state, [cls(who, beast) for beast in _patients(state, who)])

    def flaw(self, state: State) -> str | None:
        if self.beast not in _patients(state, self.who):
            return "You can tend only your own beast, or a friend's on the next square."
        health, name = state.get(self.beast, Health), name_of(state, self.beast)
        if health.now == health.most:
            return f"{name} is unhurt."
        return None if next_dose(state, self.beast) else f"{name} has had all the tending that a day allows."

    def perform(self, state: State) -> None:
        spend(state, self.who, 1, DAMAGE_CONTROL)
        state.push(Dress(self.who, self.beast))

    def square(self, state: State) -> Square:
        return state.get(self.beast, Place).at

    def label(self, state: State) -> str:
        return f"{name_of(state, self.beast)}: up to {next_dose(state, self.beast)}"


class Dress(Step, frozen=True):
    who: int
    beast: int

    def resolve(self, state: State) -> None:
        kind, body = kind_of(state, self.who), body_of(state, self.who)
        skill: Skill = "medicine" if rank_in(kind, "medicine") > rank_in(kind, "survival") else "survival"
        astride = body if kind_of(state, body).beast else None
        if roll_check(
            state, Attempt(self.who, DAMAGE_CONTROL, AVERAGE, astride, skill, "intelligence")
        ).passed:
            dose, health = next_dose(state, self.beast), state.get(self.beast, Health)
            state.put(self.beast, Dosed(FIRST_DOSE - dose + 1))
            harm(state, self.beast, -min(dose, health.most - health.now), DAMAGE_CONTROL)
