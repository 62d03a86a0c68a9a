"""Everything that a battle is at one moment."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple, Protocol, TypeVar

from game.dice import stream
from game.dice.chances import Chance
from game.grid.bitboard import Mask
from game.model.commands import Pending, Question
from game.model.components import FIELD, Clock, Clutter, Roster
from game.model.events import Event
from game.model.ground import Ground, ground_of
from game.model.scenario import Scenario
from game.model.store import Store

R = TypeVar("R")


class Fate(Protocol):
    """Decides a chance in place of the dice."""

    def __call__(self, chance: Chance[R], /) -> R: ...


class Mark(NamedTuple):
    """A moment to roll back to."""

    journal: int
    events: int
    agenda: tuple[Pending, ...]
    rolled: int


class State(Store):
    def __init__(self, scenario: Scenario, seed: int) -> None:
        self._bare_ground = ground_of(scenario)
        super().__init__(self._bare_ground.grid)
        self.scenario = scenario
        self.weapons = scenario.library.weapons
        self.seed = seed
        self.rolled = 0
        """How many dice have been rolled."""
        self.fate: Fate | None = None
        self.agenda: tuple[Pending, ...] = ()
        """What must still happen before the next order, soonest first."""
        self.events: list[Event] = []
        self.emit = self.events.append
        self._littered = (Clutter(), self._bare_ground)

    @property
    def ground(self) -> Ground:
        clutter = self.get(FIELD, Clutter)
        if clutter != self._littered[0]:
            solids = (obstacle.solid.terrain for obstacle in self.scenario.solids)
            ground = self._bare_ground.cluttered(clutter.carcasses, zip(clutter.solids, solids, strict=True))
            self._littered = (clutter, ground)
        return self._littered[1]

    @property
    def everyone(self) -> tuple[int, ...]:
        """Every creature, on the field or not."""
        return self.get(FIELD, Roster).everyone

    @property
    def round(self) -> int:
        return self.get(FIELD, Clock).round

    @property
    def filled(self) -> Mask:
        return sum(self.ranks)

    def hostile_to(self, team: int) -> Mask:
        return sum(self.ranks) - self.ranks[team]

    @property
    def question(self) -> Question | None:
        return self.agenda[0] if self.agenda and isinstance(self.agenda[0], Question) else None

    def push(self, *steps: Pending) -> None:
        """These come next, in this order."""
        self.agenda = steps + self.agenda

    def pop(self) -> Pending:
        step, self.agenda = self.agenda[0], self.agenda[1:]
        return step

    def die(self, sides: int) -> int:
        self.rolled += 1
        return stream.face(self.seed, self.rolled, sides)

    def roll(self, chance: Chance[R]) -> R:
        return self.fate(chance) if self.fate else chance.throw(self.die)

    def mark(self) -> Mark:
        return Mark(len(self.journal), len(self.events), self.agenda, self.rolled)

    def rollback(self, mark: Mark) -> None:
        self.unwind(mark.journal)
        del self.events[mark.events :]
        self.agenda, self.rolled = mark.agenda, mark.rolled

    @contextmanager
    def supposing(self, fate: Fate | None = None) -> Iterator[Mark]:
        """Whatever happens inside is taken back at the end."""
        mark, real_fate = self.mark(), self.fate
        self.fate = fate or real_fate
        try:
            yield mark
        finally:
            self.rollback(mark)
            self.fate = real_fate
