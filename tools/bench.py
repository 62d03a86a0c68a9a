"""Time the game, beside Battle for Wesnoth where it has a like figure. docs/speed.md gives the method."""

import compileall
import sys
from argparse import ArgumentParser
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT))  # So that it can be run as a file, too.

from tools.benchmarks import GROUPS, run_group  # noqa: E402
from tools.benchmarks.figures import HEADING, Bench, CannotMeasureError, peer_figures, row  # noqa: E402

PEER = ROOT.parent / "shared" / "peer" / "measure_wesnoth.py"


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--only", metavar="GROUP,GROUP", help=f"from {', '.join(GROUPS)}")
    parser.add_argument("--peer", type=Path, metavar="SCRIPT", help="the script that measures Wesnoth")
    parser.add_argument("--alone", action="store_true", help="leave Wesnoth out")
    parser.add_argument(
        "--busy", action="store_true", help="time frames and commands by CPU, not by the clock"
    )
    args = parser.parse_args()
    groups = [name.strip() for name in args.only.split(",")] if args.only else list(GROUPS)
    if unknown := [name for name in groups if name not in GROUPS]:
        parser.error(f'there is no group "{unknown[0]}". Choose from {", ".join(GROUPS)}.')
    if args.peer and not args.peer.is_file():
        parser.error(f"there is no script at {args.peer}.")
    peer = None if args.alone else args.peer or (PEER if PEER.is_file() else None)

    compileall.compile_dir(ROOT / "game", quiet=1)  # As installing it does.
    print(HEADING, flush=True)
    for name in groups:
        # A process of its own, so that no group finds another's caches warm.
        with TemporaryDirectory() as folder, ProcessPoolExecutor(1, get_context("spawn")) as pool:
            try:
                figures = pool.submit(run_group, name, Bench(Path(folder), args.busy)).result()
            except CannotMeasureError as reason:
                print(f"{name} is left out: {reason}", file=sys.stderr)
                continue
        theirs = peer_figures(peer, figures) if peer else {}
        print(*(row(figure, theirs) for figure in figures), sep="\n", flush=True)


if __name__ == "__main__":
    main()
