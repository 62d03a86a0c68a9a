"""Pictures, measured but not decoded: that is for whoever draws them."""

from io import BytesIO
from typing import Final

from msgspec import Struct

from game.content.findings import Spot
from game.content.limits import IMAGE_SIDE
from game.content.sources import Sources

_SUFFIXES: Final = (".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp", ".tif", ".tiff")


class Image(Struct, frozen=True, eq=False):
    label: str
    """What to call it in a message."""
    data: bytes
    size: tuple[int, int]


class Images:
    """The pictures of one map, each read once."""

    def __init__(self, sources: Sources) -> None:
        self._sources = sources
        self.by_name: dict[str, Image] = {}

    def load(self, name: str, spot: Spot) -> Image:
        if name not in self.by_name:
            self.add(name, self._sources.read(name, "image", _SUFFIXES, spot), spot)
        return self.by_name[name]

    def add(self, name: str, data: bytes, spot: Spot) -> Image:
        import imagesize

        try:
            width, height = imagesize.get(BytesIO(data), exif_rotation=False)
        except ValueError:
            width = height = 0
        if min(width, height) < 1:
            raise spot.refusal(f'"{name}" is not a picture that the game can read. Save it again as a PNG.')
        if max(width, height) > IMAGE_SIDE:
            raise spot.past_limit(
                f'the image "{name}" is too large at {width}×{height} pixels. Keep it to {IMAGE_SIDE} a side.'
            )
        self._sources.budget.spend("pixels of images", width * height, spot)
        self.by_name[name] = Image(self._sources.label(name), data, (width, height))
        return self.by_name[name]
