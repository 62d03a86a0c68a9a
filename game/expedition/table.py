"""A stand-in expedition for a GM's own table, so that their rolls go through the campaign's code."""

from collections.abc import Sequence

from game.content.library import shipped_library
from game.expedition.band import Member
from game.expedition.journey import Journey
from game.expedition.lore import shipped_lore
from game.expedition.region import Country, Lushness, Region
from game.model.statblocks import Kind


def table(characters: Sequence[Kind], seed: int, lushness: Lushness = "fair") -> Journey:
    """They stand on one square of open country, on a clear first day."""
    region = Region(
        title="The table",
        story="",
        ending="",
        days=1,
        muster_days=1,
        purse=0,
        threat=1,
        countries=(Country(lushness=lushness),),
        rows=((0,),),
        start=(0, 0),
        places=(),
    )
    journey = Journey(
        region=region, library=shipped_library(), lore=shipped_lore(), seed=seed, at=(0, 0), day=1
    )
    for kind in characters:
        journey.band.append(Member(id=journey.new_id(), name=kind.title, kind=kind, health=kind.health))
    return journey
