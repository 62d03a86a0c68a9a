from itertools import combinations

import numpy as np
import pygame
import pytest

from game.drawing.liveries import LIVERIES, badge, ring

# What each kind of sight makes of linear red, green and blue (Machado, Oliveira and Fernandes, 2009).
SIGHTS = {
    "greyscale": [[0.213, 0.715, 0.072]] * 3,
    "protanopia": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deuteranopia": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    "tritanopia": [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
}


def seen(colour, sight):
    return np.clip(np.array(SIGHTS[sight]) @ (np.array(colour) / 255) ** 2.2, 0, 1) ** (1 / 2.2) * 255


@pytest.mark.parametrize("sight", SIGHTS)
def test_the_cloths_differ_to_every_kind_of_sight(sight):
    for one, other in combinations(LIVERIES, 2):
        assert np.linalg.norm(seen(one.cloth, sight) - seen(other.cloth, sight)) > 45, (one.name, other.name)


@pytest.mark.parametrize("part", ["cloth", "ring"])
@pytest.mark.parametrize("sight", ["protanopia", "deuteranopia"])
def test_colour_alone_tells_the_sides_apart_to_the_red_green_blind(sight, part):
    for one, other in combinations(LIVERIES, 2):
        gap = np.linalg.norm(seen(getattr(one, part), sight) - seen(getattr(other, part), sight))
        assert gap > 90, (one.name, other.name)


@pytest.mark.parametrize("sight", SIGHTS)
def test_an_emblem_shows_on_its_cloth(sight):
    for side in LIVERIES:
        assert np.linalg.norm(seen(side.cloth, sight) - seen(side.emblem, sight)) > 100, side.name


@pytest.mark.parametrize("picture", [badge, ring])
def test_the_outlines_differ_without_colour(picture):
    outlines = [pygame.mask.from_surface(picture(number, 80), 20) for number in range(len(LIVERIES))]
    for one, other in combinations(outlines, 2):
        assert one.count() + other.count() - 2 * one.overlap_area(other, (0, 0)) > 120
