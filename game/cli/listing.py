"""List the shipped battles, the lessons, and the kinds and weapons with their numbers."""

from argparse import ArgumentParser, Namespace
from typing import TYPE_CHECKING

from game.cli.options import add_json, print_json

if TYPE_CHECKING:
    from game.model.statblocks import Library


def arguments(parser: ArgumentParser) -> None:
    add_json(parser)


def run(args: Namespace) -> int:
    from game.content.catalogue import shipped_battles, shipped_lessons
    from game.content.library import shipped_library

    library = shipped_library()
    names = {
        "battles": list(shipped_battles()),
        "lessons": list(shipped_lessons()),
        "kinds": list(library.kinds),
    }
    if args.json:
        print_json(names)
    else:
        groups = names | {"kinds": _kinds(library), "weapons": _weapons(library)}
        print("\n\n".join("\n  ".join([group.capitalize(), *lines]) for group, lines in groups.items()))
    return 0


def _kinds(library: "Library") -> list[str]:
    return [
        f"{kind.name:<14}{kind.points:>3} points, health {kind.health}, armour {kind.armour}"
        + "".join(f", {name}" for name in kind.weapons)
        + (f", on {kind.mount}" if kind.mount else "")
        for kind in library.kinds.values()
    ]


def _weapons(library: "Library") -> list[str]:
    from game.content.wording import weapon_words

    return [f"{arm.name:<14}d{arm.die:<3}{weapon_words(arm)}" for arm in library.weapons.values()]
