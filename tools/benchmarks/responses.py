"""How long the window keeps someone waiting, for each thing that they can do in it."""

import random
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import cycle, islice, product
from typing import Final

import pygame
from pygame.event import Event

from game.expedition.leader import Leader
from game.storage.shelves import NAMED, REPLAYS
from game.ui.battle.kept import KeptBattle
from game.ui.booth.app import BoothApp
from game.ui.booth.programme import read_programme
from game.ui.expedition.scene import JourneyScene
from game.ui.intents import Intent
from tools.benchmarks.commands import booth_file
from tools.benchmarks.fields import battlefield, lesson, region, saved
from tools.benchmarks.figures import FRAME_MS, Bench, CannotMeasureError, Figure, percentile, timed
from tools.benchmarks.files import fill_shelves
from tools.benchmarks.hands import Hands, window
from tools.benchmarks.screen import SIZE

Waits = Iterator[tuple[str, float]]

_SPOTS: Final = tuple(product(range(400, 1600, 110), range(200, 800, 110)))
_PAGES: Final = ("Riding school", "Battles", "Saved games", "Replays", "Rulebook", "Settings")
_CHOICES: Final = 40


def _worst(waits: Iterable[tuple[str, float]]) -> Iterator[Figure]:
    spans = defaultdict(list)
    for label, span in waits:
        spans[label].append(span)
    return (Figure(label, max(values), "ms") for label, values in spans.items())


def _hover(hands: Hands, spot: tuple[int, int]) -> float:
    return hands.frame(Event(pygame.MOUSEMOTION, pos=spot, touch=False))


def _orders(hands: Hands, scene: KeptBattle) -> Waits:
    yield "Showing threats", hands.press(Intent.THREATS)
    hands.press(Intent.THREATS)
    yield "Ending a turn", hands.press(Intent.END_TURN)
    scene.stage.skip()
    hands.frame()
    yield "Undo", hands.press(Intent.UNDO)


def _tools(hands: Hands, scene: KeptBattle) -> Waits:
    yield "Waiting for a hint", hands.press(Intent.HINT) + hands.wait_while(lambda: scene.advice.pending)
    yield "Opening the log", hands.press(Intent.LOG)
    yield "Zooming", max(map(hands.press, (Intent.ZOOM_OUT, Intent.ZOOM_IN, Intent.ZOOM_IN)))
    yield "Opening the menu", hands.press(Intent.MENU)
    yield "Saving under a name", max(hands.choose("Save as…"), hands.press(Intent.CONFIRM))
    if not NAMED.paths():
        raise CannotMeasureError("the battle was not saved")
    hands.press(Intent.MENU)
    yield "Opening the referee", hands.choose("Referee")
    yield "The referee's moving a piece", max(hands.press(Intent.NEXT_UNIT), hands.click((900, 500)))
    hands.app.window.resize((1600, 900))
    yield "Resizing the window", hands.send()


def battle(bench: Bench) -> Iterator[Figure]:
    spots, hovers, waits = cycle(_SPOTS), [], []
    with window(bench) as hands:
        for round_ in (2, 3, 4):
            scene = hands.open_battle(battlefield(bench), "human", round_)
            for _ in range(4):
                waits.append(("Selecting a unit", hands.press(Intent.NEXT_UNIT)))
                hovers += [_hover(hands, spot) for spot in islice(spots, len(_SPOTS))]
            waits += _orders(hands, scene)
        yield Figure("99% of hovers", percentile(hovers, 0.99), "ms", FRAME_MS)
        yield from _worst([*waits, *_tools(hands, scene)])


def _menus(hands: Hands) -> Waits:
    bench = hands.bench
    for page in (*_PAGES, "Continue"):
        yield f"{page}, from the title", hands.choose(page)
        hands.go_home()

    yield "Dropping a map on the window", hands.drop(saved(bench.folder, battlefield(bench)))
    yield "Beginning its battle", hands.choose("To battle")
    hands.go_home()

    hands.drop(saved(bench.folder, lesson(bench), "lesson"))
    yield "Beginning a lesson", hands.choose("To battle")
    yield "Its next step", hands.press(Intent.CONFIRM)
    hands.go_home()

    yield "Quick skirmish, from the title", hands.choose("Quick skirmish")
    yield "Rolling another field", hands.choose("Roll another")
    hands.drop(saved(bench.folder, battlefield(bench)))
    for label, button in (("Listing warbands", "Choose a warband"), ("Opening the warband editor", "Build")):
        yield label, hands.choose(button)
        hands.press(Intent.CANCEL)
    yield "Opening the deployment", hands.choose("Deploy")
    hands.go_home()

    yield "Opening a replay", hands.drop(REPLAYS.paths()[0])
    for _ in range(8):
        yield "Jumping a round in it", hands.press(Intent.DOWN)
    yield "Stepping back", hands.press(Intent.LEFT)
    yield "Taking it over", hands.choose("Take over")


def screens(bench: Bench) -> Iterator[Figure]:
    random.seed(0)
    fill_shelves(bench)
    with window(bench) as hands:
        yield from _worst(_menus(hands))


def booth(bench: Bench) -> Iterator[Figure]:
    programme = read_programme(booth_file(bench))
    with window(bench, lambda: BoothApp(programme, SIZE, fullscreen=False, seed=0)) as hands:
        yield Figure("99% of the show's frames", percentile([hands.frame() for _ in range(300)], 0.99), "ms")
        yield Figure("A visitor's first press", hands.press(Intent.CONFIRM), "ms")


def journey(bench: Bench) -> Iterator[Figure]:
    random.seed(0)
    with window(bench) as hands:
        app, leader, frames, hovers = hands.app, Leader(), [], []
        choices: list[float] = []
        yield Figure("Setting out", hands.drop(saved(bench.folder, region(bench))), "ms")
        if not isinstance(scene := app.scene, JourneyScene):
            raise CannotMeasureError("the region did not open")
        while scene.expedition.scene and len(choices) < _CHOICES:
            option = leader.choose(scene.expedition)
            app.redraw()
            choices.append(timed(partial(scene.choose, option), "ms", 1, bench.now) + hands.frame())
            frames += [hands.frame() for _ in range(5)]
            hands.wait_while(lambda: app.scene is scene and scene.waiting)
            while scene in app.scenes[:-1]:
                app.pop()
            hovers += [_hover(hands, spot) for spot in random.sample(_SPOTS, 3)]
        yield Figure("A choice and the frame that shows it, the median", percentile(choices, 0.5), "ms")
        yield Figure("… at worst", max(choices), "ms")
        yield Figure("99% of the frames that follow", percentile(frames, 0.99), "ms")
        yield Figure("99% of hovers", percentile(hovers, 0.99), "ms")
        yield Figure("Opening the journal", hands.press(Intent.LOG), "ms")
