"""What Reprisals and Braces share: a foe's chance to strike at a mover, at rider or mount as it likes."""

from collections.abc import Iterator
from typing import Final

from game.grid.bitboard import Mask
from game.grid.squares import Square, distance
from game.model.commands import Answer, Question
from game.model.components import Place
from game.model.statblocks import Weapon
from game.model.state import State
from game.rules.blows import Swing, bad_aim, cannot_attack
from game.rules.creatures import foes_near, foes_of, on_field, pair_of, weapon_of

LONGEST_REACH: Final = 3


class Riposte(Answer, frozen=True):
    who: int
    target: int


class Opening(Question, frozen=True):
    foe: int
    body: int
    """The mover."""

    def swing(self, state: State, target: int) -> Swing:
        raise NotImplementedError

    def targets(self, state: State) -> list[int]:
        if not on_field(state, self.body) or cannot_attack(state, self.foe):
            return []
        return [
            target for target in pair_of(state, self.body) if not bad_aim(state, self.swing(state, target))
        ]


def melee_weapon(state: State, who: int) -> Weapon | None:
    weapon = weapon_of(state, who)
    return weapon if weapon and not weapon.range else None


def reach_crossed(state: State, body: int, inside: Square, outside: Square) -> Iterator[tuple[int, Weapon]]:
    """The foes whose reach takes in one square and not the other."""
    for foe in foes_near(state, body, inside, LONGEST_REACH):
        at, weapon = state.get(foe, Place).at, melee_weapon(state, foe)
        if weapon and distance(at, inside) <= weapon.reach < distance(at, outside):
            yield foe, weapon


def reaches(state: State, body: int) -> Iterator[tuple[int, Weapon, Mask]]:
    """Each foe with a melee weapon, and the squares in its reach."""
    grid = state.grid
    for foe in foes_of(state, body):
        if weapon := melee_weapon(state, foe):
            yield foe, weapon, grid.spread(grid.bit(state.get(foe, Place).at), weapon.reach)
