"""What a beast brings to the checks made on it, and to the blows aimed at it."""

from collections.abc import Iterator
from typing import ClassVar, Final

from game.dice.ladder import IMPOTENCE, Modifier
from game.model.components import Riding, Speed
from game.model.statblocks import Beast, Kind
from game.model.state import State
from game.rules import hooks
from game.rules.action_points import cannot_pay
from game.rules.checks import Attempt, Factor
from game.rules.creatures import body_of, kind_of, name_of
from game.rules.orders import Order

AGILE_SILHOUETTES: Final = range(1, 5)
"""Those that can Punch It, evade, stay on target and gain the advantage."""

_NO_TACK: Final = Modifier("No tack", shift=IMPOTENCE)


def ridden_beast(state: State, who: int) -> Kind | None:
    riding = state.find(who, Riding)
    kind = kind_of(state, riding.mount) if riding else None
    return kind if kind and kind.beast else None


def nature_of(state: State, beast: int) -> Beast:
    nature = kind_of(state, beast).beast
    assert nature
    return nature


def speed_of(state: State, who: int) -> int:
    return state.get(body_of(state, who), Speed).multiplier


def too_slow(state: State, who: int, least: int) -> str | None:
    speed, name = speed_of(state, who), name_of(state, body_of(state, who))
    return f"That needs speed {least}, and {name} is at {speed}." if speed < least else None


def handling(kind: Kind) -> int:
    assert kind.beast
    return kind.beast.agility - kind.silhouette - kind.beast.willpower


class RidersSkill(Order, frozen=True):
    """An order that costs the rider of a beast 1 AP."""

    least_speed: ClassVar[int] = 0

    @classmethod
    def can_do(cls, beast: Kind) -> bool:
        return True

    @classmethod
    def suits(cls, state: State, who: int) -> bool:
        beast = ridden_beast(state, who)
        return beast is not None and cls.can_do(beast)

    @classmethod
    def barred(cls, state: State, who: int) -> str | None:
        return cannot_pay(state, who) or too_slow(state, who, cls.least_speed)


def beasts_factors(beast: Kind, riding: bool = True) -> Iterator[Factor]:
    if riding:
        yield Factor("Handling", handling(beast))
        yield Factor("Trained Mount", beast.trained_mount)
    yield Factor("No tack", difficulty_upgrades=not beast.tack)


@hooks.CHECK_FACTORS
def handling_and_tack(state: State, attempt: Attempt) -> Iterator[Factor]:
    if attempt.beast:
        # Tending a wound is done with the head, and is no riding check.
        yield from beasts_factors(kind_of(state, attempt.beast), riding=attempt.attribute != "intelligence")


@hooks.RIDING_MODIFIERS
def bareback(state: State, rider: int, mount: int) -> Modifier | None:
    return None if kind_of(state, mount).tack else _NO_TACK
