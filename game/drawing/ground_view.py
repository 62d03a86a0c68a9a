"""The ground as the window shows it: painted a chunk at a time, and kept while it stays near the view."""

from collections import OrderedDict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Final

from pygame import Rect, Surface

from game.content.tiled.tilemap import TileMap
from game.drawing.ground import Ground, backdrop, frame_at

_CHUNK: Final = 256
"""In pixels, whatever the zoom, so that neither the work nor the memory depends on the size of the map."""
_KEPT_FOR_EACH_SHOWN: Final = 1.4


@dataclass(slots=True)
class _Chunk:
    surface: Surface
    painted_at: int = 0
    stale_at: int | None = 0
    """When one of its tiles next changes frame."""


class GroundView:
    """`origin` is the pixel of the target where the map's top left falls, and `cell` the side of a square."""

    def __init__(self, tilemap: TileMap) -> None:
        self.map = tilemap
        self._ground = Ground(tilemap)
        self._cell = 0
        self._chunks: OrderedDict[tuple[int, int], _Chunk] = OrderedDict()
        self._spare: list[Surface] = []

    def draw(self, target: Surface, origin: tuple[int, int], cell: int, ms: int = 0) -> None:
        """Paints the board's rectangle within the target's clip. `ms` is the time for animated tiles."""
        if cell != self._cell:
            self._spare += [chunk.surface for chunk in self._chunks.values()]
            self._cell, self._chunks = cell, OrderedDict()
        board = Rect(0, 0, self.map.width * cell, self.map.height * cell)
        for x, y in self._corners(target.get_clip(), origin, cell):
            area = Rect(0, 0, board.width - x, board.height - y)
            target.blit(self._chunk((x, y), ms).surface, (origin[0] + x, origin[1] + y), area)
        most = _KEPT_FOR_EACH_SHOWN * (target.width // _CHUNK + 2) * (target.height // _CHUNK + 2)
        while len(self._chunks) > most:
            self._spare = [self._chunks.popitem(last=False)[1].surface]

    def next_change(self, view: Rect, origin: tuple[int, int], cell: int, ms: int) -> int | None:
        """The milliseconds until what was last drawn in the view changes; None if it never will."""
        chunks = (self._chunks.get(corner) for corner in self._corners(view, origin, cell))
        times = [chunk.stale_at for chunk in chunks if chunk and chunk.stale_at is not None]
        return max(min(times) - ms, 0) if times else None

    def _corners(self, view: Rect, origin: tuple[int, int], cell: int) -> Iterator[tuple[int, int]]:
        shown = view.move(-origin[0], -origin[1]).clip(0, 0, self.map.width * cell, self.map.height * cell)
        if shown:
            for y in range(shown.top - shown.top % _CHUNK, shown.bottom, _CHUNK):
                for x in range(shown.left - shown.left % _CHUNK, shown.right, _CHUNK):
                    yield x, y

    def _chunk(self, corner: tuple[int, int], ms: int) -> _Chunk:
        chunk = self._chunks.get(corner)
        if chunk is None:
            surface = self._spare.pop() if self._spare else Surface((_CHUNK, _CHUNK), 0, 32)
            chunk = self._chunks[corner] = _Chunk(surface)
        self._chunks.move_to_end(corner)
        if chunk.stale_at is not None and not chunk.painted_at <= ms < chunk.stale_at:
            chunk.surface.fill(backdrop(self.map))
            animated = self._ground.paint(chunk.surface, corner, (self._cell, self._cell), ms)
            waits = [wait for gid in animated if (wait := frame_at(self.map.tiles[gid].frames, ms)[1])]
            chunk.painted_at, chunk.stale_at = ms, ms + min(waits) if waits else None
        return chunk
