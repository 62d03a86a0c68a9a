"""The window, a frame at a time, driven by real input events."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Final

import pygame
from pygame.event import Event, post

from game.content.painting import Draft
from game.content.plain_maps import load_draft
from game.rules.battle import Battle
from game.storage.autosave import Autosave
from game.ui.app import FRAME, App
from game.ui.battle.kept import KeptBattle
from game.ui.intents import Intent
from game.ui.screens.title import Title
from tools.benchmarks.engine import at_round
from tools.benchmarks.figures import Bench, CannotMeasureError, timed, until
from tools.benchmarks.screen import SIZE, virtual_screen

_FRAMES_TO_ANSWER: Final = 9
"""Enough to take in work that waits for a choice to rest."""
_STRIDE: Final = 0.25


class Hands:
    """What they do gives the milliseconds of the longest frame that it causes."""

    def __init__(self, bench: Bench, app: App) -> None:
        self.bench, self.app = bench, app
        self.frame()

    def frame(self, *events: Event) -> float:
        for event in events:
            post(event)
        return timed(self._step, "ms", 1, self.bench.now)

    def _step(self) -> None:
        self.app.step(FRAME)
        self.app.tidy()

    def send(self, *events: Event) -> float:
        return max(self.frame(*events), *(self.frame() for _ in range(_FRAMES_TO_ANSWER)))

    def press(self, intent: Intent) -> float:
        key = pygame.key.key_code(self.app.inputs.keys.names(intent)[0])
        return self.send(Event(pygame.KEYDOWN, key=key), Event(pygame.KEYUP, key=key))

    def click(self, at: tuple[int, int]) -> float:
        kinds = pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP
        return self.send(*(Event(kind, pos=at, button=1, touch=False) for kind in kinds))

    def choose(self, label: Hashable) -> float:
        for control in self.app.router.layout.controls.values():
            if label in (control.label, control.key):
                return self.click(control.rect.center)
        raise CannotMeasureError(f"{type(self.app.scene).__name__} has no {label!r}")

    def drop(self, path: Path) -> float:
        return self.send(Event(pygame.DROPFILE, file=str(path)))

    def wait_while(self, busy: Callable[[], bool]) -> float:
        """As for another process. This gives the milliseconds of the whole wait."""

        def done() -> bool:
            self.app.step(_STRIDE)
            return not busy()

        return 1000 * until(done, FRAME)

    def go_home(self) -> None:
        self.app.go_home()
        self.frame()

    def open_battle(self, draft: Draft, player: str, round_: int = 1) -> KeptBattle:
        """Autosaved, as a player's battle is."""
        self.app.go_home()
        loaded = load_draft(draft)
        battle = at_round(Battle.begin(loaded.scenario, 0), round_)
        scene = KeptBattle(self.app, Autosave(loaded, battle, {"blue": player, "red": player}))
        self.app.push(scene)
        self.frame()
        return scene


@contextmanager
def window(bench: Bench, opening: Callable[[], App] = lambda: App(Title, SIZE)) -> Iterator[Hands]:
    with virtual_screen(bench.folder):
        try:
            with closing(opening()) as app:
                yield Hands(bench, app)
        finally:
            pygame.quit()
