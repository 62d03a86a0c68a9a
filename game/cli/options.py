"""Arguments and output that several commands share."""

import json
import re
import sys
from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError
from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, TypeVar

from game.problems import BadInputError, Problem, unknown
from game.ui.sizes import checked

if TYPE_CHECKING:
    from game.model.scenario import Scenario

T = TypeVar("T")


def whole(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        try:
            number = int(text)
        except ValueError:
            number = least - 1
        if not least <= number <= most:
            raise ArgumentTypeError(f'"{text}" should be a whole number from {least} to {most}')
        return number

    return read


def _size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"\s*(\d{1,5})\s*[x×]\s*(\d{1,5})\s*", text, re.IGNORECASE)
    if not found:
        raise ArgumentTypeError(f'"{text}" should be like 1920x1080')
    return checked((int(found[1]), int(found[2])))


def add_window(parser: ArgumentParser) -> None:
    """They may come before the command or after it, so a command leaves the defaults to `caracole` itself."""
    parser.add_argument(
        "--size", type=_size, default=SUPPRESS, metavar="WIDTHxHEIGHT", help="the window's size"
    )
    parser.add_argument("--fullscreen", action="store_true", default=SUPPRESS, help="fill the screen")


def add_map(parser: ArgumentParser) -> None:
    parser.add_argument("map", metavar="MAP", help="a Tiled file, or the name of a shipped battle")


def add_json(parser: ArgumentParser) -> None:
    """It may come before a subcommand or after it, so only `caracole` itself gives it a default."""
    parser.add_argument(
        "--json", action="store_true", default=SUPPRESS, help="print one JSON value and nothing else"
    )


def add_seed(parser: ArgumentParser, default: int | None = None) -> None:
    seeds = whole(-(2**63), 2**63 - 1)
    parser.add_argument(
        "--seed", type=seeds, default=default, metavar="N", help="the same seed gives the same dice"
    )


def add_players(parser: ArgumentParser, who: str) -> None:
    parser.add_argument("--player", action="append", default=[], metavar="SIDE=WHO", help=f"WHO is {who}")


def chosen_players(scenario: "Scenario", given: Sequence[str]) -> dict[str, str]:
    """The sides that `--player` names, each with its player."""
    from game.ai.players import HUMAN, enter
    from game.content.names import key

    sides, chosen = {key(side.name): side.name for side in scenario.sides}, {}
    for text in given:
        side, _, who = (part.strip() for part in text.rpartition("="))
        if not side or not who:
            advice = f"write it as SIDE=WHO, such as {scenario.sides[-1].name}=knight."
            raise BadInputError(Problem("", f"--player {text}", advice))
        if key(side) not in sides:
            raise BadInputError(Problem("", f"--player {text}", unknown("side", side, sides)))
        who = who if ":" in who else who.lower()
        if who != HUMAN:
            enter(who)
        chosen[sides[key(side)]] = who
    return chosen


def print_json(value: object) -> None:
    print(json.dumps(value))


def with_progress(work: Iterable[T], total: int, unit: str) -> Iterable[T]:
    """A progress bar, when someone is watching."""
    if not sys.stderr.isatty():
        return work
    from tqdm import tqdm

    shown: Iterable[T] = tqdm(work, total=total, unit=unit, leave=False, delay=0.3)
    return shown
