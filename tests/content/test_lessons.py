import pytest

from game.cli import main
from game.content.battles import load_battle
from game.content.painting import Draft, Mark, paint

UNITS = [
    Mark("unit", (1, 1), {"side": "blue", "kind": "lancer", "facing": "E"}, "Wren"),
    Mark("unit", (28, 1), {"side": "red", "kind": "spearman"}, "Oake"),
]


def step(at=None, **properties):
    return Mark("step", at or (0, 0), {"say": "Do it.", **properties}, size=(1, 1) if at else (0, 0))


@pytest.fixture
def lesson(tmp_path):
    def lesson(*steps, units=UNITS):
        path = tmp_path / "lesson.tmx"
        path.write_text(paint(Draft([["grass"] * 30] * 3, marks=[*units, *steps])), "utf-8")
        return str(path)

    return lesson


def test_steps_come_by_number_and_only_an_area_is_a_zone(lesson):
    first, second = load_battle(lesson(step((3, 1), number=2, do="Move"), step(number=1, unit=" OAKE"))).steps
    assert (first.do, first.unit, first.zone) == ("read", "Oake", ())
    assert (second.do, second.unit, second.zone) == ("move", "Wren", ((3, 1),))


def test_check_passes_a_sound_lesson(lesson, capsys):
    assert main(["check", lesson(step((3, 1), do="move"), step(do="win"))]) == 0
    assert "A lesson of 2 steps" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("steps", "message"),
    [
        ([step(do="galop")], 'Did you mean "gallop"?'),
        ([step(do="attack")], 'needs a property "target"'),
        ([step(do="attack", target="Oak")], 'Did you mean "Oake"?'),
        ([step(say="")], "it says nothing"),
        ([step(say="word " * 40)], "too long to show"),
        ([step(number=1), step(number=1)], "is also that of"),
        ([step(do="win"), step()], "no step can follow a win"),
        ([step((40, 1), do="move")], "outside the map"),
        ([step(do="move", unit="Oake", free="true")], "can be left free"),
        ([step((20, 1), do="move")], '"Wren" cannot do it'),
        ([step(do="gallop")], '"Wren" cannot do it'),
        ([step((3, 1), do="move", outcome="hit")], "no dice give its outcome"),
    ],
)
def test_check_finds_a_mistake_and_says_where(lesson, capsys, steps, message):
    assert main(["check", lesson(*steps)]) == 2
    said = capsys.readouterr().err
    assert message in said
    assert "step (id" in said


def test_a_step_waits_for_a_reinforcement(lesson):
    late = Mark("unit", (1, 2), {"side": "blue", "kind": "spearman", "arrives": 2}, "Hob")
    steps = step((3, 1), do="move"), step((2, 2), do="move", unit="Hob")
    assert main(["check", lesson(*steps, units=[*UNITS, late])]) == 0


def test_the_learner_needs_a_name(lesson, capsys):
    nameless = Mark("unit", (1, 1), {"side": "blue", "kind": "lancer"})
    assert main(["check", lesson(step(), units=[nameless, UNITS[1]])]) == 2
    assert "Give that unit a name" in capsys.readouterr().err
