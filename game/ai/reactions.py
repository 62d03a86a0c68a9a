"""Whether to defend, to Intercept or to strike back, and at whom."""

from collections.abc import Sequence

from game.ai.appraisal import Appraiser
from game.model.commands import Answer
from game.model.components import Health
from game.model.state import State
from game.rules.blows import Blow
from game.rules.brace import Brace
from game.rules.defence import Defending, Guard
from game.rules.reactions import Opening, Riposte


def chance_to_fell(state: State, blow: Blow) -> float:
    """If nobody defends."""
    return blow.dice().odds().kill(state.get(blow.target, Health).now)


def profit(state: State, appraiser: Appraiser, answer: Answer) -> float:
    """What an answer gains over letting it pass, less the worth of its AP."""
    question = state.question
    if isinstance(answer, Guard) and isinstance(question, Defending):
        saved = appraiser.loss(state, question.blow) - appraiser.loss(state, question.blow, answer.who)
        # An AP kept for its turn is no use to one who does not live to take it.
        lives = 1 - chance_to_fell(state, question.blow) if answer.who == question.blow.target else 1
        return saved - lives * appraiser.point(state, answer.who)
    if isinstance(answer, Riposte) and isinstance(question, Opening):
        price = 0 if isinstance(answer, Brace) else appraiser.point(state, answer.who)
        return appraiser.gain(state, question.swing(state, answer.target)) - price
    return 0.0


def react(state: State, appraiser: Appraiser, answers: Sequence[Answer]) -> Answer:
    """A reaction that it knows nothing of is taken, since the first of equals wins."""
    return max(answers, key=lambda answer: profit(state, appraiser, answer))
