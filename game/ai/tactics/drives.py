"""A beast's move: Drive, Fly or Climb, with the change of speed or the turn that must come first."""

from collections.abc import Iterator
from functools import partial
from typing import Final, NamedTuple

from msgspec.structs import replace

from game.ai.plans import MASTERED, TACTICS, Council, Ideas, Lead, Plan
from game.ai.tactics.arms import Arms, Opening
from game.ai.tactics.manoeuvres import steadied
from game.ai.tactics.momentum import Gear, Momentum
from game.ai.tactics.risks import chance_of, failure_cost
from game.ai.targets import Strike
from game.ai.threats import lane
from game.grid.bitboard import Mask
from game.grid.flood import Flood, Steering
from game.grid.squares import AHEAD, DIRECTIONS, Direction, Square, distance, rear_arc, shifted
from game.rules import hooks
from game.rules.action_points import points_of
from game.rules.beasts.climbing import Climb
from game.rules.beasts.driving import Drive, Onrush
from game.rules.beasts.flying import Fly
from game.rules.beasts.momentum import Accelerate, ChangeOfSpeed, Decelerate, PunchIt
from game.rules.blows import RUN_UP
from game.rules.creatures import DASH, Stance, knows, stance_of
from game.rules.orders import Order
from game.rules.reach import Reach, Route
from game.rules.turning import Turn, turn_cost

MASTERED.update((Onrush, ChangeOfSpeed))

STEPS_TRIED: Final = 3
PROMISE: Final = 0.8
"""What a square may gain from the facing and the speed that it is reached with."""
DEFENDED: Final = 0.8
"""A guess at what defences and Reprisals leave of a blow in the training yard."""
SCRAMBLE: Final = 1.0
"""Against a Climb, which takes the rider's AP and may strain the beast."""
APPROACHES: Final = 2
"""How many ways to one foe are worked out at each speed."""


class _Ride(NamedTuple):
    gear: Gear
    movement: Onrush
    wheel: Turn | None = None


@TACTICS
def drive(council: Council) -> Ideas:
    state, who = council.state, council.who
    if not council.unit.beast:
        return
    arms = Arms(state, council.outlook.appraiser, council.unit, council.outlook.aims)
    for opening in arms.openings(council.unit.bit):
        if opening.arm.swing.handler:
            stay = council.outlook.stay(spent=1)
            yield Lead(stay + arms.guess(opening, 0) + PROMISE, partial(_stand, council, arms, opening, stay))
    if not hooks.MOVE_BANS.first(state, who):
        yield from _Drives(council, arms, Fly if Fly.suits(state, who) else Drive).ideas()


def _stand(council: Council, arms: Arms, opening: Opening, stay: float) -> Ideas:
    if strike := arms.strike(opening, stance_of(council.state, council.who)):
        yield Plan(stay + strike.gain, strike.attack, "the beast's weapon is the better one here")


class _Drives:
    def __init__(self, council: Council, arms: Arms, gait: type[Onrush]) -> None:
        self.council, self.arms, self.gait = council, arms, gait
        self.state, self.unit, self.outlook = council.state, council.unit, council.outlook
        self.grid, self.heat = council.state.grid, council.outlook.heat
        self.momentum = Momentum(council.outlook, gait)
        self.room = self.state.ground.standing_room & ~self.state.filled
        self.openings: list[Opening] = []
        assert self.unit.facing is not None
        self.facing = self.unit.facing

    def ideas(self) -> Ideas:
        state, who, gears = self.state, self.unit.who, self.momentum.gears()
        if not gears:
            return
        self.openings = self.arms.openings(
            self.grid.spread(self.unit.bit, max(gear.band[-1] for gear in gears))
        )
        climbs = Climb.suits(state, who) and points_of(state, who)
        price = None if Turn.barred(state, who) else turn_cost(state, who)
        unpaid = (self.facing,) if self.outlook.pays_to_turn else AHEAD[self.facing]
        for gear in gears:
            headings = DIRECTIONS if price is not None and price <= gear.spare else unpaid
            if gear.speed >= self.gait.straight_from:
                for heading in headings:
                    steps = lane(self.grid, self.unit.bit, heading, self.momentum.clear, gear.band[-1])
                    yield from self._straight(gear, self.gait, heading, steps, gear.band[0])
            elif near := self.grid.spread(self.unit.bit, gear.band[-1]) & self.room:
                yield Lead(self._hope(gear, near, near | self.unit.bit), partial(self._winding, gear))
            if climbs and gear.speed >= Climb.least_speed:
                for heading in headings:
                    yield from self._over_an_obstacle(gear, heading)

    def _hope(self, gear: Gear, ends: Mask, way: Mask) -> float:
        guesses = [self.arms.guess(opening, gear.speed) for opening in self.openings if opening.vantage & way]
        return gear.worth + self.heat.best(ends)[0] + PROMISE + DEFENDED * max([0.0, *guesses])

    def _over_an_obstacle(self, gear: Gear, heading: Direction) -> Ideas:
        ground, grid = self.state.ground, self.grid
        open_ground = ground.standing_room & ~self.state.filled if gear.speed < DASH else self.momentum.clear
        open_ground &= ground.standing_room
        before = lane(grid, self.unit.bit, heading, open_ground, gear.band[-1])
        if obstacle := grid.shift(before[-1] if before else self.unit.bit, heading) & ~ground.standing_room:
            beyond = lane(grid, obstacle, heading, open_ground, gear.band[-1] - len(before) - 1)
            least = max(gear.band[0], len(before) + 2)
            yield from self._straight(gear, Climb, heading, [*before, obstacle, *beyond], least)

    def _straight(
        self, gear: Gear, kind: type[Onrush], heading: Direction, steps: list[Mask], least: int
    ) -> Ideas:
        if ends := sum(steps[least - 1 :]) & self.room:
            path = [self.unit.bit, *steps]
            yield Lead(self._hope(gear, ends, sum(path)), partial(self._run, gear, kind, heading, path, ends))

    def _run(self, gear: Gear, kind: type[Onrush], heading: Direction, path: list[Mask], ends: Mask) -> Ideas:
        at, who = self.unit.at, self.unit.who
        squares = tuple([shifted(at, heading, step) for step in range(1, len(path))])
        wheel = None if heading in AHEAD[self.facing] else Turn(who, heading)
        spare = self._spare(gear, heading)

        def end_among(ends: Mask, strike: Strike | None = None, step: int = 0) -> Ideas:
            for part in self._sides_of_the_guard(ends):
                value, best = self.momentum.settle(gear, part, heading, spare)
                length = next(length for length, bit in enumerate(path) if bit & best)
                yield self._lead(_Ride(gear, kind(who, squares[:length]), wheel), value, strike, step)

        def in_passing(opening: Opening) -> Ideas:
            for step in self._steps_to_try(opening, [at, *squares], path):
                beyond = ends & sum(path[step:])
                stance = Stance(squares[step - 1] if step else at, heading, gear.speed, min(step, RUN_UP))
                if beyond and (strike := self.arms.strike(opening, stance)):
                    return end_among(beyond, strike, step)
            return iter(())

        value, way = self.momentum.settle(gear, ends, heading, spare)[0], sum(path)
        yield Lead(value, partial(end_among, ends))
        for opening in self.openings:
            if opening.vantage & way:
                yield Lead(
                    value + DEFENDED * self.arms.guess(opening, gear.speed), partial(in_passing, opening)
                )

    def _steps_to_try(self, opening: Opening, squares: list[Square], path: list[Mask]) -> list[int]:
        steps = [step for step, bit in enumerate(path) if bit & opening.vantage]
        if opening.arm.swing.weapon.range:
            steps.sort(key=lambda step: distance(squares[step], opening.foe.at))
        else:
            steps.sort(key=lambda step: step < RUN_UP)
        return steps[:STEPS_TRIED]

    def _sides_of_the_guard(self, squares: Mask) -> Iterator[Mask]:
        """Those in the reach of a foe, and those out of it."""
        guarded = self.council.tolls.guarded
        return filter(None, (squares & ~guarded, squares & guarded))

    def _winding(self, gear: Gear) -> Ideas:
        state = self.state
        with state.supposing():
            if gear.change:
                gear.change.perform(state)
            reach = self.gait.reach(state, self.unit.who)
        way = 0
        for flood in reach.floods:
            way |= (within := flood.within(gear.band[-1]))
            for part in self._sides_of_the_guard(within & ~flood.within(gear.band[0] - 1) & self.room):
                hope = gear.worth + self.heat.best(part)[0] + PROMISE
                yield Lead(hope, partial(self._wind_to, gear, reach, flood, part))
        for opening in self.openings:
            if spots := opening.vantage & way & (self.room | self.unit.bit):
                hope = gear.worth + self.heat.best(self.grid.spread(spots) & self.room | spots)[0]
                hope += DEFENDED * self.arms.guess(opening, gear.speed)
                yield Lead(hope, partial(self._close_in, gear, reach, opening))

    def _wind_to(self, gear: Gear, reach: Reach, flood: Flood, ends: Mask) -> Ideas:
        facing = flood.steering.later[0]
        value, best = self.momentum.settle(gear, ends, facing, self._spare(gear, facing))

        def set_off() -> Ideas:
            if route := reach.route_in(flood, self.outlook.likeliest(best), None):
                yield self._lead(_Ride(gear, self.gait(self.unit.who, route.path, route.facings)), value)

        yield Lead(value, set_off)

    def _spare(self, gear: Gear, facing: Direction) -> int:
        return gear.spare - (self.outlook.pays_to_turn and facing != self.facing)

    def _close_in(self, gear: Gear, reach: Reach, opening: Opening) -> Ideas:
        """A charge if there is one, and by choice one that can end where it strikes."""
        shift, most = self.grid.shift, gear.band[-1]
        ways_in: list[tuple[tuple[float, ...], Flood, Mask, Direction | None]] = []
        for order, flood in enumerate(reach.floods):
            spots = opening.vantage & flood.within(most) & (self.room | self.unit.bit)
            if spots and self.outlook.pays_to_turn and not knows(self.state, self.unit.who, "saddle_turn"):
                spots &= ~self.grid.mask(rear_arc(opening.foe.at, (flood.steering.later[0] + 4) % 8))
            if not spots:
                continue
            starts = 0 if opening.arm.swing.weapon.range or most < RUN_UP else flood.within(most - RUN_UP)
            too_soon = flood.within(gear.band[0] - 1)
            for way in (*flood.steering.later, None) if starts else (None,):
                found = spots if way is None else shift(shift(starts, way) & flood.squares, way) & spots
                if found:
                    value, best = self.heat.best(found & ~too_soon or found)
                    rank = (way is None, not best & ~too_soon, -value, order, len(ways_in))
                    ways_in.append((rank, flood, best, way))
        ways_in.sort()
        tried = 0
        for _, flood, best, way in ways_in[: 3 * APPROACHES]:
            route = reach.route_in(flood, self.outlook.likeliest(best), way)
            if route and route.cost <= most and tried < APPROACHES:
                leads = list(
                    self._strike_and_go_on(gear, reach, route, opening, 0 if way is None else RUN_UP)
                )
                tried += bool(leads)
                yield from leads

    def _strike_and_go_on(
        self, gear: Gear, reach: Reach, route: Route, opening: Opening, run_up: int
    ) -> Ideas:
        at, facing = (route.path[-1], route.facings[-1]) if route.path else (self.unit.at, self.facing)
        ahead, least = AHEAD[facing], max(gear.band[0] - route.cost, not route.path)
        onward = Flood(
            self.grid, reach.going, Steering(ahead, ahead), [self.grid.bit(at)], gear.band[-1] - route.cost
        )
        ends = sum(onward.layers[least:]) & self.room
        strike = self.arms.strike(opening, Stance(at, facing, gear.speed, run_up)) if ends else None
        for part in self._sides_of_the_guard(ends) if strike else ():
            value, best = self.momentum.settle(gear, part, facing, self._spare(gear, facing))
            path = list(route.path)
            for step in onward.trace(best & -best, facing)[1]:
                path.append(shifted(path[-1] if path else at, step))
            facings = route.facings + (facing,) * (len(path) - len(route.path))
            ride = _Ride(gear, self.gait(self.unit.who, tuple(path), facings))
            yield self._lead(ride, value, strike, len(route.path))

    def _lead(self, ride: _Ride, value: float, strike: Strike | None = None, step: int = 0) -> Lead:
        gain, path = strike.gain if strike else 0.0, [self.unit.bit, *map(self.grid.bit, ride.movement.path)]
        score = value + gain - self.council.tolls.along(path, ride.gear.speed, gain, step)
        if strike:
            ride = ride._replace(movement=replace(ride.movement, deeds=((step, strike.attack),)))
        return Lead(score, partial(self._plan, ride, score))

    def _plan(self, ride: _Ride, score: float) -> Ideas:
        """The first order of a ride, once the rules have passed the rest."""
        state, appraiser, movement = self.state, self.outlook.appraiser, ride.movement
        first: list[Order] = [order for order in (ride.gear.change, ride.wheel) if order]
        chance = 1.0
        if first or isinstance(movement, Climb):
            with state.supposing():
                for order in first:
                    order.perform(state)
                bare = replace(movement, deeds=())
                if bare.refusal(state):
                    return
                if isinstance(bare, Climb):
                    chance = chance_of(state, bare)
        if chance < 1:
            balked = self.outlook.stay() - failure_cost(state, appraiser, self.unit.who)
            score = chance * score + (1 - chance) * min(score, balked) - SCRAMBLE
        if not first and movement.deeds and ride.gear.speed >= DASH:
            movement = steadied(state, appraiser, self.unit, movement)
        yield Plan(score, [*first, movement][0], _reason(ride, [*first, movement][0]))


_WITHOUT_A_BLOW: Final[dict[type[Order], str]] = {
    Accelerate: "it will cover more ground, and the speed keeps",
    Decelerate: "at this speed it would overshoot, or run out of room",
    PunchIt: "the ground that it gains is worth the strain",
    Turn: "it has room to run that way",
    Climb: "it is quicker over than round",
}
_WITH_A_BLOW: Final[dict[type[Order], str]] = {
    Accelerate: "it can then attack as it moves",
    Decelerate: "a shorter move brings a foe within reach",
    PunchIt: "the attack that it makes possible is worth the strain",
    Turn: "it lines up a run past a foe",
    Climb: "there is a foe on the other side",
}


def _reason(ride: _Ride, first: Order) -> str:
    if ride.movement.deeds:
        return _WITH_A_BLOW.get(type(first), "it can attack and keep its speed")
    return _WITHOUT_A_BLOW.get(type(first), "it keeps its speed, and is well placed for next round")
