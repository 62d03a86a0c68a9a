"""A Tiled map once it is read: what to draw, and what its objects say."""

from collections.abc import Sequence
from typing import Final

from msgspec import Struct

from game.content.images import Image
from game.content.tiled.shapes import Point, Shape

Colour = tuple[int, int, int, int]
WHITE: Final[Colour] = (255, 255, 255, 255)

Properties = dict[str, str]
"""Custom properties that have a value. Their names are keys (`names.key`)."""


class Cutting(Struct, frozen=True):
    """A rectangle of an image, turned as a tile may be."""

    image: Image
    area: tuple[int, int, int, int]
    transparent: Colour | None = None
    transposed: bool = False
    """Its axes are swapped, before any flip."""
    flip_x: bool = False
    flip_y: bool = False


class Frame(Struct, frozen=True):
    cutting: Cutting
    box: tuple[float, float, float, float]
    """Where it is drawn: left, top, width and height, in pixels from its square's top left."""
    milliseconds: int = 0


class Tile(Struct, frozen=True):
    label: str
    """What to call it in a message."""
    class_: str
    properties: Properties
    frames: tuple[Frame, ...]
    """One for a still tile, and none if its picture is missing."""


class Layer(Struct, frozen=True, kw_only=True):
    name: str
    visible: bool
    offset: Point
    tint: Colour
    """Multiplies all that the layer draws. Its alpha includes the layer's opacity."""


class TileLayer(Layer, frozen=True, kw_only=True):
    rows: Sequence[Sequence[int]]
    """Keys of the map's `tiles`; 0 is no tile."""
    used: frozenset[int]

    @property
    def is_rules(self) -> bool:
        """It is never drawn, and marks terrain even when hidden."""
        return self.name.strip().lower() == "rules"


class ImageLayer(Layer, frozen=True, kw_only=True):
    cutting: Cutting
    repeat: tuple[bool, bool]


class MapObject(Struct, frozen=True, kw_only=True):
    id: int
    name: str
    class_: str
    properties: Properties
    """Its own, over those of its template, its tile and its class. A link to an object is `#` and its id."""
    visible: bool
    shape: Shape
    tile: int = 0
    size: Point = (0, 0)
    rotation: float = 0

    def __str__(self) -> str:
        name = f' "{self.name}"' if self.name else ""
        return f"{self.class_ or 'object'}{name} (id {self.id}) at square {self.shape.square}"


class ObjectLayer(Layer, frozen=True, kw_only=True):
    objects: tuple[MapObject, ...]
    """In the order in which they are drawn."""


class TileMap(Struct, frozen=True, kw_only=True, eq=False):
    label: str
    """What to call its file in a message."""
    width: int
    height: int
    tile_size: tuple[int, int]
    render_order: str
    background: Colour | None
    properties: Properties
    tiles: dict[int, Tile]
    layers: tuple[Layer, ...]
    """From the bottom up, with groups flattened."""

    @property
    def objects(self) -> list[MapObject]:
        """Hidden ones too, by id."""
        layers = (layer for layer in self.layers if isinstance(layer, ObjectLayer))
        return sorted((each for layer in layers for each in layer.objects), key=lambda each: each.id)
