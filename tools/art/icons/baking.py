"""Photograph the icons."""

from pathlib import Path

from PIL import Image

from tools.art.icons.catalogue import ICONS
from tools.art.render import Style, expose
from tools.art.shapes import unit

_SIZE, _APP_SIZE = 128, 256


def write_icon(name: str, folder: Path) -> None:
    """Each icon is cropped and fitted to its square, so that all carry the same weight on a button."""
    size = _APP_SIZE if name == "app" else _SIZE
    style = Style(size, elevation=8, outline=size / 34, sun=unit((-0.4, -0.72, 0.57)))
    picture = expose(ICONS[name](), style).picture()
    left, top, right, bottom = picture.getbbox() or (0, 0, 1, 1)
    side = max(right - left, bottom - top) + 4
    x, y = (left + right - side) // 2, (top + bottom - side) // 2
    square = picture.crop((x, y, x + side, y + side)).resize((size, size), Image.Resampling.LANCZOS)
    square.save(folder / f"{name}.png", optimize=True)
