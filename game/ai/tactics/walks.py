"""Ordinary moves: to a better square, or to strike and go on."""

from collections.abc import Iterator
from functools import partial
from typing import Final, NamedTuple

from game.ai.plans import MASTERED, TACTICS, Council, Ideas, Lead, Plan
from game.ai.targets import Strike
from game.ai.units import Unit
from game.grid.bitboard import Mask
from game.grid.flood import Flood
from game.grid.squares import Direction, bearing, rear_arc
from game.rules.blows import RUN_UP
from game.rules.creatures import DASH, Stance, knows
from game.rules.reach import Reach, Route
from game.rules.walking import Move, speed_for

MASTERED.add(Move)

NO_STEPS: Final = Route((), (), 0)
BLIND_SPOTS: Final = 4
"""How many squares are tried before a foe is given up as out of sight."""


class _Start(NamedTuple):
    """The part of a move that comes before its end is chosen."""

    route: Route = NO_STEPS
    foe: Unit | None = None
    stance: Stance = Stance((0, 0))
    strike: Strike | None = None


@TACTICS
def walk(council: Council) -> Ideas:
    state, who = council.state, council.who
    if Move.suits(state, who) and not Move.barred(state, who):
        walks = _Walks(council)
        yield from walks.ends(walks.reach, _Start())
        yield from walks.attacks()


class _Walks:
    def __init__(self, council: Council) -> None:
        self.council, self.unit, self.outlook = council, council.unit, council.outlook
        self.grid = council.state.grid
        self.reach = Reach(council.state, council.who)
        self._detoured = False
        self.attack_costs = 0 if self.unit.mounted else self.unit.pace
        """The movement that the attack's AP would have bought."""

    def facing_in(self, flood: Flood) -> Direction | None:
        return flood.steering.later[0] if self.outlook.pays_to_turn else None

    def speed(self, cost: int) -> int:
        return min(speed_for(cost, self.unit.pace), DASH - 1)

    def ends(self, reach: Reach, start: _Start) -> Ideas:
        """The best squares to end on, inside the foes' reach and outside it."""
        direct, *turned = reach.floods
        facing, budget = self.facing_in(direct), len(direct.layers) - 1
        yield from self._ends_among(reach, start, 0, direct.squares, facing, 0)
        if budget > self.unit.pace and (self.outlook.exposed or facing is not None):
            yield from self._ends_among(reach, start, 0, direct.within(budget - self.unit.pace), None, 1)
        for index, flood in enumerate(turned, 1):
            yield from self._ends_among(reach, start, index, flood.squares, self.facing_in(flood), 0)

    def _ends_among(
        self, reach: Reach, start: _Start, flood: int, squares: Mask, facing: Direction | None, kept: int
    ) -> Ideas:
        tolls, origin = self.council.tolls, self.grid.bit(reach.start)
        squares &= reach.room & ~origin
        gain = start.strike.gain if start.strike else 0.0
        inside = squares & tolls.guarded
        for part in (squares ^ inside, inside):
            if part:
                value, best = self.outlook.settle(part, facing, kept)
                toll = tolls.along((self.unit.bit, origin, best & -best), DASH - 1, gain, 1)
                yield Lead(gain + value - toll, partial(self._finish, reach, start, flood, best, value))

    def _finish(self, reach: Reach, start: _Start, flood: int, best: Mask, value: float) -> Ideas:
        square = self.outlook.likeliest(best)
        if rest := reach.route_in(reach.floods[flood], square, None):
            yield from self._plan(start, rest, value)
            hazards = self.council.tolls.guarded | reach.going.hurdles
            if reach is self.reach and not self._detoured and self.grid.mask(rest.path[:-1]) & hazards:
                self._detoured = True
                yield from self.ends(reach.careful, start)

    def _plan(self, start: _Start, rest: Route, value: float) -> Ideas:
        first, foe, stance, strike = start
        path, speed = first.path + rest.path, self.speed(first.cost + rest.cost)
        if foe and speed != stance.speed and stance.run_up >= RUN_UP and self.unit.mounted:
            strike = self.council.targets.strike(foe, stance._replace(speed=speed))
        gain, steps = strike.gain if strike else 0.0, len(first.path)
        toll = self.council.tolls.along([self.unit.bit, *map(self.grid.bit, path)], speed, gain, steps)
        deeds = ((steps, strike.attack),) if strike else ()
        order = Move(self.unit.who, path, first.facings + rest.facings, deeds=deeds)
        yield Plan(gain + value - toll, order, _reason(self.unit, start, rest))

    def attacks(self) -> Ideas:
        targets, unit, floods = self.council.targets, self.unit, self.reach.floods
        room = self.reach.room
        reached = [flood.within(len(flood.layers) - 1 - self.attack_costs) & room for flood in floods]
        anywhere = unit.bit
        for squares in reached:
            anywhere |= squares
        foes = targets.from_any_of(anywhere)
        if not foes:
            return
        for foe in targets.from_any_of(unit.bit):
            stance = Stance(unit.at, unit.facing, 1)
            if strike := targets.strike(foe, stance):
                hope = strike.gain + self._hope(unit.bit, len(floods[0].layers) - 1 - self.attack_costs, 0)
                yield Lead(hope, partial(self._go_on, _Start(NO_STEPS, foe, stance, strike)))
        for flood, squares in zip(floods, reached, strict=True):
            run_ups = None
            for foe in foes:
                for vantage in targets.vantages(foe):
                    if spots := vantage & squares & ~self._blind(foe, flood):
                        run_ups = self._run_ups(flood) if run_ups is None else run_ups
                        yield from self._approaches(foe, flood, spots, run_ups)

    def _blind(self, foe: Unit, flood: Flood) -> Mask:
        """The squares beside a foe that would put it in the rear arc."""
        facing = self.facing_in(flood)
        if facing is None or knows(self.council.state, self.unit.who, "saddle_turn"):
            return 0
        return self.grid.mask(rear_arc(foe.at, (facing + 4) % 8))

    def _run_ups(self, flood: Flood) -> dict[Direction, Mask]:
        """For each direction, the squares that it may be able to reach with two last steps that way."""
        if self.unit.ranges:
            return {}
        shift, budget = self.grid.shift, len(flood.layers) - 1 - self.attack_costs - RUN_UP
        starts, free = flood.within(budget) if budget >= 0 else 0, ~self.outlook.hostile & flood.squares
        return {way: shift(shift(starts, way) & free, way) for way in flood.steering.later}

    def _approaches(self, foe: Unit, flood: Flood, spots: Mask, run_ups: dict[Direction, Mask]) -> Ideas:
        charges = 0
        for squares in run_ups.values():
            charges |= squares & spots
        if charges:
            yield from self._from_the_best(foe, flood, charges, run_ups)
        if spots != charges and not (charges and self.unit.mounted):
            yield from self._from_the_best(foe, flood, spots ^ charges, {})

    def _from_the_best(self, foe: Unit, flood: Flood, spots: Mask, run_ups: dict[Direction, Mask]) -> Ideas:
        """From the safest square, the nearest (which leaves the most for going on), and a rear arc."""
        heat, facing, budget = self.outlook.heat, self.facing_in(flood), len(flood.layers) - 1
        nearest = next(spots & layer for layer in flood.layers if spots & layer)
        picks = {heat.best(spots)[1]: spots}
        if self.unit.mounted:
            picks.setdefault(heat.best(nearest)[1], nearest)
        if unwatched := spots & self.council.tolls.guarded & ~self.council.tolls.watched:
            picks.setdefault(heat.best(unwatched)[1], unwatched)
        for best, others in picks.items():
            for bit in self._in_turn(best, others):
                cost = max(flood.cost(bit) or 0, RUN_UP if run_ups else 0)
                at = next(self.grid.squares(bit))
                heading = facing if facing is not None or not self.unit.mounted else bearing(at, foe.at)
                stance = Stance(
                    at, heading, self.speed(budget if self.unit.mounted else cost), RUN_UP if run_ups else 0
                )
                if strike := self.council.targets.strike_like(foe, stance):
                    hope = strike.gain + self._hope(bit, budget - self.attack_costs - cost, strike.gain)
                    ways: list[Direction | None] = [way for way, ends in run_ups.items() if ends & bit]
                    yield Lead(hope, partial(self._close_in, foe, flood, stance, ways or [None]))
                    break

    def _in_turn(self, best: Mask, others: Mask) -> Iterator[Mask]:
        for _ in range(BLIND_SPOTS):
            bit = self.grid.bit(self.outlook.likeliest(best))
            yield bit
            others &= ~bit
            if not others:
                return
            best = self.outlook.heat.best(others)[1]

    def _hope(self, bit: Mask, left: int, gain: float) -> float:
        """A guess at how well the turn could end, after a blow from this square."""
        settle, along, start = self.outlook.settle, self.council.tolls.along, self.unit.bit
        hope = settle(bit, None, 1)[0] - along((start, bit), DASH - 1, gain, 1)
        if left > 0:
            value, best = settle(self.grid.spread(bit, left) & self.reach.room | bit, None)
            hope = max(hope, value - along((start, bit, best & -best), DASH - 1, gain, 1))
        return hope

    def _close_in(self, foe: Unit, flood: Flood, stance: Stance, ways: list[Direction | None]) -> Ideas:
        budget = len(flood.layers) - 1 - self.attack_costs
        routes = [route for way in ways if (route := self.reach.route_in(flood, stance.at, way))]
        for route in sorted(routes, key=lambda route: route.cost):
            stance = stance._replace(facing=route.facings[-1] if route.facings else None)
            if route.cost <= budget and (strike := self.council.targets.strike(foe, stance)):
                start = _Start(route, foe, stance, strike)
                spare_point = budget - route.cost >= self.unit.pace
                bit = self.grid.bit(stance.at)
                yield from self._plan(
                    start, NO_STEPS, self.outlook.settle(bit, stance.facing, spare_point)[0]
                )
                if route.cost < budget:
                    yield from self._go_on(start)
                return

    def _go_on(self, start: _Start) -> Ideas:
        return self.ends(self.reach.after_attack(start.route), start)


def _reason(unit: Unit, start: _Start, rest: Route) -> str:
    if not start.strike:
        return "it is the best ground to be on next round"
    if unit.ranges:
        return "it can shoot and then withdraw" if rest.path else "it has a clear shot from there"
    if rest.path:
        return "it can strike and ride on" if unit.mounted else "it can strike and step away"
    return "a charge hits harder" if start.stance.run_up else "it is the best blow to be had"
