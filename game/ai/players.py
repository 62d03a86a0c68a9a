"""Computer players by name."""

import importlib
import sys
import zlib
from collections.abc import Mapping
from pathlib import Path
from typing import Final

from game.ai.knight import Knight
from game.ai.marshal import Marshal
from game.ai.player import Player
from game.ai.random_player import RandomPlayer
from game.ai.squire import Squire
from game.problems import BadInputError, Problem, unknown

HUMAN: Final = "human"
DEFAULT: Final = "knight"
PLAYERS: Final[dict[str, type[Player]]] = {
    "random": RandomPlayer,
    "squire": Squire,
    "knight": Knight,
    "marshal": Marshal,
}

_entrants: dict[str, type[Player]] = {}


def enter(name: str) -> type[Player]:
    """Like `player_type`, but `module:Class` is imported, and known by that name from then on.

    This runs code, so it is for names that the user typed, never for one out of a map or a save.
    """
    module, colon, class_name = name.partition(":")
    if colon and name not in _entrants:
        _entrants[name] = _imported(module, class_name)
    return player_type(name)


def entrants() -> list[str]:
    """For another process to `enter`."""
    return list(_entrants)


def _imported(module: str, class_name: str) -> type[Player]:
    if not all(part.isidentifier() for part in (*module.split("."), class_name)):
        raise _refusal("write a player of your own as module:Class, such as brawler:Brawler for brawler.py.")
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))
    try:
        found = getattr(importlib.import_module(module), class_name, None)
    except Exception as error:
        raise _refusal(
            f'cannot import "{module}" from this folder or from Python\'s path: {error}'
        ) from error
    if not (isinstance(found, type) and issubclass(found, Player)):
        raise _refusal(f'"{module}" has no class "{class_name}" that derives from game.ai.player.Player.')
    return found


def _refusal(text: str) -> BadInputError:
    return BadInputError(Problem("", "--player", text))


def player_type(name: str) -> type[Player]:
    """Raises BadInputError for a name that is no player's. It never imports anything."""
    if found := PLAYERS.get(name) or _entrants.get(name):
        return found
    raise _refusal(unknown("player", name, [HUMAN, *PLAYERS]))


def seat_players(players: Mapping[str, str], seed: int) -> dict[str, Player]:
    """A player for each side that is not human. Their seeds tell them nothing of the battle's dice."""
    return {
        side: player_type(name)(zlib.crc32(f"{seed} {side}".encode()))
        for side, name in players.items()
        if name != HUMAN
    }
