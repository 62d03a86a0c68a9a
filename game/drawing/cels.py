"""The baked layers that figures are made of, and how they are tinted and put together.

A figure is a zip of plain images. Each cel is a colour picture, with its cloth left pale, and a grey
chart of twice the height: above, the dye that each pixel takes; below, how far from the camera it is.
"""

import io
import zipfile
from enum import IntEnum
from functools import cache, lru_cache
from typing import Literal, NamedTuple

import msgspec
import pygame

from game.drawing.liveries import INK, LIVERIES, Rgb
from game.shipped import ASSETS

FIGURES = ASSETS / "figures"
DETAIL = 1.5
"""Cels are baked this much larger than a figure at scale 1, so that they stand being zoomed."""
BAKED_FACINGS = (0, 4, 5, 6, 7)
"""The eastward facings are the westward ones in a mirror."""
PORTRAIT = "portrait"
UNDYED = 232
"""The grey that cloth is baked in."""


class Dye(IntEnum):
    CLOTH = 1
    SHADE = 2
    TRIM = 3
    HERALDRY = 16
    """Plus one bit for each livery whose emblem covers the pixel."""


class Cel(msgspec.Struct, frozen=True, array_like=True):
    anchor: tuple[int, int]
    seat: tuple[int, int, int] = (0, 0, 0)
    """Where a rider goes, from the anchor: right, down and away from the camera."""


class Contents(msgspec.Struct, frozen=True):
    """A zip's contents.json."""

    role: Literal["person", "animal", "thing", "weapon"]
    frames: dict[str, int]
    """How many frames each motion has."""
    cels: dict[str, Cel]
    weapon: str = ""
    """What a person holds unless given something else."""
    blow: str = ""
    """The motion that a weapon strikes with."""


class Layer(NamedTuple):
    image: pygame.Surface
    depth: pygame.Surface
    area: pygame.Rect
    """Where it lies, from the figure's ground point."""
    further: int = 0
    """Added to every depth."""


def cel_name(motion: str, frame: int, facing: int) -> str:
    return f"{motion}-{frame}-{facing}"


@cache
def baked_names(folder: str = "") -> frozenset[str]:
    return frozenset(path.stem for path in (FIGURES / folder).glob("*.zip"))


@cache
def _archive(name: str) -> zipfile.ZipFile:
    return zipfile.ZipFile(FIGURES / f"{name}.zip")


@cache
def contents(name: str) -> Contents:
    return msgspec.json.decode(_archive(name).read("contents.json"), type=Contents)


@cache
def dye_tones(livery: int) -> list[Rgb]:
    """What to multiply a pixel by, for each dye."""
    side = LIVERIES[livery]
    tones = {Dye.CLOTH: side.cloth, Dye.SHADE: side.shade, Dye.TRIM: side.emblem}
    palette = [(255, 255, 255)] * 256
    heraldry = {Dye.HERALDRY + bits: side.emblem if bits >> livery & 1 else side.cloth for bits in range(16)}
    for dye, tone in (*tones.items(), *heraldry.items()):
        red, green, blue = (min(255, channel * 255 // UNDYED) for channel in tone)
        palette[dye] = red, green, blue
    return palette


@lru_cache(maxsize=64)
def _greys(further: int) -> list[Rgb]:
    levels = [min(254, max(0, depth + further)) for depth in range(255)]
    return [(level, level, level) for level in (*levels, 255)]


def layer(name: str, cel: str, livery: int, seat: tuple[int, int, int] = (0, 0, 0)) -> Layer:
    """One cel in a side's colours, moved to a seat."""
    image, chart = (
        pygame.image.load(io.BytesIO(_archive(name).read(cel + end))) for end in (".webp", ".png")
    )
    dyes = chart.subsurface(image.get_rect()).copy()
    dyes.set_palette(dye_tones(livery))
    tint = pygame.Surface(image.size, 0, image)
    tint.blit(dyes)
    image.blit(tint, special_flags=pygame.BLEND_RGB_MULT)
    x, y = contents(name).cels[cel].anchor
    depth = chart.subsurface(image.get_rect(top=image.height)).copy()
    return Layer(image, depth, image.get_rect(left=seat[0] - x, top=seat[1] - y), seat[2])


def compose(layers: list[Layer]) -> tuple[pygame.Surface, pygame.Rect]:
    """Join layers so that at every pixel the nearest is in front. Returns the picture and its area."""
    area = layers[0].area.unionall([each.area for each in layers])
    picture, nearest = pygame.Surface(area.size, pygame.SRCALPHA), pygame.Surface(area.size, 0, 32)
    picture.fill((*INK, 0))
    nearest.fill("white")
    for image, depth, own_area, further in layers:
        place = own_area.move(-area.x, -area.y)
        depth.set_palette(_greys(further))
        distance = pygame.Surface(place.size, 0, 32)
        distance.blit(depth)
        behind = distance.copy()
        behind.blit(nearest, area=place, special_flags=pygame.BLEND_RGB_SUB)
        in_front = pygame.mask.from_threshold(behind, "black", (1, 1, 1, 255))
        # Hidden pixels go underneath rather than away, to fill in the soft edges of what hides them.
        earlier = picture.subsurface(place).copy()
        picture.blit(image, place)
        picture.blit(in_front.to_surface(earlier, setcolor=(*INK, 0), unsetcolor=None), place)
        nearest.blit(distance, place, special_flags=pygame.BLEND_RGB_MIN)
    return picture, area
