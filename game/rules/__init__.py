"""The rules, one to a file. `battle.Battle` is the way in.

A rule file takes effect by being imported here, and hooks run in the order of import.
"""

# ruff: noqa: F401, I001
from game.rules import walking, fences, gaits, turning
from game.rules import attack, melee, missiles, reins, reprisal, brace
from game.rules import saddle, saddle_hang, falls, recovery, loose_horses
from game.rules import weather, messages, objectives, rounds
from game.rules import beasts, companions, wild_animals
from game.rules import exhaustion, spells
