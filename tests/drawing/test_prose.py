import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.drawing import text
from game.drawing.prose import bold, spans, wrap

QUICK = settings(max_examples=60, derandomize=True, deadline=None)


def lines(prose, width):
    wrapped = wrap(spans(prose), width, 20)
    rows = range(len(wrapped.widths))
    return ["".join(run.span.words for run in wrapped.runs if run.line == row).rstrip() for row in rows]


def test_lines_break_at_spaces_and_newlines():
    assert lines("one two three\n\nfour", text.measure("one two", 20) + 4) == ["one two", "three", "", "four"]


def test_a_comma_stays_with_its_bold_word():
    width = text.measure("a ", 20) + text.measure("Brace", 20, "bold") + 1
    assert lines(["a ", bold("Brace"), ", b"], width)[:1] == ["a"]


@QUICK
@given(st.text("abW \n騎", max_size=80), st.integers(40, 300))
def test_wrapping_loses_nothing_and_keeps_to_the_width(words, width):
    assert "".join("".join(lines(words, width)).split()) == "".join(words.split())
    assert max(wrap(spans(words), width, 20).widths) <= width


@QUICK
@given(st.text(st.characters(), max_size=12))
def test_any_letters_can_be_written(words):
    assert abs(text.render(words, 20)[0].width - text.measure(words, 20)) <= 2


@pytest.mark.parametrize("width", [30, 80, 150])
def test_a_long_name_ends_in_an_ellipsis(width):
    short = text.shorten("Sir Aldric of the Western Marches", width, 20)
    assert short.endswith("…")
    assert width - 25 < text.measure(short, 20) <= width


@pytest.mark.parametrize("name", ["שמשון הגיבור", "صَلاح الدين"])
def test_a_name_that_runs_from_right_to_left_is_kept_in_one_piece(name):
    """Pieces are laid from left to right, which would put its last word first."""
    assert [run for _, run in text._runs(f"Hit {name} for 3", 20, "text")] == ["Hit ", name, " for 3"]
