"""new, tiles, check, render, pack and sim --report, as a GM runs them."""

import json
import re
import shutil
import subprocess
from html.parser import HTMLParser

import pytest
from PIL import Image

from game.cli import main
from game.content.battles import load_battle
from game.content.catalogue import shipped_battles
from game.content.library import shipped_library
from tests.content.mapmaking import COLOURS, FOES, SHEET, battle, save, thing, unit

MARKUP = "<script>alert(1)</script>"


def run(*words):
    return main([str(word) for word in words])


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = tmp_path_factory.mktemp("new") / "my battles"
    assert run("new", folder) == 0
    return folder


@pytest.fixture
def small(tmp_path):
    return save(
        tmp_path, battle(*FOES, unit(1, 1, name="Zoë Ярослава"), thing("objective", 4, 0), round_limit=3)
    )


def test_a_new_project_holds_a_sound_battle(project):
    loaded = load_battle(project / "battle.tmx")
    assert not loaded.warnings
    assert [side.objective.goal for side in loaded.scenario.sides] == ["hold", "hold"]
    assert len(loaded.bare.units) == 8
    assert all(path.resolve().is_relative_to(project.resolve()) for path in loaded.files)


def test_a_new_project_has_drop_down_lists_and_a_command_to_play(project):
    settings = json.loads((project / "caracole.tiled-project").read_bytes())
    lists = {entry["name"]: entry["values"] for entry in settings["propertyTypes"] if entry["type"] == "enum"}
    assert lists["Kind"] == list(shipped_library().kinds)
    assert {"red", "NE", "gallop"} <= {*lists["Side"], *lists["Facing"], *lists["Tricks"]}
    assert settings["commands"][0]["arguments"] == "play %mapfile --watch"


def test_the_rules_tileset_marks_up_any_map_with_every_terrain(project):
    names = tuple(shipped_library().terrain)
    size = f'width="{len(names)}" height="20"'
    gids = ",".join(map(str, [*range(1, len(names) + 1), *[0] * 19 * len(names)]))
    (project / "marked.tmx").write_text(
        f'<map orientation="orthogonal" {size} tilewidth="32" tileheight="32">'
        '<tileset firstgid="1" source="tilesets/rules.tsx"/>'
        f'<layer name="rules" {size}><data encoding="csv">{gids}</data></layer></map>'
    )
    assert load_battle(project / "marked.tmx").scenario.terrain[0] == names


def test_every_unit_in_the_tileset_can_be_dragged_in(project):
    text = (project / "battle.tmx").read_text("utf-8")
    first = int(re.search(r'firstgid="(\d+)" source="tilesets/units.tsx"', text)[1])
    kinds = list(shipped_library().kinds)
    squares = [(x, y) for y in (0, 12, 5, 7) for x in range(2, 20)]
    dragged = "".join(
        f'<object id="{100 + n}" gid="{first + 4 * n + 2}" x="{88 * x}" y="{88 * y + 88}"/>'
        for n, (x, y) in enumerate(
            [square for square in squares if square not in ((4, 5), (17, 7))][: len(kinds)]
        )
    )
    (project / "all.tmx").write_text(
        text.replace("</map>", f"<objectgroup>{dragged}</objectgroup></map>"), "utf-8"
    )
    units = load_battle(project / "all.tmx").scenario.units
    library = shipped_library()
    assert [(each.kind, each.mount) for each in units if each.side == "green"] == [
        (kind, library.kinds.get(kind.mount)) for kind in library.kinds.values()
    ]


def test_tiles_of_ones_own_can_be_placed_and_keep_their_ids_as_more_are_added(tmp_path):
    def placed(number):
        dragged = f'<objectgroup><object id="99" gid="{4001 + number}" x="88" y="88"/></objectgroup></map>'
        path.write_text(starter.replace("</map>", dragged), "utf-8")
        return load_battle(path).bare

    path, blocks = tmp_path / "battle.tmx", tmp_path / "battle.toml"
    run("new", tmp_path)
    starter = path.read_text("utf-8")
    assert run("tiles", path) == run("tiles", "3_the_charge") == 2
    examples = blocks.read_text("utf-8").partition("\n\n")[2].replace("# ", "")
    for more in ("", '[kinds.troll]\nlike = "bear"\n[solids.haywain]\nlike = "cart"\n'):
        blocks.write_text(more + examples, "utf-8")
        assert run("tiles", path) == 0
        assert [(unit.side, unit.kind.name) for unit in placed(1).units if unit.at == (1, 0)] == [
            ("red", "ogre")
        ]
    assert [unit.kind.name for unit in placed(5).units if unit.at == (1, 0)] == ["troll"]
    assert [each.solid.name for each in placed(9).solids] == ["haywain"]


def test_sim_gives_its_verdict_without_a_report(tmp_path, capsys):
    path = save(tmp_path, battle(unit(0, 0, health=999), unit(1, 0, "red", "archer", health=1)))
    assert run("sim", path, "--battles", 12, "--jobs", 1) == 0
    assert "Unfair: it favours Blue." in capsys.readouterr().out


def test_list_gives_the_numbers_to_start_a_stat_block_from(capsys):
    lancer = shipped_library().kinds["lancer"]
    assert run("list") == 0
    listed = " ".join(capsys.readouterr().out.split())
    assert f"lancer {lancer.points} points, health {lancer.health}" in listed
    assert f"lance d{shipped_library().weapons['lance'].die} Slow" in listed


def test_new_never_overwrites(tmp_path, capsys):
    (tmp_path / "battle.toml").write_text("mine")
    assert run("new", tmp_path) == 2
    assert "already there" in capsys.readouterr().err
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("battle.toml", "mine")]


@pytest.mark.parametrize("name", shipped_battles())
def test_no_shipped_battle_draws_a_warning(name):
    assert load_battle(name).warnings == ()


def test_check_keeps_warnings_out_of_its_json(tmp_path, capsys):
    assert run("check", save(tmp_path, battle(tilte="A")), "--json") == 0
    out, err = capsys.readouterr()
    report = json.loads(out)
    assert (report["width"], report["height"], report["units"], len(report["deployed"])) == (8, 4, [], 12)
    assert '"title"?' in err


def test_check_finds_a_damaged_picture(tmp_path, capsys):
    assert run("check", save(tmp_path, battle(*FOES), {"tiles.png": SHEET[:60]})) == 2
    assert "tiles.png" in capsys.readouterr().err


def test_an_unknown_map_gets_the_nearest_name(capsys):
    name = next(iter(shipped_battles()))
    assert run("check", name[:-1]) == 2
    assert f'"{name}"?' in capsys.readouterr().err


def test_render_draws_the_figures_unless_it_is_tiles_only(small, tmp_path):
    assert run("render", small, "-o", tmp_path / "a.png", "--square", 48) == 0
    assert run("render", small, "-o", tmp_path / "b.png", "--tiles-only") == 0
    whole, tiles = Image.open(tmp_path / "a.png").convert("RGBA"), Image.open(tmp_path / "b.png")
    assert (whole.size, tiles.size) == ((384, 192), (128, 64))
    assert whole.getpixel((310, 20)) == tiles.getpixel((24, 24)) == COLOURS["."] != whole.getpixel((72, 72))


@pytest.mark.parametrize(("paper", "points"), [("a4", b"841.8898 595.2756"), ("Letter", b"792 612")])
def test_a_mat_has_a_plan_its_sheets_cards_and_counters(small, tmp_path, paper, points):
    assert run("render", small, "-o", tmp_path / "mat.pdf", "--paper", paper) == 0
    assert (tmp_path / "mat.pdf").read_bytes().count(b"/MediaBox [ 0 0 %s ]" % points) == 4


@pytest.mark.skipif(not shutil.which("pdftoppm"), reason="needs Poppler")
def test_a_square_on_the_mat_is_one_inch(small, tmp_path):
    run("render", small, "-o", tmp_path / "mat.pdf")
    subprocess.run(
        ["pdftoppm", "-r", "100", "-f", "2", "-singlefile", "mat.pdf", "sheet"], cwd=tmp_path, check=True
    )
    page = Image.open(tmp_path / "sheet.ppm")
    row = (page.getpixel((x, 350)) for x in range(page.width))
    forest = [
        pixel for pixel in row if all(abs(a - b) < 9 for a, b in zip(pixel, COLOURS["T"], strict=False))
    ]
    assert 95 <= len(forest) <= 100


@pytest.mark.parametrize("output", ["tiles.png", "a.docx", "map.tmx/a.png"])
def test_render_refuses_an_output_that_will_not_do(small, tmp_path, capsys, output):
    assert run("render", small, "-o", tmp_path / output) == 2
    assert str(tmp_path / output) in capsys.readouterr().err
    assert (tmp_path / "tiles.png").read_bytes() == SHEET


def test_a_pack_opens_wherever_a_map_does(small, tmp_path, monkeypatch):
    (tmp_path / "out").mkdir()
    monkeypatch.chdir(tmp_path / "out")
    assert run("pack", small) == 0
    (tmp_path / "tiles.png").unlink()
    assert run("check", "map.caracole") == run("render", "map.caracole", "-o", "a.png", "--tiles-only") == 0


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.links, self.words = set(), [], ""
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.links += [value for name, value in attributes if name in ("src", "href")]

    def handle_data(self, data):
        self.words += data


def test_the_report_stands_alone_and_names_stay_text(tmp_path):
    path = save(
        tmp_path,
        battle(unit(0, 0, name=MARKUP), unit(3, 0, "<b>red"), title=f"</title>{MARKUP}", round_limit=3),
    )
    assert run("sim", path, "--battles", 4, "--jobs", 1, "--report", tmp_path / "a.html") == 0
    page = Page((tmp_path / "a.html").read_text("utf-8"))
    assert "script" not in page.tags
    assert page.words.count(MARKUP) == 3
    assert "4 battles" in page.words
    assert page.links
    assert all(link.startswith("data:image/") for link in page.links)
