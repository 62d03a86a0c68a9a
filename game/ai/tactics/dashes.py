"""Spur and Gallop: to cover ground, or to strike in passing."""

from functools import partial
from typing import Final

from game.ai.plans import MASTERED, TACTICS, Council, Ideas, Lead, Plan
from game.ai.targets import Strike
from game.ai.threats import lane
from game.ai.units import Unit
from game.grid.bitboard import Mask
from game.grid.squares import DIRECTIONS, Direction, shifted
from game.rules.blows import RUN_UP
from game.rules.creatures import Stance
from game.rules.gaits import Dash, Spur
from game.rules.orders import ORDERS
from game.rules.turning import Turn

MASTERED.add(Dash)

STEPS_TRIED: Final = 3


@TACTICS
def dash(council: Council) -> Ideas:
    state, who = council.state, council.who
    if not council.unit.mounted:
        return
    for kind in ORDERS:
        if issubclass(kind, Dash) and kind.suits(state, who) and not kind.barred(state, who):
            headings = kind.headings(state, council.unit.body)
            wheels = kind is Spur and not council.outlook.pays_to_turn and not Turn.barred(state, who)
            lengths = kind.lengths(state, council.unit.body)
            clear = state.ground.fast & ~state.filled
            early_ends = kind.early_ends(state, council.unit.body)
            lanes, everywhere = [], council.unit.bit
            for heading in DIRECTIONS if wheels else headings:
                steps = lane(state.grid, council.unit.bit, heading, clear, lengths[-1])
                if len(steps) >= lengths[0] or (early_ends and sum(steps) & early_ends):
                    lanes.append(_Lane(council, kind, heading, steps, heading not in headings))
                    everywhere |= sum(steps)
            foes = council.targets.from_any_of(everywhere) if lanes else []
            for one in lanes:
                yield from one.ideas(foes, early_ends)


class _Lane:
    def __init__(
        self, council: Council, kind: type[Dash], heading: Direction, steps: list[Mask], wheel: bool
    ) -> None:
        """With `wheel`, a free turn must come first."""
        self.council, self.kind, self.heading, self.wheel = council, kind, heading, wheel
        self.path = [council.unit.bit, *steps]

    def ideas(self, foes: list[Unit], early_ends: Mask) -> Ideas:
        council, path = self.council, self.path
        for speed in self.kind.speeds:
            shortest = (speed - 1) * council.unit.pace + 1
            ends = sum(path[shortest : shortest + council.unit.pace]) | sum(path[1:shortest]) & early_ends
            ends, early_ends = ends & council.outlook.ground.standing_room, 0
            if not ends:
                continue
            value, best = self._settle(ends, speed)
            yield Lead(value, partial(self._plan, speed, best, value))
            squares = sum(path[: shortest + council.unit.pace])
            for foe in foes:
                for vantage in council.targets.vantages(foe):
                    if vantage & squares:
                        hope = council.outlook.guess(foe, 0 if council.unit.ranges else speed)
                        hope *= council.outlook.weights.dash_shot if council.unit.ranges else 1
                        yield Lead(value + hope, partial(self._strike, foe, vantage, speed, ends))
                        break

    def _settle(self, ends: Mask, speed: int) -> tuple[float, Mask]:
        """A Spur is worth more where a Gallop could charge home from it."""
        outlook = self.council.outlook
        plain = outlook.settle(ends, self.heading, 0, speed)
        if self.kind is Spur and (poised := outlook.gallops_from(self.heading) & ends):
            value, best = outlook.settle(poised, self.heading, 0, speed)
            return max(plain, (value + outlook.weights.gallop * outlook.next_blow, best))
        return plain

    def _strike(self, foe: Unit, vantage: Mask, speed: int, ends: Mask) -> Ideas:
        council, unit = self.council, self.council.unit
        steps = [step for step, bit in enumerate(self.path) if bit & vantage]
        start = self.kind.flying_start
        steps.sort(key=lambda step: start + step < RUN_UP and not unit.ranges)
        for step in steps[:STEPS_TRIED]:
            beyond = ends & sum(self.path[step:])
            run_up = min(start + step, RUN_UP)
            stance = Stance(shifted(unit.at, self.heading, step), self.heading, speed, run_up)
            if beyond and (strike := council.targets.strike(foe, stance)):
                for part in (beyond & council.tolls.guarded, beyond & ~council.tolls.guarded):
                    if part:
                        value, best = self._settle(part, speed)
                        yield from self._plan(speed, best, value, strike, step)
                return

    def _plan(
        self, speed: int, ends: Mask, value: float, strike: Strike | None = None, step: int = 0
    ) -> Ideas:
        council, who = self.council, self.council.who
        length = next(length for length, bit in enumerate(self.path) if bit & ends)
        gain = strike.gain if strike else 0.0
        score = gain + value - council.tolls.along(self.path[: length + 1], speed, gain, step)
        if self.wheel:
            yield Plan(score, Turn(who, self.heading), "the turn is free, and opens a lane for a Spur")
        else:
            deeds = ((step, strike.attack),) if strike else ()
            order = self.kind(who, shifted(council.unit.at, self.heading, length), deeds=deeds)
            yield Plan(score, order, _reason(council.unit, strike))


def _reason(unit: Unit, strike: Strike | None) -> str:
    if not strike:
        return "it covers the ground, and a fast rider is hard to shoot"
    return "it can shoot and be gone" if unit.ranges else "the speed adds to the charge"
