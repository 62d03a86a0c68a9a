"""Trials and conditions."""

from typing import Final

from game.drawing import palette as c
from game.model import events as ev
from game.ui.stage.director import Director, shows
from game.ui.stage.words import Style

_OUTCOMES: Final = {
    "mount": ("Mounts", "Misses the stirrup"),
    "dismount": ("Leaps clear", None),
    "unwilling": ("Masters it", "It refuses"),
    "stay_mounted": ("Keeps the saddle", None),
    "avoid_pin": ("Rolls clear", None),
    "break_free": ("Pulls free", "Still trapped"),
    "jump": ("Clears it", "Refuses"),
    "resist_impaired": ("Shrugs it off", None),
    "resist_restricted": ("Shakes loose", None),
    "resist_drag": ("Keeps the saddle", "Dragged down"),
    "resist_overrun": ("Stands firm", "Overrun"),
    "resist_venom": ("Fights off the venom", "Poisoned"),
    "resist_breath": ("Ducks the flames", "Scorched"),
    "resist_spell": ("Resists the spell", "Bewitched"),
}
"""What passing and failing mean, by what the trial is for. None where what follows speaks for itself."""


@shows(ev.Trial)
def trial(director: Director, event: ev.Trial) -> None:
    name = event.purpose.replace("_", " ").capitalize()
    passed, failed = _OUTCOMES.get(event.purpose, (f"{name} passed", f"{name} failed"))
    if outcome := passed if event.passed else failed:
        words = f"{outcome} · {sum(event.rolls) + event.bonus} v {event.dc}"
        director.say(event.who, words, c.GOOD if event.passed else c.BAD, Style.NOTE)
    director.sound("dice", volume=0.8)
    director.hold(0.3)


@shows(ev.Condition)
def condition(director: Director, event: ev.Condition) -> None:
    """Only a change for the worse is called out; the tag under the piece says the rest."""
    before = director.tableau.pieces[event.who]
    if before.down:
        return
    if event.pinned and not before.pinned:
        director.say(event.who, "PINNED", c.GOLD)
        director.hold(0.5)
    elif event.overstrained and not before.overstrained:
        director.say(event.who, "BLOWN", c.BAD)
        director.hold(0.4)
    elif max(event.impaired, event.restricted) >= 3 > max(before.impaired, before.restricted):
        director.say(event.who, "HELPLESS", c.BAD)
        director.hold(0.3)
    elif before.prone and not event.prone:
        director.sound("footsteps", before.at, 0.8)
        director.hold(0.12)


@shows(ev.Wield)
def wield(director: Director, event: ev.Wield) -> None:
    director.say(event.who, event.weapon.replace("_", " ").capitalize(), style=Style.NOTE)
    director.sound("unsheathe", director.place(event.who))
    director.hold(0.12)
