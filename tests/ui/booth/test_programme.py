import pytest

from game.cli import main
from game.content.catalogue import shipped_lessons
from game.content.painting import Draft, paint
from game.ui.booth.programme import USUAL, read_programme


def test_the_first_run_leaves_a_file_for_staff_to_edit(home, capsys):
    assert main(["booth", "--check"]) == 0
    assert (home / "booth" / "booth.toml").read_bytes() == USUAL.read_bytes()
    assert "3 battles against the squire" in capsys.readouterr().out


def test_staff_choose_the_battles_the_level_and_the_time_outs(tmp_path):
    (tmp_path / "My Field.tmx").write_text(paint(Draft([["grass"] * 14] * 10)), "utf-8")
    file = tmp_path / "stand.toml"
    file.write_text(
        'Battles = ["My Field.tmx", "The Ford"]\nlevel = "Knight"\nidle_seconds = 90', "utf-8-sig"
    )
    programme = read_programme(file)
    assert [path.replace("\\", "/").rpartition("/")[2] for path in programme.battles] == [
        "My Field.tmx",
        "the_ford.tmx",
    ]
    assert (programme.level, programme.idle_seconds, programme.warning_seconds) == ("knight", 90, 10)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('level = "knigth"', 'Did you mean "knight"?'),
        ("idle_second = 5", 'Did you mean "idle_seconds"?'),
        ("idle_seconds = 0", "from 1 to 3600"),
        ("battles = []", "give from 1 to 64"),
        ("show = [1]", "in quotes"),
        ('battles = ["the_frod"]', 'Did you mean "the_ford"?'),
        ('battles = ["vilage_green"]', 'Did you mean "village_green"?'),
        ('battles = ["mine.tmx"]', "there is no file"),
        (f"show = ['{shipped_lessons()['3_the_charge']}']", "this is a lesson"),
        ("level = squire", "not valid TOML"),
    ],
)
def test_a_mistake_is_named_before_any_window_opens(home, tmp_path, capsys, text, message):
    file = tmp_path / "stand.toml"
    file.write_text(text, "utf-8")
    assert main(["booth", str(file)]) == 2
    assert message in capsys.readouterr().err
