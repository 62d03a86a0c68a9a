"""Write a Tiled project with a battle to start from."""

import shutil
import sysconfig
from argparse import ArgumentParser, Namespace
from os.path import lexists
from pathlib import Path

from game.cli.output import write_output
from game.content.brushes import LANDS
from game.problems import BadInputError, Problem


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="FOLDER", help="where to write it")
    parser.add_argument(
        "--land",
        type=str.lower,
        choices=LANDS,
        default=LANDS[0],
        help="the battle's tilesets",
    )
    parser.add_argument("--region", action="store_true", help="start from a region for an expedition instead")


def run(args: Namespace) -> int:
    from game.content.library import shipped_library
    from game.content.painting import SQUARE
    from game.content.project import BATTLE, PROJECT, RULES_SHEET, RULES_TILE, UNIT_SHEET, project_files
    from game.drawing.pictures import encoded
    from game.drawing.terrain_tiles import terrain_sheet
    from game.drawing.unit_tiles import unit_sheet
    from game.expedition.starter import region_starter

    folder, library = args.folder, shipped_library()
    # Tiled may be started with a PATH that lacks the game, so it gets the whole path.
    program = shutil.which("caracole", path=sysconfig.get_path("scripts")) or "caracole"
    starter = region_starter(args.land) if args.region else None
    files = project_files(library, args.land, program, starter)
    _refuse_to_overwrite(folder, [*files, UNIT_SHEET, RULES_SHEET])
    files[RULES_SHEET] = encoded(terrain_sheet(list(library.terrain), RULES_TILE), ".png")
    files[UNIT_SHEET] = encoded(unit_sheet(library, SQUARE), ".png")
    for name, content in files.items():
        write_output(folder / name, content)
    print(f"Open {folder / PROJECT} in Tiled, and press F5 there to play.")
    play = f'expedition "{folder / starter.stem}.tmx"' if starter else f'play "{folder / BATTLE}" --watch'
    print(f"Or play it now: caracole {play}")
    return 0


def _refuse_to_overwrite(folder: Path, names: list[str]) -> None:
    for name in names:
        if lexists(folder / name):
            raise BadInputError(
                Problem(
                    str(folder / name),
                    "",
                    "this is already there, so nothing was written. Name a new folder.",
                )
            )
