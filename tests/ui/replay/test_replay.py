import pytest

from game.model import events as ev
from game.storage.logs import log_lines
from game.storage.replays import recordings, watchable
from game.storage.saves import write_game
from game.storage.shelves import REPLAYS
from game.ui.battle.kept import KeptBattle
from game.ui.replay.scene import Replay
from game.ui.replay.timeline import Timeline
from game.ui.stage import Tableau
from tests.storage.games import game, rewrite
from tests.ui.driver import DEVICES


@pytest.fixture(scope="module")
def finished():
    return game(orders=10**6)


@pytest.fixture
def path(home, finished):
    write_game(path := REPLAYS.new_path("joust"), finished)
    return path


@pytest.fixture
def watching(path, driver):
    driver.click("Replays")
    driver.click("The Joust")
    return driver


def test_the_timeline_gives_every_event_once_and_finds_each_round(finished):
    timeline = Timeline(finished.battle.log)
    shown = timeline.past
    while not timeline.at_the_end:
        shown += timeline.advance()
    assert shown == finished.battle.log
    rounds = []
    while timeline.position:
        timeline.go_to(timeline.previous_round())
        rounds.append(Tableau(timeline.past).round)
    assert rounds == list(range(finished.battle.state.round, 0, -1))
    timeline.go_to(timeline.next_round())
    assert Tableau(timeline.past).round == 2


@pytest.mark.parametrize("device", DEVICES)
def test_each_device_alone_pauses_steps_and_takes_over(watching, device, finished, path):
    scene, before = watching.app.scene, path.read_bytes()
    watching.choose("Play", device)
    start = scene.timeline.position
    for label in ("Step on", "Step on", "Step on", "Step back"):
        watching.choose(label, device)
    watching.wait(1)
    assert scene.timeline.position == start + 2
    assert scene.tableau.pieces == Tableau(scene.timeline.past).pieces
    watching.choose("Take over", device)
    watching.choose("Play Red", device)
    taken = watching.app.scene
    assert isinstance(taken, KeptBattle)
    assert taken.battle.log[: len(scene.timeline.past)] == scene.timeline.past
    assert (taken.session.humans, taken.autosave.shipped, path.read_bytes()) == ({"red"}, "", before)


def test_it_fits_and_plays_to_the_end(watching):
    watching.click("Play")
    watching.assert_fits_everywhere()
    scene = watching.app.scene
    scene.go_to(scene.timeline.last - 1)
    watching.click("Play")
    watching.wait(10, 0.25)
    assert "Play again" in watching.words
    assert scene.tableau.end


def test_a_battle_under_other_rules_can_be_watched_but_not_taken_over(path, driver):
    rewrite(path, lambda data: data["log"][0].update(seed=12345))
    driver.drop(path)
    scene = driver.app.scene
    scene.go_to(scene.timeline.last - 1)
    driver.step()
    driver.click("Take over")
    assert "other rules" in driver.words


def test_a_log_is_shown_on_ground_painted_from_its_terrain(driver, tmp_path, finished):
    (log := tmp_path / "log.jsonl").write_bytes(log_lines(finished.battle) + log_lines(game(seed=2).battle))
    later = recordings(log)
    driver.app.push(Replay(driver.app, log, *watchable(next(later)), later))
    driver.step()
    driver.click("Next battle")
    start = driver.app.scene.timeline.events[0]
    assert (isinstance(start, ev.Start), start.seed, "Next battle" in driver.words) == (True, 2, False)
