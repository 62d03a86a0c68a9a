"""What a computer player is."""

from random import Random

from game.model.commands import Command
from game.rules.battle import Battle, Decision


class Player:
    """Plays one side of one battle. It must leave the battle as it found it."""

    def __init__(self, seed: int) -> None:
        self.random = Random(seed)
        """For its own whims. It has nothing to do with the battle's dice."""

    def choose(self, battle: Battle, decision: Decision) -> Command:
        raise NotImplementedError
