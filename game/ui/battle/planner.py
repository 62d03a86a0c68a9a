"""Turns pointing and confirming into orders. It knows squares, but no pixels and no devices.

An attack takes two picks: the target, and then the square to end on. That one gesture is a charge, a
ride-by, or a shot on the move. Picking the target twice takes the approach that was shown.
"""

from game.grid.squares import Square, bearing
from game.model.components import Place
from game.model.state import State
from game.rules.attack import Attack
from game.rules.creatures import foes_of, leader_of, name_of, pair_of, team_of
from game.rules.orders import Order
from game.rules.travel import Movement
from game.rules.turning import Turn
from game.rules.walking import Move
from game.ui.battle.choices import Choices
from game.ui.battle.plan import Plan


class Planner:
    """For one unit, until the battle next changes."""

    def __init__(self, state: State, who: int) -> None:
        self.state, self.who = state, who
        self.choices = Choices(state, who)
        self.armed: type[Order] | None = None
        """The action picked from the bar. With none, the square pointed at decides."""
        self.target: int | None = None
        """The creature picked for an attack, while the square to end on is chosen."""
        self.square: Square | None = None
        self.plan: Plan | None = None
        self.why_not = ""
        """Why there is no plan for the square pointed at."""
        self.suggested: Order | None = None
        """A hint's order. It is the plan for its own square, and whenever the pointer is off the board."""
        self._suggested_at: Square | None = None
        self._chosen_targets: dict[int, int] = {}
        self._plans: dict[Order, Plan] = {}

    def point(self, square: Square | None) -> None:
        self.square = square
        found = (
            self.suggested
            if self.suggested and square in (None, self._suggested_at)
            else self._order_for(square)
        )
        self.why_not = found if isinstance(found, str) else ""
        self.plan = self.plan_of(found) if isinstance(found, Order) else None

    def suggest(self, order: Order) -> None:
        at = self.plan_of(order).target_square or order.square(self.state)
        self.suggested, self._suggested_at = order, at or self.choices.at
        self.point(self._suggested_at)

    def offers_square(self, square: Square) -> bool:
        """Whether it is an empty square that can be picked."""
        if self.target is not None:
            return square in self.choices.ends(self.target)
        return square not in self.state.bodies and self.choices.order_at(square, self.armed) is not None

    def offers_target(self, square: Square | None) -> bool:
        return self.target is None and self.picks_target and self.foe_at(square) in self.choices.targets

    def lock_on(self, square: Square | None) -> None:
        """Pick the enemy on that square as the target."""
        self.target = None
        self.point(square)
        if self.plan and self.plan.blow:
            self.target = self.plan.blow.blow.target

    @property
    def foes(self) -> list[int]:
        return foes_of(self.state, self.who)

    def plan_of(self, order: Order) -> Plan:
        if order not in self._plans:
            self._plans[order] = Plan(self.state, order)
        return self._plans[order]

    def confirm(self) -> Order | None:
        """The order to give, unless this only picks the target."""
        if self.plan is None:
            return None
        blow = self.plan.blow
        open_questions = blow and (len(self.plan.aims) > 1 or len(self.choices.ends(blow.blow.target)) > 1)
        if blow and open_questions and self.target is None and self.plan.order != self.suggested:
            self.target = blow.blow.target
            return None
        return self.plan.order

    def cancel(self) -> bool:
        """One step back. False when there was nothing to take back."""
        if self.target is not None:
            self.target = None
        elif self.armed:
            self.armed = None
        else:
            return False
        self.point(self.square)
        return True

    def arm(self, kind: type[Order] | None) -> None:
        self.armed, self.target, self.suggested = kind, None, None
        self.point(self.square)

    def aim_at(self, target: int) -> None:
        """The rider or the mount of the unit that is being aimed at."""
        if self.choices.approaches(target):
            self._chosen_targets[leader_of(self.state, target)] = target
            if self.target is not None:
                self.target = target
            self.point(self.square)

    def switch_target(self) -> None:
        if self.plan and self.plan.blow:
            for other in pair_of(self.state, self.plan.blow.blow.target):
                if other != self.plan.blow.blow.target:
                    self.aim_at(other)
                    return

    def foe_at(self, square: Square | None) -> int | None:
        body = self.state.bodies.get(square) if square else None
        hostile = body and team_of(self.state, body) != team_of(self.state, self.who)
        return leader_of(self.state, body) if body and hostile else None

    @property
    def picks_target(self) -> bool:
        return self.armed in (None, Attack) or issubclass(self.armed or Order, Movement)

    def _order_for(self, square: Square | None) -> Order | str | None:
        foe = self.foe_at(square)
        if self.target is not None:
            return self._ending_at(self.target, square)
        if square is None:
            return None
        if self.armed is Turn:
            return self._turn_towards(square)
        if foe and self.picks_target:
            return self._attack_on(foe)
        if self.armed is Attack:
            return "Pick an enemy to attack."
        return self.choices.order_at(square, self.armed) or self._obstacle(square)

    def _ending_at(self, target: int, square: Square | None) -> Order | str:
        if square is None or square == self.state.get(target, Place).at:
            return self._approach(target)
        assault = self.choices.assault_ending(target, square)
        return assault.order if assault else f"The attack on {name_of(self.state, target)} cannot end there."

    def _attack_on(self, foe: int) -> Order | str:
        target = self._chosen_targets.get(foe) or self.choices.better_target(foe)
        if target:
            return self._approach(target)
        reason = Attack(self.who, foe).refusal(self.state) or ""
        if self.choices.ways and self._could_attack:
            return f"{reason} No move changes that and leaves the AP to attack."
        return reason

    @property
    def _could_attack(self) -> bool:
        return Attack.suits(self.state, self.who) and not Attack.barred(self.state, self.who)

    def _approach(self, target: int) -> Order:
        """The best, by the way of moving that the player has picked if that can get there."""
        approaches = self.choices.approaches(target)
        return next((way for way in approaches if type(way.order) is self.armed), approaches[0]).order

    def _turn_towards(self, square: Square) -> Order | str | None:
        turn = Turn(self.who, bearing(self.choices.at, square))
        return None if square == self.choices.at else turn.refusal(self.state) or turn

    def _obstacle(self, square: Square) -> str:
        """Why nothing can be ordered there, in the rules' own words where they have some."""
        state, at = self.state, self.choices.at
        if square == at or (square in state.bodies and not self.armed):
            return ""
        kind = self.armed or next((action.kind for action in self.choices.actions), Move)
        if reason := kind.barred(state, self.who):
            return reason
        return kind.why_not_at(state, self.who, square)
