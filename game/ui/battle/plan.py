"""An order that the player is considering, with all that the screen shows of it."""

from functools import cached_property

from msgspec.structs import replace

from game.grid.squares import Square
from game.model import events as ev
from game.model.commands import Command
from game.model.components import Place
from game.model.state import State
from game.rules.attack import Attack
from game.rules.beasts.handling import ridden_beast
from game.rules.creatures import Stance, leader_of, pair_of, stance_of
from game.rules.orders import Order
from game.rules.preview import Aim, Clash, Odds, preview
from game.rules.saddle import UNWILLING
from game.rules.spells import Spell
from game.rules.travel import Course, Movement
from game.rules.turning import Turn


class Plan:
    def __init__(self, state: State, order: Order) -> None:
        self.state, self.order = state, order
        self.start: Square = state.get(order.who, Place).at
        self.course: Course | None = order.course(state) if isinstance(order, Movement) else None
        self.preview = preview(state, order)
        self._pair = pair_of(state, order.who)

    @cached_property
    def end(self) -> Stance:
        """Where and how the unit stands afterwards."""
        if isinstance(self.order, Movement):
            return self.order.stances(self.state)[-1]
        now = stance_of(self.state, self.order.who)
        return now._replace(facing=self.order.facing) if isinstance(self.order, Turn) else now

    @property
    def speed(self) -> int:
        """The unit's, afterwards."""
        gaits = [e for e in self.preview.events if isinstance(e, ev.Gait) and e.who in self._pair]
        return gaits[-1].speed if gaits else self.end.speed

    @property
    def changes_stance(self) -> bool:
        return self.course is not None or isinstance(self.order, Turn)

    @cached_property
    def at_risk(self) -> dict[int, tuple[int, int]]:
        """The damage that its own blow will probably pass, and probably not."""
        if self.blow is None:
            return {}
        odds = likely(self.blow.aims[0]).damage
        low, high = (sum(chance >= share for chance in odds.at_least[1:]) for share in (0.9, 0.1))
        return {self.blow.blow.target: (low, high)}

    @property
    def blow(self) -> Clash | None:
        """The unit's own attack, by the rider or the beast."""
        return next((clash for clash in self.preview.clashes if clash.blow.who in self._pair), None)

    @property
    def target_square(self) -> Square | None:
        return self.state.get(self.blow.blow.target, Place).at if self.blow else None

    @cached_property
    def bystanders(self) -> set[int]:
        """The units that crowd its path or its target, and neither strike nor are struck."""
        state, grid = self.state, self.state.grid
        squares = (self.start, self.target_square or self.start, *(self.course.path if self.course else ()))
        crowd = {state.bodies[at] for at in grid.squares(grid.spread(grid.mask(squares)) & state.filled)}
        cast = {who for clash in self.preview.clashes for who in (clash.blow.who, clash.blow.target)}
        return {leader_of(state, who) for who in crowd} - {leader_of(state, who) for who in cast}

    @property
    def dangers(self) -> list[Clash]:
        """The Reprisals and Braces on the way."""
        return [clash for clash in self.preview.clashes if clash.blow.who not in self._pair]

    @property
    def dares(self) -> bool:
        """Whether it asks more of an untrained beast than to be ridden."""
        beast = ridden_beast(self.state, self.order.who)
        asked = any(check.purpose != UNWILLING for check, _ in self.preview.checks)
        return bool(beast and not beast.trained and (asked or (self.blow and self.blow.blow.check)))

    @property
    def strains(self) -> list[ev.Strain]:
        return [event for event in self.preview.events if isinstance(event, ev.Strain)]

    @property
    def regrets(self) -> list[ev.Strain]:
        """What a player could bring about without meaning to, and should be asked about first."""
        added = (strain for strain in self.strains if strain.change > 0)
        return [strain for strain in added if strain.cause == "pull_up" or strain.strain > strain.threshold]

    @cached_property
    def aims(self) -> dict[int, Aim | str]:
        """The same attack at the rider and at the mount, or why one cannot be taken."""
        if self.blow is None:
            return {}
        chosen = self.blow.aims[0]
        return {
            target: chosen if target == chosen.blow.target else self._aim_at(target, chosen.blow.who)
            for target in pair_of(self.state, chosen.blow.target)
        }

    def _aim_at(self, target: int, striker: int) -> Aim | str:
        other = retargeted(self.order, target)
        if reason := other.refusal(self.state):
            return reason
        own = preview(self.state, other, striker).clashes
        return own[0].aims[0] if own else "That blow would not be struck."


def retargeted(order: Order, target: int) -> Order:
    if isinstance(order, Movement):
        deeds: list[tuple[int, Command]] = [
            (steps, retargeted(deed, target) if isinstance(deed, Order) else deed)
            for steps, deed in order.deeds
        ]
        return replace(order, deeds=tuple(deeds))
    return replace(order, target=target) if isinstance(order, Attack | Spell) else order


def likely(aim: Aim) -> Odds:
    """Against the best defence, since whoever can defend nearly always does."""
    return min(aim.defended, key=lambda odds: odds.hit, default=aim.undefended)


def worst(clash: Clash) -> Aim:
    """The foe picks rider or mount, so the warning is of the graver."""
    return max(clash.aims, key=lambda aim: (aim.undefended.kill + aim.undefended.unhorse, aim.undefended.hit))
