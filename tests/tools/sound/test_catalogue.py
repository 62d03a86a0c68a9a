import numpy as np
import pytest
import soundfile

from game.ui.sound.sounds import recordings
from tools.sound.catalogue import RECIPES
from tools.sound.waves import RATE, band, looped, times

LOOPS = [name for name, recipe in RECIPES.items() if recipe.loops]
EFFECTS = [name for name in RECIPES if name not in LOOPS]


def baked(name):
    return [soundfile.read(path)[0] for path in recordings()[name]]


def test_the_shipped_files_are_the_catalogues_and_are_small():
    takes = {name: len(paths) for name, paths in recordings().items()}
    assert takes == {name: recipe.takes for name, recipe in RECIPES.items()}
    assert sum(path.stat().st_size for paths in recordings().values() for path in paths) < 2_000_000


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_is_its_recipe_and_neither_clips_nor_ends_in_a_click(name):
    made, takes = RECIPES[name].record(0), baked(name)
    shared = min(len(made), len(takes[0]))
    assert np.corrcoef(made[:shared], takes[0][:shared])[0, 1] > 0.9
    for wave in takes:
        assert 0.03 < np.abs(wave).max() < 0.95
        assert abs(wave[-1]) < 0.01


@pytest.mark.parametrize("name", LOOPS)
def test_a_loop_is_quiet_and_has_no_seam(name):
    (wave,) = baked(name)
    assert wave.std() < 0.05
    assert abs(wave[0] - wave[-1]) < np.percentile(np.abs(np.diff(wave)), 99)
    assert 0.6 < wave[: RATE // 5].std() / wave[-RATE // 5 :].std() < 1.6


def test_a_band_keeps_only_what_lies_within_it():
    low, middle, high = (np.sin(2 * np.pi * hertz * times(1)) for hertz in (20, 1000, 15000))
    assert np.allclose(band(low + middle + high, 300, 3000), middle, atol=0.03)


def test_what_overruns_a_loop_is_heard_at_its_start():
    assert looped(np.arange(6.0), 4 / RATE).tolist() == [4, 6, 2, 3]
