"""The `knight`: it plans one unit's turn at a time, and weighs where that leaves it."""

from collections.abc import Iterator

import game.ai.tactics  # noqa: F401
from game.ai.appraisal import appraiser_for
from game.ai.finishing import finish
from game.ai.plans import Council, Plan
from game.ai.player import Player
from game.ai.reactions import react
from game.ai.weights import KNIGHT, Weights
from game.model.commands import Command
from game.model.components import Footwork, Place
from game.model.state import State
from game.rules.action_points import marked
from game.rules.attack import ATTACKED
from game.rules.battle import Battle, Decision
from game.rules.creatures import body_of, team_of
from game.rules.orders import EndTurn


class Knight(Player):
    weights: Weights = KNIGHT

    def choose(self, battle: Battle, decision: Decision) -> Command:
        state = battle.state
        if decision.answers:
            return react(state, appraiser_for(state, self.weights), decision.answers)
        return self.plan(battle, decision.units).order

    def plan(self, battle: Battle, units: tuple[int, ...]) -> Plan:
        return next(self.plans(battle.state, foremost(battle.state, units)))

    def plans(self, state: State, who: int) -> Iterator[Plan]:
        """Best first."""
        appraiser = appraiser_for(state, self.weights)
        if is_committed(state, who):
            yield finish(state, appraiser, who)
            return
        for plan in Council(state, appraiser, who).plans():
            stays = isinstance(plan.order, EndTurn)
            yield finish(state, appraiser, who)._replace(score=plan.score) if stays else plan


def knight_with(weights: Weights) -> Knight:
    knight = Knight(0)
    knight.weights = weights
    return knight


def is_committed(state: State, who: int) -> bool:
    """Whether the main part of its turn is behind it."""
    return state.get(body_of(state, who), Footwork).used > 0 or marked(state, who, ATTACKED)


def foremost(state: State, units: tuple[int, ...]) -> int:
    """The unit nearest the enemy goes first, and so clears the way for those behind."""
    if len(units) == 1:
        return units[0]
    grid, near = state.grid, state.hostile_to(team_of(state, units[0]))
    places = {grid.bit(state.get(who, Place).at): who for who in units}
    ours = sum(places)
    while near and not near & ours:
        near = grid.spread(near)
    return next((who for bit, who in places.items() if bit & near), units[0])
