"""Impaired, Restricted, Helpless and Prone."""

from typing import TYPE_CHECKING, Final

import esper
from msgspec.structs import replace

from game.dice.ladder import IMPOTENCE, Modifier
from game.grid.squares import distance
from game.model import events
from game.model.components import HELPLESS, Affliction, Conditions, Place
from game.model.statblocks import Attribute, Condition
from game.model.state import State
from game.rules import hooks
from game.rules.action_points import FULL, POINTS, allowance, points_of
from game.rules.creatures import body_of, name_of, on_field
from game.rules.position import cut_short, set_speed

if TYPE_CHECKING:
    from game.rules.blows import Blow, Swing

WELL: Final = Conditions()


def set_conditions(state: State, who: int, conditions: Conditions) -> None:
    state.put(who, WELL if conditions == WELL else conditions)
    state.put(who, POINTS[min(points_of(state, who), allowance(conditions))])
    announce(state, who)


def announce(state: State, who: int) -> None:
    now = state.get(who, Conditions)
    state.emit(
        events.Condition(
            who,
            now.impaired.tier,
            now.restriction,
            now.pinned,
            now.prone,
            points_of(state, who),
            now.overstrained,
        )
    )


def afflict(
    state: State, who: int, condition: Condition, tiers: int, dc: int, holder: int | None = None
) -> None:
    """New tiers add to those held."""
    before = state.get(who, Conditions)
    most = HELPLESS - (before.pinned if condition == "restricted" else 0)
    held: Affliction = getattr(before, condition)
    worse = Affliction(min(held.tier + tiers, most), state.round, dc, holder or held.holder)
    worsen(state, who, replace(before, **{condition: worse}), dc)


def worsen(state: State, who: int, after: Conditions, dc: int = 0) -> None:
    """Change a creature's conditions, with all that may follow for its seat, its rider and its move."""
    before = state.get(who, Conditions)
    set_conditions(state, who, after)
    for rule in hooks.AFFLICTED:
        rule(state, who, before, dc)
    if on_field(state, who) and body_of(state, who) == who and (after.restriction or after.helpless):
        cut_short(state, who)
        set_speed(state, who, 0)


def _penalty(conditions: Conditions) -> Modifier | None:
    """On attack and defence."""
    if conditions is WELL:
        return None
    tiers = {"Impaired": conditions.impaired.tier, "Restricted": conditions.restriction}
    names = [f"{name} {tier}" for name, tier in tiers.items() if tier] + ["Prone"] * conditions.prone
    return Modifier(", ".join(names), -sum(tiers.values()), IMPOTENCE * conditions.prone) if names else None


@hooks.MELEE_MODIFIERS
@hooks.MISSILE_MODIFIERS
def hampered_attack(state: State, swing: "Swing") -> Modifier | None:
    return _penalty(state.get(swing.who, Conditions))


@hooks.DEFENCE_MODIFIERS
def hampered_defence(state: State, who: int, blow: "Blow") -> Modifier | None:
    return _penalty(state.get(who, Conditions))


@hooks.TRIAL_MODIFIERS
def hampered_trial(state: State, who: int, purpose: str, attribute: Attribute) -> Modifier | None:
    tier = state.get(who, Conditions).impaired.tier
    return Modifier(f"Impaired {tier}", -tier) if tier else None


@hooks.ARMS_BANS
def helpless(state: State, who: int) -> str | None:
    return f"{name_of(state, who)} is Helpless." if state.get(who, Conditions).helpless else None


@hooks.MOVE_BANS
@hooks.TURN_BANS
def cannot_move(state: State, who: int) -> str | None:
    """A Restricted rider is still carried."""
    return held_fast(state, body_of(state, who))


def held_fast(state: State, who: int) -> str | None:
    conditions = state.get(who, Conditions)
    if conditions is WELL:
        return None
    if conditions.pinned:
        return f"{name_of(state, who)} is pinned, and must break free first."
    if conditions.restriction:
        return f"{name_of(state, who)} is Restricted, and cannot move."
    return helpless(state, who) or (
        f"{name_of(state, who)} must stand up first." if conditions.prone else None
    )


@hooks.UPKEEP
class WearOff(esper.Processor):
    """A condition drops a tier at the end of each round after the one in which it last advanced."""

    priority = 30

    def process(self, state: State) -> None:
        for who in state.everyone:
            before = state.get(who, Conditions)
            if before is not WELL and on_field(state, who):
                impaired, restricted = (
                    self._eased(state, who, held) for held in (before.impaired, before.restricted)
                )
                after = replace(before, impaired=impaired, restricted=restricted)
                if after != before:
                    # The round has begun, so the event must tell of this round's AP.
                    state.put(who, POINTS[FULL])
                    set_conditions(state, who, after)

    @staticmethod
    def _eased(state: State, who: int, held: Affliction) -> Affliction:
        holder = state.find(held.holder, Place) if held.holder else None
        if held.round >= state.round - 1 or (holder and distance(holder.at, state.get(who, Place).at) <= 1):
            return held
        return lessened(held)


def lessened(held: Affliction) -> Affliction:
    return replace(held, tier=held.tier - 1) if held.tier > 1 else Affliction()
