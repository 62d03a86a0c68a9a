"""Trials: two dice against a DC."""

from typing import Final

from game.dice.chances import TrialDice
from game.dice.ladder import LADDER, Modifier, modified
from game.model import events
from game.model.statblocks import MASTERIES, Attribute, Kind
from game.model.state import State
from game.rules.creatures import body_of, kind_of
from game.rules.hooks import RIDING_MODIFIERS, TRIAL_MODIFIERS

RIDING: Final = "riding"
DISCIPLINES: Final = ("beast_lore", "hunting_and_foraging", "orienteering", RIDING, "weather_sense")


def mastery_die(kind: Kind, discipline: str) -> int:
    return LADDER[MASTERIES.index(kind.mastery) if discipline in kind.disciplines else 0]


def trial_modifiers(state: State, who: int, purpose: str, attribute: Attribute) -> list[Modifier]:
    return [found for rule in TRIAL_MODIFIERS if (found := rule(state, who, purpose, attribute))]


def trial_dice(
    state: State,
    who: int,
    purpose: str,
    dc: int,
    attribute: Attribute | None = None,
    mount: int | None = None,
) -> TrialDice:
    """A plain attribute trial; or with no attribute a Riding trial, on `mount` if they are not yet up."""
    kind, modifiers = kind_of(state, who), trial_modifiers(state, who, purpose, attribute or "physique")
    if attribute:
        return TrialDice(modified((kind.die(attribute),) * 2, modifiers), dc)
    mount = mount or body_of(state, who)
    modifiers += [found for rule in RIDING_MODIFIERS if (found := rule(state, who, mount))]
    return TrialDice(modified((kind.physique, mastery_die(kind, RIDING)), modifiers), dc)


def passes(
    state: State,
    who: int,
    purpose: str,
    dc: int,
    attribute: Attribute | None = None,
    speed: int | None = None,
    mount: int | None = None,
) -> bool:
    trial = trial_dice(state, who, purpose, dc, attribute, mount)
    rolls, passed = state.roll(trial)
    state.emit(events.Trial(who, purpose, trial.roll.dice, rolls, trial.roll.bonus, dc, passed, speed))
    return passed
