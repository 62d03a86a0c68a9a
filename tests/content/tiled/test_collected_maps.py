"""One battle in many forms, and other people's maps, against Tiled's own reading and drawing of them."""

import json

import pygame
import pytest
from PIL import Image, ImageChops

from game.cli import main
from game.content.battles import load_battle
from game.drawing.ground import tiles_only
from tests.content.mapmaking import SHARED


def folders(pattern):
    found = [path.parent for path in sorted(SHARED.glob(pattern))]
    return pytest.mark.parametrize("folder", found, ids=[folder.name for folder in found])


def map_in(folder):
    return next(path for path in folder.rglob("*") if path.suffix in (".tmx", ".tmj"))


@folders("cases/*/expected.json")
def test_it_is_read_as_tiled_means_it(folder, capsys):
    expected = json.loads((folder / "expected.json").read_bytes())
    status, (out, err) = main(["check", str(map_in(folder)), "--json"]), capsys.readouterr()
    if "refuse" in expected:
        assert status == 2
        assert all(word.lower() in err.lower() for word in expected["refuse"])
    else:
        assert {name: json.loads(out)[name] for name in expected} == expected


@folders("*/*/picture.png")
def test_it_is_drawn_as_tiled_draws_it(folder):
    drawn = tiles_only(load_battle(map_in(folder)).map)
    ours = Image.frombytes("RGBA", drawn.size, pygame.image.tobytes(drawn, "RGBA"))
    theirs = Image.open(folder / "picture.png").convert("RGBA")
    assert ours.size == theirs.size
    difference = ImageChops.difference(
        *(Image.frombytes("RGBA", each.size, each.convert("RGBa").tobytes()) for each in (ours, theirs))
    )
    assert max(most for _, most in difference.getextrema()) <= 4
