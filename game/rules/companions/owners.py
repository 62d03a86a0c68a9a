"""A companion learns as its owner does, and acts in its owner's phase."""

from collections.abc import Iterable

from msgspec.structs import replace

from game.grid.squares import Square
from game.model.components import FIELD, Component, Master
from game.model.scenario import Placement, Scenario
from game.model.statblocks import Kind
from game.model.state import State
from game.rules import hooks
from game.rules.blows import Uncommon, expect_the_uncommon
from game.rules.companions.tracks import equipped, steps_at
from game.rules.creatures import body_of, kind_of, name_of, on_field, team_of


class Owner(Component, frozen=True):
    who: int


def owner_among(units: Iterable[Placement], unit: Placement) -> Placement | None:
    wanted = unit.owner.casefold()
    ours = (other for other in units if other.side == unit.side and not other.kind.animal)
    return next((other for other in ours if other.name.casefold() == wanted), None) if wanted else None


@hooks.OUTFITS
def learn_and_bard(scenario: Scenario, unit: Placement, kind: Kind) -> Kind:
    if not unit.own_steps and (owner := owner_among(scenario.units, unit)):
        kind = replace(kind, steps=max(kind.steps, steps_at(owner.kind.mastery)))
    return equipped(kind) if kind.animal else kind


@hooks.ENLISTED
def find_the_owner(state: State, who: int, unit: Placement) -> None:
    animal = body_of(state, who)
    kind = kind_of(state, animal)
    if kind.animal and kind.abilities:
        expect_the_uncommon(state, kind.abilities)
    if animal != who and kind.steps:
        state.put(animal, Owner(who))
    elif owner := owner_among(state.scenario.units, unit):
        for other in state.everyone:
            if name_of(state, other) == owner.name and team_of(state, other) == team_of(state, who):
                state.put(who, Owner(other))
                state.put(who, Master(other))


@hooks.PHASE_LEADERS
def owners_phase(state: State, who: int) -> int | None:
    owner = state.find(who, Owner)
    loyal = owner and on_field(state, owner.who) and team_of(state, owner.who) == team_of(state, who)
    return owner.who if owner and loyal else None


def can(state: State, who: int, ability: str) -> bool:
    """Whether this animal, or the one that this person rides, has an ability."""
    return ability in kind_of(state, body_of(state, who)).abilities


def near_with(state: State, ability: str, square: Square, steps: int = 1) -> list[int]:
    if ability not in state.get(FIELD, Uncommon).abilities:
        return []
    grid = state.grid
    near = (state.bodies[at] for at in grid.squares(grid.spread(grid.bit(square), steps) & state.filled))
    return [body for body in near if ability in kind_of(state, body).abilities]
