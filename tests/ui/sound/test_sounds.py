from itertools import pairwise

import pygame
import pytest

from game.ui.sound import Sounds
from game.ui.sound.sounds import recordings


@pytest.fixture
def sounds():
    pygame.mixer.quit()
    sounds = Sounds()
    yield sounds
    sounds.close()


def ambience():
    return pygame.mixer.Channel(0).get_sound()


def effects():
    channels = map(pygame.mixer.Channel, range(1, pygame.mixer.get_num_channels()))
    return [channel.get_sound() for channel in channels if channel.get_busy()]


def test_the_device_is_opened_by_the_first_sound_and_no_sooner(sounds):
    sounds.set_volumes(1, 0.5, 0.5)
    sounds.ambience(None)
    assert not pygame.mixer.get_init()
    sounds.play("horn_victory")
    assert len(effects()) == 1


@pytest.mark.parametrize("volumes", [(0, 1, 1), (1, 0, 0)])
def test_muting_closes_the_device_and_unmuting_brings_the_ambience_back(sounds, volumes):
    sounds.ambience("meadow")
    sounds.play("horn_victory")
    sounds.set_volumes(*volumes)
    sounds.play("horn_victory")
    sounds.ambience("rain")
    assert not pygame.mixer.get_init()
    sounds.set_volumes(1, 1, 1)
    sounds.play("horn_victory")
    assert ambience().get_raw() == pygame.mixer.Sound(recordings()["rain"][0]).get_raw()
    assert len(effects()) == 1


def test_a_change_of_volume_reaches_the_ambience_without_restarting_it(sounds):
    sounds.ambience("snow")
    loop = ambience()
    sounds.set_volumes(0.5, 1, 0.5)
    sounds.ambience("snow")
    assert ambience() is loop
    assert loop.get_volume() == 0.25


def test_effects_and_ambience_are_silenced_apart(sounds):
    sounds.set_volumes(1, 0, 1)
    sounds.ambience("steppe")
    sounds.play("horn_victory")
    assert ambience() and not effects()
    sounds.set_volumes(1, 1, 0)
    sounds.play("horn_victory")
    assert effects() and not pygame.mixer.Channel(0).get_busy()


def test_no_take_is_heard_twice_running(sounds):
    heard = []
    for _ in range(40):
        sounds.play("steel")
        heard += effects()
        pygame.mixer.stop()
    assert all(first is not second for first, second in pairwise(heard))
    assert len(set(heard)) == len(recordings()["steel"])


def test_a_din_does_not_cut_off_the_ambience(sounds):
    sounds.ambience("meadow")
    loop = ambience()
    for _ in range(40):
        sounds.play("horn_victory")
    assert ambience() is loop


def test_an_unknown_name_is_silent(sounds):
    sounds.play("../kazoo")
    sounds.ambience("moon")
    assert not pygame.mixer.get_init()


def test_no_sound_device_means_silence(sounds, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none_such")
    sounds.ambience("meadow")
    sounds.play("click")
    sounds.set_volumes(1, 1, 0)
    assert not pygame.mixer.get_init()
