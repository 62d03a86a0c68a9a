"""Reading maps, and writing and reading saves, from Python."""

from collections.abc import Callable, Iterator
from functools import partial

from game.ai.players import seat_players
from game.content.battles import load_battle
from game.content.library import shipped_library
from game.rules.battle import Battle
from game.storage.saves import Game, read_game, save_of, write_game
from tools.benchmarks.fields import country, saved
from tools.benchmarks.figures import Bench, Figure, timed


def maps(bench: Bench) -> Iterator[Figure]:
    shipped_library()
    for size, a_side, most in (((40, 30), 6, 50), ((256, 256), 60, 1000)):
        load = partial(load_battle, saved(bench.folder, country(size, a_side)))
        yield Figure("Loading a map of {}x{}".format(*size), timed(load, "ms"), "ms", most)


def at_round(battle: Battle, number: int) -> Battle:
    """Played by knights until that round has begun."""
    knights = seat_players({side.name: "knight" for side in battle.scenario.sides}, 0)
    while (decision := battle.decision) and (battle.state.round < number or decision.answers):
        battle.apply(knights[decision.side].choose(battle, decision))
    return battle


def saves(bench: Bench) -> Iterator[Figure]:
    path = bench.folder / "battle.caracole-save"
    for size, a_side in (((30, 20), 6), ((100, 60), 60)):
        loaded = load_battle(saved(bench.folder, country(size, a_side)))
        game = Game(loaded, at_round(Battle.begin(loaded.scenario, 0), 5), loaded.scenario.players)
        works: dict[str, Callable[[], object]] = {
            "An autosave's share of the frame": partial(save_of, game.battle, game.players),
            "Saving": partial(write_game, path, game),
            "Loading a save": partial(read_game, path),
        }
        for label, work in works.items():
            yield Figure(f"{label}, {a_side} a side in round 5", timed(work, "ms", 3, bench.now), "ms")
