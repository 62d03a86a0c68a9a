"""Jumping fences."""

from collections.abc import Iterable, Sequence
from typing import Final

from game.grid.squares import Direction, Square, shifted
from game.model.commands import Pending, Step
from game.model.state import State
from game.rules.creatures import leader_of
from game.rules.hooks import BEFORE_STEP
from game.rules.position import legs_ahead, stop
from game.rules.travel import Stride
from game.rules.trials import passes

JUMP_DC: Final = 6


def bad_jump(
    state: State, start: Square, path: Sequence[Square], facings: Sequence[Direction | None]
) -> str | None:
    """For a path that does not end on a fence."""
    ground = state.ground
    if not ground.fences:
        return None
    for index, (square, facing) in enumerate(zip(path, facings, strict=True)):
        if facing is not None and ground[square].fence:
            before, after = path[index - 1] if index else start, path[index + 1]
            straight = (before, after) == (shifted(square, facing, -1), shifted(square, facing))
            if not straight or facings[index + 1] != facing or ground[after].fence:
                return "A mount jumps one square of fence, head on and in a straight run."
    return None


@BEFORE_STEP
def meet_fence(state: State, stride: Stride) -> Iterable[Pending]:
    leaps = stride.facing is not None and stride.jumps and state.ground[stride.to].fence
    return (Jump(stride.body),) if leaps else ()


class Jump(Step, frozen=True):
    mount: int

    def resolve(self, state: State) -> None:
        if legs_ahead(state, self.mount) and not passes(state, leader_of(state, self.mount), "jump", JUMP_DC):
            stop(state, self.mount)
