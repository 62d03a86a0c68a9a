import pygame
import pytest
from msgspec.structs import replace

from game.ui.booth.app import BoothApp
from game.ui.booth.programme import read_programme
from tests.ui.driver import Driver


@pytest.fixture
def open_booth(home):
    apps = []

    def open_booth(**changes):
        programme = read_programme()
        programme = replace(programme, **{"show": programme.battles, **changes})
        apps.append(BoothApp(programme, (1280, 720), fullscreen=False, seed=1))
        pygame.event.clear()
        return Driver(apps[-1])

    yield open_booth
    for app in apps:
        app.close()


@pytest.fixture
def booth(open_booth):
    return open_booth()
