import os
import random

import pytest
from msgspec.structs import replace

from game.content.wording import percent
from game.expedition import camp, fights
from game.expedition.aftermath import Aftermath
from game.expedition.animals import Claim, Remount, new_animal
from game.expedition.choices import Scene
from game.expedition.days import Evening, Morning
from game.expedition.foraging import Harvest
from game.expedition.hardship import exhaust
from game.expedition.levels import Discipline, Invest, Personal, Talent, Trick
from game.expedition.markets import Market, Tavern
from game.expedition.meetings import Fight, Meeting
from game.expedition.muster import FirstMount, Muster, Prologue
from game.expedition.stables import Stables
from game.expedition.stores import Meal
from game.model.tagged import descendants
from game.rules.exhaustion import effect_title
from game.rules.trials import DISCIPLINES
from game.ui.expedition import likeness
from game.ui.expedition.ending import Ending
from game.ui.expedition.offer import key_of
from game.ui.expedition.scene import JourneyScene
from game.ui.intents import Intent
from tests.ui.battle.hands import Hands
from tests.ui.driver import DEVICES, EXTREMES
from tests.ui.expedition.outings import (
    GOAL,
    LAIR,
    come_to,
    region_text,
    ride_for_the_goal,
    set_out,
    settle,
    take,
)


@pytest.mark.parametrize("device", DEVICES)
def test_from_the_story_to_victory_with_one_device(driver, device):
    set_out(driver, band=None)
    assert "Take the keep." in driver.words
    take(driver, "band:company", device)
    for key in ("market", "buy:water", "leave"):
        take(driver, key, device)
    ride_for_the_goal(driver, device)
    assert isinstance(driver.app.scene, Ending)
    assert "It is taken." in driver.words
    driver.choose("Journal", device)
    assert "set out for The Keep" in driver.words
    driver.choose("Back", device)
    driver.choose("Main menu", device)
    assert "Quick skirmish" in driver.words


def test_the_title_menu_opens_the_shipped_region_and_shows_each_band_before_it_is_taken(driver):
    driver.choose("Expedition")
    scene = driver.app.scene
    assert scene.journey.region.goal.name in driver.words
    for name, band in scene.journey.lore.bands.items():
        driver.hover(("option", f"band:{name}"))
        assert all(member.name in driver.words for member in band.members)
    assert not scene.journey.band
    driver.assert_fits_everywhere()


def test_a_region_dropped_on_the_window_is_an_expedition(driver, tmp_path):
    (path := tmp_path / "ride.tmx").write_text(region_text(), "utf-8")
    driver.drop(path)
    assert "A Short Ride" in driver.words
    assert driver.app.scene.decision.scene == "prologue"


def test_raising_a_band_and_naming_it(driver):
    scene = set_out(driver, band=None)
    take(driver, "create", "keyboard")
    for calling in ("healer", "hedge_mage", "lancer"):
        assert driver.control("Set out").why_not
        take(driver, f"enrol:{calling}")
        while scene.decision.scene != "muster":
            driver.press(Intent.CONFIRM)
    first, second, _ = scene.journey.band
    for name in (second.name, "Wyn"):
        driver.choose(("member", first.id))
        driver.choose("Rename")
        driver.type(name)
        driver.choose("Done")
        driver.choose("Back")
    assert "a name of their own" in driver.words
    take(driver, "set_out")
    assert f"Wyn, {second.name} and" in driver.words


def test_every_kind_of_decision_fits_everywhere(driver):
    scene = set_out(driver, band="rangers")
    journey, kinds = scene.journey, scene.journey.library.kinds
    rider = next(member for member in journey.band if member.rides)
    rider.name, rider.level = "W" * 20, 10
    rider.become(mastery="expert")
    exhaust(journey, rider, "camp", 8)
    rider.health, journey.stores.coins, journey.stores.meals = 1, 9999, [Meal(2, 1)] * 12
    journey.string.append(new_animal(journey, kinds["courser"]))
    rider.mount, rider.companion = (new_animal(journey, kinds[name]) for name in ("runner_bird", "war_dog"))
    foes = fights.Foes(title="Wolves", sort="predators", kinds=("wolf",) * 9)
    moments = [
        *(each() for each in (Prologue, Muster, Morning, Market, Stables, Tavern, Remount, Evening)),
        *(each(rider.id) for each in (Invest, Discipline, Trick, Talent, FirstMount)),
        camp.Camp(("food",)),
        Harvest(rider.id, "meals", 7),
        Meeting(foes, "They circle."),
        Fight(fights.Engagement(foes, 1, "surprised", night=True)),
        Aftermath((("wolf", 3),), ("courser",)),
        Claim(new_animal(journey, kinds["courser"], taming=3)),
    ]
    assert {type(moment).__name__ for moment in moments} >= {
        each.__name__ for each in descendants(Scene) if each is not Personal
    }
    # The largest window has the same room in units as one of these, and is slow to paint.
    for size, text_size in EXTREMES[:3]:
        driver.app.change_settings(text_size=text_size)
        driver.resize(size)
        for moment in moments:
            scene = come_to(driver, scene, moment)
            assert scene.expedition.scene is moment
            for _ in scene.offer.tabs:
                assert not driver.faults(), (size, text_size, moment, scene.offer.tab)
                driver.press(Intent.NEXT_UNIT)
    driver.choose(("member", rider.id))
    assert effect_title(rider.kind.exhaustion[0]) in driver.words
    driver.assert_fits_everywhere()


def test_dusk_shows_the_three_tests_and_a_failure_can_be_paid_for_or_suffered(driver):
    scene = come_to(driver, set_out(driver), Evening())
    for odds in camp.camp_odds(scene.journey):
        assert f"{percent(odds.chance)} {odds.label}" in driver.words
    scene.journey.stores.dice["water"] = 0
    scene = come_to(driver, scene, camp.Camp(("water",)))
    assert "The band has no water." in driver.words
    member = scene.journey.band[0]
    take(driver, f"sleep:{member.id}")
    assert member.exhaustion == 1
    assert driver.control(effect_title(member.kind.exhaustion[0])).tip


def test_a_fatal_choice_asks_first_and_a_death_is_told_on_its_own(driver):
    scene = set_out(driver)
    member = scene.journey.band[0]
    exhaust(scene.journey, member, "camp", member.deadly_exhaustion - 1)
    come_to(driver, scene, camp.Camp(("water",)))
    assert f"{member.name} would die" in driver.words
    driver.choose(("option", f"sleep:{member.id}"))
    driver.press(Intent.CONFIRM)
    assert member in scene.journey.band
    driver.choose(("option", f"sleep:{member.id}"))
    driver.choose("Go ahead")
    assert driver.app.scene.title == f"{member.name} is dead"


def test_a_second_click_where_back_was_does_not_lose_the_animal_just_bought(driver):
    scene = set_out(driver)
    for key in ("stables", "animal:courser"):
        take(driver, key)
    driver.choose("Let it go")
    driver.press(Intent.CANCEL)
    assert driver.focus == "Let it go" and scene.decision.scene == "claim"
    take(driver, "string")
    driver.hover(("ledger", "spares"))
    driver.wait(1)
    assert f"{scene.journey.string[0].name} the courser" in driver.words


@pytest.mark.parametrize("device", DEVICES)
def test_all_that_a_level_brings_one_character_can_be_chosen_at_a_stroke(driver, device):
    scene = set_out(driver)
    first, second = scene.journey.band[:2]
    strength = first.kind.strength
    scene = come_to(driver, scene, Invest(first.id), Talent(first.id), Invest(second.id))
    driver.choose("Choose for me", device)
    assert (first.kind.mastery, len(first.kind.disciplines), len(first.kind.tricks)) == ("skilled", 3, 3)
    assert first.kind.strength > strength and f"{first.name} takes Wilderness: Skilled;" in driver.words
    assert (scene.decision.who, second.kind.mastery) == (second.id, "basic")


def test_the_last_discipline_is_learnt_without_asking(driver):
    scene = set_out(driver)
    member = scene.journey.band[2]
    member.become(mastery="expert", disciplines=tuple(name for name in DISCIPLINES if name != "orienteering"))
    member.become(tricks=tuple(scene.journey.library.tricks))
    scene = come_to(driver, scene, Invest(member.id))
    take(driver, "mastery")
    assert scene.decision.scene == "morning" and f"{member.name} takes Orienteering." in driver.words


def test_a_click_on_the_map_shows_the_way_and_a_second_takes_it(driver):
    scene = set_out(driver)
    driver.choose("Ride out")
    driver.wait(1)
    driver.click(scene.board.camera.centre((4, 6)))
    assert "There is no way there." in driver.words
    driver.click(scene.board.camera.centre((3, 5)))
    assert (scene.journey.course, driver.focus.startswith("There")) == (None, True)
    driver.wait(1)
    driver.click(scene.board.camera.centre((3, 5)))
    assert scene.board.riding
    driver.wait(3)
    assert not scene.board.riding
    assert len(scene.journey.trail) > 1


@pytest.mark.parametrize("device", ["keyboard", "pad"])
def test_any_square_can_be_picked_without_a_pointer(driver, device):
    scene = set_out(driver)
    for intent in (Intent.ACTION_BAR, Intent.ACTION_BAR, Intent.NEXT_UNIT):
        driver.press(intent, device)
    assert "Held by: wolf" in driver.words
    assert not driver.faults()
    for intent in (Intent.RIGHT, Intent.CONFIRM, Intent.CONFIRM):
        driver.press(intent, device)
    assert scene.journey.course.to == (LAIR[0] + 1, LAIR[1])


def test_a_resting_mouse_does_not_hide_what_the_keys_have_picked(driver):
    scene = set_out(driver)
    driver.choose("Ride out")
    driver.wait(1)
    driver.hover(scene.board.camera.centre((3, 5)))
    assert "Held by" not in driver.words
    driver.press(Intent.DOWN)
    assert "Held by" in driver.words


def test_when_an_option_goes_the_focus_moves_to_one_that_can_be_taken(driver):
    foes = fights.Foes(title="Bears", sort="predators", kinds=("bear",))
    come_to(driver, set_out(driver, band="lances"), Meeting(foes, ""))
    take(driver, "read", "keyboard")
    assert driver.control("Win over the bear").why_not and driver.focus == "Stalk them"


def test_the_hint_points_at_an_option_and_takes_none(driver):
    scene = set_out(driver)
    rolled = scene.journey.rolled
    driver.choose("Hint")
    assert scene.focus in map(key_of, scene.offer.options)
    assert (scene.offer.advised, scene.journey.rolled, scene.journey.day) == (scene.focus, rolled, 1)


def test_with_reduced_motion_there_is_no_ride_to_watch(driver):
    driver.app.change_settings(reduced_motion=True)
    scene = set_out(driver)
    driver.choose("Ride out")
    driver.choose(("option", f"ride:{GOAL[0]},{GOAL[1]}:road"))
    assert len(scene.journey.trail) > 1
    assert not scene.board.riding


def test_a_battle_can_be_played_to_its_end_or_broken_off(driver):
    scene = set_out(driver, band="lances")
    foes = fights.Foes(title="A footpad", sort="raiders", kinds=("archer",))
    scene = come_to(driver, scene, Fight(fights.Engagement(foes, 1, "ambush")))
    driver.choose("Take command")
    hands = Hands(driver, "keyboard")
    hands.settle()
    driver.press(Intent.MENU)
    assert driver.control("Retreat").why_not
    driver.choose("Resume")
    while driver.app.scene is hands.scene:
        hands.take_a_turn()
    assert "Victory" in driver.words
    driver.choose("Go on")
    assert "the field is yours" in driver.words

    scene = come_to(driver, scene, Fight(fights.Engagement(foes, 2)))
    driver.choose("Take command")
    hands = Hands(driver, "keyboard")
    hands.settle()
    while fights.cannot_retreat(hands.scene.battle):
        driver.press(Intent.END_TURN)
        hands.settle()
    for label in ("Menu", "Retreat", "Retreat"):
        driver.choose(label)
    settle(driver)
    assert (driver.app.scene, scene.journey.battles) == (scene, 2)
    assert "the field is lost" in driver.words


def test_running_out_of_days_is_an_ending_that_fits_everywhere(driver):
    scene = set_out(driver)
    scene.journey.day = scene.journey.region.days
    take(driver, "rest")
    assert "Too late" in driver.words and driver.focus == "Journal"
    driver.assert_fits_everywhere()


def test_careless_input_breaks_nothing(driver):
    whims = random.Random(1)
    intents = [intent for intent in Intent if intent is not Intent.FULLSCREEN]
    for _ in range(int(os.environ.get("CARACOLE_PRESSES", "150"))):
        if not any(isinstance(scene, JourneyScene) for scene in driver.app.scenes):
            driver.app.go_home()
            set_out(driver, whims.randrange(99), band=None)
        at = whims.randrange(1280), whims.randrange(720)
        if (whim := whims.random()) < 0.3:
            driver.click(at)
        elif whim < 0.35:
            driver.drag((400, 300), at)
            driver.wheel(whims.choice((-1, 1)))
        else:
            driver.press(Intent.CONFIRM if whim < 0.65 else whims.choice(intents))
        driver.step(0.2)
        assert "That cannot be used" not in driver.words
        if not isinstance(driver.app.scene, JourneyScene) and whims.random() < 0.5:
            driver.press(Intent.CANCEL)


def test_a_gms_animal_with_no_figure_is_not_given_a_soldiers_face(driver, monkeypatch):
    scene, drawn, portrait = set_out(driver), set(), likeness.portrait
    library = scene.journey.library
    yak = replace(library.kinds["courser"], name="yak", figure="")
    scene.journey.library = replace(library, kinds=library.kinds | {"yak": yak})
    scene.journey.band[0].mount = new_animal(scene.journey, yak)
    monkeypatch.setattr(likeness, "portrait", lambda *asked: drawn.add(asked[::3]) or portrait(*asked))
    come_to(driver, scene, Aftermath((("yak", 1),), ()))
    assert ("yak", True) in drawn and ("yak", False) not in drawn
