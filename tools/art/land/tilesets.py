"""Write a land's pictures, and the Tiled tilesets that describe them."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from pathlib import Path
from xml.etree.ElementTree import Element, ElementTree, SubElement, indent

import imagequant
from PIL import Image

from tools.art.land import grounds, outlines, scenery
from tools.art.land.canvas import SQUARE, Canvas
from tools.art.land.lands import Land
from tools.art.land.outlines import WangId
from tools.art.shapes import Colour

COLUMNS = 8
PURE_SWARDS = 6
FLOWERS = 16


def _add(parent: Element, tag: str, **attributes: object) -> Element:
    return SubElement(parent, tag, {name: str(value) for name, value in attributes.items() if value != ""})


def _tileset(name: str, size: tuple[int, int], count: int, columns: int) -> Element:
    sizes = {"tilewidth": size[0], "tileheight": size[1], "tilecount": count, "columns": columns}
    return Element("tileset", {"version": "1.8", "name": name} | {key: str(n) for key, n in sizes.items()})


def _brush(
    sets: Element, name: str, kind: str, colours: dict[str, Colour], tiles: Iterable[tuple[int, WangId]]
) -> None:
    joined = [(tile, wang) for tile, wang in tiles if any(wang)]
    brush = _add(sets, "wangset", name=name, type=kind, tile=joined[0][0])
    for label, colour in colours.items():
        code = "#" + bytes(round(channel) for channel in colour).hex()
        _add(brush, "wangcolor", name=label, color=code, tile=-1, probability=1)
    for tile, wang in joined:
        _add(brush, "wangtile", tileid=tile, wangid=",".join(map(str, wang)))


def _save_picture(image: Image.Image, path: Path) -> None:
    """With a palette, a picture is smaller and quicker to decode."""
    pixels, palette = imagequant.quantize_raw_rgba_bytes(image.tobytes(), *image.size, dithering_level=0)
    indexed = Image.frombytes("P", image.size, pixels)
    indexed.putpalette(palette, "RGBA")
    indexed.save(path, optimize=True)


def _save(tileset: Element, folder: Path) -> None:
    indent(tileset, " ")
    tileset.tail = "\n"
    with (folder / f"{tileset.get('name')}.tsx").open("wb") as file:
        ElementTree(tileset).write(file, "UTF-8", xml_declaration=True)


def _sheet(folder: Path, name: str, terrain: str, canvases: Sequence[Canvas]) -> Element:
    rows = len(canvases) // COLUMNS
    image = Image.new("RGBA", (COLUMNS * SQUARE, rows * SQUARE))
    tileset = _tileset(name, (SQUARE, SQUARE), len(canvases), COLUMNS)
    _add(tileset, "image", source=f"{name}.png", width=image.width, height=image.height)
    for tile, canvas in enumerate(canvases):
        image.paste(canvas.picture(), (tile % COLUMNS * SQUARE, tile // COLUMNS * SQUARE))
        if terrain:
            _add(tileset, "tile", id=tile, type=terrain)
    _save_picture(image, folder / f"{name}.png")
    return tileset


def _filled(shapes: list[WangId], spares: list[WangId]) -> list[WangId]:
    """The last row of a sheet is made up with more pictures of some shapes."""
    return shapes + (spares * COLUMNS)[: -len(shapes) % COLUMNS]


def write_grass(land: Land, folder: Path) -> None:
    swards = outlines.swards()
    shapes = _filled(swards[:3] * (PURE_SWARDS - 1) + swards, swards[:1])
    canvases = [Canvas(0, tile) for tile in range(len(shapes))]
    for canvas, wang in zip(canvases, shapes, strict=True):
        grounds.grass(canvas, land, outlines.sunshine(wang))
    tileset = _sheet(folder, "grass", "grass", canvases)
    tones = {"plain": land.grass, "light": land.sunlit, "dark": land.lush}
    _brush(_add(tileset, "wangsets"), "grass", "corner", tones, enumerate(shapes))
    _save(tileset, folder)


def write_grounds(land: Land, folder: Path) -> None:
    for sheet, ground in enumerate(grounds.GROUNDS, 1):
        blobs = outlines.blobs()
        shapes = [wang for wang in blobs for _ in range(outlines.copies(wang, ground.variety))]
        shapes = _filled(shapes, [wang for wang in blobs if outlines.copies(wang, 2) > 1])
        canvases = [Canvas(sheet, tile, wang[::2]) for tile, wang in enumerate(shapes)]
        for canvas, wang in zip(canvases, shapes, strict=True):
            ground.paint(canvas, land, outlines.depth(wang, ground.bend))
        tileset = _sheet(folder, ground.name, ground.terrain, canvases)
        colour = canvases[0].picture().convert("RGB").reduce(SQUARE).tobytes()
        _brush(
            _add(tileset, "wangsets"), ground.name, "mixed", {ground.name: tuple(colour)}, enumerate(shapes)
        )
        _save(tileset, folder)


def write_flowers(land: Land, folder: Path) -> None:
    canvases = [Canvas(len(grounds.GROUNDS) + 1, tile) for tile in range(FLOWERS)]
    for sort, canvas in enumerate(canvases):
        grounds.flowers(canvas, land, sort)
    _save(_sheet(folder, "flowers", "", canvases), folder)


def write_scenery(land: Land, folder: Path) -> None:
    props = scenery.props()
    pictures = [scenery.picture(land, prop) for prop in props]
    largest = max(image.width for image in pictures), max(image.height for image in pictures)
    tileset = _tileset("scenery", largest, len(props), 0)
    _add(tileset, "tileoffset", x=-scenery.MARGIN, y=scenery.MARGIN)
    _add(tileset, "grid", orientation="orthogonal", width=1, height=1)
    (folder / "scenery").mkdir(exist_ok=True)
    for number, (prop, image) in enumerate(zip(props, pictures, strict=True)):
        source = f"scenery/{prop.name}.png"
        _save_picture(image, folder / source)
        tile = _add(tileset, "tile", id=number, type=prop.sort if prop.landmark else prop.terrain)
        if prop.landmark:
            _add(_add(tile, "properties"), "property", name="terrain", value=prop.terrain)
        _add(tile, "image", width=image.width, height=image.height, source=source)
    sets = _add(tileset, "wangsets")
    linked = [(number, prop) for number, prop in enumerate(props) if prop.links]
    for sort, members in groupby(linked, lambda member: member[1].sort):
        tiles = [(number, tuple(n for link in prop.links for n in (link, 0))) for number, prop in members]
        _brush(sets, sort, "edge", {sort: land.stone}, tiles)
    _save(tileset, folder)


WRITERS = {"grass": write_grass, "grounds": write_grounds, "flowers": write_flowers, "scenery": write_scenery}
