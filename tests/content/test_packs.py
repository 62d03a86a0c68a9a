import json
import shutil
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from game.content.battles import load_battle, unpack_battle
from game.content.catalogue import shipped_battles
from game.problems import BadInputError
from tests.content.mapmaking import FOES, SHEET, TILES, battle, layer, load, objects, png, tileset, tmx, xml


def archive(members, files, **more):
    file = BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as pack:
        pack.writestr(
            "caracole-pack.json", json.dumps({"format": 1, "map": "map.tmx", "files": files, **more})
        )
        for name, content in members.items():
            pack.writestr(name, content)
    return file.getvalue()


def test_a_pack_holds_all_that_its_map_needs_and_none_of_the_gms_commands(tmp_path):
    home, far = tmp_path / "gm", tmp_path / "far.png"
    far.write_bytes(png((20, 20)))
    backdrop = xml("imagelayer", xml("image", source=far.as_posix()))
    text = tmx(backdrop, layer(), objects(*FOES), tilesets=xml("tileset", firstgid=1, source="../kit/a.tsx"))
    files = {
        "kit/a.tsx": tileset(TILES, image="../tiles.png"),
        "maps/map.toml": '[kinds.lancer]\nhealth = 33\nfigure = "me.png"',
        "maps/me.png": png((8, 8)),
        "a.tiled-project": json.dumps({"commands": [{"command": "my-own-script"}]}),
    }
    original = load(home, text, files, "maps/map.tmx")
    (tmp_path / "a.caracole").write_bytes(original.packed())
    shutil.rmtree(home)
    far.unlink()

    assert load_battle(tmp_path / "a.caracole").scenario == original.scenario
    with ZipFile(tmp_path / "a.caracole") as pack:
        assert not any(name.startswith("/") or ".." in name for name in pack.namelist())
        assert not any(b"my-own-script" in pack.read(name) for name in pack.namelist())


def test_a_lean_pack_leaves_out_the_games_own_pictures():
    original = load_battle(next(iter(shipped_battles())))
    lean = original.packed(lean=True)
    again = unpack_battle(lean, "a save")
    assert len(lean) < 50_000
    assert again.scenario == original.scenario
    assert again.packed(lean=True) == lean


def test_a_pack_writes_nothing_whatever_its_members_are_called(tmp_path):
    folder = tmp_path / "inbox"
    folder.mkdir()
    members = {"../map.tmx": battle(*FOES), "../../tiles.png": SHEET}
    (folder / "a.caracole").write_bytes(
        archive(members, {"map.tmx": "../map.tmx", "tiles.png": "../../tiles.png"})
    )
    assert len(load_battle(folder / "a.caracole").scenario.units) == 2
    assert sorted(tmp_path.rglob("*")) == [folder, folder / "a.caracole"]


def test_a_pack_reads_nothing_outside_itself(tmp_path):
    (tmp_path / "secret.png").write_bytes(SHEET)
    secret = (tmp_path / "secret.png").as_posix()
    pack = archive({"m": tmx(tilesets=tileset(image=secret))}, {"map.tmx": "m"}, shipped={secret: secret})
    with pytest.raises(BadInputError, match="cannot find the image"):
        unpack_battle(pack, "a pack")


@pytest.mark.parametrize(
    ("pack", "words"),
    [
        (b"not a zip", "damaged"),
        (archive({}, {"map.tmx": "lost"}), "damaged"),
        (archive({}, {}, format=2), "later version"),
        (archive({"m": bytes(17 << 20)}, {"map.tmx": "m"}), "too large"),
        (archive({"m": bytes(1 << 20)}, {str(n): "m" for n in range(200)}), "too many bytes"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_pack_is_refused(pack, words):
    with pytest.raises(BadInputError, match=words):
        unpack_battle(pack, "a pack")
