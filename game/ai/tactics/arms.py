"""The choice between a rider's weapon and the beast's."""

from functools import cached_property
from typing import Final, NamedTuple

from msgspec.structs import replace

from game.ai.aims import Aims
from game.ai.appraisal import Appraiser
from game.ai.tactics.risks import failure_cost, strain_cost
from game.ai.targets import MOST_TARGETS, Strike
from game.ai.units import Unit
from game.grid.bitboard import Mask
from game.grid.squares import Square
from game.model.state import State
from game.rules.assaults import attacks
from game.rules.attack import Attack
from game.rules.blows import Swing, bad_aim, blow_of
from game.rules.creatures import DASH, Stance, stance_of, team_of
from game.rules.missiles import reach_of

NO_AIMS: Final = Aims([], 0.0, 0.0, 0)


class Arm(NamedTuple):
    """One weapon. Its attack and its swing have yet to be given a target."""

    attack: Attack
    swing: Swing
    farthest: int
    price: float
    """In strain, and in the risk of being thrown."""


class Opening(NamedTuple):
    arm: Arm
    foe: Unit
    vantage: Mask
    """The squares to strike from."""


class Arms:
    """Every attack that a unit could make now."""

    def __init__(self, state: State, appraiser: Appraiser, unit: Unit, aims: Aims = NO_AIMS) -> None:
        self._state, self._appraiser, self._unit, self._aims = state, appraiser, unit, aims
        self._guesses: dict[tuple[str, int, int], float] = {}
        self._strikes: dict[tuple[str, int, Stance], Strike | None] = {}

    @cached_property
    def _arms(self) -> list[Arm]:
        state, who = self._state, self._unit.who
        return [self._arm(form) for kind in attacks(state, who) for form in kind.forms(state, who, who)]

    def _arm(self, attack: Attack) -> Arm:
        state, appraiser, who = self._state, self._appraiser, self._unit.who
        swing, price = attack.swing(state), 0.0
        if swing.handler and swing.weapon.strain:
            price = strain_cost(state, appraiser, who, swing.weapon.strain)
        if (thrown := swing.handler and failure_cost(state, appraiser, who)) and (
            check := blow_of(state, swing).check
        ):
            price += thrown * (1 - check[1].pool.odds().passing)
        return Arm(attack, swing, reach_of(state, who, swing.weapon), price)

    def openings(self, squares: Mask) -> list[Opening]:
        """At the few most promising foes that could be attacked from these squares."""
        state, grid = self._state, self._state.grid
        hostile = state.hostile_to(team_of(state, self._unit.who))
        foes: dict[Square, Unit] = {}
        found = []
        for arm in self._arms:
            barred = grid.spread(hostile) if arm.swing.weapon.range else 0
            for at in grid.squares(grid.spread(squares & ~barred, arm.farthest) & hostile):
                foe = foes[at] = foes.get(at) or Unit(state, at)
                found.append(Opening(arm, foe, grid.spread(foe.bit, arm.farthest) & ~barred))
        if len(foes) > MOST_TARGETS:
            found.sort(key=lambda opening: -self.guess(opening, DASH - 1))
            best = list(dict.fromkeys(opening.foe for opening in found))[:MOST_TARGETS]
            return [opening for opening in found if opening.foe in best]
        return found

    def guess(self, opening: Opening, charge: int) -> float:
        """From the training yard."""
        (_, swing, _, price), foe, _ = opening
        weapon, charge = swing.weapon.name, 0 if swing.weapon.range else charge
        if (weapon, foe.who, charge) not in self._guesses:
            stake, peril = self._appraiser.stake, self._appraiser.yard.blow
            loss = max(
                stake(self._state, one).loss(peril(swing.who, weapon, one, charge, 1, swing.handler))
                for one in foe.pair
            )
            self._guesses[weapon, foe.who, charge] = (
                loss * self._aims.worth_of(foe.bit, self._appraiser) - price
            )
        return self._guesses[weapon, foe.who, charge]

    def strike(self, opening: Opening, stance: Stance) -> Strike | None:
        """At rider or mount, whichever is worth more. None when neither can be attacked from that stance."""
        key = (opening.arm.swing.weapon.name, opening.foe.who, stance)
        if key not in self._strikes:
            self._strikes[key] = self._strike(opening, stance)
        return self._strikes[key]

    def _strike(self, opening: Opening, stance: Stance) -> Strike | None:
        state, (arm, foe, _) = self._state, opening
        who, weapon, _, _, _, kind, handler = arm.swing
        there = stance_of(state, foe.who)
        swings = [Swing(who, weapon, stance, target, there, kind, handler) for target in foe.pair]
        gain = self._appraiser.gain
        gains = [(gain(state, swing), swing.target) for swing in swings if not bad_aim(state, swing)]
        if not gains:
            return None
        best, target = max(gains)
        best *= self._aims.worth_of(foe.bit, self._appraiser)
        return Strike(best - arm.price, replace(arm.attack, target=target))

    def standing(self) -> Strike | None:
        """The best attack from where it is."""
        stance = stance_of(self._state, self._unit.who)
        strikes = filter(None, (self.strike(opening, stance) for opening in self.openings(self._unit.bit)))
        return max(strikes, key=lambda strike: strike.gain, default=None)
