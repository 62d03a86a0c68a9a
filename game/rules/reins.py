"""Without Guide with Knees, a rider needs one hand for the reins while the mount moves."""

from typing import Final

from game.model.components import Footwork, Riding
from game.model.state import State
from game.rules import hooks
from game.rules.action_points import mark, marked
from game.rules.blows import Swing
from game.rules.creatures import knows, weapon_of

REINS_DROPPED: Final = "reins_dropped"


def _needs_the_rein_hand(state: State, who: int) -> bool:
    weapon = weapon_of(state, who)
    return bool(
        weapon and weapon.two_hands and state.find(who, Riding) and not knows(state, who, "guide_with_knees")
    )


@hooks.ARMS_BANS
def holding_the_reins(state: State, who: int) -> str | None:
    if _needs_the_rein_hand(state, who) and state.get(state.get(who, Riding).mount, Footwork).used:
        return "A two-handed weapon cannot be used in a round in which the mount moves."
    return None


@hooks.SWUNG
def drop_the_reins(state: State, swing: Swing) -> None:
    if _needs_the_rein_hand(state, swing.who):
        mark(state, swing.who, REINS_DROPPED)


@hooks.MOVE_BANS
def reins_dropped(state: State, who: int) -> str | None:
    if marked(state, who, REINS_DROPPED) and state.find(who, Riding):
        return "The mount cannot move in a round in which its rider used a two-handed weapon."
    return None
