"""The War track."""

from collections.abc import Iterator
from typing import Final

from msgspec.structs import replace

from game.dice.ladder import Modifier
from game.model.components import Conditions, Riding
from game.model.state import State
from game.rules import hooks
from game.rules.blows import Blow, Swing
from game.rules.companions.owners import can, near_with
from game.rules.conditions import set_conditions
from game.rules.creatures import kind_of, on_field, team_of
from game.rules.falls import fall
from game.rules.trials import passes

DRAG_DC: Final = 7
OVERRUN_DC: Final = 8


@hooks.UNCOMMON_MODIFIERS
def savage(state: State, swing: Swing) -> Iterator[Modifier]:
    held = state.get(swing.target, Conditions)
    if (held.prone or held.restriction) and not swing.weapon.range and can(state, swing.who, "savage"):
        yield Modifier("Savage", 2)


@hooks.HIT
def drag_down(state: State, blow: Blow) -> None:
    dragged = "drag_down" in kind_of(state, blow.who).abilities and blow.kind != "missile"
    if dragged and state.find(blow.target, Riding) and not passes(state, blow.target, "resist_drag", DRAG_DC):
        fall(state, blow.target)


@hooks.HIT
def overrun(state: State, blow: Blow) -> None:
    target = blow.target
    if not (blow.charging and can(state, blow.who, "overrun") and on_field(state, target)):
        return
    held = state.get(target, Conditions)
    on_their_feet = blow.target_body == target and not kind_of(state, target).animal and not held.prone
    if on_their_feet and not passes(state, target, "resist_overrun", OVERRUN_DC, "strength"):
        set_conditions(state, target, replace(held, prone=True))


@hooks.UNCOMMON_MODIFIERS
def terror(state: State, swing: Swing) -> Iterator[Modifier]:
    near = near_with(state, "terror", swing.stance.at)
    if near and any(team_of(state, animal) != team_of(state, swing.who) for animal in near):
        yield Modifier("Terror", -2)
