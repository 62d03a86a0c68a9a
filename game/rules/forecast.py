"""Exact odds, from running the rules themselves over every way that the dice can fall."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, TypeVar

from game.dice.chances import Chance
from game.grid.squares import Square
from game.model.commands import Answer, Decline, Pending
from game.model.components import Component, Health, Place, Riding
from game.model.state import Mark, State
from game.model.store import Changes
from game.rules.defence import Guard
from game.rules.rounds import tick

R = TypeVar("R")
Policy = Callable[[State, Sequence[Answer]], Answer]
"""How the reactions along the way are answered."""
_Node = tuple[frozenset[tuple[tuple[int, type[Component]], Component | None]], tuple[Pending, ...]]


def undefended(state: State, answers: Sequence[Answer]) -> Answer:
    """Nobody defends, and every Reprisal and Brace strikes at the rider."""
    return Decline() if isinstance(answers[0], Guard) else answers[0]


def defended(state: State, answers: Sequence[Answer]) -> Answer:
    """Every reaction that can be taken is taken."""
    return answers[0]


class Outcome(NamedTuple):
    chance: float
    damage: dict[int, int]
    """Health lost, by creature."""
    downed: frozenset[int]
    unhorsed: frozenset[int]
    """Riders who are still up, but no longer in the saddle."""
    moved: dict[int, Square]
    changes: Changes


class Forecast(NamedTuple):
    outcomes: list[Outcome]

    def chance(self, test: Callable[[Outcome], object]) -> float:
        return sum(outcome.chance for outcome in self.outcomes if test(outcome))

    def hit(self, who: int) -> float:
        return self.chance(lambda outcome: outcome.damage.get(who, 0) > 0)

    def kill(self, who: int) -> float:
        return self.chance(lambda outcome: who in outcome.downed)

    def unhorse(self, rider: int) -> float:
        return self.chance(lambda outcome: rider in outcome.unhorsed)


class _Forks:
    """A fate that takes each combination of outcomes in turn, like an odometer."""

    def __init__(self) -> None:
        self.picks: list[int] = []
        self._sizes: list[int] = []
        self.chance = 1.0

    def __call__(self, chance: Chance[R], /) -> R:
        outcomes, depth = chance.outcomes(), len(self._sizes)
        if depth == len(self.picks):
            self.picks.append(0)
        self._sizes.append(len(outcomes))
        result, probability = outcomes[self.picks[depth]]
        self.chance *= probability
        return result

    def turn(self) -> bool:
        """Set up the next combination, if there is one."""
        while self.picks and self.picks[-1] + 1 == self._sizes[len(self.picks) - 1]:
            self.picks.pop()
        if self.picks:
            self.picks[-1] += 1
        self._sizes, self.chance = [], 1.0
        return bool(self.picks)


def _branches(state: State, policy: Policy) -> Iterator[float]:
    """Run to the next step that rolls, and leave the state at each of its outcomes in turn."""
    state.fate = forks = _Forks()
    before = state.mark()
    while state.agenda and not forks.picks:
        before = state.mark()
        if answers := tick(state):
            policy(state, answers).issue(state)
    yield forks.chance
    while forks.turn():
        state.rollback(before)
        tick(state)
        yield forks.chance


def forecast(state: State, begin: Callable[[State], None], policy: Policy = undefended) -> Forecast:
    """Everything that may follow from `begin`, up to the next order. Equal states are merged as they meet."""
    finished: dict[_Node, float] = defaultdict(float)
    with state.supposing() as origin:
        begin(state)
        frontier = {_node(state, origin): 1.0}
        while frontier:
            following: dict[_Node, float] = defaultdict(float)
            for (changes, agenda), chance in frontier.items():
                state.rollback(origin)
                state.redo(dict(changes))
                state.agenda = agenda
                for branch in _branches(state, policy):
                    (following if state.agenda else finished)[_node(state, origin)] += chance * branch
            frontier = following
    return Forecast([_outcome(state, dict(changes), chance) for (changes, _), chance in finished.items()])


def _node(state: State, origin: Mark) -> _Node:
    return frozenset(state.changes_since(origin.journal).items()), state.agenda


def _outcome(state: State, changes: Changes, chance: float) -> Outcome:
    damage, moved, downed, parted = {}, {}, set(), set()
    for (who, kind), now in changes.items():
        if isinstance(now, Health):
            damage[who] = state.get(who, Health).now - now.now
            if not now.now:
                downed.add(who)
        elif isinstance(now, Place):
            moved[who] = now.at
        elif kind is Riding and now is None:
            parted.add(who)
    return Outcome(chance, damage, frozenset(downed), frozenset(parted - downed), moved, changes)
