"""Sets of squares as big integers, one bit a square, so that a whole frontier moves in one shift."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import compress
from typing import Final

from game.grid.squares import OFFSETS, Direction, Square

Mask = int

_FEW: Final = 64
"""More squares than this are quicker to pick out of a table than to find one by one."""
_FLAGS: Final = bytes.maketrans(b"01", b"\0\1")


@lru_cache(maxsize=4)
def _square_of_each_bit(width: int, height: int) -> tuple[Square, ...]:
    return tuple([(x, y) for y in range(height) for x in range(width + 1)])


class Grid:
    """The geometry of a board. Each row ends in one spare bit, so that no shift wraps round."""

    __slots__ = ("everywhere", "height", "strides", "width")

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.strides = tuple(dy * (width + 1) + dx for dx, dy in OFFSETS)
        self.everywhere: Mask = int(("0" + "1" * width) * height, 2)

    def __contains__(self, square: Square) -> bool:
        return 0 <= square[0] < self.width and 0 <= square[1] < self.height

    def bit(self, square: Square) -> Mask:
        """Empty for a square off the board."""
        x, y = square
        return 1 << (y * (self.width + 1) + x) if 0 <= x < self.width and 0 <= y < self.height else 0

    def mask(self, squares: Iterable[Square]) -> Mask:
        mask = 0
        for square in squares:
            mask |= self.bit(square)
        return mask

    def mask_of_rows(self, rows: Iterable[Iterable[bool]]) -> Mask:
        digits = "0".join("".join(["1" if marked else "0" for marked in row]) for row in rows)
        return int(digits[::-1], 2)

    def squares(self, mask: Mask) -> Iterator[Square]:
        """In reading order."""
        if mask.bit_count() <= _FEW:
            return self._one_by_one(mask)
        first = (mask & -mask).bit_length() - 1
        flags = bin(mask >> first)[:1:-1].encode().translate(_FLAGS)
        return compress(_square_of_each_bit(self.width, self.height)[first : first + len(flags)], flags)

    def _one_by_one(self, mask: Mask) -> Iterator[Square]:
        stride, index = self.width + 1, -1
        while mask:
            skipped = (mask & -mask).bit_length()
            index += skipped
            mask >>= skipped
            yield index % stride, index // stride

    def shift(self, mask: Mask, direction: Direction) -> Mask:
        stride = self.strides[direction]
        return (mask << stride if stride > 0 else mask >> -stride) & self.everywhere

    def spread(self, mask: Mask, steps: int = 1) -> Mask:
        """Every square within that many steps, whatever the ground."""
        stride, everywhere = self.width + 1, self.everywhere
        for _ in range(steps):
            mask |= mask << 1 | mask >> 1
            mask = (mask | mask << stride | mask >> stride) & everywhere
        return mask
