"""The `marshal`: it plays each of the knight's best plans forward, with dice of its own."""

from itertools import islice
from typing import Final

from game.ai.appraisal import appraiser_for
from game.ai.knight import Knight, foremost, is_committed
from game.ai.plans import Plan
from game.rules.battle import Battle
from game.rules.creatures import team_of

PLANS_WEIGHED: Final = 4
TRIES: Final = 4
DECISIONS: Final = 30


class Marshal(Knight):
    slow = True

    def plan(self, battle: Battle, units: tuple[int, ...]) -> Plan:
        state = battle.state
        who = foremost(state, units)
        plans = list(islice(self.plans(state, who), PLANS_WEIGHED))
        if len(plans) == 1 or is_committed(state, who):
            return plans[0]
        whims = self.whims(battle)
        seeds = [whims.getrandbits(32) for _ in range(TRIES)]
        return max(
            plans, key=lambda plan: plan.score + sum(self._play(battle, plan, seed) for seed in seeds) / TRIES
        )

    def _play(self, battle: Battle, plan: Plan, seed: int) -> float:
        state, knight = battle.state, Knight(seed)
        team = team_of(state, plan.order.who)
        with battle.imagine(seed):
            battle.apply(plan.order)
            for _ in range(DECISIONS):
                if decision := battle.decision:
                    battle.apply(knight.choose(battle, decision))
            return appraiser_for(state).material(state, team)
