"""The exact odds of the plan: its own blow, at rider and at mount, defended and not, and what it risks."""

from collections.abc import Callable
from functools import partial

from game.content.wording import percent
from game.dice.ladder import Modifier
from game.drawing import palette as c
from game.drawing import plates
from game.drawing.prose import Span, bold
from game.model.events import Gait, Trial
from game.model.state import State
from game.rules.action_points import cannot_pay
from game.rules.blows import Blow, effect_dc
from game.rules.defence import TOO_FAST
from game.rules.falls import fall_damage
from game.rules.preview import Aim, Clash, Odds
from game.ui import glossary
from game.ui.battle.foresight import foretell
from game.ui.battle.hud.faces import draw_portrait
from game.ui.battle.hud.pool import CheckCard, draw_pool, flukes, pool_height
from game.ui.battle.narration import purpose_words
from game.ui.battle.plan import Plan, likely, worst
from game.ui.battle.planner import Planner
from game.ui.box import Box
from game.ui.intents import Intent
from game.ui.stage import Tableau
from game.ui.stage.statuses import statuses
from game.ui.widgets import Ui

WIDTH = 460
_PADDING, _HEAD, _COLUMNS, _BIG, _SMALL, _NOTE, _LABEL = 16, 60, 22, 44, 26, 18, 126
_ARMS = 38
_MOST_WARNINGS = 4


class Forecast:
    def __init__(self, planner: Planner, plan: Plan, tableau: Tableau, brief: bool = False) -> None:
        """`brief` leaves out the workings, and the odds of anything but the likely outcome of the plan."""
        self.planner, self.plan, self.tableau, self._brief = planner, plan, tableau, brief
        self.warnings = [self._danger(clash) for clash in plan.dangers]
        self.warnings += [self._trial(trial, chance) for trial, chance in plan.preview.trials]
        if (prospect := planner.prospect) and not prospect.way_to and plan.speed:
            self.warnings.append([bold("No room to run: ", c.BAD), Span("it would have to pull up.")])
        if plan.dares:
            self.warnings.append([bold("Untrained: ", c.BAD), Span("any failed check throws the rider.")])
        if (more := len(self.warnings) - _MOST_WARNINGS) > 1:
            self.warnings[_MOST_WARNINGS:] = [[bold(f"And {more} more.", c.BAD)]]
        self._notes = self._explain(plan.blow.blow) if plan.blow and not brief else []
        self._pool = plan.blow.blow.check[1].dice if plan.blow and plan.blow.blow.check else ()
        self._checks = [CheckCard(check, odds) for check, odds in plan.preview.checks]
        # A move's speed is on the board already.
        news = (event for event in plan.preview.events if not (plan.course and isinstance(event, Gait)))
        self._sequels = [line for event in news if (line := foretell(event, tableau))]
        if footnote := plan.order.footnote(plan.state):
            self._sequels.append([Span(footnote, c.MUTED)])
        several = planner.target is not None and len(planner.choices.arms) > 1
        self._arms = planner.choices.arms if several and plan.blow else ()

    def __bool__(self) -> bool:
        return bool(self.plan.blow or self.warnings or self._checks or self._sequels)

    def _trial(self, trial: Trial, chance: float) -> list[Span]:
        ours = self.tableau.unit_of(trial.who).id == self.plan.order.who
        name = "Trial" if ours else f"{self.tableau.pieces[trial.who].name}'s trial"
        return [
            bold(f"{name} {purpose_words(trial.purpose)}: ", c.BAD),
            Span(f"{percent(chance)} at DC {trial.dc}"),
        ]

    def _danger(self, clash: Clash) -> list[Span]:
        odds, foe = worst(clash).undefended, self.tableau.pieces[clash.blow.who].name
        grave = f", {percent(odds.kill)} to kill" if odds.kill >= 0.005 else ""
        words = f"{foe}, {percent(odds.hit)} for about {odds.damage.mean:.0f}{grave}"
        return [bold(f"{clash.blow.kind.capitalize()}: ", c.BAD), Span(words)]

    def _explain(self, blow: Blow) -> list[Span]:
        armour = Span(f" against armour {blow.armour}", c.MUTED)
        if blow.check:
            odds = blow.check[1].pool.odds()
            notes = [bold(f"Survival check: {percent(odds.passing)} to pass. "), Span(flukes(odds), c.MUTED)]
            notes += [bold(f"\n{blow.roll.bonus} + successes"), armour]
        else:
            notes = [bold(str(blow.roll)), armour]
            notes += [span for modifier in blow.modifiers for span in _modifier(modifier)]
        effect, dc = self.plan.state.weapons[blow.weapon].effect, effect_dc(self.plan.state, blow)
        if effect and dc is not None:
            result = f"{effect.condition.capitalize()} {effect.tiers}"
            notes.append(
                Span(f"\nOn a hit: {effect.resist.capitalize()} trial at DC {dc}, or {result}", c.MUTED)
            )
        if (rider := self.tableau.pieces[blow.target].rider) is not None:
            at_rest, moving = (fall_damage(self.plan.state, rider, speed) for speed in (0, 1))
            damage = f"{at_rest} + its speed" if moving > at_rest else at_rest
            notes.append(Span(f"\nIf it dies, the rider takes {damage} in the fall", c.MUTED))
        return notes

    def height(self, ui: Ui) -> float:
        room = WIDTH - 2 * _PADDING
        height = (
            2 * _PADDING - 6 + sum(ui.size_of(words, room - 20, _NOTE)[1] + 14 for words in self.warnings)
        )
        if self.plan.blow:
            rows = _BIG + _SMALL + (2 * _SMALL + 8) * (len(self.plan.aims) - 1)
            workings = rows + 22 + ui.size_of(self._notes, room, _NOTE)[1]
            height += _HEAD + _COLUMNS + (_BIG + 8 if self._brief else workings)
            height += _ARMS * bool(self._arms) + (pool_height(ui, self._pool, room) if self._pool else 0)
        height += sum(card.height(ui, room) + 6 for card in self._checks)
        return height + sum(ui.size_of(line, room, _NOTE)[1] + 6 for line in self._sequels)

    def draw(self, ui: Ui, box: Box, locked: bool) -> None:
        """Until it is locked it only follows the pointer, so it must not take the pointer from the board."""
        aim_at = self.planner.aim_at if locked else None
        if locked:
            ui.panel(box)
            ui.area(box, "Forecast", focusable=False)
        else:
            ui.plate(box, plates.PANEL)
        body = box.inset(_PADDING)
        if self.plan.blow:
            blow = self.plan.blow.blow
            self._draw_head(ui, body.take_top(_HEAD - 4, 4), blow)
            if self._arms:
                self._draw_arms(ui, body.take_top(_ARMS - 6, 6), blow)
            self._draw_columns(ui, body.take_top(_COLUMNS), explained=locked)
            for target, aim in self.plan.aims.items():
                if target == blow.target or not self._brief:
                    self._draw_aim(ui, body, target, aim, target == blow.target, aim_at)
            if self._pool:
                draw_pool(ui, body, self._pool, locked)
            ui.paragraph(body, self._notes, _NOTE, terms=locked, gap=8)
        for card in self._checks:
            card.draw(ui, body, locked)
        for words in self._sequels:
            ui.paragraph(body, words, _NOTE, terms=locked, gap=6)
        for words in self.warnings:
            line = body.take_top(ui.size_of(words, body.width - 20, _NOTE)[1] + 8, 6)
            ui.plate(line, plates.WARNING)
            ui.paragraph(line.inset(10, 4), words, _NOTE)

    def _draw_head(self, ui: Ui, head: Box, blow: Blow) -> None:
        unit, target = self.tableau.unit_of(blow.target), self.tableau.pieces[blow.target]
        draw_portrait(ui, head.take_left(head.height, 12), self.tableau, target)
        weapon = self.plan.state.weapons[blow.weapon].title
        ui.title(head.take_top(30), f"{weapon} charge" if blow.charging else weapon, 26)
        if len(self.plan.aims) > 1 and (width := ui.key_cap_width(Intent.SWITCH_TARGET)):
            ui.key_hint(head.take_right(width + 54), Intent.SWITCH_TARGET, "switch")
        facts = [target.name, f"{target.health} of {target.most_health}"]
        facts += [status.label for status in statuses(self.tableau, unit)[:1]]
        ui.text(head, ", ".join(facts), 20, c.PAPER, "bold", shorten=True)

    def _draw_arms(self, ui: Ui, row: Box, blow: Blow) -> None:
        for cell, arm in zip(row.columns(len(self._arms), 6), self._arms, strict=True):
            able = self.planner.choices.only(arm).approaches(blow.target)
            ui.button(
                cell,
                arm.weapon.title,
                partial(self.planner.take_up, arm),
                tip=arm.weapon.text,
                why_not="" if able else "It cannot reach that target this turn.",
                chosen=arm.weapon.name == blow.weapon,
                size=18,
            )

    def _draw_columns(self, ui: Ui, row: Box, explained: bool) -> None:
        row.take_left(_LABEL)
        for cell, name in zip(row.columns(4), ("HIT", "DAMAGE", "KILL", "UNHORSE"), strict=True):
            ui.text(cell, name, 15, c.MUTED, "bold", 0.5)
            if explained:
                ui.area(cell, name, tip=glossary.explain(name), focusable=False)

    def _draw_aim(
        self,
        ui: Ui,
        body: Box,
        target: int,
        aim: Aim | str,
        chosen: bool,
        aim_at: Callable[[int], object] | None,
    ) -> None:
        piece = self.tableau.pieces[target]
        label = "MOUNT" if piece.rider else "RIDER" if piece.mount else "TARGET"
        block = body.take_top((_BIG if chosen else _SMALL) + _SMALL * (not self._brief) + 6, 4)
        ui.plate(block, plates.WELL._replace(edge=c.GOLD) if chosen else plates.WELL)
        if aim_at and not chosen:
            why_not = aim if isinstance(aim, str) else ""
            ui.area(
                block,
                label.capitalize(),
                partial(aim_at, target),
                tip=f"Attack {piece.name} instead.",
                why_not=why_not,
            )
        block = block.inset(0, 3)
        if isinstance(aim, str):
            ui.text(block.take_left(_LABEL).inset(10, 0), label, 18, c.MUTED, "bold")
            ui.paragraph(block, aim, 17, c.MUTED)
            return
        mounted = len(self.plan.aims) > 1
        row = block.take_top(_BIG if chosen else _SMALL)
        _draw_odds(ui, row, label, likely(aim), mounted, 34 if chosen else 20)
        if self._brief:
            return
        if aim.defended:
            _draw_odds(ui, block, "if undefended", aim.undefended, mounted, 18)
        else:
            ui.text(block.inset(10, 0), _why_undefended(self.plan.state, aim.blow), 17, c.GOOD)


def _draw_odds(ui: Ui, row: Box, label: str, odds: Odds, mounted: bool, size: float) -> None:
    big, faint = size > 30, size < 20
    ink = c.MUTED if faint else c.PAPER
    ui.text(
        row.take_left(_LABEL).inset(10, 0),
        label,
        min(size, 21) - 1,
        c.GOLD if big else ink,
        "text" if faint else "bold",
    )
    figures = (
        percent(odds.hit),
        f"{odds.damage.mean:.1f}",
        percent(odds.kill),
        percent(odds.unhorse) if mounted else "–",
    )
    for index, (cell, figure) in enumerate(zip(row.columns(4), figures, strict=True)):
        ui.text(cell, figure, size, c.GOLD if big and not index else ink, "bold", 0.5)


def _why_undefended(state: State, blow: Blow) -> str:
    if blow.charging and blow.speed >= TOO_FAST:
        return f"nobody can defend against a charge at ×{blow.speed}"
    return "no AP to defend with" if cannot_pay(state, blow.target) else "no shield to defend with"


def _modifier(modifier: Modifier) -> list[Span]:
    gloss = f" ({'larger' if modifier.shift > 0 else 'smaller'} dice)" if modifier.shift else ""
    return [
        Span(f"\n{modifier}", c.GOOD if modifier.bonus + modifier.shift > 0 else c.BAD),
        Span(gloss, c.MUTED),
    ]
