"""What a computer player is."""

from random import Random
from typing import ClassVar

from game.model.commands import Command
from game.rules.battle import Battle, Decision


class Player:
    """Plays one side of one battle. It must leave the battle as it found it.

    A choice should follow from the battle and the player's seed alone, so that a save changes nothing.
    """

    slow: ClassVar[bool] = False
    """Whether a choice can outlast a frame, so that the window must have it made in another process."""

    def __init__(self, seed: int) -> None:
        self.seed = seed
        """It has nothing to do with the battle's dice."""

    def choose(self, battle: Battle, decision: Decision) -> Command:
        raise NotImplementedError

    def whims(self, battle: Battle) -> Random:
        """Chance for one choice. It is the same whenever the battle stands where it does now."""
        return Random(self.seed << 32 | len(battle.log))
