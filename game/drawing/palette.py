"""The named colours of the look. The sides' colours are in `liveries`."""

Colour = tuple[int, ...]
"""Red, green, blue and, if wanted, opacity, each from 0 to 255."""


def rgb(code: str) -> Colour:
    return tuple(bytes.fromhex(code))


def rgba(colour: Colour) -> Colour:
    return (*colour, 255)[:4]


def faded(colour: Colour, opacity: int) -> Colour:
    return (*colour[:3], opacity)


def mix(first: Colour, second: Colour, share: float) -> Colour:
    """The colour `share` of the way from the first to the second."""
    return tuple(round(a + (b - a) * share) for a, b in zip(first, second, strict=False))


# Panels and their text
PANEL = rgb("171c28")
PANEL_LIT = rgb("262e40")
SLATE = rgb("3e4a64")
SLATE_DARK = rgb("202738")
SLATE_EDGE = rgb("58647e")
NIGHT = rgb("060a12")
BRASS = rgb("b99552")
HAIRLINE = rgb("584c39")
PAPER = rgb("f4ecd8")
MUTED = rgb("a4adbd")
INK = rgb("18141e")
GOLD = rgb("ffd04a")
GOOD = rgb("9be08a")
BAD = rgb("ffb0a0")
TERM = rgb("a9dcff")

# Marks on the board
REACH = rgb("d6f0ff")
ARC = rgb("b98cff")
DANGER = rgb("ff4d3d")
MOUNT_HEALTH = rgb("e6cf9e")
