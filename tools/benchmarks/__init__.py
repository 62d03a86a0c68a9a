"""What `tools/bench.py` measures. A group is a function that is given a `Bench` and yields figures."""

import os
from pkgutil import resolve_name
from typing import Final

from tools.benchmarks.figures import Bench, Figure

GROUPS: Final = {
    "battles": "engine:battles",
    "start": "commands:start",
    "launch": "processes:launch",
    "idle": "processes:idle",
    "frames": "frames:frames",
    "input": "frames:responses",
    "watch": "processes:watch",
    "players": "engine:players",
    "beasts": "engine:beasts",
    "expedition": "expeditions:expeditions",
    "maps": "files:maps",
    "saves": "files:saves",
    "commands": "commands:commands",
    "cores": "commands:cores",
}


def run_group(name: str, bench: Bench) -> list[Figure]:
    os.environ.update(
        CARACOLE_HOME=str(bench.folder / "home"),
        PYGAME_HIDE_SUPPORT_PROMPT="1",
        SDL_AUDIODRIVER="dummy",
        SDL_FRAMEBUFFER_ACCELERATION="0",
        SDL_RENDER_DRIVER="software",
    )
    return list(resolve_name(f"{__name__}.{GROUPS[name]}")(bench))
