"""The figures that a GM's kinds ask for: one of the game's own, or a picture of theirs."""

from hashlib import sha256

from msgspec.structs import replace

from game.content.findings import Spot
from game.content.images import Image, Images
from game.content.names import key
from game.content.sources import resolve
from game.model.statblocks import Library
from game.problems import unknown
from game.shipped import ASSETS

_pictures: dict[str, Image] = {}
"""By a name made from their contents, so a figure never names a file and never goes out of date."""


def gm_picture(figure: str) -> Image | None:
    """The picture that a kind's `figure` stands for, if it came with a map that has been loaded."""
    return _pictures.get(figure)


def with_figures(library: Library, images: Images, file: Spot) -> Library:
    kinds = dict(library.kinds)
    baked = {path.stem for path in (ASSETS / "figures").glob("*.zip")}
    for name, kind in library.kinds.items():
        spot = file.at(f"[kinds.{name}]")
        if "." not in kind.figure:
            kinds[name] = replace(kind, figure=key(kind.figure))
            if kind.figure and key(kind.figure) not in {*baked, *kinds}:
                spot.warn(unknown("figure", kind.figure, baked))
        elif kind.figure not in _pictures:
            with spot.findings.carrying_on():
                image = images.load(resolve("", kind.figure), spot)
                figure = f"picture.{sha256(image.data).hexdigest()[:16]}"
                _pictures[figure] = image
                kinds[name] = replace(kind, figure=figure)
    return replace(library, kinds=kinds)
