"""What one unit can do now, sorted by the square that a player would point at."""

from functools import cached_property
from typing import Final, NamedTuple

from game.grid.squares import Square, distance
from game.model.components import FIELD, Clutter
from game.model.state import State
from game.rules.attack import Attack
from game.rules.orders import ORDERS, EndTurn, Order
from game.rules.preview import rehearse, uneventful
from game.rules.recovery import BreakFree, Stand
from game.rules.travel import Movement
from game.rules.walking import Move
from game.ui.battle.aiming import Aiming, Arm, Way
from game.ui.intents import SLOTS, Intent

_USUAL_KEYS: Final = (
    ("move", "drive"),
    ("attack",),
    ("turn",),
    ("spur", "accelerate"),
    ("gallop", "punch_it"),
    ("sidestep", "decelerate"),
    ("wield",),
    ("mount", "dismount"),
    ("break_free", "stand", "sit_up", "saddle_hang"),
)
"""The orders that have each number, whoever gives them. Any other order takes a number that is left."""


class Action(NamedTuple):
    """One button of the action bar."""

    kind: type[Order]
    offers: list[Order]
    why_not: str
    key: Intent | None


class Prospect(NamedTuple):
    """What would be open after an order that comes before a move."""

    order: Order
    way_to: dict[Square, Way]
    targets: list[int]


class Choices(Aiming):
    """Its attacks are those with any of its weapons."""

    def __init__(self, state: State, who: int) -> None:
        super().__init__(state, who)
        self._prospects: dict[Order, Prospect] = {}

    @cached_property
    def actions(self) -> list[Action]:
        """In the order of their keys, with the end of the turn last."""
        kinds = [kind for kind in ORDERS if kind is not EndTurn and kind.suits(self.state, self.who)]
        return [Action(kind, *self._offers(kind), key) for kind, key in _keyed(kinds).items()]

    @cached_property
    def gait(self) -> type[Order]:
        """The unit's ordinary way of moving."""
        gaits: list[type[Order]] = [Move, *(kind for kind in ORDERS if issubclass(kind, Movement))]
        return next((kind for kind in gaits if kind.suits(self.state, self.who)), Move)

    def _offers(self, kind: type[Order]) -> tuple[list[Order], str]:
        """Its orders, or else why it has none."""
        if reason := kind.barred(self.state, self.who):
            return [], reason
        offers: list[Order]
        if issubclass(kind, Attack):
            offers = [arm.at(foe) for arm in self.arms_of(kind) for foe in self.only(arm).targets]
            return offers, "" if offers else "No enemy can be attacked this turn."
        if issubclass(kind, Movement):
            offers = [way.movement for way in self.ways if type(way.movement) is kind]
        else:
            offers = list(kind.offers(self.state, self.who))
        return offers, "" if offers else kind.no_offers

    def arms_of(self, kind: type[Order] | None) -> list[Arm]:
        return [arm for arm in self.arms if type(arm.form) is kind]

    @property
    def spent(self) -> bool:
        """Whether it can neither move, attack, shove nor get up any more."""
        return not (self.ways or self.targets or self.shoves or self.prospects or self.remedy)

    @property
    def remedy(self) -> type[Order] | None:
        """The order that would get it up or free, when that is what keeps it from moving."""
        ups = (action for action in self.actions if action.kind in (BreakFree, Stand) and action.offers)
        return None if self.ways else next((action.kind for action in ups), None)

    @property
    def can_come_up_fighting(self) -> bool:
        """Whether an attack would get it up, as Stand would."""
        return self.remedy is Stand and any(
            self.only(arm).targets for arm in self.arms if not arm.weapon.range
        )

    @property
    def shoves(self) -> list[Square]:
        """The solid objects that it can shift."""
        offers = (offer for action in self.actions if action.kind.on_a_solid for offer in action.offers)
        return [square for offer in offers if (square := offer.square(self.state))]

    @property
    def helpless(self) -> bool:
        """Whether ending the turn is all that is left."""
        return not any(action.offers for action in self.actions if action.kind is not EndTurn)

    @cached_property
    def way_to(self) -> dict[Square, Way]:
        return {way.course.path[-1]: way for way in reversed(self.ways)}

    def after(self, order: Order) -> Prospect:
        if order not in self._prospects:
            with self.state.supposing(uneventful):
                rehearse(self.state, order)
                then = Choices(self.state, self.who)
                self._prospects[order] = Prospect(order, then.way_to, then.targets)
        return self._prospects[order]

    @cached_property
    def prospects(self) -> list[Prospect]:
        """Of each change of speed that leaves a move to make, the gentlest first."""
        orders = (order for action in self.actions if action.kind.sets_the_pace for order in action.offers)
        return [prospect for prospect in map(self.after, orders) if prospect.way_to]

    @cached_property
    def further(self) -> dict[Square, Prospect]:
        """The squares that only a change of speed would bring into reach."""
        found = {square: prospect for prospect in reversed(self.prospects) for square in prospect.way_to}
        return {square: prospect for square, prospect in found.items() if square not in self.way_to}

    def orders_at(self, square: Square, kind: type[Order] | None = None) -> list[Order]:
        """Those of that kind for this square. With no kind: a move there, a shove, or a hand for a friend."""
        if kind is None and square in self.way_to:
            return [self.way_to[square].movement]
        friend = square != self.at and square in self.state.bodies
        solid = square in self.state.get(FIELD, Clutter).solids
        for action in self.actions:
            implied = (friend and action.kind.on_a_friend) or (solid and action.kind.on_a_solid)
            if (action.kind is kind if kind else implied) and (
                found := [offer for offer in action.offers if offer.square(self.state) == square]
            ):
                return found
        return []

    def nearest_offer(self, action: Action) -> Square:
        squares = filter(None, (offer.square(self.state) for offer in action.offers))
        return min(squares, key=lambda square: distance(self.at, square))


def _keyed(kinds: list[type[Order]]) -> dict[type[Order], Intent | None]:
    by_tag = {kind.__struct_config__.tag: kind for kind in kinds}
    usual = [next((by_tag[tag] for tag in tags if tag in by_tag), None) for tags in _USUAL_KEYS]
    others = iter(
        sorted(
            (kind for kind in kinds if kind not in usual),
            key=lambda kind: not issubclass(kind, Attack | Movement),
        )
    )
    keyed = {
        kind: key for each, key in zip(usual, SLOTS, strict=True) if (kind := each or next(others, None))
    }
    return {**keyed, **dict.fromkeys(others), EndTurn: Intent.END_TURN}
