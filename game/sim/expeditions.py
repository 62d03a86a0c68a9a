"""Many expeditions under the computer leader."""

from collections.abc import Iterator
from typing import NamedTuple

from game.expedition.events import Note, Outcome
from game.expedition.expedition import Expedition
from game.expedition.leader import Leader
from game.expedition.region import Region
from game.model.statblocks import Library
from game.sim.series import seed_of
from game.storage.logs import event_lines


class Run(NamedTuple):
    outcome: Outcome
    battles: int
    journal: tuple[Note, ...]
    log: bytes


def lead_many(
    region: Region, library: Library, runs: int, seed: int, *, logged: bool = False
) -> Iterator[Run]:
    for index in range(runs):
        expedition = Expedition.begin(region, library, seed_of(seed, index))
        events, journey = list(Leader().lead(expedition)), expedition.journey
        assert journey.outcome
        yield Run(
            journey.outcome, journey.battles, tuple(journey.journal), event_lines(events) if logged else b""
        )
