"""Where an animal likes to be: a guard beside its owner, and a dog on whatever it has seized."""

from typing import Final

from game.ai.outlook import LEANINGS, Outlook
from game.model.components import Conditions, Place
from game.rules.companions.owners import Owner, can
from game.rules.creatures import kind_of

AT_HEEL: Final = 3.0
LEASH: Final = 3
"""A guard would rather fight within this many squares of its owner."""
HOLDING_ON: Final = 1.5


@LEANINGS
def stay_at_heel(outlook: Outlook) -> None:
    state, unit, grid = outlook.state, outlook.unit, outlook.state.grid
    owner = not unit.mounted and state.find(unit.who, Owner)
    if owner and can(state, unit.who, "intercept") and (place := state.find(owner.who, Place)):
        outlook.heat.add(grid.spread(grid.bit(place.at)), AT_HEEL)
        outlook.heat.add(grid.spread(grid.bit(place.at), LEASH), AT_HEEL)


@LEANINGS
def hold_on(outlook: Outlook) -> None:
    state, unit = outlook.state, outlook.unit
    if unit.weapon and unit.weapon.effect and unit.weapon.effect.held and kind_of(state, unit.who).animal:
        held = (
            foe for foe in outlook.foes if any(state.get(one, Conditions).restriction for one in foe.pair)
        )
        outlook.heat.add(state.grid.spread(sum(foe.bit for foe in held)), HOLDING_ON)
        outlook.heat.add(state.grid.spread(outlook.hostile), HOLDING_ON / 2)
