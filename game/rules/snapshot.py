"""A battle as plain data. It holds its own ground, stat blocks and log, so it needs no other file."""

import hashlib
from typing import Any

import msgspec
from msgspec import Struct

from game.model import events
from game.model.commands import Pending
from game.model.components import FIELD, Component
from game.model.state import State
from game.model.tagged import revive


class Snapshot(Struct, frozen=True):
    log: list[Any]
    """Every event, the first of which holds the scenario and the seed."""
    entities: list[list[Any]]
    """The components of the field, and then of each creature."""
    agenda: list[Any]
    rolled: int


def _entities(state: State) -> list[list[Component]]:
    return [
        sorted(state.components(one), key=lambda part: type(part).__name__)
        for one in (FIELD, *state.everyone)
    ]


def take(state: State) -> Snapshot:
    log, entities, agenda = msgspec.to_builtins(
        (state.events, _entities(state), state.agenda), order="deterministic"
    )
    return Snapshot(log, entities, agenda, state.rolled)


def encode(state: State) -> bytes:
    """A snapshot as JSON, in a fraction of the time that `take` needs."""
    whole = Snapshot(state.events, _entities(state), list(state.agenda), state.rolled)
    return msgspec.json.encode(whole, order="deterministic")


def restore(snapshot: Snapshot) -> State:
    """Raises msgspec.ValidationError for data that is no snapshot."""
    log = [revive(events.Event, event) for event in snapshot.log]
    if not log or not isinstance(start := log[0], events.Start):
        raise msgspec.ValidationError("the log does not begin with a start event")
    state = State(start.scenario, start.seed)
    state.events += log
    for entity, components in enumerate(snapshot.entities, FIELD):
        state.ensure(entity)
        for component in components:
            state.put(entity, revive(Component, component))
    state.agenda = tuple(revive(Pending, step) for step in snapshot.agenda)
    state.rolled = snapshot.rolled
    return state


def digest(state: State) -> str:
    """Equal for two states exactly when nothing in them differs, whatever their histories."""
    data = msgspec.json.encode((_entities(state), state.agenda, state.rolled), order="deterministic")
    return hashlib.blake2b(data, digest_size=16).hexdigest()
