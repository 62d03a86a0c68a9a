"""A creature's own attack, and changing weapons."""

from typing import Final, Self

from game.grid.squares import Square
from game.model import events
from game.model.components import Place, Wielding
from game.model.state import State
from game.rules.action_points import cannot_pay, mark, marked, spend
from game.rules.blows import Swing, bad_aim, cannot_attack, swing_at
from game.rules.creatures import Stance, body_of, foes_near, is_present, kind_of, name_of, pair_of, weapon_of
from game.rules.defence import deliver
from game.rules.missiles import farthest
from game.rules.orders import Order, legal
from game.rules.position import break_run_up
from game.rules.turning import use_free_turn

ATTACKED: Final = "attacked"


def cannot_attack_again(state: State, who: int) -> str | None:
    if marked(state, who, ATTACKED):
        return f"{name_of(state, who)} has made this turn's attack."
    return cannot_pay(state, who)


def pay_for_attack(state: State, who: int, on: str = "attack") -> None:
    spend(state, who, 1, on)
    mark(state, who, ATTACKED)
    use_free_turn(state, body_of(state, who))


class Attack(Order, frozen=True):
    """Strike or shoot, once a turn, for 1 AP. A rider can do it at any square of the mount's move."""

    target: int

    title = "Attack"
    mid_move = True
    no_offers = "No enemy can be attacked from this square."

    @classmethod
    def suits(cls, state: State, who: int) -> bool:
        return weapon_of(state, who) is not None

    @classmethod
    def barred(cls, state: State, who: int) -> str | None:
        return cannot_attack_again(state, who) or cannot_attack(state, who)

    @classmethod
    def forms(cls, state: State, who: int, target: int) -> list[Self]:
        """Each way of making it at one creature, legal or not."""
        return [cls(who, target)]

    @classmethod
    def farthest(cls, state: State, who: int) -> int:
        return farthest(state, who)

    @classmethod
    def offers(cls, state: State, who: int) -> list[Self]:
        foes = foes_near(state, who, state.get(who, Place).at, cls.farthest(state, who))
        targets = (target for foe in foes for target in pair_of(state, foe))
        return legal(state, [form for target in targets for form in cls.forms(state, who, target)])

    def swing(self, state: State, stance: Stance | None = None) -> Swing:
        return swing_at(state, self.who, self.target, stance=stance)

    def flaw(self, state: State) -> str | None:
        if not is_present(state, self.target):
            return "That target is not on the field."
        return bad_aim(state, self.swing(state))

    def perform(self, state: State) -> None:
        swing = self.swing(state)
        pay_for_attack(state, self.who)
        deliver(state, swing)

    def square(self, state: State) -> Square:
        return state.get(self.target, Place).at

    def label(self, state: State) -> str:
        return name_of(state, self.target)


def take_in_hand(state: State, who: int, weapon: str) -> None:
    state.put(who, Wielding(weapon))
    state.emit(events.Wield(who, weapon))


class Wield(Order, frozen=True):
    """Change weapons, for 1 AP. The new one sets the unit's phase from next round."""

    weapon: str

    title = "Change weapon"
    mid_move = True

    @classmethod
    def suits(cls, state: State, who: int) -> bool:
        return len(kind_of(state, who).weapons) > 1

    @classmethod
    def barred(cls, state: State, who: int) -> str | None:
        return cannot_pay(state, who)

    @classmethod
    def offers(cls, state: State, who: int) -> list[Self]:
        return legal(state, [cls(who, weapon) for weapon in kind_of(state, who).weapons])

    def flaw(self, state: State) -> str | None:
        if self.weapon not in kind_of(state, self.who).weapons:
            return f"{name_of(state, self.who)} does not carry that weapon."
        return "That weapon is in hand." if self.weapon == state.get(self.who, Wielding).weapon else None

    def perform(self, state: State) -> None:
        spend(state, self.who, 1, "wield")
        break_run_up(state, body_of(state, self.who))
        take_in_hand(state, self.who, self.weapon)

    def label(self, state: State) -> str:
        return state.weapons[self.weapon].title
