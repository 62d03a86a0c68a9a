"""Evasive Manoeuvres, Stay on Target and Gain the Advantage; and a beast's defence, which the last undoes."""

from collections.abc import Callable, Iterator
from typing import ClassVar, Final, NamedTuple, Self

import esper

from game.dice.ladder import DOMINANCE, IMPOTENCE, Modifier
from game.dice.narrative import EASY, FORMIDABLE
from game.grid.squares import Square
from game.model import events
from game.model.commands import Step
from game.model.components import Component, Place, Turn
from game.model.scenario import Placement
from game.model.statblocks import Kind
from game.model.state import State
from game.rules import hooks
from game.rules.action_points import spend
from game.rules.beasts.handling import AGILE_SILHOUETTES, RidersSkill, speed_of
from game.rules.blows import Blow, Swing, expect_the_uncommon
from game.rules.checks import Attempt, Factor, roll_check
from game.rules.creatures import body_of, foes_of, is_present, kind_of, leader_of, name_of, team_of
from game.rules.orders import legal

EVASIVE: Final = "evasive_manoeuvres"
WEAVING: Final = "weaving"
"""What Evasive Manoeuvres do to the pair's own attacks, which outlasts their protection."""
ON_TARGET: Final = "stay_on_target"
ADVANTAGE: Final = "gain_the_advantage"


class Held(NamedTuple):
    name: str
    round: int
    """When it began."""
    over: int | None = None
    """The mount that an advantage is over."""
    answer_in: int = 0
    """The round of that mount's next turn."""


class Tactics(Component, frozen=True):
    """On a rider who has any."""

    held: tuple[Held, ...]


def tactics_of(state: State, who: int) -> tuple[Held, ...]:
    tactics = state.find(leader_of(state, who), Tactics)
    return tactics.held if tactics else ()


def _begin(state: State, rider: int, tactic: Held) -> None:
    _end(state, rider, lambda held: held.name == tactic.name)
    state.put(rider, Tactics((*tactics_of(state, rider), tactic)))
    state.emit(events.Tactic(rider, tactic.name, True, tactic.over))


def _end(state: State, rider: int, is_over: Callable[[Held], bool]) -> None:
    if tactics := state.find(rider, Tactics):
        for held in filter(is_over, tactics.held):
            state.emit(events.Tactic(rider, held.name, False, held.over))
        if kept := tuple([held for held in tactics.held if not is_over(held)]):
            state.put(rider, Tactics(kept))
        else:
            state.drop(rider, Tactics)


@hooks.TURN_ENDS
def end_with_the_next_turn(state: State, rider: int) -> None:
    if state.find(rider, Tactics):
        _end(state, rider, lambda held: held.name in (EVASIVE, ON_TARGET) and held.round < state.round)


@hooks.UNSEATED
def end_with_the_pair(state: State, rider: int, mount: int) -> None:
    _end(state, rider, lambda held: True)


@hooks.UPKEEP
class EndWithTheNextRound(esper.Processor):
    def process(self, state: State) -> None:
        for rider in state.everyone:
            if state.find(rider, Tactics):
                _end(state, rider, lambda held: held.round < state.round - 1)


class AtFullTilt(RidersSkill, frozen=True):
    mid_move = True

    @classmethod
    def can_do(cls, beast: Kind) -> bool:
        """A beast that can never go that fast does not have it at all."""
        assert beast.beast
        return beast.silhouette in AGILE_SILHOUETTES and beast.beast.top_speed >= cls.least_speed


class Manoeuvre(AtFullTilt, frozen=True):
    no_offers = "The rider is doing that already."
    least_speed = 3
    begins: ClassVar[tuple[str, ...]]

    def flaw(self, state: State) -> str | None:
        doing = Held(self.begins[0], state.round) in tactics_of(state, self.who)
        return self.no_offers if doing else None

    @classmethod
    def offers(cls, state: State, who: int) -> list[Self]:
        return legal(state, [cls(who)])

    def perform(self, state: State) -> None:
        spend(state, self.who, 1, self.begins[0])
        for name in self.begins:
            _begin(state, self.who, Held(name, state.round))


class EvasiveManoeuvres(Manoeuvre, frozen=True):
    """Attacks on the pair are harder until the rider's next turn ends, and their own through next round."""

    title = "Evasive Manoeuvres"
    begins = (EVASIVE, WEAVING)


class StayOnTarget(Manoeuvre, frozen=True):
    """Attacks by the pair and on the pair are both better, until the rider's next turn ends."""

    title = "Stay on Target"
    begins = (ON_TARGET,)


class GainTheAdvantage(AtFullTilt, frozen=True):
    """Outride another mount, on a Survival check: through next round, ignore evasion and its defences."""

    mount: int

    title = "Gain the Advantage"
    least_speed = 4
    no_offers = "No enemy mount is in sight."

    @classmethod
    def offers(cls, state: State, who: int) -> list[Self]:
        return legal(state, [cls(who, body_of(state, foe)) for foe in foes_of(state, who)])

    def flaw(self, state: State) -> str | None:
        mount = self.mount
        if not is_present(state, mount) or not kind_of(state, mount).rideable:
            return "The advantage is gained over another mount."
        if team_of(state, mount) == team_of(state, self.who):
            return f"{name_of(state, mount)} is a friend."
        seen = state.ground.in_sight(state.get(self.who, Place).at, self.square(state))
        return None if seen else f"{name_of(state, mount)} is out of sight."

    def perform(self, state: State) -> None:
        spend(state, self.who, 1, ADVANTAGE)
        state.push(Outride(self.who, self.mount))

    def square(self, state: State) -> Square:
        return state.get(self.mount, Place).at


class Outride(Step, frozen=True):
    rider: int
    rival: int

    def resolve(self, state: State) -> None:
        beast, rival = body_of(state, self.rider), self.rival
        slower_by = speed_of(state, rival) - speed_of(state, beast)
        difficulty = min(max(2 + slower_by, EASY), FORMIDABLE)
        if roll_check(state, Attempt(self.rider, ADVANTAGE, difficulty, beast)).passed:
            _end(
                state,
                leader_of(state, rival),
                lambda held: held.over == beast and held.answer_in == state.round,
            )
            answer_in = state.round + state.get(rival, Turn).done
            _begin(state, self.rider, Held(ADVANTAGE, state.round, rival, answer_in))


def has_advantage(state: State, who: int, target: int) -> bool:
    return any(held.over == body_of(state, target) for held in tactics_of(state, who))


def _edges(state: State, who: int, target: int) -> Iterator[Modifier]:
    own, others = tactics_of(state, who), tactics_of(state, target)
    if not own and not others:
        return
    ours, theirs = [held.name for held in own], [held.name for held in others]
    if ADVANTAGE not in ours:
        if WEAVING in ours:
            yield Modifier("Evading", shift=IMPOTENCE)
        if EVASIVE in theirs:
            yield Modifier("Target evading", shift=IMPOTENCE)
    if ON_TARGET in ours:
        yield Modifier("Staying on target", shift=DOMINANCE)
    if ON_TARGET in theirs:
        yield Modifier("Target holding its line", shift=DOMINANCE)


@hooks.CHECK_FACTORS
def upgrade_a_check(state: State, attempt: Attempt) -> Iterator[Factor]:
    """Unlike Dominance and Impotence, these upgrades stack, and do not cancel."""
    for name, _, shift in _edges(state, attempt.who, attempt.target) if attempt.target else ():
        yield Factor(name, 0, int(shift == DOMINANCE), int(shift == IMPOTENCE))


@hooks.UNCOMMON_MODIFIERS
def shift_a_roll(state: State, swing: Swing) -> Iterator[Modifier]:
    if not swing.handler:
        yield from _edges(state, swing.who, swing.target)


@hooks.UNCOMMON_MODIFIERS
def beasts_defence(state: State, swing: Swing) -> Iterator[Modifier]:
    if nature := kind_of(state, swing.target).beast:
        defence = nature.ranged_defence if swing.weapon.range else nature.melee_defence
        if defence and not has_advantage(state, swing.who, swing.target):
            yield Modifier("Beast's defence", -defence)


@hooks.DEFENCE_MODIFIERS
def outridden_shield(state: State, defender: int, blow: Blow) -> Modifier | None:
    bonus = kind_of(state, defender).shield
    return Modifier("Outridden", -bonus) if bonus and has_advantage(state, blow.who, defender) else None


@hooks.ENLISTED
def expect_tactics(state: State, who: int, unit: Placement) -> None:
    if kind_of(state, body_of(state, who)).beast:
        expect_the_uncommon(state)
