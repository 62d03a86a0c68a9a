"""Push: a trampling beast shoves a cart, a boulder or a barricade."""

from typing import Final, Self

from msgspec.structs import replace

from game.dice.narrative import FORMIDABLE, HARD
from game.grid.squares import AHEAD, Square, bearing, shifted, step_direction
from game.model import events
from game.model.commands import Step
from game.model.components import FIELD, Clutter, Facing, Place
from game.model.statblocks import Kind, Solid
from game.model.state import State
from game.rules.action_points import spend
from game.rules.beasts.handling import RidersSkill, ridden_beast, speed_of
from game.rules.checks import Attempt, roll_check
from game.rules.conditions import held_fast
from game.rules.creatures import body_of, kind_of, name_of
from game.rules.orders import legal
from game.rules.position import free_squares

PUSH: Final = "push"
SMALLEST_PUSHER: Final = 2
FASTEST_PUSH: Final = 1


def solid_at(state: State, square: Square) -> Solid:
    """For a square that one now stands on."""
    return state.scenario.solids[state.get(FIELD, Clutter).solids.index(square)].solid


def push_difficulty(state: State, beast: int, solid: int) -> int:
    larger_by = state.scenario.solids[solid].solid.silhouette - kind_of(state, beast).silhouette
    return max(0, HARD + larger_by)


def can_shift(state: State, beast: int, solid: int) -> bool:
    return push_difficulty(state, beast, solid) <= FORMIDABLE


class Push(RidersSkill, frozen=True):
    """Shove a solid object in front of the beast one square, on a Survival check, for 1 AP."""

    at: Square

    title = "Push"
    on_a_solid = True
    no_offers = "Nothing that it can shove stands just ahead, with a free square behind it."

    @classmethod
    def can_do(cls, beast: Kind) -> bool:
        return beast.silhouette >= SMALLEST_PUSHER

    @classmethod
    def suits(cls, state: State, who: int) -> bool:
        beast = ridden_beast(state, who)
        tramples = beast and any(state.weapons[name].nature == "trample" for name in beast.weapons)
        return bool(tramples) and super().suits(state, who)

    @classmethod
    def barred(cls, state: State, who: int) -> str | None:
        if speed_of(state, who) > FASTEST_PUSH:
            return "A beast pushes only at speed 0 or 1."
        return super().barred(state, who) or held_fast(state, body_of(state, who))

    @classmethod
    def offers(cls, state: State, who: int) -> list[Self]:
        return legal(state, [cls(who, at) for at in state.get(FIELD, Clutter).solids])

    @classmethod
    def why_not_at(cls, state: State, who: int, square: Square) -> str:
        return cls(who, square).flaw(state) or ""

    def flaw(self, state: State) -> str | None:
        beast, solids = body_of(state, self.who), state.get(FIELD, Clutter).solids
        if self.at not in solids:
            return "There is no solid object there."
        way = step_direction(state.get(beast, Place).at, self.at)
        if way is None or way not in AHEAD[state.get(beast, Facing).direction]:
            return "It must be on one of the three squares ahead."
        if not can_shift(state, beast, solids.index(self.at)):
            return f"It is too large for {name_of(state, beast)} to shift."
        room = state.grid.bit(shifted(self.at, way)) & free_squares(state)
        return None if room else "There is no free square behind it."

    def perform(self, state: State) -> None:
        spend(state, self.who, 1, PUSH)
        state.push(Shove(self.who, state.get(FIELD, Clutter).solids.index(self.at)))

    def square(self, state: State) -> Square:
        return self.at


class Shove(Step, frozen=True):
    rider: int
    solid: int

    def resolve(self, state: State) -> None:
        beast, clutter = body_of(state, self.rider), state.get(FIELD, Clutter)
        if roll_check(
            state, Attempt(self.rider, PUSH, push_difficulty(state, beast, self.solid), beast)
        ).passed:
            solids = list(clutter.solids)
            start = solids[self.solid]
            solids[self.solid] = to = shifted(start, bearing(state.get(beast, Place).at, start))
            state.put(FIELD, replace(clutter, solids=tuple(solids)))
            state.emit(events.Shove(beast, self.solid, start, to))
