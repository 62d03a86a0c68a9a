"""Everywhere that a unit can go by ordinary steps, and the best way there.

This is only the search. `Move.plot` is the rule, and a property test holds the two together.
"""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from game.grid.bitboard import Mask
from game.grid.flood import Flood, Going, Steering
from game.grid.squares import AHEAD, DIRECTIONS, Direction, Square, bearing, shifted
from game.model.components import Footwork, Place
from game.model.state import State
from game.rules.action_points import points_of
from game.rules.creatures import body_of, facing_of, kind_of, team_of
from game.rules.hooks import HAZARDS
from game.rules.turning import Turn, turn_cost

ANY_WAY = tuple(DIRECTIONS)


class Route(NamedTuple):
    path: tuple[Square, ...]
    facings: tuple[Direction, ...]
    """For each step; empty on foot."""
    ap: int
    cost: int = 0
    spare: int = 0
    """Movement that is paid for and not yet used."""


def going_for(state: State, who: int) -> Going:
    return state.ground.on_foot if body_of(state, who) == who else state.ground.mounted


def least_jump(pace: int) -> int:
    """A move that jumps is made at x2 at least."""
    return pace + 1


class Reach:
    """For a unit that is not barred from moving."""

    def __init__(self, state: State, who: int, shun: Mask | None = None, going: Going | None = None) -> None:
        """With `shun`, routes jump nothing and enter those squares only to end there.

        `going` is for one who does not go over the ground.
        """
        self._state, self._who = state, who
        self._body = body = body_of(state, who)
        self.start = state.get(body, Place).at
        self.facing = facing_of(state, body)
        footwork = state.get(body, Footwork)
        self._used, self._spare = footwork.used, footwork.paid - footwork.used
        self._pace, self._ap = kind_of(state, body).pace, points_of(state, body)
        self.going = going or going_for(state, who).without(state.hostile_to(team_of(state, body)))
        self.room = state.ground.standing_room & ~state.filled
        self._may_jump = shun is None and self.facing is not None
        self._stops = (shun or 0) & ~state.grid.bit(self.start)
        self._steers_freely = self.facing is None or not turn_cost(state, who)
        self._may_turn = self.facing is None or not Turn.barred(state, who)
        self._set_out()

    def _set_out(self) -> None:
        origin = [self._state.grid.bit(self.start)]
        if self.facing is None or self._steers_freely:
            first = ANY_WAY if self.facing is None or self._may_turn else AHEAD[self.facing]
            self._direct = self._flood(first, ANY_WAY, ANY_WAY, origin, self._ap)
        else:
            self._direct = self._flood_ahead(self.facing, origin, self._ap)
        self._after_turns: list[Flood] | None = None

    def after_attack(self, route: Route) -> "Reach":
        """What is left of the move to a unit that attacks at the end of this route, which may be empty."""
        rest = object.__new__(Reach)
        vars(rest).update(vars(self))
        if route.path:
            rest.start, rest.facing = route.path[-1], route.facings[-1] if route.facings else None
            rest._used, rest._spare = self._used + route.cost, route.spare
        rest._ap = self._ap - route.ap - (self._body == self._who)
        rest._may_turn = self._may_turn and not self._steers_freely and rest._ap > 0
        rest._set_out()
        return rest

    def _budget(self, ap: int) -> int:
        return self._spare + ap * self._pace

    def _flood(
        self,
        first: tuple[int, ...],
        later: tuple[int, ...],
        jumps: tuple[int, ...],
        seeds: list[Mask],
        ap: int,
    ) -> Flood:
        steering = Steering(
            first, later, jumps if self._may_jump else (), least_jump(self._pace) - self._used
        )
        return Flood(self._state.grid, self.going, steering, seeds, self._budget(ap), self._stops)

    def _flood_ahead(self, facing: Direction, seeds: list[Mask], ap: int) -> Flood:
        return self._flood(AHEAD[facing], AHEAD[facing], (facing,), seeds, ap)

    @property
    def _turned(self) -> list[Flood]:
        """The floods that follow one paid turn, made anywhere along the way, gentlest first."""
        if self.facing is None or self._steers_freely or not self._may_turn:
            return []
        if self._after_turns is None:
            facings = ((self.facing + turn) % 8 for turn in (1, -1, 2, -2, 3, -3, 4))
            self._after_turns = [self._flood_ahead(way, self._direct.layers, self._ap - 1) for way in facings]
        return self._after_turns

    @property
    def floods(self) -> list[Flood]:
        """The one with no paid turn in it, and then one for each facing that a paid turn could give."""
        return [self._direct, *self._turned]

    @property
    def squares(self) -> Mask:
        """Where it can end its move."""
        return self.within(self._ap)

    def within(self, ap: int) -> Mask:
        """Where it can end its move for no more than this many AP."""
        ap = min(ap, self._ap)
        reached = self._direct.within(self._budget(ap))
        if ap and self._budget(ap - 1):
            for flood in self._turned:
                reached |= flood.within(self._budget(ap - 1))
        return reached & self.room

    def route(self, square: Square, run_up: Direction | None = None) -> Route | None:
        """The cheapest way there, round any hazard if that costs no more."""
        route = next(self.routes(square, run_up), None)
        if route and len(route.path) > 1 and self._state.grid.mask(route.path[:-1]) & self._hazards:
            careful = next(self.careful.routes(square, run_up), None)
            if careful and careful.ap <= route.ap:
                return careful
        return route

    @cached_property
    def _hazards(self) -> Mask:
        hazards = self.going.hurdles
        for rule in HAZARDS:
            hazards |= rule(self._state, self._body)
        return hazards

    @cached_property
    def careful(self) -> "Reach":
        """The same search, keeping out of every hazard."""
        return Reach(self._state, self._who, self._hazards, self.going)

    def routes(self, square: Square, run_up: Direction | None = None) -> Iterator[Route]:
        """One route for each facing that it could end with. With `run_up`, the last two steps go that way."""
        if self._state.grid.bit(square) & self.room:
            if route := self.route_in(self._direct, square, run_up):
                yield route
            for flood in self._turned:
                if route := self.route_in(flood, square, run_up):
                    yield route

    def route_in(self, flood: Flood, square: Square, run_up: Direction | None) -> Route | None:
        grid = self._state.grid
        begins = square if run_up is None else shifted(square, run_up, -2)
        cost = flood.cost(grid.bit(begins))
        if cost is not None and run_up is not None:
            cost = self._with_run_up(flood, begins, cost, run_up)
        if cost is None:
            return None

        heading = bearing(self.start, begins) if run_up is None else run_up
        seed, steps = flood.trace(grid.bit(begins), heading)
        steps += [] if run_up is None else [run_up] * 2
        ap = max(0, -((self._budget(0) - cost) // self._pace))
        spare = self._budget(ap) - cost
        if self.facing is None:
            facings = []
        elif self._steers_freely:
            facings = steps if self._may_turn or not steps else [self.facing, *steps[1:]]
        elif flood is self._direct:
            facings = [self.facing] * len(steps)
        elif steps:
            _, before = self._direct.trace(seed, self.facing)
            facings = [self.facing] * len(before) + [flood.steering.later[0]] * len(steps)
            steps, ap = before + steps, ap + 1
        else:
            return None
        return Route(self._walk(steps), tuple(facings), ap, cost, spare)

    def _with_run_up(self, flood: Flood, at: Square, cost: int, direction: Direction) -> int | None:
        grid = self._state.grid
        for _ in range(2):
            allowed = flood.steering.later if cost else flood.steering.first
            leaving, at = grid.bit(at) & self.going.exits[direction] & ~self._stops, shifted(at, direction)
            step = self.going.cost(grid.bit(at))
            if step is None or not leaving or direction not in allowed:
                return None
            cost += step
        return cost if cost < len(flood.layers) else None

    def _walk(self, steps: list[Direction]) -> tuple[Square, ...]:
        at, path = self.start, []
        for direction in steps:
            at = shifted(at, direction)
            path.append(at)
        return tuple(path)
