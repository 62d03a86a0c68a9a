"""The rules and the computer players, called from Python, in CPU time."""

import time
from collections.abc import Iterable, Iterator
from statistics import median

from game.content.painting import Draft
from game.content.plain_maps import load_draft
from game.model.scenario import Scenario
from game.rules.battle import Battle
from game.rules.creatures import kind_of
from game.rules.reach import Reach
from game.rules.referee import MovePiece
from game.sim.match import fight
from game.sim.series import result_of
from tools.benchmarks.fields import MIXED, country, plain
from tools.benchmarks.figures import Bench, Figure, timed


def _fought(scenario: Scenario, player: str, seeds: Iterable[int]) -> tuple[float, float]:
    """The median battle's milliseconds for a unit-turn, and its unit-turns."""
    costs, lengths = [], []
    for seed in seeds:
        began = time.process_time()
        battle = fight(scenario, {side.name: player for side in scenario.sides}, seed)
        lengths.append(result_of(battle).unit_turns)
        costs.append(1000 * (time.process_time() - began) / lengths[-1])
    return median(costs), median(lengths)


def _unit_turn(draft: Draft, battles: int, player: str = "knight", warm_up: int = 0) -> tuple[float, float]:
    scenario = load_draft(draft).scenario
    if warm_up:
        _fought(scenario, player, range(-warm_up, 0))
    return _fought(scenario, player, range(battles))


def battles(bench: Bench) -> Iterator[Figure]:
    for a_side, count, warm_up in ((6, 40, 1), (20, 9, 0)):
        (cost, length), key = _unit_turn(plain(a_side), count, warm_up=warm_up), f"{a_side}v{a_side}"
        yield Figure(f"A knight's unit-turn, {a_side} a side", cost, "ms", 0.5, f"unit_turn_{key}_ms")
        yield Figure("… unit-turns in such a battle", length, "", None, f"battle_{key}_unit_turns")

    battle = Battle.begin(load_draft(plain(6)).scenario, 0)
    state = battle.state
    rider = next(who for who in state.everyone if kind_of(state, who).name == "outrider")
    battle.apply(MovePiece(rider, (14, 9)))

    def move_range() -> list[object]:
        return list(state.grid.squares(Reach(state, rider).squares))

    best = min(timed(lambda: [move_range() for _ in range(200)], "ms", 1) for _ in range(25))
    yield Figure("A rider's move range", best / 200, "ms", 0.5, "move_range_ms")
    yield Figure("… squares in it", len(move_range()), "", None, "move_range_tiles")


def players(bench: Bench) -> Iterator[Figure]:
    small, large = country((30, 20), 6), country((100, 60), 60)
    yield Figure("A knight's unit-turn, 6 a side in woods", _unit_turn(small, 10)[0], "ms")
    yield Figure("A knight's unit-turn, 60 a side in 100x60 of woods", _unit_turn(large, 1)[0], "ms")
    yield Figure("A marshal's unit-turn, 6 a side in woods", _unit_turn(small, 1, "marshal")[0], "ms")


def beasts(bench: Bench) -> Iterator[Figure]:
    for a_side, count in ((8, 15), (40, 1)):
        horse = _unit_turn(plain(a_side), count, warm_up=1)[0]
        mixed = _unit_turn(plain(a_side, MIXED), count, warm_up=1)[0]
        yield Figure(
            f"A unit-turn with beasts over one with horses, {a_side} a side", mixed / horse, "x", 1.5
        )
