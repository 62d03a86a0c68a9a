"""One battle of the show, fought out beforehand so that its lulls can be cut and the camera can be ready."""

from collections import deque
from typing import TYPE_CHECKING, Final

from pygame import Rect, Vector2

from game.content.battles import load_battle
from game.content.wording import objective_words
from game.drawing.prose import Span
from game.model import events as ev
from game.sim.match import fight
from game.ui.battle.result import headline, how_it_ended
from game.ui.booth.captions import Caption, Commentary
from game.ui.stage import Stage

if TYPE_CHECKING:
    from game.ui.booth.app import BoothApp

Turn = list[ev.Event]

TOP, BOTTOM = 110, 210
"""Units of the screen that the invitation and the caption cover."""

_READING: Final = 3.0
"""Seconds that a caption has before the next thing happens."""
_FURTHEST_FROM_TARGET: Final = 4
_LINGER: Final = 5
_STATELY, _BRISK = 0.7, 2.0
_LONGEST_LULL: Final = 3
"""Turns. Any more than these before the next blow are cut."""
_BETWEEN_BLOWS: Final = (
    ("Horse and rider have two action points each.", "The horse moves, and the rider fights."),
    ("A horse runs the way that it faces.", "Turning takes time, so riders look a round ahead."),
    ("A rider cannot strike behind.", "Get on their tail, and stay there."),
    ("Strike a light rider, but a knight’s horse.", "The heavier the armour, the harder the fall."),
    ("Every order shows its exact odds first.", "The rest is nerve."),
)


def _turns_of(log: list[ev.Event]) -> list[Turn]:
    turns: list[Turn] = [[]]
    for event in log:
        if isinstance(event, ev.TurnStart | ev.End):
            turns.append([])
        turns[-1].append(event)
    return turns


def _is_eventful(turn: Turn) -> bool:
    return any(isinstance(event, ev.Attack | ev.Trial | ev.Escape | ev.End) for event in turn)


def _thrills(events: list[ev.Event]) -> int:
    """Falls, and charges from the saddle that strike home."""
    blows = (event for event in events if isinstance(event, ev.Attack))
    charges = sum(bool(blow.charge and blow.facing and blow.damage) for blow in blows)
    return charges + 2 * sum(isinstance(event, ev.Fall) for event in events)


def _heart_of(turn: Turn) -> Vector2 | None:
    """Between the two in its last blow, or else where its move ends."""
    if blows := [event for event in turn if isinstance(event, ev.Attack)]:
        target, start = Vector2(blows[-1].at), blows[-1].start
        return target.move_towards(start, min(_FURTHEST_FROM_TARGET, target.distance_to(start) / 2))
    return next((Vector2(event.to) for event in reversed(turn) if isinstance(event, ev.Step)), None)


class Screening:
    def __init__(self, app: "BoothApp", path: str, auditions: int) -> None:
        """So many battles are fought, and the liveliest is shown."""
        loaded = load_battle(path)
        scenario, self._app = loaded.scenario, app
        knights = dict.fromkeys(scenario.players, "knight")
        logs = (fight(scenario, knights, app.chance.getrandbits(32)).log for _ in range(auditions))
        muster, *turns = _turns_of(max(logs, key=lambda log: _thrills(log) / len(log)))
        clash = next((index for index, turn in enumerate(turns) if _thrills(turn)), 0)
        self._turns = deque(turns[clash:])
        self.stage = Stage(
            loaded.map, [event for turn in (muster, *turns[:clash]) for event in turn], app.sounds
        )
        self.stage.on_shown = self._on_shown
        self.commentary = Commentary()
        aim = objective_words(scenario.sides[0].objective)
        self.commentary.tell(
            Caption(scenario.title, [Span(f"{aim}.")], "The computer is playing both sides.")
        )
        self.commentary.age = _READING / 2
        self._heart, self._in_a_lull = _heart_of(self._turns[0]), False
        self._fitted = app.window.surface.size
        self._fit_camera()
        self.stage.camera.zoom(1)
        self._look()
        self.stage.camera.settle()

    @property
    def over(self) -> bool:
        return not self._turns and not self.stage.busy and self.commentary.age > _LINGER

    def update(self, dt: float) -> None:
        if self._fitted != self._app.window.surface.size:
            self._fit_camera()
        self.commentary.age += dt
        if not self.stage.busy:
            self._look()
            hurries_on = self._turns and self._in_a_lull and not _is_eventful(self._turns[0])
            if self._turns and (hurries_on or self.commentary.age > _READING):
                self._play_a_turn()
        self.stage.wake()
        self.stage.update(dt)

    def _play_a_turn(self) -> None:
        lull = next(index for index, turn in enumerate(self._turns) if _is_eventful(turn))
        if lull > _LONGEST_LULL:
            for _ in range(lull - _LONGEST_LULL):
                self.stage.play(self._turns.popleft())
            self.stage.skip()
        if lull >= _LONGEST_LULL and not self._in_a_lull:
            what, why = self._app.chance.choice(_BETWEEN_BLOWS)
            self.commentary.tell(Caption("On the move", [Span(what)], why))
        turn, self._in_a_lull = self._turns.popleft(), lull > 0
        self.stage.speed = _BRISK if lull else _STATELY
        self._heart = _heart_of(turn) or self._heart
        self._look()
        self.stage.play(turn)

    def _on_shown(self, event: ev.Event) -> None:
        self.commentary.hear(event, self.stage.tableau)
        if isinstance(event, ev.End):
            self.commentary.tell(
                Caption(headline(event, set()), [Span(how_it_ended(event))], "Could you do better?")
            )

    def _look(self) -> None:
        if self._heart:
            self.stage.camera.centre_on(self._heart)

    def _fit_camera(self) -> None:
        width, height = self._fitted = self._app.window.surface.size
        top, bottom = TOP * self._app.scale, BOTTOM * self._app.scale
        self.stage.camera.resize(self._fitted, Rect(0, top, width, height - top - bottom))
