"""What each key, button and gesture means on the board."""

from typing import TYPE_CHECKING

from game.grid.squares import Square
from game.ui.battle.planner import Planner
from game.ui.intents import CYCLES, DIRECTIONS, Intent, Pointer, Press

if TYPE_CHECKING:
    from game.ui.battle.scene import BattleScene

_LEFT_BUTTON = 1


class Controls:
    def __init__(self, scene: "BattleScene") -> None:
        self._scene = scene
        self._pressed_on: Square | None = None
        self._dragging_attack = False

    def press(self, press: Press) -> bool:
        """False for an intent that means nothing here."""
        scene, intent = self._scene, press.intent
        planner = scene.planner
        if intent in DIRECTIONS:
            scene.step_cursor(*DIRECTIONS[intent], planner.choices.at if planner else None)
        elif intent is Intent.CONFIRM:
            scene.confirm()
        elif intent is Intent.CANCEL:
            # A right click only ever takes a step back, so a spare one does not open the menu.
            return bool(planner and planner.cancel()) or press.device.points
        elif intent is Intent.SWITCH_TARGET and planner:
            planner.switch_target()
        elif intent in CYCLES and planner:
            self._cycle(planner, CYCLES[intent])
        else:
            return False
        return True

    def _cycle(self, planner: Planner, by: int) -> None:
        """Through the targets while one is pointed at, and otherwise through our units."""
        scene = self._scene
        foe, targets = planner.foe_at(scene.cursor), planner.aiming.targets
        if foe in targets and planner.target is None and len(targets) > 1:
            scene.move_cursor(scene.tableau.pieces[targets[(targets.index(foe) + by) % len(targets)]].at)
        elif planner.who in (units := scene.waiting_units()):
            scene.select(units[(units.index(planner.who) + by) % len(units)])

    def point(self, pointer: Pointer) -> bool:
        """False for a gesture that is the camera's."""
        scene, kind, left = self._scene, pointer.kind, pointer.button == _LEFT_BUTTON
        square = None if kind == "leave" else scene.square_under(pointer.at)
        finger = pointer.device.kind == "touch"
        if kind == "press":
            self._pressed_on, self._dragging_attack = square, False
        elif kind == "wheel" or (kind == "drag" and not (left and self._drags_an_attack())):
            return False
        elif kind != "move" or not finger:
            # A finger cannot hover, so its first tap on a square only shows the plan.
            seen = not finger or square == scene.cursor
            scene.point(square)
            if (kind == "click" and left and (seen or not (scene.planner and scene.planner.plan))) or (
                kind == "release" and self._dragging_attack and square != self._pressed_on
            ):
                scene.confirm()
        return True

    def _drags_an_attack(self) -> bool:
        """Dragging from an enemy picks it, and letting go picks the square to ride on to."""
        planner = self._scene.planner
        if (
            planner
            and not self._dragging_attack
            and planner.foe_at(self._pressed_on) in planner.aiming.targets
        ):
            planner.lock_on(self._pressed_on)
            self._dragging_attack = planner.target is not None
        return self._dragging_attack
