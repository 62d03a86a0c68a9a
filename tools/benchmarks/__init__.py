"""What `tools/bench.py` measures. A group is a function that is given a `Bench` and yields figures."""

import os
from pkgutil import resolve_name
from typing import Final, NamedTuple

from tools.benchmarks.figures import Bench, Figure


class Group(NamedTuple):
    title: str
    function: str
    scales: bool = True
    """Whether it is run again at ten times the size."""


GROUPS: Final = {
    "battles": Group("Python: on Wesnoth's field", "engine:battles", scales=False),
    "start": Group("Python: starting", "commands:start"),
    "launch": Group("Window: launching", "processes:launch"),
    "idle": Group("Window: waiting", "processes:idle"),
    "frames": Group("Window: frames", "frames:frames"),
    "input": Group("Window: a battle's controls", "responses:battle"),
    "screens": Group("Window: the other screens", "responses:screens"),
    "journey": Group("Window: an expedition", "responses:journey"),
    "booth": Group("Window: the booth", "responses:booth"),
    "watch": Group("Window: `play --watch`", "processes:watch"),
    "rules": Group("Python: the rules", "engine:rules"),
    "players": Group("Python: the computer players", "engine:players"),
    "files": Group("Python: maps and saves", "files:files"),
    "expedition": Group("Python: an expedition", "engine:expedition"),
    "commands": Group("Command line", "commands:commands"),
    "limits": Group("Command line: input past a limit", "commands:limits", scales=False),
    "cores": Group("Command line: two cores", "commands:cores", scales=False),
}


def run_group(name: str, bench: Bench) -> list[Figure]:
    os.environ.update(
        CARACOLE_HOME=str(bench.folder / "home"),
        PYGAME_HIDE_SUPPORT_PROMPT="1",
        SDL_AUDIODRIVER="dummy",
        SDL_FRAMEBUFFER_ACCELERATION="0",
        SDL_RENDER_DRIVER="software",
    )
    return list(resolve_name(f"{__name__}.{GROUPS[name].function}")(bench))
