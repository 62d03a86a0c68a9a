"""Dust, spray, sparks, splinters and arrows. Places and sizes are in squares, and times in seconds."""

import math
import random
from dataclasses import dataclass
from functools import lru_cache
from typing import Final, Protocol

import pygame
from pygame import Surface, Vector2

from game.drawing import palette as c
from game.drawing import pen
from game.drawing.palette import Colour
from game.ui.stage.actor import arc, ease_out
from game.ui.stage.camera import Camera

_DUST: Final = c.rgb("e6d6ae")
_SPRAY: Final = c.rgb("e8fbff")
_SPARK: Final = c.rgb("fff0a8")
_WOOD: Final = c.rgb("e0b878")
_SOIL: Final = c.rgb("4d3a24")
_GRAVITY: Final = 11
_MOST: Final = 220


class Particle(Protocol):
    born: float
    life: float

    def draw(self, surface: Surface, camera: Camera, t: float) -> None:
        """`t` is the share of its life that has passed."""


@dataclass(slots=True)
class Puff:
    born: float
    life: float
    at: Vector2
    drift: Vector2
    radius: float
    colour: Colour

    def draw(self, surface: Surface, camera: Camera, t: float) -> None:
        spread = ease_out(t)
        radius = self.radius * (0.45 + 0.55 * spread) * camera.square
        image = _puff(self.colour, 3 * math.ceil(radius / 3), math.ceil(8 * (1 - t)))
        surface.blit(image, image.get_rect(center=camera.foot(self.at + self.drift * spread, 0.05 + 0.2 * t)))


@dataclass(slots=True)
class Shard:
    """Something small and thrown, drawn as the streak of its last instant."""

    born: float
    life: float
    at: Vector2
    height: float
    velocity: Vector2
    climb: float
    colour: Colour
    width: float
    streak: float

    def draw(self, surface: Surface, camera: Camera, t: float) -> None:
        head, tail = (
            camera.foot(
                self.at + self.velocity * s, max(0, self.height + (self.climb - _GRAVITY * s / 2) * s)
            )
            for s in (t * self.life, max(0, t * self.life - self.streak))
        )
        pygame.draw.line(
            surface, self.colour, head, tail, math.ceil(self.width * camera.square * (1 - t * t))
        )


@dataclass(slots=True)
class Star:
    """The flash where a blow lands."""

    born: float
    life: float
    at: Vector2
    height: float
    radius: float

    def draw(self, surface: Surface, camera: Camera, t: float) -> None:
        centre = camera.foot(self.at, self.height)
        radius = self.radius * camera.square * (0.6 + 0.4 * ease_out(t))
        for colour, size in ((c.GOLD, 1), ((255, 255, 255), 0.72)):
            lengths = [(1 - 0.4 * (n % 4 > 0) if n % 2 == 0 else 0.3 * (1 - t)) * size for n in range(16)]
            points = [centre + Vector2(radius * r, 0).rotate(22.5 * n + 20) for n, r in enumerate(lengths)]
            pygame.draw.polygon(surface, colour, points)


@dataclass(slots=True)
class Arrow:
    born: float
    life: float
    start: Vector2
    end: Vector2
    heights: tuple[float, float]

    def draw(self, surface: Surface, camera: Camera, t: float) -> None:
        tip = self._pixel(camera, t)
        way = tip - self._pixel(camera, t - 0.05)
        wake = [self._pixel(camera, max(0, t - 0.06 * n)) for n in range(6)]
        ground = Vector2(camera.foot(self.start.lerp(self.end, t)))
        shade = (self.end - self.start).clamp_magnitude(0.3) if self.end != self.start else Vector2()
        pygame.draw.line(surface, _SOIL, ground, ground - shade * camera.square, math.ceil(2 * camera.scale))
        pygame.draw.aalines(surface, c.PAPER, False, wake)
        image = pygame.transform.rotozoom(_arrow(camera.scale), -way.as_polar()[1], 1)
        surface.blit(image, image.get_rect(center=tip.move_towards(tip - way * 9, 20 * camera.scale)))

    def _pixel(self, camera: Camera, t: float) -> Vector2:
        loft = 0.11 * self.start.distance_to(self.end) * arc(t)
        height = self.heights[0] + (self.heights[1] - self.heights[0]) * t + loft
        return Vector2(camera.foot(self.start + (self.end - self.start) * t, height))


class Particles:
    def __init__(self) -> None:
        self.low: list[Particle] = []
        """Drawn behind the figures."""
        self.high: list[Particle] = []
        self.dust_colour = _DUST
        self.now = 0.0
        self._chance = random.Random(0)

    def __bool__(self) -> bool:
        return bool(self.low or self.high)

    def clear(self) -> None:
        self.low, self.high = [], []

    def update(self, dt: float) -> None:
        self.now += dt
        for layer in (self.low, self.high):
            layer[:] = [each for each in layer[-_MOST:] if self.now < each.born + each.life]

    def draw(self, layer: list[Particle], surface: Surface, camera: Camera) -> None:
        for particle in layer:
            particle.draw(surface, camera, (self.now - particle.born) / particle.life)

    def dust(self, at: Vector2, puffs: int) -> None:
        """A ring of it, where something lands."""
        for number in range(puffs):
            out = Vector2(self._chance.uniform(0.3, 0.6), 0).rotate(360 * number / puffs)
            self._puff(at, Vector2(out.x, out.y * 0.55), 0.26, self.dust_colour)

    def trail(self, at: Vector2, way: Vector2, speed: int, terrain: str) -> None:
        """What running feet throw up behind them."""
        heels = at - way * 0.3 + self._scatter(0.1)
        colour = _SPRAY if terrain == "ford" else self.dust_colour
        self._puff(heels, self._scatter(0.2) - way * 0.2, 0.13 + 0.045 * speed, colour)
        if speed > 2:
            self._shards(heels, 0, -way, 1, _SOIL, pace=1.6, width=0.05, streak=0.015, life=0.45)

    def splash(self, at: Vector2) -> None:
        for side in (-1, 1):
            self._puff(at, Vector2(0.35 * side, 0), 0.26, _SPRAY)
            self._shards(at, 0, Vector2(side, 0), 7, _SPRAY, pace=1.3, width=0.04, streak=0.025, life=0.5)

    def sparks(self, at: Vector2, height: float, way: Vector2, count: int) -> None:
        self._shards(at, height, way, count, _SPARK, pace=4.5, width=0.034, streak=0.04, life=0.24)

    def splinters(self, at: Vector2, height: float, way: Vector2) -> None:
        self._shards(at, height, way, 12, _WOOD, pace=2.8, width=0.042, streak=0.035, life=0.6)

    def impact(self, at: Vector2, height: float, way: Vector2, weight: float, gentle: bool) -> None:
        self.sparks(at, height, way, round(8 * weight))
        if not gentle:
            self.high.append(Star(self.now, 0.08, at, height, 0.2 + 0.22 * weight))

    def arrow(self, start: Vector2, end: Vector2, heights: tuple[float, float], seconds: float) -> None:
        self.high.append(Arrow(self.now, seconds, start, end, heights))

    def _puff(self, at: Vector2, drift: Vector2, radius: float, colour: Colour) -> None:
        size = self._chance.uniform(0.75, 1.2)
        self.low.append(Puff(self.now, 0.62 * size, at, drift, radius * size, colour))

    def _shards(
        self,
        at: Vector2,
        height: float,
        way: Vector2,
        count: int,
        colour: Colour,
        *,
        pace: float,
        width: float,
        streak: float,
        life: float,
    ) -> None:
        between = self._chance.uniform
        for _ in range(count):
            velocity = way.rotate(between(-70, 70)) * pace * between(0.3, 1)
            lasts, climb = life * between(0.6, 1), between(0.8, 3.2)
            self.high.append(Shard(self.now, lasts, at, height, velocity, climb, colour, width, streak))

    def _scatter(self, radius: float) -> Vector2:
        return Vector2(self._chance.uniform(-radius, radius), self._chance.uniform(-radius, radius))


@lru_cache(maxsize=256)
def _puff(colour: Colour, radius: int, eighths: int) -> Surface:
    image = pygame.transform.smoothscale(_cloud(colour), (2 * radius, round(1.7 * radius)))
    image.fill((255, 255, 255, 24 * eighths), special_flags=pygame.BLEND_RGBA_MULT)
    return image


@lru_cache(maxsize=4)
def _cloud(colour: Colour) -> Surface:
    image = pen.blank((64, 64), colour)
    lobes = ((20, 38, 14), (43, 39, 14), (32, 25, 16))
    for tone, rise in ((c.mix(colour, _SOIL, 0.2), 0), (colour, 3)):
        for x, y, radius in lobes:
            pygame.draw.circle(image, tone, (x - rise / 2, y - rise), radius - rise / 2)
    return pygame.transform.box_blur(image, 3)


@lru_cache(maxsize=4)
def _arrow(scale: float) -> Surface:
    image = pen.blank((56 * scale, 16 * scale), c.INK)

    def points(*path: tuple[float, float]) -> list[Vector2]:
        return [Vector2(x, y + 8) * scale for x, y in path]

    pen.line(image, points((5, 0), (45, 0)), c.INK, 4.6 * scale)
    pen.line(image, points((5, 0), (45, 0)), _WOOD, 2.2 * scale)
    pen.shape(image, points((54, 0), (43, -4), (43, 4)), c.REACH, c.INK, 1.2 * scale)
    pen.shape(image, points((17, 0), (11, -5), (2, -5), (6, 0), (2, 5), (11, 5)), c.PAPER, c.INK, 1.2 * scale)
    return image
