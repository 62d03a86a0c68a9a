"""Ordinary movement, at x1 and x2."""

from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple, Self

from game.grid.bitboard import Mask
from game.grid.squares import AHEAD, DIRECTIONS, Direction, Square, bearing, shifted, step_direction
from game.model.components import Facing, Footwork, Place, Riding
from game.model.state import State
from game.rules.action_points import cannot_pay, spend
from game.rules.creatures import DASH, body_of, facing_of, kind_of, name_of, team_of
from game.rules.fences import bad_jump
from game.rules.orders import Lazily, Order, legal
from game.rules.reach import Reach, Route, least_jump
from game.rules.travel import Course, Deeds, Movement, suppose_at
from game.rules.turning import Turn, turn_cost

AHEAD_ONLY: Final = "A mount steps only into the three squares ahead of it."
ONE_FACING_EACH: Final = "Give one facing for each step, and only for a mounted move."


def speed_for(cost: int, pace: int) -> int:
    return -(-cost // pace)


def bad_step(state: State, team: int, start: Square, to: Square) -> str | None:
    """What forbids a step, whoever takes it and however fast."""
    ground, direction = state.ground, step_direction(start, to)
    if direction is None:
        return "Each step must go to a neighbouring square."
    if ground[to].closed:
        return f"Nobody can enter {ground[to].name}."
    if ground.cuts_corner(start, direction):
        return "There is no gap between those two corners."
    if (other := state.bodies.get(to)) and team_of(state, other) != team:
        return f"{name_of(state, other)} is in the way."
    return None


def bad_end(state: State, body: int, square: Square) -> str | None:
    if state.bodies.get(square, body) != body:
        return "A move must end on a free square."
    terrain = state.ground[square]
    if terrain.closed:
        return f"A move cannot end in {terrain.name}."
    return "Nobody can stop on a fence." if terrain.fence else None


class Tread(NamedTuple):
    facings: tuple[Direction | None, ...]
    used: int
    """All this turn's movement, by the end of it."""
    turns: int


def tread(state: State, who: int, path: tuple[Square, ...], turned_to: tuple[Direction, ...]) -> Tread | str:
    """What it takes to go along a path at x1 or x2, or why that cannot be done."""
    body = body_of(state, who)
    facing, start, team = facing_of(state, body), state.get(body, Place).at, team_of(state, body)
    if turned_to and (facing is None or len(turned_to) != len(path)):
        return ONE_FACING_EACH
    facings = turned_to or (facing,) * len(path)
    ground, pace = state.ground, kind_of(state, body).pace
    at, used, turns, jumping = start, state.get(body, Footwork).used, 0, False
    for to, turned in zip(path, facings, strict=True):
        if reason := bad_step(state, team, at, to):
            return reason
        terrain = ground[to]
        if turned is None:
            used += terrain.foot
        elif turned not in DIRECTIONS or step_direction(at, to) not in AHEAD[turned]:
            return AHEAD_ONLY
        else:
            turns += turned != facing
            used += 1 if terrain.fence else terrain.mounted
            used = max(used, least_jump(pace)) if jumping else used
            jumping = terrain.fence
        at, facing = to, turned
    reason = bad_end(state, body, at) or bad_jump(state, start, path, facings)
    if not reason and facings[0] != facing_of(state, body):
        reason = Turn.barred(state, who)
    return reason or Tread(facings, used, turns)


class Move(Movement, frozen=True):
    """Move at ×1 for 1 AP, or at ×2 for 2. A mount steps only into the three squares ahead of it."""

    path: tuple[Square, ...]
    facings: tuple[Direction, ...] = ()
    """For each step of a mounted move, where a change is a turn. Left out, the facing stays."""

    title = "Move"
    no_offers = "There is nowhere to go."

    @classmethod
    def barred(cls, state: State, who: int) -> str | None:
        body = body_of(state, who)
        footwork = state.get(body, Footwork)
        return super().barred(state, who) or cannot_pay(state, body, int(footwork.paid <= footwork.used))

    @classmethod
    def why_not_at(cls, state: State, who: int, square: Square) -> str:
        body, terrain = body_of(state, who), state.ground[square]
        if terrain.closed:
            return f"Nobody can enter {terrain.name}."
        facing, way = facing_of(state, body), bearing(state.get(body, Place).at, square)
        must_turn = facing is not None and way not in AHEAD[facing] and turn_cost(state, who)
        steering = " Turning the mount costs 1 AP." if must_turn else ""
        return bad_end(state, body, square) or f"{name_of(state, who)} cannot get there this turn.{steering}"

    @classmethod
    def along(cls, who: int, route: Route | None, deeds: Deeds = ()) -> Self:
        assert route
        return cls(who, route.path, route.facings, deeds=deeds)

    @classmethod
    def offers(cls, state: State, who: int) -> Sequence[Self]:
        """One move to each square in reach."""
        reach = Reach(state, who)
        squares = list(state.grid.squares(reach.squares))
        return Lazily(squares, lambda square: cls.along(who, reach.route(square)))

    @classmethod
    def by_way_of(cls, state: State, who: int, squares: Mask) -> Iterator[tuple[Self, int]]:
        reach = Reach(state, who)
        for square in state.grid.squares(squares & reach.squares):
            routes = [
                reach.route(square),
                *reach.routes(square),
                *(reach.route(square, way) for way in DIRECTIONS),
            ]
            for route in dict.fromkeys(routes):
                if route:
                    yield cls.along(who, route), len(route.path)

    def onward(self, state: State, steps: int) -> Sequence[Self]:
        course, body = self.course(state), body_of(state, self.who)
        facings = tuple(facing for facing in course.facings if facing is not None)
        with state.supposing():
            self.set_off(state, course)
            spend(state, body, course.turn_ap, "turn")
            suppose_at(state, body, course, len(self.path))
            for _, deed in self.deeds:
                assert isinstance(deed, Order)
                deed.perform(state)
            rest = [] if self.barred(state, self.who) else list(self.offers(state, self.who))
        longer = [
            type(self)(self.who, self.path + more.path, facings + more.facings, deeds=self.deeds)
            for more in rest
        ]
        return [self, *longer]

    def square(self, state: State) -> Square:
        return self.path[-1]

    def plot(self, state: State) -> Course | str:
        if not self.path:
            return "A move needs at least one step."
        trod = tread(state, self.who, self.path, self.facings)
        if isinstance(trod, str):
            return trod
        body, (facings, used, turns) = body_of(state, self.who), trod
        paid, pace = state.get(body, Footwork).paid, kind_of(state, body).pace
        ap, speed = max(0, speed_for(used - paid, pace)), min(speed_for(used, pace), DASH - 1)
        turn_ap = turns and turns * turn_cost(state, self.who)
        return Course(self.path, facings, speed, ap, "move", used, paid + ap * pace, turn_ap)


class Sidestep(Movement, frozen=True):
    """The mount takes a single step to the side or back, for 1 of its AP, and keeps its facing."""

    to: Square

    title = "Sidestep"
    no_offers = "There is no room beside or behind the mount."

    @classmethod
    def suits(cls, state: State, who: int) -> bool:
        return state.find(who, Riding) is not None and super().suits(state, who)

    @classmethod
    def barred(cls, state: State, who: int) -> str | None:
        return super().barred(state, who) or cannot_pay(state, body_of(state, who))

    @classmethod
    def offers(cls, state: State, who: int) -> list[Self]:
        at = state.get(who, Place).at
        return legal(state, [cls(who, shifted(at, direction)) for direction in DIRECTIONS])

    def square(self, state: State) -> Square:
        return self.to

    def plot(self, state: State) -> Course | str:
        mount = body_of(state, self.who)
        at, facing = state.get(mount, Place).at, state.get(mount, Facing).direction
        if reason := bad_step(state, team_of(state, mount), at, self.to) or bad_end(state, mount, self.to):
            return reason
        if step_direction(at, self.to) in AHEAD[facing]:
            return "That square is ahead: it is an ordinary move."
        footwork, cost = state.get(mount, Footwork), state.ground[self.to].mounted
        speed = min(speed_for(footwork.used + cost, kind_of(state, mount).pace), DASH - 1)
        return Course((self.to,), (facing,), speed, 1, "move", footwork.used + cost, footwork.paid + cost)
