import pygame
import pytest

from game.content.battles import load_battle
from game.content.catalogue import maps_in
from game.model import events as ev
from game.problems import BadInputError, Problem
from game.shipped import MAPS
from game.ui.booth.card import ResultCard
from game.ui.booth.faults import fault_book
from game.ui.booth.opening import open_on_a_charge
from game.ui.booth.scores import Scoreboard, feats, points
from game.ui.booth.show import Show
from game.ui.booth.visit import Visit
from game.ui.intents import Intent
from tests.ui.follower import HANDS, follow_the_arrow


def walk_up(booth, device="pad"):
    if device in ("mouse", "touch"):
        booth.click((100, 400), touch=device == "touch")
    else:
        booth.pad("Y") if device == "pad" else booth.key("j")
    assert isinstance(booth.app.scene, Visit)
    return booth.app.scene


def next_choice(booth, visit):
    for _ in range(40):
        if visit.planner or booth.app.scene is not visit:
            return
        booth.step(1)
    raise AssertionError("the battle has stopped")


def mash_to_the_end(booth, visit):
    for _ in range(300):
        next_choice(booth, visit)
        if booth.app.scene is not visit:
            return
        booth.pad("A")
    raise AssertionError("the battle never ended")


def test_the_show_explains_its_battles_invites_a_touch_and_goes_on_to_another(booth):
    show, said = booth.app.scene, set()
    first = show.screening
    for _ in range(200):
        booth.step(2)
        assert "press any button" in booth.words
        assert not booth.faults()
        said.add(show.screening.commentary.caption.headline)
        if show.screening is not first:
            break
    assert show.screening is not first
    assert said & {"Charge!", "Thundering charge!", "Unhorsed!", "Down!"}
    assert not pygame.display.get_allow_screensaver()


@pytest.mark.parametrize("device", HANDS)
def test_one_press_starts_a_battle_and_the_next_lands_a_lance_charge(booth, device):
    visit = walk_up(booth, device)
    booth.step()
    assert not booth.faults()
    follow_the_arrow(booth, visit, device)
    blow = next(event for event in visit.battle.log if isinstance(event, ev.Attack))
    assert (blow.weapon, blow.charge, blow.damage > 0) == ("lance", True, True)
    assert visit.tableau.pieces[blow.who].side == "blue"


@pytest.mark.parametrize("path", maps_in(MAPS / "booth").values(), ids=lambda path: path.stem)
def test_the_booths_battles_are_three_a_side_and_open_on_a_charge(path):
    loaded = load_battle(path)
    assert not loaded.warnings
    assert sorted(unit.side for unit in loaded.scenario.units) == ["blue"] * 3 + ["red"] * 3
    for seed in range(4):
        battle, lancer = open_on_a_charge(loaded.scenario, seed)
        assert lancer in battle.decision.units
        assert not any(isinstance(event, ev.Attack) for event in battle.log)


def test_a_visit_ends_on_a_card_with_the_days_best_and_leaves_the_owners_files_alone(booth, home):
    visit = walk_up(booth)
    mash_to_the_end(booth, visit)
    assert isinstance(booth.app.scene, ResultCard)
    booth.pad("A")
    assert isinstance(booth.app.scene, ResultCard), "a press meant for the battle closed it"
    booth.wait(2, dt=1)
    [score] = Scoreboard().today()
    assert score.points == points(feats(visit.battle.log, "blue")) > 0
    assert f"{score.points} you {score.name}" in booth.words
    assert not booth.faults()
    booth.wait(30, dt=10)
    assert f"Today’s best: {score.points}" in booth.words
    assert [path.name for path in home.iterdir()] == ["booth"]
    assert booth.app.faults == 0


def test_a_second_gamepad_takes_the_enemy_and_each_pad_keeps_to_its_own_turn(booth):
    visit = walk_up(booth)
    booth.pad("A", number=1)
    assert visit.session.humans == {"blue", "red"}
    for theirs, side in ((1, "blue"), (0, "red")):
        while visit.session.human_decision.side != side:
            booth.pad("RT", number=theirs)
            next_choice(booth, visit)
        before = len(visit.battle.log)
        booth.pad("RT", number=theirs)
        assert len(visit.battle.log) == before
        booth.pad("RT", number=1 - theirs)
        assert len(visit.battle.log) > before
        next_choice(booth, visit)


def test_a_gamepad_that_is_plugged_in_again_keeps_its_side(booth):
    visit = walk_up(booth)
    booth.send(pygame.CONTROLLERDEVICEREMOVED, instance_id=0)
    booth.pad("A", number=7)
    assert visit.session.humans == {"blue"}
    assert visit.charged


def test_the_computer_takes_over_from_a_visitor_who_walks_off(booth):
    visit = walk_up(booth)
    booth.pad("A", number=1)
    for _ in range(8):
        booth.pad("A", number=1)
        booth.step(5)
    assert visit.session.humans == {"red"}


def test_a_visitor_who_began_by_touch_may_pick_up_a_gamepad_or_bring_a_friend(booth):
    visit = walk_up(booth, "touch")
    booth.pad("D-pad up")
    assert visit.session.humans == {"blue"}
    booth.click("Menu", touch=True)
    booth.click("Add a second player", touch=True)
    assert visit.session.humans == {"blue", "red"}


def test_after_a_minute_it_warns_and_then_returns_to_the_show(booth):
    visit = walk_up(booth)
    booth.wait(58, dt=29)
    assert booth.app.scene is visit
    booth.wait(3, dt=1)
    assert "Still there?" in booth.words
    before = len(visit.battle.log)
    booth.pad("A")
    assert (booth.app.scene, len(visit.battle.log)) == (visit, before)
    booth.send(pygame.KEYDOWN, key=pygame.K_LEFT)  # It sticks.
    booth.wait(75, dt=5)
    assert isinstance(booth.app.scene, Show)


def test_visitors_reach_no_way_out_no_file_and_no_setting(booth, home):
    for scene in (booth.app.scene, walk_up(booth)):
        booth.send(pygame.QUIT)
        booth.send(pygame.WINDOWCLOSE)
        booth.drop(MAPS / "the_ford.tmx")
        assert booth.app.running
        assert scene in booth.app.scenes
    visit, settings = booth.app.scene, booth.app.settings
    for intent in set(Intent) - {Intent.MENU, Intent.CANCEL}:
        if booth.app.inputs.keys.names(intent):
            booth.press(intent)
            assert booth.app.scene is visit, intent
    booth.press(Intent.MENU)
    assert [control.label for control in booth.layout.focusable] == [
        "Play on",
        "Add a second player",
        "Start again",
        "Leave",
    ]
    booth.wait(2, dt=1)
    assert (booth.app.settings, booth.app.window.fullscreen) == (settings, False)
    assert not home.exists()


def test_the_owners_settings_are_not_even_read(open_booth, home):
    home.mkdir()
    (home / "settings.json").write_text("{ damaged")
    assert isinstance(open_booth(volume=35).app.scene, Show)


def test_only_the_whole_chord_lets_staff_out(booth):
    booth.send(pygame.KEYDOWN, key=pygame.K_q, mod=pygame.KMOD_LCTRL | pygame.KMOD_LALT)
    assert booth.app.running
    booth.send(pygame.KEYDOWN, key=pygame.K_q, mod=pygame.KMOD_LCTRL | pygame.KMOD_RALT | pygame.KMOD_LSHIFT)
    assert not booth.app.running


@pytest.mark.parametrize(
    "fault", [ZeroDivisionError("planted"), BadInputError(Problem("a.tmx", "", "planted"))]
)
@pytest.mark.parametrize("where", ["update", "draw", "confirm"])
def test_a_fault_in_a_battle_is_written_down_and_the_next_frame_is_the_show(booth, monkeypatch, where, fault):
    def fail(*_):
        raise fault

    monkeypatch.setattr(walk_up(booth), where, fail)
    booth.pad("A")
    booth.step()
    assert "press any button" in booth.words
    assert "planted" in fault_book().read_text("utf-8")
    walk_up(booth)


def test_the_staff_chord_works_on_a_keyboard_with_no_q(booth):
    held = pygame.KMOD_LCTRL | pygame.KMOD_LALT | pygame.KMOD_LSHIFT
    booth.send(pygame.KEYDOWN, key=pygame.K_a, scancode=pygame.KSCAN_Q, mod=held)
    assert booth.app.running, "a French keyboard has a Q of its own"
    booth.send(pygame.KEYDOWN, key=ord("й"), scancode=pygame.KSCAN_Q, mod=held)
    assert not booth.app.running


def test_a_visitor_sees_one_line_of_odds(booth):
    walk_up(booth)
    booth.step()
    assert "Lance charge" in booth.words
    assert sum(word.endswith("%") for word in booth.words.split()) == 3
