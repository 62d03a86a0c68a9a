"""The living picture of a battle, made from its events alone (docs/stage.md)."""

from game.ui.stage import changes
from game.ui.stage.camera import Camera
from game.ui.stage.miniatures import Ghost
from game.ui.stage.stage import Stage
from game.ui.stage.tableau import Piece, Tableau

__all__ = ["Camera", "Ghost", "Piece", "Stage", "Tableau", "changes"]
