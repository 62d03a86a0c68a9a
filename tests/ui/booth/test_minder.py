"""The real command, in real processes, with a fault planted in the first of them."""

import subprocess
import sys
from pathlib import Path

import pytest

from game.ui.booth.faults import fault_book

# A spawned process imports its parent's script, so each of the booth's processes has this fault in it.
STAND = """
import faulthandler, os, sys
from pathlib import Path
from game.cli import main
from game.ui.booth.show import Show

def draw(show, ui, usual=Show.draw):
    usual(show, ui)
    shown = Path(__file__).with_name("shown")
    if shown.exists():
        show.app.quit()
    else:
        shown.touch()
        {fault}

Show.draw = draw
if __name__ == "__main__":
    sys.exit(main(["booth", str(Path(__file__).with_name("stand.toml")), "--size", "1280x720"]))
"""


@pytest.mark.parametrize(
    ("fault", "written"),
    [("os._exit(9)", "ended with status 9"), ("faulthandler._sigsegv()", "in draw")],
)
def test_when_the_process_dies_it_is_written_down_and_another_shows_the_show(
    home, tmp_path, monkeypatch, fault, written
):
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[3]))
    (tmp_path / "stand.toml").write_text('show = ["village_green"]\nbattles = ["village_green"]')
    (tmp_path / "stand.py").write_text(STAND.format(fault=fault))
    assert subprocess.run([sys.executable, tmp_path / "stand.py"], cwd=tmp_path, timeout=120).returncode == 0
    assert written in fault_book().read_text("utf-8")
    assert fault_book().read_text("utf-8").count("started again") == 1
