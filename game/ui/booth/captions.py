"""What just happened, for somebody who has never seen the game."""

from typing import Final, NamedTuple

from game.content.wording import side_title
from game.drawing import palette as c
from game.drawing.prose import Span, bold
from game.model import events as ev
from game.rules.creatures import DASH
from game.rules.defence import TOO_FAST
from game.ui.battle.narration import named
from game.ui.stage import Tableau

_WHY: Final = {
    "Gaps in the armour": ("No mercy", "On the ground, armour is no help."),
    "Ally opposite": ("Flanked!", "A friend on the far side adds 2."),
    "Not charging": ("No run-up", "A lance is clumsy unless it charges."),
    "Cover": ("In cover", "Cover takes 2 off an arrow."),
    "Long range": ("A long shot", "Far away, the dice are smaller."),
    "Target at": ("A moving mark", "A fast horse is hard to hit."),
    "Shooting at": ("A shot at speed", "From a racing horse, the dice are smaller."),
}
"""By how the name of a blow's modifier begins."""


class Caption(NamedTuple):
    headline: str
    what: list[Span]
    why: str

    @property
    def words(self) -> list[Span]:
        return [*self.what, Span(f"\n{self.why}" if self.why else "", c.TERM)]


def caption(event: ev.Event, tableau: Tableau) -> Caption | None:
    """For an event that has just been shown, if it is worth one."""
    match event:
        case ev.Attack():
            headline, verb, why = _blow(event, tableau)
            harm = bold(f"{event.damage} damage", c.GOLD) if event.damage else bold("no harm")
            what = [named(tableau, event.who), Span(f" {verb} "), _whom(tableau, event.target)]
            return Caption(headline, [*what, Span(": "), harm, Span(".")], why)
        case ev.Fall(who=who, mount=mount):
            killed = tableau.pieces[mount].down
            why = (
                "Bring down the horse, and the rider comes too."
                if killed
                else "A hard hit shakes a rider loose."
            )
            return Caption("Unhorsed!", [named(tableau, who), Span(" is out of the saddle.")], why)
        case ev.Down(who=who) if not tableau.pieces[who].animal:
            return Caption("Down!", [named(tableau, who), Span(" is out of the battle.")], "")
        case ev.Trial(who=who, purpose="jump", passed=passed):
            what = [named(tableau, who), Span(" clears the fence." if passed else " is stopped short.")]
            return Caption("Over!" if passed else "Refused!", what, "Every jump is a trial of riding.")
        case ev.Spend(who=who, on="spur" | "gallop" as run):
            what = [named(tableau, tableau.unit_of(who).id), Span(" races in a straight line.")]
            return Caption(f"{run.capitalize()}!", what, "The faster the horse, the harder the blow.")
        case ev.Mount(who=who):
            what = [named(tableau, who), Span(" is back in the saddle.")]
            return Caption("Mounted!", what, "Any loose horse will do, even an enemy’s.")
        case ev.Held(side=side, rounds=rounds, needed=needed):
            what = [Span(f"{side_title(side)} has held it for {rounds} of {needed} rounds.")]
            return Caption("Ground held", what, "The enemy must get a foot in it, or lose.")
    return None


def _whom(tableau: Tableau, who: int) -> Span:
    unit = named(tableau, tableau.unit_of(who).id)
    return unit if tableau.pieces[who].rider is None else unit._replace(words=f"{unit.words}’s mount")


def _blow(blow: ev.Attack, tableau: Tableau) -> tuple[str, str, str]:
    """A headline, a verb and the reason."""
    mounted, speed = len(tableau.pair(blow.who)) > 1, tableau.mover(blow.who).speed
    verb = "shoots" if blow.kind == "missile" else "strikes"
    if blow.kind == "brace":
        return "Set spears!", verb, "A spear strikes first when a horse comes near."
    if blow.kind == "reprisal":
        return "Reprisal!", verb, "Leave an enemy’s reach, and they may strike you."
    if blow.charge:
        why = (
            f"A straight run gives bigger dice, and +{speed} for speed."
            if mounted
            else "A run-up gives bigger dice."
        )
        if speed >= TOO_FAST:
            why = "At a Gallop, nobody can defend."
        return "Thundering charge!" if speed > DASH else "Charge!", "charges", why
    if blow.defence is not None and not blow.damage:
        return "Defended!", verb, "An action point kept back paid for the defence."
    for modifier in blow.modifiers:
        for start, (headline, why) in _WHY.items():
            if modifier.startswith(start):
                return headline, verb, why
    if blow.kind == "missile":
        if mounted:
            return "From the saddle!", verb, "The horse does the moving, so the rider is free to shoot."
        return "Loose!", verb, "A bow is deadly, until a horse reaches it."
    if blow.target != tableau.unit_of(blow.target).id:
        return "At the horse!", verb, "Horse and rider each have their own health."
    sum_ = f"A roll of {blow.roll}, less {blow.armour + (blow.defence or 0)} for armour and defence."
    return "A hit!" if blow.damage else "Turned aside", verb, sum_


class Commentary:
    """Keeps the caption that is worth showing now."""

    def __init__(self) -> None:
        self.caption: Caption | None = None
        self.age = 0.0
        self._on_a_blow = False

    def tell(self, caption: Caption) -> None:
        self.caption, self.age = caption, 0

    def hear(self, event: ev.Event, tableau: Tableau) -> None:
        if isinstance(event, ev.TurnStart):
            self._on_a_blow = False
        elif new := caption(event, tableau):
            follows = self._on_a_blow and isinstance(event, ev.Fall | ev.Down)
            # What came of a blow is told together with the blow.
            self.tell(self.caption._replace(headline=new.headline) if follows and self.caption else new)
            self._on_a_blow = follows or isinstance(event, ev.Attack)
