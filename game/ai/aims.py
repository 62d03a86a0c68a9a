"""What the map's objectives ask of one unit."""

from functools import lru_cache
from typing import Final, NamedTuple

from game.ai.appraisal import GOT_AWAY, Appraiser
from game.ai.units import Unit
from game.grid.bitboard import Grid, Mask
from game.grid.squares import Square
from game.model import events
from game.model.components import Allegiance, Place
from game.model.state import State
from game.rules.muster import Awaited
from game.rules.objectives import fighters, middle_ground, quarry, rounds_held

GRACE: Final = 1
PATIENCE: Final = 4
"""After the rounds of grace, this many more without a hit wear a unit's caution away."""
MEMORY: Final = 8
"""The rounds for which a unit out of patience shuns a square that it has tried."""
LAST_STAND: Final = 0.25
"""A team that is behind, with only this share of its fighters left, turns to fight rather than be chased."""
POINT_BLANK: Final = 2
"""Any nearer, and a shooter cannot shoot."""
AT_HAND: Final = 3
"""Near enough to guard a friend whom the enemy must slay."""
LAST_ROUNDS: Final = 3
"""In which the middle of the field is worth making for."""


class Beacon(NamedTuple):
    squares: Mask
    pull: float
    """For each square nearer."""
    prize: float = 0.0
    """For ending the turn there."""
    near_enough: int = 0


class Aims(NamedTuple):
    beacons: list[Beacon]
    caution: float
    shyness: float
    contested: Mask
    """Ground that an enemy should be driven from."""
    zeal: float = 1.0
    """What is left of a blow's worth to a unit with better things to do."""
    patience: float = 1.0
    """It runs down to 0 in a unit that is getting nowhere."""

    def worth_of(self, foe: Mask, appraiser: Appraiser) -> float:
        """What a blow at the foe on that square is multiplied by."""
        return self.zeal * (1 + appraiser.weights.intruder if foe & self.contested else 1)


@lru_cache(maxsize=64)
def _zone(grid: Grid, squares: tuple[Square, ...]) -> Mask:
    return grid.mask(squares)


def _squares_of(state: State, creatures: tuple[int, ...] | list[int]) -> Mask:
    return state.grid.mask([place.at for who in creatures if (place := state.find(who, Place))])


def _idle_rounds(state: State, who: int) -> int:
    """The whole rounds, beyond those of grace, since the unit last drew blood."""
    idle = -1 - GRACE
    for event in reversed(state.events):
        if type(event) is events.Round:
            idle += 1
            if idle == PATIENCE:
                break
        elif type(event) is events.Attack and event.who == who and event.damage:
            idle -= 1
            break
    return max(0, idle)


def haunts(state: State, unit: Unit) -> list[Mask]:
    """Where the unit has stood as each of the last few rounds ended, and where it stands now."""
    found, at = [unit.bit], unit.at
    for event in reversed(state.events):
        if type(event) is events.Step and event.who == unit.body:
            at = event.start
        elif type(event) is events.Round:
            found.append(state.grid.bit(at))
            if len(found) > MEMORY:
                break
    return found


def aims_of(state: State, appraiser: Appraiser, unit: Unit) -> Aims:
    weights, sides, grid = appraiser.weights, state.scenario.sides, state.grid
    allegiance = state.get(unit.who, Allegiance)
    objective, counts = sides[allegiance.side].objective, unit.who in fighters(state, allegiance.side)
    caution, shyness, pull = weights.temper(unit.mounted, unit.ranges is not None)
    if objective.goal == "escape" and counts:
        overdue = max(0, state.round - state.scenario.round_limit // 3)
        # It takes a step into the zone to leave, so one who began there must move.
        exits = _zone(grid, objective.zone) & ~unit.bit or grid.spread(unit.bit) ^ unit.bit
        way_out = Beacon(exits, weights.flight * (1 + weights.restless * overdue), GOT_AWAY)
        return Aims([way_out], caution, shyness, 0, weights.haste, max(0, 1 - overdue / PATIENCE))
    if not appraiser.prizes.isdisjoint(unit.pair):
        return Aims([], 1.0, 1.0, 0)

    friends = enemies = hunted = allied = opposed = 0
    for index, side in enumerate(sides):
        mustered = [who for who in fighters(state, index) if not state.find(who, Awaited)]
        squares = _squares_of(state, mustered)
        if side.team == allegiance.team:
            friends, allied = friends | squares & ~unit.bit, allied + len(mustered)
            hunted |= _squares_of(state, quarry(state, side)) if side.objective.goal == "slay" else 0
        else:
            enemies, opposed = enemies | squares, opposed + len(mustered)
            hunted |= squares if side.objective.goal == "escape" else 0

    rounds_left: dict[Mask, int] = {}
    for index, side in enumerate(sides):
        if side.objective.goal == "hold":
            zone, left = _zone(grid, side.objective.zone), side.objective.rounds - rounds_held(state, index)
            rounds_left[zone] = min(left, rounds_left.get(zone, left))
    beacons, contested = [], 0
    for zone, left in rounds_left.items():
        urgency = (weights.last_round if left <= 1 else 1) if counts else 0
        share = weights.second_holder if zone & friends else 1
        beacons.append(
            Beacon(zone, weights.zone_pull * max(1, urgency * share), weights.hold * urgency * share)
        )
        contested |= zone

    if counts and state.scenario.round_limit - state.round < LAST_ROUNDS and objective.goal != "survive":
        beacons.append(Beacon(middle_ground(state), weights.zone_pull, weights.hold))

    waits = objective.goal == "survive" or contested & unit.bit
    left_of_ours = (friends.bit_count() + 1) / max(1, allied)
    beaten = left_of_ours <= LAST_STAND and left_of_ours < enemies.bit_count() / max(1, opposed)
    idle = 0 if waits else PATIENCE if beaten else _idle_rounds(state, unit.who)
    patience = 1 - idle / PATIENCE
    pull *= weights.lie_low if objective.goal == "survive" else 1 + weights.restless * idle
    near_enough = max(POINT_BLANK, round(unit.ranges[0] * weights.stand_off * patience)) if unit.ranges else 0
    beacons += [Beacon(enemies, pull, 0, near_enough), Beacon(hunted, weights.hunt, 0, near_enough)]
    if not unit.mounted:
        wards = _squares_of(state, list(appraiser.prizes)) & state.ranks[allegiance.team]
        beacons.append(Beacon(wards, weights.bodyguard * patience, 0, AT_HAND))
    lit = [beacon for beacon in beacons if beacon.squares]
    return Aims(lit, caution * patience, shyness * patience, contested, patience=patience)
