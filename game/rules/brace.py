"""A set spear strikes first at a mount that comes within its reach."""

from collections.abc import Iterator
from typing import Final

from game.dice.ladder import DOMINANCE, Modifier
from game.grid.bitboard import Mask
from game.grid.squares import Square
from game.model.commands import Answer, Pending
from game.model.components import Allegiance, Riding
from game.model.statblocks import Weapon
from game.model.state import State
from game.rules import hooks
from game.rules.action_points import mark, marked
from game.rules.blows import Blow, Swing, swing_at
from game.rules.creatures import kind_of, on_field
from game.rules.defence import deliver
from game.rules.position import stop
from game.rules.reactions import Opening, Riposte, reach_crossed, reaches
from game.rules.travel import Stride

BRACE: Final = "brace"


class Brace(Riposte, frozen=True):
    reaction = BRACE


def may_brace(state: State, foe: int, weapon: Weapon, body: int) -> bool:
    return (
        weapon.brace
        and kind_of(state, body).rideable
        and not state.find(foe, Riding)
        and not marked(state, foe, BRACE)
    )


@hooks.AFTER_STEP
def meet_spears(state: State, stride: Stride, left: Square) -> Iterator[Pending]:
    if kind_of(state, stride.body).rideable:
        for foe, weapon in reach_crossed(state, stride.body, stride.to, left):
            if may_brace(state, foe, weapon, stride.body):
                yield Oncoming(state.get(foe, Allegiance).side, foe, stride.body, stride.speed)


class Oncoming(Opening, frozen=True):
    """It costs nothing, so the only choice is the target."""

    speed: int
    """As the mount came into reach: a second spear meets the same rush as the first."""

    def swing(self, state: State, target: int) -> Swing:
        swing = swing_at(state, self.foe, target, BRACE)
        return swing._replace(target_stance=swing.target_stance._replace(speed=self.speed))

    def answers(self, state: State) -> list[Answer]:
        return [Brace(self.foe, target) for target in self.targets(state)]

    def take(self, state: State, answer: Answer) -> None:
        assert isinstance(answer, Brace)
        mark(state, self.foe, BRACE)
        deliver(state, self.swing(state, answer.target))


@hooks.MELEE_MODIFIERS
def braced(state: State, swing: Swing) -> Modifier | None:
    speed = swing.target_stance.speed
    return Modifier(f"Brace against ×{speed}", speed, DOMINANCE) if swing.kind == BRACE else None


@hooks.HIT
def stop_the_mount(state: State, blow: Blow) -> None:
    if blow.kind == BRACE and on_field(state, blow.target_body):
        stop(state, blow.target_body)


@hooks.HAZARDS
def spear_points(state: State, body: int) -> Mask:
    bristling = 0
    for foe, weapon, reach in reaches(state, body):
        if may_brace(state, foe, weapon, body):
            bristling |= reach
    return bristling
