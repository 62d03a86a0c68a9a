"""What happened over many battles, gathered from their logs."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, fields

from game.grid.squares import Square
from game.model import events


@dataclass
class Tally:
    """Counts by creature's id or by square. A rider and a mount are counted apart."""

    winners: Counter[str | None] = field(default_factory=Counter)
    endings: Counter[tuple[str | None, str]] = field(default_factory=Counter)
    """By the winner and the goal that was met."""
    lengths: Counter[int] = field(default_factory=Counter)
    dealt: Counter[int] = field(default_factory=Counter)
    taken: Counter[int] = field(default_factory=Counter)
    felled: Counter[int] = field(default_factory=Counter)
    """How many others each one brought down."""
    downs: Counter[int] = field(default_factory=Counter)
    strain: Counter[int] = field(default_factory=Counter)
    """Taken, whatever was shed since."""
    blown: Counter[int] = field(default_factory=Counter)
    """How often each beast passed its threshold."""
    checks: Counter[tuple[int, bool]] = field(default_factory=Counter)
    """By the beast that they were made on, and whether they passed."""
    throws: Counter[int] = field(default_factory=Counter)
    """How often a rider fell from each mount while it was up."""
    steps: Counter[Square] = field(default_factory=Counter)
    deaths: Counter[Square] = field(default_factory=Counter)

    @property
    def battles(self) -> int:
        return self.winners.total()

    def add(self, other: "Tally") -> None:
        for each in fields(self):
            getattr(self, each.name).update(getattr(other, each.name))


def tally_of(log: Sequence[events.Event]) -> Tally:
    tally = Tally()
    places: dict[int, Square] = {}
    mounts: dict[int, int] = {}
    health: dict[int, int] = {}
    struck_by: dict[int, int] = {}
    """Who is to be credited with the harm that follows."""
    last_harmed_by: dict[int, int | None] = {}
    for event in log:
        match event:
            case events.Start(creatures=creatures):
                places = {each.id: each.at for each in creatures}
                mounts = {each.id: each.mount for each in creatures if each.mount is not None}
                health = {each.id: each.health for each in creatures}
            case events.Step(who=who, to=square):
                places[who] = square
                tally.steps[square] += 1
            case events.Shift(who=who, to=square) | events.Arrive(who=who, at=square):
                places[who] = places[mounts.get(who, who)] = square
            case events.Mount(who=who, mount=mount):
                mounts[who] = mount
            case events.Dismount(who=who, at=square) | events.Fall(who=who, at=square):
                places[who] = square
                mounts.pop(who, None)
                tally.throws[event.mount] += isinstance(event, events.Fall) and health.get(event.mount, 0) > 0
            case events.Strain(who=who, change=change, strain=strain, threshold=threshold) if change > 0:
                tally.strain[who] += change
                tally.blown[who] += strain > threshold >= strain - change
            case events.Check(beast=int(beast), passed=passed):
                tally.checks[beast, passed] += 1
            case events.Attack(who=who, target=target, damage=damage) if damage:
                struck_by[target] = who
            case events.Harm(who=who, health=left):
                lost, health[who] = max(health[who] - left, 0), left
                tally.taken[who] += lost
                last_harmed_by[who] = attacker = struck_by.pop(who, None)
                if attacker is not None:
                    tally.dealt[attacker] += lost
            case events.Down(who=who):
                tally.downs[who] += 1
                tally.deaths[places[mounts.get(who, who)]] += 1
                if (attacker := last_harmed_by.get(who)) is not None:
                    tally.felled[attacker] += 1
            case events.End(winner=winner, rounds=rounds, by=by):
                tally.winners[winner] += 1
                tally.endings[winner, by] += 1
                tally.lengths[rounds] += 1
    return tally
