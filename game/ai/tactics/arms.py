"""The choice between a rider's weapon and the beast's."""

from functools import cached_property
from typing import Final, NamedTuple

from msgspec.structs import replace

from game.ai.aims import Aims
from game.ai.appraisal import Appraiser, Stake
from game.ai.tactics.risks import failure_cost, strain_cost
from game.ai.targets import MOST_TARGETS, Strike
from game.ai.units import Unit
from game.grid.bitboard import Mask
from game.grid.squares import Square
from game.model.state import State
from game.rules.assaults import attacks
from game.rules.attack import Attack
from game.rules.blows import RUN_UP, Swing, bad_aim, blow_of
from game.rules.creatures import DASH, Stance, stance_of, team_of
from game.rules.melee import charge, flank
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
        self._guesses: dict[tuple[str, int, int], list[tuple[float, int]]] = {}
        self._stakes: dict[int, Stake] = {}
        self._gains: dict[tuple[str, int, object], float] = {}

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

    def guess(self, opening: Opening, speed: int) -> float:
        """For a charge at that speed."""
        return self._prospects(opening, speed)[0][0] - opening.arm.price

    def _prospects(self, opening: Opening, speed: int) -> list[tuple[float, int]]:
        """What a blow at the rider and at the mount is worth in the training yard, best first."""
        (_, swing, _, _), foe, _ = opening
        key = weapon, _, speed = swing.weapon.name, foe.who, 0 if swing.weapon.range else speed
        if key not in self._guesses:
            blow, worth = self._appraiser.yard.blow, self._aims.worth_of(foe.bit, self._appraiser)
            perils = [(blow(swing.who, weapon, one, speed, 1, swing.handler), one) for one in foe.pair]
            losses = [(worth * self._stake(one).loss(peril), one) for peril, one in perils]
            self._guesses[key] = sorted(losses, reverse=True)
        return self._guesses[key]

    def _stake(self, target: int) -> Stake:
        if target not in self._stakes:
            self._stakes[target] = self._appraiser.stake(self._state, target)
        return self._stakes[target]

    def strike(self, opening: Opening, stance: Stance) -> Strike | None:
        """At rider or mount, whichever is worth more. None when neither can be attacked from that stance."""
        state, (arm, foe, _) = self._state, opening
        who, weapon, _, _, _, kind, handler = arm.swing
        there = stance_of(state, foe.who)
        worth = self._aims.worth_of(foe.bit, self._appraiser)
        best: tuple[float, int] | None = None
        for hope, target in self._prospects(opening, stance.speed if stance.run_up >= RUN_UP else 0):
            swing = Swing(who, weapon, stance, target, there, kind, handler)
            if (not best or hope > best[0]) and not bad_aim(state, swing):
                best = max(best or (0.0, 0), (worth * self._gain(swing), target))
        return Strike(best[0] - arm.price, replace(arm.attack, target=best[1])) if best else None

    def _gain(self, swing: Swing) -> float:
        """In melee, one square is taken to be as good as another that has the same charge and flank."""
        state = self._state
        how = swing.stance if swing.weapon.range else (charge(state, swing), flank(state, swing))
        key = (swing.weapon.name, swing.target, how)
        if key not in self._gains:
            self._gains[key] = self._appraiser.gain(state, swing)
        return self._gains[key]

    def standing(self) -> Strike | None:
        """The best attack from where it is."""
        stance = stance_of(self._state, self._unit.who)
        strikes = filter(None, (self.strike(opening, stance) for opening in self.openings(self._unit.bit)))
        return max(strikes, key=lambda strike: strike.gain, default=None)
