import ast
import tomllib

from game.cli import COMMANDS
from tools.bundle import DATA, ROOT, modules, write_spec


def test_it_takes_what_is_imported_by_name():
    wanted = {f"game.cli.{module}" for module in COMMANDS.values()} | {"game.ui.stage.scripts.blows"}
    assert wanted <= set(modules())


def test_it_takes_the_data_that_the_wheel_does():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    assert {"game", *DATA} == set(project["tool"]["hatch"]["build"]["targets"]["wheel"]["only-include"])


def test_it_writes_sound_scripts_with_one_for_the_booth(tmp_path):
    write_spec(tmp_path)
    scripts = [ast.unparse(ast.parse(path.read_text("utf-8"))) for path in sorted(tmp_path.iterdir())]
    assert ["['booth'" in script for script in scripts] == [False, False, True]
