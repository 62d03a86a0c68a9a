import os
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

from game.ai.players import seat_players
from game.content.battles import load_battle
from game.content.catalogue import shipped_battles
from game.content.painting import Draft, paint
from game.problems import BadInputError
from game.rules.battle import Battle
from game.sim.match import fight
from game.storage import autosave as autosaving
from game.storage import soundness
from game.storage.autosave import Autosave
from game.storage.saves import SAVE, Game, read_events, read_game, save_of, shipped_name, thaw, write_game
from game.storage.shelves import NAMED, REPLAYS, UNFINISHED
from tests.storage.games import game, loaded_battle, play, rewrite, spoil

BATTLES = int(os.environ.get("CARACOLE_SAVED_BATTLES", "1"))
"""The full check is 200."""


@pytest.fixture
def path(tmp_path):
    write_game(tmp_path / "save", game())
    return tmp_path / "save"


def kept(autosave):
    autosave.keep()
    autosave.scribe.wait()
    return autosave


@pytest.mark.parametrize("seed", range(BATTLES))
def test_saving_and_loading_after_every_order_changes_nothing(seed, tmp_path, monkeypatch):
    monkeypatch.setattr(os, "fsync", int)
    monkeypatch.setattr(soundness, "_REHEARSED_ORDERS", 1)
    names = sorted(shipped_battles(), key=lambda name: name != "the_joust")
    scenario = loaded_battle(names[seed % len(names)]).scenario
    players = {side.name: "random" if seed % 5 == 4 else "squire" for side in scenario.sides}
    battle, seated = Battle.begin(scenario, seed), seat_players(players, seed)
    while decision := battle.decision:
        battle.apply(seated[decision.side].choose(battle, decision))
        SAVE.write(tmp_path / "save", save_of(battle, players))
        battle = thaw(SAVE.read(tmp_path / "save").battle, "save")
    unbroken = fight(scenario, players, seed)
    assert (battle.digest(), battle.log) == (unbroken.digest(), unbroken.log)


def test_a_save_in_the_middle_of_a_prompt_asks_the_same_and_rolls_the_same(path):
    before = game(orders=999, until=lambda battle: battle.decision.answers)
    write_game(path, before)
    after = read_game(path)
    assert after.battle.decision == before.battle.decision
    answer = before.battle.decision.answers[0]
    assert after.battle.apply(answer) == before.battle.apply(answer)
    assert (after.players, shipped_name(after.loaded, after.battle.scenario)) == (before.players, "the_joust")


def test_a_save_outlives_its_map_and_stat_blocks(tmp_path, path):
    files = {"bog.tmx": paint(Draft([["mud"] * 12] * 8, "snow")), "bog.toml": "[kinds.lancer]\nhealth = 77"}
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    loaded = load_battle(tmp_path / "bog.tmx")
    write_game(path, Game(loaded, Battle.begin(loaded.scenario, 1), loaded.scenario.players))
    for name in files:
        (tmp_path / name).unlink()
    again = read_game(path)
    assert again.battle.scenario.units[0].kind.health == 77
    assert (again.loaded.map.properties["land"], again.loaded.path) == ("snow", None)


def test_a_map_that_this_release_cannot_read_is_painted_from_its_terrain(path):
    SAVE.write(path, SAVE.read(path), b"a pack of some other day")
    loaded, battle, _ = read_game(path)
    assert loaded.bare.terrain == battle.scenario.terrain


def test_a_save_can_never_name_code(path):
    write_game(path, game()._replace(players={"blue": "human", "red": "my_bots:Ace"}))
    assert read_game(path).players == {"blue": "human", "red": "knight"}
    save = SAVE.read(path)
    SAVE.write(path, replace(save, seats=(save.seats[0], replace(save.seats[1], player="os:abort"))))
    with pytest.raises(BadInputError, match="damaged"):
        read_game(path)


@pytest.mark.parametrize("seed", range(25))
def test_an_inconsistent_save_is_refused_or_else_plays_on(seed, path):
    rewrite(path, lambda data: spoil(data, Random(seed)))
    spoilt = path.read_bytes()
    try:
        battle = read_game(path).battle
    except BadInputError as error:
        assert str(path) in str(error)
    else:
        play(battle, 60)
    assert path.read_bytes() == spoilt


def test_a_save_whose_armies_could_not_take_the_field_again_is_refused(path):
    rewrite(path, lambda data: data["log"][0]["scenario"]["units"][0]["mount"].update(rideable=False))
    with pytest.raises(BadInputError, match="damaged"):
        read_game(path)


def test_each_battle_keeps_its_own_autosave_until_it_ends():
    first, second = kept(Autosave(*game())), kept(Autosave(*game("the_ford")))
    assert set(UNFINISHED.paths()) == {first.path, second.path}
    play(first.game.battle)
    kept(first)
    assert UNFINISHED.paths() == [second.path]
    assert read_game(*REPLAYS.paths()).battle.digest() == first.game.battle.digest()


def test_continuing_leaves_one_autosave_and_never_takes_a_named_save():
    resumed = kept(Autosave.resume(kept(Autosave(*game())).path))
    assert UNFINISHED.paths() == [resumed.path]
    write_game(named := NAMED.new_path("mine"), game(), "mine")
    kept(Autosave.resume(named))
    assert named.exists()


@pytest.mark.parametrize("order", ["ab", "ba"])
def test_two_copies_playing_on_from_one_battle_both_keep_their_game(order):
    first = kept(Autosave(*game()))
    copies = {"a": first, "b": Autosave.resume(first.path)}
    for orders, name in enumerate(order, 1):
        play(copies[name].game.battle, orders)
        kept(copies[name])
    saved = {read_game(path).battle.digest() for path in UNFINISHED.paths()}
    assert saved == {copy.game.battle.digest() for copy in copies.values()}


def test_only_the_latest_replays_are_kept_but_a_strange_one_is_left(monkeypatch):
    monkeypatch.setattr(autosaving, "REPLAYS_KEPT", 2)
    finished = game(orders=10**6)
    for age in range(4):
        os.utime(REPLAYS.folder / kept(Autosave(*finished)).path.name, (age + 1, age + 1))
        if not age:
            (strange := REPLAYS.new_path("later")).write_bytes(b'{"caracole":"saved battle","format":99}\n')
            os.utime(strange, (0, 0))
    assert list(REPLAYS.dated().values()) == [4, 3, 0]


def test_a_kill_during_a_write_leaves_the_save_before_it():
    script = """
import os
from game.storage.autosave import Autosave
from tests.storage.games import game, play
autosave = Autosave(*game())
autosave.keep()
autosave.scribe.wait()
os.fsync = lambda descriptor: (os.ftruncate(descriptor, 99), os._exit(9))
play(autosave.game.battle, 1)
autosave.keep()
"""
    assert subprocess.run([sys.executable, "-c", script], cwd=Path(__file__).parents[2]).returncode == 9
    assert read_game(*UNFINISHED.paths()).battle.digest() == game().battle.digest()


def test_a_save_of_the_first_format_still_opens_and_plays_to_its_end():
    """The file is a promise to players. If this fails, add a migration: never write the file again."""
    path = Path(__file__).with_name("format_1.caracole-save")
    loaded, battle, players = read_game(path)
    assert (battle.scenario.title, battle.state.round) == ("The Joust", 2)
    assert players == {"blue": "human", "red": "knight"}
    assert loaded.sources.map_name == "the_joust.tmx"
    assert battle.decision.answers
    assert read_events(path)[1] == battle.log
    assert play(battle).verdict
