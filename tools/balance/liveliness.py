"""How often each rule turns up, and how often a unit has nothing to do."""

from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import Final, NamedTuple

from game.content.library import shipped_library
from game.content.warbands import standard_warband
from game.model import events
from game.rules.battle import Battle
from tools.arena import (
    PROVING_FIELDS,
    ROSTER,
    duel,
    field,
    meeting,
    table,
)
from tools.balance.meetings import KNIGHTS, meetings, titled, troop

_FEWEST_TURNS: Final = 100
"""Any fewer, and a share of them would be mostly chance."""


def _rules_in(log: Sequence[events.Event]) -> Iterator[str]:
    ridden: set[int] = set()
    for event in log:
        match event:
            case events.Start():
                ridden = {creature.mount for creature in event.creatures if creature.mount}
            case events.Spend(on=on) if on not in ("move", "attack"):
                yield on
            case events.Trial(purpose=purpose):
                yield f"trial: {purpose}"
            case events.Attack():
                yield "blow at a mount" if event.target in ridden else "blow at a person"
                yield from ["brace"] * (event.kind == "brace") + ["charge"] * event.charge
            case events.Fall():
                yield "fall"


def rules(battles: int) -> str:
    """How often each rule turns up between default warbands, on fields of every sort."""
    times: Counter[str] = Counter()
    battles_with: Counter[str] = Counter()
    for battle in _ordinary(battles):
        seen = Counter(_rules_in(battle.log))
        times.update(seen)
        battles_with.update(set(seen))
    rows = [
        (titled(rule), f"{count / battles:.2f}", f"{battles_with[rule] / battles:.0%}")
        for rule, count in times.most_common()
    ]
    return table(("Rule", "Times a battle", "Battles with it"), rows)


def _ordinary(battles: int) -> Iterator[Battle]:
    warband = standard_warband(shipped_library())
    for number in range(battles):
        ground = field(PROVING_FIELDS[number % len(PROVING_FIELDS)])
        yield duel(meeting(ground, warband, warband), KNIGHTS, number)


class _Turn(NamedTuple):
    kind: str
    mounted: bool
    attacks: bool = False


def _later_turns(log: Sequence[events.Event]) -> Iterator[_Turn]:
    """Each turn that a creature takes after its first blow."""
    kinds: dict[int, str] = {}
    riding, blooded = set[int](), set[int]()
    turn = None
    for event in log:
        match event:
            case events.Start():
                kinds = {one.id: one.kind for one in event.creatures}
                riding = {one.id for one in event.creatures if one.mount}
            case events.Mount():
                riding.add(event.who)
            case events.Fall() | events.Dismount():
                riding.discard(event.who)
            case events.TurnStart(who=who) if who in blooded:
                turn = _Turn(kinds[who], who in riding)
            case events.Spend(who=who, on="attack"):
                blooded.add(who)
                turn = turn and turn._replace(attacks=True)
            case events.TurnEnd() | events.End() if turn:
                yield turn
                turn = None


def _idle(turns: Sequence[_Turn]) -> str:
    return f"{fmean(not turn.attacks for turn in turns):.0%}" if len(turns) >= _FEWEST_TURNS else "–"


def idling(battles: int) -> str:
    """Between default warbands, and then where lancers have only archers to chase."""
    ordinary = [turn for battle in _ordinary(battles) for turn in _later_turns(battle.log)]
    groups = {titled(kind): [turn for turn in ordinary if turn.kind == kind] for kind in ROSTER}
    for ground in ("open", "plain"):
        played = meetings(troop("3 lancer"), troop("4 archer"), ground, battles)
        chases = [turn for battle, _ in played for turn in _later_turns(battle.log) if turn.kind == "lancer"]
        groups[f"3 lancers against 4 archers, {ground}"] = chases
    rows = [
        (
            name,
            f"{len(turns) / battles:.1f}",
            _idle(turns),
            *(_idle([turn for turn in turns if turn.mounted == mounted]) for mounted in (True, False)),
        )
        for name, turns in groups.items()
        if turns
    ]
    return table(("Unit", "Later turns a battle", "With no attack", "In the saddle", "On foot"), rows)
