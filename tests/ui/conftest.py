import os

import pygame
import pytest

from game.ui.app import App
from game.ui.screens.title import Title
from tests.ui.driver import Driver

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("CARACOLE_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def open_window(home):
    """Opens the game on its title screen, or on the scene that `first` makes, and returns its driver."""
    apps = []

    def open_window(first=Title, size=(1280, 720)):
        apps.append(App(first, size))
        pygame.event.clear()
        return Driver(apps[-1])

    yield open_window
    for app in apps:
        app.close()


@pytest.fixture
def driver(open_window):
    return open_window()
