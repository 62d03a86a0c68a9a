"""A creature's numbers, as the tooltip of its portrait."""

from game.content.animal_words import beast_facts, check_damage, companion_facts
from game.drawing import palette as c
from game.drawing.prose import Span, bold
from game.model.statblocks import Kind
from game.ui.stage import Piece, Tableau


def stat_block(tableau: Tableau, piece: Piece) -> list[Span]:
    kind: Kind = tableau.kinds[piece.id]
    facts = [f"Armour {kind.armour}", *[f"shield +{kind.shield}"] * bool(kind.shield), f"pace {kind.pace}"]
    lines = [
        kind.text,
        ", ".join([*facts, f"defence d{kind.agility}", *beast_facts(kind), *companion_facts(kind)]),
    ]
    for weapon in (tableau.scenario.library.weapons[name] for name in kind.weapons):
        reach = f", reach {weapon.reach}" if weapon.reach > 1 else ""
        far = f", range {weapon.range[0]}/{weapon.range[1]}" if weapon.range else reach
        rolled = f"d{kind.die(weapon.attribute)}+d{weapon.die}, {weapon.phase}"
        lines.append(f"{weapon.title}: {check_damage(weapon) if kind.beast and piece.rider else rolled}{far}")
    lines.append(", ".join(name.replace("_", " ").capitalize() for name in (*kind.tricks, *kind.abilities)))
    return [bold(kind.title, c.GOLD), Span("".join(f"\n{line}" for line in lines if line))]
