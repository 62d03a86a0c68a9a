"""Watch a saved or logged battle, or check that it plays again exactly as it was recorded."""

import sys
from argparse import ArgumentParser, Namespace
from itertools import islice
from pathlib import Path

from game.cli import options
from game.problems import BadInputError, Problem

DIFFERS = 1


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a save, or a file that --log wrote")
    parser.add_argument(
        "--verify", action="store_true", help="play it again with no display, and fail if anything differs"
    )
    parser.add_argument(
        "--battle", type=options.whole(1, 1_000_000), metavar="N", help="which battle of a log, from 1"
    )
    options.add_window(parser)


def run(args: Namespace) -> int:
    from game.content.names import printable
    from game.content.wording import counted
    from game.storage.replays import first_difference, recordings, watchable

    recorded = recordings(args.file)
    if args.battle or not args.verify:
        chosen = next(islice(recorded, (args.battle or 1) - 1, None), None)
        if chosen is None:
            text = f"it has fewer than {args.battle} battles. Give a smaller number."
            raise BadInputError(Problem(str(args.file), "--battle", text))
        if not args.verify:
            shown = watchable(chosen)  # Before the window opens, so that a bad file is told at the prompt.
            from game.ui.launch import launch
            from game.ui.replay.scene import Replay

            launch(lambda app: app.push(Replay(app, args.file, *shown, recorded)), args.size, args.fullscreen)
            return 0
        recorded = iter([chosen])
    battles = events = 0
    for recording in options.with_progress(recorded, 0, "battle"):
        if difference := first_difference(recording):
            print(printable(str(difference)), file=sys.stderr)
            return DIFFERS
        battles, events = battles + 1, events + len(recording.events)
    print(f"{args.file}: nothing differs in {counted(battles, 'battle')} ({counted(events, 'event')}).")
    return 0
