"""The Guard track. Its first step is the Intercept that people have."""

from collections.abc import Iterator
from typing import Final

from game.dice.ladder import Modifier
from game.model.state import State
from game.rules import hooks
from game.rules.action_points import marked
from game.rules.blows import Blow, Swing
from game.rules.companions.owners import near_with
from game.rules.creatures import kind_of, on_field, team_of
from game.rules.melee import flank
from game.rules.position import stop
from game.rules.reprisal import REPRISAL

_STALWART: Final = Modifier("Stalwart", 2)


@hooks.UNCOMMON_MODIFIERS
def watchful(state: State, swing: Swing) -> Iterator[Modifier]:
    guards = () if swing.weapon.range else near_with(state, "watchful", swing.target_stance.at)
    flanked = guards and flank(state, swing)
    if flanked and any(team_of(state, guard) == team_of(state, swing.target) for guard in guards):
        yield Modifier("Watchful", -flanked.bonus)


@hooks.FREE_REPRISALS
def snap(state: State, who: int) -> bool:
    return "snap" in kind_of(state, who).abilities and not marked(state, who, REPRISAL)


@hooks.DEFENCE_MODIFIERS
def stalwart(state: State, who: int, blow: Blow) -> Modifier | None:
    return _STALWART if "stalwart" in kind_of(state, who).abilities else None


@hooks.HIT
def bar_the_way(state: State, blow: Blow) -> None:
    barred = blow.kind == REPRISAL and "bar_the_way" in kind_of(state, blow.who).abilities
    if barred and on_field(state, blow.target_body):
        stop(state, blow.target_body)
