"""Builds a folder that runs by double click, with no Python and no network, for the system that runs this."""

import os
import shutil
import subprocess
import sys
import tempfile
from argparse import ArgumentParser
from importlib.util import find_spec
from pathlib import Path
from typing import Final

ROOT: Final = Path(__file__).resolve().parent.parent
NAME: Final = "Caracole"
DATA: Final = {"assets": "game/assets", "maps": "game/maps", "docs/rules.md": "game/docs"}
"""Where each goes, which is where a wheel has it."""
PROGRAMS: Final = {NAME: "sys.argv[1:]", f"{NAME} booth": "['booth', *sys.argv[1:]]"}
"""Each with the words that it gives the command line."""

_UNWANTED: Final = ["numpy", "scipy", "tkinter", "setuptools", "pkg_resources", "pytest", "tools", "tests"]
_SCRIPT: Final = """\
import multiprocessing
import os
import sys

# With no console there are no streams to print to.
sys.stdout = sys.stdout or open(os.devnull, "w")
sys.stderr = sys.stderr or open(os.devnull, "w")
multiprocessing.freeze_support()

from game.cli import main

sys.exit(main({words}))
"""
_SPEC: Final = """\
found = Analysis(
    {scripts!r}, pathex=[{root!r}], datas={datas!r}, hiddenimports={modules!r}, excludes={unwanted!r}
)
archive = PYZ(found.pure)
hooks = [script for script in found.scripts if script[1] not in {scripts!r}]
programs = [
    EXE(
        archive,
        hooks + [script for script in found.scripts if script[1] == path],
        name=name,
        exclude_binaries=True,
        console=False,
        icon={icon!r},
    )
    for name, path in zip({names!r}, {scripts!r})
]
COLLECT(*programs, found.binaries, found.datas, name={name!r})
"""


def modules() -> list[str]:
    """All of them, since commands, screens and the stage's scripts are imported by name."""
    paths = (path.relative_to(ROOT).with_suffix("") for path in (ROOT / "game").rglob("*.py"))
    return sorted(".".join(path.parts).removesuffix(".__init__") for path in paths if path.name != "__main__")


def write_spec(folder: Path) -> Path:
    scripts = [folder / f"launch_{number}.py" for number in range(len(PROGRAMS))]
    for script, words in zip(scripts, PROGRAMS.values(), strict=True):
        script.write_text(_SCRIPT.format(words=words), "utf-8")
    spec = folder / "caracole.spec"
    text = _SPEC.format(
        name=NAME,
        names=list(PROGRAMS),
        scripts=list(map(str, scripts)),
        root=str(ROOT),
        datas=[(str(ROOT / source), target) for source, target in DATA.items()],
        modules=modules(),
        unwanted=_UNWANTED,
        icon=None if sys.platform == "linux" else str(ROOT / "assets" / "icons" / "app.png"),
    )
    spec.write_text(text, "utf-8")
    return spec


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--into", type=Path, default=ROOT / "dist", help=f"where to put the folder {NAME}")
    into = parser.parse_args().into.resolve()
    if not find_spec("PyInstaller"):
        parser.error("it needs PyInstaller: pip install --group bundle")
    with tempfile.TemporaryDirectory() as work:
        spec = write_spec(Path(work).resolve())
        options = ["--noconfirm", "--log-level", "WARN", "--distpath", into, "--workpath", work]
        if status := subprocess.call([sys.executable, "-m", "PyInstaller", *map(os.fspath, options), spec]):
            return status
    shutil.copy(ROOT / "docs" / "booth.md", into / NAME / "Running a booth.txt")
    print(f"Built {into / NAME}. Copy the whole folder, and open {' or '.join(map(repr, PROGRAMS))} in it.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
