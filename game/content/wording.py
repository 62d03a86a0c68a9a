"""A scenario's facts in words, for the screen and for print."""

from collections.abc import Iterator, Sequence

from game.model.scenario import Objective, Side
from game.model.statblocks import Weapon


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def objective_words(objective: Objective) -> str:
    match objective.goal:
        case "rout":
            return "Rout the enemy"
        case "hold":
            return f"Hold the marked ground for {counted(objective.rounds, 'round')}"
        case "escape":
            return f"Bring {counted(objective.count, 'unit')} to the marked ground"
        case "slay":
            return f"Slay {objective.target}"
        case "survive":
            return f"Survive for {counted(objective.rounds, 'round')}"


def side_title(name: str) -> str:
    return (name[:1].upper() + name[1:]).replace("_", " ")


def nearly_won(sides: Sequence[Side]) -> str:
    names = " and ".join(side_title(side.name) for side in sides)
    return f"{names} {'is' if len(sides) == 1 else 'are'} one round from winning"


def percent(chance: float) -> str:
    """Only the impossible is 0%, and only the certain is 100%."""
    if 1e-12 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 - 1e-12 else f"{chance:.0%}"


def weapon_words(weapon: Weapon) -> str:
    """All but its dice."""
    return f"{', '.join(_qualities(weapon))}.{_effect(weapon)}"


def _qualities(weapon: Weapon) -> Iterator[str]:
    yield weapon.phase.capitalize()
    if weapon.range:
        yield f"range {weapon.range[0]}/{weapon.range[1]}"
    if weapon.reach > 1:
        yield f"reach {weapon.reach}"
    flags = (
        (weapon.two_hands, "two hands"),
        (weapon.brace, "Brace"),
        (weapon.needs_charge, "Impotence unless charging"),
    )
    yield from (words for holds, words in flags if holds)


def _effect(weapon: Weapon) -> str:
    if not (effect := weapon.effect):
        return ""
    cause, speed = ("A charge's hit", " + speed") if effect.on_charge else ("A hit", "")
    result = f"{effect.condition.capitalize()} {effect.tiers}"
    return f" {cause}: {effect.resist.capitalize()} DC {effect.dc}{speed}, or {result}."
