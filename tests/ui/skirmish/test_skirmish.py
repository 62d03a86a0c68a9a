import shutil

import pytest

from game.content.battles import load_battle
from game.content.catalogue import shipped_battles
from game.storage.saves import read_game
from game.storage.shelves import UNFINISHED
from game.storage.warbands import WARBANDS, saved_warbands
from game.ui.intents import Intent
from game.ui.skirmish.deployment import Deployment
from game.ui.skirmish.setup import Skirmish
from tests.ui.driver import DEVICES


@pytest.fixture
def setup(driver):
    driver.click("Quick skirmish")
    return driver


def choose(driver, device, *labels):
    for label in labels:
        driver.choose(label, device)


def move_a_unit(driver, device):
    """From where the first of ours stands to an empty square of the zone. Returns that square."""
    scene = driver.app.scene
    start = scene.scenario.units[0].at
    goal = min(scene.zone - {unit.at for unit in scene.scenario.units})
    if device == "mouse":
        for square in (start, goal):
            driver.click(scene.stage.camera.centre(square))
        return goal
    driver.press(Intent.CONFIRM, device)
    for axis, (less, more) in enumerate(((Intent.LEFT, Intent.RIGHT), (Intent.UP, Intent.DOWN))):
        for _ in range(abs(goal[axis] - start[axis])):
            driver.press(more if goal[axis] > start[axis] else less, device)
    driver.press(Intent.CONFIRM, device)
    return goal


@pytest.mark.parametrize("device", DEVICES)
def test_each_device_alone_builds_deploys_and_fights(driver, device):
    choose(driver, device, "Quick skirmish", "Land", "Roll another", ("Build", "blue"), "Dismiss all")
    choose(driver, device, "Spearman", "Mount", "Gallop", "Save…", "Done", "Done")
    choose(driver, device, ("Choose a warband", "red"), "Huntsmen", ("player", "red"), "Deploy")
    square = move_a_unit(driver, device)
    driver.choose("Fight", device)
    driver.app.scene.autosave.scribe.wait()
    loaded, battle, players = read_game(*UNFINISHED.paths())
    [ours] = [unit for unit in battle.scenario.units if unit.side == "blue"]
    assert (ours.at, ours.kind.tricks, bool(ours.mount)) == (square, ("spur", "gallop"), True)
    assert (players, loaded.map.properties["land"]) == ({"blue": "human", "red": "marshal"}, "steppe")
    assert any(unit.owner for unit in battle.scenario.units)
    assert [band.name for band in saved_warbands().values()] == ["My warband"]


@pytest.mark.parametrize("opens", [(), (("Build", "blue"),), (("Choose a warband", "blue"),), ("Deploy",)])
def test_each_page_fits(setup, opens):
    choose(setup, "mouse", *opens)
    setup.assert_fits_everywhere()


def test_four_sides_and_the_largest_warbands_fit_the_tightest_window(setup):
    setup.app.change_settings(text_size="largest")
    setup.drop(shipped_battles()["grand_melee"])
    choose(setup, "mouse", *["Limit"] * 5)
    assert not setup.faults()
    setup.click(("Build", "gold"))
    for kind in ("Drake rider", "War dog", "Horse archer"):
        setup.click(kind)
        setup.hover((0, 0))
        assert not setup.faults()


def test_a_warband_over_the_limit_cannot_deploy(setup):
    choose(setup, "mouse", ("Build", "blue"), "Lancer", "Done", "Deploy")
    assert isinstance(setup.app.scene, Skirmish)
    assert "over the limit" in setup.words


def test_an_unsaved_warband_is_not_lost_without_a_word(setup):
    choose(setup, "mouse", ("Build", "blue"), "Dismiss", "Done", "Back", "Stay")
    choose(setup, "mouse", ("Choose a warband", "blue"), "Huntsmen", "Keep it", "Back")
    assert "My warband" in setup.words


def test_a_saved_warband_serves_another_side_and_a_damaged_one_is_left(setup):
    choose(setup, "mouse", ("Build", "blue"), "Dismiss", "Save…", "Done", "Done")
    (torn := WARBANDS.new_path("torn")).write_bytes(b"torn")
    setup.click(("Choose a warband", "red"))
    assert "damaged" in setup.words
    setup.click("My warband")
    blue, red = setup.app.scene.companies
    assert (red.warband, torn.read_bytes()) == (blue.warband, b"torn")


def test_a_new_field_is_saved_as_a_map_that_can_be_moved(setup, home, tmp_path):
    draft = setup.app.scene.ground.draft()
    choose(setup, "mouse", "Save as a map…", "Done", "OK")
    [folder] = (home / "maps").iterdir()
    loaded = load_battle(shutil.move(folder, tmp_path / "elsewhere"))
    assert (loaded.scenario.terrain, loaded.scenario.title) == (draft.terrain, draft.properties["title"])
    assert all(tmp_path in file.parents for file in loaded.files)


def test_two_people_deploy_in_turn_and_only_inside_their_zones(setup):
    setup.app.scene.companies[1].player = "human"
    setup.click("Deploy")
    scene = setup.app.scene
    centre, lancer = scene.stage.camera.centre, scene.scenario.units[0]
    setup.drag(centre(lancer.at), centre((lancer.at[0] + 5, lancer.at[1])))
    assert "inside your zone" in setup.words
    heading = scene.tableau.mover(scene.tableau.unit_at(lancer.at).id).heading
    setup.click("Turn")
    assert (scene.scenario.units[0].at, scene.scenario.units[0].facing) == (lancer.at, (heading + 1) % 8)
    setup.click("Next side")
    assert isinstance(setup.app.scene, Deployment)
    assert "Red, deploy" in setup.words
