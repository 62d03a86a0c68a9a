"""What is written by each unit: its side, health, AP, speed, strain and what is in force on it."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Final, NamedTuple

import pygame
from pygame import BLEND_RGB_MULT, Rect, Surface, Vector2

from game.drawing import palette as c
from game.drawing import pen, plates
from game.drawing.liveries import badge, livery
from game.rules.action_points import FULL
from game.rules.companions.tracks import TRACKS
from game.rules.creatures import DASH
from game.ui.stage.director import Director
from game.ui.stage.statuses import STRAIN, statuses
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
    scale, view = camera.text_scale, camera.window.inflate(camera.square, camera.square)
    for unit in tableau.units():
        place = director.place(unit.id)
        at = Vector2(camera.foot(place, _BELOW))
        if not view.collidepoint(at):
            continue
        pair = tableau.pair(unit.id)
        vitals = tuple(_vitals(piece, at_risk.get(piece.id, (0, 0))) for piece in pair)
        plaque = _plaque(tableau.livery(unit), vitals, unit.acted, min(scale, camera.scale * 1.15))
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
            surface.blit(chip, chip.get_rect(bottomleft=(box.right - 20 * scale, box.top + 3 * scale)))
        if unit.id not in director.actors and (tag := _tag(tableau, unit, selected, scale)):
            surface.blit(tag, tag.get_rect(midtop=(at.x, box.bottom - 3 * scale)))
        if unit.id == selected:
            marker = _marker(scale)
            surface.blit(marker, marker.get_rect(midbottom=camera.foot(place, 1.42 if unit.mount else 1.05)))


def _tag(tableau: Tableau, unit: Piece, selected: int | None, scale: float) -> Surface | None:
    """The most pressing status; or else a companion's owner, while either of them is selected."""
    if held := statuses(tableau, unit):
        return plates.tag(held[0].label.removesuffix(" (mount)").upper(), held[0].colour, round(15 * scale))
    if unit.owner and selected and (selected == unit.id or tableau.pieces[selected].name == unit.owner):
        return plates.tag(f"{unit.owner[:16]}'s", c.GOOD, round(14 * scale))
    return None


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
