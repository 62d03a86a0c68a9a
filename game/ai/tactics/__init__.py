"""Ways to spend a turn, one to a file. A file takes effect by being imported here.

It adds a function to `plans.TACTICS`, and the orders that it knows to `plans.MASTERED`.
"""

# ruff: noqa: F401
from game.ai.tactics import (
    casting,
    companions,
    dashes,
    drives,
    errands,
    husbandry,
    improvising,
    manoeuvres,
    sidesteps,
    standing,
    walks,
)
