"""Keeps the computer's turns brisk: the longer they have been running over, the faster they play."""

from typing import Final

_ALLOWANCE: Final = 0.62
"""Seconds for one unit's turn."""
_SLOWEST, _FASTEST = 1.0, 2.2
_QUICKENING: Final = 0.5
"""What each second overdue adds to the pace."""


class Tempo:
    def __init__(self) -> None:
        self._overdue = 0.0

    def spend(self, seconds: float) -> float:
        """Notes time spent watching, and returns the pace for it."""
        self._overdue = min(self._overdue + seconds, (_FASTEST - _SLOWEST) / _QUICKENING + _ALLOWANCE)
        return min(_FASTEST, _SLOWEST + _QUICKENING * self._overdue)

    def end_turn(self) -> None:
        self._overdue = max(0, self._overdue - _ALLOWANCE)
