"""List the shipped battles, the lessons and the kinds of unit."""

from argparse import ArgumentParser, Namespace

from game.cli.options import add_json, print_json


def arguments(parser: ArgumentParser) -> None:
    add_json(parser)


def run(args: Namespace) -> int:
    from game.content.catalogue import shipped_battles, shipped_lessons
    from game.content.library import shipped_library

    names = {
        "battles": list(shipped_battles()),
        "lessons": list(shipped_lessons()),
        "kinds": list(shipped_library().kinds),
    }
    if args.json:
        print_json(names)
    else:
        print(
            "\n\n".join("\n  ".join([group.capitalize(), *found]) for group, found in names.items() if found)
        )
    return 0
