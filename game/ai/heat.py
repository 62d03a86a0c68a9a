"""A score for every square at once."""

from typing import Final

from game.grid.bitboard import Mask

GRAIN: Final = 32
"""Scores are kept in whole parts of this many to the point."""


class Heat:
    """Each binary digit of the scores is one bitboard, so no square is ever visited by itself."""

    __slots__ = ("_digits", "_everywhere", "_floor")

    def __init__(self, everywhere: Mask) -> None:
        self._everywhere = everywhere
        self._digits: list[Mask] = []
        self._floor = 0

    def add(self, squares: Mask, score: float) -> None:
        amount, digits = round(score * GRAIN), self._digits
        if amount < 0:
            self._floor += amount
            amount, squares = -amount, self._everywhere ^ squares
        digits += [0] * (amount.bit_length() - len(digits))
        carry = 0
        for place, digit in enumerate(digits):
            if amount & 1:
                half = digit ^ squares
                digits[place], carry = half ^ carry, digit & squares | half & carry
            elif carry:
                digits[place], carry = digit ^ carry, digit & carry
            elif not amount:
                return
            amount >>= 1
        if carry:
            digits.append(carry)

    def best(self, squares: Mask) -> tuple[float, Mask]:
        """The highest score among some squares, and those that have it."""
        total = 0
        for digit in reversed(self._digits):
            if higher := squares & digit:
                squares, total = higher, total + total + 1
            else:
                total += total
        return (total + self._floor) / GRAIN, squares
