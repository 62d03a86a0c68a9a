"""Spur and Gallop: straight runs at x3 and faster."""

from collections.abc import Iterator, Sequence
from itertools import dropwhile, islice
from typing import ClassVar, Self

from game.grid.bitboard import Mask
from game.grid.squares import AHEAD, Direction, Square, distance, line_direction, rear_arc, shifted
from game.model.components import Component, Facing, Place, Riding, Speed
from game.model.state import State
from game.rules.action_points import cannot_pay
from game.rules.blows import RUN_UP
from game.rules.creatures import body_of, kind_of, knows, name_of, team_of
from game.rules.hooks import DASH_BANS, LANE_BANS
from game.rules.travel import Course, Movement
from game.rules.walking import bad_end, bad_step, speed_for


class Run(Component, frozen=True):
    """A mount's latest run at x3 or faster."""

    round: int
    heading: Direction


def obstacles(state: State, mount: int, heading: Direction, speed: int) -> Iterator[str | None]:
    """For each square straight on from the mount, what bars a run through it."""
    ground, team, at = state.ground, team_of(state, mount), state.get(mount, Place).at
    while True:
        start, at = at, shifted(at, heading)
        terrain = ground[at]
        if at in state.bodies:
            yield f"{name_of(state, state.bodies[at])} is in the lane."
        elif terrain.slow:
            yield f"There is {terrain.name} in the lane."
        elif terrain.fence and ground[start].fence:
            yield "A mount jumps only one square of fence."
        else:
            yield bad_step(state, team, start, at) or LANE_BANS.first(state, speed, terrain)


class Dash(Movement, frozen=True):
    to: Square

    ap = 2
    trick: ClassVar[str]
    speeds: ClassVar[tuple[int, int]]
    off_line: ClassVar[str]
    or_less: ClassVar[str] = ""

    @classmethod
    def headings(cls, state: State, mount: int) -> Sequence[Direction]:
        raise NotImplementedError

    @classmethod
    def lengths(cls, state: State, mount: int) -> range:
        pace = kind_of(state, mount).pace
        return range((cls.speeds[0] - 1) * pace + 1, cls.speeds[1] * pace + 1)

    @classmethod
    def early_ends(cls, state: State, mount: int) -> Mask:
        """The squares on which it may end short of its least length."""
        return 0

    @classmethod
    def suits(cls, state: State, who: int) -> bool:
        return (
            state.find(who, Riding) is not None and knows(state, who, cls.trick) and super().suits(state, who)
        )

    @classmethod
    def barred(cls, state: State, who: int) -> str | None:
        mount = body_of(state, who)
        return super().barred(state, who) or cannot_pay(state, mount, cls.ap) or DASH_BANS.first(state, who)

    @classmethod
    def offers(cls, state: State, who: int) -> list[Self]:
        """Along each lane in turn, shortest first."""
        mount = body_of(state, who)
        at, lengths, offers = state.get(mount, Place).at, cls.lengths(state, mount), []
        early_ends = cls.early_ends(state, mount)
        for heading in cls.headings(state, mount):
            for length, obstacle in enumerate(obstacles(state, mount, heading, cls.speeds[0]), 1):
                if obstacle or length > lengths[-1]:
                    break
                to = shifted(at, heading, length)
                if (length in lengths or state.grid.bit(to) & early_ends) and not bad_end(state, mount, to):
                    offers.append(cls(who, to))
        return offers

    @classmethod
    def why_not_at(cls, state: State, who: int, square: Square) -> str:
        return cls(who, square).flaw(state) or ""

    def square(self, state: State) -> Square:
        return self.to

    def plot(self, state: State) -> Course | str:
        mount = body_of(state, self.who)
        at, lengths = state.get(mount, Place).at, self.lengths(state, mount)
        heading, length = line_direction(at, self.to), distance(at, self.to)
        if heading is None or heading not in self.headings(state, mount):
            return self.off_line
        early = length < lengths[0] and state.grid.bit(self.to) & self.early_ends(state, mount)
        if length not in lengths and not early:
            return f"A {self.title} runs {lengths[0]} to {lengths[-1]} squares{self.or_less}."
        speed = max(self.speeds[0], speed_for(length, kind_of(state, mount).pace))
        lane = islice(obstacles(state, mount, heading, speed), length)
        if reason := next(filter(None, lane), None) or bad_end(state, mount, self.to):
            return reason
        path = tuple([shifted(at, heading, steps) for steps in range(1, length + 1)])
        return Course(path, (heading,) * length, speed, self.ap, self.trick, length, length, veer=heading)

    def set_off(self, state: State, course: Course) -> None:
        super().set_off(state, course)
        mount = body_of(state, self.who)
        state.put(mount, Run(state.round, state.get(mount, Facing).direction))


class Spur(Dash, frozen=True):
    """Run at ×3 or ×4 in a straight line, for both of the mount's AP. It may veer 45° as it starts."""

    title = "Spur"
    trick = "spur"
    speeds = (3, 4)
    off_line = "A Spur runs in a straight line, ahead or 45° to either side."
    no_offers = "No lane ahead is long enough, and clear of creatures and slow ground."

    @classmethod
    def headings(cls, state: State, mount: int) -> Sequence[Direction]:
        return AHEAD[state.get(mount, Facing).direction]


class Gallop(Dash, frozen=True):
    """After a round at ×3 or ×4, run on along the same line at ×5 or ×6, for both of the mount's AP.

    It charges from its first square, and nobody can defend. Once beside an enemy it may pull up early.
    """

    title = "Gallop"
    trick = "gallop"
    speeds = (5, 6)
    flying_start = RUN_UP
    off_line = "A Gallop carries straight on from last round's run."
    or_less = ", or less once it has come beside an enemy"
    no_offers = "The lane ahead is not long enough, or not clear of creatures and slow ground."

    @classmethod
    def headings(cls, state: State, mount: int) -> Sequence[Direction]:
        return (state.get(mount, Facing).direction,)

    @classmethod
    def early_ends(cls, state: State, mount: int) -> Mask:
        grid, at, heading = state.grid, state.get(mount, Place).at, state.get(mount, Facing).direction
        beside = grid.spread(state.hostile_to(team_of(state, mount)) & ~grid.mask(rear_arc(at, heading)))
        lane = [shifted(at, heading, steps) for steps in range(cls.lengths(state, mount)[0])]
        return grid.mask(dropwhile(lambda square: not grid.bit(square) & beside, lane)) & ~grid.bit(at)

    @classmethod
    def barred(cls, state: State, who: int) -> str | None:
        mount = body_of(state, who)
        run = state.find(mount, Run)
        if reason := super().barred(state, who):
            return reason
        if not run or run.round != state.round - 1 or state.get(mount, Speed).multiplier not in Spur.speeds:
            return "A Gallop needs a run at ×3 or ×4 in the round before."
        return None if run.heading == state.get(mount, Facing).direction else cls.off_line
