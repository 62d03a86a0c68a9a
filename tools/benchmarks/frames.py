"""The window, a frame at a time, driven by real input events."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from itertools import cycle, islice, product
from typing import Final

import pygame
from pygame.event import Event, post

from game.content.painting import Draft
from game.content.plain_maps import load_draft
from game.model.events import TurnEnd
from game.rules.battle import Battle
from game.storage.autosave import Autosave
from game.ui.app import FRAME, App
from game.ui.battle.kept import KeptBattle
from game.ui.screens.title import Title
from tools.benchmarks.fields import country
from tools.benchmarks.figures import FRAME_MS, Bench, Figure, percentile, timed
from tools.benchmarks.files import at_round
from tools.benchmarks.screen import SIZE, virtual_screen

_PANS: Final = (pygame.K_d, pygame.K_s, pygame.K_a, pygame.K_w)
_FRAMES_A_PAN, _SWEEPS = 45, 10
_TURNS_WATCHED: Final = 6


@contextmanager
def _window(bench: Bench) -> Iterator[App]:
    with virtual_screen(bench.folder):
        app = App(Title, SIZE)
        try:
            yield app
        finally:
            app.close()
            pygame.quit()


def _open(app: App, draft: Draft, player: str, round_: int = 1) -> KeptBattle:
    """Autosaved, as a player's battle is."""
    app.go_home()
    loaded = load_draft(draft)
    battle = at_round(Battle.begin(loaded.scenario, 0), round_)
    scene = KeptBattle(app, Autosave(loaded, battle, {"blue": player, "red": player}))
    app.push(scene)
    app.step(0)
    app.tidy()
    return scene


def _frame(bench: Bench, app: App, *events: Event) -> float:
    for event in events:
        post(event)
    return timed(partial(app.step, FRAME), "ms", 1, bench.now)


def _scrolling(bench: Bench, app: App) -> list[float]:
    spans = []
    for key in _PANS * _SWEEPS:
        post(Event(pygame.KEYDOWN, key=key))
        spans += [_frame(bench, app) for _ in range(_FRAMES_A_PAN)]
        post(Event(pygame.KEYUP, key=key))
    return spans


def _longest_watch(app: App, scene: KeptBattle) -> float:
    """In the seconds of the animation, which do not depend on the machine."""
    seconds, ends = 0.0, [0.0]

    def note(event: object) -> None:
        ends.extend([seconds] * isinstance(event, TurnEnd))

    scene.stage.on_shown = note
    while app.scene is scene:
        scene.update(FRAME)
        seconds += FRAME
    return max(last - first for first, last in zip(ends, ends[_TURNS_WATCHED:], strict=False))


def frames(bench: Bench) -> Iterator[Figure]:
    with _window(bench) as app:
        for size, a_side, most in (((40, 30), 20, 8), ((256, 256), 20, None), ((100, 60), 200, None)):
            _open(app, country(size, a_side), "knight", 2)
            spans = _scrolling(bench, app)
            label = f"99% of frames, scrolling and animating {a_side} a side on {size[0]}x{size[1]}"
            yield Figure(label, percentile(spans, 0.99), "ms", most)
            yield Figure("… the median frame", percentile(spans, 0.5), "ms")

        _open(app, country((256, 256), 20), "human")
        yield Figure("99% of frames, scrolling 256x256", percentile(_scrolling(bench, app), 0.99), "ms", 8)

        _open(app, country((30, 20), 6), "marshal", 3)
        spans = []
        for _ in range(600):
            spans.append(_frame(bench, app))
            time.sleep(max(0, FRAME - spans[-1] / 1000))
        yield Figure("The worst frame while marshals think", max(spans), "ms", 50)
        seconds = _longest_watch(app, _open(app, country((30, 20), 6), "knight"))
        yield Figure("Watching six computer turns, at worst", seconds, "s", 6)


def responses(bench: Bench) -> Iterator[Figure]:
    next_unit = Event(pygame.KEYDOWN, key=pygame.K_e), Event(pygame.KEYUP, key=pygame.K_e)
    spots = cycle(product(range(400, 1600, 110), range(200, 800, 110)))
    with _window(bench) as app:
        for size, a_side in (((30, 20), 6), ((100, 60), 60)):
            hovers, selections = [], []
            for round_ in (2, 3, 4):
                _open(app, country(size, a_side), "human", round_)
                for _ in range(4):
                    selections.append(_frame(bench, app, *next_unit))
                    motions = (Event(pygame.MOUSEMOTION, pos=spot, touch=False) for spot in islice(spots, 66))
                    hovers += [_frame(bench, app, motion) for motion in motions]
            yield Figure(f"99% of hovers, {a_side} a side", percentile(hovers, 0.99), "ms", FRAME_MS)
            yield Figure(f"Selecting a unit at worst, {a_side} a side", max(selections), "ms")
