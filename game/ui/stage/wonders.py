"""Fire and magic: particles that glow or grow. Places and sizes are in squares."""

import math
import random
from dataclasses import dataclass
from functools import lru_cache
from typing import Final

import pygame
from pygame import Surface, Vector2

from game.drawing import palette as c
from game.drawing import pen
from game.drawing.palette import Colour
from game.ui.stage.actor import ease_out
from game.ui.stage.camera import Camera
from game.ui.stage.particles import Particles

Tones = tuple[Colour, ...]
"""From birth to death."""
FIRE: Final[Tones] = tuple(map(c.rgb, ("fff6c0", "ffd23e", "ff9420", "ff6a1c", "d8401a", "5a4440")))
WITCHFIRE: Final[Tones] = tuple(map(c.rgb, ("f0ffe6", "8cff8a", "2ee08a", "129a86")))
BALM: Final[Tones] = tuple(map(c.rgb, ("ffffff", "fff2a8", "b8f5a0")))
_THORN, _LEAF = c.rgb("3a2a1c"), c.rgb("6fae3e")
_chance = random.Random(0)


@dataclass(slots=True)
class Mote:
    """A ball of light. One that is born later than now waits unseen."""

    born: float
    life: float
    start: Vector2
    end: Vector2
    heights: tuple[float, float]
    radii: tuple[float, float]
    tones: Tones

    def draw(self, surface: Surface, camera: Camera, t: float) -> None:
        if t >= 0:
            radius = pygame.math.lerp(*self.radii, t) * camera.square
            tone = self.tones[min(int(t * len(self.tones)), len(self.tones) - 1)]
            image = _glow(tone, 2 * math.ceil(radius / 2), min(4, math.ceil(12 * (1 - t))))
            at = camera.foot(self.start.lerp(self.end, min(1, t)), pygame.math.lerp(*self.heights, t))
            surface.blit(image, image.get_rect(center=at))


@dataclass(slots=True)
class Briar:
    born: float
    life: float
    root: Vector2
    lean: float

    def draw(self, surface: Surface, camera: Camera, t: float) -> None:
        grown, k = ease_out(min(1, 3 * t)) * min(1, 5 * (1 - t)), camera.scale
        stem = [
            Vector2(camera.foot(self.root + Vector2(self.lean * math.sin(5 * up), 0), 0.8 * up))
            for up in (grown * n / 9 for n in range(10))
        ]
        for colour, width in ((_THORN, 7), (_LEAF, 3)):
            pygame.draw.lines(surface, colour, False, stem, math.ceil(width * k))
        for n, at in enumerate(stem[2::2]):
            tip = at + Vector2(12 * (-1) ** n, -7) * k * grown
            pygame.draw.polygon(surface, _THORN, [at + Vector2(0, 4 * k), tip, at - Vector2(0, 4 * k)])


def jet(
    particles: Particles, start: Vector2, end: Vector2, heights: tuple[float, float], seconds: float
) -> None:
    """A cone of fire whose front takes so many seconds to arrive."""
    for n in range(44):
        wide = end + (end - start) * 0.12 + _scatter(0.42)
        particles.high.append(
            Mote(particles.now + n * 0.011, seconds * 1.15, start, wide, heights, (0.07, 0.44), FIRE)
        )


def bolt(
    particles: Particles, start: Vector2, end: Vector2, heights: tuple[float, float], seconds: float
) -> None:
    """A ball of witchfire, and the sparks that it sheds."""
    now = particles.now
    for n in range(26):
        share = n / 26
        at, height = start.lerp(end, share), pygame.math.lerp(*heights, share)
        rise = height, height + 0.25
        particles.high.append(
            Mote(now + share * seconds, 0.35, at, at + _scatter(0.18), rise, (0.17, 0.03), WITCHFIRE)
        )
    particles.high.append(Mote(now, seconds * 1.1, start, end, heights, (0.2, 0.27), WITCHFIRE[:2]))


def shimmer(particles: Particles, at: Vector2, tones: Tones, radius: float = 0.09) -> None:
    """Motes that rise round a figure."""
    for n in range(16):
        spot = at + _scatter(0.34)
        particles.high.append(
            Mote(particles.now + n * 0.025, 0.6, spot, spot, (0.1, 1), (radius, radius / 3), tones)
        )


def briars(particles: Particles, at: Vector2) -> None:
    for spot in pen.oval(at, 0.32, 0.16, corners=7):
        layer = particles.high if spot.y > at.y else particles.low
        layer.append(Briar(particles.now, 1.3, spot, _chance.choice((-1, 1)) * _chance.uniform(0.08, 0.2)))


def _scatter(radius: float) -> Vector2:
    return Vector2(_chance.uniform(-radius, radius), _chance.uniform(-radius, radius) * 0.7)


@lru_cache(maxsize=192)
def _glow(colour: Colour, radius: int, quarters: int) -> Surface:
    image = pen.blank((2 * radius, 2 * radius), colour)
    for ring in range(6):
        tone = c.faded(c.mix(colour, (255, 250, 220), 0.05 * ring), quarters * (9 + 10 * ring))
        pygame.draw.circle(image, tone, (radius, radius), radius * (1 - ring / 9))
    return image
