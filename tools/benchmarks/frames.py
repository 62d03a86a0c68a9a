"""The window's frames while things move."""

import time
from collections.abc import Iterator
from typing import Final

import pygame
from pygame.event import Event, post

from game.model.events import TurnEnd
from game.ui.app import FRAME, App
from game.ui.battle.kept import KeptBattle
from tools.benchmarks.fields import battlefield, country
from tools.benchmarks.figures import Bench, Figure, percentile
from tools.benchmarks.hands import Hands, window

_PANS: Final = (pygame.K_d, pygame.K_s, pygame.K_a, pygame.K_w)
_FRAMES_A_PAN: Final = 45
_TURNS_WATCHED: Final = 6


def _scrolling(hands: Hands, sweeps: int) -> list[float]:
    spans = []
    for key in _PANS * sweeps:
        post(Event(pygame.KEYDOWN, key=key))
        spans += [hands.frame() for _ in range(_FRAMES_A_PAN)]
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
    with window(bench) as hands:
        hands.open_battle(country(bench.pick((40, 30), (100, 60)), 20 * bench.scale), "knight", 2)
        spans, label = _scrolling(hands, bench.pick(10, 5)), "scrolling and animating 20 a side on 40x30"
        yield Figure(f"99% of frames, {label}", percentile(spans, 0.99), "ms", bench.pick(8, None))
        yield Figure("… the median frame", percentile(spans, 0.5), "ms")

        hands.open_battle(battlefield(bench), "marshal", 3)
        spans = []
        for _ in range(300):
            spans.append(hands.frame())
            time.sleep(max(0, FRAME - spans[-1] / 1000))
        yield Figure("The worst frame while marshals think", max(spans), "ms", bench.pick(50, None))

        if bench.scale == 1:
            hands.open_battle(country((256, 256), 20), "human")
            yield Figure("99% of frames, scrolling 256x256", percentile(_scrolling(hands, 5), 0.99), "ms", 8)
            seconds = _longest_watch(hands.app, hands.open_battle(battlefield(bench), "knight"))
            yield Figure("Watching six computer turns, at worst", seconds, "s", 6)
