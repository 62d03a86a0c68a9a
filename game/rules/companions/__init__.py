"""Animal companions: four archetypes, each with a track of five steps."""

# ruff: noqa: F401, I001
from game.rules.companions import owners, war, guard, hunting, mount
