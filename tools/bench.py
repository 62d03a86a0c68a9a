"""Time the game, beside Battle for Wesnoth where it has a like figure. docs/speed.md gives the method."""

import compileall
import sys
from argparse import ArgumentParser
from collections.abc import Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT))  # So that it can be run as a file, too.

from tools.benchmarks import GROUPS, run_group  # noqa: E402
from tools.benchmarks.figures import Bench, CannotMeasureError, Figure, peer_figures  # noqa: E402
from tools.benchmarks.table import HEADING, rows, with_table  # noqa: E402

PEER = ROOT.parent / "shared" / "peer" / "measure_wesnoth.py"
PAGE = ROOT / "docs" / "speed.md"


def _measure(name: str, scale: int, busy: bool) -> list[Figure]:
    """In a process and a folder of its own, so that it finds no cache warm."""
    with TemporaryDirectory() as folder, ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(run_group, name, Bench(Path(folder), scale, busy)).result()


def _table(groups: Iterable[str], peer: Path | None, busy: bool, left_out: list[str]) -> Iterator[str]:
    yield HEADING
    for name in groups:
        group = GROUPS[name]
        try:
            usual = _measure(name, 1, busy)
            theirs = peer_figures(peer, usual) if peer else {}
            yield from rows(group.title, usual, _measure(name, 10, busy) if group.scales else [], theirs)
        except CannotMeasureError as reason:
            print(f"{name} is left out: {reason}", file=sys.stderr)
            left_out.append(name)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--only", metavar="GROUP,GROUP", help=f"from {', '.join(GROUPS)}")
    parser.add_argument("--peer", type=Path, metavar="SCRIPT", help="the script that measures Wesnoth")
    parser.add_argument("--alone", action="store_true", help="leave Wesnoth out")
    parser.add_argument(
        "--busy", action="store_true", help="time frames and commands by CPU, not by the clock"
    )
    parser.add_argument("--write", action="store_true", help="put a whole run's table in docs/speed.md")
    args = parser.parse_args()
    groups = [name.strip() for name in args.only.split(",")] if args.only else list(GROUPS)
    if unknown := [name for name in groups if name not in GROUPS]:
        parser.error(f'there is no group "{unknown[0]}". Choose from {", ".join(GROUPS)}.')
    if args.peer and not args.peer.is_file():
        parser.error(f"there is no script at {args.peer}.")
    if args.write and args.only:
        parser.error("the page holds one whole run. Leave out --only.")
    peer = None if args.alone else args.peer or (PEER if PEER.is_file() else None)

    compileall.compile_dir(ROOT / "game", quiet=1)  # As installing it does.
    lines: list[str] = []
    left_out: list[str] = []
    for line in _table(groups, peer, args.busy, left_out):
        print(line, flush=True)
        lines.append(line)
    if args.write and left_out:
        sys.exit(f"{PAGE.name} is as it was, since the run lacks {', '.join(left_out)}.")
    if args.write:
        PAGE.write_text(with_table(PAGE.read_text("utf-8"), lines), "utf-8")


if __name__ == "__main__":
    main()
