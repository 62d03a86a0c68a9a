"""Charges, flanking, and blows at the fallen."""

from typing import Final

from game.dice.ladder import DOMINANCE, IMPOTENCE, Modifier
from game.grid.squares import bearing, shifted
from game.model.components import Conditions
from game.model.state import State
from game.rules.blows import Swing
from game.rules.creatures import body_of, kind_of, team_of
from game.rules.hooks import MELEE_MODIFIERS

_ON_FOOT: Final = Modifier("Charge", shift=DOMINANCE)
_NO_CHARGE: Final = Modifier("Not charging", shift=IMPOTENCE)
_FLANKED: Final = Modifier("Ally opposite", 2)


@MELEE_MODIFIERS
def charge(state: State, swing: Swing) -> Modifier | None:
    if not swing.charging:
        return _NO_CHARGE if swing.weapon.needs_charge else None
    speed = swing.stance.speed
    return _ON_FOOT if swing.stance.facing is None else Modifier(f"Charge at ×{speed}", speed, DOMINANCE)


@MELEE_MODIFIERS
def flank(state: State, swing: Swing) -> Modifier | None:
    target = swing.target_stance.at
    opposite = state.bodies.get(shifted(target, bearing(swing.stance.at, target)))
    helps = (
        opposite
        and opposite != body_of(state, swing.who)
        and team_of(state, opposite) == team_of(state, swing.who)
    )
    return _FLANKED if helps else None


@MELEE_MODIFIERS
def find_the_gaps(state: State, swing: Swing) -> Modifier | None:
    """Armour is no help to someone Prone, which is the reason to bring an armoured rider's mount down."""
    if not state.get(swing.target, Conditions).prone or swing.handler:
        return None
    kind = kind_of(state, swing.target)
    return Modifier("Gaps in the armour", kind.armour) if kind.armour and not kind.animal else None
