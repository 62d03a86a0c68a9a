"""Maps that the game paints for itself, with no file behind them."""

from os.path import relpath
from pathlib import Path

from game.content.battles import LoadedBattle, load_text
from game.content.brushes import TILESETS, paintbox
from game.content.painting import Draft, paint
from game.model.scenario import Scenario
from game.model.statblocks import Terrain
from game.shipped import MAPS


def load_draft(draft: Draft) -> LoadedBattle:
    """Its tilesets are named from beside the shipped maps, so that a save of it names no folder of ours."""
    return load_text(paint(draft, Path(relpath(TILESETS, MAPS)).as_posix()), "battlefield")


def map_from_terrain(scenario: Scenario) -> LoadedBattle:
    """A picture for a battle that has lost its own, as one in a log has."""
    brushes = {name: _brush(terrain) for name, terrain in scenario.library.terrain.items()}
    return load_draft(Draft([[brushes[name] for name in row] for row in scenario.terrain]))


def _brush(terrain: Terrain) -> str:
    """A GM's own terrain is painted as the shipped one that it is most like."""
    if paintbox(Draft.land).terrain.get(terrain.name) == terrain.name:
        return terrain.name
    likenesses = {
        "wall": terrain.closed and terrain.opacity,
        "water": terrain.closed,
        "fence": terrain.fence,
        "forest": terrain.cover or terrain.opacity,
        "rough": terrain.slow,
        "road": terrain.paved,
    }
    return next((brush for brush, alike in likenesses.items() if alike), "grass")
