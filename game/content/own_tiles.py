"""The tileset from which a GM places their own kinds, solid objects and terrain in Tiled."""

from collections.abc import Iterator
from typing import Final, NamedTuple
from xml.etree.ElementTree import Element

from game.content.findings import Spot
from game.content.library import shipped_library
from game.content.marks import COLOURS
from game.content.painting import SQUARE
from game.content.tiled.documents import plain, whole
from game.model.statblocks import Kind, Library, Solid, Terrain

OWN_TILESET: Final = "tilesets/own.tsx"


class Piece(NamedTuple):
    """What one tile stands for."""

    block: Kind | Solid | Terrain
    livery: int = 0

    @property
    def marks(self) -> dict[str, str]:
        match self.block:
            case Kind(name=name):
                return {"kind": name, "side": COLOURS[self.livery]}
            case Solid(name=name):
                return {"solid": name}
        return {"terrain": self.block.name}

    def tile(self, number: int) -> Element:
        marks = (plain("property", name=name, value=value) for name, value in self.marks.items())
        class_ = {Kind: "unit", Solid: "solid"}.get(type(self.block), "")
        return plain("tile", plain("properties", *marks), id=number, type=class_)


def pieces_of(library: Library) -> Iterator[Piece]:
    """Each kind in every livery, and then the solid objects."""
    yield from (Piece(kind, livery) for kind in library.kinds.values() for livery in range(len(COLOURS)))
    yield from map(Piece, library.solids.values())


def own_pieces(library: Library) -> list[Piece]:
    shipped = shipped_library()
    usual = [piece.marks for piece in (*pieces_of(shipped), *map(Piece, shipped.terrain.values()))]
    every = (*pieces_of(library), *map(Piece, library.terrain.values()))
    return [piece for piece in every if piece.marks not in usual]


def empty_tileset() -> Element:
    return plain("tileset", version="1.8", name="own", tilewidth=SQUARE, tileheight=SQUARE, columns=0)


def stock(tileset: Element, piece: Piece, spot: Spot) -> str:
    """Give a piece a tile unless it has one, and say where its picture goes, from the tileset's folder.

    Maps refer to tiles by id, so none is ever moved or taken away.
    """
    tiles = {whole(tile, "id", spot): tile for tile in tileset.iterfind("tile")}
    new = max(tiles, default=-1) + 1
    number = next((n for n, tile in tiles.items() if piece.marks.items() <= _marks(tile).items()), new)
    picture = f"own/{number}.png"
    if number == new:
        tile = piece.tile(number)
        tile.append(plain("image", source=picture, width=SQUARE, height=SQUARE))
        tileset.append(tile)
        tileset.set("tilecount", str(len(tiles) + 1))
    return picture


def _marks(tile: Element) -> dict[str | None, str | None]:
    return {mark.get("name"): mark.get("value") for mark in tile.iterfind("properties/property")}
