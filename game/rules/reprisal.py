"""Leave a foe's reach and it may strike you."""

from collections.abc import Iterator
from typing import Final

from game.grid.bitboard import Mask
from game.model.commands import Answer, Decline, Pending
from game.model.components import Allegiance, Place
from game.model.state import State
from game.rules import hooks
from game.rules.action_points import cannot_pay, mark, marked, spend
from game.rules.blows import Swing, swing_at
from game.rules.defence import deliver
from game.rules.position import legs_ahead
from game.rules.reactions import Opening, Riposte, reach_crossed, reaches
from game.rules.travel import Stride

REPRISAL: Final = "reprisal"


class Reprisal(Riposte, frozen=True):
    reaction = REPRISAL


def reprisal_cost(state: State, foe: int) -> int:
    return 0 if any(free(state, foe) for free in hooks.FREE_REPRISALS) else 1


def _struck_by(foe: int) -> str:
    return f"reprisal_by_{foe}"


def may_reprise(state: State, foe: int, body: int) -> bool:
    """Once for each foe, however many pieces the turn's move comes in."""
    can_pay = not cannot_pay(state, foe) or not cannot_pay(state, foe, reprisal_cost(state, foe))
    return can_pay and not marked(state, body, _struck_by(foe))


@hooks.BEFORE_STEP
def provoke(state: State, stride: Stride) -> Iterator[Pending]:
    for foe, _ in reach_crossed(state, stride.body, state.get(stride.body, Place).at, stride.to):
        yield Leaving(state.get(foe, Allegiance).side, foe, stride.body)


class Leaving(Opening, frozen=True):
    def swing(self, state: State, target: int) -> Swing:
        return swing_at(state, self.foe, target, REPRISAL)

    def answers(self, state: State) -> list[Answer]:
        # An earlier Reprisal may have ended the move, and then nobody is leaving.
        if not legs_ahead(state, self.body) or not may_reprise(state, self.foe, self.body):
            return []
        return [*(Reprisal(self.foe, target) for target in self.targets(state)), Decline()]

    def take(self, state: State, answer: Answer) -> None:
        if isinstance(answer, Reprisal):
            spend(state, self.foe, reprisal_cost(state, self.foe), REPRISAL)
            mark(state, self.foe, REPRISAL)
            mark(state, self.body, _struck_by(self.foe))
            deliver(state, self.swing(state, answer.target))


@hooks.HAZARDS
def watched_squares(state: State, body: int) -> Mask:
    watched = 0
    for foe, _, reach in reaches(state, body):
        if may_reprise(state, foe, body):
            watched |= reach
    return watched
