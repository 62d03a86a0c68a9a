"""The tables of docs/balance.md, from battles between knights: python -m tools.balance [TABLE]…"""

import re
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations, product
from statistics import fmean
from typing import Final

from msgspec.structs import replace

from game.ai.knight import Knight
from game.content.battles import load_battle
from game.content.catalogue import shipped_battles
from game.content.library import shipped_library
from game.content.warbands import Warband, standard_warband
from game.model import events
from game.model.commands import Command
from game.model.scenario import Scenario
from game.model.statblocks import Kind
from game.model.state import State
from game.rules.attack import Attack
from game.rules.battle import Battle, Decision
from game.rules.creatures import body_of, leader_of
from game.rules.reactions import Riposte
from game.rules.travel import Movement
from game.sim.match import fight
from tools.arena import (
    PROVING_FIELDS,
    ROSTER,
    SIDES,
    Record,
    duel,
    field,
    kinds,
    meeting,
    mirror_match,
    table,
)

BUDGET: Final = range(55, 116)
COUNTERS: Final = (
    ("3 lancer", "4 archer", "open"),
    ("3 horse_archer", "4 spearman", "open"),
    ("3 horse_archer", "5 spearman", "open"),
    ("3 horse_archer", "5 spearman", "woods"),
    ("6 spearman", "3 lancer", "open"),
)
TRICKS: Final = (
    ("spur", "3 lancer", "5 man_at_arms"),
    ("gallop", "3 lancer", "5 man_at_arms"),
    ("at_speed", "3 lancer", "5 billman"),
    ("guide_with_knees", "4 outrider", "3 lancer"),
    ("saddle_turn", "3 horse_archer", "4 lancer"),
    ("saddle_hang", "3 horse_archer", "4 archer"),
)
PLAIN: Final = (40, 15)
KNIGHTS: Final = dict.fromkeys(SIDES, Knight(0))


class Blinkered(Knight):
    """It plans as a knight does, and then aims every attack at the same half of a pair, if it may."""

    def __init__(self, at_mount: bool) -> None:
        super().__init__(0)
        self._half = body_of if at_mount else leader_of

    def choose(self, battle: Battle, decision: Decision) -> Command:
        command = super().choose(battle, decision)
        aimed = self._aimed(battle.state, command)
        return command if battle.check(aimed) else aimed

    def _aimed(self, state: State, command: Command) -> Command:
        if isinstance(command, Attack | Riposte):
            return replace(command, target=self._half(state, command.target))
        if isinstance(command, Movement):
            return replace(command, deeds=tuple((at, self._aimed(state, deed)) for at, deed in command.deeds))
        return command


def _plain() -> Scenario:
    """Bare grass, with room for a Gallop."""
    return replace(field(0, "open", PLAIN, hold=0), terrain=(("grass",) * PLAIN[0],) * PLAIN[1])


def meetings(ours: Warband, theirs: Warband, character: str, battles: int) -> Iterator[tuple[Battle, str]]:
    """From each side in turn, with no ground to hold. Each comes with the side that was ours."""
    for number in range(battles):
        ground = (
            _plain() if character == "plain" else field(PROVING_FIELDS[number // 2 % 10], character, hold=0)
        )
        scenario = meeting(ground, *(ours, theirs)[:: -1 if number % 2 else 1])
        yield duel(scenario, KNIGHTS, number), SIDES[number % 2]


def record_of(ours: Warband, theirs: Warband, character: str, battles: int) -> Record:
    record = Record()
    for battle, side in meetings(ours, theirs, character, battles):
        record = record.after(battle, side)
    return record


def _troop(text: str) -> list[Kind]:
    count, name = text.split()
    return kinds([name] * int(count))


def _titled(name: str) -> str:
    return re.sub(r"(?<=\d) ", " × ", name).replace("_", " ")


def counters(battles: int) -> str:
    rows = []
    for ours, theirs, character in COUNTERS:
        record = record_of(_troop(ours), _troop(theirs), character, battles)
        rows.append(
            (
                _titled(ours),
                _titled(theirs),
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
        rows.append((_titled(kind.name), kind.points, *cells, f"{mean:.0%}"))
    return table(("Wins against", "Points", *map(_titled, ROSTER), "Mean"), rows)


def _without(trick: str, troop: list[Kind]) -> list[Kind]:
    return [replace(kind, tricks=tuple(known for known in kind.tricks if known != trick)) for kind in troop]


def joust(battles: int) -> str:
    """Lancers with At Speed against lancers without it, since nothing unhorses as a lance does."""
    taught = _troop("3 lancer")
    return table(
        ("With At Speed wins",), [(record_of(taught, _without("at_speed", taught), "plain", battles),)]
    )


def tricks(battles: int) -> str:
    """The same riders against the same foe, on a long plain, with the trick and without it."""
    rows = []
    for trick, riders, foes in TRICKS:
        taught = _troop(riders)
        untaught = _without(trick, taught)
        records = (record_of(troop, _troop(foes), "plain", battles) for troop in (taught, untaught))
        rows.append((shipped_library().tricks[trick].title, _titled(riders), _titled(foes), *records))
    return table(("Trick", "Riders", "Against", "Win with it", "Without"), rows)


def targets(battles: int) -> str:
    """A knight that picks rider or mount, against one that has an eye for only one of them."""
    rows = []
    for habit, mount in (("the rider", False), ("the mount", True)):
        record, blinkered = Record(), Blinkered(at_mount=mount)
        for number in range(battles):
            ours, theirs = SIDES[:: -1 if number % 2 else 1]
            scenario = mirror_match(PROVING_FIELDS, number // 2)
            record = record.after(duel(scenario, {ours: Knight(0), theirs: blinkered}, number), ours)
        rows.append((habit, record))
    return table(("The rival always strikes", "Choosing wins"), rows)


def standard(battles: int) -> str:
    warband, rows = standard_warband(shipped_library()), []
    for character in ("open", "woods", "river", "hills", "village"):
        played = [battle for battle, _ in meetings(warband, warband, character, battles)]
        rounds = sorted(battle.state.round for battle in played)
        draws = sum(not battle.verdict or not battle.verdict.winners for battle in played)
        spread = f"{rounds[battles // 10]}–{rounds[-1 - battles // 10]}"
        rows.append((character, f"{sum(rounds) / battles:.1f}", spread, draws))
    return table(("Ground", "Mean rounds", "Middle 80%", "Draws"), rows)


def _rules_in(log: Sequence[events.Event]) -> Iterator[str]:
    ridden: set[int] = set()
    for event in log:
        match event:
            case events.Start():
                ridden = {creature.mount for creature in event.creatures if creature.mount}
            case events.Spend(on=on) if on not in ("move", "attack"):
                yield on
            case events.Trial(purpose=purpose):
                yield f"trial: {purpose}"
            case events.Attack():
                yield "blow at a mount" if event.target in ridden else "blow at a person"
                yield from ["brace"] * (event.kind == "brace") + ["charge"] * event.charge
            case events.Fall():
                yield "fall"


def rules(battles: int) -> str:
    """How often each rule turns up in battles of six a side."""
    times: Counter[str] = Counter()
    battles_with: Counter[str] = Counter()
    for number in range(battles):
        seen = Counter(_rules_in(duel(mirror_match(PROVING_FIELDS, number), KNIGHTS, number).log))
        times.update(seen)
        battles_with.update(set(seen))
    rows = [
        (_titled(rule), f"{count / battles:.2f}", f"{battles_with[rule] / battles:.0%}")
        for rule, count in times.most_common()
    ]
    return table(("Rule", "Times a battle", "Battles with it"), rows)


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


TABLES: Final[dict[str, Callable[[int], str]]] = {
    make.__name__: make for make in (counters, matchups, tricks, joust, targets, standard, rules, maps)
}


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="*", metavar="TABLE", help=f"{', '.join(TABLES)}; by default, all")
    parser.add_argument("--battles", type=int, default=100, help="for each figure")
    parser.add_argument(
        "--map", action="append", default=[], help="a battle for the `maps` table, in place of all"
    )
    args = parser.parse_args()
    for name in args.tables or TABLES:
        if name not in TABLES:
            parser.error(f"there is no table {name}")
        print(
            maps(args.battles, args.map) if name == "maps" else TABLES[name](args.battles),
            end="\n\n",
            flush=True,
        )


if __name__ == "__main__":
    main()
