"""Beasts: mounts that keep their momentum, and are handled with narrative dice."""

# ruff: noqa: F401, I001
from game.rules.beasts import handling, strain, momentum, driving, flying, climbing
from game.rules.beasts import use_weapon, tactics, pushing, tending, untrained
