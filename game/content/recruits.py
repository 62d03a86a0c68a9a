"""The members of a player's own warband: what can be chosen for each, and what it costs."""

import math
from collections import Counter
from collections.abc import Callable, Iterable
from typing import Annotated, Final

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.content.kind_checks import ERRORS, varied
from game.content.names import printable
from game.content.warbands import ready_warbands
from game.model.scenario import Placement, placement
from game.model.statblocks import MASTERIES, Kind, Library, Mastery, Weapon
from game.problems import unknown
from game.rules.trials import RIDING

MOST_RECRUITS: Final = 20
LONGEST_NAME: Final = 30
_REFUND: Final = 0.5
"""What a kind gives up comes back at this share, so that a stripped one never beats one made for the job."""

Name = Annotated[str, Meta(max_length=100)]
Names = Annotated[tuple[Name, ...], Meta(max_length=20)]


class Recruit(Struct, frozen=True):
    """It names its stat blocks, so that it takes its numbers and its price from the battle that it joins."""

    kind: Name
    mount: Name | None
    weapons: Names
    mastery: Mastery
    tricks: Names
    name: Name = ""


class Warband(Struct, frozen=True):
    name: Name
    recruits: Annotated[tuple[Recruit, ...], Meta(max_length=MOST_RECRUITS)]


def recruit_of(kind: Kind) -> Recruit:
    return Recruit(kind.name, kind.mount, kind.weapons, kind.mastery, kind.tricks)


def kinds_for_hire(library: Library) -> list[Kind]:
    """People, and then the trained animals that fight beside them."""
    armed = (kind for kind in library.kinds.values() if kind.points and kind.weapons)
    kinds = [kind for kind in armed if not kind.animal or (kind.trained and not kind.rideable)]
    return sorted(kinds, key=lambda kind: kind.animal)


def mounts_for(kind: Kind, library: Library) -> list[Kind]:
    """Its own, and any that is trained to carry a rider. The cheapest come first."""
    trained = (each.name for each in library.kinds.values() if each.points and each.rideable and each.trained)
    mounts = (library.kinds[name] for name in dict.fromkeys((*trained, kind.mount)) if name)
    return sorted(mounts, key=lambda mount: mount.points)


def weapons_for(kind: Kind, library: Library) -> list[Weapon]:
    """Its own, and any plain weapon that people carry."""
    carried = {name for other in library.kinds.values() if not other.animal for name in other.weapons}
    common = {name for name in carried if library.weapons[name].nature == "plain"}
    return [weapon for name, weapon in library.weapons.items() if name in common or name in kind.weapons]


def with_mastery(recruit: Recruit, mastery: Mastery, library: Library) -> Recruit:
    """Tricks are learnt or forgotten to fit, unless its mastery is of something other than Riding."""
    kind, changed = library.kinds[recruit.kind], replace(recruit, mastery=mastery)
    rides = recruit.tricks or RIDING in kind.disciplines or kind.mastery == MASTERIES[0]
    return _with_tricks_to_fit(changed, library) if rides else changed


def _with_tricks_to_fit(recruit: Recruit, library: Library) -> Recruit:
    rider = replace(library.kinds[recruit.kind], tricks=recruit.tricks, disciplines=(RIDING,))
    return replace(recruit, tricks=varied(rider, {"mastery": recruit.mastery}, library).tricks)


def with_trick_toggled(recruit: Recruit, trick: str, library: Library) -> Recruit:
    """A rider knows one trick for each tier, so the mastery follows. So does a trick that goes with it."""
    if trick in recruit.tricks:
        tricks = tuple(name for name in recruit.tricks if trick not in (name, library.tricks[name].needs))
        return replace(recruit, mastery=MASTERIES[len(tricks)], tricks=tricks)
    tricks = tuple(dict.fromkeys((*recruit.tricks, library.tricks[trick].needs or trick, trick)))
    if len(tricks) >= len(MASTERIES):
        return recruit  # Even a Grand Master must forget one first.
    mastery = MASTERIES[max(len(tricks), MASTERIES.index(recruit.mastery))]
    return _with_tricks_to_fit(replace(recruit, mastery=mastery, tricks=tricks), library)


def stat_block(recruit: Recruit, library: Library) -> Kind:
    kind = library.kinds[recruit.kind]
    learnt = (RIDING,) if recruit.tricks and RIDING not in kind.disciplines else ()
    return replace(
        kind,
        mount=recruit.mount,
        weapons=recruit.weapons,
        mastery=recruit.mastery,
        tricks=recruit.tricks,
        disciplines=(*kind.disciplines, *learnt),
    )


def price(recruit: Recruit, library: Library) -> int:
    """Its kind's points, plus what it has gained and less some of what it has given up."""
    kind = library.kinds[recruit.kind]
    gains = (worth(recruit, library) - worth(recruit_of(kind), library) for worth in _WORTHS)
    return max(1, math.ceil(kind.points + sum(gain if gain > 0 else gain * _REFUND for gain in gains)))


def total_price(recruits: Iterable[Recruit], library: Library) -> int:
    return sum(price(recruit, library) for recruit in recruits)


def _mount_worth(recruit: Recruit, library: Library) -> float:
    return library.kinds[recruit.mount].points if recruit.mount else 0


def _riding_worth(recruit: Recruit, library: Library) -> float:
    return (MASTERIES.index(recruit.mastery) + len(recruit.tricks)) / 2


def _arms_worth(recruit: Recruit, library: Library) -> float:
    """Only one is in hand at a time, so the lesser count for a quarter."""
    worths = sorted(_weapon_worth(library.weapons[name]) for name in recruit.weapons)
    return sum(worths[-1:]) + sum(worths[:-1]) / 4


def _weapon_worth(weapon: Weapon) -> float:
    distance = 0.75 * weapon.range[1] if weapon.range else weapon.reach - 1
    return weapon.die / 2 + distance + weapon.brace + bool(weapon.effect) + (weapon.phase == "fast") / 2


_WORTHS: Final[tuple[Callable[[Recruit, Library], float], ...]] = (_mount_worth, _riding_worth, _arms_worth)


def objection(warband: Warband, library: Library) -> str:
    """Why it cannot be fielded with these stat blocks, as when it was built for another map's. Or empty."""
    return printable(next((text for each in warband.recruits for text in _faults(each, library)), ""))


def _faults(recruit: Recruit, library: Library) -> list[str]:
    kinds = {kind.name: kind for kind in kinds_for_hire(library)}
    if recruit.kind not in kinds:
        return [unknown("kind", recruit.kind, kinds)]
    kind = kinds[recruit.kind]
    faults = [text for check in ERRORS for text in check(stat_block(recruit, library), library)]
    mounts = {None, *(mount.name for mount in mounts_for(kind, library))}
    weapons = {weapon.name for weapon in weapons_for(kind, library)}
    fair = recruit.weapons and recruit.mount in mounts and weapons.issuperset(recruit.weapons)
    if not fair or (kind.animal and replace(recruit, name="") != recruit_of(kind)):
        faults.append(f"its {kind.title.lower()} has what cannot be hired here.")
    return faults


def roll_call(warband: Warband, library: Library) -> list[str]:
    """What each recruit is called. Namesakes are numbered."""
    names = [printable(each.name) or library.kinds[each.kind].title for each in warband.recruits]
    totals = Counter(names)
    return [
        f"{name} {names[: index + 1].count(name)}" if totals[name] > 1 else name
        for index, name in enumerate(names)
    ]


def owner_of(index: int, warband: Warband, library: Library) -> str:
    """An animal follows the nearest person above it in the list, or else the first. Empty for a person."""
    people = [at for at, each in enumerate(warband.recruits) if not library.kinds[each.kind].animal]
    if index in people or not people:
        return ""
    return roll_call(warband, library)[max((at for at in people if at < index), default=people[0])]


def fielded(warband: Warband, library: Library) -> list[Placement]:
    """Ready for `deploy`, which gives them their side and their squares."""
    kinds = (replace(stat_block(each, library), points=price(each, library)) for each in warband.recruits)
    return [
        replace(placement(kind, "", (0, 0), library), name=name, owner=owner_of(index, warband, library))
        for index, (kind, name) in enumerate(zip(kinds, roll_call(warband, library), strict=True))
    ]


def ready_warband(name: str, points: int, library: Library) -> Warband:
    """Its kinds in turn, round and round, for as long as any can be afforded."""
    kinds = [library.kinds[kind] for kind in ready_warbands()[name]]
    recruits: list[Recruit] = []
    for kind in kinds * MOST_RECRUITS:
        if 0 < kind.points <= points and len(recruits) < MOST_RECRUITS:
            recruits.append(recruit_of(kind))
            points -= kind.points
    return Warband(name, tuple(recruits))
