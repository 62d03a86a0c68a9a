"""The two points a round that pay for acting and reacting alike, and what else a round remembers."""

from typing import Final

from game.model import events
from game.model.components import HELPLESS, ActionPoints, Conditions, Marks
from game.model.state import State
from game.rules.creatures import name_of

FULL: Final = 2
POINTS: Final = tuple(ActionPoints(left) for left in range(FULL + 1))


def points_of(state: State, who: int) -> int:
    return state.get(who, ActionPoints).left


def allowance(conditions: Conditions) -> int:
    """The most AP that a creature in this state can have."""
    if not conditions.helpless:
        return FULL
    return 0 if conditions.impaired.tier >= HELPLESS or conditions.overstrained else 1


def cannot_pay(state: State, who: int, cost: int = 1) -> str | None:
    if state.get(who, Conditions).helpless:
        return f"{name_of(state, who)} is Helpless."
    left = state.get(who, ActionPoints).left
    if left >= cost:
        return None
    name = name_of(state, who)
    return f"That takes {cost} AP, and {name} has {left}." if left else f"{name} has no AP left."


def spend(state: State, who: int, cost: int, on: str) -> None:
    if cost:
        left = state.get(who, ActionPoints).left - cost
        assert left >= 0
        state.put(who, POINTS[left])
        state.emit(events.Spend(who, cost, on))


def mark(state: State, who: int, name: str) -> None:
    state.put(who, Marks(state.get(who, Marks).names | {name}))


def marked(state: State, who: int, name: str) -> bool:
    return name in state.get(who, Marks).names
