"""Play computer against computer, with no display."""

from argparse import ArgumentParser, Namespace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.cli import options
from game.cli.output import check_output, write_output
from game.problems import BadInputError, Problem

if TYPE_CHECKING:
    from game.model.scenario import Scenario
    from game.reports.tally import Tally
    from game.rules.battle import Battle
    from game.sim.series import Result, Totals

USUAL_BATTLES = 100


def arguments(parser: ArgumentParser) -> None:
    options.add_map(parser)
    many = f"how many to play (default {USUAL_BATTLES}, or 1 with --log)"
    parser.add_argument("--battles", type=options.whole(1, 1_000_000), metavar="N", help=many)
    options.add_seed(parser, default=0)
    options.add_players(parser, "random, squire, knight (the default), marshal or module:Class")
    parser.add_argument(
        "--jobs", type=options.whole(1, 60), metavar="N", help="processes (default: one a core)"
    )
    options.add_json(parser)
    parser.add_argument("--log", type=Path, metavar="FILE", help="write every event, as JSON Lines")
    parser.add_argument(
        "--report", type=Path, metavar="FILE.html", help="write a page on the battle's balance"
    )


def run(args: Namespace) -> int:
    from game.content.battles import load_battle
    from game.reports.tally import Tally
    from game.sim.series import series, totals
    from game.storage.logs import log_file

    loaded = load_battle(args.map)
    scenario = loaded.scenario
    players = _players(scenario, args.player)
    battles = args.battles or (1 if args.log else USUAL_BATTLES)
    if args.log and args.report and args.log.absolute() == args.report.absolute():
        raise BadInputError(Problem(str(args.log), "--report", "the log goes to this file. Name another."))
    for output in filter(None, (args.log, args.report)):
        check_output(output, loaded.files)
    results, tally = [], Tally()
    with log_file(args.log) as write:
        observe = partial(_observe, bool(args.log), bool(args.report))
        played = series(scenario, players, battles, args.seed, observe, args.jobs)
        for result, lines, counted in options.with_progress(played, battles, "battle"):
            results.append(result)
            write(lines)
            if counted:
                tally.add(counted)
    if args.report:
        from game.reports.balance import balance_page

        write_output(args.report, balance_page(loaded.map, scenario, players, args.seed, tally))
    summary = totals(scenario, results)
    if args.json:
        options.print_json(summary._asdict())
    else:
        print(_in_words(scenario, players, summary))
        if args.report:
            print(f"Wrote {args.report}")
    return 0


def _players(scenario: "Scenario", given: list[str]) -> dict[str, str]:
    from game.ai.players import DEFAULT, HUMAN

    chosen = options.chosen_players(scenario, given)
    if HUMAN in chosen.values():
        raise BadInputError(Problem("", "--player", 'sim has no window for a human. Use "caracole play".'))
    return {side.name: DEFAULT for side in scenario.sides} | chosen


def _observe(logged: bool, tallied: bool, battle: "Battle") -> tuple["Result", bytes, "Tally | None"]:
    from game.reports.tally import tally_of
    from game.sim.series import result_of
    from game.storage.logs import log_lines

    return result_of(battle), log_lines(battle) if logged else b"", tally_of(battle.log) if tallied else None


def _in_words(scenario: "Scenario", players: dict[str, str], summary: "Totals") -> str:
    from game.content.wording import counted
    from game.reports.fairness import verdict, wins_by_team

    rows = {f"{side} ({players[side]})": wins for side, wins in summary.wins.items()} | {
        "draws": summary.draws
    }
    width = max(map(len, rows))
    lines = [f"  {name:<{width}} {count:>6} {count / summary.battles:>6.1%}" for name, count in rows.items()]
    if summary.battles > 1:
        lines.append(". ".join(verdict(wins_by_team(scenario, summary.wins), summary.draws)))
    played = counted(summary.battles, "battle")
    return "\n".join([f"{scenario.title}: {played}, {summary.mean_rounds:.1f} rounds on average", *lines])
