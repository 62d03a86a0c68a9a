"""Putting creatures on squares, and stopping them."""

from msgspec.structs import replace

from game.grid.bitboard import Mask
from game.grid.squares import Direction, Square, bearing, distance
from game.model import events
from game.model.commands import Step
from game.model.components import Footwork, Place, Ridden, Speed
from game.model.state import State
from game.rules.action_points import mark, marked
from game.rules.creatures import body_of, name_of
from game.rules.hooks import MOVE_BANS

STOPPED = "stopped"


class Leg(Step, frozen=True):
    """A part of a move that is still to come."""

    body: int
    to: Square


def free_squares(state: State) -> Mask:
    return state.ground.standing_room & ~state.filled


def relocate(state: State, body: int, at: Square, footing: Square) -> None:
    """A rider goes wherever the mount does."""
    state.put(body, Place(at, footing))
    if ridden := state.find(body, Ridden):
        state.put(ridden.rider, Place(at, None))


def set_speed(state: State, body: int, multiplier: int) -> None:
    if state.get(body, Speed).multiplier != multiplier:
        state.put(body, Speed(multiplier))
        state.emit(events.Gait(body, multiplier))


def break_run_up(state: State, body: int) -> None:
    state.put(body, replace(state.get(body, Footwork), run_up=0))


def legs_ahead(state: State, body: int) -> list[Leg]:
    return [step for step in state.agenda if isinstance(step, Leg) and step.body == body]


def cut_short(state: State, body: int) -> None:
    """End a move on the last square where the mover may stand. The rest of it is lost."""
    if legs := legs_ahead(state, body):
        state.agenda = state.agenda[: state.agenda.index(legs[0])]
        footwork = state.get(body, Footwork)
        state.put(body, replace(footwork, paid=footwork.used))
    place = state.get(body, Place)
    if place.footing and place.footing != place.at:
        relocate(state, body, place.footing, place.footing)
        break_run_up(state, body)
        state.emit(events.Shift(body, place.at, place.footing))


def stop(state: State, body: int) -> None:
    """Bring it to x0 for the rest of the round."""
    cut_short(state, body)
    break_run_up(state, body)
    set_speed(state, body, 0)
    mark(state, body, STOPPED)


@MOVE_BANS
def has_been_stopped(state: State, who: int) -> str | None:
    body = body_of(state, who)
    return (
        f"{name_of(state, body)} has been stopped for this round." if marked(state, body, STOPPED) else None
    )


def nearest_free(state: State, square: Square, towards: Direction = 0) -> Square | None:
    """The nearest square with room to stand: out of a runner's way, and as near `towards` as may be."""
    ground, grid = state.ground, state.grid
    lane = {step.to for step in state.agenda if isinstance(step, Leg)}

    def awkwardness(spot: Square) -> tuple[int, bool, int]:
        turn = (bearing(square, spot) - towards) % 8
        return distance(square, spot), spot in lane, min(turn, 8 - turn)

    free = free_squares(state)
    # Nobody is thrown through a wall while there is room on this side of it.
    for way in (ground.passable, grid.everywhere):
        reached, before = grid.bit(square), 0
        while reached != before:
            if reached & free:
                return min(grid.squares(reached & free), key=awkwardness)
            reached, before = grid.spread(reached) & way | reached, reached
    return None
