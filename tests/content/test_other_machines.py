"""A GM's folder, as Windows and macOS leave it."""

import unicodedata

import pytest

from game.content.battles import load_battle, unpack_battle
from tests.content.mapmaking import FOES, battle, load, refusal, save, warnings

STOUT = "[kinds.lancer]\nhealth = 77"


@pytest.mark.parametrize("name", ["FORÊT.TOML", unicodedata.normalize("NFD", "Forêt.toml")])
def test_stat_blocks_are_found_however_the_system_spells_their_name(tmp_path, name):
    loaded = load(tmp_path, battle(*FOES), {name: STOUT}, "forêt.tmx")
    for each in (loaded, unpack_battle(loaded.packed(), "pack")):
        assert each.bare.units[0].kind.health == 77


def test_stat_blocks_saved_as_a_text_file_are_pointed_out(tmp_path):
    assert 'Rename it "map.toml"' in warnings(load(tmp_path, battle(*FOES), {"map.toml.txt": STOUT}))


def test_the_shadows_that_macos_leaves_are_passed_over(tmp_path):
    shadows = dict.fromkeys(("._map.tmx", "._a.tiled-project"), b"\0\5\26\7")
    path = save(tmp_path, battle(*FOES), {"a.tiled-project": "{}", **shadows})
    assert load_battle(tmp_path).path == path


@pytest.mark.parametrize(
    ("line", "cure"),
    [
        ("strength = d12", "in quotes"),
        ("weapons = [club]", "in quotes"),
        ("like = “billman”", "straight quotes"),
        ("health =\xa030", "no-break space"),
        ("animal = True", "small letters"),
        ('figure = "art\\ogre.png"', "with /"),
        ("[kinds.cave troll]", "with _"),
        ("health: 30", "colon"),
        ("{\\rtf1\\ansi", "plain text"),
    ],
)
def test_a_slip_in_toml_is_quoted_with_its_cure(tmp_path, line, cure):
    said = refusal(tmp_path, battle(*FOES), {"map.toml": f"[kinds.lancer]\r\n{line}\r\n"})
    assert "line 2" in said
    assert line in said
    assert cure in said
