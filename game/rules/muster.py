"""Turning a scenario's units into creatures, and bringing reinforcements on."""

from collections import Counter
from typing import Final

import esper

from game.grid.squares import Direction, Square, bearing, distance
from game.model import events
from game.model.components import (
    FIELD,
    Allegiance,
    Clock,
    Clutter,
    Component,
    Facing,
    Footwork,
    Health,
    Marks,
    Place,
    Ridden,
    Riding,
    Roster,
    Sheet,
    Speed,
    Wielding,
)
from game.model.scenario import Placement, Scenario
from game.model.statblocks import Kind
from game.model.state import State
from game.rules import hooks
from game.rules.action_points import FULL, POINTS
from game.rules.conditions import WELL
from game.rules.creatures import body_of, compass, facing_of, kind_of
from game.rules.position import nearest_free, relocate
from game.rules.saddle import pair_up
from game.rules.turns import WAITING

FRESH_LEGS: Final = Footwork()
NO_MARKS: Final = Marks()


class Awaited(Component, frozen=True):
    """Yet to take the field."""

    round: int
    at: Square


def muster(state: State) -> None:
    scenario = state.scenario
    state.ensure(FIELD)
    clutter = Clutter(solids=tuple(obstacle.at for obstacle in scenario.solids))
    for component in (Roster((), ((),) * len(scenario.sides)), Clock(), clutter):
        state.put(FIELD, component)
    leaders = [_create_unit(state, *named) for named in zip(scenario.units, _names(scenario), strict=True)]
    # Only now, since a rule may look for someone who comes later.
    for unit, who in zip(scenario.units, leaders, strict=True):
        _sign_on(state, who, unit)
        if unit.arrives <= 1:
            _take_the_field(state, who, unit.at)
    state.emit(events.Start(state.seed, tuple(describe(state, who) for who in state.everyone), scenario))


def _names(scenario: Scenario) -> list[str]:
    """Nameless units of one kind and side are numbered, so that the log can tell them apart."""
    totals = Counter((unit.side, unit.kind.title) for unit in scenario.units if not unit.name)
    seen: Counter[tuple[str, str]] = Counter()
    names = []
    for unit in scenario.units:
        key = (unit.side, unit.kind.title)
        seen[key] += not unit.name
        names.append(unit.name or (f"{key[1]} {seen[key]}" if totals[key] > 1 else key[1]))
    return names


def enlist(state: State, unit: Placement, name: str) -> int:
    """Create a unit's creatures, as awaited. Returns its leader."""
    who = _create_unit(state, unit, name)
    _sign_on(state, who, unit)
    return who


def _sign_on(state: State, who: int, unit: Placement) -> None:
    for rule in hooks.ENLISTED:
        rule(state, who, unit)


def outfitted(scenario: Scenario, unit: Placement, kind: Kind) -> Kind:
    """The unit's own kind or its mount's, as it takes the field."""
    for outfit in hooks.OUTFITS:
        kind = outfit(scenario, unit, kind)
    return kind


def _create_unit(state: State, unit: Placement, name: str) -> int:
    side = [side.name for side in state.scenario.sides].index(unit.side)
    facing = unit.facing if unit.facing is not None else _towards_the_enemy(state.scenario, unit)
    who = _create(state, outfitted(state.scenario, unit, unit.kind), name, side, unit.wounds, facing)
    state.put(who, Awaited(unit.arrives, unit.at))
    if unit.mount:
        kind = outfitted(state.scenario, unit, unit.mount)
        mount = _create(state, kind, unit.mount_name or kind.title, side, unit.mount_wounds, facing)
        state.put(mount, Awaited(unit.arrives, unit.at))
        pair_up(state, who, mount)
    return who


def _towards_the_enemy(scenario: Scenario, unit: Placement) -> Direction:
    teams = {side.name: side.team for side in scenario.sides}
    foes = (other.at for other in scenario.units if teams[other.side] != teams[unit.side])
    return bearing(unit.at, min(foes, key=lambda at: distance(unit.at, at), default=unit.at))


def _create(state: State, kind: Kind, name: str, side: int, wounds: int, facing: Direction) -> int:
    roster = state.get(FIELD, Roster)
    who, health = FIELD + len(roster.everyone) + 1, max(1, kind.health - wounds)
    state.ensure(who)
    for component in (
        Sheet(kind, name, side, health),
        Allegiance(side, state.scenario.sides[side].team),
        Health(health, kind.health),
        POINTS[FULL],
        Speed(),
        WELL,
        WAITING["moderate"],
        FRESH_LEGS,
        NO_MARKS,
    ):
        state.put(who, component)
    if kind.weapons:
        state.put(who, Wielding(kind.weapons[0]))
    if kind.rideable:
        state.put(who, Facing(facing))
    ours = (*roster.fighters[side], who)
    ours = tuple(one for one in ours if not kind_of(state, one).animal) or ours
    state.put(
        FIELD, Roster((*roster.everyone, who), (*roster.fighters[:side], ours, *roster.fighters[side + 1 :]))
    )
    return who


def _take_the_field(state: State, who: int, square: Square) -> None:
    body = body_of(state, who)
    state.drop(who, Awaited)
    state.drop(body, Awaited)
    relocate(state, body, square, square)


def bring_on(state: State, who: int) -> None:
    """On its own square or the nearest free one. With no room anywhere, it waits."""
    if square := nearest_free(state, state.get(who, Awaited).at):
        _take_the_field(state, who, square)
        state.emit(events.Arrive(who, square))


def describe(state: State, who: int) -> events.Creature:
    sheet, health, awaited = state.get(who, Sheet), state.get(who, Health), state.find(who, Awaited)
    kind, riding, wielding = sheet.kind, state.find(who, Riding), state.find(who, Wielding)
    return events.Creature(
        id=who,
        kind=kind.name,
        side=state.scenario.sides[sheet.side].name,
        at=awaited.at if awaited else state.get(who, Place).at,
        facing=compass(facing_of(state, body_of(state, who))),
        pace=kind.pace,
        mount=riding.mount if riding else None,
        tricks=kind.tricks,
        beast=kind.beast is not None,
        name=sheet.name,
        figure=kind.figure or kind.name,
        animal=kind.animal,
        health=health.now,
        most_health=health.most,
        weapon=wielding.weapon if wielding else None,
        stats=kind,
        arrives=awaited.round if awaited else 1,
    )


@hooks.UPKEEP
class Reinforcements(esper.Processor):
    priority = 20

    def process(self, state: State) -> None:
        for who, awaited in sorted(esper.get_component(Awaited), key=lambda pair: pair[0]):
            if awaited.round <= state.round and not state.find(who, Ridden):
                bring_on(state, who)
