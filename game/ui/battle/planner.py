"""Turns pointing and confirming into orders. It knows squares, but no pixels and no devices.

An attack takes two picks: the target, and then the square to end on. That one gesture is a charge, a
ride-by, or a shot on the move. Picking the target twice takes the approach that was shown.
"""

from game.grid.squares import Square, bearing
from game.model.components import FIELD, Clock, Clutter, Place
from game.model.state import State
from game.rules.attack import Attack
from game.rules.creatures import foes_of, leader_of, pair_of, team_of
from game.rules.orders import Order
from game.rules.travel import Movement
from game.rules.turning import Turn
from game.rules.turns import is_ready
from game.rules.walking import Move
from game.ui.battle.aiming import Aiming, Arm
from game.ui.battle.choices import Choices, Prospect
from game.ui.battle.plan import Plan


class Planner:
    """For one unit, until the battle next changes."""

    def __init__(self, state: State, who: int) -> None:
        self.state, self.who = state, who
        self.choices = Choices(state, who)
        self.armed: type[Order] | None = None
        """The action picked from the bar. With none, the square pointed at decides."""
        self.aiming: Aiming = self.choices
        """With the weapons picked, or else with them all."""
        self.considered: Order | None = None
        """The order of the button that the player is on. It is the plan meanwhile."""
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
        self.square, self.considered = square, None
        found = (
            self.suggested
            if self.suggested and square in (None, self._suggested_at)
            else self._order_for(square)
        )
        self.why_not = found if isinstance(found, str) else ""
        if self.why_not and self.target is not None:
            # The odds stay up while the pointer crosses the board, on its way to the forecast or a square.
            found = self._approach(self.target)
        self.plan = self.plan_of(found) if isinstance(found, Order) else None

    def consider(self, button: object) -> None:
        """Make a plan of the button with that label, if pressing it would give an order at once."""
        actions = (action for action in self.choices.actions if action.kind.title == button)
        order = next((self.sole_order(action.offers) for action in actions), None)
        if order and self.target is None:
            self.considered, self.plan, self.why_not = order, self.plan_of(order), ""
        elif self.considered:
            self.point(self.square)

    def sole_order(self, offers: list[Order]) -> Order | None:
        """The offer, if it is the only one and there is nothing to point at but the unit itself."""
        return (
            offers[0]
            if len(offers) == 1 and offers[0].square(self.state) in (None, self.choices.at)
            else None
        )

    @property
    def prospect(self) -> Prospect | None:
        """Where the unit could go after the plan, if that is a change of speed, or a turn at speed."""
        order = self.plan and self.plan.order
        wheels = isinstance(order, Turn) and self.choices.gait is not Move
        return self.choices.after(order) if order and (order.sets_the_pace or wheels) else None

    @property
    def rivals(self) -> list[Order]:
        """The orders that picking the square could mean, when the player has yet to say which: a spell's."""
        if not (self.plan and self.square) or self.considered or self.plan.order == self.suggested:
            return []
        kind = type(self.plan.order)
        settled = issubclass(kind, Movement | Attack) or self.foe_at(self.square) in self._chosen_targets
        return [] if settled else self.choices.orders_at(self.square, kind)

    def suggest(self, order: Order) -> None:
        at = self.plan_of(order).target_square or order.square(self.state)
        self.suggested, self._suggested_at = order, at or self.choices.at
        self.point(self._suggested_at)

    def offers_square(self, square: Square) -> bool:
        """Whether it is an empty square that can be picked."""
        if self.target is not None:
            return square in self.aiming.ends(self.target)
        further = self.armed is None and square in self.choices.further
        return further or (
            square not in self.state.bodies and bool(self.choices.orders_at(square, self.armed))
        )

    def offers_target(self, square: Square | None) -> bool:
        return self.target is None and self.picks_target and self.foe_at(square) in self.aiming.targets

    def lock_on(self, square: Square | None) -> None:
        """Pick the enemy on that square as the target."""
        self.target = None
        self.point(square)
        if self.plan and self.plan.blow and self.offers_target(square):
            self.target = self.plan.blow.blow.target

    @property
    def foes(self) -> list[int]:
        return foes_of(self.state, self.who)

    def plan_of(self, order: Order) -> Plan:
        if order not in self._plans:
            self._plans[order] = Plan(self.state, order)
        return self._plans[order]

    @property
    def only_aims(self) -> bool:
        """Whether confirming would only pick the target, since there is more to choose about the attack."""
        plan, aiming = self.plan, self.aiming
        if not (plan and plan.blow and isinstance(plan.order, Movement | Attack)):
            return False
        if self.target is not None or plan.order == self.suggested:
            return False
        return max(len(plan.aims), len(aiming.arms)) > 1 or aiming.has_several_ends(plan.blow.blow.target)

    def confirm(self) -> Order | None:
        """The order to give, unless this only picks the target."""
        if self.plan and self.plan.blow and self.only_aims:
            self.target = self.plan.blow.blow.target
            return None
        return self.plan.order if self.plan else None

    def cancel(self) -> bool:
        """One step back. False when there was nothing to take back."""
        if self.target is not None:
            self.target = None
        elif not self.armed:
            return False
        else:
            self.armed = None
        self._narrow()
        return True

    def arm(self, kind: type[Order] | None, weapon: Arm | None = None) -> None:
        self.armed, self.target, self.suggested = kind, None, None
        self._narrow(weapon)

    def take_up(self, weapon: Arm) -> None:
        """Attack the target that is picked with this weapon."""
        self.suggested = None
        self._narrow(weapon)

    def _narrow(self, weapon: Arm | None = None) -> None:
        arms = [weapon] if weapon else self.choices.arms_of(self.armed) or self.choices.arms
        self.aiming = self.choices.only(*arms)
        self.point(self.square)

    def aim_at(self, target: int) -> None:
        """The rider or the mount of the unit that is being aimed at."""
        if self.target is None or self.aiming.approaches(target):
            self._chosen_targets[leader_of(self.state, target)] = target
            self.suggested = None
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
        return self.armed is None or issubclass(self.armed, Attack | Movement)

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
        if self.choices.arms_of(self.armed):
            return "Pick an enemy to attack."
        if self.armed is None and self._picks_a_friend(square):
            return None
        if self.armed is None and square in self.choices.further:
            return self.choices.further[square].order
        return self._as_aimed(self.choices.orders_at(square, self.armed)) or self._obstacle(square)

    def _picks_a_friend(self, square: Square) -> bool:
        """Picking one who has yet to act selects them."""
        state, body = self.state, self.state.bodies.get(square)
        return body is not None and is_ready(state, leader_of(state, body), state.get(FIELD, Clock))

    def _as_aimed(self, orders: list[Order]) -> Order | None:
        """Of the orders for one square, the one at the rider or the mount that the player has switched to."""
        chosen = self._chosen_targets.values()
        aimed = (
            order for order in orders if (blow := self.plan_of(order).blow) and blow.blow.target in chosen
        )
        return next(aimed, orders[0]) if orders else None

    def _ending_at(self, target: int, square: Square | None) -> Order | str:
        if square is None or square == self.state.get(target, Place).at:
            return self._approach(target)
        assault = self.aiming.assault_ending(target, square)
        return assault.order if assault else "The attack cannot end there. Pick a gold square, or cancel."

    def _attack_on(self, foe: int) -> Order | str:
        chosen, choices = self._chosen_targets.get(foe), self.choices
        target = chosen if chosen and self.aiming.approaches(chosen) else self.aiming.better_target(foe)
        if target:
            return self._approach(target)
        if self.armed is None and (order := self._other_way_at(foe)):
            return order
        attack = self.aiming.arms[0].at(foe) if self.aiming.arms else Attack(self.who, foe)
        reason = attack.refusal(self.state) or ""
        if choices.ways and self.aiming.arms:
            return f"{reason} No move this turn ends in an attack."
        return reason

    def _other_way_at(self, foe: int) -> Order | None:
        """A change of speed that would bring the enemy into reach, or else a spell that strikes."""
        choices, at = self.choices, self.state.get(foe, Place).at
        if pace := next((prospect.order for prospect in choices.prospects if foe in prospect.targets), None):
            return pace
        kinds = (action.kind for action in choices.actions if not issubclass(action.kind, Attack | Movement))
        orders = (order for kind in kinds for order in choices.orders_at(at, kind))
        return self._as_aimed([order for order in orders if self.plan_of(order).blow])

    def _approach(self, target: int) -> Order:
        """The best, by the way of moving that the player has picked if that can get there."""
        approaches = self.aiming.approaches(target)
        return next((way for way in approaches if type(way.order) is self.armed), approaches[0]).order

    def _turn_towards(self, square: Square) -> Order | str | None:
        turn = Turn(self.who, bearing(self.choices.at, square))
        return None if square == self.choices.at else turn.refusal(self.state) or turn

    def _obstacle(self, square: Square) -> str:
        """Why nothing can be ordered there, in the rules' own words where they have some."""
        state, at = self.state, self.choices.at
        if square == at or (square in state.bodies and not self.armed):
            return ""
        solid = square in state.get(FIELD, Clutter).solids
        shoves = (action.kind for action in self.choices.actions if solid and action.kind.on_a_solid)
        kind = self.armed or next(shoves, self.choices.gait)
        if reason := kind.barred(state, self.who):
            return reason
        return kind.why_not_at(state, self.who, square)
