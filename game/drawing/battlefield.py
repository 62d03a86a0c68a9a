"""A battlefield as a still picture: its ground, grid, zones and figures."""

from collections.abc import Iterable, Iterator
from typing import Final

import pygame
from pygame import Rect, Surface

from game.content.tiled.tilemap import TileMap
from game.drawing import liveries, palette, pen
from game.drawing.figures import FOOT, NATURAL, Look, sprite
from game.drawing.ground import Ground, backdrop, picture_size
from game.drawing.solids import solid_look
from game.grid.squares import COMPASS, E, Square
from game.model.events import Creature, Start
from game.model.scenario import Scenario
from game.rules.battle import Battle

_GRID: Final = (0, 0, 0, 70)
_AWAITED: Final = 140
"""The opacity of a reinforcement."""


def starting_units(scenario: Scenario) -> list[tuple[Creature, Creature | None]]:
    """Each unit and its mount, named and facing as the rules have them, in the order of `scenario.units`."""
    start = Battle.begin(scenario, 0).log[0]
    assert isinstance(start, Start)
    creatures = {creature.id: creature for creature in start.creatures}
    ridden = {creature.mount for creature in start.creatures}
    units = (creature for creature in start.creatures if creature.id not in ridden)
    return [(unit, None if unit.mount is None else creatures[unit.mount]) for unit in units]


def fitting_cell(scenario: Scenario, longest: int, largest: int = NATURAL) -> int:
    """The largest square with which no side of the picture is longer than `longest`."""
    return max(min(longest // max(scenario.width, scenario.height), largest), 1)


class Battlefield:
    def __init__(self, tilemap: TileMap, scenario: Scenario, cell: int) -> None:
        self._ground, self._scenario, self._cell = Ground(tilemap), scenario, cell
        self._liveries = {side.name: side.livery for side in scenario.sides}

    def empty(self, squares: Rect | None = None) -> Surface:
        """The ground of some squares, or of all, under the grid, the zones and the solid objects."""
        cell, tilemap = self._cell, self._ground.map
        size = (
            (squares.width * cell, squares.height * cell) if squares else picture_size(tilemap, (cell, cell))
        )
        corner = (squares.x * cell, squares.y * cell) if squares else (0, 0)
        surface = Surface(size, 0, 32)
        surface.fill(backdrop(tilemap))
        self._ground.paint(surface, corner, (cell, cell))
        self._rule(surface)
        for zone, colour in self._zones():
            self._outline(surface, zone, colour, corner)
        for obstacle in sorted(self._scenario.solids, key=lambda obstacle: obstacle.at[1]):
            set_down(surface, solid_look(obstacle.solid), self._foot(obstacle.at, corner), cell)
        return surface

    def manned(self) -> Surface:
        """All of it, as the battle begins. Reinforcements are faint."""
        surface, cell = self.empty(), self._cell
        for unit, mount in sorted(starting_units(self._scenario), key=lambda pair: pair[0].at[::-1]):
            facing = COMPASS.index(unit.facing) if unit.facing else self._towards_the_middle(unit.at)
            look = Look(unit.figure, self._liveries[unit.side], facing=facing, weapon=unit.weapon)
            look = look._replace(mount=mount.figure if mount else None, animal=unit.animal)
            stand(surface, look, self._foot(unit.at), cell, faint=unit.arrives > 1)
        return surface

    def _foot(self, at: Square, corner: Square = (0, 0)) -> tuple[int, int]:
        x, y = (at[0] + 0.5) * self._cell, (at[1] + 0.5 + FOOT) * self._cell
        return round(x) - corner[0], round(y) - corner[1]

    def _towards_the_middle(self, at: Square) -> int:
        return E if 2 * at[0] < self._scenario.width else 8 - E

    def _rule(self, surface: Surface) -> None:
        width = max(self._cell // 75, 1)
        across, down = (
            Surface(size, pygame.SRCALPHA) for size in ((surface.width, width), (width, surface.height))
        )
        across.fill(_GRID)
        down.fill(_GRID)
        surface.blits([(across, (0, y)) for y in range(0, surface.height, self._cell)])
        surface.blits([(down, (x, 0)) for x in range(0, surface.width, self._cell)])

    def _zones(self) -> Iterator[tuple[Iterable[Square], palette.Colour]]:
        """A zone that several sides fight over is in nobody's colour."""
        sides = self._scenario.sides
        for zone in dict.fromkeys(side.objective.zone for side in sides):
            first, *rivals = (side for side in sides if side.objective.zone == zone)
            yield zone, palette.GOLD if rivals else liveries.livery(first.livery).ring
        for side in sides:
            yield side.deployment, liveries.livery(side.livery).cloth

    def _outline(
        self, surface: Surface, zone: Iterable[Square], colour: palette.Colour, corner: Square
    ) -> None:
        cell, inside, (left, top) = self._cell, set(zone), corner
        wash = Surface((cell, cell), pygame.SRCALPHA)
        wash.fill(palette.faded(colour, 44))
        surface.fblits([(wash, (x * cell - left, y * cell - top)) for x, y in inside])
        width = cell // 20 + 1
        for tone, weight in ((palette.INK, 2 * width + 1), (colour, width)):
            pen.border(surface, inside, inside, Rect(-left, -top, cell, cell), tone, weight)


def stand(surface: Surface, look: Look, foot: tuple[int, int], cell: int, *, faint: bool = False) -> None:
    """A figure on its side's ring, sized for squares of `cell` pixels."""
    ring = liveries.ring(look.livery, max(round(cell * 0.86), 2))
    surface.blit(ring, ring.get_rect(center=foot))
    set_down(surface, look, foot, cell, faint=faint)


def set_down(surface: Surface, look: Look, foot: tuple[int, int], cell: int, *, faint: bool = False) -> None:
    figure = sprite(look, cell / NATURAL)
    image = figure.image
    if faint:
        image = image.copy()
        image.set_alpha(_AWAITED)
    else:
        surface.blit(figure.shadow, (foot[0] - figure.shadow_anchor[0], foot[1] - figure.shadow_anchor[1]))
    surface.blit(image, (foot[0] - figure.anchor[0], foot[1] - figure.anchor[1]))
