"""Characters and animals as figures and portraits."""

from typing import Final

from game.drawing import palette as c
from game.drawing import plates
from game.drawing.figures import Look, portrait
from game.drawing.icons import icon
from game.drawing.liveries import livery
from game.expedition.band import Member
from game.model.statblocks import Kind, Library
from game.ui.box import Box
from game.ui.skirmish.likeness import figure_of
from game.ui.widgets import Ui

OURS: Final = 0
THEIRS: Final = 1
"""Liveries."""


def look_of_kind(kind: Kind, mount: Kind | None = None, colours: int = OURS) -> Look:
    weapon, ridden = next(iter(kind.weapons), None), figure_of(mount) if mount else None
    return Look(figure_of(kind), colours, weapon=weapon, mount=ridden, animal=kind.animal)


def look_of(member: Member) -> Look:
    return look_of_kind(member.kind, member.schooled("mount"))


def is_animal(library: Library, figure: str) -> bool:
    return any(kind.animal and figure_of(kind) == figure for kind in library.kinds.values())


def draw_portrait(ui: Ui, box: Box, figure: str, dim: bool = False, animal: bool = False) -> None:
    ui.image(box, portrait(figure, OURS, max(1, ui.pixels(box).width), animal), dim=dim)
    ui.plate(box, plates.Plate(None, None, c.SLATE_EDGE if dim else livery(OURS).ring, 1.6, 2))


def draw_icon(ui: Ui, box: Box, name: str, dim: bool = False) -> None:
    ui.image(box, icon(name, max(1, round(min(box.size) * ui.scale))), dim=dim)
