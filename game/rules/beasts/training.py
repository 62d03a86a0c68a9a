"""Training a beast as a mount. It takes weeks, so it needs no battle: only two stat blocks and dice."""

from collections.abc import Iterable
from typing import Final, NamedTuple

from msgspec.structs import replace

from game.dice.chances import Throw
from game.dice.ladder import Modifier
from game.dice.narrative import HARD, Symbols
from game.model.statblocks import MOST_TRAINED_MOUNT, Kind
from game.rules.checks import Check, Factor, assemble, factors_of

WEEKS: Final = 4


class Schooling(NamedTuple):
    beast: Kind
    """As it now is."""
    weeks: int
    injured: bool
    """Critically: the trainer loses half their health and gains a level of exhaustion."""
    symbols: Symbols


def cannot_train(beast: Kind) -> str | None:
    if not (beast.beast and beast.rideable):
        return "Only a beast that can be ridden is trained as a mount."
    if beast.untrainable:
        return "Its training failed, and it can never be trained."
    return "It has no more to learn." if beast.trained_mount == MOST_TRAINED_MOUNT else None


def weeks_planned(beast: Kind) -> int:
    """Retraining takes twice as long as the time before."""
    return 2 * (beast.weeks_trained or WEEKS) if beast.trained_mount else WEEKS


def training_check(trainer: Kind, beast: Kind, modifiers: Iterable[Modifier] = ()) -> Check:
    assert beast.beast
    wilful = Factor("Willpower", difficulty_upgrades=beast.beast.willpower)
    return assemble(trainer, "survival", "intelligence", HARD, [wilful, *factors_of(modifiers)])


def train(trainer: Kind, beast: Kind, die: Throw, modifiers: Iterable[Modifier] = ()) -> Schooling:
    """For a beast that `cannot_train` has nothing against."""
    rolled = training_check(trainer, beast, modifiers).pool.throw(die)
    weeks = max(1, weeks_planned(beast) - rolled.pairs)
    if beast.trained_mount:
        beast = replace(beast, trained_mount=beast.trained_mount + rolled.passed)
    elif rolled.passed:
        archetype = "mount" if beast.training == "none" else beast.training
        beast = replace(beast, trained_mount=2 if rolled.triumphs else 1, training=archetype)
    else:
        beast = replace(beast, untrainable=True)
    return Schooling(replace(beast, weeks_trained=weeks), weeks, rolled.despairs > 0, rolled)
