"""Whom a unit could attack, from where, and whether at rider or mount."""

from typing import Final, NamedTuple

from game.ai.appraisal import Appraiser
from game.ai.outlook import Outlook
from game.ai.units import Unit
from game.grid.bitboard import Mask
from game.grid.squares import DIRECTIONS, shifted
from game.model.state import State
from game.rules.attack import Attack
from game.rules.blows import Swing, bad_aim
from game.rules.creatures import Stance, stance_of

MOST_TARGETS: Final = 3


class Strike(NamedTuple):
    gain: float
    attack: Attack


def best_strike(state: State, appraiser: Appraiser, unit: Unit, stance: Stance, foe: Unit) -> Strike | None:
    """At rider or mount, whichever is worth more. None when neither can be attacked from that stance."""
    assert unit.weapon
    there, kind = stance_of(state, foe.who), "missile" if unit.ranges else "melee"
    swings = [Swing(unit.who, unit.weapon, stance, target, there, kind) for target in foe.pair]
    gains = [(appraiser.gain(state, swing), swing.target) for swing in swings if not bad_aim(state, swing)]
    if not gains:
        return None
    gain, target = max(gains)
    return Strike(gain, Attack(unit.who, target))


class Targets:
    def __init__(self, outlook: Outlook) -> None:
        self._outlook = outlook
        state, unit = outlook.state, outlook.unit
        self.armed = Attack.suits(state, unit.who) and not Attack.barred(state, unit.who)
        self._farthest = unit.ranges[1] if unit.ranges else unit.weapon.reach if unit.weapon else 0
        self._strikes: dict[tuple[int, Stance], Strike | None] = {}
        self._samples: dict[tuple[int, ...], Strike | None] = {}
        self._vantages: dict[int, list[Mask]] = {}

    def from_any_of(self, squares: Mask) -> list[Unit]:
        """The few most promising foes that could be attacked from these squares."""
        outlook = self._outlook
        near = self.armed and outlook.state.grid.spread(squares, self._farthest) & outlook.hostile
        if not near:
            return []
        foes = [foe for foe in outlook.foes if foe.bit & near]
        if len(foes) > MOST_TARGETS:
            close = (
                outlook.state.grid.spread(squares, outlook.unit.ranges[0]) if outlook.unit.ranges else near
            )
            foes.sort(key=lambda foe: -outlook.guess(foe, far=1 if foe.bit & close else self._farthest))
        return foes[:MOST_TARGETS]

    def vantages(self, foe: Unit) -> list[Mask]:
        """The squares to attack it from, in sets that are each as good as one another, best first."""
        if foe.who not in self._vantages:
            self._vantages[foe.who] = [squares for squares in self._find_vantages(foe) if squares]
        return self._vantages[foe.who]

    def _find_vantages(self, foe: Unit) -> tuple[Mask, Mask]:
        outlook = self._outlook
        state, unit, grid = outlook.state, outlook.unit, outlook.state.grid
        if unit.ranges:
            short, long = unit.ranges
            near, clear = grid.spread(foe.bit, short), ~grid.spread(outlook.hostile)
            return near & clear, grid.spread(near, long - short) & ~near & clear
        flanks = 0
        if friends := grid.spread(foe.bit) & state.ranks[outlook.team] & ~unit.bit:
            opposite = (way for way in DIRECTIONS if grid.shift(foe.bit, way) & friends)
            flanks = grid.mask([shifted(foe.at, way, -1) for way in opposite])
        return flanks, grid.spread(foe.bit, self._farthest) & ~flanks & ~foe.bit

    def strike_like(self, foe: Unit, stance: Stance) -> Strike | None:
        """A guess, which in melee takes one square of a vantage to be as good as the next."""
        if self._outlook.unit.ranges:
            return self.strike(foe, stance)
        key = (foe.who, bool(self.vantages(foe)[0] & self._outlook.state.grid.bit(stance.at)), *stance[2:])
        self._samples[key] = sample = self._samples.get(key) or self.strike(foe, stance)
        return sample

    def strike(self, foe: Unit, stance: Stance) -> Strike | None:
        if (foe.who, stance) not in self._strikes:
            outlook = self._outlook
            strike = best_strike(outlook.state, outlook.appraiser, outlook.unit, stance, foe)
            if strike:
                strike = Strike(
                    strike.gain * outlook.aims.worth_of(foe.bit, outlook.appraiser), strike.attack
                )
            self._strikes[foe.who, stance] = strike
        return self._strikes[foe.who, stance]
