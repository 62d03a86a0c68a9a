"""How a cart, a barricade or a boulder looks."""

from game.drawing.cels import baked_names
from game.drawing.figures import Look
from game.drawing.tokens import own_picture
from game.model.statblocks import Solid

_STAND_IN = "boulder"


def solid_look(solid: Solid) -> Look:
    name = solid.figure or solid.name
    known = own_picture(name) or name.rpartition("_")[2] in baked_names()
    return Look(name if known else _STAND_IN)
