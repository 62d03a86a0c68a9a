"""Has pytmx read the normalised document, and keeps what it finds as a TileMap."""

from collections.abc import Callable
from functools import cache
from itertools import chain
from math import cos, radians, sin, tau
from typing import Any, Final
from xml.etree.ElementTree import Element

from game.content.findings import Spot
from game.content.images import Images
from game.content.sources import Sources
from game.content.tiled.documents import colour
from game.content.tiled.normalise import normalise
from game.content.tiled.shapes import Point, Shape
from game.content.tiled.tilemap import Cutting, ImageLayer, Layer, MapObject, ObjectLayer, TileLayer, TileMap
from game.content.tiled.tiles import Tiles, custom_properties

_CIRCLE: Final = tuple((0.5 + cos(tau * step / 64) / 2, 0.5 + sin(tau * step / 64) / 2) for step in range(64))
_BOX: Final = ((0, 0), (1, 0), (1, 1), (0, 1))


def read_map(sources: Sources, images: Images, spot: Spot) -> TileMap:
    """Raises when there is no map to give, and leaves lesser problems in the spot's findings."""
    tmx = _parse(normalise(sources, images, spot))
    tiles = Tiles(tmx, images)
    layers = tuple(
        _layer(each, tiles, images) for each in sorted(tmx.layers, key=lambda each: int(each.order))
    )
    if not spot.findings.failed:
        _warn_of_lost_tiles(layers, tiles, spot)
    return TileMap(
        label=spot.file,
        width=tmx.width,
        height=tmx.height,
        tile_size=(tmx.tilewidth, tmx.tileheight),
        render_order=tmx.renderorder,
        background=colour(tmx.backgroundcolor),
        properties=custom_properties(tmx.properties),
        tiles=tiles.used,
        layers=layers,
    )


def _parse(document: Element) -> Any:
    import pytmx

    def cutter(name: str, transparent: str | None, **_: object) -> Callable[..., object]:
        return lambda area=None, flags=None: (name, area, transparent)

    tmx = pytmx.TiledMap(image_loader=cutter, load_all=False, invert_y=False)
    tmx.filename = ""
    # It is asked once for every square of every layer, and the answer never changes.
    tmx.register_gid_check_flags = cache(tmx.register_gid_check_flags)
    return tmx.parse_xml(document)


def _layer(layer: Any, tiles: Tiles, images: Images) -> Layer:
    x, y = map(float, layer.shift.split())
    look: dict[str, Any] = {
        "name": layer.name,
        "visible": layer.shown == "1",
        "offset": (x, y),
        "tint": tuple(map(int, layer.tint.split())),
    }
    if hasattr(layer, "data"):
        used = frozenset(chain.from_iterable(layer.data)) - {0}
        for gid in used:
            tiles.use(gid)
        return TileLayer(**look, rows=layer.data, used=used)
    if hasattr(layer, "repeat"):
        image = images.by_name[layer.source]
        cutting = Cutting(image, (0, 0, *image.size), colour(layer.trans))
        return ImageLayer(**look, cutting=cutting, repeat=("x" in layer.repeat, "y" in layer.repeat))
    ordered = layer if layer.draworder == "index" else sorted(layer, key=lambda each: each.y)
    return ObjectLayer(
        **look, objects=tuple(_object(each, (x, y), look["visible"], tiles) for each in ordered)
    )


def _object(found: Any, shift: Point, shown: bool, tiles: Tiles) -> MapObject:
    left, top, width, height = 0.0, 0.0, found.width, found.height
    outline = getattr(found, "outline", "")
    if found.gid:
        tiles.use(found.gid)
        left, top, width, height = tiles.object_box(found.gid, width, height)
    if points := getattr(found, "points", None):
        corners = [(x - found.x, y - found.y) for x, y in points]
    elif outline == "point":
        corners = [(0, 0)]
    else:
        corners = [(left + x, top + y) for x, y in _figure(outline, width, height)]

    cosine, sine = cos(radians(found.rotation)), sin(radians(found.rotation))
    origin_x, origin_y = found.x + shift[0], found.y + shift[1]
    tile_width, tile_height = tiles.grid

    def in_squares(x: float, y: float) -> Point:
        return (origin_x + x * cosine - y * sine) / tile_width, (
            origin_y + x * sine + y * cosine
        ) / tile_height

    xs, ys = zip(*corners, strict=True)
    centre = in_squares((min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2)
    return MapObject(
        id=found.id,
        name=found.name,
        class_=found.type,
        properties=custom_properties(found.properties),
        visible=shown and found.visible,
        shape=Shape(centre, tuple(in_squares(x, y) for x, y in corners), closed=outline != "polyline"),
        tile=found.gid,
        size=(width, height),
        rotation=found.rotation,
    )


def _figure(outline: str, width: float, height: float) -> list[Point]:
    if outline == "capsule":  # A circle, with its halves drawn apart.
        across = min(width, height)
        return [
            (x * across + (x > 0.5) * (width - across), y * across + (y > 0.5) * (height - across))
            for x, y in _CIRCLE
        ]
    return [(x * width, y * height) for x, y in (_CIRCLE if outline == "ellipse" else _BOX)]


def _warn_of_lost_tiles(layers: tuple[Layer, ...], tiles: Tiles, spot: Spot) -> None:
    for layer in layers:
        if isinstance(layer, TileLayer) and (
            lost := {gid for gid in layer.used if not tiles.used[gid].frames}
        ):
            x, y = next(
                (x, y) for y, row in enumerate(layer.rows) for x, gid in enumerate(row) if gid in lost
            )
            spot.at(f'layer "{layer.name}" at square {x, y}').warn(
                f"{tiles.used[layer.rows[y][x]].label} has no picture, so nothing is drawn. Paint over it."
            )
