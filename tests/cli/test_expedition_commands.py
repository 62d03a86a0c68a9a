import json

import pytest

from game.cli import main
from game.content.catalogue import shipped_regions
from game.expedition.journey import Journey


def output(capsys, *words):
    assert main([*map(str, words), "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def test_a_new_region_is_checked_led_and_logged(tmp_path, capsys):
    assert main(["new", str(tmp_path), "--region"]) == 0
    capsys.readouterr()
    region, log = tmp_path / "region.tmx", tmp_path / "log.jsonl"
    checked = output(capsys, "check", region)
    assert not checked["warnings"] and "goal" in {place["class"] for place in checked["places"]}
    summary = output(capsys, "expedition", region, "--auto", "--runs", 3, "--seed", 5, "--log", log)
    events = [json.loads(line) for line in log.read_text("utf-8").splitlines()]
    outcomes = [event for event in events if event["type"] == "outcome"]
    assert (summary["runs"], summary["won"]) == (3, sum(outcome["won"] for outcome in outcomes))
    assert summary["mean_days"] == pytest.approx(sum(outcome["days"] for outcome in outcomes) / 3)
    assert {"start", "end", "trial", "camp"} <= {event["type"] for event in events}
    assert main(["replay", str(log), "--verify"]) == 0


@pytest.mark.parametrize(
    ("words", "advice"),
    [
        ("expedition --runs 3", "Add --auto"),
        ("expedition the_ford --auto", "this is no region"),
        ("expedition nope.tmx --auto", f"or one of: {', '.join(shipped_regions())}."),
        ("expedition the_fort --auto", f"or one of: {', '.join(shipped_regions())}."),
        ("roll train d6 --beast courser", "unknown beast"),
        ("roll camp d7", "not on the ladder"),
    ],
)
def test_bad_input_gets_advice(words, advice, capsys):
    assert main(words.split()) == 2
    assert advice in capsys.readouterr().err


def test_a_camp_is_rolled_with_its_odds(capsys):
    rolled = output(capsys, "roll", "camp", "d6", "--country", "Poor", "--supply", "water", "--seed", 1)
    assert rolled["odds"]["food"] == 15 / 36
    assert rolled["odds"]["passes"] == pytest.approx([0, (21 / 36) ** 2, 2 * 21 * 15 / 36**2, (15 / 36) ** 2])
    food, _, shelter, night = rolled["events"][:4]
    assert night["passes"] == 1 + food["passed"] + shelter["passed"]


def test_a_foraging_day_is_rolled_with_its_odds(capsys):
    rolled = output(capsys, "roll", "forage", "d8", "--mastery", "skilled", "--country", "lush")
    trial, found = rolled["events"]
    assert rolled["odds"]["mean"] == pytest.approx(4.5 + 3.5 + 3 - 2)
    assert found["points"] == sum(trial["rolls"]) + 3 - 2


def test_a_body_is_cleaned_with_its_odds(capsys):
    rolled = output(capsys, "roll", "clean", "d6", "--mastery", "skilled", "--weight", 300)
    assert rolled["odds"]["common"] == pytest.approx(4 * 26 / 36 * 2.5)
    assert sum(event["type"] == "clean" for event in rolled["events"]) == 4


def test_training_has_the_odds_of_its_pool(capsys):
    odds = output(capsys, "roll", "train", "d6", "--mastery", "basic", "--willpower", 1, "--odds")["odds"]
    pool = ["--ability", 1, "--proficiency", 2, "--difficulty", 2, "--challenge", 1]
    assert odds == pytest.approx(output(capsys, "odds", "check", *pool))


def test_training_shows_each_die_and_what_they_come_to(capsys, monkeypatch):
    faces = iter((4, 12, 1, 3, 4, 12))
    monkeypatch.setattr(Journey, "die", lambda journey, sides: next(faces, 1))
    assert main(["roll", "train", "d6", "--mastery", "basic", "--willpower", "1"]) == 0
    lines = [line.strip() for line in capsys.readouterr().out.partition("Rolled")[2].splitlines()]
    assert lines[1:8] == [
        "Ability: Success ×2",
        "Proficiency: Triumph",
        "Proficiency: Blank",
        "Difficulty: Failure ×2",
        "Difficulty: Threat",
        "Challenge: Despair",
        "Failed: Threat 1, Triumph 1, Despair 1",
    ]
