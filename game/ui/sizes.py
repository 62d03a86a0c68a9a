"""The sizes that a window may have. It imports no pygame, so the command line can check one at once."""

from typing import Final

from game.problems import BadInputError, Problem

SMALLEST: Final = (1280, 720)
LARGEST: Final = (7680, 4320)


def checked(size: tuple[int, int]) -> tuple[int, int]:
    if not all(low <= side <= high for low, side, high in zip(SMALLEST, size, LARGEST, strict=True)):
        advice = "Use a size from {}x{} to {}x{}.".format(*SMALLEST, *LARGEST)
        raise BadInputError(Problem("", "--size", f"a window cannot be {size[0]}x{size[1]}. {advice}"))
    return size
