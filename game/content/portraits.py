"""The figures that a GM's kinds ask for: one of the game's own, or a picture of theirs."""

from zlib import crc32

from msgspec.structs import replace

from game.content.findings import Spot
from game.content.images import Image, Images
from game.content.names import key
from game.content.sources import resolve
from game.model.statblocks import Library


def with_pictures(library: Library, pictures: dict[str, Image], images: Images, file: Spot) -> Library:
    """Reads each new picture into `pictures`, under a name that changes whenever the picture does."""
    kinds = dict(library.kinds)
    for name, kind in library.kinds.items():
        spot = file.at(f"[kinds.{name}]")
        if "." not in kind.figure:
            kinds[name] = replace(kind, figure=key(kind.figure))
        elif kind.figure not in pictures:
            with spot.findings.carrying_on():
                image = images.load(resolve("", kind.figure), spot)
                figure = f"picture.{crc32(image.data):08x}"
                pictures[figure] = image
                kinds[name] = replace(kind, figure=figure)
    return replace(library, kinds=kinds)
