"""Go straight into a battle."""

import random
from argparse import ArgumentParser, Namespace

from game.cli.options import add_map, add_players, add_seed, add_window, chosen_players


def arguments(parser: ArgumentParser) -> None:
    add_map(parser)
    add_players(parser, "human, random, squire, knight, marshal or module:Class")
    add_seed(parser)
    add_window(parser)


def run(args: Namespace) -> int:
    from game.content.battles import load_battle
    from game.ui.battle import start_battle
    from game.ui.launch import launch

    loaded = load_battle(args.map)
    players = loaded.scenario.players | chosen_players(loaded.scenario, args.player)
    seed = random.getrandbits(32) if args.seed is None else args.seed
    launch(lambda app: start_battle(app, loaded, players, seed), args.size, args.fullscreen)
    return 0
