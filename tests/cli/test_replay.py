import json

import pytest

from game.cli import main
from game.storage.saves import write_game
from tests.storage.games import game, rewrite


@pytest.fixture(scope="module")
def logged(tmp_path_factory):
    path = tmp_path_factory.mktemp("logs") / "log.jsonl"
    players = ["--player", "blue=squire", "--player", "red=squire"]
    main(["sim", "the_joust", "--battles", "2", "--jobs", "1", "--log", str(path), *players])
    return path.read_text("utf-8").splitlines()


@pytest.fixture
def verify(tmp_path, capsys):
    def verify(lines=None, *more, encoding="utf-8", newline="\n"):
        if lines is not None:
            (tmp_path / "file").write_text("\n".join(lines), encoding, newline=newline)
        status = main(["replay", str(tmp_path / "file"), "--verify", *more])
        return status, "".join(capsys.readouterr())

    return verify


def last(lines, kind):
    return max(index for index, line in enumerate(lines) if json.loads(line)["type"] == kind)


def test_a_log_verifies_however_it_was_saved_again(verify, logged):
    resaved = [json.dumps(json.loads(line), sort_keys=True) for line in logged]
    status, said = verify([*resaved, "", ""], encoding="utf-8-sig", newline="\r\n")
    assert (status, f"2 battles ({len(logged)} events)" in said) == (0, True)


def test_the_first_difference_is_named(verify, logged):
    at = last(logged, "attack")
    attack = json.loads(logged[at])
    changed = [*logged[:at], json.dumps({**attack, "roll": 99}), *logged[at + 1 :]]
    status, said = verify(changed)
    assert status == 1
    assert f"line {at + 1}: attack.roll is 99 in the record, but {attack['roll']} when played again" in said
    assert verify(changed, "--battle", "1")[0] == 0


@pytest.mark.parametrize("kind", ["start", "ordered", "step", "end"])
def test_a_line_lost_or_doubled_fails(verify, logged, kind):
    at = last(logged, kind)
    assert verify(logged[:at] + logged[at + 1 :])[0] == 1
    assert verify(logged[: at + 1] + logged[at:])[0] == 1


def test_a_field_that_is_newer_than_the_log_is_no_difference(verify, logged):
    start = json.loads(logged[0])
    del start["scenario"]["weather"]
    assert verify([json.dumps(start), *logged[1:]])[0] == 0
    assert verify([json.dumps({**start, "extra": 1}), *logged[1:]])[0] == 1


def test_a_log_cut_off_between_two_orders_fails(verify, logged):
    status, said = verify(logged[: last(logged, "ordered")])
    assert (status, "the battle goes on" in said) == (1, True)


def test_the_days_between_an_expeditions_battles_are_passed_over(verify, logged):
    assert verify(['{"type": "camp"}', *logged, '{"type": "trial"}'])[0] == 0


def test_a_save_verifies_until_its_state_is_altered(verify, tmp_path):
    write_game(tmp_path / "file", game())
    assert verify()[0] == 0
    rewrite(tmp_path / "file", lambda data: data.update(rolled=data["rolled"] + 1))
    status, said = verify()
    assert (status, "state.rolled" in said) == (1, True)


@pytest.mark.parametrize(
    "lines", [None, [], ["<map/>"], ["[1]"], ["{}"], ['{"type": "start"}'], ["[" * 99999]]
)
def test_what_is_no_record_gets_one_message(verify, lines, tmp_path):
    status, said = verify(lines)
    assert (status, said.count("\n"), said.startswith(str(tmp_path))) == (2, 1, True)


def test_a_battle_past_the_last_is_refused(verify, logged):
    assert verify(logged, "--battle", "3")[0] == 2
