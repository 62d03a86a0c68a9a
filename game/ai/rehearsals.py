"""Playing an order forward for a round, with knights on every side and made-up luck."""

from bisect import bisect_left
from typing import Final, TypeVar, cast

from game.ai.appraisal import SOLDIER, appraiser_for
from game.ai.knight import knight_with
from game.ai.weights import KNIGHT, Weights
from game.dice.chances import BlowDice, Chance, Struck
from game.dice.stream import draw
from game.grid.squares import distance
from game.model.components import FIELD, Clock, Place
from game.model.statblocks import PHASES
from game.model.state import State
from game.rules.battle import Battle
from game.rules.creatures import leader_of, team_of
from game.rules.objectives import rounds_held
from game.rules.orders import EndTurn, Order

R = TypeVar("R")

CAST: Final = 13
"""Only this many units, the nearest, take their turns. The rest stand by."""
CROWD: Final = 100
"""With this many units on the field, an order takes twice the work."""
IDLE_WORK: Final = 0.25
VICTORY: Final = 2 * SOLDIER
ZONE_WON: Final = 1.5 * SOLDIER
"""For all the rounds that a zone must be held."""
_GOLDEN: Final = 0.6180339887498949


class Luck:
    """A fate that deals each unit the same luck whichever order is rehearsed, so that orders compare fairly.

    Takes come in opposite pairs, and the pairs spread evenly from bad luck to good.
    """

    def __init__(self, state: State, seed: int, take: int) -> None:
        self._state, self._seed, self._take = state, seed, take
        self._turn, self._rolls = 0, 0

    def __call__(self, chance: Chance[R], /) -> R:
        clock = self._state.get(FIELD, Clock)
        turn = (clock.round << 16 | (clock.acting or 0)) << 8
        self._turn, self._rolls = turn, self._rolls + 1 if turn == self._turn else 0
        luck = (draw(self._seed, turn + self._rolls) / 2**64 + self._take // 2 * _GOLDEN / 2) % 1
        luck = 1 - luck if self._take % 2 else luck
        if isinstance(chance, BlowDice):
            at_least = chance.odds().at_least
            return cast(R, Struck(max(0, bisect_left(at_least, -luck, key=float.__neg__) - 1)))
        outcomes = chance.outcomes()
        for outcome, probability in outcomes:
            luck -= probability
            if luck <= 0:
                return outcome
        return outcomes[-1][0]


class Rehearsals:
    """Of orders for one side's present decision."""

    def __init__(self, battle: Battle, who: int, weights: Weights, seed: int) -> None:
        """Its own team plays by `weights`, and the others as knights do."""
        self._battle, self._seed, self._weights = battle, seed, weights
        state = battle.state
        self._team, at = team_of(state, who), state.get(who, Place).at
        self._players = {
            side.name: knight_with(weights if side.team == self._team else KNIGHT)
            for side in state.scenario.sides
        }
        nearest = sorted(state.bodies, key=lambda square: (distance(at, square), square))[:CAST]
        actors = {leader_of(state, state.bodies[square]) for square in nearest}
        self._standing_by = {leader_of(state, body) for body in state.bodies.values()} - actors
        self._crowding = len(state.bodies) / CROWD
        self._count, self.work = 0, 0.0

    def affordable(self, budget: float) -> int:
        """How many more fit in a budget, if they are like those so far."""
        return int((budget - self.work) * (self._count or 1) / (self.work or 1))

    def outcome(self, order: Order, take: int) -> float:
        """How the side stands at the end of this phase of the next round."""
        battle, state = self._battle, self._battle.state
        this_round, phase = state.round, _phase(state)
        with battle.imagine(draw(self._seed, take)), state.supposing(Luck(state, self._seed, take)):
            battle.apply(order)
            while (decision := battle.decision) and (state.round - this_round, _phase(state)) <= (1, phase):
                idle = next((who for who in decision.units if who in self._standing_by), None)
                battle.apply(EndTurn(idle) if idle else self._players[decision.side].choose(battle, decision))
                self.work += (not idle) + self._crowding * (IDLE_WORK if idle else 1)
            self._count += 1
            return self._standing()

    def _standing(self) -> float:
        state, team = self._battle.state, self._team
        standing, verdict = appraiser_for(state, self._weights).material(state, team), self._battle.verdict
        for index, side in enumerate(state.scenario.sides):
            gain = ZONE_WON * rounds_held(state, index) / side.objective.rounds
            if verdict and side.name == verdict.winner:
                gain += VICTORY
            standing += gain if side.team == team else -gain
        return standing


def _phase(state: State) -> int:
    return PHASES.index(state.get(FIELD, Clock).phase)
