"""The beasts' tables in the docs, from mixed battles: python -m tools.menagerie [TABLE]…"""

import time
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Callable, Iterator
from random import Random
from typing import Final

import numpy as np
from scipy.optimize import minimize

from game.content.library import shipped_library
from game.model import events
from game.model.scenario import Scenario
from game.model.statblocks import Kind
from tools.arena import (
    PROVING_FIELDS,
    ROSTER,
    SIDES,
    duel,
    field,
    kinds,
    meeting,
    mirror_match,
    table,
)
from tools.balance.meetings import KNIGHTS
from tools.ladder import rank

RIDERS: Final = ("mahout", "lizard_rider", "bird_rider", "drake_rider")
DOGS: Final = ("war_dog", "guard_dog", "hunting_dog")
LOOSE: Final = ("war_elephant", "ridge_lizard", "drake", "aurochs", "boar", "wolf", "bear")
BUDGET: Final = 100
LEEWAY: Final = 0.5
"""How far out a present cost is thought likely to be, as a share of itself."""
ORDERS: Final = (
    *("accelerate", "decelerate", "drive", "fly", "punch_it", "evasive_manoeuvres", "stay_on_target"),
    *("damage_control", "gain_the_advantage", "use_weapon", "climb", "push"),
)
"""As `Spend` events name them."""


def mixed_match(seed: int) -> Scenario:
    """Three beast riders, two of the horse roster and a dog, the same on both sides."""
    whims = Random(seed)
    warband = kinds([*whims.choices(RIDERS, k=3), *whims.choices(ROSTER, k=2), whims.choice(DOGS)])
    return meeting(field(whims.choice(PROVING_FIELDS)), warband, warband)


def orders(battles: int) -> str:
    times: Counter[str] = Counter()
    battles_with: Counter[str] = Counter()
    for number in range(battles):
        log = duel(mixed_match(number), KNIGHTS, number).log
        seen = Counter(event.on for event in log if isinstance(event, events.Spend))
        times.update(seen)
        battles_with.update(set(seen))
    rows = [
        (order.replace("_", " "), f"{times[order] / battles:.1f}", f"{battles_with[order] / battles:.0%}")
        for order in ORDERS
    ]
    return table(("Order", "Times a battle", "Battles with it"), rows)


def ladder(battles: int) -> str:
    rows = []
    for player, rival in (("squire", "random"), ("knight", "random"), ("knight", "squire")):
        record = rank(player, rival, battles, 0, mixed_match)
        rows.append((f"`{player}`", f"`{rival}`", battles, record, record.draws))
    return table(("Player", "Against", "Battles", "Wins (95% interval)", "Draws"), rows)


def speed(battles: int) -> str:
    """The two sorts take turns, so that a busy machine slows both alike."""
    seconds, turns = [0.0, 0.0], [0, 0]
    for number in range(battles):
        for sort, scenario in enumerate((mirror_match(PROVING_FIELDS, number), mixed_match(number))):
            began = time.process_time()
            log = duel(scenario, KNIGHTS, number).log
            seconds[sort] += time.process_time() - began
            turns[sort] += sum(isinstance(event, events.TurnStart) for event in log)
    horse, mixed = (1000 * spent / taken for spent, taken in zip(seconds, turns, strict=True))
    row = (f"{horse:.2f} ms", f"{mixed:.2f} ms", f"{mixed / horse:.2f}")
    return table(("A unit-turn: horse and foot", "Mixed", "Ratio"), [row])


def _warband(whims: Random) -> list[Kind]:
    """One kind from the menagerie, with horse and foot. Some have none, which sets the scale."""
    [special] = kinds([whims.choice(RIDERS * 2 + DOGS + LOOSE)])
    others = kinds(whims.choices(ROSTER, k=3))
    warband = [special] * min(4, round(BUDGET * whims.choice((0, 0.5, 0.5)) / special.points))
    while sum(kind.points for kind in warband) < BUDGET - 8:
        warband.insert(0, others[len(warband) % 3])
    return warband


def _trials(battles: int) -> Iterator[tuple[list[Kind], list[Kind], bool]]:
    for number in range(battles):
        whims = Random(number)
        blue, red = _warband(whims), _warband(whims)
        verdict = duel(meeting(field(whims.choice(PROVING_FIELDS)), blue, red), KNIGHTS, number).verdict
        if verdict and verdict.winners:
            yield blue, red, SIDES[0] in verdict.winners


def points(battles: int) -> str:
    """The costs that best foretell who wins, with those of the horse roster held as they are."""
    names = RIDERS + DOGS + LOOSE
    blues, reds, wins = zip(*_trials(battles), strict=True)
    counts = np.array(
        [
            [[sum(kind.name == name for kind in band) for name in names] for band in side]
            for side in (blues, reds)
        ]
    )
    known = np.array(
        [
            [sum(kind.points for kind in band if kind.name in ROSTER) for band in side]
            for side in (blues, reds)
        ]
    )
    sign = np.where(wins, 1, -1)

    def surprise(guess: np.typing.NDArray[np.float64]) -> float:
        blue, red = np.log(np.maximum(known + counts @ guess[1:], 1))
        doubt = ((guess[1:] / priced - 1) / LEEWAY) ** 2 / 2
        return float(np.logaddexp(0, -sign * guess[0] * (blue - red)).sum() + doubt.sum())

    priced = [shipped_library().kinds[name].points for name in names]
    fitted = minimize(surprise, np.array([6.0, *priced])).x[1:]
    rows = []
    for index, name in enumerate(names):
        lead = np.sign(counts[0, :, index] - counts[1, :, index])
        share = (lead * sign > 0).sum() / max(1, (lead != 0).sum())
        rows.append(
            (name.replace("_", " "), priced[index], f"{fitted[index]:.0f}", (lead != 0).sum(), f"{share:.0%}")
        )
    return table(("Kind", "Points", "Found worth", "Battles", "Wins"), rows)


TABLES: Final[dict[str, Callable[[int], str]]] = {
    make.__name__: make for make in (orders, ladder, speed, points)
}


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="*", metavar="TABLE", help=f"{', '.join(TABLES)}; by default, all")
    parser.add_argument("--battles", type=int, default=200, help="for each table; `points` wants 1000")
    args = parser.parse_args()
    for name in args.tables or TABLES:
        if name not in TABLES:
            parser.error(f"there is no table {name}")
        print(TABLES[name](args.battles), end="\n\n", flush=True)


if __name__ == "__main__":
    main()
