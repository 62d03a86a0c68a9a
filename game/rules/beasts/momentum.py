"""A beast keeps its speed from round to round, and changes it only before it Drives."""

from typing import ClassVar

from game.model.components import Footwork, Ridden
from game.model.state import State
from game.model.tagged import snake_case
from game.rules import hooks
from game.rules.action_points import cannot_pay, spend
from game.rules.beasts.handling import AGILE_SILHOUETTES, nature_of, ridden_beast, speed_of
from game.rules.beasts.strain import strain, strain_of
from game.rules.creatures import DASH, body_of, kind_of, name_of
from game.rules.orders import Order
from game.rules.position import set_speed


def has_driven(state: State, beast: int) -> bool:
    return state.get(beast, Footwork).used > 0


class ChangeOfSpeed(Order, frozen=True):
    sets_the_pace = True
    at_the_limit: ClassVar[str] = "is at its top speed"

    @classmethod
    def new_speed(cls, speed: int, top: int) -> int:
        raise NotImplementedError

    @classmethod
    def result(cls, state: State, who: int) -> int:
        return cls.new_speed(speed_of(state, who), nature_of(state, body_of(state, who)).top_speed)

    @classmethod
    def suits(cls, state: State, who: int) -> bool:
        return ridden_beast(state, who) is not None

    @classmethod
    def barred(cls, state: State, who: int) -> str | None:
        beast, speed = body_of(state, who), speed_of(state, who)
        if has_driven(state, beast):
            return "A beast changes speed only before it moves."
        if reason := hooks.MOVE_BANS.first(state, who) or cannot_pay(state, beast):
            return reason
        result = cls.result(state, who)
        if result == speed:
            return f"{name_of(state, beast)} {cls.at_the_limit}."
        if speed < DASH <= result:
            return hooks.DASH_BANS.first(state, who) or hooks.DASH_BANS.first(state, beast)
        return None

    def perform(self, state: State) -> None:
        beast = body_of(state, self.who)
        spend(state, beast, 1, snake_case(type(self).__name__))
        set_speed(state, beast, self.result(state, self.who))

    def label(self, state: State) -> str:
        return f"{self.title} to ×{self.result(state, self.who)}"


class Accelerate(ChangeOfSpeed, frozen=True):
    """The beast's speed goes up by 1, for 1 of its AP. It keeps that speed for as long as it keeps moving."""

    title = "Accelerate"

    @classmethod
    def new_speed(cls, speed: int, top: int) -> int:
        return min(speed + 1, top)


class Decelerate(ChangeOfSpeed, frozen=True):
    """The beast's speed goes down by 1, for 1 of its AP."""

    title = "Decelerate"
    at_the_limit = "is standing still"

    @classmethod
    def new_speed(cls, speed: int, top: int) -> int:
        return max(speed - 1, 0)


class PunchIt(ChangeOfSpeed, frozen=True):
    """Straight to top speed, for 1 of the beast's AP and 1 strain for each point gained."""

    title = "Punch It"

    @classmethod
    def new_speed(cls, speed: int, top: int) -> int:
        return top

    @classmethod
    def suits(cls, state: State, who: int) -> bool:
        beast = ridden_beast(state, who)
        return beast is not None and beast.silhouette in AGILE_SILHOUETTES

    def gain(self, state: State) -> int:
        return self.result(state, self.who) - speed_of(state, self.who)

    def perform(self, state: State) -> None:
        gain = self.gain(state)
        super().perform(state)
        strain(state, body_of(state, self.who), gain, "punch_it")

    def label(self, state: State) -> str:
        beast = body_of(state, self.who)
        after = strain_of(state, beast) + self.gain(state)
        return f"{super().label(state)}: strain {after} of {nature_of(state, beast).strain}"


def strain_of_halting(speed: int) -> int:
    """A point of speed is lost freely, and each one after it strains. Standing still sheds 1."""
    return speed - 1


@hooks.TURN_ENDS.early
def pull_up(state: State, beast: int) -> None:
    if kind_of(state, beast).beast and not (has_driven(state, beast) and state.find(beast, Ridden)):
        lost = speed_of(state, beast)
        set_speed(state, beast, 0)
        if not has_driven(state, beast):
            strain(state, beast, strain_of_halting(lost), "pull_up" if lost else "rest")


@hooks.UNSEATED.early
def drop_to_a_halt(state: State, rider: int, mount: int) -> None:
    if kind_of(state, mount).beast:
        set_speed(state, mount, 0)
