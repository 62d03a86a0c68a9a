import json
import os
import subprocess
import sys

import pytest

from game import __version__
from game.cli import main
from game.shipped import MAPS

QUICK = ("sim", "the_joust", "--battles", "4")


@pytest.fixture
def run(capsys):
    def run(*words):
        status = main([str(word) for word in words])
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def ask(run):
    def ask(*words):
        status, out, err = run(*words, "--json")
        assert (status, err) == (0, "")
        return json.loads(out)

    return ask


def test_list_names_the_battles_and_the_kinds(ask):
    listed = ask("list")
    assert listed.keys() == {"battles", "lessons", "kinds"}
    assert {"the_ford", "open_steppe", "seize_the_bridge"} <= set(listed["battles"])
    assert {"lancer", "warhorse"} <= set(listed["kinds"])


def test_odds_of_a_trial(ask):
    assert ask("odds", "trial", "d6", "D8", "--dc", 8) == {"pass": 27 / 48}
    assert ask("odds", "trial", "d2", "d2", "--dc", 2) == {"pass": 3 / 4}


def test_json_may_come_before_the_roll(run):
    assert run("odds", "--json", "trial", "d2", "d2", "--dc", 2) == (0, '{"pass": 0.75}\n', "")


def test_the_version(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    assert capsys.readouterr().out == f"Caracole {__version__}\n"


def test_odds_of_an_attack(ask):
    assert ask("odds", "attack", "d2", "d2", "--bonus", -1, "--armour", 1) == {"hit": 3 / 4, "mean": 1}
    assert ask("odds", "attack", "d2", "d2", "--armour", 1, "--defence", "d2") == {
        "hit": 1 / 2,
        "mean": 5 / 8,
    }


def test_sim_accounts_for_every_battle(ask):
    summary = ask(*QUICK, "--jobs", 1)
    assert summary.keys() >= {"battles", "wins", "draws", "mean_rounds", "unit_turns"}
    assert sum(summary["wins"].values()) + summary["draws"] == summary["battles"] == 4


def test_sim_is_the_same_whatever_the_jobs(ask, tmp_path):
    logs = [tmp_path / f"{jobs}.jsonl" for jobs in (1, 2)]
    one, two = (ask(*QUICK, "--seed", 7, "--jobs", log.stem, "--log", log) for log in logs)
    assert one == two
    assert logs[0].read_bytes() == logs[1].read_bytes()


def test_the_log_agrees_with_the_summary(ask, tmp_path):
    summary = ask(*QUICK, "--jobs", 1, "--player", "RED=Random", "--log", tmp_path / "log")
    events = [json.loads(line) for line in (tmp_path / "log").read_text("utf-8").splitlines()]
    ends = [event for event in events if event["type"] == "end"]
    assert events[0]["type"] == "start"
    assert sum(end["rounds"] for end in ends) == 4 * summary["mean_rounds"]
    assert sum(end["winner"] == "blue" for end in ends) == summary["wins"]["blue"]
    assert sum(len(event["units"]) for event in events if event["type"] == "lineup") == summary["unit_turns"]


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["smi"], 'Did you mean "sim"'),
        (["--fullscreen", "smi"], "replay"),
        (["sim"], "MAP"),
        (["sim", "the_fjord"], 'Did you mean "the_ford"'),
        (["sim", "the_ford", "--battles", "0"], "whole number from 1"),
        (["sim", "the_ford", "--player", "knight"], "SIDE=WHO"),
        (["sim", "the_ford", "--player", "bleu=knight"], 'Did you mean "blue"'),
        (["sim", "the_ford", "--player", "red=knigt"], 'Did you mean "knight"'),
        (["sim", "the_ford", "--player", "red=human"], "caracole play"),
        (["sim", "the_ford", "--log", MAPS], str(MAPS)),
        (["sim", "the_ford", "--log", MAPS / "the_ford.tmx"], "part of the map"),
        (["sim", "the_ford", "--log", "both", "--report", "both"], "the log goes to this file"),
        (["odds"], "ROLL"),
        (["odds", "trial", "d6", "d7", "--dc", "8"], "not on the ladder"),
        (["play", "the_ford", "--size", "big"], "1920x1080"),
        (["play", "the_ford", "--size", "320x200"], "from 1280x720"),
    ],
)
def test_a_bad_argument_gives_one_message_and_status_2(run, words, said):
    status, out, err = run(*words)
    assert (status, out) == (2, "")
    assert said in err
    assert err.count("\n") == 1


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere there is always a display")
def test_no_display_gives_a_message(tmp_path):
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR")
    bare = {name: value for name, value in os.environ.items() if name not in hidden}
    done = subprocess.run(
        [sys.executable, "-m", "game"],
        env=bare | {"CARACOLE_HOME": str(tmp_path)},
        capture_output=True,
        text=True,
        timeout=30,
    )
    assert done.returncode == 2
    assert "display" in done.stderr
    assert "Traceback" not in done.stderr
