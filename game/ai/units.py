"""A unit at a glance."""

from typing import Final

from game.ai.threats import Gait, Threat, threat
from game.grid.squares import Square
from game.model.components import Conditions, Facing, Ridden, Sheet, Turn, Wielding
from game.model.ground import Ground
from game.model.state import State
from game.rules.action_points import FULL, points_of
from game.rules.conditions import WELL, held_fast
from game.rules.gaits import Spur
from game.rules.missiles import ranges
from game.rules.turning import turn_cost

_ROOTED: Final = Gait(mounted=False, walk=0, turned=0, dash=0, facing=None)


class Unit:
    __slots__ = (
        "at",
        "bit",
        "body",
        "conditions",
        "facing",
        "pace",
        "pair",
        "ranges",
        "turn",
        "weapon",
        "who",
    )

    def __init__(self, state: State, at: Square) -> None:
        get, find = state.get, state.find
        self.at, self.bit = at, state.grid.bit(at)
        self.body = body = state.bodies[at]
        ridden = find(body, Ridden)
        self.who = who = ridden.rider if ridden else body
        self.pair = (who, body) if ridden else (who,)
        self.facing = get(body, Facing).direction if ridden else None
        self.pace = get(body, Sheet).kind.pace
        self.turn, self.conditions = get(who, Turn), get(who, Conditions)
        wielding = find(who, Wielding)
        self.weapon = weapon = state.weapons[wielding.weapon] if wielding else None
        self.ranges = ranges(state, who, weapon.range) if weapon and weapon.range else None

    @property
    def mounted(self) -> bool:
        return self.facing is not None

    def gait(self, state: State) -> Gait:
        """For its next turn."""
        if state.get(self.body, Conditions) != WELL and held_fast(state, self.body):
            return _ROOTED
        points, pace = FULL if self.turn.done else points_of(state, self.body), self.pace
        after_one = max(0, points - 1) * pace
        if self.facing is None:
            return Gait(False, after_one, 0, 0, None)
        dash = Spur.speeds[-1] * pace if points >= Spur.ap and Spur.suits(state, self.who) else 0
        return Gait(True, points * pace, after_one, dash, self.facing if turn_cost(state, self.who) else None)

    def threat(self, state: State, ground: Ground) -> Threat:
        return threat(ground, self.at, self.gait(state), self.weapon.reach if self.weapon else 0, self.ranges)
