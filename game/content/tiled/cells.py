"""The tiles of a layer, out of any encoding and any chunks, onto one grid."""

import sys
import zlib
from array import array
from base64 import b64decode, b64encode
from collections.abc import Iterable, Sequence
from typing import Final, NamedTuple, TypeAlias
from xml.etree.ElementTree import Element

from game.content.findings import Spot
from game.content.limits import SQUARES_A_SIDE
from game.content.tiled.documents import plain, whole

Cells: TypeAlias = "array[int]"
"""Tiled's numbers for tiles, with their flips in the top bits, row by row."""

HEX_TURN: Final = 1 << 28
"""A flag for hexagonal maps, which lingers in a map that once was one."""

_CHUNK_SPAN: Final = 2 * SQUARES_A_SIDE
"""Chunks reach past the tiles that they hold, so they may span more than a map."""
_ANY_ZLIB_HEADER: Final = zlib.MAX_WBITS | 32
_WITHOUT_HEX_TURN: Final = bytes(byte & ~(HEX_TURN >> 24) for byte in range(256))


class Area(NamedTuple):
    x: int
    y: int
    width: int
    height: int


class Chunk(NamedTuple):
    area: Area
    cells: Cells


def span(areas: Sequence[Area]) -> Area:
    left, top = min(area.x for area in areas), min(area.y for area in areas)
    right, bottom = max(a.x + a.width for a in areas), max(a.y + a.height for a in areas)
    return Area(left, top, right - left, bottom - top)


def limit_size(area: Area, spot: Spot, most: int = SQUARES_A_SIDE) -> None:
    if max(area.width, area.height) > most:
        raise spot.past_limit(
            f"the map is too large at {area.width}×{area.height} squares. "
            f"The limit is {SQUARES_A_SIDE}×{SQUARES_A_SIDE}: crop it with Map > Resize Map."
        )


def chunks_of(layer: Element, map_area: Area, spot: Spot) -> list[Chunk]:
    """A finite layer is one chunk."""
    data = layer.find("data")
    if data is None:
        return []
    parts = [(chunk, _area(chunk, map_area, spot)) for chunk in data.iterfind("chunk")]
    if not parts and (len(data) or (data.text or "").strip()):
        parts = [(data, _area(layer, map_area, spot))]
    if parts:
        limit_size(span([area for _, area in parts]), spot, _CHUNK_SPAN)
    if sum(area.width * area.height for _, area in parts) > _CHUNK_SPAN**2:
        raise spot.past_limit("its chunks lie on top of each other. Save the map from Tiled again.")
    return [Chunk(area, _decode(part, data, area.width * area.height, spot)) for part, area in parts]


def painted(chunks: Iterable[Chunk]) -> list[Area]:
    """The stretch of each row that holds tiles."""
    stretches = []
    for (x, y, width, height), cells in chunks:
        for row in range(height):
            raw = cells[row * width : (row + 1) * width].tobytes()
            first, last = (len(raw) - len(raw.lstrip(b"\0"))) // 4, (len(raw.rstrip(b"\0")) - 1) // 4
            if first <= last:
                stretches.append(Area(x + first, y + row, last - first + 1, 1))
    return [span(stretches)] if stretches else []


def joined(chunks: Iterable[Chunk], area: Area) -> Element:
    """The <data> of a layer that covers exactly this area."""
    grid = array("I", bytes(4 * area.width * area.height))
    for (x, y, width, height), cells in chunks:
        left, right = max(x, area.x), min(x + width, area.x + area.width)
        for row in range(max(y, area.y), min(y + height, area.y + area.height)) if left < right else ():
            start, end = (row - y) * width + left - x, (row - area.y) * area.width + left - area.x
            grid[end : end + right - left] = cells[start : start + right - left]
    raw = bytearray(_little_endian(grid))
    raw[3::4] = raw[3::4].translate(_WITHOUT_HEX_TURN)
    data = plain("data", encoding="base64")
    data.text = b64encode(raw).decode()
    return data


def _little_endian(cells: Cells) -> Cells:
    if sys.byteorder == "big":
        cells.byteswap()
    return cells


def _area(element: Element, map_area: Area, spot: Spot) -> Area:
    x, y = (whole(element, name, spot, least=None) for name in "xy")
    width = whole(element, "width", spot, map_area.width, least=1)
    return Area(x, y, width, whole(element, "height", spot, map_area.height, least=1))


def _decode(part: Element, data: Element, count: int, spot: Spot) -> Cells:
    encoding, text = data.get("encoding", ""), (part.text or "").strip()
    try:
        if encoding == "csv":
            cells = array("I", map(int, text.rstrip(",").split(",", count)))
        elif encoding == "base64":
            raw = _expand(b64decode(text), data.get("compression", ""), 4 * count, spot)
            cells = _little_endian(array("I", raw))
        elif not encoding:
            cells = array("I", (int(tile.get("gid", 0)) for tile in part.iterfind("tile")))
        else:
            raise spot.refusal(f'the encoding "{encoding}" is not one of Tiled\'s. Save the layer as CSV.')
    except (ValueError, OverflowError, zlib.error):
        cells = array("I")
    if len(cells) != count:
        raise spot.refusal(
            f"its tile data is damaged: it should hold exactly {count} tiles. "
            "Save the map from Tiled again, or go back to an earlier copy."
        )
    return cells


def _expand(raw: bytes, compression: str, size: int, spot: Spot) -> bytes:
    """Stops one tile past the right size, however much more there is."""
    if compression in ("zlib", "gzip"):
        return zlib.decompressobj(_ANY_ZLIB_HEADER).decompress(raw, size + 4)
    if compression == "zstd":
        import zstandard

        try:
            return zstandard.ZstdDecompressor().stream_reader(raw).read(size + 4)
        except zstandard.ZstdError:
            return b""
    if compression:
        raise spot.refusal(f'the compression "{compression}" is not one of Tiled\'s. Save the layer as CSV.')
    return raw
