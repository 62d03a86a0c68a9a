"""How often each rule turns up, and how often a unit has nothing to do."""

from collections import Counter
from collections.abc import Iterator, Sequence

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
from tools.balance.meetings import KNIGHTS, titled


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


def _later_turns(log: Sequence[events.Event]) -> Iterator[tuple[str, bool]]:
    """Each turn that a person takes after their first blow: what they are, and whether they attack in it."""
    names: dict[int, str] = {}
    riding, blooded = set[int](), set[int]()
    turn, attacked = "", False
    for event in log:
        match event:
            case events.Start():
                names = {one.id: titled(one.kind) for one in event.creatures if one.kind in ROSTER}
                riding = {one.id for one in event.creatures if one.mount}
            case events.Mount():
                riding.add(event.who)
            case events.Fall() | events.Dismount():
                riding.discard(event.who)
            case events.TurnStart(who=who):
                where = "in the saddle" if who in riding else "on foot"
                turn, attacked = f"{names[who]}, {where}" if who in blooded else "", False
            case events.Spend(who=who, on="attack") if who in names:
                blooded.add(who)
                attacked = True
            case events.TurnEnd() | events.End() if turn:
                yield turn, attacked
                turn = ""


def idling(battles: int) -> str:
    turns = Counter(turn for battle in _ordinary(battles) for turn in _later_turns(battle.log))
    rows = []
    for name in sorted({name for name, _ in turns}):
        total = turns[name, True] + turns[name, False]
        rows.append((name, f"{total / battles:.1f}", f"{turns[name, False] / total:.0%}"))
    return table(("Unit", "Later turns a battle", "With no attack"), rows)
