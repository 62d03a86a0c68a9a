import pygame
import pytest

from game.drawing import palette as c
from game.drawing import plates


@pytest.mark.parametrize("scale", [0.75, 1, 2.67])
@pytest.mark.parametrize("size", [(1, 1), (2, 7), (31, 30), (400, 41), (300, 500)])
def test_a_plate_of_any_size_has_no_seams(size, scale):
    surface, rect = pygame.Surface((600, 700), pygame.SRCALPHA), pygame.Rect((80, 80), size)
    plates.plate(surface, rect, plates.PANEL, scale)
    across = [(x, rect.centery) for x in range(rect.left + 2, rect.right - 2)]
    down = [(rect.centerx, y) for y in range(rect.top + 2, rect.bottom - 2)]
    assert all(surface.get_at(at).a > 240 for at in across + down if min(size) > 8)
    assert surface.get_at((0, 0)).a == 0


def test_a_bar_shows_the_least_and_the_most_that_a_blow_takes():
    surface = pygame.Surface((100, 10))
    plates.bar(surface, surface.get_rect(), 0.8, (0, 0, 255), at_risk=(0.1, 0.3))
    assert [surface.get_at((x, 5))[:3] for x in (50, 69, 70, 79)] == [c.GOLD, c.GOLD, c.PAPER, c.PAPER]
    assert surface.get_at((49, 5)).b > 200
