"""Draw a battlefield as a picture, or as a battle mat to print."""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import Final

from game.cli import options
from game.cli.output import check_output, write_output
from game.problems import BadInputError, Problem

SUFFIXES: Final = (".png", ".jpg", ".jpeg", ".pdf")
LONGEST_SIDE: Final = 4400
"""Of a picture, unless the size of a square is given."""


def arguments(parser: ArgumentParser) -> None:
    options.add_map(parser)
    parser.add_argument(
        "-o", "--output", type=Path, required=True, metavar="FILE", help="a .png or .jpg, or a .pdf to print"
    )
    parser.add_argument(
        "--tiles-only", action="store_true", help="the tile and image layers alone, as Tiled draws them"
    )
    parser.add_argument(
        "--square", type=options.whole(4, 300), metavar="PIXELS", help="the size of a square in a picture"
    )
    parser.add_argument(
        "--paper", type=str.lower, choices=("a4", "letter"), default="a4", help="for a .pdf (default a4)"
    )


def run(args: Namespace) -> int:
    suffix = args.output.suffix.lower()
    if suffix not in SUFFIXES:
        raise BadInputError(Problem(str(args.output), "", "name a file that ends in .png, .jpg or .pdf."))
    if args.tiles_only and (suffix == ".pdf" or args.square):
        raise BadInputError(
            Problem("", "--tiles-only", "it draws a picture at the map's own size: no .pdf or --square.")
        )
    write_output(args.output, _tiles(args, suffix) if args.tiles_only else _battlefield(args, suffix))
    print(f"Wrote {args.output}")
    return 0


def _tiles(args: Namespace, suffix: str) -> bytes:
    from game.content.battles import load_map
    from game.drawing.ground import tiles_only
    from game.drawing.pictures import encoded

    tilemap, files = load_map(args.map)
    check_output(args.output, files)
    return encoded(tiles_only(tilemap), suffix)


def _battlefield(args: Namespace, suffix: str) -> bytes:
    from game.content.battles import load_battle
    from game.drawing.battlefield import Battlefield, fitting_cell
    from game.drawing.pictures import encoded

    loaded = load_battle(args.map)
    check_output(args.output, loaded.files)
    if suffix == ".pdf":
        from game.reports.mat import battle_mat

        return battle_mat(
            loaded.map,
            loaded.scenario,
            args.paper,
            lambda sheets: options.with_progress(sheets, len(sheets), "sheet"),
        )
    cell = args.square or fitting_cell(loaded.scenario, LONGEST_SIDE)
    return encoded(Battlefield(loaded.map, loaded.scenario, cell).manned(), suffix)
