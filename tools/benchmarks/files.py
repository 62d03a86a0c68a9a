"""Making and reading maps, and writing and reading saves, from Python."""

import shutil
from collections.abc import Callable, Iterator
from functools import partial

from game.content.battles import load_battle
from game.content.library import shipped_library
from game.content.painting import paint
from game.content.plain_maps import load_draft
from game.rules.battle import Battle
from game.storage.saves import Game, read_game, save_of, write_game
from game.storage.shelves import NAMED, OWN_MAPS, REPLAYS, UNFINISHED
from tools.benchmarks.engine import at_round
from tools.benchmarks.fields import battlefield, country, saved
from tools.benchmarks.figures import Bench, Figure, timed


def game_at(bench: Bench, round_: int) -> Game:
    """Between two people."""
    loaded = load_draft(battlefield(bench))
    return Game(loaded, at_round(Battle.begin(loaded.scenario, 0), round_), {"blue": "human", "red": "human"})


def fill_shelves(bench: Bench) -> None:
    """The folder of someone who has played a while: four of each sort of file, or forty."""
    game = game_at(bench, 4)
    write_game(save := bench.folder / "save", game)
    write_game(replay := bench.folder / "replay", game._replace(battle=at_round(game.battle, 999)))
    field = saved(bench.folder, battlefield(bench))
    for shelf, file in ((UNFINISHED, save), (NAMED, save), (REPLAYS, replay), (OWN_MAPS, field)):
        shelf.folder.mkdir(parents=True)
        for number in range(4 * bench.scale):
            shutil.copy(file, shelf.folder / f"{number}{shelf.suffix or file.suffix}")


def files(bench: Bench) -> Iterator[Figure]:
    shipped_library()
    size, most = bench.pick(((40, 30), 50), ((256, 256), 1000))
    load = partial(load_battle, saved(bench.folder, country(size, 6 * bench.scale)))
    yield Figure("Loading a map of 40x30, or of 256x256", timed(load, "ms"), "ms", most)
    path, game = bench.folder / "battle.caracole-save", game_at(bench, 5)
    works: dict[str, Callable[[], object]] = {
        "Generating and painting a field": lambda: paint(battlefield(bench)),
        "An autosave's share of the frame, in round 5": partial(save_of, game.battle, game.players),
        "Saving": partial(write_game, path, game),
        "Loading a save": partial(read_game, path),
    }
    for label, work in works.items():
        yield Figure(label, timed(work, "ms", 3, bench.now), "ms")
