"""Many battles, on every core."""

import os
import signal
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from multiprocessing import parent_process
from threading import Thread
from typing import NamedTuple, TypeVar

from game.ai.players import enter, entrants
from game.dice.stream import draw
from game.model.components import FIELD, Clock
from game.model.scenario import Scenario
from game.problems import BadInputError, Problem
from game.rules.battle import Battle
from game.sim.match import fight

T = TypeVar("T")

BATCHES_PER_JOB = 16
"""Enough that the cores finish together and a progress bar moves."""
MOST_JOBS = 60
"""Windows can wait on no more processes than this."""


class Result(NamedTuple):
    winners: tuple[str, ...]
    """The side that won, and then its allies. Empty for a draw."""
    rounds: int
    unit_turns: int


class Totals(NamedTuple):
    battles: int
    wins: dict[str, int]
    draws: int
    mean_rounds: float
    unit_turns: int


def result_of(battle: Battle) -> Result:
    verdict, clock = battle.verdict, battle.state.get(FIELD, Clock)
    assert verdict
    winners = sorted(verdict.winners, key=lambda side: side != verdict.winner)
    return Result(tuple(winners), clock.round, clock.unit_turns)


def totals(scenario: Scenario, results: Iterable[Result]) -> Totals:
    """A battle counts as a win for one side, so wins and draws add up to the battles."""
    winners, rounds, unit_turns = zip(*results, strict=True)
    wins = Counter(sides[0] for sides in winners if sides)
    return Totals(
        battles=len(winners),
        wins={side.name: wins[side.name] for side in scenario.sides},
        draws=winners.count(()),
        mean_rounds=sum(rounds) / len(rounds),
        unit_turns=sum(unit_turns),
    )


def seed_of(series_seed: int, index: int) -> int:
    """The first battle has the series' own seed, so `play --seed` meets the same dice."""
    return draw(series_seed, -index) >> 16 if index else series_seed


def _observed(scenario: Scenario, players: Mapping[str, str], observe: Callable[[Battle], T], seed: int) -> T:
    return observe(fight(scenario, players, seed))


def _start_worker(players: list[str]) -> None:
    # Ctrl+C must end it: as an exception, it would only move on to the next batch.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    Thread(target=_end_with_the_parent, daemon=True).start()
    for name in players:
        enter(name)


def _end_with_the_parent() -> None:
    """A parent that is killed cannot dismiss its workers, which would then wait for ever."""
    if parent := parent_process():
        parent.join()
        os._exit(1)


def series(
    scenario: Scenario,
    players: Mapping[str, str],
    battles: int,
    seed: int,
    observe: Callable[[Battle], T],
    jobs: int | None = None,
) -> Iterator[T]:
    """What `observe` makes of each finished battle, in an order that does not depend on `jobs`."""
    play = partial(_observed, scenario, players, observe)
    seeds = [seed_of(seed, index) for index in range(battles)]
    jobs = min(jobs or os.cpu_count() or 1, battles, MOST_JOBS)
    if jobs == 1:
        yield from map(play, seeds)
        return
    pool = ProcessPoolExecutor(jobs, initializer=_start_worker, initargs=(entrants(),))
    try:
        yield from pool.map(play, seeds, chunksize=min(50, max(1, battles // (jobs * BATCHES_PER_JOB))))
    except BrokenProcessPool as fault:
        text = "one of the processes was ended, perhaps for lack of memory. Try again with fewer."
        raise BadInputError(Problem("", "--jobs", text)) from fault
    finally:
        pool.shutdown(cancel_futures=True)
