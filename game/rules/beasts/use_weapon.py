"""Use Weapon: the rider sets the beast's own weapon on a foe."""

from typing import Self

from game.model.state import State
from game.rules.attack import Attack, cannot_attack_again, pay_for_attack
from game.rules.beasts.handling import ridden_beast
from game.rules.blows import Swing, cannot_attack, swing_at
from game.rules.creatures import Stance, body_of, kind_of, name_of
from game.rules.defence import deliver
from game.rules.missiles import reach_of
from game.rules.saddle_hang import hanging


class UseWeapon(Attack, frozen=True):
    """Attack with the beast's own weapon, on an Average Survival check. It is the rider's attack: 1 AP."""

    weapon: str

    title = "Use Weapon"
    no_offers = "The beast can attack no enemy from this square."

    @classmethod
    def suits(cls, state: State, who: int) -> bool:
        beast = ridden_beast(state, who)
        return beast is not None and bool(beast.weapons)

    @classmethod
    def barred(cls, state: State, who: int) -> str | None:
        reason = cannot_attack_again(state, who) or hanging(state, who)
        return reason or cannot_attack(state, body_of(state, who))

    @classmethod
    def forms(cls, state: State, who: int, target: int) -> list[Self]:
        return [cls(who, target, weapon) for weapon in kind_of(state, body_of(state, who)).weapons]

    @classmethod
    def farthest(cls, state: State, who: int) -> int:
        beast = body_of(state, who)
        return max(reach_of(state, who, state.weapons[name]) for name in kind_of(state, beast).weapons)

    def swing(self, state: State, stance: Stance | None = None) -> Swing:
        beast, weapon = body_of(state, self.who), state.weapons[self.weapon]
        return swing_at(state, beast, self.target, stance=stance, weapon=weapon)._replace(handler=self.who)

    def flaw(self, state: State) -> str | None:
        beast = body_of(state, self.who)
        if self.weapon not in kind_of(state, beast).weapons:
            return f"{name_of(state, beast)} has no such weapon."
        return super().flaw(state)

    def perform(self, state: State) -> None:
        swing = self.swing(state)
        pay_for_attack(state, self.who, "use_weapon")
        deliver(state, swing)

    def label(self, state: State) -> str:
        return f"{state.weapons[self.weapon].title}: {name_of(state, self.target)}"
