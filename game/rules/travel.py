"""A move, square by square, whichever order began it."""

from collections.abc import Iterator, Sequence
from typing import ClassVar, NamedTuple, Self

from msgspec.structs import replace

from game.grid.bitboard import Mask
from game.grid.squares import Direction, Square, step_direction
from game.model import events
from game.model.commands import Command, Pending
from game.model.components import Facing, Footwork, Place
from game.model.state import State
from game.rules.action_points import cannot_pay, spend
from game.rules.creatures import DASH, Stance, body_of, compass, facing_of, leader_of, stance_of, team_of
from game.rules.hooks import AFTER_STEP, BEFORE_STEP, GAIT_VETOES, MOVE_BANS
from game.rules.orders import Deed, Order
from game.rules.position import Leg, cut_short, relocate, set_speed
from game.rules.turning import Turn, face

Deeds = tuple[tuple[int, Command], ...]
"""What the rider does on the way, each after that many steps."""


class Course(NamedTuple):
    """A legal move, worked out."""

    path: tuple[Square, ...]
    facings: tuple[Direction | None, ...]
    """For each step."""
    speed: int
    ap: int
    """Paid when it is ordered. Turns on the way are paid for as they come."""
    on: str
    used: int
    paid: int
    turn_ap: int = 0
    veer: Direction | None = None
    """The facing of a straight run, which it takes as it sets off."""


class Movement(Order, frozen=True, kw_only=True):
    deeds: Deeds = ()

    straight_from: ClassVar[int] = DASH
    """The speed from which it keeps to a straight line."""
    flying_start: ClassVar[int] = 0
    """The squares of run-up that it brings from the round before."""

    def plot(self, state: State) -> Course | str:
        """The course, or why there is none."""
        raise NotImplementedError

    def course(self, state: State) -> Course:
        course = self.plot(state)
        assert not isinstance(course, str), course
        return course

    @classmethod
    def suits(cls, state: State, who: int) -> bool:
        return not any(veto(state, who) for veto in GAIT_VETOES)

    @classmethod
    def barred(cls, state: State, who: int) -> str | None:
        return MOVE_BANS.first(state, who)

    @classmethod
    def by_way_of(cls, state: State, who: int, squares: Mask) -> Iterator[tuple[Self, int]]:
        """Ways to reach any of these squares, each with the number of steps that gets there."""
        shortest: dict[Square, tuple[Self, int]] = {}
        start = (state.get(who, Place).at,) if cls.flying_start else ()
        for movement in cls.offers(state, who):
            for steps, square in enumerate(start + movement.course(state).path, 1 - len(start)):
                if squares & state.grid.bit(square):
                    shortest.setdefault(square, (movement, steps))
        return iter(shortest.values())

    def onward(self, state: State, steps: int) -> Sequence[Self]:
        """Every form of this order that begins with the same steps and deeds."""
        begun = self.course(state).path[:steps]
        others = (
            other for other in self.offers(state, self.who) if other.course(state).path[:steps] == begun
        )
        return [replace(other, deeds=self.deeds) for other in others]

    def flaw(self, state: State) -> str | None:
        course = self.plot(state)
        if isinstance(course, str):
            return course
        return cannot_pay(state, body_of(state, self.who), course.ap + course.turn_ap) or (
            self._flaw_in_deeds(state, course) if self.deeds else None
        )

    def _flaw_in_deeds(self, state: State, course: Course) -> str | None:
        """Try each deed on its square, then put everything back."""
        body, last = body_of(state, self.who), 0
        with state.supposing():
            self.set_off(state, course)
            for steps, deed in self.deeds:
                if not (isinstance(deed, Order) and deed.mid_move and deed.who == self.who):
                    return "That cannot be done in the middle of a move."
                if not last <= steps <= len(course.path):
                    return "Deeds must come in order, on squares of the move."
                last = steps
                if steps:
                    suppose_at(state, body, course, steps)
                if reason := deed.refusal(state):
                    return reason
                deed.perform(state)
                facing = course.facings[steps] if steps < len(course.path) else None
                turns = facing is not None and facing != facing_of(state, body)
                if turns and (reason := Turn.barred(state, self.who)):
                    return reason
        return None

    def set_off(self, state: State, course: Course) -> None:
        body = body_of(state, self.who)
        spend(state, body, course.ap, course.on)
        state.put(body, replace(state.get(body, Footwork), used=course.used, paid=course.paid))
        set_speed(state, body, course.speed)
        if course.veer is not None:
            spend(state, body, course.turn_ap, "turn")
            face(state, body, course.veer)
        if self.flying_start:
            state.put(body, replace(state.get(body, Footwork), heading=course.veer, run_up=self.flying_start))

    def perform(self, state: State) -> None:
        course, body = self.course(state), body_of(state, self.who)
        self.set_off(state, course)
        agenda: list[Pending] = [
            self.stride(body, to, course.speed, facing) for to, facing in zip(*course[:2], strict=True)
        ]
        for steps, deed in reversed(self.deeds):
            agenda.insert(steps, Deed(deed, body))
        state.push(*agenda)

    def stride(self, body: int, to: Square, speed: int, facing: Direction | None) -> "Stride":
        return Stride(body, to, speed, facing)

    def stances(self, state: State) -> list[Stance]:
        """The unit's stance before its first step and after each one."""
        course, start = self.course(state), stance_of(state, self.who)
        footwork = state.get(body_of(state, self.who), Footwork)
        heading, run_up, at = footwork.heading, footwork.run_up, start.at
        if self.flying_start:
            heading, run_up = course.veer, self.flying_start
        stances = [Stance(at, start.facing if course.veer is None else course.veer, course.speed, run_up)]
        for to, facing in zip(course.path, course.facings, strict=True):
            direction = step_direction(at, to)
            run_up = _run_up(run_up if facing == stances[-1].facing else 0, heading, direction, facing)
            heading, at = direction, to
            stances.append(Stance(to, facing, course.speed, run_up))
        return stances


def suppose_at(state: State, body: int, course: Course, steps: int) -> None:
    """Put a mover where that many steps would, with none of what might happen on the way."""
    _arrive(state, body, course.path[steps - 1])
    state.put(body, replace(state.get(body, Footwork), may_turn=True))
    if (facing := course.facings[steps - 1]) is not None:
        state.put(body, Facing(facing))


def _arrive(state: State, body: int, at: Square) -> None:
    crowded = state.bodies.get(at, body) != body or (terrain := state.ground[at]).fence or terrain.closed
    relocate(state, body, at, state.get(body, Place).footing or at if crowded else at)


def _run_up(
    so_far: int, heading: Direction | None, direction: Direction | None, facing: Direction | None
) -> int:
    if facing is not None and direction is not None and 1 < (direction - facing) % 8 < 7:
        return 0
    return so_far + 1 if direction == heading else 1


class Stride(Leg, frozen=True):
    """One step. The order is any turn, Reprisals, the step itself, then Braces."""

    speed: int
    facing: Direction | None
    cleared: bool = False
    """Whether whatever comes before the step has had its chance."""

    jumps: ClassVar[bool] = True
    """Whether a fence takes the usual Riding trial."""

    def resolve(self, state: State) -> None:
        if not self.cleared:
            if self.is_blocked(state) or not self._turn(state):
                state.push(self)
                cut_short(state, self.body)
                return
            if first := [step for rule in BEFORE_STEP for step in rule(state, self)]:
                state.push(*first, replace(self, cleared=True))
                return
        self._step(state)

    def is_blocked(self, state: State) -> bool:
        """The way was clear when the move was ordered, but someone may have fallen across it since."""
        other = state.bodies.get(self.to, self.body)
        return other != self.body and (
            self.speed >= DASH or team_of(state, other) != team_of(state, self.body)
        )

    def _turn(self, state: State) -> bool:
        if self.facing is None or self.facing == state.get(self.body, Facing).direction:
            return True
        turn = Turn(leader_of(state, self.body), self.facing)
        if turn.refusal(state):
            return False
        turn.perform(state)
        return True

    def _step(self, state: State) -> None:
        body, start = self.body, state.get(self.body, Place).at
        direction, was = step_direction(start, self.to), state.get(body, Footwork)
        _arrive(state, body, self.to)
        state.put(
            body,
            Footwork(was.used, was.paid, direction, _run_up(was.run_up, was.heading, direction, self.facing)),
        )
        if self.facing is None and direction is not None and state.find(body, Facing):
            # A loose horse points the way that it last ran, which is how the next rider finds it.
            state.put(body, Facing(direction))
        state.emit(events.Step(body, start, self.to, self.speed, compass(self.facing)))
        if then := [step for rule in AFTER_STEP for step in rule(state, self, start)]:
            state.push(*then)
