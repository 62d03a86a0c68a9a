"""Dice as a hash of a seed and a counter, so that neither undo nor a reload can reroll them."""

_MASK = (1 << 64) - 1
_GOLDEN = 0x9E3779B97F4A7C15


def _scramble(value: int) -> int:
    """SplitMix64's finaliser."""
    value = ((value ^ (value >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
    value = ((value ^ (value >> 27)) * 0x94D049BB133111EB) & _MASK
    return value ^ (value >> 31)


def draw(seed: int, counter: int) -> int:
    """64 well-mixed bits. Neighbouring seeds give unrelated streams."""
    return _scramble((_scramble(seed & _MASK) + (counter + 1) * _GOLDEN) & _MASK)


def face(seed: int, counter: int, sides: int) -> int:
    return draw(seed, counter) % sides + 1
