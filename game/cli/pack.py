"""Put a map and all that it needs into one file, to hand on."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from game.cli import options
from game.cli.output import check_output, write_output
from game.problems import BadInputError, Problem


def arguments(parser: ArgumentParser) -> None:
    options.add_map(parser)
    parser.add_argument(
        "-o",
        "--output",
        type=Path,
        metavar="FILE",
        help="where to write it (default: the map's name and .caracole, here)",
    )


def run(args: Namespace) -> int:
    from game.content.battles import load_battle
    from game.content.catalogue import PACK_SUFFIXES, locate

    loaded = load_battle(args.map)
    output = args.output or Path(locate(args.map).stem + PACK_SUFFIXES[0])
    if output.suffix.lower() not in PACK_SUFFIXES:
        raise BadInputError(
            Problem(str(output), "", f"name a file that ends in {' or '.join(PACK_SUFFIXES)}.")
        )
    check_output(output, loaded.files)
    pack = loaded.packed()
    write_output(output, pack)
    print(f"Wrote {output} ({len(pack) / 1e6:.1f} MB). It opens wherever a map does.")
    return 0
