"""The marshal's advice to a human player."""

from typing import Final, NamedTuple

from game.ai.marshal import Marshal
from game.model.commands import Command, Decline
from game.model.state import State
from game.rules.attack import Attack
from game.rules.battle import Battle
from game.rules.creatures import name_of, pair_of
from game.rules.defence import Guard
from game.rules.orders import EndTurn, Order
from game.rules.reactions import Riposte
from game.rules.travel import Movement

_SEED: Final = 1


class Hint(NamedTuple):
    order: Command
    reason: str
    """One sentence: what to do, and why."""


def hint(battle: Battle, who: int | None = None) -> Hint:
    """For a battle that is not over. With `who`, the advice is for that unit, if it may act."""
    decision, marshal, state = battle.decision, Marshal(_SEED), battle.state
    assert decision
    if decision.answers:
        answer = marshal.choose(battle, decision)
        return Hint(answer, _on_reaction(state, answer))
    _, order, reason = marshal.plan(battle, (who,) if who and who in decision.units else decision.units)
    return Hint(
        order, f"{name_of(state, order.who)}: {_in_words(state, order)}. {reason[0].upper()}{reason[1:]}."
    )


def _in_words(state: State, order: Order) -> str:
    if isinstance(order, Attack):
        *rider, target = pair_of(state, order.target)
        if rider and order.target == target:
            return f"attack the mount under {name_of(state, rider[0])}"
        return f"attack {name_of(state, order.target)}"
    if isinstance(order, Movement) and order.deeds:
        steps, deed = order.deeds[0]
        assert isinstance(deed, Order)
        parts = [order.title.lower(), _in_words(state, deed)]
        return " and ".join(parts) if steps else ", then ".join(reversed(parts))
    return "end the turn" if isinstance(order, EndTurn) else order.title.lower()


def _on_reaction(state: State, answer: Command) -> str:
    if isinstance(answer, Guard):
        return f"{name_of(state, answer.who)}: {answer.reaction}. It saves more than the AP is worth."
    if isinstance(answer, Riposte):
        return f"{name_of(state, answer.who)}: strike at {name_of(state, answer.target)}. It will hurt most."
    return "Let it pass. The AP is worth more." if isinstance(answer, Decline) else "Take the reaction."
