import errno
import os

import pytest

from game.problems import BadInputError
from game.storage.home import write_atomically
from game.storage.settings import Settings, load_settings, save_settings


@pytest.fixture
def file(tmp_path, monkeypatch):
    monkeypatch.setenv("CARACOLE_HOME", str(tmp_path))
    return tmp_path / "settings.json"


def test_settings_come_back_as_they_were_saved(file):
    assert load_settings() == Settings()
    mine = Settings(volume=5, keys={"undo": ("Я",)}, recent_maps=("брод.tmx",))
    save_settings(mine)
    assert load_settings() == mine


def test_a_file_from_notepad_or_a_later_release_is_read(file):
    file.write_bytes(b'\xef\xbb\xbf{\r\n"volume": 5,\r\n"plumes": true}\r\n')
    assert load_settings() == Settings(volume=5)


@pytest.mark.parametrize("damage", [b"", b'{"volume": 5', b'{"defend": "maybe"}', b"\xff\xfe\x00", b"[]"])
def test_a_damaged_file_is_reported_and_never_overwritten(file, damage):
    for _ in range(2):
        file.write_bytes(damage)
        with pytest.raises(BadInputError, match=r"settings\.json"):
            load_settings()
        save_settings(Settings(volume=5))
    assert [kept.read_bytes() for kept in file.parent.glob("*damaged*")] == [damage, damage]
    assert load_settings().volume == 5


def test_a_full_disk_leaves_the_old_file_whole(file, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    write_atomically(file, b"old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(BadInputError, match="No space left"):
        write_atomically(file, b"new")
    assert [(path, path.read_bytes()) for path in file.parent.iterdir()] == [(file, b"old")]
