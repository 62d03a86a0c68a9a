"""Orders that no tactic has heard of are used all the same."""

import pytest

from game.ai.knight import Knight
from game.grid.squares import E, Square, shifted
from game.model.commands import Step
from game.model.components import Health, Place
from game.rules.action_points import cannot_pay, mark, marked, spend
from game.rules.creatures import kind_of
from game.rules.orders import ORDERS, Order
from game.rules.travel import Course, Movement
from game.rules.wounds import harm
from tests.boards import Board, line


class Gift:
    """For a kind with the ability of this name, at 1 AP."""

    @classmethod
    def suits(cls, state, who):
        return cls.__name__ in kind_of(state, who).abilities

    @classmethod
    def barred(cls, state, who):
        return cannot_pay(state, who)


class Mending(Step, frozen=True):
    who: int

    def resolve(self, state):
        harm(state, self.who, -10, "draught")


class Quaff(Gift, Order, frozen=True):
    def perform(self, state):
        spend(state, self.who, 1, "quaff")
        state.push(Mending(self.who))


class Crouch(Gift, Order, frozen=True):
    """It is of no use in itself."""

    ap = 0

    @classmethod
    def barred(cls, state, who):
        return "It is crouching." if marked(state, who, "crouched") else None

    def perform(self, state):
        mark(state, self.who, "crouched")


class Pounce(Gift, Movement, frozen=True):
    to: Square

    @classmethod
    def barred(cls, state, who):
        return cannot_pay(state, who) or (None if marked(state, who, "crouched") else "It must crouch first.")

    @classmethod
    def offers(cls, state, who):
        return [cls(who, shifted(state.get(who, Place).at, E, 9))]

    def plot(self, state):
        return Course(line(state.get(self.who, Place).at, E, 9), (None,) * 9, 3, 1, "pounce", 9, 9)


@pytest.fixture(autouse=True)
def new_orders():
    ORDERS.extend((Quaff, Crouch, Pounce))
    yield
    del ORDERS[-3:]


def next_order(board):
    board.give_turn("M")
    return Knight(0).choose(board.battle, board.battle.decision)


@pytest.mark.parametrize(("health", "quaffs"), [(3, True), (16, False)])
def test_an_order_is_given_when_its_forecast_is_good(health, quaffs):
    board = Board("M" + "." * 20 + "s", vary={"M": {"abilities": ("Quaff",)}})
    board.put("M", Health(health, 16))
    assert isinstance(next_order(board), Quaff) == quaffs


def test_an_order_is_given_for_the_movement_and_the_attack_that_it_makes_possible():
    board = Board("M" + "." * 9 + "a", vary={"M": {"abilities": ("Crouch", "Pounce")}})
    assert next_order(board) == Crouch(board["M"])
    board.order(Crouch(board["M"]))
    order = next_order(board)
    assert isinstance(order, Pounce) and order.deeds
