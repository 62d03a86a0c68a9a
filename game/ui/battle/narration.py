"""The log's lines: each event that matters, in words, with every roll."""

from functools import singledispatch

from game.content.animal_words import left_in_words, purpose_of
from game.content.wording import counted, side_title
from game.dice.ladder import Roll
from game.drawing import palette as c
from game.drawing.liveries import livery
from game.drawing.prose import Span, bold
from game.grid.squares import COMPASS
from game.model import events as ev
from game.rules.real_dice import UseRealDice
from game.rules.referee import BringBack, MovePiece, RemovePiece, SetPoints, TurnPiece
from game.rules.spells import Spell
from game.ui.stage import Tableau
from game.ui.stage.statuses import TACTICS, conditions

Line = list[Span]


class Rolled(list[Span]):
    """A line with a check's dice beneath it."""

    def __init__(self, words: Line, check: ev.Check) -> None:
        super().__init__(words)
        self.check = check


_VERBS = {
    "melee": "strikes",
    "missile": "shoots",
    "reprisal": "takes a Reprisal at",
    "brace": "braces against",
    "breath": "breathes on",
    "spell": "casts at",
}
_TRIES = {
    "mount": "to mount on the move",
    "dismount": "to get off on the move",
    "unwilling": "to master the mount",
    "stay_mounted": "to stay in the saddle",
    "avoid_pin": "to roll clear",
    "break_free": "to break free",
    "jump": "to jump the fence",
    "resist_impaired": "to shake off the blow",
    "resist_restricted": "to keep from being caught",
    "resist_venom": "to fight off the venom",
    "resist_breath": "to duck the flames",
    "resist_spell": "to resist the spell",
    "resist_drag": "to keep from being dragged down",
    "resist_overrun": "to stay standing",
}
_RUNS = {
    "spur": "spurs on",
    "gallop": "gallops",
    "accelerate": "speeds up",
    "decelerate": "slows down",
    "punch_it": "goes flat out",
}


def purpose_words(purpose: str) -> str:
    return _TRIES.get(purpose, f"for {purpose.replace('_', ' ')}")


def named(tableau: Tableau, who: int) -> Span:
    piece = tableau.pieces[who]
    return bold(piece.name, c.mix(livery(tableau.livery(piece)).ring, c.PAPER, 0.25))


def quiet(words: str) -> Span:
    return Span(words, c.MUTED)


def signed(number: int) -> str:
    return f" {'−' if number < 0 else '+'} {abs(number)}" if number else ""


@singledispatch
def narrate(event: ev.Event, tableau: Tableau) -> Line:
    """Empty for an event that needs no line. Register a function to add one."""
    return []


@narrate.register
def _round(event: ev.Round, tableau: Tableau) -> Line:
    return [bold(f"Round {event.round}", c.GOLD), quiet(f"  {', then '.join(map(side_title, event.order))}")]


@narrate.register
def _spend(event: ev.Spend, tableau: Tableau) -> Line:
    return (
        [named(tableau, tableau.unit_of(event.who).id), Span(f" {_RUNS[event.on]}.")]
        if event.on in _RUNS
        else []
    )


def _face(die: int, total: int) -> str:
    """More than a die can show would look like a mistake."""
    return f"{total} (exploded)" if total > die else str(total)


@narrate.register
def _attack(event: ev.Attack, tableau: Tableau) -> Line:
    weapon = tableau.scenario.library.weapons.get(event.weapon)
    uncanny = weapon and _VERBS.get(weapon.nature)
    verb = "charges" if event.charge else uncanny or _VERBS.get(event.kind, "attacks")
    bonus = event.roll - sum(event.rolls)
    rolled = (
        f"{Roll(event.dice)} rolls {' + '.join(map(_face, event.dice, event.rolls))}{signed(bonus)}"
        if event.dice
        else f"Base and successes {event.roll}"
    )
    less = [f"{event.armour} armour"] * bool(event.armour)
    if event.defence is not None:
        other = event.defender not in (None, event.target)
        by = f" by {tableau.pieces[event.defender].name}" if other and event.defender else ""
        less.append(f"{event.defence} defence{by}")
    result = bold(f"{event.damage} damage", c.BAD) if event.damage else bold("no damage")
    sum_ = ", less ".join([rolled, " and ".join(less)] if less else [rolled])
    why = f" ({'; '.join(event.modifiers)})" if event.modifiers else ""
    return [
        named(tableau, event.who),
        Span(f" {verb} "),
        named(tableau, event.target),
        Span(": "),
        result,
        quiet(f"\n{sum_}{why}"),
    ]


@narrate.register
def _trial(event: ev.Trial, tableau: Tableau) -> Line:
    result = bold("passes", c.GOOD) if event.passed else bold("fails", c.BAD)
    rolls = " + ".join(map(str, event.rolls))
    ones = "; two 1s always fail" if max(event.rolls, default=0) == 1 else ""
    detail = f"\n{Roll(event.dice)} rolls {rolls}{signed(event.bonus)} against DC {event.dc}{ones}"
    return [
        named(tableau, event.who),
        Span(" "),
        result,
        Span(f" the trial {purpose_words(event.purpose)}."),
        quiet(detail),
    ]


@narrate.register
def _check(event: ev.Check, tableau: Tableau) -> Line:
    result = bold("passes", c.GOOD) if event.passed else bold("fails", c.BAD)
    words = Span(f" the check: {purpose_of(event).title}.")
    return Rolled(
        [named(tableau, event.who), Span(" "), result, words, quiet(f"\n{left_in_words(event)}")], event
    )


@narrate.register
def _strain(event: ev.Strain, tableau: Tableau) -> Line:
    words = f" {'takes' if event.change > 0 else 'sheds'} {abs(event.change)} strain"
    return [
        named(tableau, event.who),
        Span(words),
        quiet(f" ({event.cause.replace('_', ' ')}): {event.strain} of {event.threshold}"),
    ]


@narrate.register
def _tactic(event: ev.Tactic, tableau: Tableau) -> Line:
    if not event.active or not (tactic := TACTICS.get(event.name)):
        return []
    return [named(tableau, event.who), Span(f": {tactic.label}."), quiet(f"\n{tactic.text}")]


@narrate.register
def _shove(event: ev.Shove, tableau: Tableau) -> Line:
    return [
        named(tableau, event.who),
        Span(f" shoves the {tableau.solids[event.solid].solid.title.lower()}."),
    ]


@narrate.register
def _harm(event: ev.Harm, tableau: Tableau) -> Line:
    if event.cause == "attack":
        return []
    words = (
        f" heals {-event.damage}."
        if event.damage < 0
        else f" takes {event.damage} damage from the {event.cause}."
    )
    return [named(tableau, event.who), Span(words)]


@narrate.register
def _condition(event: ev.Condition, tableau: Tableau) -> Line:
    held = ", ".join(conditions(tableau.pieces[event.who]))
    return [named(tableau, event.who), Span(f" is {held}." if held else " has recovered.")]


@narrate.register
def _mount(event: ev.Mount, tableau: Tableau) -> Line:
    return [named(tableau, event.who), Span(" mounts "), named(tableau, event.mount), Span(".")]


@narrate.register
def _wield(event: ev.Wield, tableau: Tableau) -> Line:
    return [named(tableau, event.who), Span(f" takes up the {event.weapon.replace('_', ' ')}.")]


@narrate.register
def _hang(event: ev.Hang, tableau: Tableau) -> Line:
    return [named(tableau, event.who), Span(" drops into a Saddle Hang.")] if event.hanging else []


_PLAIN = {
    ev.Dismount: "dismounts",
    ev.Fall: "falls",
    ev.Down: "is down",
    ev.Arrive: "arrives",
    ev.Escape: "escapes",
    ev.Bolt: "bolts",
}


@narrate.register
def _plain(
    event: ev.Dismount | ev.Fall | ev.Down | ev.Arrive | ev.Escape | ev.Bolt, tableau: Tableau
) -> Line:
    return [named(tableau, event.who), Span(f" {_PLAIN[type(event)]}.")]


@narrate.register
def _ruling(event: ev.Ordered, tableau: Tableau) -> Line:
    """Only those whose events do not speak for themselves."""
    match event.command:
        case MovePiece(who=who, to=(x, y)):
            return [Span("The referee moves "), named(tableau, who), Span(f" to ({x}, {y}).")]
        case TurnPiece(who=who, facing=facing):
            return [Span("The referee turns "), named(tableau, who), Span(f" to {COMPASS[facing]}.")]
        case RemovePiece(who=who):
            return [Span("The referee removes "), named(tableau, who), Span(".")]
        case BringBack(who=who):
            return [Span("The referee brings back "), named(tableau, who), Span(".")]
        case SetPoints(who=who, ap=ap):
            return [Span("The referee gives "), named(tableau, who), Span(f" {ap} AP.")]
        case Spell(who=who) as spell:
            return [named(tableau, who), Span(f" casts {spell.title}.")]
        case UseRealDice(on=on):
            return [Span("The dice are rolled at the table." if on else "The computer rolls the dice.")]
    return []


@narrate.register
def _held(event: ev.Held, tableau: Tableau) -> Line:
    return [
        bold(f"{side_title(event.side)} has held the ground for {counted(event.rounds, 'round')}.", c.GOLD)
    ]


@narrate.register
def _told(event: ev.Told, tableau: Tableau) -> Line:
    return [Span(event.text, c.TERM)]


@narrate.register
def _end(event: ev.End, tableau: Tableau) -> Line:
    return [bold(f"{side_title(event.winner)} wins." if event.winner else "It is a draw.", c.GOLD)]


def transcript(events: list[ev.Event]) -> list[Line]:
    tableau, lines = Tableau(events[:1]), []
    for event in events[1:]:
        tableau.apply(event)
        lines.append(narrate(event, tableau))
    return [line for line in lines if line]
