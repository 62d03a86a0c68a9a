"""Strain: what hard riding costs a beast."""

from msgspec.structs import replace

from game.dice.narrative import Symbols
from game.model import events
from game.model.commands import Step
from game.model.components import Component, Conditions
from game.model.state import State
from game.rules import hooks
from game.rules.beasts.handling import nature_of
from game.rules.blows import Swing
from game.rules.checks import Attempt
from game.rules.conditions import worsen
from game.rules.creatures import kind_of, on_field


class Strain(Component, frozen=True):
    now: int


def strain_of(state: State, beast: int) -> int:
    held = state.find(beast, Strain)
    return held.now if held else 0


def strain_to_spare(state: State, beast: int) -> int:
    return nature_of(state, beast).strain - strain_of(state, beast)


def strain(state: State, beast: int, amount: int, cause: str) -> None:
    """A negative amount sheds it. Past its threshold a beast is Helpless, and so throws its rider."""
    was, threshold = strain_of(state, beast), nature_of(state, beast).strain
    now = max(0, was + amount)
    if now != was and on_field(state, beast):
        state.put(beast, Strain(now))
        state.emit(events.Strain(beast, now - was, now, threshold, cause))
        if (now > threshold) != (was > threshold):
            worsen(state, beast, replace(state.get(beast, Conditions), overstrained=now > threshold))


class Toll(Step, frozen=True):
    """Strain that comes once the deed is done."""

    beast: int
    amount: int
    cause: str

    def resolve(self, state: State) -> None:
        strain(state, self.beast, self.amount, self.cause)


@hooks.CHECKED
def threats_tire_and_advantages_ease(state: State, attempt: Attempt, rolled: Symbols) -> None:
    if attempt.beast and rolled.triumphs:
        state.push(Toll(attempt.beast, -strain_of(state, attempt.beast), "triumph"))
    elif attempt.beast and rolled.pairs:
        state.push(Toll(attempt.beast, -rolled.pairs, "advantage" if rolled.pairs > 0 else "threat"))


@hooks.SWUNG
def tiring_weapon(state: State, swing: Swing) -> None:
    if swing.weapon.strain and kind_of(state, swing.who).beast:
        state.push(Toll(swing.who, swing.weapon.strain, "weapon"))
