"""Lead a band of riders across the wilderness."""

from argparse import ArgumentParser, Namespace
from collections import Counter
from pathlib import Path
from typing import Final

from game.cli import options
from game.cli.output import check_output
from game.expedition.events import Ending
from game.problems import BadInputError, Problem

_ENDINGS: Final[dict[Ending, str]] = {
    "victory": "won",
    "battle": "lost in battle",
    "exhaustion": "lost to exhaustion",
    "time": "out of time",
}


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "region", nargs="?", metavar="REGION", help="a Tiled file (default: the shipped region)"
    )
    parser.add_argument("--auto", action="store_true", help="the computer leads, with no display")
    parser.add_argument("--runs", type=options.whole(1, 100_000), metavar="N", help="with --auto (default 1)")
    options.add_seed(parser)
    options.add_json(parser)
    parser.add_argument(
        "--log", type=Path, metavar="FILE", help="with --auto, write every event as JSON Lines"
    )
    options.add_window(parser)


def run(args: Namespace) -> int:
    from game.expedition.reading import load_region

    for flag in ("runs", "json", "log"):
        if getattr(args, flag) and not args.auto:
            raise BadInputError(Problem("", f"--{flag}", "this is for the computer's runs. Add --auto."))
    loaded = load_region(args.region)
    if not args.auto:
        from game.ui.expedition import start_expedition
        from game.ui.launch import launch

        launch(lambda app: start_expedition(app, loaded, args.seed), args.size, args.fullscreen)
        return 0

    from game.sim.expeditions import lead_many
    from game.storage.logs import log_file

    if args.log:
        check_output(args.log, loaded.source.files)
    count, runs = args.runs or 1, []
    with log_file(args.log) as write:
        led = lead_many(loaded.region, loaded.library, count, args.seed or 0, logged=bool(args.log))
        for one in options.with_progress(led, count, "run"):
            write(one.log)
            runs.append(one._replace(log=b"", journal=one.journal if count == 1 else ()))
    endings = Counter(one.outcome.by for one in runs)
    mean_days, mean_battles = (
        sum(one.outcome.days for one in runs) / count,
        sum(one.battles for one in runs) / count,
    )
    if args.json:
        figures = {
            "runs": count,
            "won": endings["victory"],
            "mean_days": mean_days,
            "mean_battles": mean_battles,
        }
        options.print_json(figures | {"endings": {ending: endings[ending] for ending in _ENDINGS}})
        return 0
    for note in runs[0].journal:
        print(f"Day {note.day:>2}  {note.text}")
    print(f"{loaded.region.title}: {mean_days:.1f} days and {mean_battles:.1f} battles a run")
    for ending, words in _ENDINGS.items():
        print(f"  {words:<18} {endings[ending]:>6} {endings[ending] / count:>6.1%}")
    return 0
