"""The attacks that one unit can make this turn with some of its weapons, from wherever it can go."""

from collections.abc import Iterable, Iterator
from functools import cached_property, partial
from itertools import islice
from operator import itemgetter
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.appraisal import promise, worth
from game.grid.squares import Square, distance
from game.model.components import Place
from game.model.statblocks import Weapon
from game.model.state import State
from game.rules.assaults import Assault, assaults, attacks, movements, with_attack
from game.rules.attack import Attack
from game.rules.blows import bad_aim
from game.rules.creatures import foes_of, leader_of, pair_of
from game.rules.missiles import reach_of
from game.rules.travel import Course, Movement

_SHOTS_WEIGHED = 6
"""An archer who must move to shoot has hundreds of squares to pick from, and wants one of the nearest."""
_REHEARSED = 6
"""How many of the most promising assaults are rehearsed for Reprisals and Braces. A hover has one frame."""


class Way(NamedTuple):
    movement: Movement
    course: Course

    @property
    def ap(self) -> int:
        return self.course.ap + self.course.turn_ap

    @property
    def straight(self) -> bool:
        return self.course.speed >= self.movement.straight_from


class Arm(NamedTuple):
    """A weapon that the unit can attack with: the rider's, or one of the beast's."""

    form: Attack
    weapon: Weapon
    reach: int

    def at(self, target: int) -> Attack:
        return replace(self.form, target=target)


class Aiming:
    """It holds for as long as the battle does not change, and works each part out when first asked."""

    def __init__(self, state: State, who: int) -> None:
        self.state, self.who = state, who
        self.at = state.get(who, Place).at
        self._approaches: dict[int, list[Assault]] = {}
        self._ends: dict[int, dict[Square, list[tuple[Movement, int]]]] = {}
        self._hopes: dict[int, list[Assault]] = {}
        self._narrowed: dict[tuple[Arm, ...], Aiming] = {}

    @cached_property
    def ways(self) -> list[Way]:
        """Every move, cheapest first."""
        state = self.state
        offers = (offer for kind in movements(state, self.who) for offer in kind.offers(state, self.who))
        return sorted((Way(offer, offer.course(state)) for offer in offers), key=lambda way: way.ap)

    @cached_property
    def arms(self) -> tuple[Arm, ...]:
        state, who = self.state, self.who
        forms = [form for kind in attacks(state, who) for form in kind.forms(state, who, who)]
        return tuple(
            Arm(form, weapon := form.swing(state).weapon, reach_of(state, who, weapon)) for form in forms
        )

    def only(self, *arms: Arm) -> "Aiming":
        if arms == self.arms:
            return self
        if arms not in self._narrowed:
            self._narrowed[arms] = narrowed = Aiming(self.state, self.who)
            narrowed.ways, narrowed.arms = self.ways, arms
        return self._narrowed[arms]

    @cached_property
    def targets(self) -> list[int]:
        """The enemy units that it can attack this turn, nearest first."""
        if not self.arms:
            return []
        state, grid = self.state, self.state.grid
        stands = grid.mask([self.at, *(square for way in self.ways for square in way.course.path)])
        near = grid.spread(stands, max(arm.reach for arm in self.arms))
        foes = {foe: state.get(foe, Place).at for foe in foes_of(state, self.who)}
        able = [foe for foe, at in foes.items() if grid.bit(at) & near and self._can_attack(foe)]
        return sorted(able, key=lambda foe: distance(self.at, foes[foe]))

    def _can_attack(self, foe: int) -> bool:
        return any(next(self._assaults(target), None) for target in pair_of(self.state, foe))

    def _assaults(self, target: int) -> Iterator[Assault]:
        state = self.state
        for arm in self.arms:
            attack = arm.at(target)
            if not arm.weapon.range:
                found = assaults(state, self.who, target, type(attack))
                yield from (assault for assault in found if assault.swing.weapon is arm.weapon)
            elif not attack.flaw(state):
                yield Assault(attack, attack.swing(state), 0)
            else:
                yield from islice(self._shots_on_the_move(attack, arm.reach), _SHOTS_WEIGHED)

    def _shots_on_the_move(self, shot: Attack, reach: int) -> Iterator[Assault]:
        """From where a move ends; and from anywhere along a run, which may sweep right through the range."""
        at = self.state.get(shot.target, Place).at
        for way in sorted(self.ways, key=lambda way: (way.ap, len(way.course.path))):
            path = way.course.path
            for steps in range(len(path), 0 if way.straight else len(path) - 1, -1):
                near = distance(path[steps - 1], at) <= reach
                if near and (assault := with_attack(self.state, way.movement, shot, steps)):
                    yield assault
                    break

    def approaches(self, target: int) -> list[Assault]:
        """The ways to attack one creature that differ in the blow, best first."""
        if target not in self._approaches:
            ranked = self._best_first(self._hopeful(target))
            distinct: dict[object, Assault] = {}
            for assault in ranked:
                swing = assault.swing
                key = type(assault.order), swing.weapon.name, *swing.stance[:2], swing.charging
                distinct.setdefault(key, assault)
            self._approaches[target] = list(distinct.values())
        return self._approaches[target]

    def _by_promise(self, found: Iterable[Assault]) -> list[Assault]:
        return sorted(found, key=partial(promise, self.state), reverse=True)

    def _hopeful(self, target: int) -> list[Assault]:
        if target not in self._hopes:
            known = leader_of(self.state, target) in self.targets
            self._hopes[target] = self._by_promise(
                (self._borrowed(target) or self._assaults(target)) if known else ()
            )
        return self._hopes[target]

    def _borrowed(self, target: int) -> list[Assault]:
        """In melee the ways to a mount are those to its rider, which take most of a frame to find."""
        rider = leader_of(self.state, target)
        if rider == target or any(arm.weapon.range for arm in self.arms):
            return []
        turned = (assault.aimed_at(target) for assault in self._hopeful(rider))
        return [assault for assault in turned if not bad_aim(self.state, assault.swing)]

    def _best_first(self, hopeful: list[Assault]) -> list[Assault]:
        """None is worth more than it promises, so the rehearsals stop when the rest cannot do better."""
        worths: list[float] = []
        for assault in hopeful[:_REHEARSED]:
            if worths and max(worths) >= promise(self.state, assault):
                break
            worths.append(worth(self.state, assault))
        rehearsed = sorted(zip(worths, hopeful, strict=False), key=itemgetter(0), reverse=True)
        return [assault for _, assault in rehearsed] + hopeful[len(worths) :]

    def better_target(self, foe: int) -> int | None:
        """Of a rider and a mount, the one more worth attacking. The way there is as risky for either."""
        best = self._by_promise(
            first for target in pair_of(self.state, foe) for first in self._hopeful(target)[:1]
        )
        return best[0].swing.target if best else None

    def ends(self, target: int) -> dict[Square, list[tuple[Movement, int]]]:
        """Each square where a move with an attack could end, with the moves and the steps before the blow."""
        if target not in self._ends:
            ends = self._ends[target] = {}
            for end, moves in self._endings(target):
                ends.setdefault(end, []).extend(moves)
        return self._ends[target]

    def has_several_ends(self, target: int) -> bool:
        """It stops at the second, since listing them all takes longer than a frame."""
        ends = (end for end, _ in self._endings(target))
        first = next(ends, None)
        return any(end != first for end in ends)

    def _endings(self, target: int) -> Iterator[tuple[Square, list[tuple[Movement, int]]]]:
        state = self.state
        if self._from_here(target):
            yield self.at, []
        at, limit = state.get(target, Place).at, max((arm.reach for arm in self.arms), default=0)
        for way in self.ways:
            path = enumerate((self.at, *way.course.path))
            near = [(way.movement, steps) for steps, square in path if distance(square, at) <= limit]
            if next(self._along(near, target), None):
                yield way.course.path[-1], near
        for order, swing, steps in self.approaches(target):
            if isinstance(order, Movement) and not swing.weapon.range:
                for movement in order.onward(state, steps):
                    if (end := movement.square(state)) and end != self.at:
                        yield end, [(movement, steps)]

    def assault_ending(self, target: int, end: Square) -> Assault | None:
        """The best attack on a creature that leaves the unit on that square."""
        moves = self.ends(target).get(end, [])
        found = (end == self.at and self._from_here(target)) or self._along(moves, target)
        return next(iter(self._best_first(self._by_promise(found))), None)

    def _from_here(self, target: int) -> list[Assault]:
        forms = (arm.at(target) for arm in self.arms)
        return [Assault(form, form.swing(self.state), 0) for form in forms if not form.flaw(self.state)]

    def _along(self, moves: list[tuple[Movement, int]], target: int) -> Iterator[Assault]:
        forms = [arm.at(target) for arm in self.arms]
        return filter(
            None, (with_attack(self.state, move, form, steps) for move, steps in moves for form in forms)
        )
