"""Run all day at a convention, with nobody minding it. Ctrl+Alt+Shift+Q leaves."""

from argparse import ArgumentParser, Namespace
from contextlib import suppress
from pathlib import Path

from game.cli.options import add_window
from game.problems import BadInputError


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file",
        nargs="?",
        type=Path,
        metavar="FILE",
        help="the staff's TOML file; booth/booth.toml in your folder",
    )
    parser.add_argument(
        "--check", action="store_true", help="check the file and its maps, and open no window"
    )
    add_window(parser)


def run(args: Namespace) -> int:
    from game.content.wording import counted
    from game.ui.booth.faults import write_down
    from game.ui.booth.minder import mind
    from game.ui.booth.programme import read_programme, try_the_maps

    path = args.file or _usual_file()
    try:
        programme = read_programme(path)
        try_the_maps(programme)
    except BadInputError as error:
        if not args.check:
            write_down(str(error))  # A double click has no terminal to say it in.
        raise
    if args.check:
        battles, show = counted(len(programme.battles), "battle"), len(programme.show)
        print(f"{path}: ready, with {battles} against the {programme.level} and {show} for the show.")
        return 0
    return mind(programme, args.size, args.fullscreen or not args.size)


def _usual_file() -> Path:
    """It is written on the first run, for staff to edit."""
    from game.storage.home import write_atomically
    from game.ui.booth.faults import booth_folder
    from game.ui.booth.programme import USUAL

    path = booth_folder() / USUAL.name
    with suppress(BadInputError, OSError):
        if not path.exists():
            write_atomically(path, USUAL.read_bytes())
        return path
    return USUAL
