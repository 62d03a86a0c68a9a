"""A kill at any step of an automatic save leaves the game once, and after clearing up nothing else."""

import os
from itertools import count

import pytest

from game.content.painting import Draft
from game.storage.home import home, write_atomically
from game.storage.own_maps import save_draft
from game.storage.shelves import REPLAYS, UNFINISHED, clear_up
from game.storage.sittings import Forerunner, Sitting

LATER = 2**33


class Kill(BaseException):
    pass


def keep(sitting, content, over=False):
    sitting.keep_by(lambda path: write_atomically(path, content), over)
    sitting.scribe.wait()


def files():
    return {path: path.read_bytes() for path in home().rglob("*") if path.is_file()}


def die_after(steps, patch):
    """From then on nothing that is asked of the disk is done, as in a process that is dead."""
    taken = count()

    def mortal(call):
        def step(*args, **named):
            if next(taken) >= steps:
                raise Kill
            return call(*args, **named)

        return step

    for name in ("replace", "fsync", "unlink"):
        patch.setattr(os, name, mortal(getattr(os, name)))


@pytest.mark.parametrize("over", [False, True])
@pytest.mark.parametrize("steps", range(4))
def test_a_kill_at_any_step_leaves_the_game_once(steps, over, monkeypatch):
    keep(first := Sitting(UNFINISHED, "Joust"), b"before")
    os.utime(first.path, (1, 1))
    second = Sitting(UNFINISHED, "Joust")
    second.forerunner = Forerunner(first.path)
    with monkeypatch.context() as patch, pytest.raises(Kill):
        die_after(steps, patch)
        keep(second, b"after", over)
    clear_up(LATER)
    shelf, content = (REPLAYS if over else UNFINISHED, b"after") if steps == 3 else (UNFINISHED, b"before")
    assert files() == {shelf.paths()[0]: content}


def test_clearing_up_spares_a_draft_that_another_copy_is_writing(monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(Kill):
        die_after(0, patch)
        write_atomically(home() / "settings.json", b"{}")
    (draft,) = files()
    clear_up(draft.stat().st_mtime + 1)
    assert draft.exists()
    clear_up(LATER)
    assert not draft.exists()


@pytest.mark.parametrize("steps", [0, 1])
def test_a_kill_while_a_map_is_saved_leaves_no_folder(steps, monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(Kill):
        die_after(steps, patch)
        save_draft(Draft([["grass"] * 8] * 4), "Field")
    clear_up(LATER)
    assert not files()


def test_clearing_up_spares_a_battle_that_went_on_after_its_end():
    keep(sitting := Sitting(UNFINISHED, "Joust"), b"won", over=True)
    os.utime(*REPLAYS.paths(), (1, 1))
    keep(sitting, b"revived")
    clear_up(LATER)
    assert sorted(files().values()) == [b"revived", b"won"]
