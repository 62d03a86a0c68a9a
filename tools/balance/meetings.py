"""Two warbands against each other, many times over."""

import re
from collections.abc import Iterator
from typing import Final

from msgspec.structs import replace

from game.ai.knight import Knight
from game.content.warbands import Warband
from game.model.scenario import Scenario
from game.model.statblocks import Kind
from game.rules.battle import Battle
from tools.arena import (
    PROVING_FIELDS,
    SIDES,
    Record,
    duel,
    field,
    kinds,
    meeting,
)

PLAIN: Final = (40, 15)
KNIGHTS: Final = dict.fromkeys(SIDES, Knight(0))


def _plain() -> Scenario:
    """Bare grass, with room for a Gallop."""
    return replace(field(0, "open", PLAIN, hold=0), terrain=(("grass",) * PLAIN[0],) * PLAIN[1])


def meetings(ours: Warband, theirs: Warband, character: str, battles: int) -> Iterator[tuple[Battle, str]]:
    """From each side in turn, with no ground to hold. Each comes with the side that was ours."""
    for number in range(battles):
        ground = (
            _plain() if character == "plain" else field(PROVING_FIELDS[number // 2 % 10], character, hold=0)
        )
        scenario = meeting(ground, *(ours, theirs)[:: -1 if number % 2 else 1])
        yield duel(scenario, KNIGHTS, number), SIDES[number % 2]


def record_of(ours: Warband, theirs: Warband, character: str, battles: int) -> Record:
    record = Record()
    for battle, side in meetings(ours, theirs, character, battles):
        record = record.after(battle, side)
    return record


def troop(text: str) -> list[Kind]:
    count, name = text.split()
    return kinds([name] * int(count))


def titled(name: str) -> str:
    return re.sub(r"(?<=\d) ", " × ", name).replace("_", " ")
