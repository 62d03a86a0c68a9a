import tempfile
import zipfile

import msgspec
import numpy as np
import pytest

from game.drawing.cels import BAKED_FACINGS, Contents, baked_names, cel_name, contents
from game.drawing.icons import icon_names
from tools.art import models
from tools.art.__main__ import main
from tools.art.icons.catalogue import ICONS
from tools.art.paints import CLOTH
from tools.art.render import Style, bake, expose
from tools.art.shapes import Part, blob


def test_a_ball_is_as_wide_as_its_metres_say_and_casts_a_shadow():
    baked = bake([Part(blob((0, 0, 1), 0.5), (200, 0, 0))], outline=0)
    left, _, right, _ = baked.sprite.getchannel("A").point(lambda alpha: alpha > 127).getbbox()
    assert (left, right) == pytest.approx((baked.anchor[0] - 20, baked.anchor[0] + 20), abs=1)
    assert np.asarray(baked.shadow)[..., 3].max() > 80


def test_the_nearer_part_gives_a_pixel_its_dye():
    near, far = Part(blob((0, -1, 0), 0.2), CLOTH), Part(blob((0, 1, 0), 0.6), (9, 9, 9))
    exposure = expose([near, far], Style(elevation=0, over=1))
    x, y = exposure.anchor
    assert (exposure.dye[y, x], exposure.dye[y, x + 16]) == (CLOTH[3], 0)
    assert exposure.depth[y, x] == pytest.approx(-1.2, abs=0.02)


def test_what_ships_is_what_is_described():
    assert baked_names() | {f"weapons/{name}" for name in baked_names("weapons")} == set(models.model_names())
    assert icon_names() == set(ICONS)


@pytest.mark.parametrize("name", ["archer", "drake", "cart", "weapons/longbow"])
def test_the_shipped_frames_are_those_of_the_model(name):
    motions = models.model(name).motions
    assert contents(name).frames == {motion: len(frames) for motion, frames in motions.items()}


def test_a_figure_is_baked_whole_and_only_once(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    models.bake_figure("boulder", tmp_path)
    with zipfile.ZipFile(tmp_path / "boulder.zip") as archive:
        cels = msgspec.json.decode(archive.read("contents.json"), type=Contents).cels
        assert {cel_name("idle", 0, facing) for facing in BAKED_FACINGS} <= cels.keys()
        assert {f"{cel}.{kind}" for cel in cels for kind in ("webp", "png")} <= set(archive.namelist())
    monkeypatch.setattr(models, "write_archive", lambda *_: pytest.fail("baked again"))
    models.bake_figure("boulder", tmp_path)


def test_an_unknown_name_is_refused_with_the_choices(capsys):
    with pytest.raises(SystemExit):
        main(["figures", "unicorn"])
    assert "lancer" in capsys.readouterr().err
