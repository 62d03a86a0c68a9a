"""Riding a beast that has no rank of Trained Mount."""

from collections.abc import Iterator
from typing import Final

from game.dice.chances import OneOf
from game.dice.narrative import AVERAGE, Symbols
from game.grid.squares import COMPASS, DIRECTIONS, distance, shifted
from game.model import events
from game.model.commands import Step
from game.model.components import Footwork, Place, Ridden
from game.model.state import State
from game.rules import hooks
from game.rules.action_points import points_of, spend
from game.rules.beasts.handling import nature_of
from game.rules.blows import cannot_attack, swing_at
from game.rules.checks import Attempt, Factor, roll_check
from game.rules.creatures import Stance, kind_of, leader_of, on_field
from game.rules.defence import deliver
from game.rules.falls import fall
from game.rules.gaits import obstacles
from game.rules.position import cut_short, set_speed, stop
from game.rules.saddle import UNWILLING
from game.rules.travel import Stride
from game.rules.turning import face

ANY_HEADING: Final = OneOf(len(DIRECTIONS))


@hooks.MASTERING
def survival_check(state: State, rider: int, mount: int) -> bool | None:
    if kind_of(state, mount).beast:
        return roll_check(state, Attempt(rider, UNWILLING, AVERAGE, mount)).passed
    return None


def _wild_ride(state: State, attempt: Attempt) -> int | None:
    """The untrained beast that this check is made from the back of."""
    beast = attempt.beast
    return beast if beast and state.find(beast, Ridden) and not kind_of(state, beast).trained else None


@hooks.CHECK_FACTORS
def cunning(state: State, attempt: Attempt) -> Iterator[Factor]:
    if beast := _wild_ride(state, attempt):
        yield Factor("Cunning", difficulty_upgrades=nature_of(state, beast).cunning)


@hooks.CHECKED
def throw_or_bolt(state: State, attempt: Attempt, rolled: Symbols) -> None:
    beast = _wild_ride(state, attempt)
    if beast and not rolled.passed:
        fall(state, attempt.who)
        if rolled.despairs:
            state.push(Savage(beast, attempt.who))
    elif beast and rolled.despairs:
        state.push(Bolt(beast))


class Savage(Step, frozen=True):
    """The beast's free attack on the rider whom it has thrown."""

    beast: int
    rider: int

    def resolve(self, state: State) -> None:
        beast, rider = self.beast, self.rider
        if on_field(state, rider) and not cannot_attack(state, beast):
            at = state.get(beast, Place).at
            for weapon in (state.weapons[name] for name in kind_of(state, beast).weapons):
                if not weapon.range and distance(at, state.get(rider, Place).at) <= weapon.reach:
                    deliver(state, swing_at(state, beast, rider, stance=Stance(at), weapon=weapon))
                    return


class Bolt(Step, frozen=True):
    """Along a random heading, at top speed and for all its AP, until something stops it."""

    beast: int

    def resolve(self, state: State) -> None:
        beast = self.beast
        if not state.find(beast, Ridden) or hooks.MOVE_BANS.first(state, leader_of(state, beast)):
            return
        heading, speed = state.roll(ANY_HEADING), nature_of(state, beast).top_speed
        cut_short(state, beast)
        state.emit(events.Bolt(beast, COMPASS[heading]))
        spend(state, beast, points_of(state, beast), "bolt")
        at, length = state.get(beast, Place).at, speed * kind_of(state, beast).pace
        state.put(beast, Footwork(length, length))
        face(state, beast, heading)
        set_speed(state, beast, speed)
        run: list[Step] = []
        for steps, obstacle in zip(
            range(1, length + 1), obstacles(state, beast, heading, speed), strict=False
        ):
            to = shifted(at, heading, steps)
            if obstacle or state.ground[to].fence:
                run.append(Balk(beast))
                break
            run.append(Stride(beast, to, speed, heading))
        state.push(*run)


class Balk(Step, frozen=True):
    beast: int

    def resolve(self, state: State) -> None:
        if on_field(state, self.beast):
            stop(state, self.beast)
