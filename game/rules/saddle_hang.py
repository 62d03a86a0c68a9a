"""The Saddle Hang trick."""

from game.model import events
from game.model.components import Component, Riding
from game.model.state import State
from game.rules import hooks
from game.rules.action_points import cannot_pay, spend
from game.rules.blows import Swing
from game.rules.creatures import body_of, knows, name_of
from game.rules.orders import Order


class Hanging(Component, frozen=True):
    pass


class SaddleHang(Order, frozen=True):
    """Hang on the mount's flank, for 1 AP. Missiles must take the mount, and the rider cannot attack."""

    title = "Saddle Hang"
    mid_move = True

    @classmethod
    def suits(cls, state: State, who: int) -> bool:
        return bool(
            knows(state, who, "saddle_hang") and state.find(who, Riding) and not state.find(who, Hanging)
        )

    @classmethod
    def barred(cls, state: State, who: int) -> str | None:
        return cannot_pay(state, who)

    def perform(self, state: State) -> None:
        spend(state, self.who, 1, "saddle_hang")
        state.put(self.who, Hanging())
        state.emit(events.Hang(self.who, hanging=True))


class SitUp(Order, frozen=True):
    """Get back up into the saddle, for 1 AP."""

    title = "Sit up"
    mid_move = True

    @classmethod
    def suits(cls, state: State, who: int) -> bool:
        return state.find(who, Hanging) is not None

    @classmethod
    def barred(cls, state: State, who: int) -> str | None:
        return cannot_pay(state, who)

    def perform(self, state: State) -> None:
        spend(state, self.who, 1, "sit_up")
        let_go(state, self.who, body_of(state, self.who))


@hooks.UNSEATED
def let_go(state: State, rider: int, mount: int) -> None:
    if state.find(rider, Hanging):
        state.drop(rider, Hanging)
        state.emit(events.Hang(rider, hanging=False))


@hooks.ARMS_BANS
def hanging(state: State, who: int) -> str | None:
    return f"{name_of(state, who)} cannot attack from a Saddle Hang." if state.find(who, Hanging) else None


@hooks.AIM_BANS
def hidden_by_the_mount(state: State, swing: Swing) -> str | None:
    return hangs_out_of_sight(state, swing.target) if swing.weapon.range else None


def hangs_out_of_sight(state: State, target: int) -> str | None:
    if state.find(target, Hanging):
        return f"{name_of(state, target)} hangs behind the mount: a missile must take the mount."
    return None
