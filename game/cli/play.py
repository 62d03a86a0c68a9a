"""Go straight into a battle."""

import random
from argparse import ArgumentParser, Namespace
from functools import partial
from typing import TYPE_CHECKING

from game.cli.options import add_map, add_players, add_seed, add_window, chosen_players
from game.problems import BadInputError

if TYPE_CHECKING:
    from game.model.scenario import Scenario
    from game.ui.app import App


def arguments(parser: ArgumentParser) -> None:
    add_map(parser)
    add_players(parser, "human, random, squire, knight, marshal or module:Class")
    add_seed(parser)
    parser.add_argument("--watch", action="store_true", help="start again whenever the map is saved")
    parser.add_argument("--referee", action="store_true", help="begin in referee mode")
    add_window(parser)


def run(args: Namespace) -> int:
    seed = random.getrandbits(32) if args.seed is None else args.seed
    (_watch if args.watch else _play)(args, seed)
    return 0


def _seating(args: Namespace, scenario: "Scenario") -> dict[str, str]:
    return scenario.players | chosen_players(scenario, args.player)


def _play(args: Namespace, seed: int) -> None:
    from game.content.battles import load_battle
    from game.ui.battle import start_battle
    from game.ui.battle.scene import BattleScene
    from game.ui.launch import launch

    loaded = load_battle(args.map)
    players = _seating(args, loaded.scenario)

    def begin(app: "App") -> None:
        start_battle(app, loaded, players, seed)
        if args.referee and isinstance(app.scene, BattleScene):
            app.scene.referee()

    launch(begin, args.size, args.fullscreen)


def _watch(args: Namespace, seed: int) -> None:
    from game.content.battles import load_battle
    from game.content.catalogue import locate
    from game.ui.launch import launch
    from game.ui.watching import MapWatch

    path, seating = locate(args.map), partial(_seating, args)
    try:
        scenario = load_battle(path).scenario
    except BadInputError:
        pass  # The window says what is wrong with a map, and waits for it to be mended.
    else:
        seating(scenario)  # No saving of the map would mend a bad argument.
    launch(lambda app: MapWatch(app, path, seating, seed, args.referee), args.size, args.fullscreen)
