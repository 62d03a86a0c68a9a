"""The Mount track. Coming when called is in `loose_horses`."""

from collections.abc import Iterator
from typing import Final

from game.dice.ladder import DOMINANCE, Modifier
from game.model.state import State
from game.rules import hooks
from game.rules.blows import Swing
from game.rules.checks import Attempt, Factor
from game.rules.companions.owners import can
from game.rules.creatures import DASH

_STEADY: Final = Modifier("Steady mount", shift=DOMINANCE)


@hooks.RIDING_MODIFIERS
def steady(state: State, rider: int, mount: int) -> Modifier | None:
    return _STEADY if can(state, mount, "steady") else None


@hooks.CHECK_FACTORS
def steady_beast(state: State, attempt: Attempt) -> Iterator[Factor]:
    if attempt.beast and can(state, attempt.beast, "steady"):
        yield Factor(_STEADY.name, 1)


@hooks.UNCOMMON_MODIFIERS
def smooth_gait(state: State, swing: Swing) -> Iterator[Modifier]:
    if swing.weapon.range and swing.stance.speed >= DASH and can(state, swing.who, "smooth_gait"):
        yield Modifier("Smooth gait", shift=DOMINANCE)


@hooks.UNCOMMON_MODIFIERS
def thunder(state: State, swing: Swing) -> Iterator[Modifier]:
    if swing.charging and can(state, swing.who, "thunder"):
        yield Modifier("Thunder", 2)
