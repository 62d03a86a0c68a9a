"""Standing up, and breaking free."""

from typing import Final, Self

from msgspec.structs import replace

from game.grid.squares import Square
from game.model.commands import Step
from game.model.components import Conditions, Place
from game.model.state import State
from game.rules.action_points import cannot_pay, mark, marked, points_of, spend
from game.rules.blows import Swing
from game.rules.conditions import lessened, set_conditions
from game.rules.creatures import friends_beside, kind_of, name_of
from game.rules.falls import PIN_DC
from game.rules.hooks import SWUNG
from game.rules.orders import Order, legal
from game.rules.trials import passes

BREAK_FREE: Final = "break_free"


class Stand(Order, frozen=True):
    """Get up from the ground, for 1 AP. A melee attack does it too, but has Impotence."""

    title = "Stand"

    @classmethod
    def suits(cls, state: State, who: int) -> bool:
        return state.get(who, Conditions).prone

    @classmethod
    def barred(cls, state: State, who: int) -> str | None:
        if state.get(who, Conditions).pinned:
            return f"{name_of(state, who)} must break free first."
        return cannot_pay(state, who)

    def perform(self, state: State) -> None:
        spend(state, self.who, 1, "stand")
        _rise(state, self.who)


def _rise(state: State, who: int) -> None:
    set_conditions(state, who, replace(state.get(who, Conditions), prone=False))


@SWUNG
def come_up_fighting(state: State, swing: Swing) -> None:
    """So that a fall spoils a blow, and does not cost a whole turn."""
    held = state.get(swing.who, Conditions)
    if held.prone and swing.kind == "melee" and not held.pinned:
        _rise(state, swing.who)


def _captives(state: State, who: int) -> list[int]:
    """Those whom a creature could try to free: itself, and pinned allies beside it."""
    captives = [who] if state.get(who, Conditions).restriction else []
    if not kind_of(state, who).animal:
        allies = friends_beside(state, who)
        captives += [ally for ally in allies if ally != who and state.get(ally, Conditions).pinned]
    return captives


class BreakFree(Order, frozen=True):
    """A Strength trial frees one tier of Restricted, your own or a pinned friend's. 1 AP, once a turn."""

    captive: int

    title = "Break free"
    on_a_friend = True

    @classmethod
    def suits(cls, state: State, who: int) -> bool:
        return bool(_captives(state, who))

    @classmethod
    def barred(cls, state: State, who: int) -> str | None:
        if marked(state, who, BREAK_FREE):
            return "There is only one try to break free in a turn."
        return None if points_of(state, who) else cannot_pay(state, who)

    @classmethod
    def offers(cls, state: State, who: int) -> list[Self]:
        return legal(state, [cls(who, captive) for captive in _captives(state, who)])

    def flaw(self, state: State) -> str | None:
        if self.captive not in _captives(state, self.who):
            return "You can free only yourself, or a pinned friend on the next square."
        # A Helpless creature's one AP is for itself.
        return None if self.captive == self.who else cannot_pay(state, self.who)

    def perform(self, state: State) -> None:
        spend(state, self.who, 1, BREAK_FREE)
        mark(state, self.who, BREAK_FREE)
        state.push(Struggle(self.who, self.captive))

    def square(self, state: State) -> Square:
        return state.get(self.captive, Place).at


class Struggle(Step, frozen=True):
    who: int
    captive: int

    def resolve(self, state: State) -> None:
        held = state.get(self.captive, Conditions)
        if passes(state, self.who, BREAK_FREE, PIN_DC if held.pinned else held.restricted.dc, "strength"):
            if held.pinned:
                set_conditions(state, self.captive, replace(held, pinned=held.pinned - 1))
            else:
                set_conditions(state, self.captive, replace(held, restricted=lessened(held.restricted)))
