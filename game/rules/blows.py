"""An attack of any kind, from taking aim to the damage."""

from typing import NamedTuple

from msgspec import Struct

from game.dice.chances import BlowAgainst, BlowDice
from game.dice.ladder import Modifier, Roll, modified
from game.dice.narrative import AVERAGE, CheckedBlow
from game.grid.squares import Square, distance, in_rear_arc
from game.model import events
from game.model.commands import Step
from game.model.components import FIELD, Component, Health, Place
from game.model.statblocks import Weapon
from game.model.state import State
from game.rules import hooks
from game.rules.checks import Attempt, Check, check_for, roll_check
from game.rules.conditions import afflict
from game.rules.creatures import (
    Stance,
    body_of,
    compass,
    facing_of,
    kind_of,
    knows,
    name_of,
    on_field,
    stance_of,
    team_of,
    weapon_of,
)
from game.rules.trials import passes
from game.rules.wounds import harm

RUN_UP = 2
"""The squares in a straight line that make a charge."""
IN_THE_REAR_ARC = "A rider cannot attack into the rear arc."


class Swing(NamedTuple):
    """An attack under consideration, from a stance that the attacker may not have taken yet."""

    who: int
    weapon: Weapon
    stance: Stance
    target: int
    target_stance: Stance
    kind: str
    """melee, missile, reprisal or brace."""
    handler: int | None = None
    """The rider whose Survival check it is, when a beast uses its weapon."""

    @property
    def charging(self) -> bool:
        return self.stance.run_up >= RUN_UP and self.kind == "melee"


class Blow(Struct, frozen=True):
    """An attack with its dice settled, but not yet rolled."""

    who: int
    target: int
    target_body: int
    weapon: str
    kind: str
    roll: Roll
    modifiers: tuple[Modifier, ...]
    armour: int
    charging: bool
    speed: int
    check: tuple[Attempt, Check] | None = None
    """It must pass for the blow to land. `roll` is then the base that its net successes add to."""

    def dice(self, defence: Roll | None = None) -> BlowDice | CheckedBlow:
        if self.check:
            return CheckedBlow(self.check[1].pool, self.roll.bonus, self.armour, defence)
        return BlowDice(self.roll, self.armour, defence)


class Uncommon(Component, frozen=True):
    """On the field, when a battle has creatures that `UNCOMMON_MODIFIERS` concern."""

    abilities: tuple[str, ...] = ()
    """All that they have between them, so that nobody looks for one that is not there."""


def expect_the_uncommon(state: State, abilities: tuple[str, ...] = ()) -> None:
    known = state.find(FIELD, Uncommon) or Uncommon()
    state.put(FIELD, Uncommon(tuple(sorted({*known.abilities, *abilities}))))


def swing_at(
    state: State,
    who: int,
    target: int,
    kind: str = "",
    stance: Stance | None = None,
    weapon: Weapon | None = None,
) -> Swing:
    """Left out, `kind` is an ordinary attack, `stance` the present one, and `weapon` the one in hand."""
    weapon = weapon or weapon_of(state, who)
    assert weapon
    kind = kind or ("missile" if weapon.range else "melee")
    return Swing(who, weapon, stance or stance_of(state, who), target, stance_of(state, target), kind)


def cannot_attack(state: State, who: int) -> str | None:
    """Why it cannot attack anyone, even if it has the AP."""
    return (
        hooks.ARMS_BANS.first(state, who)
        if weapon_of(state, who)
        else f"{name_of(state, who)} has no weapon."
    )


def bad_aim(state: State, swing: Swing) -> str | None:
    """Why a creature that can attack cannot make this attack."""
    if team_of(state, swing.target) == team_of(state, swing.who):
        return f"{name_of(state, swing.target)} is a friend."
    at, target_at = swing.stance.at, swing.target_stance.at
    if not swing.weapon.range and distance(at, target_at) > swing.weapon.reach:
        return f"{name_of(state, swing.target)} is out of reach."
    if behind(state, swing.who, swing.stance, target_at):
        return IN_THE_REAR_ARC
    if reason := hooks.AIM_BANS.first(state, swing):
        return reason
    return (
        None if state.ground.in_sight(at, target_at) else f"{name_of(state, swing.target)} is out of sight."
    )


def behind(state: State, who: int, stance: Stance, square: Square) -> bool:
    """Whether the rear arc keeps that square safe from this attacker."""
    return (
        stance.facing is not None
        and in_rear_arc(stance.at, stance.facing, square)
        and not knows(state, who, "saddle_turn")
    )


def blow_of(state: State, swing: Swing) -> Blow:
    who, weapon, stance, target, _, kind, handler = swing
    rules = hooks.MISSILE_MODIFIERS if weapon.range else hooks.MELEE_MODIFIERS
    modifiers = tuple([found for rule in rules if (found := rule(state, swing))])
    if state.find(FIELD, Uncommon):
        modifiers += tuple([found for rule in hooks.UNCOMMON_MODIFIERS for found in rule(state, swing)])
    if handler:
        attempt = Attempt(handler, "use_weapon", AVERAGE, who, target=target)
        check = attempt, check_for(state, attempt, modifiers)
        roll = Roll((), weapon.base_damage)
    else:
        check, roll = None, modified((kind_of(state, who).die(weapon.attribute), weapon.die), modifiers)
    armour, body = kind_of(state, target).armour, body_of(state, target)
    return Blow(
        who, target, body, weapon.name, kind, roll, modifiers, armour, swing.charging, stance.speed, check
    )


def defence_modifiers(state: State, defender: int, blow: Blow) -> list[Modifier]:
    return [found for rule in hooks.DEFENCE_MODIFIERS if (found := rule(state, defender, blow))]


def defence_roll(state: State, defender: int, blow: Blow) -> Roll:
    return modified((kind_of(state, defender).agility,), defence_modifiers(state, defender, blow))


def effect_dc(state: State, blow: Blow) -> int | None:
    """The DC of the trial that a hit forces, if it forces one."""
    effect = state.weapons[blow.weapon].effect
    if not effect or (effect.on_charge and (not blow.charging or kind_of(state, blow.target).animal)):
        return None
    return effect.dc + blow.speed * effect.on_charge


class Strike(Step, frozen=True):
    blow: Blow
    defender: int | None = None

    def resolve(self, state: State) -> None:
        blow = self.blow
        roll = blow.roll
        if blow.check:
            rolled = roll_check(state, *blow.check)
            if not rolled.passed:
                if on_field(state, blow.who):
                    state.emit(events.Miss(blow.who, blow.target, blow.weapon))
                return
            roll = Roll((), roll.bonus + rolled.successes)
        dice = BlowDice(
            roll, blow.armour, defence_roll(state, self.defender, blow) if self.defender else None
        )
        struck = state.roll(BlowAgainst(dice, state.get(blow.target, Health).now))
        state.emit(
            events.Attack(
                who=blow.who,
                target=blow.target,
                start=state.get(blow.who, Place).at,
                at=state.get(blow.target, Place).at,
                facing=compass(facing_of(state, body_of(state, blow.who))),
                kind=blow.kind,
                roll=struck.roll,
                armour=blow.armour,
                defence=struck.defence,
                damage=struck.damage,
                weapon=blow.weapon,
                charge=blow.charging,
                dice=blow.roll.dice,
                rolls=struck.rolls,
                modifiers=tuple(map(str, blow.modifiers)),
                defender=self.defender,
            )
        )
        if struck.damage:
            state.push(Wound(blow, struck.damage))


class Wound(Step, frozen=True):
    """A hit, and all that follows from it."""

    blow: Blow
    damage: int

    def resolve(self, state: State) -> None:
        harm(state, self.blow.target, self.damage, "attack")
        for rule in hooks.HIT:
            rule(state, self.blow)


@hooks.HIT
def weapon_effect(state: State, blow: Blow) -> None:
    effect, dc = state.weapons[blow.weapon].effect, effect_dc(state, blow)
    if effect is None or dc is None or not on_field(state, blow.target):
        return
    nature = state.weapons[blow.weapon].nature
    peril = nature if nature in ("breath", "venom", "spell") else effect.condition
    if not passes(state, blow.target, f"resist_{peril}", dc, effect.resist):
        afflict(state, blow.target, effect.condition, effect.tiers, dc, blow.who if effect.held else None)
