"""Where a unit is headed, and which way it had better face."""

from collections.abc import Iterable
from functools import cached_property

from game.ai.aims import aims_of
from game.ai.appraisal import Appraiser
from game.ai.distances import Distances, distances
from game.ai.threats import lane
from game.ai.units import Unit
from game.ai.ways import open_ground, sure_ways, ways_of
from game.ai.yard import FOOT_CHARGE
from game.grid.bitboard import Mask
from game.grid.squares import AHEAD, Direction, Square
from game.model.components import Place
from game.model.state import State
from game.rules.action_points import FULL
from game.rules.blows import RUN_UP
from game.rules.creatures import DASH, team_of
from game.rules.gaits import Dash, Gallop, Spur
from game.rules.turning import turn_cost


def _nearest(squares: Iterable[Square], to: Square) -> Square:
    x, y = to
    return min([((at[0] - x) ** 2 + (at[1] - y) ** 2, at) for at in squares])[1]


class Bearings:
    def __init__(self, state: State, appraiser: Appraiser, who: int) -> None:
        self.state, self.appraiser, self.weights = state, appraiser, appraiser.weights
        self.unit = unit = Unit(state, state.get(who, Place).at)
        self.team = team_of(state, who)
        self.hostile = state.hostile_to(self.team)
        self.aims = aims_of(state, appraiser, unit)
        self.strongest = (
            max(self.aims.beacons, key=lambda beacon: beacon.pull).squares if self.aims.beacons else 0
        )
        self.ground = appraiser.yard.ground_in(state)
        self.ways = ways_of(state, self.ground, who) if unit.beast else self.ground
        if not self.aims.patience and self.ways is not open_ground(state.grid):
            sure = sure_ways(self.ground, FULL * unit.pace)
            self.ways = (
                sure if distances(sure, unit.mounted, self.strongest).reached & unit.bit else self.ways
            )
        self.pays_to_turn = unit.mounted and turn_cost(state, who) > 0
        self._facings: dict[Direction | None, list[tuple[Mask, float]]] = {}
        self._lanes: dict[Direction, Mask] = {}

    def distances(self, squares: Mask) -> Distances:
        return distances(self.ways, self.unit.mounted, squares)

    def advantages(self, facing: Direction | None) -> list[tuple[Mask, float]]:
        """Where a mount gains by facing that way, and how much. None is for one that can still turn."""
        if facing not in self._facings:
            self._facings[facing] = self._advantages(facing)
        return self._facings[facing]

    def _advantages(self, facing: Direction | None) -> list[tuple[Mask, float]]:
        weights, unit, grid = self.weights, self.unit, self.state.grid
        onward = grid.everywhere
        if facing is not None and self.strongest:
            onward = self.distances(self.strongest).downhill(facing) | self.strongest
        found = [(onward, weights.heading)]
        if unit.weapon and not unit.ranges:
            beside = grid.spread(self.hostile, unit.weapon.reach)
            found.append((self._charges(beside, facing), weights.lined_up * self.next_blow))
            if facing is not None and Spur.suits(self.state, unit.who):
                left, ahead, right = (self._lane_to(beside, heading) for heading in AHEAD[facing])
                found.append((left | ahead | right, weights.lane * self.next_blow))
        return found

    @cached_property
    def next_blow(self) -> float:
        """What it would be worth to charge the nearest foe. The hope fades if the charge never comes."""
        if not self.hostile:
            return 0.0
        foe = Unit(self.state, _nearest(self.state.grid.squares(self.hostile), self.unit.at))
        blow = self.guess(foe, DASH - 1 if self.unit.mounted else FOOT_CHARGE)
        return self.aims.zeal * self.aims.patience * blow

    def guess(self, foe: Unit, charge: int = 0, far: int = 1) -> float:
        """What a blow at a foe is worth in the training yard."""
        assert self.unit.weapon
        state, stake, peril = self.state, self.appraiser.stake, self.appraiser.yard.peril
        who, weapon, beast, prone = (
            self.unit.who,
            self.unit.weapon.name,
            self.unit.beast,
            foe.conditions.prone,
        )
        return max(
            [stake(state, one).loss(peril(who, weapon, one, charge, far, beast, prone)) for one in foe.pair]
        )

    def _charges(self, beside: Mask, facing: Direction | None) -> Mask:
        """The squares from which an ordinary move charges home."""
        grid, walk = self.state.grid, FULL * self.unit.pace
        if facing is None:
            return grid.spread(beside, walk) & ~grid.spread(beside, RUN_UP - 1)
        room, found = self.ground.standing_room & ~self.hostile, 0
        left, back, right = AHEAD[(facing + 4) % 8]
        for steps in range(1, walk + 1):
            beside &= room
            beside = grid.shift(beside, left) | grid.shift(beside, back) | grid.shift(beside, right)
            found |= beside if steps >= RUN_UP else 0
        return found

    def _lane_to(self, beside: Mask, heading: Direction) -> Mask:
        if heading not in self._lanes:
            self._lanes[heading] = self._runs_to(beside, heading, FULL * self.unit.pace + 1, Spur)
        return self._lanes[heading]

    def _runs_to(self, beside: Mask, heading: Direction, least: int, kind: type[Dash]) -> Mask:
        clear, squares, most = self.ground.fast & ~self.hostile, 0, kind.speeds[-1] * self.unit.pace
        for step in lane(self.state.grid, beside & clear, (heading + 4) % 8, clear, most)[least - 1 :]:
            squares |= step
        return squares

    def gallops_from(self, heading: Direction) -> Mask:
        """The squares from which a Gallop that way would charge home."""
        unit = self.unit
        if not unit.weapon or unit.ranges or not Gallop.suits(self.state, unit.who):
            return 0
        grid = self.state.grid
        beside, room_ahead = (
            grid.spread(self.hostile),
            grid.shift(self.ground.fast & ~self.hostile, (heading + 4) % 8),
        )
        return self._runs_to(beside, heading, 1, Gallop) | beside & room_ahead

    def facing_value(self, bit: Mask, facing: Direction | None) -> float:
        return sum([value for squares, value in self.advantages(facing) if squares & bit])

    def likeliest(self, squares: Mask) -> Square:
        """Of squares that score alike, the one nearest its goal as the crow flies."""
        grid = self.state.grid
        return (
            _nearest(grid.squares(squares), self.goal)
            if squares & (squares - 1)
            else next(grid.squares(squares))
        )

    @cached_property
    def goal(self) -> Square:
        """The nearest square of whatever draws it most."""
        return _nearest(self.state.grid.squares(self.strongest or self.unit.bit), self.unit.at)
