"""What `caracole` does with no command."""

from argparse import ArgumentParser, Namespace

from game.cli.options import add_window


def arguments(parser: ArgumentParser) -> None:
    add_window(parser)
    parser.set_defaults(size=None, fullscreen=False)


def run(args: Namespace) -> int:
    from game.ui.launch import launch

    launch(None, args.size, args.fullscreen)
    return 0
