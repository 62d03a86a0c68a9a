"""What a move pays on its way: Reprisals, Braces and fences."""

from collections.abc import Sequence
from typing import NamedTuple

from game.ai.outlook import Outlook
from game.ai.units import Unit
from game.ai.yard import Peril
from game.grid.bitboard import Mask
from game.grid.squares import rear_arc
from game.rules.blows import Swing, blow_of, cannot_attack
from game.rules.brace import BRACE, may_brace
from game.rules.creatures import Stance, knows
from game.rules.fences import JUMP_DC
from game.rules.reprisal import may_reprise
from game.rules.trials import trial_dice


class _Post(NamedTuple):
    """A foe who may strike at a passer-by."""

    foe: Unit
    reach: Mask
    watched: Mask
    """The part of its reach that cannot be left without a Reprisal."""
    braced: bool


class Tolls:
    def __init__(self, outlook: Outlook) -> None:
        self._outlook = outlook
        state, body, grid = outlook.state, outlook.unit.body, outlook.state.grid
        self._posts: list[_Post] = []
        self.guarded = 0
        """Every square in the reach of a foe who could strike."""
        self.watched = 0
        """Those that cannot be left without a Reprisal, as a rear arc can."""
        near = grid.spread(outlook.horizon)
        for foe in outlook.foes:
            if foe.bit & near and foe.weapon and not foe.ranges:
                reprises, braced = (
                    may_reprise(state, foe.who, body),
                    may_brace(state, foe.who, foe.weapon, body),
                )
                if (reprises or braced) and not cannot_attack(state, foe.who):
                    watched = reach = grid.spread(foe.bit, foe.weapon.reach)
                    if foe.facing is not None and not knows(state, foe.who, "saddle_turn"):
                        watched &= ~grid.mask(rear_arc(foe.at, foe.facing))
                    self._posts.append(_Post(foe, reach, watched if reprises else 0, braced))
                    self.guarded |= reach
                    self.watched |= self._posts[-1].watched
        self._fences = outlook.ways.fences if outlook.unit.mounted else 0
        self._braces: dict[tuple[int, int], tuple[float, float]] = {}

    def along(self, path: Sequence[Mask], speed: int, gain: float = 0.0, strikes_at: int = 0) -> float:
        """For a path from the unit's own square. A Brace that hits by step `strikes_at` spoils `gain`."""
        crossed = 0
        for bit in path:
            crossed |= bit
        toll, outlook, weights = 0.0, self._outlook, self._outlook.weights
        for foe, reach, watched, braced in self._posts if crossed & self.guarded else ():
            if crossed & reach:
                before = path[0]
                for step, bit in enumerate(path):
                    if before & watched and not bit & reach:
                        toll, watched = toll + weights.reprisal * outlook.harm(foe), 0
                    elif braced and bit & reach and not before & reach:
                        harm, hit = self._brace(foe, speed)
                        lost = gain * hit / 2 if step <= strikes_at else 0
                        toll, braced = toll + weights.brace * (harm + lost), False
                    before = bit
        if jumps := (crossed & self._fences).bit_count():
            clears = trial_dice(outlook.state, outlook.unit.who, "jump", JUMP_DC).chance()
            toll += (1 - clears**jumps) * weights.balk
        return toll

    def _brace(self, foe: Unit, speed: int) -> tuple[float, float]:
        """Its harm, and its chance to stop the mount."""
        if (foe.who, speed) not in self._braces:
            assert foe.weapon
            state, unit = self._outlook.state, self._outlook.unit
            oncoming, blows = Stance(unit.at, unit.facing, speed), []
            for one, stake in self._outlook.stakes:
                odds = (
                    blow_of(state, Swing(foe.who, foe.weapon, Stance(foe.at), one, oncoming, BRACE))
                    .dice()
                    .odds()
                )
                blows.append((stake.loss(Peril(odds)), odds.hit))
            self._braces[foe.who, speed] = max(blows)
        return self._braces[foe.who, speed]
