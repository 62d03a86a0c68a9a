"""What only the referee can bring about."""

from game.model import events as ev
from game.ui.stage.director import Director, shows
from game.ui.stage.words import Style


@shows(ev.Withdraw)
def withdraw(director: Director, event: ev.Withdraw) -> None:
    director.say(event.who, "REMOVED", style=Style.NOTE)


@shows(ev.Points)
def points(director: Director, event: ev.Points) -> None:
    director.say(event.who, f"{event.ap} AP", style=Style.NOTE)


@shows(ev.Revive)
def revive(director: Director, event: ev.Revive) -> None:
    director.take()
    director.say(event.who, "BACK UP", style=Style.NOTE)
