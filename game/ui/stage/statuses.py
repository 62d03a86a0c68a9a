"""What is in force on a creature, in a word or two: for its plaque, its card and the log."""

from typing import Final, NamedTuple

from game.content.names import key
from game.drawing import palette as c
from game.drawing.icons import icon_names
from game.drawing.palette import Colour
from game.model.components import HELPLESS
from game.rules.beasts import tactics
from game.rules.exhaustion import EFFECTS, effect_title
from game.ui.stage.tableau import Piece, Tableau

STRAIN: Final = c.rgb("ffa24d")


class Status(NamedTuple):
    label: str
    colour: Colour
    text: str = ""
    """Left out, the glossary explains the label."""

    @property
    def icon(self) -> str:
        name = key(self.label.split()[0])
        return name if name in icon_names() else "threat" if self.colour == c.BAD else "star"


class Tactic(NamedTuple):
    label: str
    text: str
    drawback: bool = False


TACTICS: Final = {
    tactics.EVASIVE: Tactic("Evading", "Attacks on the pair are harder until the rider's next turn ends."),
    tactics.WEAVING: Tactic(
        "Weaving", "The pair's own attacks are harder until next round ends.", drawback=True
    ),
    tactics.ON_TARGET: Tactic(
        "On target", "Attacks by the pair and on it are better until its next turn ends."
    ),
    tactics.ADVANTAGE: Tactic("Upper hand", "Through next round, ignores evasion and one mount's defences."),
}


def conditions(piece: Piece) -> list[str]:
    """The gravest first. Each begins with its term in the glossary."""
    held = {
        "Helpless": piece.overstrained or max(piece.impaired, piece.restricted) >= HELPLESS,
        "Pinned": piece.pinned,
        f"Restricted {piece.restricted}": piece.restricted,
        f"Impaired {piece.impaired}": piece.impaired,
        "Prone": piece.prone,
    }
    return [name for name, holds in held.items() if holds]


def statuses(tableau: Tableau, unit: Piece) -> list[Status]:
    """Of a whole unit, the most pressing first."""
    pair = tableau.pair(unit.id)
    held = [Status(name, c.BAD) for name in conditions(unit)]
    held += [Status(f"{name} (mount)", c.BAD) for mount in pair[1:] for name in conditions(mount)]
    held += [Status("Saddle Hang", c.BAD)] * unit.hanging
    for tactic in (TACTICS[name] for name in unit.tactics if name in TACTICS):
        held.append(Status(tactic.label, STRAIN if tactic.drawback else c.TERM, tactic.text))
    mount = tableau.kinds[pair[-1].id]
    if mount.beast and mount.rideable and not mount.trained:
        held.append(
            Status(
                "Untrained", STRAIN, "Its rider makes a Survival check each turn. Any failure throws them."
            )
        )
    if weary := [effect for piece in pair for effect in tableau.kinds[piece.id].exhaustion]:
        text = "\n".join(f"{effect_title(effect)}: {EFFECTS[effect]}" for effect in weary)
        held.append(Status(f"Exhausted {len(weary)}", c.ARC, text))
    goals = (side.objective for side in tableau.scenario.sides)
    if any(goal.goal == "slay" and goal.target.casefold() == unit.name.casefold() for goal in goals):
        held.append(Status("Quarry", c.GOLD, "The side that hunts this one wins when it is down."))
    return held
