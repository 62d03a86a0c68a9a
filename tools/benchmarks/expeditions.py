"""The expedition, led by the computer."""

from collections.abc import Iterator
from functools import partial

from game.expedition.expedition import Expedition
from game.expedition.leader import Leader
from game.expedition.reading import load_region
from tools.benchmarks.commands import caracole
from tools.benchmarks.figures import FRAME_MS, Bench, Figure, percentile, timed


def expeditions(bench: Bench) -> Iterator[Figure]:
    loaded, spans = load_region(None), []
    for seed in range(5):
        expedition, leader = Expedition.begin(loaded.region, loaded.library, seed), Leader()
        while expedition.scene:
            option = leader.choose(expedition)
            span = timed(partial(expedition.apply, option), "ms", 1)
            if option.verb != "auto":  # That is a whole battle.
                spans.append(span)
    yield Figure("99% of an expedition's choices", percentile(spans, 0.99), "ms", FRAME_MS)

    def run(*words: object) -> float:
        return timed(partial(caracole, "expedition", "--auto", *words), "s", 1, bench.now_outside)

    yield Figure(
        "`expedition --auto`, the longest of five runs", max(run("--seed", n) for n in range(5)), "s", 2
    )
    yield Figure("… ten runs", run("--runs", 10), "s")
