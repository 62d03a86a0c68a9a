"""Climb or Jump: a run that crosses one square of wall, water or fence."""

from collections.abc import Iterable, Iterator
from typing import Final, Self

from game.dice.narrative import HARD
from game.grid.squares import Direction, Square, shifted
from game.model.commands import Pending, Step
from game.model.components import Place, Riding
from game.model.statblocks import Kind
from game.model.state import State
from game.rules import hooks
from game.rules.action_points import cannot_pay, spend
from game.rules.beasts.driving import Onrush
from game.rules.beasts.handling import speed_of
from game.rules.checks import Attempt, roll_check
from game.rules.creatures import DASH, leader_of, name_of, team_of
from game.rules.falls import fall
from game.rules.orders import legal
from game.rules.position import legs_ahead, stop
from game.rules.travel import Course, Stride
from game.rules.walking import bad_step

CLIMB: Final = "climb"
LARGEST_CLIMBER: Final = 3


def is_obstacle(state: State, square: Square) -> bool:
    return bool(state.grid.bit(square) & ~state.ground.standing_room)


class Climb(Onrush, frozen=True):
    """Drive straight across one square of wall, water or fence, on a Hard Athletics check. 1 rider AP."""

    title = "Climb or Jump"
    on = "drive"
    least_speed = 2
    straight_from = 2
    no_offers = "No straight run at this speed crosses just one square of wall, water or fence."

    @classmethod
    def can_do(cls, beast: Kind) -> bool:
        return CLIMB in beast.abilities and beast.silhouette <= LARGEST_CLIMBER

    @classmethod
    def barred(cls, state: State, who: int) -> str | None:
        return super().barred(state, who) or cannot_pay(state, who)

    @classmethod
    def lane(cls, state: State, beast: int, heading: Direction) -> Iterator[int | str]:
        ground, team, dashing = state.ground, team_of(state, beast), speed_of(state, beast) >= DASH
        at = state.get(beast, Place).at
        while True:
            start, at = at, shifted(at, heading)
            if is_obstacle(state, at):
                yield 1
            elif at in state.bodies and (dashing or team_of(state, state.bodies[at]) != team):
                yield f"{name_of(state, state.bodies[at])} is in the way."
            elif dashing and ground[at].slow:
                yield f"There is {ground[at].name} in the lane."
            elif at in state.grid and is_obstacle(state, start):
                yield ground[at].mounted
            else:
                yield bad_step(state, team, start, at) or ground[at].mounted

    @classmethod
    def offers(cls, state: State, who: int) -> list[Self]:
        return legal(state, super().offers(state, who))

    def plot(self, state: State) -> Course | str:
        course = super().plot(state)
        if isinstance(course, str) or sum(is_obstacle(state, square) for square in self.path) == 1:
            return course
        return "A Climb crosses just one square of wall, water or fence."

    def set_off(self, state: State, course: Course) -> None:
        spend(state, self.who, 1, CLIMB)
        super().set_off(state, course)

    def stride(self, body: int, to: Square, speed: int, facing: Direction | None) -> Stride:
        return Scramble(body, to, speed, facing)


class Scramble(Stride, frozen=True):
    jumps = False


@hooks.BEFORE_STEP.early
def meet_obstacle(state: State, stride: Stride) -> Iterable[Pending]:
    return (Clamber(stride.body),) if type(stride) is Scramble and is_obstacle(state, stride.to) else ()


class Clamber(Step, frozen=True):
    beast: int

    def resolve(self, state: State) -> None:
        if legs_ahead(state, self.beast):
            rider = leader_of(state, self.beast)
            rolled = roll_check(state, Attempt(rider, CLIMB, HARD, self.beast, "athletics", "strength"))
            if rolled.despairs and state.find(rider, Riding):
                fall(state, rider)
            elif not rolled.passed:
                stop(state, self.beast)
