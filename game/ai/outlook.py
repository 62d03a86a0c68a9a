"""The field as one unit sees it: what each square is worth to end its turn on."""

from collections.abc import Callable
from typing import Final

from game.ai.aims import haunts
from game.ai.appraisal import Appraiser
from game.ai.bearings import Bearings
from game.ai.distances import distances
from game.ai.heat import Heat
from game.ai.threats import Band
from game.ai.units import Unit
from game.ai.ways import open_ground
from game.grid.bitboard import Mask
from game.grid.squares import Direction
from game.model.state import State
from game.rules.action_points import FULL, points_of
from game.rules.conditions import WELL
from game.rules.creatures import DASH
from game.rules.gaits import Gallop, Spur
from game.rules.hooks import Hook
from game.rules.loose_horses import takes_orders

HAMPERED: Final = 0.6
"""What a condition leaves of a foe's threat."""


class Outlook(Bearings):
    def __init__(self, state: State, appraiser: Appraiser, who: int) -> None:
        super().__init__(state, appraiser, who)
        unit, grid = self.unit, state.grid
        runs = Gallop if Gallop.suits(state, who) else Spur if unit.mounted else None
        self.horizon = grid.spread(unit.bit, unit.pace * (runs.speeds[-1] if runs else FULL))
        """It can get no farther than this."""
        self.foes = [Unit(state, at) for at in grid.squares(self.hostile)]
        self.stakes = [(one, appraiser.stake(state, one)) for one in unit.pair]
        self.heat = Heat(grid.everywhere)
        self.exposed = 0
        """Where a foe may still attack it this round."""
        self.shots: list[tuple[Mask, float]] = []
        self._follow_beacons()
        self._fear_foes()
        self._keep_company()
        for square in () if self.aims.patience else haunts(state, unit):
            self.heat.add(square, -self.weights.stale)
        for leaning in LEANINGS:
            leaning(self)
        if unit.weapon and not unit.ranges:
            self._stay_in_reach(unit.weapon.reach)

    def _stay_in_reach(self, reach: int) -> None:
        """One who pays to turn has a single AP to follow a dodge with, and so keeps much closer."""
        unit, weights = self.unit, self.weights
        steps = 1 if self.pays_to_turn else unit.pace * (FULL if unit.mounted else 1)
        if (near := self.state.grid.spread(self.hostile, reach + steps)) & self.horizon:
            self.heat.add(near, (weights.pressing if self.pays_to_turn else weights.poised) * self.next_blow)

    def _follow_beacons(self) -> None:
        add = self.heat.add
        for squares, pull, prize, near_enough in self.aims.beacons:
            field = self.distances(squares)
            if not field.reached & self.unit.bit:
                field = distances(open_ground(self.state.grid), False, squares)
            near = field.within(near_enough)
            for place, digit in enumerate(field.digits):
                add(digit & ~near, -pull * (1 << place))
            add(near, -pull * near_enough)
            add(squares, prize)

    def harm(self, foe: Unit, charge: int = 0, far: int = 1) -> float:
        """What a foe's blow would cost this unit."""
        assert foe.weapon
        peril, who, weapon, worst = self.appraiser.yard.peril, foe.who, foe.weapon.name, 0.0
        for one, stake in self.stakes:
            loss = stake.loss(peril(who, weapon, one, charge, far, foe.beast))
            if loss > worst:
                worst = loss
        return worst if foe.conditions == WELL else worst * HAMPERED

    def _fear_foes(self) -> None:
        state, unit, weights, add = self.state, self.unit, self.weights, self.heat.add
        friends = state.ranks[self.team] ^ unit.bit
        braced = bool(unit.weapon and unit.weapon.brace and not unit.mounted)
        # Foot soldiers keep their ranks, and do not scatter out of every lane.
        lane_caution = weights.lane_caution if unit.mounted or unit.ranges else 0
        shooters = 0
        for foe in self.foes:
            if not foe.weapon or foe.conditions.helpless or not takes_orders(state, foe.who):
                continue
            everywhere, bands, fringe = foe.threat(state, self.ground)
            if not (everywhere | fringe) & self.horizon:
                continue
            fear = 1 / (1 + weights.company * (everywhere & friends).bit_count())
            if foe.turn.phase == unit.turn.phase:
                # Next round's initiative may give it one turn more before ours, or one fewer.
                fear *= 0.5 if foe.turn.done else 1.5
            if not foe.turn.done:
                self.exposed |= everywhere
            if foe.ranges:
                shooters |= foe.bit
                self._fear_shots(foe, bands, fear * self.aims.shyness)
                continue
            fear *= self.aims.caution * (weights.braced if braced and foe.mounted else 1)
            for squares, charge, _ in bands:
                share = lane_caution if charge >= DASH else 1 if charge else weights.at_close_quarters
                if share and squares & self.horizon:
                    add(squares, -fear * share * self.harm(foe, charge))
            if unit.ranges and fringe & self.horizon:
                add(fringe, -fear * weights.hemmed_in * self.harm(foe))
        if unit.weapon and (unit.ranges or (unit.weapon.needs_charge and unit.mounted)):
            add(state.grid.spread(self.hostile), -weights.crowded)
        if unit.ranges or unit.mounted:
            add(self.appraiser.yard.edges, -weights.cornered)
        if shooters and unit.weapon and not unit.ranges:
            add(state.grid.spread(shooters), weights.smother)

    def _fear_shots(self, foe: Unit, bands: tuple[Band, ...], fear: float) -> None:
        for squares, _, far in bands:
            if squares & self.horizon:
                harm = fear * self.harm(foe, 0, far)
                self.heat.add(squares, -harm)
                self.shots.append((squares, harm))
                if covered := squares & self.appraiser.yard.cover & self.horizon:
                    self.heat.add(covered, harm * self.weights.cover)

    def _keep_company(self) -> None:
        state, unit, grid = self.state, self.unit, self.state.grid
        friends = (state.ranks[self.team] ^ unit.bit) & grid.spread(self.horizon)
        if unit.mounted or not friends:
            return
        self.heat.add(grid.spread(friends), self.weights.huddle)
        if unit.weapon and unit.weapon.brace and any(foe.mounted for foe in self.foes):
            others = (Unit(state, at) for at in grid.squares(friends))
            spears = sum(other.bit for other in others if other.weapon and other.weapon.brace)
            self.heat.add(grid.spread(spears), self.weights.hedge)

    def settle(
        self, squares: Mask, facing: Direction | None, kept: int = 0, speed: int = 0
    ) -> tuple[float, Mask]:
        """The best of some squares to end on, facing that way, with that many of the body's AP kept."""
        best = self.heat.best
        value, found = best(squares)
        if self.pays_to_turn:
            advantages = self.advantages(facing)
            value, found = _with_advantages(value, found, advantages)
            for better, _ in advantages:
                if better & squares and not better & found:
                    other, others = _with_advantages(*best(better & squares), advantages)
                    if other > value:
                        value, found = other, others
            kept -= facing is None
        if kept > 0 and found & self.exposed:
            value += self.weights.mount_guard if self.unit.mounted else self.weights.guard
        if speed >= DASH:
            value += self.weights.blur * sum([harm for shot, harm in self.shots if shot & found])
        return value, found

    def stay(self, spent: int = 0) -> float:
        """The worth of ending the turn where it stands, after spending some of the leader's AP."""
        unit = self.unit
        kept = points_of(self.state, unit.body) - (0 if unit.mounted else spent)
        value = self.settle(unit.bit, unit.facing, kept)[0]
        if self.pays_to_turn and kept:
            return max(value, self.settle(unit.bit, None, kept)[0])
        return value


LEANINGS: Final[Hook[Callable[[Outlook], None]]] = Hook()
"""Each adds to an outlook's heat, for the sort of unit that it knows."""


def _with_advantages(value: float, squares: Mask, advantages: list[tuple[Mask, float]]) -> tuple[float, Mask]:
    for better, gain in advantages:
        if both := squares & better:
            value, squares = value + gain, both
    return value, squares
