"""Print the tables of docs/balance.md: python -m tools.balance [TABLE]…"""

from argparse import ArgumentParser
from collections.abc import Callable
from typing import Final

from tools.balance.liveliness import idling, rules
from tools.balance.matchups import counters, maps, matchups, standard
from tools.balance.targets import habits, targets
from tools.balance.tricks import joust, tricks

TABLES: Final[dict[str, Callable[[int], str]]] = {
    make.__name__: make
    for make in (counters, matchups, tricks, joust, targets, habits, standard, idling, rules, maps)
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
