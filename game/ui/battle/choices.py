"""What one unit can do now, sorted by the square that a player would point at."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from game.ai.appraisal import worth
from game.grid.squares import Square, distance
from game.model.components import Place
from game.model.state import State
from game.rules.assaults import Assault, along, assaults, movements
from game.rules.attack import Attack
from game.rules.blows import swing_at
from game.rules.creatures import foes_of, leader_of, pair_of, weapon_of
from game.rules.missiles import farthest
from game.rules.orders import ORDERS, EndTurn, Order
from game.rules.recovery import BreakFree, Stand
from game.rules.saddle import Mount
from game.rules.travel import Course, Movement
from game.rules.walking import Move

_SHOTS_WEIGHED = 12
"""An archer who must move to shoot has hundreds of squares to pick from, and wants one of the nearest."""


class Action(NamedTuple):
    """One button of the action bar."""

    kind: type[Order]
    offers: list[Order]
    why_not: str


class Way(NamedTuple):
    movement: Movement
    course: Course

    @property
    def ap(self) -> int:
        return self.course.ap + self.course.turn_ap


class Choices:
    """It holds for as long as the battle does not change, and works each part out when first asked."""

    def __init__(self, state: State, who: int) -> None:
        self.state, self.who = state, who
        self.at = state.get(who, Place).at
        self._approaches: dict[int, list[Assault]] = {}
        self._ends: dict[int, dict[Square, list[tuple[Movement, int]]]] = {}

    @cached_property
    def actions(self) -> list[Action]:
        """Moving and attacking come first, and ending the turn last."""
        kinds = [kind for kind in ORDERS if kind.suits(self.state, self.who)]
        kinds.sort(key=lambda kind: (kind is EndTurn, kind is not Move, kind is not Attack, not _moves(kind)))
        return [self._action(kind) for kind in kinds]

    def _action(self, kind: type[Order]) -> Action:
        if reason := kind.barred(self.state, self.who):
            return Action(kind, [], reason)
        offers: list[Order]
        if kind is Attack:
            offers = [Attack(self.who, foe) for foe in self.targets]
            return Action(kind, offers, "" if offers else "No enemy can be attacked this turn.")
        if _moves(kind):
            offers = [way.movement for way in self.ways if type(way.movement) is kind]
        else:
            offers = list(kind.offers(self.state, self.who))
        return Action(kind, offers, "" if offers else kind.no_offers)

    @property
    def spent(self) -> bool:
        """Whether it can neither move nor attack any more, nor get back into the fight."""
        recovers = any(action.offers and action.kind in (Stand, BreakFree, Mount) for action in self.actions)
        return not (self.ways or self.targets or recovers)

    @property
    def helpless(self) -> bool:
        """Whether ending the turn is all that is left."""
        return not any(action.offers for action in self.actions if action.kind is not EndTurn)

    @cached_property
    def ways(self) -> list[Way]:
        """Every move, cheapest first."""
        state = self.state
        offers = (offer for kind in movements(state, self.who) for offer in kind.offers(state, self.who))
        return sorted((Way(offer, offer.course(state)) for offer in offers), key=lambda way: way.ap)

    @cached_property
    def way_to(self) -> dict[Square, Way]:
        return {way.course.path[-1]: way for way in reversed(self.ways)}

    def order_at(self, square: Square, kind: type[Order] | None = None) -> Order | None:
        """The order of that kind for this square. With no kind: a move there, or a hand for a friend."""
        if kind is None and square in self.way_to:
            return self.way_to[square].movement
        if kind is None and (square == self.at or square not in self.state.bodies):
            return None
        for action in self.actions:
            if action.kind is kind or (kind is None and action.kind.on_a_friend):
                for offer in action.offers:
                    if offer.square(self.state) == square:
                        return offer
        return None

    def nearest_offer(self, action: Action) -> Square:
        squares = filter(None, (offer.square(self.state) for offer in action.offers))
        return min(squares, key=lambda square: distance(self.at, square))

    @cached_property
    def targets(self) -> list[int]:
        """The enemy units that it can attack this turn, nearest first."""
        state = self.state
        if not Attack.suits(state, self.who) or Attack.barred(state, self.who):
            return []
        grid = state.grid
        stands = grid.mask([self.at, *(square for way in self.ways for square in way.course.path)])
        near = grid.spread(stands, farthest(state, self.who))
        foes = {foe: state.get(foe, Place).at for foe in foes_of(state, self.who)}
        able = [foe for foe, at in foes.items() if grid.bit(at) & near and self._can_attack(foe)]
        return sorted(able, key=lambda foe: distance(self.at, foes[foe]))

    def _can_attack(self, foe: int) -> bool:
        return any(next(self._assaults(target), None) for target in pair_of(self.state, foe))

    @cached_property
    def _shoots(self) -> bool:
        weapon = weapon_of(self.state, self.who)
        return bool(weapon and weapon.range)

    def _assaults(self, target: int) -> Iterator[Assault]:
        state = self.state
        if not self._shoots:
            yield from assaults(state, self.who, target)
        elif not (shot := Attack(self.who, target)).flaw(state):
            yield Assault(shot, swing_at(state, self.who, target), 0)
        else:
            at, limit = state.get(target, Place).at, farthest(state, self.who)
            in_range = [way for way in self.ways if distance(way.course.path[-1], at) <= limit]
            in_range.sort(key=lambda way: (way.ap, len(way.course.path)))
            shots = (along(state, way.movement, target, len(way.course.path)) for way in in_range)
            yield from (shot for shot, _ in zip(filter(None, shots), range(_SHOTS_WEIGHED), strict=False))

    def approaches(self, target: int) -> list[Assault]:
        """The ways to attack one creature that differ in the blow, best first."""
        if target not in self._approaches:
            known = leader_of(self.state, target) in self.targets
            ranked = sorted(self._assaults(target) if known else (), key=self._merit, reverse=True)
            distinct: dict[object, Assault] = {}
            for assault in ranked:
                stance = assault.swing.stance
                key = type(assault.order), stance.at, stance.facing, assault.swing.charging
                distinct.setdefault(key, assault)
            self._approaches[target] = list(distinct.values())
        return self._approaches[target]

    def _merit(self, assault: Assault) -> tuple[float, int]:
        return round(worth(self.state, assault), 6), -assault.steps

    def better_target(self, foe: int) -> int | None:
        """Of a rider and a mount, the one more worth attacking."""
        best = [
            approaches[0] for target in pair_of(self.state, foe) if (approaches := self.approaches(target))
        ]
        return max(best, key=self._merit).swing.target if best else None

    def ends(self, target: int) -> dict[Square, list[tuple[Movement, int]]]:
        """Each square where a move with an attack could end, with the moves and the steps before the blow."""
        if target not in self._ends:
            state, ends = self.state, self._ends.setdefault(target, {})
            if not Attack(self.who, target).flaw(state):
                ends[self.at] = []
            at, limit = state.get(target, Place).at, farthest(state, self.who)
            for way in self.ways:
                near = [
                    n for n, square in enumerate((self.at, *way.course.path)) if distance(square, at) <= limit
                ]
                if any(along(state, way.movement, target, steps) for steps in near):
                    ends.setdefault(way.course.path[-1], []).extend((way.movement, steps) for steps in near)
            for order, _, steps in () if self._shoots else self.approaches(target):
                for movement in order.onward(state, steps) if isinstance(order, Movement) else ():
                    if (end := movement.square(state)) and end != self.at:
                        ends.setdefault(end, []).append((movement, steps))
        return self._ends[target]

    def assault_ending(self, target: int, end: Square) -> Assault | None:
        """The best attack on a creature that leaves the unit on that square."""
        state, ends = self.state, self.ends(target)
        if end == self.at and end in ends:
            return Assault(Attack(self.who, target), swing_at(state, self.who, target), 0)
        found = (along(state, movement, target, steps) for movement, steps in ends.get(end, ()))
        return max(filter(None, found), key=self._merit, default=None)


def _moves(kind: type[Order]) -> bool:
    return issubclass(kind, Movement)
