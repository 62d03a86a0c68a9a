"""What a beast's rider stakes: its strain, and the seat."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from math import prod
from typing import Final

from game.ai.appraisal import Appraiser
from game.model.state import State
from game.rules.beasts.handling import nature_of
from game.rules.beasts.strain import strain_of, strain_to_spare
from game.rules.creatures import body_of, kind_of
from game.rules.orders import Order
from game.rules.preview import Preview, play_through, uneventful
from game.rules.saddle import KeepControl

WEARY: Final = 0.45
"""For each point of strain."""
BLOWN: Final = 3.0
"""What is added to that by the time that the threshold is reached, most of it near the end."""
THROWN: Final = 0.45
"""The share of a rider that is lost with the seat."""


def fall_cost(state: State, appraiser: Appraiser, rider: int) -> float:
    return THROWN * appraiser.holding(state, rider)


def strain_cost(state: State, appraiser: Appraiser, rider: int, amount: int) -> float:
    """Negative for strain that is shed."""
    beast = body_of(state, rider)
    was, threshold = strain_of(state, beast), max(1, nature_of(state, beast).strain)
    now = max(0, was + amount)
    cost = WEARY * (now - was) + BLOWN * (now**3 - was**3) / threshold**3
    return cost + 2 * fall_cost(state, appraiser, rider) if amount > strain_to_spare(state, beast) else cost


def failure_cost(state: State, appraiser: Appraiser, rider: int) -> float:
    """Of any check: it is nothing, but on an untrained beast."""
    mount = kind_of(state, body_of(state, rider))
    return fall_cost(state, appraiser, rider) if mount.beast and not mount.trained else 0.0


def throw_ahead(state: State, appraiser: Appraiser, rider: int) -> float:
    """What the check at the start of next turn is likely to cost."""
    if not (thrown := failure_cost(state, appraiser, rider)):
        return 0.0
    with _hoping(state, lambda state: state.push(KeepControl(rider, body_of(state, rider)))) as chance:
        return (1 - chance) * thrown


@contextmanager
def _hoping(state: State, begin: Callable[[State], None]) -> Iterator[float]:
    with state.supposing(uneventful) as before:
        begin(state)
        play_through(state)
        hoped = Preview([], state.events[before.events :])
        yield prod(odds.passing for _, odds in hoped.checks) * prod(chance for _, chance in hoped.trials)


def passing(state: State, order: Order) -> AbstractContextManager[float]:
    """A block in which the order has been carried out as hoped. It gives the chance of that."""
    return _hoping(state, order.perform)


def chance_of(state: State, order: Order) -> float:
    with passing(state, order) as chance:
        return chance
