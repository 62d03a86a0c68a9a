"""Reactions for a human side, answered by its standing orders."""

from collections.abc import Mapping
from typing import Final

from game.ai.appraisal import appraiser_for
from game.ai.needs import points_needed
from game.ai.reactions import chance_to_fell, react
from game.model.commands import Answer, Decline
from game.model.state import State
from game.rules.action_points import points_of
from game.rules.battle import Battle, Decision
from game.rules.brace import Brace
from game.rules.defence import Defending, Guard
from game.rules.reactions import Riposte

LIKELY: Final = 0.5


def answer(battle: Battle, decision: Decision, orders: Mapping[str, str]) -> Answer | None:
    """None means that the player must be asked.

    `orders` gives "auto", "ask", "always" or "never" for each reaction. One left out is on Auto.
    """
    state = battle.state
    under: dict[str, list[Answer]] = {"auto": [], "ask": [], "always": [], "never": []}
    for one in decision.answers:
        if not isinstance(one, Decline):
            under[orders.get(one.reaction, "auto")].append(one)
    if under["ask"]:
        return None
    declining: list[Answer] = [one for one in decision.answers if isinstance(one, Decline)]
    open_to_auto = [one for one in under["auto"] if not _spoils_a_turn(state, one)] + declining
    return react(state, appraiser_for(state), under["always"] or open_to_auto or decision.answers)


def _spoils_a_turn(state: State, answer: Answer) -> bool:
    if isinstance(answer, Brace) or not isinstance(answer, Guard | Riposte):
        return False
    if points_of(state, answer.who) > points_needed(state, answer.who):
        return False
    if isinstance(question := state.question, Defending):
        return chance_to_fell(state, question.blow) < LIKELY
    return True
