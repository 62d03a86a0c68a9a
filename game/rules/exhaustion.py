"""The eight effects of exhaustion, and a Grand Master's Dominance: what the trail adds to a roll."""

from typing import Final

from msgspec.structs import replace

from game.dice.ladder import DOMINANCE, IMPOTENCE, Modifier
from game.model.scenario import Placement, Scenario
from game.model.statblocks import Attribute, Fatigue, Kind
from game.model.state import State
from game.rules import hooks
from game.rules.blows import Blow, Swing
from game.rules.creatures import kind_of
from game.rules.trials import RIDING

EFFECTS: Final[dict[Fatigue, str]] = {
    "sluggish": "Pace on foot is halved.",
    "unsteady": "Impotence on Strength, Agility and Physique trials.",
    "surly": "Cannot recruit, tame or haggle.",
    "nihilistic": "Impotence on defences and trials against spells and breath.",
    "weakened": "Impotence on attacks.",
    "nauseous": "Impotence on trials against poison and sickness.",
    "bleary_eyed": "Sight and missile range are halved.",
    "feeble": "Maximum health is halved.",
}
"""In the order of the d8."""

GRAND_MASTER: Final = Modifier("Grand Master", shift=DOMINANCE)

_FEATS: Final = ("strength", "agility", "physique")
_RESISTED: Final[dict[str, Fatigue]] = {
    "resist_spell": "nihilistic",
    "resist_breath": "nihilistic",
    "resist_venom": "nauseous",
    "resist_sickness": "nauseous",
}


def effect_title(effect: Fatigue) -> str:
    return effect.replace("_", "-").capitalize()


def _hampered(kind: Kind, *effects: Fatigue | None) -> Modifier | None:
    held = [effect_title(effect) for effect in kind.exhaustion if effect in effects]
    return Modifier(", ".join(held), shift=IMPOTENCE) if held else None


def on_trial(kind: Kind, purpose: str, attribute: Attribute) -> Modifier | None:
    return _hampered(kind, _RESISTED.get(purpose), "unsteady" if attribute in _FEATS else None)


def sight(kind: Kind, squares: int) -> int:
    return max(1, squares // 2) if "bleary_eyed" in kind.exhaustion else squares


def worn(kind: Kind) -> Kind:
    """With the pace and the maximum health that exhaustion leaves it."""
    pace = max(1, kind.pace // 2) if "sluggish" in kind.exhaustion else kind.pace
    health = (kind.health + 1) // 2 if "feeble" in kind.exhaustion else kind.health
    return replace(kind, pace=pace, health=health)


@hooks.OUTFITS
def take_the_field_worn(scenario: Scenario, unit: Placement, kind: Kind) -> Kind:
    return worn(kind) if kind.exhaustion else kind


@hooks.TRIAL_MODIFIERS
def weary_trial(state: State, who: int, purpose: str, attribute: Attribute) -> Modifier | None:
    return on_trial(kind_of(state, who), purpose, attribute)


@hooks.MELEE_MODIFIERS
@hooks.MISSILE_MODIFIERS
def weakened(state: State, swing: Swing) -> Modifier | None:
    kind = kind_of(state, swing.handler or swing.who)
    return _hampered(kind, "weakened") if kind.exhaustion else None


@hooks.DEFENCE_MODIFIERS
def nihilistic(state: State, who: int, blow: Blow) -> Modifier | None:
    uncanny = state.weapons[blow.weapon].nature in ("spell", "breath")
    return _hampered(kind_of(state, who), "nihilistic") if uncanny else None


@hooks.RANGE_LIMITS
def bleary_eyed(state: State, who: int, ranges: tuple[int, int]) -> tuple[int, int]:
    kind = kind_of(state, who)
    return (sight(kind, ranges[0]), sight(kind, ranges[1])) if kind.exhaustion else ranges


@hooks.RIDING_MODIFIERS
def grand_master(state: State, who: int, mount: int) -> Modifier | None:
    return GRAND_MASTER if kind_of(state, who).dominance == RIDING else None
