"""Playing an expedition in the window."""

import random
from pathlib import Path
from typing import TYPE_CHECKING

from game.expedition.autosave import KeptExpedition
from game.expedition.reading import LoadedRegion
from game.storage.soundness import distrusting
from game.ui.expedition.ending import Ending
from game.ui.expedition.scene import JourneyScene
from game.ui.widgets import Ui

if TYPE_CHECKING:
    from game.ui.app import App


def start_expedition(app: "App", loaded: LoadedRegion, seed: int | None = None) -> None:
    app.push(
        JourneyScene(app, KeptExpedition.begin(loaded, random.getrandbits(32) if seed is None else seed))
    )


def resume_expedition(app: "App", path: Path) -> None:
    """Play on from it, in the middle of a battle too; or show how it ended."""
    kept = KeptExpedition.resume(path)
    with distrusting(path):
        scene = JourneyScene(app, kept) if kept.expedition.scene else Ending(app, kept)
        # A save from a stranger that cannot be drawn is damaged, and is better refused now.
        scene.draw(Ui(app.window.surface, app.scale, scene))
        app.push(scene)
        if isinstance(scene, JourneyScene) and kept.expedition.in_battle:
            scene.take_command()
