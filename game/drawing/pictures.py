"""A map's images as surfaces, with alpha premultiplied so that they scale and layer as in Tiled."""

from array import array
from io import BytesIO
from weakref import WeakValueDictionary

import pygame
from pygame import Rect, Surface

from game.content.images import Image
from game.content.tiled.tilemap import WHITE, Colour, Cutting
from game.problems import BadInputError, Problem

_PIXEL_ART = 48
"""Tiles no larger than this are taken for pixel art, which stays crisp when it is enlarged."""
_sheets_in_use: WeakValueDictionary[tuple[bytes, Colour | None], Surface] = WeakValueDictionary()
"""Maps that are open at once, as a region and a battle in it are, share the pictures that they both have."""


def decode(image: Image) -> Surface:
    """With plain alpha, in the one pixel format that every surface here has. It needs no display."""
    try:
        loaded = pygame.image.load(BytesIO(image.data))
    except pygame.error as fault:
        raise BadInputError(
            Problem(image.label, "", f"the picture is damaged ({fault}). Save it again.")
        ) from None
    if loaded.size != image.size:
        raise BadInputError(Problem(image.label, "", "the picture is damaged. Save it again as a PNG."))
    if loaded.get_bitsize() != 32 or not loaded.get_masks()[3]:
        loaded = pygame.image.frombytes(pygame.image.tobytes(loaded, "RGBA"), loaded.size, "RGBA")
    surface = Surface(loaded.size, pygame.SRCALPHA)
    loaded.set_alpha(None)
    surface.blit(loaded, (0, 0))
    return surface


def _shared_sheet(image: Image, transparent: Colour | None) -> Surface:
    key = image.data, transparent
    if (sheet := _sheets_in_use.get(key)) is None:
        sheet = decode(image)
        if transparent:
            unwanted = pygame.mask.from_threshold(sheet, transparent, (1, 1, 1, 255))
            unwanted.to_surface(sheet, setcolor=(0, 0, 0, 0), unsetcolor=None)
        sheet = _sheets_in_use[key] = sheet.premul_alpha()
    return sheet


class Cuttings:
    """Cuts tiles out of their images, each of which is decoded once."""

    def __init__(self) -> None:
        self._sheets: dict[tuple[Image, Colour | None], Surface] = {}

    def sheet(self, cutting: Cutting) -> Surface:
        key = cutting.image, cutting.transparent
        if key not in self._sheets:
            self._sheets[key] = _shared_sheet(*key)
        return self._sheets[key]

    def cut(self, cutting: Cutting) -> Surface:
        """It may share its pixels with the sheet: do not draw on it."""
        surface = self.sheet(cutting).subsurface(cutting.area)
        if cutting.transposed:
            surface = pygame.transform.flip(pygame.transform.rotate(surface, 90), False, True)
        if cutting.flip_x or cutting.flip_y:
            surface = pygame.transform.flip(surface, cutting.flip_x, cutting.flip_y)
        return surface


def fitted(surface: Surface, size: tuple[int, int], tint: Colour, *, crisp: bool) -> Surface:
    if size != surface.size:
        if crisp and size[0] > surface.width:
            # Whole pixels first, so that only their edges are blended.
            surface = pygame.transform.scale_by(surface, -(-size[0] // surface.width))
        surface = pygame.transform.smoothscale(surface, size)
    if tint != WHITE:
        surface = surface.copy() if tint[:3] == WHITE[:3] else _whitened(surface)
        *channels, alpha = tint
        surface.fill(
            [*(round(c * alpha / 255) for c in channels), alpha], special_flags=pygame.BLEND_RGBA_MULT
        )
    return surface


def _whitened(surface: Surface) -> Surface:
    """Tiled tints a picture as it would look on white, and then gives it back its alpha."""
    on_white, silhouette = Surface(surface.size, pygame.SRCALPHA), surface.copy()
    on_white.fill(WHITE)
    on_white.blit(surface, (0, 0), special_flags=pygame.BLEND_PREMULTIPLIED)
    silhouette.fill(WHITE[:3], special_flags=pygame.BLEND_RGB_MAX)
    on_white.blit(silhouette.premul_alpha(), (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return on_white


def is_pixel_art(tile_size: tuple[int, int]) -> bool:
    return max(tile_size) <= _PIXEL_ART


def blit_part(target: Surface, surface: Surface, place: Rect, tint: Colour) -> None:
    """Stretch a surface over `place`, scaling only what shows on the target."""
    shown = place.clip(target.get_rect())
    if not shown:
        return
    across, down = place.width / surface.width, place.height / surface.height
    # A margin gives the filter its neighbours, so that the parts meet without seams.
    left, top = int((shown.left - place.left) / across) - 1, int((shown.top - place.top) / down) - 1
    part = Rect(left, top, shown.width / across + 4, shown.height / down + 4).clip(surface.get_rect())
    x, y = round(part.left * across), round(part.top * down)
    size = max(round(part.right * across) - x, 1), max(round(part.bottom * down) - y, 1)
    if max(across, down) > 64:
        # Each pixel is a great block, and the margin alone could outgrow memory.
        part, size, (x, y) = (
            part.clip(left + 1, top + 1, part.width, part.height),
            shown.size,
            shown.move(-place.x, -place.y).topleft,
        )
    piece = fitted(surface.subsurface(part), size, tint, crisp=False)
    target.blit(piece, (place.left + x, place.top + y), special_flags=pygame.BLEND_PREMULTIPLIED)


class _PlainAlpha(dict[int, int]):
    def __missing__(self, pixel: int) -> int:
        *channels, alpha = array("I", [pixel]).tobytes()
        plain = bytes(min(round(channel * 255 / (alpha or 255)), 255) for channel in channels)
        self[pixel] = array("I", plain + bytes([alpha]))[0]
        return self[pixel]


def with_plain_alpha(surface: Surface) -> Surface:
    """As an image file, or an ordinary blit, expects it."""
    pixels, stride, plain = bytearray(pygame.image.tobytes(surface, "RGBA")), 4 * surface.width, _PlainAlpha()
    for start in range(0, len(pixels), stride):
        row = pixels[start : start + stride]
        if row[3::4].translate(None, b"\0\xff"):
            pixels[start : start + stride] = array("I", map(plain.__getitem__, array("I", row))).tobytes()
    return pygame.image.frombuffer(pixels, surface.size, "RGBA")


def encoded(surface: Surface, suffix: str) -> bytes:
    """The bytes of an image file, such as ".png" or ".jpg"."""
    file = BytesIO()
    pygame.image.save(surface, file, f"picture{suffix}")
    return file.getvalue()
