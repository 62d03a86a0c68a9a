"""Takes a battle through a lesson's steps. It plays everyone but the learner, and loads the dice."""

from collections.abc import Iterator
from functools import partial
from typing import Final

from game.ai import standing_orders
from game.ai.players import HUMAN
from game.content.battles import LoadedBattle
from game.content.lessons import Step
from game.model import events as ev
from game.model.commands import Command
from game.model.components import Place
from game.problems import Problem
from game.rules.attack import Attack
from game.rules.battle import Battle, Decision
from game.rules.creatures import leader_of, name_of, on_field, pair_of
from game.rules.orders import EndTurn, Order
from game.ui.battle.choices import Choices
from game.ui.battle.plan import Plan
from game.ui.school.coaching import CoachedSession

_ALWAYS: Final = dict.fromkeys(("defend", "intercept", "reprisal"), "always")
_SPARRING_PARTNER: Final = "squire"
_PATIENCE: Final = 3
"""Rounds after which a step that has become impossible is passed over."""
_ATTACKS: Final = ("attack", "charge")
_UPSETS: Final[dict[str, tuple[str, ...]]] = {"fall": ("down", "pinned"), "down": ("pinned",), "pinned": ()}
"""What happens only when a step asks for it, each with those that must not come with it."""


class Tutor(CoachedSession):
    def __init__(self, loaded: LoadedBattle, seed: int = 0) -> None:
        learner, *others = loaded.scenario.sides
        players = {learner.name: HUMAN} | {
            side.name: side.player if side.player and side.player != HUMAN else _SPARRING_PARTNER
            for side in others
        }
        super().__init__(loaded, Battle.begin(loaded.scenario, seed), players)
        state = self.battle.state
        self.learner, self.steps = learner.name, loaded.steps
        self.ids = {name_of(state, who): who for who in state.everyone}
        self.missed: list[tuple[Step, str]] = []
        """The steps that did not go as written, and how."""
        self._begin(0)

    def _begin(self, index: int) -> None:
        self.index, self._heard, self._since = index, False, self.battle.state.round
        self._solved: tuple[int, Order | None] = (-1, None)
        self._opened = False
        """Whether the learner has made the first move of a fight to the finish. The foes wait for it."""

    @property
    def step(self) -> Step | None:
        """None when the lesson is over."""
        return self.steps[self.index] if self.index < len(self.steps) else None

    @property
    def actor(self) -> int:
        assert self.step
        return leader_of(self.battle.state, self.ids[self.step.unit])

    @property
    def theirs(self) -> bool:
        """Whether it is a step for the tutor to play."""
        sides = {unit.name: unit.side for unit in self.battle.scenario.units}
        return self.step is not None and sides.get(self.step.unit, self.learner) != self.learner

    @property
    def reading(self) -> bool:
        """Whether all waits for the learner to say that they have read the step."""
        step = self.step
        return step is not None and (
            step.do == "read" or (self.theirs and bool(step.say) and not self._heard)
        )

    @property
    def lost(self) -> bool:
        verdict = self.battle.verdict
        return verdict is not None and self.learner not in verdict.winners

    def go_on(self) -> None:
        """The learner has read it, or wants to be let off."""
        assert self.step
        if self.reading and self.step.do != "read":
            self._heard = True
        else:
            self._begin(self.index + 1)

    # Who is to do what

    @property
    def solution(self) -> Order | None:
        """An order that would do the step now."""
        if self._solved[0] != len(self.battle.log):
            self._solved = len(self.battle.log), next(filter(self.does_the_step, self._candidates()), None)
        return self._solved[1]

    def _candidates(self) -> Iterator[Order]:
        """Only what a player can pick on the screen."""
        step, decision, state = self.step, self.battle.decision, self.battle.state
        if not (step and decision and self.actor in decision.units):
            return
        choices = Choices(state, self.actor)
        if not step.target:
            yield from (
                offer for action in choices.actions for offer in action.offers if action.kind is not Attack
            )
        elif on_field(state, self.ids[step.target]):
            target = self.ids[step.target]
            if choices.approaches(target):
                ends = [end for end in step.zone if end in choices.ends(target)]
                found = (
                    (choices.assault_ending(target, end) for end in ends)
                    if step.zone
                    else choices.approaches(target)
                )
                yield from (assault.order for assault in found if assault)

    def does_the_step(self, command: Command) -> bool:
        step, state = self.step, self.battle.state
        if not (step and isinstance(command, Order) and command.who == self.actor):
            return False
        if step.do not in (command.__struct_config__.tag, *_ATTACKS):
            return False
        plan = Plan(state, command)
        blow = plan.blow.blow if plan.blow else None
        end = plan.end.at if plan.course else command.square(state) or state.get(command.who, Place).at
        if step.zone and end not in step.zone:
            return False
        if blow is None:
            return not step.target and step.do not in _ATTACKS
        if step.do == "charge" and not blow.charging:
            return False
        if step.free:
            return not step.target or self.ids[step.target] in pair_of(state, blow.target)
        return blow.target == self.ids.get(step.target)

    @property
    def human_decision(self) -> Decision | None:
        step, decision = self.step, super().human_decision
        if not (step and decision) or self.reading or self.theirs:
            return None
        if step.do == "win":
            return decision
        ready = self.actor in decision.units and (step.free or self.solution)
        return decision._replace(units=(self.actor,)) if ready else None

    def play_on(self, at_once: bool = True) -> list[ev.Event]:
        """Everyone else stands still until the step can be done."""
        step, decision, state = self.step, self.battle.decision, self.battle.state
        if step is None or self.reading or self.human_decision:
            return []
        if decision is None:
            if not self.lost:
                self.go_on()
            return []
        if self._opened or decision.answers:
            return super().play_on(at_once)
        if step.do == "win":
            return super().give(EndTurn(decision.units[0]), deliberate=False)
        if self.theirs and self.solution:
            return self.give(self.solution, deliberate=False)
        if state.round >= self._since + _PATIENCE and not (step.free and on_field(state, self.actor)):
            self.missed.append((step, f'"{step.unit}" cannot do it after the steps before it'))
            self.go_on()
            return []
        return super().give(EndTurn(decision.units[0]), deliberate=False)

    def give(self, command: Command, deliberate: bool = True) -> list[ev.Event]:
        step = self.step
        if step is None or step.do == "win":
            self._opened |= deliberate
            return super().give(command, deliberate)
        done = self.does_the_step(command)
        later = self.steps[self.index + done :]
        suits = partial(self._suits, step.outcome if done else None, later)
        loaded = self.load_dice(command, lambda events: suits(events) and _is_gentle(events))
        if not (loaded or self.load_dice(command, suits)) and done:
            self.missed.append(
                (step, "no dice give its outcome and leave standing those who are needed later")
            )
        events = super().give(command, deliberate)
        if done:
            self._begin(self.index + 1)
        return events

    def _suits(self, outcome: str | None, later: tuple[Step, ...], events: list[ev.Event]) -> bool:
        """Whether the events have the outcome, and nothing that would spoil what is to come."""
        to_do = [step for step in later if step.do != "read"]
        needed = {self.ids[name] for step in to_do for name in (step.unit, step.target) if name}
        lost = {event.who for event in events if isinstance(event, ev.Down)}
        if (to_do and self.battle.verdict) or needed & lost:
            return False
        happened = set(_outcomes(events))
        upsets = happened.intersection(_UPSETS[outcome]) if outcome in _UPSETS else happened & set(_UPSETS)
        return outcome in {None, *happened} and not (upsets and to_do)

    def _reflex(self, decision: Decision) -> Command | None:
        """Every reaction is taken, so that a lesson can say what will happen."""
        return standing_orders.answer(self.battle, decision, _ALWAYS)


def _is_gentle(events: list[ev.Event]) -> bool:
    """Whether no attack's die explodes, and all who are still up keep half their health for the next step."""
    blows = (event for event in events if isinstance(event, ev.Attack))
    freak = any(rolled > die for blow in blows for die, rolled in zip(blow.dice, blow.rolls, strict=False))
    return not freak and all(not 0 < e.health < e.damage for e in events if isinstance(e, ev.Harm))


def _outcomes(events: list[ev.Event]) -> Iterator[str]:
    if all(event.passed for event in events if isinstance(event, ev.Trial | ev.Check)):
        yield "pass"
    for event in events:
        match event:
            case ev.Attack(damage=damage):
                yield "hit" if damage else "miss"
            case ev.Fall():
                yield "fall"
            case ev.Down():
                yield "down"
            case ev.Trial(purpose="avoid_pin", passed=False):
                yield "pinned"


def rehearse(loaded: LoadedBattle, seed: int = 0) -> list[Problem]:
    """Play the lesson as written, as far as its first free step, and report what cannot be done."""
    tutor = Tutor(loaded, seed)
    while (step := tutor.step) and not (step.free or tutor.missed):
        if tutor.reading:
            tutor.go_on()
        elif tutor.human_decision and tutor.solution:
            tutor.give(tutor.solution)
        elif tutor.battle.verdict:
            tutor.missed.append((step, "the battle is over before it"))
        else:
            tutor.play_on()
    advice = "Check its do, unit, target and zone."
    return [Problem(loaded.map.label, step.place, f"{how}. {advice}") for step, how in tutor.missed]
