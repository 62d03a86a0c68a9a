import os
import sys
import threading

import pytest
import zstandard
from msgspec import Struct

from game.problems import BadInputError, Problem
from game.storage.records import Format
from game.storage.scribe import Scribe
from game.storage.shelves import Shelf


class Note(Struct):
    words: str


class SignedNote(Struct):
    words: str
    signed: str


FIRST = Format("note", Note, largest_attachment=100)
SECOND = Format("note", SignedNote, (lambda note: {**note, "signed": "nobody"},), largest_attachment=100)


@pytest.fixture
def path(tmp_path):
    FIRST.write(tmp_path / "note", Note("Скачи"), b"enclosed")
    return tmp_path / "note"


def test_a_record_comes_back_with_its_attachment(path):
    assert FIRST.read_whole(path) == (Note("Скачи"), b"enclosed")


def test_an_older_record_is_migrated(path):
    assert SECOND.read(path) == SignedNote("Скачи", "nobody")


def test_a_newer_record_and_another_sort_are_told_apart(path):
    with pytest.raises(BadInputError, match="is not a medal"):
        Format("medal", Note).read(path)
    SECOND.write(path, SignedNote("a", "b"))
    with pytest.raises(BadInputError, match="later version"):
        FIRST.read(path)


def test_no_cut_and_no_changed_byte_goes_unnoticed(path):
    whole = path.read_bytes()
    for at in range(len(whole)):
        for spoilt in (whole[:at], whole[:at] + bytes([whole[at] ^ 1]) + whole[at + 1 :]):
            path.write_bytes(spoilt)
            with pytest.raises(BadInputError):
                FIRST.read_whole(path)


@pytest.mark.parametrize("size_declared", [True, False])
def test_a_record_that_would_swell_is_refused(path, size_declared):
    frame = zstandard.ZstdCompressor(write_content_size=size_declared).compress(b" " * (FIRST.largest + 1))
    header = b'{"caracole":"note","format":1,"record":%d,"attachment":0,"attachment_crc":0}\n' % len(frame)
    path.write_bytes(header + frame)
    with pytest.raises(BadInputError, match="too large" if size_declared else "damaged"):
        FIRST.read(path)


def test_a_full_disk_leaves_the_old_record(path, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(BadInputError, match="No space left"):
        FIRST.write(path, Note("new"))
    assert (FIRST.read(path), list(path.parent.iterdir())) == (Note("Скачи"), [path])


@pytest.mark.parametrize("title", ["../../up", "CON", "a/b\\c:d", "", "騎" * 300, ".hidden"])
def test_any_title_makes_a_file_on_its_shelf(title):
    shelf = Shelf("notes", ".note")
    FIRST.write(path := shelf.new_path(title), Note(title))
    assert shelf.paths() == [path] != [shelf.new_path(title)]


def test_a_name_has_only_letters_that_the_system_can_write(monkeypatch):
    monkeypatch.setattr(sys, "getfilesystemencoding", lambda: "ascii")
    assert Shelf("notes", ".note").new_path("Брод Ford").name.startswith("ford-")


def test_the_scribe_skips_to_the_latest_write():
    scribe, written, begun, gate = Scribe(), [], threading.Event(), threading.Event()
    scribe.write(lambda: (begun.set(), gate.wait()))
    begun.wait()
    for number in range(5):
        scribe.write(lambda number=number: written.append(number))
    gate.set()
    scribe.wait()
    assert written == [4]


def test_the_scribe_complains_once_for_each_spell_of_trouble():
    def fail():
        raise BadInputError(Problem("", "", "full"))

    scribe, told = Scribe(), []
    for job in (fail, fail, list, fail):
        scribe.write(job)
        scribe.wait()
        told.append(scribe.complaint() is not None)
    assert told == [True, False, False, True]
