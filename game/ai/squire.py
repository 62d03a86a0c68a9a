"""The `squire`: a kind first opponent, who is brave, a little careless, and seldom foolish."""

from itertools import islice
from typing import Final

from game.ai.knight import Knight
from game.ai.plans import Plan
from game.ai.weights import SQUIRE
from game.rules.battle import Battle

PLANS_WEIGHED: Final = 6
TOLERANCE: Final = 2.5
"""It cannot tell apart plans that are within this many points of the best."""


class Squire(Knight):
    weights = SQUIRE

    def plan(self, battle: Battle, units: tuple[int, ...]) -> Plan:
        whims = self.whims(battle)
        plans = list(islice(self.plans(battle.state, whims.choice(units)), PLANS_WEIGHED))
        return whims.choice([plan for plan in plans if plan.score >= plans[0].score - TOLERANCE])
