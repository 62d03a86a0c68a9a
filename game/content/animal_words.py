"""Beasts, companions and checks in words, for the screen and for print."""

from collections import Counter
from typing import Final, NamedTuple

from game.content.wording import counted
from game.dice.narrative import Symbols
from game.model.events import Check
from game.model.statblocks import Kind, Weapon
from game.rules.beasts.handling import handling
from game.rules.companions.tracks import TRACKS, TrackStep


class Purpose(NamedTuple):
    """What a check is for."""

    title: str
    passed: str
    failed: str
    stakes: str = ""


_SYMBOLS: Final = {
    "S": "success",
    "F": "failure",
    "A": "advantage",
    "T": "threat",
    "!": "triumph",
    "X": "despair",
}
"""By the letters of `game.dice.narrative.FACES`."""
_PURPOSES: Final = {
    "use_weapon": Purpose("Use Weapon", "It strikes", "It misses"),
    "push": Purpose("Push", "It gives way", "It will not budge"),
    "climb": Purpose(
        "Climb", "Over it goes", "It balks", "A failure stops it short; a despair throws the rider."
    ),
    "damage_control": Purpose("Damage Control", "The wound is dressed", "No better"),
    "gain_the_advantage": Purpose("Gain the Advantage", "Outridden", "No opening"),
    "unwilling": Purpose(
        "Master the beast",
        "It submits",
        "It will have none of it",
        "In the saddle, a failure throws you, and a despair can make it bolt.",
    ),
}


def purpose_of(check: Check) -> Purpose:
    return _PURPOSES.get(check.purpose) or Purpose(
        check.purpose.replace("_", " ").capitalize(), "Passed", "Failed"
    )


def symbol_words(face: str) -> str:
    parts = (_SYMBOLS[sign] + f" ×{count}" * (count > 1) for sign, count in Counter(face).items())
    return ", ".join(parts).capitalize() or "Blank"


def symbols_left(check: Check | Symbols) -> dict[str, int]:
    """By their letters, once opposites have cancelled."""
    counts = {
        "S" if check.successes > 0 else "F": abs(check.successes),
        "A" if check.advantages > 0 else "T": abs(check.advantages),
        "!": check.triumphs,
        "X": check.despairs,
    }
    return {sign: count for sign, count in counts.items() if count}


def left_in_words(check: Check | Symbols) -> str:
    counts = (f"{_SYMBOLS[sign].capitalize()} {count}" for sign, count in symbols_left(check).items())
    return ", ".join(counts) or "All cancel"


def steps_learnt(kind: Kind) -> tuple[TrackStep, ...]:
    return TRACKS[kind.training][: kind.steps]


def beast_facts(kind: Kind) -> list[str]:
    if not (beast := kind.beast):
        return []
    facts = [f"top speed ×{beast.top_speed}", f"strain {beast.strain}", f"silhouette {kind.silhouette}"]
    if kind.rideable:
        facts.append(f"handling {handling(kind):+}".replace("-", "−"))
        facts.append(
            f"Trained Mount {kind.trained_mount}" if kind.trained else f"untrained, Cunning {beast.cunning}"
        )
        facts += ["no tack"] * (not kind.tack)
    if beast.melee_defence or beast.ranged_defence:
        facts.append(f"melee defence {beast.melee_defence}, ranged {beast.ranged_defence}")
    return facts


def check_damage(weapon: Weapon) -> str:
    """What it deals when a rider has the beast use it."""
    tires = f", for {weapon.strain} strain" if weapon.strain else ""
    return f"{weapon.base_damage} + successes{tires}"


def companion_facts(kind: Kind) -> list[str]:
    steps = [f"{kind.training} track, {counted(kind.steps, 'step')}"] * bool(steps_learnt(kind))
    return steps + [f"{kind.barding} barding"] * (kind.barding != "none")
