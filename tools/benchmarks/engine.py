"""The rules, the computer players and the expedition, called from Python, in CPU time."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import product
from random import Random
from statistics import median

from game.ai.hints import hint
from game.ai.players import seat_players
from game.content.painting import Draft
from game.content.plain_maps import load_draft
from game.expedition.expedition import Expedition
from game.expedition.leader import Leader
from game.expedition.reading import load_region
from game.expedition.saves import resume, save
from game.model.commands import Command
from game.model.scenario import Scenario
from game.rules.battle import Battle
from game.rules.creatures import kind_of
from game.rules.reach import Reach
from game.rules.referee import MovePiece
from game.sim.match import fight
from game.sim.series import result_of
from tools.benchmarks.fields import HORSE, MIXED, battlefield, plain, region, saved
from tools.benchmarks.figures import FRAME_MS, Bench, Figure, percentile, timed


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


def at_round(battle: Battle, number: int) -> Battle:
    """Played by knights until that round has begun."""
    knights = seat_players({side.name: "knight" for side in battle.scenario.sides}, 0)
    while (decision := battle.decision) and (battle.state.round < number or decision.answers):
        battle.apply(knights[decision.side].choose(battle, decision))
    return battle


def _try_out(battle: Battle, command: Command) -> None:
    with battle.imagine(0):
        battle.apply(command)


def rules(bench: Bench) -> Iterator[Figure]:
    scenario = load_draft(battlefield(bench)).scenario
    battle = Battle.begin(scenario, 0)
    yield Figure("`Battle.begin`", timed(partial(Battle.begin, scenario, 0), "ms"), "ms")
    calls: dict[str, Callable[[Command], object]] = {
        "`check`": battle.check,
        "`preview`": battle.preview,
        "`forecast`": battle.forecast,
        "`apply`, within `imagine`": partial(_try_out, battle),
    }
    spans, whims = defaultdict(list), Random(0)
    for round_ in range(2, 7):
        decision = at_round(battle, round_).decision
        for who in decision.units[:6] if decision else ():
            spans["`options` for a unit"].append(timed(partial(battle.options, who), "ms", 1))
            for command, (label, call) in product(whims.choices(battle.options(who), k=8), calls.items()):
                spans[label].append(timed(partial(call, command), "ms", 1))
    for label, values in spans.items():
        yield Figure(f"95% of calls of {label}", percentile(values, 0.95), "ms")
    yield Figure("`snapshot` and `restore`", timed(lambda: Battle.restore(battle.snapshot()), "ms", 3), "ms")


def players(bench: Bench) -> Iterator[Figure]:
    woods = battlefield(bench)
    for player, count in (("squire", 3), ("knight", 10)):
        yield Figure(
            f"A {player}'s unit-turn in woods", _unit_turn(woods, bench.pick(count, 1), player)[0], "ms"
        )
    battle, hints = Battle.begin(load_draft(woods).scenario, 0), []
    for round_ in (2, 3, 4):
        decision = at_round(battle, round_).decision
        hints += [
            timed(partial(hint, battle, who), "ms", 1) for who in (decision.units[:2] if decision else ())
        ]
    yield Figure("A marshal's order or hint, at worst", max(hints), "ms")
    a_side, count = bench.pick((8, 15), (40, 3))
    horse, mixed = (_unit_turn(plain(a_side, roster), count, warm_up=1)[0] for roster in (HORSE, MIXED))
    yield Figure("A unit-turn with beasts over one with horses, 8 or 40 a side", mixed / horse, "x", 1.5)


def expedition(bench: Bench) -> Iterator[Figure]:
    load = partial(load_region, str(saved(bench.folder, region(bench))))
    yield Figure("Loading a region", timed(load, "ms", 3), "ms")
    loaded, spans = load(), []
    for seed in range(bench.pick(3, 1)):
        journey, leader = Expedition.begin(loaded.region, loaded.library, seed), Leader()
        while journey.scene:
            option = leader.choose(journey)
            span = timed(partial(journey.apply, option), "ms", 1)
            if option.verb != "auto":  # That is a whole battle.
                spans.append(span)
    yield Figure("99% of choices", percentile(spans, 0.99), "ms", bench.pick(FRAME_MS, None))
    path, pack = bench.folder / "journey", loaded.source.packed(lean=True)
    yield Figure("Saving it at its end", timed(partial(save, path, journey, pack), "ms", 3, bench.now), "ms")
    yield Figure("Loading that save", timed(partial(resume, path), "ms", 3, bench.now), "ms")
