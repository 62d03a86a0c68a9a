"""A unit at a glance."""

from typing import Final

from game.ai.threats import Gait, Threat, threat
from game.grid.squares import Square
from game.model.components import Conditions, Facing, Ridden, Sheet, Turn, Wielding
from game.model.ground import Ground
from game.model.state import State
from game.rules.action_points import FULL, points_of
from game.rules.beasts.flying import Fly
from game.rules.beasts.handling import nature_of, speed_of
from game.rules.beasts.strain import strain_to_spare
from game.rules.conditions import WELL, held_fast
from game.rules.creatures import DASH, kind_of
from game.rules.gaits import Gallop, Spur
from game.rules.missiles import ranges
from game.rules.turning import turn_cost

_ROOTED: Final = Gait(mounted=False, walk=0, turned=0, dash=0, facing=None)


class Unit:
    __slots__ = (
        "at",
        "beast",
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
        kind = get(body, Sheet).kind
        self.pace = kind.pace
        self.beast = body if ridden and kind.beast else None
        """Its body, when that is a ridden beast."""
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
        if self.beast:
            return self._onrush(state, points)
        dash = Spur.speeds[-1] * pace if points >= Spur.ap and Spur.suits(state, self.who) else 0
        gallops = dash and speed_of(state, self.who) in Spur.speeds and Gallop.suits(state, self.who)
        return Gait(
            mounted=True,
            walk=points * pace,
            turned=after_one,
            dash=dash,
            facing=self.facing if turn_cost(state, self.who) else None,
            gallop=(self.facing, Gallop.speeds[-1] * pace) if gallops else None,
        )

    def _onrush(self, state: State, points: int) -> Gait:
        """With AP to spare it can go a little slower, or Punch It, or keep its speed and turn."""
        now, nature = speed_of(state, self.who), nature_of(state, self.body)
        slowest, fastest = (now - 1, nature.top_speed) if points > 1 else (now, now * points)
        pays, turns = turn_cost(state, self.who) > 0, points > 1
        weapons = [state.weapons[name] for name in kind_of(state, self.body).weapons]
        rested = strain_to_spare(state, self.body)
        return Gait(
            mounted=True,
            walk=min(fastest, DASH - 1) * self.pace if slowest < DASH else 0,
            turned=now * self.pace if turns and now < DASH else 0,
            dash=fastest * self.pace if fastest >= DASH else 0,
            facing=self.facing if pays else None,
            wheels=turns and now >= DASH,
            flies=Fly.suits(state, self.who),
            breath=max([arm.range[1] for arm in weapons if arm.range and arm.strain <= rested], default=0),
        )

    def threat(self, state: State, ground: Ground) -> Threat:
        return threat(ground, self.at, self.gait(state), self.weapon.reach if self.weapon else 0, self.ranges)
