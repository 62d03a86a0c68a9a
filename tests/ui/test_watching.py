import pytest

from game.content.battles import load_battle
from game.storage.shelves import UNFINISHED
from game.ui.battle import start_battle
from game.ui.intents import Intent
from game.ui.screens.battles import Battles
from game.ui.watching import MapWatch, WatchedBattle
from tests.content.mapmaking import battle, png, save, unit
from tests.ui.battle.hands import Hands


def text(x, kind="archer"):
    return battle(unit(0, 0), unit(x, 3, "red", kind))


@pytest.fixture
def path(tmp_path):
    return save(tmp_path, text(7))


def watch(driver, path):
    MapWatch(driver.app, path, lambda scenario: scenario.players, 1)
    driver.step()


def half_a_second(driver):
    """The scenes that came to the top."""
    seen = []
    for _ in range(9):
        driver.step(0.05)
        if driver.app.scene not in seen:
            seen.append(driver.app.scene)
    return seen


def foe(driver):
    (scene,) = (scene for scene in driver.app.scenes if isinstance(scene, WatchedBattle))
    return scene.tableau.units()[-1]


def test_a_saved_change_shows_under_the_same_camera_and_waits_to_be_played(driver, path):
    watch(driver, path)
    Hands(driver).settle()
    driver.press(Intent.ZOOM_IN)
    before = driver.app.scene.stage.camera
    path.write_text(text(5, "billman"))
    half_a_second(driver)
    driver.wait(3)
    camera = driver.app.scene.stage.camera
    assert (foe(driver).kind, foe(driver).at) == ("billman", (5, 3))
    assert camera is not before and (camera.square, camera.origin) == (before.square, before.origin)
    driver.choose("Play")
    hands = Hands(driver)
    hands.settle()
    hands.choose("End turn")
    assert not UNFINISHED.paths()


def test_stat_blocks_that_appear_and_pictures_that_change_are_noticed(driver, path):
    watch(driver, path)
    path.with_suffix(".toml").write_text("[kinds.archer]\nhealth = 77")
    half_a_second(driver)
    assert foe(driver).health == 77
    (path.parent / "tiles.png").write_bytes(png((256, 256), (250, 0, 250, 255)))
    half_a_second(driver)
    red, green, blue, _ = driver.app.window.surface.get_at(driver.app.scene.stage.camera.centre((3, 1)))
    assert min(red, blue) > 200 > 50 > green


@pytest.mark.parametrize("name", ["map.tmx", "tiles.png"])
def test_a_broken_save_shows_over_the_last_good_map_until_it_is_mended(driver, path, name):
    watch(driver, path)
    file = path.with_name(name)
    good = file.read_bytes()
    for length in (60, 70):
        file.write_bytes(good[:length])
        half_a_second(driver)
        assert name in driver.words and len(driver.app.scenes) == 3 and foe(driver).at == (7, 3)
    file.write_bytes(good)
    half_a_second(driver)
    assert isinstance(driver.app.scene, WatchedBattle) and len(driver.app.scenes) == 2


def test_a_map_may_be_broken_from_the_start(driver, path):
    path.write_text(text(7, "arcer"))
    watch(driver, path)
    assert "arcer" in driver.words
    path.write_text(text(6))
    half_a_second(driver)
    assert foe(driver).at == (6, 3) and len(driver.app.scenes) == 2


@pytest.mark.parametrize("midway", [lambda path: path.unlink(), lambda path: path.write_text("<map")])
def test_a_save_in_progress_causes_no_flicker(driver, path, midway):
    watch(driver, path)
    first = driver.app.scene
    midway(path)
    driver.wait(0.2)
    path.with_suffix(".new").write_text(text(4))
    path.with_suffix(".new").replace(path)
    assert half_a_second(driver) == [first, driver.app.scene] and foe(driver).at == (4, 3)


@pytest.mark.parametrize("over", [None, "Paused", "Settings", "Rulebook", "Referee", "Save as…"])
def test_a_map_dropped_on_a_battle_opens_and_the_battle_is_still_there(driver, path, over):
    loaded = load_battle("the_joust")
    start_battle(driver.app, loaded, loaded.scenario.players, 1)
    driver.step()
    if over:
        driver.press(Intent.MENU)
    if over not in (None, "Paused"):
        driver.choose(over)
    scenes = list(driver.app.scenes)
    driver.drop(path)
    assert isinstance(driver.app.scene, Battles)
    driver.press(Intent.CANCEL)
    assert driver.app.scenes == scenes
