"""What every order has in common. Define a subclass, and the action bar and the computer players offer it."""

from collections.abc import Callable, Sequence
from typing import ClassVar, Self, TypeVar, overload

from msgspec import Struct

from game.grid.squares import Square
from game.model.commands import Command, Step
from game.model.components import FIELD, Clock
from game.model.state import State
from game.model.tagged import snake_case
from game.rules.creatures import body_of, on_field
from game.rules.turns import begin_turn, end_turn, out_of_turn

AnyOrder = TypeVar("AnyOrder", bound="Order")
Seed = TypeVar("Seed")

ORDERS: list[type["Order"]] = []
"""Every kind of order: the subclasses that have a `title`."""


class Order(Struct, Command, frozen=True, tag=snake_case):
    """Something that a unit does in its turn. The docstring of a subclass is its tooltip."""

    who: int

    title: ClassVar[str]
    ap: ClassVar[int] = 1
    mid_move: ClassVar[bool] = False
    """Whether it can be done at a square along a move."""
    on_a_friend: ClassVar[bool] = False
    """Whether pointing at a friend is enough to mean it."""
    on_a_solid: ClassVar[bool] = False
    """Whether pointing at a solid object is."""
    sets_the_pace: ClassVar[bool] = False
    """Whether it comes before a move, and decides how far that goes."""
    no_offers: ClassVar[str] = "There is no way to do that now."

    def __init_subclass__(cls) -> None:
        if "title" in vars(cls):
            ORDERS.append(cls)

    @classmethod
    def suits(cls, state: State, who: int) -> bool:
        """Whether this sort of unit has the order at all."""
        return True

    @classmethod
    def barred(cls, state: State, who: int) -> str | None:
        """Why the unit cannot do it now, in any form."""
        return None

    @classmethod
    def offers(cls, state: State, who: int) -> Sequence[Self]:
        """Its legal forms, for a unit that it suits and that is not barred."""
        return [cls(who)]

    @classmethod
    def price(cls, state: State, who: int) -> int:
        """The least AP that it costs this unit."""
        return cls.ap

    @classmethod
    def why_not_at(cls, state: State, who: int, square: Square) -> str:
        """Why a square that a player points at is not among the offers."""
        return f"Pick one of the marked squares for {cls.title}."

    def flaw(self, state: State) -> str | None:
        """Why this form of it is not legal."""
        return None

    def perform(self, state: State) -> None:
        raise NotImplementedError

    def square(self, state: State) -> Square | None:
        """The square that a player points at to pick this form of it."""
        return None

    def label(self, state: State) -> str:
        """What tells this form from the others, when no square does."""
        return self.title

    def footnote(self, state: State) -> str:
        """Anything that a player should know first, and that its events will not tell."""
        return ""

    def refusal(self, state: State) -> str | None:
        if not self.suits(state, self.who):
            return f"{self.title} is not something that this unit can do."
        return self.barred(state, self.who) or self.flaw(state)

    def objection(self, state: State) -> str | None:
        if state.agenda:
            return "A reaction must be answered first."
        return out_of_turn(state, self.who) or self.refusal(state)

    def issue(self, state: State) -> None:
        if state.get(FIELD, Clock).acting is None and (first := begin_turn(state, self.who)):
            state.push(*first, Deed(self, body_of(state, self.who)))
        else:
            self.perform(state)


class Deed(Step, frozen=True):
    """An order given ahead of time. It is dropped, unpaid, if events have overtaken it."""

    order: Command
    body: int

    def resolve(self, state: State) -> None:
        order = self.order
        assert isinstance(order, Order)
        if on_field(state, order.who) and body_of(state, order.who) == self.body and not order.refusal(state):
            order.perform(state)


class EndTurn(Order, frozen=True):
    """Finish this unit's turn. AP that it keeps can pay for defence and Reprisals."""

    title = "End turn"
    ap = 0

    def perform(self, state: State) -> None:
        end_turn(state, self.who)


class Lazily(Sequence[AnyOrder]):
    """Offers that are each worked out only when asked for."""

    def __init__(self, seeds: Sequence[Seed], grow: Callable[[Seed], AnyOrder]) -> None:
        self._length = len(seeds)
        self._grow: Callable[[int], AnyOrder] = lambda index: grow(seeds[index])

    def __len__(self) -> int:
        return self._length

    @overload
    def __getitem__(self, index: int) -> AnyOrder: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[AnyOrder]: ...
    def __getitem__(self, index: int | slice) -> AnyOrder | Sequence[AnyOrder]:
        if isinstance(index, slice):
            return [self[one] for one in range(len(self))[index]]
        return self._grow(index)


def legal(state: State, candidates: Sequence[AnyOrder]) -> list[AnyOrder]:
    return [order for order in candidates if not order.flaw(state)]


def offers_of(state: State, who: int, kind: type[AnyOrder]) -> Sequence[AnyOrder]:
    return kind.offers(state, who) if kind.suits(state, who) and not kind.barred(state, who) else ()
