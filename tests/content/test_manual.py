"""The GM's pages say all that can be written, and their examples work."""

import re

import pytest

from game.content.fields import fields_of
from game.content.marks import CLASSES, MapMarks
from game.model.statblocks import Beast, Effect, Kind, Solid, Terrain, Weapon
from game.shipped import ASSETS
from tests.content.mapmaking import FOES, SHEET, battle, load


def page(name):
    return (ASSETS.parent / "docs" / name).read_text("utf-8")


@pytest.mark.parametrize(
    ("name", "structs"),
    [
        ("stat-blocks.md", (Kind, Beast, Weapon, Effect, Terrain, Solid)),
        ("maps.md", (MapMarks, *CLASSES.values())),
    ],
)
def test_every_field_is_explained(name, structs):
    fields = {field for struct in structs for field in fields_of(struct)}
    assert fields - {"name", *re.findall(r"(\w+)`", page(name))} == set()


@pytest.mark.parametrize("name", ["stat-blocks.md", "gm-guide.md"])
def test_the_examples_are_sound(tmp_path, name):
    examples = "\n".join(re.findall(r"```toml\n(.*?)```", page(name), re.DOTALL))
    loaded = load(tmp_path, battle(*FOES), {"map.toml": examples, "ogre.png": SHEET})
    assert (loaded.scenario.library.kinds["ogre"].health, loaded.warnings) == (30, ())
