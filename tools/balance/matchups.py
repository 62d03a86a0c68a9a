"""Which kinds beat which, how long a battle lasts, and how fair the shipped battles are."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations, product
from statistics import fmean
from typing import Final

from game.content.battles import load_battle
from game.content.catalogue import shipped_battles
from game.content.library import shipped_library
from game.content.warbands import Warband, standard_warband
from game.model.statblocks import Kind
from game.sim.match import fight
from tools.arena import (
    ROSTER,
    kinds,
    table,
)
from tools.balance.meetings import meetings, record_of, titled, troop

BUDGET: Final = range(55, 116)
COUNTERS: Final = (
    ("3 lancer", "4 archer", "open"),
    ("3 horse_archer", "4 spearman", "open"),
    ("3 horse_archer", "5 spearman", "open"),
    ("3 horse_archer", "5 spearman", "woods"),
    ("6 spearman", "3 lancer", "open"),
)


def counters(battles: int) -> str:
    rows = []
    for ours, theirs, character in COUNTERS:
        record = record_of(troop(ours), troop(theirs), character, battles)
        rows.append(
            (
                titled(ours),
                titled(theirs),
                character,
                record,
                f"{record.rounds / battles:.1f}",
            )
        )
    return table(("Side", "Against", "Ground", "Wins", "Rounds"), rows)


def _evenly_matched(ours: Kind, theirs: Kind) -> tuple[Warband, Warband]:
    """The numbers of each that come nearest to equal points."""
    ways = ([count for count in range(1, 12) if count * kind.points in BUDGET] for kind in (ours, theirs))
    few, many = min(product(*ways), key=lambda pair: abs(pair[0] * ours.points - pair[1] * theirs.points))
    return [ours] * few, [theirs] * many


def matchups(battles: int) -> str:
    """One kind against another at equal points, on every sort of ground."""
    roster, shares = kinds(ROSTER), dict[tuple[Kind, Kind], float]()
    for ours, theirs in combinations(roster, 2):
        record = record_of(*_evenly_matched(ours, theirs), "", battles)
        shares[ours, theirs] = record.share
        shares[theirs, ours] = 1 - record.share - record.draws / battles
    rows = []
    for kind in roster:
        cells = [f"{shares[kind, other]:.0%}" if other != kind else "–" for other in roster]
        mean = fmean(shares[kind, other] for other in roster if other != kind)
        rows.append((titled(kind.name), kind.points, *cells, f"{mean:.0%}"))
    return table(("Wins against", "Points", *map(titled, ROSTER), "Mean"), rows)


def standard(battles: int) -> str:
    warband, rows = standard_warband(shipped_library()), []
    for character in ("open", "woods", "river", "hills", "village"):
        played = [battle for battle, _ in meetings(warband, warband, character, battles)]
        rounds = sorted(battle.state.round for battle in played)
        draws = sum(not battle.verdict or not battle.verdict.winners for battle in played)
        spread = f"{rounds[battles // 10]}–{rounds[-1 - battles // 10]}"
        rows.append((character, f"{sum(rounds) / battles:.1f}", spread, draws))
    return table(("Ground", "Mean rounds", "Middle 80%", "Draws"), rows)


def maps(battles: int, names: Sequence[str] = ()) -> str:
    rows = []
    for name in names or shipped_battles():
        scenario = load_battle(name).scenario
        sides = [side.name for side in scenario.sides]
        played = [fight(scenario, dict.fromkeys(sides, "knight"), seed) for seed in range(battles)]
        verdicts = [battle.verdict for battle in played if battle.verdict]
        wins = Counter(" and ".join(verdict.winners) or "draw" for verdict in verdicts)
        ends = Counter(verdict.by for verdict in verdicts)
        shares = (
            ", ".join(f"{key} {count / battles:.0%}" for key, count in tally.most_common())
            for tally in (wins, ends)
        )
        rows.append((f"`{name}`", *shares, f"{sum(battle.state.round for battle in played) / battles:.1f}"))
    return table(("Battle", "Wins", "By", "Rounds"), rows)
