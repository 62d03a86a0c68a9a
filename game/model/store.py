"""Components in an esper world, with every write noted so that it can be taken back."""

import itertools
import weakref
from typing import Any, ClassVar, Protocol, TypeVar

import esper

from game.grid.bitboard import Grid, Mask
from game.grid.squares import Square
from game.model.components import Allegiance, Component, Place

C = TypeVar("C", bound=Component)
Changes = dict[tuple[int, type[Component]], Component | None]

TEAMS = 4


class Getter(Protocol):
    def __call__(self, entity: int, component_type: type[C], /) -> C: ...


class Finder(Protocol):
    def __call__(self, entity: int, component_type: type[C], /) -> C | None: ...


class Store:
    """One esper world.

    esper's current world is global, and this is the one place that switches it. While a store is current,
    `get` and `find` are esper's own functions, with nothing in between. When another takes over they are
    swapped for ones that switch back first, so any number of battles can be alive at once.
    """

    get: Getter
    """A component that the entity must have."""
    find: Finder
    """A component that it may lack."""

    _names: ClassVar = (f"battle {number}" for number in itertools.count())
    _current: ClassVar["weakref.ref[Store] | None"] = None
    _abandoned: ClassVar[list[str]] = []

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.bodies: dict[Square, int] = {}
        """Who fills each square: for a mounted pair, the mount."""
        self.ranks: list[Mask] = [0] * TEAMS
        """The squares that each team fills."""
        self.journal: list[tuple[int, type[Component], Component | None]] = []
        self._world = next(self._names)
        # The collector may run in the middle of a switch, so the world is deleted at the next one instead.
        weakref.finalize(self, self._abandoned.append, self._world)
        self._enter()

    def _enter(self) -> None:
        if esper.current_world != self._world:
            if previous := Store._current and Store._current():
                previous.get, previous.find = previous._enter_and_get, previous._enter_and_find
            Store._current = weakref.ref(self)
            esper.switch_world(self._world)
            self.get, self.find = esper.component_for_entity, esper.try_component
            while self._abandoned:
                esper.delete_world(self._abandoned.pop())

    def _enter_and_get(self, entity: int, component_type: type[C], /) -> C:
        self._enter()
        return self.get(entity, component_type)

    def _enter_and_find(self, entity: int, component_type: type[C], /) -> C | None:
        self._enter()
        return self.find(entity, component_type)

    def ensure(self, entity: int) -> None:
        """Create entities up to this one. esper cannot rewind its ids, so an undone entity is used again."""
        self._enter()
        while not esper.entity_exists(entity):
            esper.create_entity()

    def components(self, entity: int) -> tuple[Component, ...]:
        self._enter()
        return esper.components_for_entity(entity)

    def add_processor(self, processor: esper.Processor) -> None:
        self._enter()
        esper.add_processor(processor, processor.priority)

    def process(self, *args: Any) -> None:
        self._enter()
        esper.process(*args)

    def put(self, entity: int, component: Component) -> None:
        kind = type(component)
        old = self.find(entity, kind)
        if old is not component:
            self.journal.append((entity, kind, old))
            self._write(entity, kind, component)

    def drop(self, entity: int, kind: type[Component]) -> None:
        old = self.find(entity, kind)
        if old is not None:
            self.journal.append((entity, kind, old))
            self._write(entity, kind, None)

    def _write(self, entity: int, kind: type[Component], component: Component | None) -> None:
        indexed = kind is Place or kind is Allegiance
        if indexed:
            self._index(entity, present=False)
        if component is None:
            esper.remove_component(entity, kind)
        else:
            esper.add_component(entity, component)
        if indexed:
            self._index(entity, present=True)

    def _index(self, entity: int, present: bool) -> None:
        place = self.find(entity, Place)
        if place and place.footing and (allegiance := self.find(entity, Allegiance)):
            self.ranks[allegiance.team] ^= self.grid.bit(place.footing)
            if present:
                self.bodies[place.footing] = entity
            else:
                del self.bodies[place.footing]

    def unwind(self, length: int) -> None:
        """Take back every write made since the journal was this long."""
        self._enter()
        journal = self.journal
        while len(journal) > length:
            self._write(*journal.pop())

    def changes_since(self, length: int) -> Changes:
        """The components that differ from when the journal was this long; None for one that has gone."""
        originals = {(entity, kind): old for entity, kind, old in reversed(self.journal[length:])}
        return {key: now for key, old in originals.items() if (now := self.find(*key)) != old}

    def redo(self, changes: Changes) -> None:
        # Everyone who moved is lifted off first, as one may have taken another's square.
        for entity, kind in changes:
            if kind is Place:
                self.drop(entity, kind)
        for (entity, kind), component in changes.items():
            if component is None:
                self.drop(entity, kind)
            else:
                self.put(entity, component)
