"""What makes a kind sound, whether it comes from a stat block or is one unit of a map."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from typing import Any, Final

from msgspec.structs import replace

from game.content.findings import Spot
from game.model.statblocks import MASTERIES, Kind, Library
from game.problems import unknown
from game.rules.beasts.climbing import LARGEST_CLIMBER
from game.rules.companions.tracks import BARDING_ALLOWED, TRACK_ABILITIES
from game.rules.trials import DISCIPLINES, RIDING

ABILITIES: Final = ("climb", "fly", "healer", "spells", *TRACK_ABILITIES)


def _tricks_allowed(kind: Kind) -> int:
    return MASTERIES.index(kind.mastery) if RIDING in kind.disciplines else 0


def _names_are_known(kind: Kind, library: Library) -> Iterator[str]:
    for what, names, known in (
        ("weapon", kind.weapons, library.weapons),
        ("trick", kind.tricks, library.tricks),
        ("ability", kind.abilities, ABILITIES),
        ("discipline", kind.disciplines, DISCIPLINES),
    ):
        yield from (unknown(what, name, known) for name in names if name not in known)
        yield from (f'the {what} "{name}" is listed twice.' for name, n in Counter(names).items() if n > 1)


def _tricks_come_in_order(kind: Kind, library: Library) -> Iterator[str]:
    for name in kind.tricks:
        trick = library.tricks.get(name)
        if trick and trick.needs and trick.needs not in kind.tricks:
            needed = library.tricks[trick.needs]
            yield f'{trick.title} needs {needed.title} first. Add "{needed.name}" to tricks.'


def _mastery_allows_the_tricks(kind: Kind, library: Library) -> Iterator[str]:
    known, allowed = len(set(kind.tricks)), _tricks_allowed(kind)
    if known > allowed:
        enough = MASTERIES[min(known, len(MASTERIES) - 1)]
        yield (
            f'more tricks than the mastery allows: it has {known}, and "{kind.mastery}" gives {allowed}. '
            f'Drop {known - allowed}, or set mastery to "{enough}".'
        )


def _mount_can_be_ridden(kind: Kind, library: Library) -> Iterator[str]:
    if kind.mount is None:
        return
    mounts = [name for name, other in library.kinds.items() if other.rideable]
    if kind.animal:
        yield 'an animal cannot ride. Set mount to "none".'
    elif kind.mount not in library.kinds:
        yield unknown("mount", kind.mount, mounts)
    elif kind.mount not in mounts and (size := library.kinds[kind.mount].silhouette) <= 1:
        yield (
            f'a "{kind.mount}" has silhouette {size}, and 1 or less is too small to ride. '
            f"Use one of: {', '.join(sorted(mounts))}."
        )
    elif kind.mount not in mounts:
        yield f'nobody can ride a "{kind.mount}". Use one of: {", ".join(sorted(mounts))}.'


def _only_animals_are_ridden(kind: Kind, library: Library) -> Iterator[str]:
    if kind.rideable and not kind.animal:
        yield "only an animal can be rideable. Add animal = true."


def _big_enough_to_ride(kind: Kind, library: Library) -> Iterator[str]:
    if kind.rideable and kind.silhouette <= 1 and not kind.small_mount:
        yield (
            f"a creature of silhouette {kind.silhouette} is too small to ride. "
            "Set rideable = false, or allow it with small_mount = true."
        )


def _barding_suits_the_archetype(kind: Kind, library: Library) -> Iterator[str]:
    allowed = BARDING_ALLOWED[kind.training]
    if kind.barding not in allowed:
        wearer = (
            "an animal with no archetype" if kind.training == "none" else f"a {kind.training.title()} animal"
        )
        limit = "only light barding" if "light" in allowed else "no barding"
        yield f'the archetype sets the barding: {wearer} may wear {limit}. Set barding to "{allowed[-1]}".'


def _tracks_belong_to_archetypes(kind: Kind, library: Library) -> Iterator[str]:
    if not kind.animal and (kind.training != "none" or kind.beast):
        yield "only an animal can be a beast or have an archetype. Add animal = true."
    elif kind.steps and kind.training == "none":
        yield "steps are those of an archetype's track. Give it one: war, guard, hunting or mount."


def _beasts_rules_need_a_beast(kind: Kind, library: Library) -> Iterator[str]:
    if not kind.beast and (kind.trained_mount or {"climb", "fly"} & set(kind.abilities)):
        yield "only a beast can Climb, Fly or have Trained Mount. Add beast = { agility = 4 }, or drop them."
    elif "climb" in kind.abilities and kind.silhouette > LARGEST_CLIMBER:
        yield f'Climb or Jump needs silhouette {LARGEST_CLIMBER} or less. Drop "climb", or shrink it.'


def _no_trick_is_left_unchosen(kind: Kind, library: Library) -> Iterator[str]:
    known, allowed = len(set(kind.tricks)), _tricks_allowed(kind)
    if known < allowed:
        yield f'"{kind.mastery}" gives {allowed} tricks, and it has {known}. Add {allowed - known} more.'


Check = Callable[[Kind, Library], Iterator[str]]

ERRORS: Final[tuple[Check, ...]] = (
    _names_are_known,
    _tricks_come_in_order,
    _mastery_allows_the_tricks,
    _mount_can_be_ridden,
    _only_animals_are_ridden,
    _big_enough_to_ride,
    _barding_suits_the_archetype,
    _tracks_belong_to_archetypes,
    _beasts_rules_need_a_beast,
)
WARNINGS: Final[tuple[Check, ...]] = (_no_trick_is_left_unchosen,)


def check_kind(kind: Kind, library: Library, spot: Spot) -> None:
    for checks, report in ((ERRORS, spot.error), (WARNINGS, spot.warn)):
        for check in checks:
            for text in check(kind, library):
                report(text)


def varied(kind: Kind, changes: Mapping[str, Any], library: Library) -> Kind:
    """A kind with some fields changed, and its Riding brought into line with them."""
    kind = replace(kind, **changes)
    seated = "mastery" in changes and kind.mount is not None and "disciplines" not in changes
    if RIDING not in kind.disciplines and (changes.get("tricks") or seated):
        kind = replace(kind, disciplines=(*kind.disciplines, RIDING))
    if "tricks" not in changes and changes.keys() & {"mastery", "disciplines"}:
        kind = replace(kind, tricks=_fitted_tricks(kind, library))
    return kind


def _fitted_tricks(kind: Kind, library: Library) -> tuple[str, ...]:
    """Its own tricks first and then the others, each after the one that it needs."""
    learnt: dict[str, None] = {}
    for name in (*kind.tricks, *library.tricks):
        if name in library.tricks and (needs := library.tricks[name].needs):
            learnt[needs] = None
        learnt[name] = None
    return tuple(learnt)[: _tricks_allowed(kind)]
