"""The line above the action bar: what to do next, why not, or the marshal's hint."""

from functools import partial

from game.ai.hints import Hint, hint
from game.ai.thinking import Thinker
from game.drawing import palette as c
from game.drawing.prose import Prose, Span, bold
from game.model.components import FIELD, Clutter
from game.rules.battle import Battle
from game.rules.beasts.pushing import solid_at
from game.rules.creatures import body_of, name_of, pair_of, stance_of
from game.rules.orders import EndTurn, Order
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

    def words_for(self, planner: Planner, inputs: Inputs) -> Prose:
        if self.pending:
            return "The marshal is thinking…"
        if self._given and planner.plan and planner.plan.order == self._given.order:
            follow = "" if inputs.device.points else f" {inputs.label(Intent.CONFIRM)} to follow it."
            return [bold("Hint. ", c.GOLD), Span(self._given.reason), Span(follow, c.MUTED)]
        return ""


def prompt_for(planner: Planner, inputs: Inputs) -> Prose:
    # A pointer that merely wanders out of reach gets no scolding: a click there is told why not.
    meant = planner.target is None and (planner.armed or planner.foe_at(planner.square))
    if planner.why_not and meant and not planner.choices.spent:
        return [Span(planner.why_not, c.BAD)]
    state, choices = planner.state, planner.choices
    pick = {"mouse": "Click", "touch": "Tap"}.get(inputs.device.kind, "Pick")
    confirm = pick if inputs.device.points else f"Press {inputs.label(Intent.CONFIRM)}"
    if planner.considered:
        return ""
    if planner.target is not None:
        name = name_of(state, planner.target)
        if len(planner.aiming.ends(planner.target)) == 1:
            mounted = len(pair_of(state, planner.target)) > 1
            return f"{pick} {name} again to attack{', or switch between rider and mount' if mounted else ''}."
        onward = "ride on to" if body_of(state, planner.who) != planner.who else "end on"
        return [
            Span(f"{pick} a "),
            bold("gold square", c.GOLD),
            Span(f" to {onward}, or {name} again to attack as shown."),
        ]
    if planner.plan and (planner.plan.blow or inputs.device.kind == "touch"):
        act = "take aim" if planner.only_aims else "attack" if planner.plan.blow else "go ahead"
        return f"Tap again to {act}." if inputs.device.kind == "touch" else f"{confirm} to {act}."
    if planner.plan and planner.plan.order.sets_the_pace:
        then = "attack" if planner.foe_at(planner.square) else "move there"
        return [
            Span(f"{confirm} to "),
            bold(planner.plan.order.title, c.GOLD),
            Span(f", and again to {then}."),
        ]
    if planner.plan and not planner.plan.changes_stance:
        return [bold(f"{planner.plan.order.title}. ", c.GOLD), Span(f"{confirm} to go ahead.")]
    if planner.armed:
        return [bold(f"{planner.armed.title}: ", c.GOLD), Span(f"{pick.lower()} a marked square.")]
    if planner.square in state.get(FIELD, Clutter).solids:
        solid = solid_at(state, planner.square)
        return [
            bold(f"{solid.title}, silhouette {solid.silhouette}. "),
            Span(f"{solid.text} A trampling beast can Push it."),
        ]
    if choices.can_come_up_fighting:
        return [
            bold("Stand", c.GOLD),
            Span(" for 1 AP, or attack from the ground: it has Impotence, but gets you up too."),
        ]
    if choices.remedy:
        return [
            Span(f"{name_of(state, planner.who)} cannot move. "),
            bold(choices.remedy.title, c.GOLD),
            Span(" first."),
        ]
    if choices.spent and planner.plan_of(EndTurn(planner.who)).regrets:
        return [
            bold("No room to run. ", c.BAD),
            Span("Slow down or Undo: ending the turn now strains the beast."),
        ]
    if choices.spent:
        return [bold("End turn", c.GOLD), Span(". AP that you keep can pay for defence and Reprisals.")]
    terrain = state.ground[planner.square] if planner.square else None
    if terrain and terrain.text and (terrain.slow or terrain.closed or terrain.fence):
        return [bold(f"{terrain.title}. "), Span(terrain.text)]
    if choices.shoves and not choices.targets:
        return [Span(f"{pick} a marked object to "), bold("Push", c.GOLD), Span(" it.")]
    if choices.prospects:
        return _momentum(planner, pick)
    wanted = ["a square to move"] * bool(choices.ways) + ["a marked enemy to attack"] * bool(choices.targets)
    bar = "" if inputs.device.points else f" {inputs.label(Intent.ACTION_BAR)} for other orders."
    return f"{pick} {', or '.join(wanted) or 'an order from the bar'}.{bar}"


def _momentum(planner: Planner, pick: str) -> Prose:
    """For a beast that may still change its speed."""
    state, choices = planner.state, planner.choices
    name, speed = name_of(state, body_of(state, planner.who)), stance_of(state, planner.who).speed
    if choices.ways:
        return f"{name} is at ×{speed}. {pick} a square to move, or a numbered one to change speed first."
    plight = f"has no room to run at ×{speed}" if speed else "is standing still"
    remedy = bold(choices.prospects[0].order.title, c.GOLD)
    return [Span(f"{name} {plight}. "), remedy, Span(f", or {pick.lower()} a numbered square.")]
