"""A contact sheet of a baked figure, drawn as the game draws it, for checking by eye."""

from pathlib import Path

import pygame

from game.drawing.cels import contents
from game.drawing.figures import Look, Pose, frame_count, sprite

_WIDTH, _HEIGHT = 150, 170
_GROUND_POINT = pygame.Vector2(75, 135)
_GRASS = (115, 148, 69)


def write_sheet(name: str) -> None:
    """Write NAME-sheet.png in the current folder: a row for each frame and a column for each facing."""
    subjects = [Look(name), Look(name, mount="courser")] if contents(name).role == "person" else [Look(name)]
    poses = [subject._replace(pose=pose) for subject in subjects for pose in Pose]
    rows = [look._replace(frame=frame) for look in poses for frame in range(frame_count(look))]
    sheet = pygame.Surface((_WIDTH * 8, _HEIGHT * len(rows)))
    sheet.fill(_GRASS)
    for row, look in enumerate(rows):
        for facing in range(8):
            shown = sprite(look._replace(facing=facing, livery=facing))
            point = _GROUND_POINT + pygame.Vector2(_WIDTH * facing, _HEIGHT * row)
            sheet.blits([(shown.shadow, point - shown.shadow_anchor), (shown.image, point - shown.anchor)])
    pygame.image.save(sheet, Path(f"{name}-sheet.png"))
