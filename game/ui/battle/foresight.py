"""What an order would bring about besides its blows, in words: its preview's events, told beforehand."""

from functools import singledispatch

from game.drawing import palette as c
from game.drawing.prose import Span, bold
from game.model import events as ev
from game.ui.battle.narration import Line
from game.ui.stage import Tableau
from game.ui.stage.statuses import STRAIN, TACTICS


@singledispatch
def foretell(event: ev.Event, tableau: Tableau) -> Line:
    """Empty for an event that the board or the card already shows. Register a function to add one."""
    return []


@foretell.register
def _gait(event: ev.Gait, tableau: Tableau) -> Line:
    kind, piece = tableau.kinds[event.who], tableau.pieces[event.who]
    if not kind.beast or piece.rider is None:
        return []
    if not event.speed:
        return [bold("It stops. ", c.GOLD), Span(f"{piece.name} starts again from ×0.")]
    most = event.speed * kind.pace
    words = f"{piece.name} then moves {most - kind.pace + 1} to {most} squares a turn."
    return [bold(f"Speed ×{event.speed}. ", c.GOLD), Span(words)]


@foretell.register
def _strain(event: ev.Strain, tableau: Tableau) -> Line:
    cause = {"pull_up": "Pulling up", "rest": "Resting"}.get(event.cause, "It")
    verb, tone = ("adds", STRAIN) if event.change > 0 else ("sheds", c.GOOD)
    words = [
        bold(f"{cause} {verb} {abs(event.change)} strain", tone),
        Span(f", to {event.strain} of {event.threshold}."),
    ]
    if event.strain > event.threshold and event.change > 0:
        words.append(
            bold(f" {tableau.pieces[event.who].name} is then Helpless, and throws its rider.", c.BAD)
        )
    return words


@foretell.register
def _tactic(event: ev.Tactic, tableau: Tableau) -> Line:
    if not event.active or not (tactic := TACTICS.get(event.name)):
        return []
    return [bold(f"{tactic.label}. ", STRAIN if tactic.drawback else c.TERM), Span(tactic.text)]


@foretell.register
def _harm(event: ev.Harm, tableau: Tableau) -> Line:
    piece = tableau.pieces[event.who]
    words = f"{piece.name}, to {event.health} of {piece.most_health}."
    return [bold(f"Heals {-event.damage}: ", c.GOOD), Span(words)] if event.damage < 0 else []


@foretell.register
def _shove(event: ev.Shove, tableau: Tableau) -> Line:
    return [Span(f"A pass shoves the {tableau.solids[event.solid].solid.title.lower()} one square.")]
