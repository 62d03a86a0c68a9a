"""Rank the computer players: python -m tools.ladder [--battles 200] [PLAYER RIVAL]

Each pair fights from both sides of fields that the tuner never sees, with the same mixed warband of six.
"""

import time
from argparse import ArgumentParser
from collections.abc import Callable
from functools import partial
from itertools import pairwise

from game.ai.players import PLAYERS, enter
from game.model.scenario import Scenario
from tools.arena import PROVING_FIELDS, Record, contest, mirror_match, table


def rank(player: str, rival: str, battles: int, seed: int, match: Callable[[int], Scenario]) -> Record:
    seeds = range(seed, seed + battles)
    return contest(lambda number: (enter(player)(number), enter(rival)(number + 1)), match, seeds)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("players", nargs="*", default=list(PLAYERS)[::-1], help="each meets the next")
    parser.add_argument("--battles", type=int, default=200, help="for each pair")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    rows = []
    for player, rival in pairwise(args.players):
        began = time.process_time()
        record = rank(player, rival, args.battles, 2 * args.seed, partial(mirror_match, PROVING_FIELDS))
        seconds = (time.process_time() - began) / record.battles
        rows.append((f"`{player}`", f"`{rival}`", record.battles, record, record.draws, f"{seconds:.2f} s"))
    print(table(("Player", "Against", "Battles", "Wins (95% interval)", "Draws", "A battle"), rows))


if __name__ == "__main__":
    main()
