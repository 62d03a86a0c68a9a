"""Losing health, and leaving the field."""

from game.model import events
from game.model.components import Health, Place
from game.model.state import State
from game.rules.creatures import body_of, on_field
from game.rules.hooks import DOWNED
from game.rules.position import cut_short


def harm(state: State, who: int, damage: int, cause: str) -> None:
    """Negative damage heals."""
    if damage and on_field(state, who):
        health = state.get(who, Health)
        left = min(max(0, health.now - damage), health.most)
        state.put(who, Health(left, health.most))
        state.emit(events.Harm(who, damage, left, cause))
        if not left:
            go_down(state, who)


def go_down(state: State, who: int) -> None:
    cut_short(state, body_of(state, who))
    at = state.get(who, Place).at
    state.drop(who, Place)
    state.emit(events.Down(who))
    for rule in DOWNED:
        rule(state, who, at)
