"""A small region, and a player who gets about it through real events."""

import time
from functools import cache
from pathlib import Path

import msgspec

from game.content.battles import load_text
from game.content.brushes import TILESETS
from game.content.painting import Draft, Mark, paint
from game.expedition.expedition import Expedition
from game.expedition.leader import Leader
from game.expedition.reading import read_region
from game.ui.dialogs import Dialog
from game.ui.expedition import start_expedition
from game.ui.expedition.offer import key_of
from game.ui.expedition.scene import JourneyScene

TOWN, LAIR, GOAL = (1, 3), (5, 1), (10, 3)


def region_text(tilesets=TILESETS):
    rows = [["road" if y == 3 else "water" if y == 6 else "grass"] * 12 for y in range(7)]
    marks = [
        Mark("start", TOWN),
        Mark("settlement", TOWN, {"town": "true", "animals": "courser, runner_bird, war_dog"}, "Nearby"),
        Mark("lair", LAIR, {"foes": "wolf", "sends": "archer"}, "The Den"),
        Mark("goal", GOAL, {"foes": "spearman"}, "The Keep"),
    ]
    facts = {
        "region": "true",
        "title": "A Short Ride",
        "briefing": "Take the keep.",
        "ending": "It is taken.",
    }
    return paint(
        Draft(rows, marks=marks, properties={**facts, "days": 20, "threat": 10}), tilesets.as_posix()
    )


@cache
def short_ride():
    return read_region(load_text(region_text(Path("../assets/tilesets")), "short_ride"))


def set_out(driver, seed=1, band="company"):
    driver.app.change_settings(volume=0)
    start_expedition(driver.app, short_ride(), seed)
    driver.step()
    if band:
        take(driver, f"band:{band}")
    return driver.app.scene


def come_to(driver, scene, *moments):
    """Open the journey afresh, with these next."""
    scene.journey.push(*moments)
    scene.kept.expedition = Expedition(scene.journey)
    driver.app.scenes.pop()
    driver.app.push(JourneyScene(driver.app, scene.kept, scene.board))
    driver.step()
    return driver.app.scene


def take(driver, wanted, device="mouse"):
    """An option, or the first whose key begins so, in whichever tab it is."""
    scene = driver.app.scene
    if isinstance(wanted, str):
        wanted = next(one for one in scene.expedition.options() if f"{one.key}:".startswith(f"{wanted}:"))
    if (tab := scene.offer.tab_of(wanted)) and tab != scene.offer.tab:
        driver.choose(("tab", tab), device)
    driver.choose(key_of(wanted), device)
    settle(driver, device)


def settle(driver, device="mouse"):
    """Until there is something to decide."""
    while True:
        scene = driver.app.scene
        if isinstance(scene, Dialog) and scene.title.endswith("dead"):
            driver.choose("Go on", device)
        elif isinstance(scene, Dialog) and scene.title.endswith("?"):
            driver.choose("Go ahead", device)
        elif isinstance(scene, JourneyScene) and scene.board.riding:
            driver.choose("Hurry", device)
        elif isinstance(scene, JourneyScene) and scene.waiting:
            time.sleep(0.02)
            driver.step()
        else:
            driver.step()
            return


def ride_for_the_goal(driver, device="mouse"):
    scene = driver.app.scene
    while driver.app.scene is scene:
        allowed = [option for option in scene.expedition.options() if not option.refusal]
        direct = (one for one in allowed if one.verb in ("auto", "approach") or one.path[-1:] == (GOAL,))
        on = next((one for one in direct if one.verb != "night_ride"), None)
        on = on or next((one for one in allowed if one.verb == "attack" and scene.journey.at == GOAL), None)
        take(driver, on or Leader().choose(scene.expedition), device)


def state_of(scene):
    return msgspec.json.decode(msgspec.json.encode(scene.journey))
