"""Defending, and Intercepting for another."""

from collections.abc import Iterator
from typing import Final

from game.dice.ladder import Modifier
from game.model.commands import Answer, Decline, Question
from game.model.components import Allegiance
from game.model.state import State
from game.rules import hooks
from game.rules.action_points import cannot_pay, spend
from game.rules.blows import Blow, Strike, Swing, blow_of
from game.rules.creatures import friends_beside, kind_of, leader_of

TOO_FAST: Final = 5
"""Nobody can defend against a charge at this speed, which is what makes a Gallop worth lining up."""


class Guard(Answer, frozen=True):
    """Meet a blow with a defence roll, for 1 of `who`'s AP."""

    who: int


class Defend(Guard, frozen=True):
    reaction = "defend"


class Intercept(Guard, frozen=True):
    reaction = "intercept"


@hooks.DEFENCE_MODIFIERS
def shield(state: State, who: int, blow: Blow) -> Modifier | None:
    bonus = kind_of(state, who).shield
    return Modifier("Shield", bonus) if bonus else None


def can_guard(state: State, who: int, blow: Blow) -> bool:
    if cannot_pay(state, who) or (blow.charging and blow.speed >= TOO_FAST):
        return False
    kind = kind_of(state, who)
    return blow.kind != "missile" or kind.animal or kind.shield > 0


def guards(state: State, blow: Blow) -> Iterator[Guard]:
    """Everyone who could defend against it: the target, its rider, and allies beside it."""
    target = blow.target
    if can_guard(state, target, blow):
        yield Defend(target)
    allies = {leader_of(state, body): None for body in friends_beside(state, target)}
    for ally in {leader_of(state, target): None} | allies:
        if ally != target and "intercept" in kind_of(state, ally).abilities and can_guard(state, ally, blow):
            yield Intercept(ally)


class Defending(Question, frozen=True):
    """The target's side is asked first, and then any allied side that could Intercept."""

    blow: Blow
    guards: tuple[tuple[int, int], ...]
    """Who could still meet the blow, each with their side."""

    def answers(self, state: State) -> list[Answer]:
        ours = [who for who, side in self.guards if side == self.side]
        return [*(Defend(who) if who == self.blow.target else Intercept(who) for who in ours), Decline()]

    def take(self, state: State, answer: Answer) -> None:
        if isinstance(answer, Guard):
            spend(state, answer.who, 1, answer.reaction)
            state.push(Strike(self.blow, answer.who))
        elif others := tuple(guard for guard in self.guards if guard[1] != self.side):
            state.push(Defending(others[0][1], self.blow, others))
        else:
            state.push(Strike(self.blow))


def offer_defence(state: State, blow: Blow) -> None:
    """Defence is declared before the attack is rolled, and an attack meets one defence roll at most."""
    able = tuple([(guard.who, state.get(guard.who, Allegiance).side) for guard in guards(state, blow)])
    state.push(Defending(state.get(blow.target, Allegiance).side, blow, able))


def deliver(state: State, swing: Swing) -> None:
    blow = blow_of(state, swing)
    for rule in hooks.SWUNG:
        rule(state, swing)
    offer_defence(state, blow)
