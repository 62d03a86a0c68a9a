"""Drive: the one way that a ridden beast moves."""

from collections.abc import Iterator, Sequence
from typing import ClassVar, Self

from game.grid.flood import Flood, Going
from game.grid.squares import AHEAD, Direction, Square, shifted, step_direction
from game.model.components import Facing, Footwork, Place
from game.model.statblocks import Kind
from game.model.state import State
from game.rules import hooks
from game.rules.action_points import cannot_pay, spend
from game.rules.beasts.handling import ridden_beast, speed_of, too_slow
from game.rules.beasts.momentum import has_driven
from game.rules.creatures import body_of, kind_of, name_of
from game.rules.gaits import obstacles
from game.rules.orders import Lazily, legal
from game.rules.reach import Reach
from game.rules.travel import Course, Movement
from game.rules.turning import turn_cost
from game.rules.walking import Tread, bad_end, tread


def band(state: State, who: int) -> range:
    """The movement that a beast's speed commits it to."""
    return band_at(speed_of(state, who), kind_of(state, body_of(state, who)).pace)


def band_at(speed: int, pace: int) -> range:
    return range((speed - 1) * pace + 1, speed * pace + 1)


class Onrush(Movement, frozen=True):
    """A beast's one move of the turn, at the speed that it has."""

    path: tuple[Square, ...]
    facings: tuple[Direction, ...] = ()
    """For each step at x1 or x2, where a change is a turn. Left out, the facing stays."""

    on: ClassVar[str]
    least_speed: ClassVar[int] = 1

    @classmethod
    def can_do(cls, beast: Kind) -> bool:
        raise NotImplementedError

    @classmethod
    def lane(cls, state: State, beast: int, heading: Direction) -> Iterator[int | str]:
        """For each square straight on: what it costs, or what bars it."""
        return (obstacle or 1 for obstacle in obstacles(state, beast, heading, speed_of(state, beast)))

    @classmethod
    def going(cls, state: State, who: int) -> Going | None:
        """What it moves over, when that is not the ground."""
        return None

    def tread(self, state: State) -> Tread | str:
        return tread(state, self.who, self.path, self.facings)

    @classmethod
    def suits(cls, state: State, who: int) -> bool:
        beast = ridden_beast(state, who)
        return beast is not None and cls.can_do(beast)

    @classmethod
    def barred(cls, state: State, who: int) -> str | None:
        beast = body_of(state, who)
        if has_driven(state, beast):
            return f"{name_of(state, beast)} has made this turn's move."
        return super().barred(state, who) or cannot_pay(state, beast) or too_slow(state, who, cls.least_speed)

    @classmethod
    def offers(cls, state: State, who: int) -> Sequence[Self]:
        return cls._runs(state, who) if speed_of(state, who) >= cls.straight_from else cls._routes(state, who)

    @classmethod
    def _runs(cls, state: State, who: int) -> list[Self]:
        beast, costs, runs = body_of(state, who), band(state, who), []
        at, facing = state.get(beast, Place).at, state.get(beast, Facing).direction
        for heading in (facing,) if cannot_pay(state, beast, 1 + turn_cost(state, who)) else AHEAD[facing]:
            path: list[Square] = []
            used = 0
            for toll in cls.lane(state, beast, heading):
                if isinstance(toll, str) or (used := used + toll) > costs[-1]:
                    break
                path.append(shifted(at, heading, len(path) + 1))
                if used in costs and not bad_end(state, beast, path[-1]):
                    runs.append(cls(who, tuple(path)))
        return runs

    @classmethod
    def reach(cls, state: State, who: int) -> Reach:
        """The search behind a move at x1 or x2, of which only the `band` counts. Call it while supposing."""
        beast = body_of(state, who)
        spend(state, beast, 1, cls.on)
        state.put(beast, Footwork(paid=band(state, who)[-1], may_turn=state.get(beast, Footwork).may_turn))
        return Reach(state, who, going=cls.going(state, who))

    @classmethod
    def _routes(cls, state: State, who: int) -> Sequence[Self]:
        """To each square whose cheapest route is in the band: if it can, with no turn and no hazard."""
        costs = band(state, who)
        with state.supposing():
            reach = cls.reach(state, who)
            searches = [(search, flood) for search in (reach.careful, reach) for flood in search.floods]
        searches.sort(key=lambda pair: pair[1] is not pair[0].floods[0])
        ends: list[tuple[Reach, Flood, Square]] = []
        room = reach.room
        for search, flood in searches:
            found = flood.within(costs[-1]) & ~flood.within(costs[0] - 1) & room
            ends += [(search, flood, square) for square in state.grid.squares(found)]
            room &= ~found
        return Lazily(ends, lambda end: cls._along(who, *end))

    @classmethod
    def _along(cls, who: int, search: Reach, flood: Flood, square: Square) -> Self:
        route = search.route_in(flood, square, None)
        assert route
        return cls(who, route.path, route.facings)

    def onward(self, state: State, steps: int) -> Sequence[Self]:
        return legal(state, super().onward(state, steps))

    def square(self, state: State) -> Square:
        return self.path[-1]

    @classmethod
    def why_not_at(cls, state: State, who: int, square: Square) -> str:
        if square in state.grid and (reason := bad_end(state, body_of(state, who), square)):
            return reason
        costs, speed = band(state, who), speed_of(state, who)
        how = " in a straight line, ahead or with a turn of 45°" if speed >= cls.straight_from else ""
        return f"At ×{speed} the beast must move {costs[0]} to {costs[-1]} squares{how}."

    def plot(self, state: State) -> Course | str:
        if not self.path:
            return "A move needs at least one step."
        speed = speed_of(state, self.who)
        straight = speed >= self.straight_from
        trod = self._run(state) if straight else self.tread(state)
        if isinstance(trod, str):
            return trod
        facings, used, turns = trod
        if used not in band(state, self.who):
            return self.why_not_at(state, self.who, self.path[-1])
        turn_ap, veer = turns * turn_cost(state, self.who), facings[0] if straight else None
        return Course(self.path, facings, speed, 1, self.on, used, used, turn_ap, veer)

    def _run(self, state: State) -> Tread | str:
        beast = body_of(state, self.who)
        at, used = state.get(beast, Place).at, 0
        heading, facing = step_direction(at, self.path[0]), state.get(beast, Facing).direction
        if heading is None or heading not in AHEAD[facing] or self.facings:
            return self.why_not_at(state, self.who, self.path[-1])
        for steps, (to, toll) in enumerate(zip(self.path, self.lane(state, beast, heading), strict=False), 1):
            if to != shifted(at, heading, steps):
                return self.why_not_at(state, self.who, to)
            if isinstance(toll, str):
                return toll
            used += toll
        turns = int(heading != facing)
        return bad_end(state, beast, self.path[-1]) or Tread((heading,) * len(self.path), used, turns)


class Drive(Onrush, frozen=True):
    """The beast moves as far as its speed says, for 1 of its AP: straight on at ×3 and faster."""

    title = "Drive"
    on = "drive"
    no_offers = "There is no room to run at this speed. Slow down, or turn."

    @classmethod
    def can_do(cls, beast: Kind) -> bool:
        return "fly" not in beast.abilities


@hooks.GAIT_VETOES
def only_by_driving(state: State, who: int) -> bool:
    return ridden_beast(state, who) is not None
