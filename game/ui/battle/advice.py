"""The line above the action bar: what to do next, why not, or the marshal's hint."""

from functools import partial

from game.ai.hints import Hint, hint
from game.ai.thinking import Thinker
from game.drawing import palette as c
from game.drawing.prose import Prose, Span, bold
from game.rules.battle import Battle
from game.rules.creatures import body_of, name_of
from game.rules.orders import Order
from game.ui.battle.planner import Planner
from game.ui.inputs import Inputs
from game.ui.intents import Intent


class Advice:
    """A hint, from when it is asked for until the battle changes."""

    def __init__(self, battle: Battle) -> None:
        self._battle = battle
        self._thinker: Thinker[Hint] = Thinker()
        self._given: Hint | None = None

    @property
    def pending(self) -> bool:
        return self._thinker.busy

    def ask(self, who: int) -> None:
        self._thinker.start(partial(hint, who=who), self._battle)

    def withdraw(self) -> None:
        self._thinker.cancel()
        self._given = None

    def close(self) -> None:
        self._thinker.close()

    def ready(self) -> Order | None:
        """The marshal's order, once, when it has made up its mind."""
        if given := self._thinker.poll():
            self._given = given
        return given.order if given and isinstance(given.order, Order) else None

    def words_for(self, planner: Planner) -> Prose:
        if self.pending:
            return "The marshal is thinking…"
        if self._given and planner.plan and planner.plan.order == self._given.order:
            return [bold("Hint. ", c.GOLD), Span(self._given.reason)]
        return ""


def prompt_for(planner: Planner, inputs: Inputs) -> Prose:
    # A pointer that merely wanders out of reach gets no scolding: a click there is told why not.
    meant = planner.armed or planner.target is not None or planner.foe_at(planner.square)
    if planner.why_not and meant and not planner.choices.spent:
        return [Span(planner.why_not, c.BAD)]
    state, choices = planner.state, planner.choices
    pick = {"mouse": "Click", "touch": "Tap"}.get(inputs.device.kind, "Pick")
    if planner.target is not None:
        if len(choices.ends(planner.target)) == 1:
            return (
                f"{pick} {name_of(state, planner.target)} again to attack, or switch between rider and mount."
            )
        onward = "ride on to" if body_of(state, planner.who) != planner.who else "end on"
        name = name_of(state, planner.target)
        return [
            Span(f"{pick} a "),
            bold("gold square", c.GOLD),
            Span(f" to {onward}, or {name} again to attack as shown."),
        ]
    if planner.plan and (planner.plan.blow or inputs.device.kind == "touch"):
        return "Tap again to go ahead." if inputs.device.kind == "touch" else f"{pick} to attack."
    if planner.armed:
        return [bold(f"{planner.armed.title}: ", c.GOLD), Span(f"{pick.lower()} a marked square.")]
    if choices.spent:
        return [bold("End turn", c.GOLD), Span(". AP that you keep can pay for defence and Reprisals.")]
    terrain = state.ground[planner.square] if planner.square else None
    if terrain and terrain.text and (terrain.slow or terrain.closed or terrain.fence):
        return [bold(f"{terrain.title}. "), Span(terrain.text)]
    wanted = ["a square to move"] * bool(choices.ways) + ["a marked enemy to attack"] * bool(choices.targets)
    bar = "" if inputs.device.points else f" {inputs.label(Intent.ACTION_BAR)} for other orders."
    return f"{pick} {', or '.join(wanted) or 'an order from the bar'}.{bar}"
