"""Which overlays the board shows, for the choice that the player has in hand."""

from typing import TYPE_CHECKING

from pygame import Surface

from game.rules.threats import Threat, threats
from game.ui.battle import marks
from game.ui.battle.hud.reaction import ReactionPrompt
from game.ui.battle.overlays import Overlay
from game.ui.battle.planner import Planner
from game.ui.stage import Ghost

if TYPE_CHECKING:
    from game.ui.battle.scene import BattleScene

_LAST_ROUNDS = 3


class Markings:
    def __init__(self, scene: "BattleScene") -> None:
        self._scene = scene
        self._threats: tuple[Planner, dict[int, Threat]] | None = None
        """They hold for as long as the planner that they were worked out for."""

    def dress_the_stage(self) -> None:
        planner, stage = self._scene.planner, self._scene.stage
        plan = planner.plan if planner else None
        stage.selected = planner.who if planner else None
        stage.ghosts = [Ghost(plan.order.who, *plan.end[:2])] if plan and plan.changes_stance else []
        stage.faded = plan.bystanders if plan and plan.blow else ()
        stage.at_risk = plan.at_risk if plan else {}

    def draw_under(self, surface: Surface) -> None:
        scene = self._scene
        overlay, planner, state = Overlay(surface, scene.stage.camera), scene.planner, scene.battle.state
        if state.scenario.round_limit - scene.tableau.round < _LAST_ROUNDS:
            overlay.middle_ground(state)
        if planner:
            if scene.showing_threats:
                overlay.threats(state.grid, self._shown_threats(planner))
            overlay.choices(planner, faintly=scene.showing_threats)
            overlay.targets(planner)
            if planner.plan:
                overlay.path(planner.plan)
        if scene.cursor and scene.focus is None and (planner or not scene.app.inputs.device.points):
            overlay.fill(marks.cursor(overlay.size), [scene.cursor])

    def _shown_threats(self, planner: Planner) -> list[Threat]:
        """Of the enemy pointed at, or else of them all."""
        if self._threats is None or self._threats[0] is not planner:
            self._threats = planner, threats(planner.state, planner.foes)
        by_foe, foe = self._threats[1], planner.foe_at(self._scene.cursor)
        return [by_foe[foe]] if foe else list(by_foe.values())

    def draw_over(self, surface: Surface) -> None:
        overlay = Overlay(surface, self._scene.stage.camera)
        planner, prompt = self._scene.planner, self._scene.prompt
        if planner:
            overlay.swords(planner)
            if planner.plan:
                overlay.notes(planner.plan)
                overlay.first_step(planner)
        elif isinstance(prompt, ReactionPrompt):
            overlay.pending_blow(*prompt.squares, prompt.question)
