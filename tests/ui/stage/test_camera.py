import pytest
from pygame import Rect, Vector2

from game.ui.stage import Camera


@pytest.fixture(params=[(1280, 720), (1920, 1080), (3840, 2160)])
def camera(request):
    camera, (width, height) = Camera(100, 80), request.param
    camera.resize((width, height), Rect(0, height // 9, width, height * 2 // 3))
    return camera


def test_squares_and_pixels_agree(camera):
    for square in ((0, 0), (50, 41), (99, 79)):
        cell = camera.cell(square)
        assert camera.square_at(cell.topleft) == camera.square_at(camera.foot(square)) == square
    assert camera.square_at(camera.cell((-1, 0)).center) is None


@pytest.mark.parametrize("steps", [-9, -1, 1, 9])
def test_zooming_keeps_the_ground_under_the_pointer(camera, steps):
    pointer, size = camera.centre((46, 38)), camera.square
    camera.zoom(steps, pointer)
    assert (camera.square > size) == (steps > 0)
    assert Vector2(camera.centre((46, 38))).distance_to(pointer) <= 2


def test_framed_squares_are_clear_of_the_panels(camera):
    corners = [(3, 2), (22, 12)]
    camera.frame(corners, glide=False)
    assert all(camera.free.contains(camera.cell(square)) for square in corners)


def test_the_board_cannot_be_panned_away(camera):
    camera.pan(-1e6, -1e6)
    assert camera.free.contains(camera.cell((0, 0)))


def test_it_glides_to_what_is_out_of_view_and_comes_to_rest(camera):
    camera.reveal([(90, 70)])
    assert camera.moving and not camera.free.colliderect(camera.cell((90, 70)))
    for _ in range(120):
        camera.update(1 / 60)
    assert not camera.moving and camera.free.contains(camera.cell((90, 70)))


def test_with_reduced_motion_it_cuts_and_never_shakes(camera):
    camera.steady = True
    camera.reveal([(90, 70)])
    camera.shake(Vector2(1, 0))
    assert not camera.moving and camera.free.contains(camera.cell((90, 70)))
