"""A saved battle. It holds its own map, stat blocks and events, so it needs no other file (docs/saves.md)."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Final, NamedTuple, cast, get_args

import msgspec
from msgspec import Meta, Raw, Struct
from msgspec.structs import replace

from game.content.battles import LoadedBattle, unpack_battle
from game.content.catalogue import shipped_battles
from game.content.limits import IN_ALL
from game.content.marks import Player
from game.model.events import Event
from game.model.scenario import Scenario
from game.model.tagged import revive
from game.problems import BadInputError
from game.rules import snapshot
from game.rules.battle import Battle
from game.rules.referee import MOST_ADDED
from game.storage.records import Format, damaged
from game.storage.soundness import check_battle, check_events, check_start, distrusting

STAND_IN: Final[Player] = "knight"
"""For a player of the user's own. A save names only the game's, so it can never have code imported."""


class Game(NamedTuple):
    loaded: LoadedBattle
    battle: Battle
    players: Mapping[str, str]


class Seat(Struct, frozen=True):
    side: str
    livery: Annotated[int, Meta(ge=0, le=3)]
    player: Player
    won: bool


class Save(Struct, frozen=True, kw_only=True):
    """All but `battle` can be listed without the rules."""

    name: str
    """The player's name for it. An automatic save has none."""
    title: str
    round: int
    seats: Annotated[tuple[Seat, ...], Meta(max_length=4)]
    finished: bool
    shipped: str
    """The shipped battle that this is, if it can earn a medal."""
    battle: Raw


SAVE: Final = Format("saved battle", Save, largest=32 << 20, largest_attachment=IN_ALL["bytes of files"])
"""The attachment is the map, as a lean pack."""


def freeze(battle: Battle) -> Raw:
    return Raw(snapshot.encode(battle.state))


def thaw(frozen: Raw, file: object) -> Battle:
    """Raises BadInputError, naming `file`, unless the battle can be played on."""
    with distrusting(file):
        saved = msgspec.json.decode(frozen, type=snapshot.Snapshot)
        start = check_start(revive(Event, saved.log[0]))
        if not 0 <= len(saved.entities) - 1 - len(start.creatures) <= 2 * MOST_ADDED:
            raise ValueError("it has more or fewer creatures than it could have")
        battle = Battle.restore(saved)
        check_battle(battle)
    return battle


def shipped_name(loaded: LoadedBattle, scenario: Scenario) -> str:
    """The name of the shipped battle, when that is what is being played, with its own forces."""
    name = loaded.path.stem if loaded.path else ""
    return name if name and shipped_battles().get(name) == loaded.path and scenario == loaded.scenario else ""


def save_of(battle: Battle, players: Mapping[str, str], shipped: str = "", name: str = "") -> Save:
    scenario, verdict = battle.scenario, battle.verdict
    winners = verdict.winners if verdict else ()
    return Save(
        name=name,
        title=scenario.title,
        round=battle.state.round,
        seats=tuple(
            Seat(side.name, side.livery, _nameable(players[side.name]), side.name in winners)
            for side in scenario.sides
        ),
        finished=verdict is not None,
        shipped=shipped,
        battle=freeze(battle),
    )


def _nameable(player: str) -> Player:
    return cast(Player, player) if player in get_args(Player) else STAND_IN


def write_game(path: Path, game: Game, name: str = "") -> None:
    loaded, battle, players = game
    save = save_of(battle, players, shipped_name(loaded, battle.scenario), name)
    SAVE.write(path, save, loaded.packed(lean=True))


def read_game(path: Path) -> Game:
    """Raises BadInputError for a file that is damaged or newer. It never writes."""
    save, pack = SAVE.read_whole(path)
    battle = thaw(save.battle, path)
    players = {seat.side: seat.player for seat in save.seats}
    if players.keys() != {side.name for side in battle.scenario.sides}:
        raise damaged(path, "its players are not those of its sides")
    loaded = map_for(battle.scenario, pack)
    return Game(replace(loaded, path=shipped_battles().get(save.shipped)), battle, players)


def read_events(path: Path) -> tuple[LoadedBattle, list[Event]]:
    """What it takes to watch a save, whatever the rules now make of it."""
    save, pack = SAVE.read_whole(path)
    with distrusting(path):
        log = msgspec.json.decode(save.battle, type=snapshot.Snapshot).log
        events = [revive(Event, event) for event in log]
        return map_for(check_events(events).scenario, pack), events


def map_for(scenario: Scenario, pack: bytes = b"") -> LoadedBattle:
    """The map in the pack, or one painted from the terrain when there is none that this release can read."""
    loaded = None
    with suppress(BadInputError):
        loaded = unpack_battle(pack, scenario.title)
    if loaded is None or loaded.scenario.terrain != scenario.terrain:
        from game.content.plain_maps import map_from_terrain

        loaded = map_from_terrain(scenario)
    return replace(loaded, scenario=scenario)
