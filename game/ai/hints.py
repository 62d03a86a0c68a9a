"""The marshal's advice to a human player."""

from typing import Final, NamedTuple

from game.ai.marshal import Marshal
from game.ai.plans import target_of
from game.model.commands import Command, Decline
from game.model.state import State
from game.rules.attack import Attack
from game.rules.battle import Battle
from game.rules.beasts.momentum import ChangeOfSpeed
from game.rules.beasts.pushing import Push, solid_at
from game.rules.beasts.tactics import EvasiveManoeuvres, GainTheAdvantage
from game.rules.beasts.tending import DamageControl
from game.rules.beasts.use_weapon import UseWeapon
from game.rules.creatures import kind_of, leader_of, name_of
from game.rules.defence import Guard
from game.rules.orders import EndTurn, Order
from game.rules.reactions import Riposte
from game.rules.spells import Spell
from game.rules.travel import Movement
from game.rules.turning import Turn

HEAVY: Final = 3
"""A rider with this much more armour than the mount is worth bringing down for that alone."""
_SEED: Final = 1
_POINTS: Final = ("north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west")


class Hint(NamedTuple):
    order: Command
    reason: str
    """What to do, and why."""


def hint(battle: Battle, who: int | None = None) -> Hint:
    """For a battle that is not over. With `who`, the advice is for that unit, if it may act."""
    decision, marshal, state = battle.decision, Marshal(_SEED), battle.state
    assert decision
    if decision.answers:
        answer = marshal.choose(battle, decision)
        return Hint(answer, _on_reaction(state, answer))
    _, order, reason = marshal.plan(battle, (who,) if who and who in decision.units else decision.units)
    advice = f"{name_of(state, order.who)}: {_in_words(state, order)}. {reason[0].upper()}{reason[1:]}."
    return Hint(order, advice + _why_the_mount(state, order))


def _why_the_mount(state: State, order: Order) -> str:
    target = target_of(order)
    if target is None or (rider := leader_of(state, target)) == target:
        return ""
    heavy = kind_of(state, rider).armour >= kind_of(state, target).armour + HEAVY
    return " A heavy rider falls hard." if heavy else " The mount is the easier mark."


def _in_words(state: State, order: Order) -> str:
    if isinstance(order, UseWeapon):
        return f"use {state.weapons[order.weapon].title.lower()} on {_whom(state, order.target)}"
    if isinstance(order, Attack):
        return f"attack {_whom(state, order.target)}"
    if isinstance(order, Spell):
        return f"cast {order.title} on {_whom(state, order.target)}"
    if isinstance(order, ChangeOfSpeed):
        return f"{order.title.lower()} to ×{order.result(state, order.who)}"
    if isinstance(order, Turn):
        return f"turn to face {_POINTS[order.facing]}"
    if isinstance(order, GainTheAdvantage):
        return f"gain the advantage over {name_of(state, leader_of(state, order.mount))}"
    if isinstance(order, DamageControl):
        return f"use Damage Control on {name_of(state, order.beast)}"
    if isinstance(order, Push):
        solid = solid_at(state, order.at)
        return f"push the {solid.name.replace('_', ' ')}"
    if isinstance(order, EvasiveManoeuvres):
        return "begin evasive manoeuvres"
    if isinstance(order, Movement) and order.deeds:
        steps = order.deeds[0][0]
        deeds = [_in_words(state, deed) for _, deed in order.deeds if isinstance(deed, Order)]
        parts = [order.title.lower(), " to ".join(deeds)]
        return " and ".join(parts) if steps else ", then ".join(reversed(parts))
    return "end the turn" if isinstance(order, EndTurn) else order.title.lower()


def _whom(state: State, target: int) -> str:
    leader = leader_of(state, target)
    return name_of(state, target) if leader == target else f"the mount under {name_of(state, leader)}"


def _on_reaction(state: State, answer: Command) -> str:
    if isinstance(answer, Guard):
        return f"{name_of(state, answer.who)}: {answer.reaction}. It saves more than the AP is worth."
    if isinstance(answer, Riposte):
        return f"{name_of(state, answer.who)}: strike at {name_of(state, answer.target)}. It will hurt most."
    return "Let it pass. The AP is worth more." if isinstance(answer, Decline) else "Take the reaction."
