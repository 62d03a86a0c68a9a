"""Stat blocks: those that ship, and a GM's own."""

import pytest

from game.content.findings import Findings
from game.content.kind_checks import check_kind
from game.content.library import shipped_library
from game.content.portraits import gm_picture
from game.problems import BadInputError
from tests.content.mapmaking import FOES, battle, layer, load, png, refusal, tileset, tmx, unit, warnings, xml

OGRE = """
[kinds."Hill Ogre"]
like = "Billman"
Health = 30
strength = "d12"
weapons = ["Great Club"]

[weapons.great_club]
die = "d10"
effect = { resist = "endurance", dc = 7, condition = "impaired" }
"""


def test_the_shipped_kinds_draw_not_even_a_warning():
    findings, library = Findings(), shipped_library()
    for kind in library.kinds.values():
        check_kind(kind, library, findings.at(kind.name))
    assert findings.problems == ()


@pytest.mark.parametrize("written", [OGRE.encode(), b"\xef\xbb\xbf" + OGRE.replace("\n", "\r\n").encode()])
def test_a_file_beside_the_map_adds_kinds_and_weapons(tmp_path, written):
    scenario = load(tmp_path, battle(unit(1, 1, kind="hill ogre"), FOES[1]), {"map.toml": written}).scenario
    ogre = scenario.units[0].kind
    assert (ogre.name, ogre.health, ogre.strength, ogre.figure) == ("hill_ogre", 30, 12, "billman")
    assert ogre.armour == shipped_library().kinds["billman"].armour
    assert scenario.library.weapons[ogre.weapons[0]].effect.dc == 7
    assert "hill_ogre" not in shipped_library().kinds


def test_the_maps_own_file_is_read_after_the_folders(tmp_path):
    files = {
        "caracole.toml": "[kinds.warhorse]\nhealth = 40\npace = 5",
        "map.toml": "[kinds.warhorse]\npace = 2",
    }
    mount = load(tmp_path, battle(*FOES), files).scenario.units[0].mount
    assert (mount.health, mount.pace) == (40, 2)


def test_tiles_may_name_a_gms_terrain(tmp_path):
    text = tmx(layer(), tilesets=tileset(xml("tile", id=2, type="Bog")))
    scenario = load(tmp_path, text, {"map.toml": '[terrain.bog]\nlike = "mud"\nfoot = 3'}).scenario
    bog = scenario.library.terrain[scenario.terrain[1][2]]
    assert (bog.name, bog.foot, bog.slow) == ("bog", 3, True)


def test_a_kind_may_have_the_gms_picture(tmp_path):
    files = {"map.toml": "[kinds.lancer]\nfigure = 'art\\me.png'", "art/me.png": png((30, 40))}
    loaded = load(tmp_path, battle(*FOES), files)
    assert gm_picture(loaded.scenario.units[0].kind.figure).size == (30, 40)
    assert tmp_path / "art/me.png" in loaded.files


def test_a_misspelt_figure_is_a_warning(tmp_path):
    loaded = load(tmp_path, battle(*FOES), {"map.toml": '[kinds.lancer]\nfigure = "archr"'})
    assert 'Did you mean "archer"?' in warnings(loaded)


@pytest.mark.parametrize(
    ("written", "words"),
    [
        ("[kinds.lancer]\nhelth = 3", '[kinds.lancer]: unknown field "helth". Did you mean "health"?'),
        ("[kinds.lancer]\nhealth = 0", "from 1 to 999, not 0"),
        ("[kinds.lancer]\nhealth = true", "not true"),
        ('[kinds.lancer]\nstrength = "d7"', 'one of the dice "d2"'),
        ('[kinds.lancer]\ntricks = ["gallop"]', "Gallop needs Spur"),
        ('[kinds.lancer]\nfigure = "lost.png"', 'cannot find the image "lost.png"'),
        ('[kinds.ogre]\nlike = "bilman"', 'Did you mean "billman"?'),
        ("[kinds.ogre]\npace = 2", "it needs health"),
        ('[weapons.sling]\ndie = "d4"\nrange = [8, 4]', "short range and then the long"),
        ("[weapons.mace]\neffect = { dc = 3 }", "also needs resist and condition"),
        ("[kind.ogre]\nhealth = 3", 'Did you mean "kinds"?'),
        ("[kinds]\nhealth = 3", "under a heading"),
        ("\n[kinds.ogre\n", "line 2"),
        ("# Zoë".encode("cp1252"), "UTF-8"),
    ],
)
def test_a_broken_stat_block_names_the_file_and_the_fix(tmp_path, written, words):
    message = refusal(tmp_path, battle(*FOES), {"map.toml": written})
    assert words in message
    assert "map.toml" in message


def test_a_mount_cannot_be_taken_from_under_riders_that_the_file_leaves_alone(tmp_path):
    files = {"map.toml": "[kinds.warhorse]\nrideable = false"}
    with pytest.raises(BadInputError, match=r"\[kinds.warhorse\].*ridden by: .*lancer"):
        load(tmp_path, battle(*FOES), files)
