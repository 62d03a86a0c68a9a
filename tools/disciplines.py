"""Measure what each discipline, and carrying supplies, is worth to the computer leader.

Every band plays the same seeds. One that lacks a discipline never has it, and picks others while it can.
"""

import math
import time
from argparse import ArgumentParser
from collections import Counter
from typing import Final

from game.cli.options import whole, with_progress
from game.expedition.expedition import Expedition
from game.expedition.leader import Leader
from game.expedition.reading import LoadedRegion, load_region
from game.rules.trials import DISCIPLINES, RIDING

LEADERS: Final = {
    "sensible": Leader(),
    "no_supplies": Leader(provident=False),
    **{f"no_{discipline}": Leader(shuns=discipline) for discipline in DISCIPLINES},
}


def _play(loaded: LoadedRegion, leader: Leader, seed: int) -> Expedition:
    expedition = Expedition.begin(loaded.region, loaded.library, seed)
    while expedition.scene:
        expedition.apply(leader.choose(expedition))
        for member in expedition.journey.band:
            if leader.shuns in member.kind.disciplines:
                kept = tuple(name for name in member.kind.disciplines if name != leader.shuns)
                member.become(disciplines=kept, tricks=member.kind.tricks if RIDING in kept else ())
                expedition = Expedition(expedition.journey)
    return expedition


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument(
        "leaders", nargs="*", metavar="LEADER", help=f"any of {', '.join(LEADERS)} (default: all)"
    )
    parser.add_argument("--region")
    parser.add_argument("--runs", type=whole(1, 100_000), default=200)
    parser.add_argument("--seed", type=int, default=0, help="the first of them")
    args = parser.parse_args()
    if unknown := set(args.leaders) - set(LEADERS):
        parser.error(f"no such leader: {', '.join(unknown)}")
    loaded = load_region(args.region)
    print("| Leader | Won | Lost in battle | To exhaustion | Out of time | Days | Battles | Longest run |")
    print("|---" * 8 + "|")
    for name in args.leaders or LEADERS:
        endings: Counter[str] = Counter()
        days, battles, longest = 0, 0, 0.0
        for seed in with_progress(range(args.seed, args.seed + args.runs), args.runs, "run"):
            began = time.process_time()
            journey = _play(loaded, LEADERS[name], seed).journey
            assert journey.outcome
            endings[journey.outcome.by] += 1
            days, battles = days + journey.outcome.days, battles + journey.battles
            longest = max(longest, time.process_time() - began)
        won = endings["victory"] / args.runs
        error = math.sqrt(won * (1 - won) / args.runs)
        lost = " | ".join(f"{endings[by] / args.runs:.0%}" for by in ("battle", "exhaustion", "time"))
        means = f"{days / args.runs:.0f} | {battles / args.runs:.1f}"
        print(f"| {name} | {won:.0%} ± {error:.0%} | {lost} | {means} | {longest:.1f} s |", flush=True)


if __name__ == "__main__":
    main()
