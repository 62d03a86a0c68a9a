"""Gaining and shedding exhaustion, falling ill, and dying."""

from collections.abc import Iterable

from game.expedition import events
from game.expedition.band import Member, listed
from game.expedition.journey import Journey
from game.expedition.skill import attempt
from game.rules.exhaustion import EFFECTS, effect_title

MOST_SPARE_MOUNTS = 3

CAUSES = {
    "camp": "a hard night",
    "sleep": "a night without sleep",
    "hunger": "a day without food or water",
    "illness": "a fever",
    "injury": "a crippling injury",
    "scouting": "a climb for nothing",
    "downed": "being brought round",
}


def exhaust(journey: Journey, member: Member, cause: str, levels: int = 1) -> None:
    """Each level brings an effect not yet held, for as long as there is one."""
    gained = []
    for _ in range(levels):
        member.exhaustion += 1
        if unheld := [effect for effect in EFFECTS if effect not in member.kind.exhaustion]:
            gained.append(effect := journey.pick(unheld))
            member.become(exhaustion=(*member.kind.exhaustion, effect))
    _report(journey, member, cause)
    if member.exhaustion >= member.deadly_exhaustion:
        journey.tell(f"After {CAUSES[cause]}, {member.name} lies down and does not get up again.", "bad")
        bury(journey, member, "exhaustion")
    else:
        now = " and ".join(map(effect_title, gained)) or "spent"
        count = f"{member.exhaustion} of {member.deadly_exhaustion}"
        journey.tell(f"After {CAUSES[cause]}, {member.name} is {now} (exhaustion {count}).", "bad")


def exhaust_all(journey: Journey, cause: str) -> None:
    for member in list(journey.band):
        exhaust(journey, member, cause)


def would_kill(members: Iterable[Member], levels: int = 1) -> str:
    """A warning, if that many more levels would be the end of any of them."""
    doomed = [member for member in members if member.exhaustion + levels >= member.deadly_exhaustion]
    return f"{listed(doomed)} would die of exhaustion." if doomed else ""


def refresh(journey: Journey, member: Member) -> None:
    """One level goes, and the newest effect with it."""
    if member.exhaustion:
        member.exhaustion -= 1
        shed = member.kind.exhaustion[member.exhaustion :]
        member.become(exhaustion=member.kind.exhaustion[: member.exhaustion])
        _report(journey, member, "rest")
        for effect in shed:
            journey.tell(f"{member.name} is no longer {effect_title(effect)}.", "good")


def _report(journey: Journey, member: Member, cause: str) -> None:
    dead = member.exhaustion >= member.deadly_exhaustion
    journey.emit(
        events.Exhaustion(member.id, member.exhaustion, member.kind.exhaustion, member.level, dead, cause)
    )


def risk_illness(journey: Journey, member: Member, dc: int) -> None:
    if not attempt(member, "resist_sickness", "endurance", None, dc).passes(journey):
        exhaust(journey, member, "illness")


def bury(journey: Journey, member: Member, cause: str) -> None:
    """Their mount joins the string, if there is room. A companion follows nobody else."""
    journey.band.remove(member)
    journey.fallen.append(member)
    if member.mount and len(journey.string) < MOST_SPARE_MOUNTS:
        journey.string.append(member.mount)
    member.mount = member.companion = None
    member.health = 0
    journey.emit(events.Death(member.id, cause))
    if not journey.band and not journey.outcome:
        journey.outcome = events.Outcome(
            False, journey.day, "exhaustion" if cause == "exhaustion" else "battle"
        )
