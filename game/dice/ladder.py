"""The die ladder, and the named modifiers that move a roll along it."""

from collections.abc import Iterable
from typing import Final, Literal, NamedTuple, get_args

Die = Literal[2, 3, 4, 6, 8, 10, 12]
LADDER: Final[tuple[int, ...]] = get_args(Die)

DOMINANCE: Final = 1
IMPOTENCE: Final = -1

_STEPPED: Final = {
    (die, shift): LADDER[min(max(rung + shift, 0), len(LADDER) - 1)]
    for rung, die in enumerate(LADDER)
    for shift in (IMPOTENCE, 0, DOMINANCE)
}


class Modifier(NamedTuple):
    name: str
    bonus: int = 0
    shift: int = 0
    """DOMINANCE, IMPOTENCE or 0."""

    def __str__(self) -> str:
        effects = {DOMINANCE: ["Dominance"], IMPOTENCE: ["Impotence"], 0: []}[self.shift]
        if self.bonus:
            effects.append(f"{self.bonus:+}".replace("-", "−"))
        return f"{self.name}: {', '.join(effects)}"


class Roll(NamedTuple):
    dice: tuple[int, ...]
    bonus: int = 0

    def __str__(self) -> str:
        bonus = f"{self.bonus:+}".replace("-", "−") if self.bonus else ""
        return "+".join(f"d{die}" for die in self.dice) + bonus


def net(modifiers: Iterable[Modifier]) -> tuple[int, int]:
    """The bonus and the shift in all. Neither Dominance nor Impotence stacks, and together they cancel."""
    total = up = down = 0
    for _, bonus, shift in modifiers:
        total += bonus
        if shift > 0:
            up = 1
        elif shift < 0:
            down = 1
    return total, up - down


def modified(dice: tuple[int, ...], modifiers: Iterable[Modifier]) -> Roll:
    bonus, shift = net(modifiers)
    return Roll(tuple([_STEPPED[die, shift] for die in dice]) if shift else dice, bonus)
