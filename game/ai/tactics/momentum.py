"""The speeds open to a beast this turn, and what each is worth to carry into the next."""

from functools import cached_property
from typing import Final, NamedTuple

from game.ai.outlook import Outlook
from game.ai.tactics.risks import strain_cost
from game.ai.threats import lane
from game.grid.bitboard import Mask
from game.grid.squares import DIRECTIONS, Direction
from game.rules.action_points import points_of
from game.rules.beasts.driving import Onrush, band_at
from game.rules.beasts.handling import speed_of
from game.rules.beasts.momentum import Accelerate, ChangeOfSpeed, Decelerate, PunchIt, strain_of_halting
from game.rules.beasts.strain import strain_to_spare
from game.rules.blows import RUN_UP
from game.rules.creatures import DASH

IMPETUS: Final = 0.25
"""For each point of speed that it has as its turn ends."""
NO_ROOM: Final = 1.5
"""Against ending a run where it could neither go on nor slow down."""


class Gear(NamedTuple):
    """A speed to move at."""

    change: ChangeOfSpeed | None
    speed: int
    band: range
    spare: int
    """The beast's AP that are left once it has moved."""
    worth: float
    """Beside standing still, and wherever it goes."""


class Momentum:
    def __init__(self, outlook: Outlook, gait: type[Onrush]) -> None:
        self._outlook = outlook
        state = outlook.state
        aloft = gait.going(state, outlook.unit.who)
        self.clear = state.grid.everywhere if aloft else state.ground.fast & ~state.filled
        """The squares that a run can pass through."""
        self._errand = next(
            (one for one in outlook.aims.beacons if one.prize and one.squares == outlook.strongest), None
        )
        self._rooms: dict[tuple[Direction, int], Mask] = {}

    def gears(self) -> list[Gear]:
        state, unit, appraiser = self._outlook.state, self._outlook.unit, self._outlook.appraiser
        who, now, points = unit.who, speed_of(state, unit.who), points_of(state, unit.body)
        changes: dict[int, ChangeOfSpeed | None] = {now: None} if points else {}
        for kind in (Accelerate, Decelerate, PunchIt) if points > 1 else ():
            if kind.suits(state, who) and not kind.barred(state, who):
                changes.setdefault(kind.result(state, who), kind(who))
        # Before it halts, it would slow down with the AP that it has.
        halting = strain_cost(state, appraiser, who, strain_of_halting(max(min(now, 1), now - points)))
        gears = []
        for speed, change in changes.items():
            if speed:
                worth = halting + IMPETUS * speed
                if isinstance(change, PunchIt):
                    if change.gain(state) > strain_to_spare(state, unit.body):
                        continue
                    worth -= strain_cost(state, appraiser, who, change.gain(state))
                gears.append(Gear(change, speed, band_at(speed, unit.pace), points - 1 - bool(change), worth))
        return gears

    def settle(self, gear: Gear, squares: Mask, facing: Direction, spare: int) -> tuple[float, Mask]:
        """The best of some squares to end on, with a thought for the move that must follow."""
        settle = self._outlook.settle
        if gear.speed < DASH:
            value, best = settle(squares, None if spare else facing, spare, gear.speed)
            return value + gear.worth, best
        roomy, (lined_up, gain) = self._room_to_go_on(facing, gear.speed), self._lined_up
        lost_turn = self._errand.pull * gear.band[0] / 2 if self._errand else 0.0
        options = []
        for part in {squares, squares & roomy, squares & roomy & lined_up} - {0}:
            value, best = settle(part, facing, spare, gear.speed)
            value += gear.worth - (0 if best & roomy else NO_ROOM + lost_turn)
            best = best & roomy or best
            options.append((value + gain, best & lined_up) if best & lined_up else (value, best))
        return max(options)

    def _room_to_go_on(self, facing: Direction, speed: int) -> Mask:
        """With somewhere to get to, only a run that leads there counts."""
        outlook = self._outlook
        if not self._errand:
            return self._room(facing, speed - 1)
        downhill, room = outlook.distances(self._errand.squares).downhill, self._errand.squares
        for heading in DIRECTIONS:
            slows = heading == facing or not outlook.pays_to_turn
            room |= self._room(heading, speed - slows) & downhill(heading)
        return room

    def _room(self, heading: Direction, speed: int) -> Mask:
        """The squares from which it could go that way at that speed, once everyone has moved aside."""
        if (heading, speed) not in self._rooms:
            state, least = self._outlook.state, band_at(speed, self._outlook.unit.pace)[0]
            clear = self.clear | state.filled
            steps = lane(state.grid, clear, (heading + 4) % 8, clear, least)
            self._rooms[heading, speed] = steps[-1] if len(steps) == least else 0
        return self._rooms[heading, speed]

    @cached_property
    def _lined_up(self) -> tuple[Mask, float]:
        """The squares from which a turn and a run would charge past a foe, and what that is worth."""
        outlook, squares = self._outlook, 0
        unit, grid = outlook.unit, outlook.state.grid
        if not unit.weapon or unit.ranges:
            return 0, 0.0
        beside, most = grid.spread(outlook.hostile) & self.clear, band_at(DASH, unit.pace)[-1]
        for heading in DIRECTIONS:
            for step in lane(grid, beside, heading, self.clear, most)[RUN_UP - 1 :]:
                squares |= step
        return squares, outlook.weights.lane * outlook.next_blow
