"""Caracole: a turn-based game of mounted combat. With no command, it opens the title screen."""

import io
import os
import sys
from argparse import ArgumentParser
from collections.abc import Sequence
from importlib import import_module
from typing import Final, NoReturn

from game import __version__
from game.problems import BadInputError, Problem, unknown

COMMANDS: Final = {
    "play": "play",
    "list": "listing",
    "new": "new",
    "tiles": "tiles",
    "check": "check",
    "render": "render",
    "pack": "pack",
    "sim": "sim",
    "replay": "replay",
    "odds": "odds",
    "expedition": "expedition",
    "roll": "roll",
    "booth": "booth",
}
"""Each command's module here has its help as a docstring, `arguments(parser)` and `run(args)`."""

BAD_INPUT: Final = 2
INTERRUPTED: Final = 130


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInputError(Problem(self.prog, "", f'{message.rstrip(".")}. See "{self.prog} --help".'))


def _parser(words: Sequence[str]) -> ArgumentParser:
    """Only what `words` need is imported, since that is most of the time that a command takes to start."""
    from game.cli import title

    parser = _Parser(prog="caracole", description=__doc__)
    parser.add_argument("--version", action="version", version=f"Caracole {__version__}")
    title.arguments(parser)
    parser.set_defaults(run=title.run, json=False)
    if words and not words[0].startswith("-") and words[0] not in COMMANDS:
        raise BadInputError(Problem("caracole", "", unknown("command", words[0], COMMANDS)))
    commands = parser.add_subparsers(metavar="COMMAND")
    for name in COMMANDS:
        if name not in words and not {"-h", "--help"} & set(words):
            commands.add_parser(name)
        else:
            module = import_module(f"game.cli.{COMMANDS[name]}")
            command = commands.add_parser(name, help=module.__doc__, description=module.__doc__)
            module.arguments(command)
            command.set_defaults(run=module.run)
    return parser


def main(words: Sequence[str] | None = None) -> int:
    words = sys.argv[1:] if words is None else words
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # A console may lack the letters of a unit's name.
    try:
        args = _parser(words).parse_args(words)
        status: int = args.run(args)
        sys.stdout.flush()
    except BadInputError as error:
        print(error, file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # The reader has had enough, as with `| head`. This keeps Python's last flush quiet too.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return status
