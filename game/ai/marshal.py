"""The `marshal`: it rehearses a wary knight's best plans, and gives the more promising ones more takes."""

from collections import Counter
from itertools import islice
from typing import Final

from game.ai.knight import Knight, foremost, is_committed
from game.ai.plans import Plan, target_of
from game.ai.rehearsals import Rehearsals
from game.ai.weights import MARSHAL
from game.model.components import FIELD, Clock
from game.model.state import State
from game.rules.battle import Battle

PLACES: Final = (7, 7, 5, 5, 4, 4, 3, 3, 2, 2, 2, 2)
"""How many plans stay in for each take, if the budget allows."""
TAKES_AHEAD: Final = 3
"""Once each plan has had good luck and bad, no more stay in than could have this many more takes."""
BUDGET: Final = 510
"""In the work of one knight's order in a small battle, so that a seed repeats on any machine."""
MID_TURN_BUDGET: Final = 120
PLANS_READ: Final = 24
ALIKE: Final = 2
"""How many plans of one sort are rehearsed."""
HOPELESS: Final = 12.0
TRUST: Final = 0.6
"""How much the knight's own opinion of a plan counts beside its rehearsals."""


class Marshal(Knight):
    slow = True
    weights = MARSHAL

    def plan(self, battle: Battle, units: tuple[int, ...]) -> Plan:
        state = battle.state
        who = foremost(state, units)
        if is_committed(state, who):
            return super().plan(battle, units)
        plans = self._shortlist(state, who, units)
        rehearsals = Rehearsals(battle, who, self.weights, self.whims(battle).getrandbits(32))
        totals, budget = (
            dict.fromkeys(plans, 0.0),
            MID_TURN_BUDGET if state.get(FIELD, Clock).acting else BUDGET,
        )
        for take, places in enumerate(PLACES):
            del plans[places:]
            affordable = rehearsals.affordable(budget)
            if take > 1:
                del plans[max(2, affordable // TAKES_AHEAD) :]
            if len(plans) == 1 or len(plans) > affordable:
                break
            for rehearsed, plan in enumerate(plans, 1):
                totals[plan] += rehearsals.outcome(plan.order, take)
                if rehearsals.work > budget:
                    del plans[rehearsed:]
            plans.sort(key=lambda plan: -totals[plan] / (take + 1) - TRUST * plan.score)
            # Where no plan makes any difference within the round, more takes would tell no more.
            if take and len({totals[plan] for plan in plans}) == 1:
                break
        return plans[0]

    def _shortlist(self, state: State, who: int, units: tuple[int, ...]) -> list[Plan]:
        """Plans that differ from one another, each scored by how far it falls short of its unit's best."""
        plans = list(islice(self.plans(state, who), PLANS_READ))
        best = plans[0].score
        sorts: Counter[object] = Counter()
        chosen: dict[object, Plan] = {}
        for score, order, reason in plans:
            sort = (type(order), target_of(order))
            outcome = (sort, order.square(state))
            if outcome not in chosen and sorts[sort] < ALIKE + (sort[1] is None) and score > best - HOPELESS:
                sorts[sort] += 1
                chosen[outcome] = Plan(score - best, order, reason)
        shortlist = list(chosen.values())
        if others := tuple(other for other in units if other != who):
            shortlist.insert(1, next(self.plans(state, foremost(state, others)))._replace(score=0.0))
        return shortlist
