"""Plans for a unit's turn, found best first, so that few are ever worked out in full."""

from collections.abc import Callable, Iterable, Iterator
from heapq import heappop, heappush
from itertools import count
from typing import Final, NamedTuple

from game.ai.appraisal import Appraiser
from game.ai.outlook import Outlook
from game.ai.targets import Targets
from game.ai.tolls import Tolls
from game.ai.units import Unit
from game.model.state import State
from game.rules.attack import Attack
from game.rules.creatures import on_field
from game.rules.hooks import Hook
from game.rules.orders import Order
from game.rules.preview import rehearse, uneventful
from game.rules.travel import Movement

MOST_PREPARATIONS: Final = 2


class Plan(NamedTuple):
    score: float
    """What the whole turn is worth, if it begins with this order."""
    order: Order
    reason: str
    """Why, for a hint: the end of a sentence that begins with the order."""


def target_of(order: Order) -> int | None:
    """Whom it attacks, on the spot or on the way."""
    deed = order.deeds[-1][1] if isinstance(order, Movement) and order.deeds else order
    return deed.target if isinstance(deed, Attack) else None


class Lead(NamedTuple):
    """A guess at some plans, which are worked out only if nothing better is left."""

    score: float
    follow: Callable[[], Iterable["Plan | Lead"]]


Ideas = Iterator[Plan | Lead]


class Council:
    """All that the tactics know as they plan one unit's turn."""

    def __init__(self, state: State, appraiser: Appraiser, who: int, depth: int = 0) -> None:
        self.state, self.who, self.depth = state, who, depth
        self.outlook = Outlook(state, appraiser, who)
        self.unit = self.outlook.unit
        self.tolls = Tolls(self.outlook)
        self.targets = Targets(self.outlook)

    def plans(self) -> Iterator[Plan]:
        """Every legal plan that a tactic thinks of, best first. Ending the turn is always among them."""
        heap: list[tuple[float, int, Plan | Lead]] = []
        arrival = count()
        ideas: Iterable[Plan | Lead] = [idea for tactic in TACTICS for idea in tactic(self)]
        while True:
            for idea in ideas:
                heappush(heap, (-idea.score, next(arrival), idea))
            if not heap:
                return
            _, _, best = heappop(heap)
            ideas = best.follow() if isinstance(best, Lead) else ()
            if isinstance(best, Plan) and not best.order.refusal(self.state):
                yield best

    def prepared_by(self, order: Order, reason: str, bonus: float = 0.0) -> Ideas:
        """An order that is worth whatever it makes possible: the best plan that could follow it."""
        state = self.state
        if self.depth < MOST_PREPARATIONS:
            with state.supposing(uneventful):
                rehearse(state, order)
                if not on_field(state, self.who):
                    return
                sequel = next(Council(state, self.outlook.appraiser, self.who, self.depth + 1).plans())
            yield Plan(sequel.score + bonus, order, reason)


TACTICS: Final[Hook[Callable[[Council], Ideas]]] = Hook()
"""Each offers ideas for a unit's turn. See `game.ai.tactics`."""
AFTERTHOUGHTS: Final[Hook[Callable[[State, Appraiser, Unit], Iterator[Plan]]]] = Hook()
"""Each offers uses for what is left of a turn, scored by what they gain over ending it."""
MASTERED: Final[set[type[Order]]] = set()
"""The orders that some tactic knows how to use, with their subclasses. Any other is improvised with."""
