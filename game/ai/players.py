"""Computer players by name."""

import zlib
from collections.abc import Callable, Mapping
from typing import Final

from game.ai.player import Player
from game.ai.random_player import RandomPlayer
from game.problems import BadInputError, Problem, unknown

HUMAN: Final = "human"
DEFAULT: Final = "knight"
PLAYERS: Final[dict[str, Callable[[int], Player]]] = {"random": RandomPlayer, "knight": RandomPlayer}


def player_type(name: str) -> Callable[[int], Player]:
    """Raises BadInputError for a name that is no player's."""
    if name not in PLAYERS:
        raise BadInputError(Problem("", "--player", unknown("player", name, [HUMAN, *PLAYERS])))
    return PLAYERS[name]


def seat_players(players: Mapping[str, str], seed: int) -> dict[str, Player]:
    """A player for each side that is not human. Their seeds tell them nothing of the battle's dice."""
    return {
        side: player_type(name)(zlib.crc32(f"{seed} {side}".encode()))
        for side, name in players.items()
        if name != HUMAN
    }
