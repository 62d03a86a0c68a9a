"""What is written by each unit: its side, health, AP, speed, strain and what is in force on it."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Final, NamedTuple

import pygame
from pygame import BLEND_RGB_MULT, Rect, Surface, Vector2

from game.drawing import palette as c
from game.drawing import pen, plates
from game.drawing.icons import icon
from game.drawing.liveries import badge, livery
from game.grid.squares import OFFSETS
from game.rules.action_points import FULL
from game.rules.companions.tracks import TRACKS
from game.rules.creatures import DASH
from game.ui.stage.director import Director
from game.ui.stage.statuses import STRAIN, Status, statuses
from game.ui.stage.tableau import Piece, Tableau

_BELOW: Final = -0.2
"""The height of a plaque above its piece's feet, in squares."""


class _Vitals(NamedTuple):
    share: float
    ap: int
    at_risk: tuple[float, float]


def draw_plaques(
    surface: Surface, director: Director, selected: int | None, at_risk: Mapping[int, tuple[int, int]]
) -> None:
    camera, tableau = director.camera, director.tableau
    view = camera.window.inflate(camera.square, camera.square)
    units = tableau.units()
    # Nothing may spill on to a neighbour, so beside one the labels are no larger than the board's own scale.
    taken = {unit.at for unit in units}
    for unit in units:
        at = Vector2(camera.foot(director.place(unit.id), _BELOW))
        if not view.collidepoint(at):
            continue
        pair, (x, y) = tableau.pair(unit.id), unit.at
        hemmed_in = any((x + dx, y + dy) in taken for dx, dy in OFFSETS)
        scale = min(camera.text_scale, camera.scale * 1.15) if hemmed_in else camera.text_scale
        vitals = tuple(_vitals(piece, at_risk.get(piece.id, (0, 0))) for piece in pair)
        size = min(scale, camera.scale * (1 if hemmed_in else 1.15))
        plaque = _plaque(tableau.livery(unit), vitals, unit.acted, size)
        box = surface.blit(plaque, plaque.get_rect(center=at))
        speed, beast = pair[-1].speed, tableau.kinds[pair[-1].id].beast
        if beast and (strain := pair[-1].strain):
            _draw_notches(surface, box, strain, beast.strain, c.DANGER if strain >= beast.strain else STRAIN)
        elif unit.owner and (kind := tableau.kinds[unit.id]).steps:
            _draw_notches(
                surface, box.move(0, -0.16 * box.height), kind.steps, len(TRACKS[kind.training]), c.GOOD
            )
        # A ridden beast's speed binds its next move, so it always shows.
        if speed >= DASH or (beast and unit.mount):
            words = f"×{speed}/{beast.top_speed}" if beast and unit.mount else f"×{speed}"
            chip = plates.tag(words, c.GOLD, round(15 * scale), solid=speed > 0)
            right = box.right + (0 if hemmed_in else chip.width - 20 * scale)
            surface.blit(chip, chip.get_rect(bottomright=(right, box.top + 3 * scale)))
        if (x, y + 1) in taken:
            if held := statuses(tableau, unit):
                token = _token(held[0], round(30 * scale))
                surface.blit(token, token.get_rect(bottomleft=(box.left, box.top + 3 * scale)))
        elif unit.id not in director.actors and (tag := _tag(tableau, unit, selected, scale)):
            surface.blit(tag, tag.get_rect(midtop=(at.x, box.bottom - 3 * scale)))


def draw_marker(surface: Surface, director: Director, who: int, height: float) -> None:
    """Over the selected unit."""
    marker = _marker(director.camera.text_scale)
    surface.blit(marker, marker.get_rect(midbottom=director.camera.foot(director.place(who), height)))


def _tag(tableau: Tableau, unit: Piece, selected: int | None, scale: float) -> Surface | None:
    """The most pressing status; or else a companion's owner, while either of them is selected."""
    if held := statuses(tableau, unit):
        return plates.tag(held[0].label.removesuffix(" (mount)").upper(), held[0].colour, round(15 * scale))
    if unit.owner and selected and (selected == unit.id or tableau.pieces[selected].name == unit.owner):
        return plates.tag(f"{unit.owner[:16]}'s", c.GOOD, round(14 * scale))
    return None


@lru_cache(maxsize=16)
def _token(status: Status, size: int) -> Surface:
    """Stands for a tag that would hide the unit in front. The card has the words."""
    image = pen.blank((size, size))
    middle = Vector2(size, size) / 2
    pen.shape(image, pen.oval(middle, size * 0.45, corners=20), c.PANEL, status.colour, max(1, size / 14))
    picture = icon(status.icon, round(size * 0.72))
    image.blit(picture, picture.get_rect(center=middle))
    return image


def _draw_notches(surface: Surface, plaque: Rect, filled: int, count: int, colour: c.Colour) -> None:
    """Beneath the bars: a beast's strain, or the steps of a companion's track."""
    unit = plaque.width / 86
    well = Rect(plaque.x + 20 * unit, plaque.bottom - 4 * unit, 44 * unit, max(4, 7 * unit))
    pygame.draw.rect(surface, c.INK, well)
    step = (well.width - 1) / max(1, count)
    for notch in range(count):
        cell = well.x + 1 + notch * step, well.y + 1, max(1, step - 1), well.height - 2
        pygame.draw.rect(surface, colour if notch < filled else c.SLATE_EDGE, cell)


def _vitals(piece: Piece, at_risk: tuple[int, int]) -> _Vitals:
    most = piece.most_health
    return _Vitals(piece.health / most, piece.ap, (at_risk[0] / most, at_risk[1] / most))


@lru_cache(maxsize=192)
def _plaque(colours: int, vitals: tuple[_Vitals, ...], acted: bool, scale: float) -> Surface:
    """A bar and AP for the rider and then the mount, by a badge that dims when their turn is over."""
    image = pen.blank((86 * scale, 26 * scale))
    for row, ((share, ap, at_risk), tone) in enumerate(
        zip(vitals, (livery(colours).ring, c.MOUNT_HEALTH), strict=False)
    ):
        y = (13 + 9 * (row - (len(vitals) - 1) / 2)) * scale
        plates.bar(
            image, Rect(21 * scale, y - 3 * scale, 42 * scale, max(2, 6 * scale)), share, tone, at_risk
        )
        for index in range(min(ap, FULL)):
            pip = plates.pip(5 * scale)
            image.blit(pip, pip.get_rect(center=((70 + 9.5 * index) * scale, y)))
    mark = badge(colours, round(22 * scale))
    if acted:
        mark = mark.copy()
        mark.fill((140, 140, 140), special_flags=BLEND_RGB_MULT)
    image.blit(mark, mark.get_rect(center=(12 * scale, 13 * scale)))
    return image


@lru_cache(maxsize=4)
def _marker(scale: float) -> Surface:
    image = pen.blank((36 * scale, 30 * scale))
    points = [Vector2(point) * scale for point in ((3, 3), (18, 10), (33, 3), (18, 27))]
    pen.shape(image, points, c.GOLD, c.INK, 2 * scale)
    return image
