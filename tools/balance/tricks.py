"""What each Riding trick is worth."""

from typing import Final

from msgspec.structs import replace

from game.content.library import shipped_library
from game.model.statblocks import Kind
from tools.arena import (
    table,
)
from tools.balance.meetings import record_of, titled, troop

TRICKS: Final = (
    ("spur", "3 lancer", "5 man_at_arms"),
    ("at_speed", "3 lancer", "5 billman"),
    ("guide_with_knees", "5 outrider", "3 lancer"),
    ("saddle_turn", "3 horse_archer", "4 lancer"),
    ("saddle_hang", "3 horse_archer", "4 archer"),
)


def _without(trick: str, riders: list[Kind]) -> list[Kind]:
    return [replace(kind, tricks=tuple(known for known in kind.tricks if known != trick)) for kind in riders]


def joust(battles: int) -> str:
    """Lancers with a trick against lancers without it, for the two that matter most between lances."""
    taught, rows = troop("3 lancer"), []
    for trick in ("gallop", "at_speed"):
        record = record_of(taught, _without(trick, taught), "plain", battles)
        rows.append((shipped_library().tricks[trick].title, record))
    return table(("Trick", "Those who know it win"), rows)


def tricks(battles: int) -> str:
    """The same riders against the same foe, on a long plain, with the trick and without it."""
    rows = []
    for trick, riders, foes in TRICKS:
        taught = troop(riders)
        untaught = _without(trick, taught)
        records = (record_of(ours, troop(foes), "plain", battles) for ours in (taught, untaught))
        rows.append((shipped_library().tricks[trick].title, titled(riders), titled(foes), *records))
    return table(("Trick", "Riders", "Against", "Win with it", "Without"), rows)
