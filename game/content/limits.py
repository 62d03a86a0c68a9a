"""How much a map may ask of us. Maps come from strangers, so each is checked before the memory is spent."""

from collections import Counter
from typing import Final

from game.content.findings import Spot

SQUARES_A_SIDE: Final = 256
GROUP_DEPTH: Final = 16
FILE_BYTES: Final = 16 << 20
IMAGE_SIDE: Final = 8192
ELEMENTS_A_FILE: Final = 600_000
LARGEST_NUMBER: Final = 1e7

IN_ALL: Final = {
    "layers": 64,
    "groups": 256,
    "objects": 10_000,
    "units": 1000,
    "zones": 200,
    "squares in zones": 4 * SQUARES_A_SIDE**2,
    "corners of polygons": 100_000,
    "properties": 200_000,
    "tilesets": 256,
    "tiles in its tilesets": 200_000,
    "frames of animation": 100_000,
    "files": 4000,
    "bytes of files": 128 << 20,
    "pixels of images": 2 * IMAGE_SIDE**2,
}


class Budget:
    """What one map has used so far."""

    def __init__(self) -> None:
        self._spent: Counter[str] = Counter()

    def spend(self, what: str, amount: int, spot: Spot) -> None:
        self._spent[what] += amount
        if self._spent[what] > IN_ALL[what]:
            raise spot.past_limit(f"the map has too many {what}: the limit is {IN_ALL[what]:,}. Remove some.")
