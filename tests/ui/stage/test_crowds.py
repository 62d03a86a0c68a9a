import pygame

from game.content.plain_maps import map_from_terrain
from game.ui.stage import Stage
from tests.boards import Board


def drawn(picture, **conditions):
    """The stage for a board, with its first unit in that condition, and what it draws."""
    board = Board(picture)
    stage = Stage(map_from_terrain(board.battle.scenario).map, board.battle.log)
    stage.camera.resize((1920, 1080))
    for name, tiers in conditions.items():
        setattr(stage.tableau.units()[0], name, tiers)
    surface = pygame.Surface((1920, 1080))
    stage.draw(surface)
    return stage, surface


def pixels(surface, area):
    return pygame.image.tobytes(surface.subsurface(area), "RGB")


def test_a_rider_does_not_hide_the_one_just_behind():
    def behind(picture):
        stage, surface = drawn(picture)
        cell = stage.camera.cell((1, 1))
        return pixels(surface, cell.move_to(size=(cell.width, cell.height // 2)))

    assert behind("....\n.S..\n.o..\n....") == behind("....\n.S..\n....\n.o..")


def test_a_condition_shows_without_covering_the_one_in_front():
    picture = "....\n.S..\n.l..\n...."
    (stage, well), (_, hurt) = drawn(picture), drawn(picture, impaired=2)
    own, in_front = stage.camera.cell((1, 1)), stage.camera.cell((1, 2))
    assert pixels(well, own) != pixels(hurt, own)
    assert pixels(well, in_front) == pixels(hurt, in_front)
