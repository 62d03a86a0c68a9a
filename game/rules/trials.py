"""Trials: two dice against a DC."""

from typing import Final

from game.dice.chances import TrialDice
from game.dice.ladder import LADDER, modified
from game.model import events
from game.model.statblocks import MASTERIES, Attribute, Kind
from game.model.state import State
from game.rules.creatures import kind_of
from game.rules.hooks import TRIAL_MODIFIERS

RIDING: Final = "riding"


def mastery_die(kind: Kind, discipline: str) -> int:
    return LADDER[MASTERIES.index(kind.mastery) if discipline in kind.disciplines else 0]


def trial_dice(
    state: State, who: int, purpose: str, dc: int, attribute: Attribute | None = None
) -> TrialDice:
    """A plain attribute trial, or a Riding trial when no attribute is named."""
    kind = kind_of(state, who)
    dice = (kind.die(attribute),) * 2 if attribute else (kind.physique, mastery_die(kind, RIDING))
    modifiers = [
        found for rule in TRIAL_MODIFIERS if (found := rule(state, who, purpose, attribute or "physique"))
    ]
    return TrialDice(modified(dice, modifiers), dc)


def passes(
    state: State,
    who: int,
    purpose: str,
    dc: int,
    attribute: Attribute | None = None,
    speed: int | None = None,
) -> bool:
    trial = trial_dice(state, who, purpose, dc, attribute)
    rolls, passed = state.roll(trial)
    state.emit(events.Trial(who, purpose, trial.roll.dice, rolls, trial.roll.bonus, dc, passed, speed))
    return passed
