import math
from itertools import cycle
from random import Random

import pytest

from game.ai.knight import Knight
from game.content.battles import load_battle
from game.content.catalogue import shipped_lessons
from game.model import events as ev
from game.rules.orders import EndTurn
from game.storage.lessons import finished_lessons
from game.ui.battle import start_battle
from game.ui.intents import Intent
from game.ui.school.lesson import Lesson
from game.ui.school.tutor import Tutor, rehearse
from tests.ui.follower import HANDS, follow_the_arrow, give_order, pick_square, press_button

LESSONS = list(shipped_lessons())


@pytest.fixture(autouse=True)
def same_dice(monkeypatch):
    monkeypatch.setattr("random.getrandbits", lambda bits: 7)


def begin(driver, name):
    loaded = load_battle(name)
    start_battle(driver.app, loaded, loaded.scenario.players, 0)
    return settle(driver)


def settle(driver):
    lesson = driver.app.scene
    for _ in range(400):
        driver.step(1)
        if driver.app.scene is not lesson or lesson.planner or "Next" in driver.layout.controls:
            return lesson
    raise AssertionError("the lesson has stopped")


def own_idea(lesson):
    """What a learner might do in a step with no arrow."""
    tutor, planner = lesson.tutor, lesson.planner
    if tutor.step.do == "win":
        return Knight(0).plan(lesson.battle, (planner.who,)).order
    ways = planner.choices.way_to
    if tutor.solution or not (ways and tutor.step.zone):
        return tutor.solution or EndTurn(planner.who)
    return ways[min(ways, key=lambda at: math.dist(at, tutor.step.zone[0]))].movement


def press_next(driver, device):
    if device in ("keyboard", "pad"):
        driver.press(Intent.CONFIRM, device)
    else:
        press_button(driver, "Next", device)


def take(driver, lesson, device):
    for _ in range(120):
        if driver.app.scene is not lesson:
            return
        if not lesson.planner:
            press_next(driver, device)
        elif lesson.cue:
            follow_the_arrow(driver, lesson, device)
        else:
            give_order(driver, lesson, own_idea(lesson), device)
        if driver.app.scene is lesson:
            settle(driver)
    raise AssertionError(f"stuck at {lesson.step}")


def test_there_are_eight():
    assert len(LESSONS) == 8


@pytest.mark.parametrize(("name", "device"), list(zip(LESSONS, cycle(HANDS), strict=False)))
def test_a_lesson_is_finished_by_following_the_screen(driver, name, device):
    lesson = begin(driver, name)
    take(driver, lesson, device)
    assert not lesson.tutor.missed
    assert ("Beaten, this time" if lesson.tutor.lost else "Well ridden!") in driver.words
    assert finished_lessons() == {name}


@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_goes_as_written_whatever_the_dice(name):
    loaded = load_battle(name)
    assert not loaded.warnings
    assert [problem for seed in (1000, 2000) for problem in rehearse(loaded, seed)] == []


@pytest.mark.parametrize("name", LESSONS)
def test_a_learner_who_gives_any_order_at_all_is_never_left_with_nothing_to_do(name):
    tutor, chance = Tutor(load_battle(name), 5), Random(name)
    for _ in range(600):
        if tutor.step is None or tutor.lost:
            return
        decision = tutor.human_decision
        if tutor.reading or (decision and tutor.step.free and chance.random() < 0.1):
            tutor.go_on()
        elif decision:
            tutor.give(
                chance.choice([*tutor.battle.options(decision.units[0])[:40], EndTurn(decision.units[0])])
            )
        else:
            tutor.play_on()
    raise AssertionError(f"stuck at {tutor.step}")


def test_another_order_is_turned_down_kindly_and_show_me_does_the_step(driver):
    lesson = begin(driver, LESSONS[0])
    before = lesson.battle.digest()
    pick_square(driver, lesson, (4, 5), "mouse")
    driver.click("End turn")
    assert lesson.battle.digest() == before
    assert "Follow the gold arrow" in driver.words
    driver.click("Show me")
    assert lesson.tutor.index == 1


def test_the_instruction_is_worded_for_the_device_in_use(driver):
    lesson = begin(driver, LESSONS[0])
    at = lesson.stage.camera.centre((5, 5))
    driver.hover(at)
    assert "Click the square at the arrow" in driver.words
    driver.click(at, touch=True)
    assert "Tap the square at the arrow" in driver.words
    driver.press(Intent.UP, "pad")
    assert "with the stick, and press A" in driver.words
    driver.press(Intent.UP, "keyboard")
    assert "with the arrow keys, and press Enter" in driver.words


def test_the_title_leads_to_the_school_and_each_lesson_to_the_next(driver):
    driver.choose("Riding school")
    driver.wait(1)
    assert "0 of 8 finished" in driver.words
    driver.assert_fits_everywhere()
    driver.choose("Lesson 1")
    first = settle(driver)
    while driver.app.scene is first:
        driver.press(Intent.HINT)
        driver.wait(4, dt=1)
    driver.choose("Next lesson")
    assert isinstance(driver.app.scene, Lesson)
    settle(driver)
    assert "Two pools of AP" in driver.words
    driver.assert_fits_everywhere()
    driver.press(Intent.MENU)
    driver.choose("Leave the lesson")
    assert "1 of 8 finished" in driver.words
    assert driver.focus == "Lesson 2"


@pytest.mark.parametrize("seed", range(4))
def test_nobody_is_struck_in_the_last_fight_before_the_learner_has_moved(seed):
    tutor = Tutor(load_battle("4_rear_arc_and_reprisals"), seed * 1000)
    while tutor.step.do != "win":
        if tutor.reading:
            tutor.go_on()
        elif tutor.human_decision:
            tutor.give(tutor.solution)
        else:
            tutor.play_on()
    waiting = []
    while not (tutor.human_decision or tutor.lost):
        waiting += tutor.play_on()
    assert not any(isinstance(event, ev.Attack) for event in waiting)


def test_the_help_key_turns_the_page_of_a_step_that_is_only_to_be_read(driver):
    lesson = begin(driver, "2_two_pools_of_ap")
    driver.press(Intent.HINT)
    assert lesson.tutor.index == 1


def test_the_board_holds_still_while_the_next_step_is_in_view(driver):
    lesson = begin(driver, "2_two_pools_of_ap")
    origin = lesson.stage.camera.origin
    for _ in range(3):
        driver.press(Intent.HINT)
        settle(driver)
    assert lesson.tutor.index == 3
    driver.wait(2)
    assert lesson.stage.camera.origin == origin
