"""Runs the booth for a day of random visitors, sped up and with no display, and watches its memory."""

import os
import sys
import tempfile
import time
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Iterator
from random import Random
from statistics import median
from typing import Final, NamedTuple

import psutil
import pygame
from pygame.event import Event, post

from game.ui.booth.app import BoothApp
from game.ui.booth.faults import fault_book
from game.ui.booth.programme import read_programme
from game.ui.gamepads import BUTTONS

SIZE: Final = (1280, 720)
MOST_GROWTH: Final = 0.10

_TICK: Final = 0.5
_PERIODS: Final = 16
"""Half an hour each, in a run of eight hours."""
_KEYS: Final = (
    "return return return space escape up down left right tab 1 2 3 4 5 6 7 8 q e z h m b r l t f11 = - w"
)


class Report(NamedTuple):
    scenes: Counter[str]
    """How often each was opened."""
    faults: int
    memory: list[float]
    """The median MiB in use in each period."""
    peak: float

    @property
    def growth(self) -> float:
        return self.memory[-1] / self.memory[0] - 1


def _key(chance: Random) -> list[Event]:
    key = pygame.key.key_code(chance.choice(_KEYS.split()))
    return [Event(pygame.KEYDOWN, key=key), Event(pygame.KEYUP, key=key)]


def _button(chance: Random) -> list[Event]:
    button = chance.choice([*BUTTONS, *[pygame.CONTROLLER_BUTTON_A] * len(BUTTONS)])
    pad = int(chance.random() < 0.05)
    kinds = pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP
    return [Event(kind, instance_id=pad, button=button) for kind in kinds]


def _stroke(chance: Random) -> list[Event]:
    start, far = ((chance.randrange(SIZE[0]), chance.randrange(SIZE[1])) for _ in range(2))
    end, touch = far if chance.random() < 0.15 else start, chance.random() < 0.5
    return [
        Event(pygame.MOUSEMOTION, pos=start, touch=touch),
        Event(pygame.MOUSEBUTTONDOWN, pos=start, button=1, touch=touch),
        Event(pygame.MOUSEMOTION, pos=end, touch=touch),
        Event(pygame.MOUSEBUTTONUP, pos=end, button=1, touch=touch),
    ] * chance.randint(1, 2)


def _go_ahead(chance: Random) -> list[Event]:
    """Without some of this, nobody would ever finish a battle."""
    return [Event(pygame.KEYDOWN, key=pygame.K_RETURN), Event(pygame.KEYUP, key=pygame.K_RETURN)]


def _mischief(chance: Random) -> list[Event]:
    wheel = Event(pygame.MOUSEWHEEL, precise_x=0, precise_y=chance.choice((-1, 1)))
    return [chance.choice([Event(pygame.QUIT), Event(pygame.DROPFILE, file="map.tmx"), wheel])]


def crowd(chance: Random) -> Iterator[list[Event]]:
    """What happens in each tick. People stay for up to ten minutes, and the stand is empty for up to four."""
    hands = [_key, _button, _stroke, _go_ahead, _mischief]
    while True:
        habits = [chance.random() ** 6 for _ in hands[:-1]]
        for _ in range(round(chance.uniform(5, 600) / _TICK)):
            yield (
                chance.choices(hands, [*habits, sum(habits) / 50])[0](chance) if chance.random() < 0.6 else []
            )
        for _ in range(round(chance.uniform(0, 240) / _TICK)):
            yield []


def soak(hours: float, seed: int) -> Report:
    app, process = BoothApp(read_programme(), SIZE, fullscreen=False, seed=seed), psutil.Process()
    scenes: Counter[str] = Counter()
    memory, people = [], crowd(Random(seed))
    try:
        for _ in range(round(hours * 3600 / _TICK)):
            before = [id(scene) for scene in app.scenes]
            for event in next(people):
                post(event)
            app.step(_TICK)
            assert app.running, "a visitor closed the booth"
            scenes[type(app.scene).__name__] += id(app.scene) not in before
            memory.append(process.memory_info().rss / 2**20)
    finally:
        app.close()
    span = len(memory) // _PERIODS
    medians = [median(memory[period * span : (period + 1) * span]) for period in range(_PERIODS)]
    return Report(scenes, app.faults, medians, max(memory))


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--hours", type=float, default=8)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", CARACOLE_HOME=home)
        os.environ["SDL_NO_SIGNAL_HANDLERS"] = "1"  # Or the booth would ignore a request to stop.
        report = soak(args.hours, args.seed)
        if report.faults:
            print(fault_book().read_text("utf-8"))
    print(f"{args.hours:g} hours in {time.process_time():.0f} s of CPU: {report.faults} faults")
    print(", ".join(f"{count} {name}" for name, count in (+report.scenes).most_common()))
    print("MiB:", *(round(size) for size in report.memory), f"({report.growth:+.1%}); peak {report.peak:.0f}")
    return int(report.faults > 0 or report.growth >= MOST_GROWTH)


if __name__ == "__main__":
    sys.exit(main())
