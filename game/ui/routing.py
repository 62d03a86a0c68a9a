"""Hands each input to the widget that it is meant for, or else to the scene."""

from math import modf
from typing import TYPE_CHECKING

from pygame import Vector2

from game.ui.intents import DIRECTIONS, Intent, Pointer, Press
from game.ui.layout import Control, Layout, Scroll
from game.ui.scene import Scene

if TYPE_CHECKING:
    from game.ui.app import App

_PAGES = {Intent.PAGE_UP: -0.85, Intent.PAGE_DOWN: 0.85}
_SCROLL_STEP = 80
"""Units for a notch of the wheel or a press of a direction."""
_PAN_SPEED = 1100
"""Units a second."""


class Router:
    """Serves one scene for as long as it is on top."""

    def __init__(self, app: "App", scene: Scene) -> None:
        self.app, self.scene = app, scene
        self.layout = Layout()
        self._last_focused: Control | None = None
        self._pressed: Pointer | None = None
        self._part_notch = 0.0
        self._grabbed: Control | None = None
        self._board_has_pointer = False

    @property
    def focused(self) -> Control | None:
        return self.layout.controls.get(self.scene.focus)

    def adopt(self, layout: Layout) -> bool:
        """Take a new drawing's layout. True if the focus had to move or scroll, which needs another."""
        self.layout, scene, last = layout, self.scene, self._last_focused
        before = scene.focus
        if not (self.focused and self.focused.focusable):
            heir = None if scene.has_board else layout.first()
            if heir and last and before is not None:
                spot = Vector2(last.rect.center)
                heir = min(layout.focusable, key=lambda control: spot.distance_to(control.rect.center))
            scene.focus = heir.key if heir else None
        focused = self._last_focused = self.focused
        arrived = focused and (last is None or (last.key, last.rect.size) != (focused.key, focused.rect.size))
        scrolled = bool(arrived and focused and focused.within and focused.within.reveal(focused.rect))
        return scrolled or scene.focus != before

    def press(self, press: Press) -> None:
        if self._focused_takes(press.intent):
            return
        if hot := next((each for each in self.layout.controls.values() if each.hotkey is press.intent), None):
            self._activate(hot)
        elif not self.scene.on_press(press):
            self._do_the_usual(press.intent)

    def pan(self, dt: float) -> bool:
        """Scroll by the pan keys or the right stick, where there is no board for them to move."""
        taken = self.scene.has_board or self.scene.pans
        speed = 0 if taken else self.app.inputs.pan.y * _PAN_SPEED * self.app.scale
        scroll = self._reading() if speed else None
        return scroll is not None and scroll.move(speed * dt)

    def point(self, pointer: Pointer) -> None:
        control = self.layout.control_at(pointer.at)
        if pointer.kind == "press":
            self._pressed, self._grabbed = pointer, control
        ending = pointer.kind in ("drag", "release", "click")
        if ending and not self._pressed:
            return  # It began in another scene.
        origin = self._pressed.at if ending and self._pressed else pointer.at
        if pointer.kind != "leave" and self.layout.covers(origin):
            if self._board_has_pointer:
                self.scene.on_pointer(pointer._replace(kind="leave"))
            self._board_has_pointer = False
            self._point_at_widgets(pointer, control, self.layout.scroll_at(origin))
        else:
            self._board_has_pointer = pointer.kind != "leave"
            if self.scene.has_board and self._board_has_pointer:
                self.scene.focus = None
            self.scene.on_pointer(self._in_notches(pointer) if pointer.kind == "wheel" else pointer)

    def _in_notches(self, wheel: Pointer) -> Pointer:
        """A trackpad or a pinch sends a stream of small fractions, and a board zooms by whole steps."""
        self._part_notch, notches = modf(self._part_notch + wheel.by[1])
        return wheel._replace(by=(0, notches))

    def _point_at_widgets(self, pointer: Pointer, control: Control | None, scroll: Scroll | None) -> None:
        grabbed = self.layout.controls.get(self._grabbed.key) if self._grabbed else None
        if control and control.focusable and pointer.kind in ("move", "press") and not self.scene.has_board:
            # No scrolling to reveal it: that would move it from under the pointer.
            self.scene.focus, self._last_focused = control.key, control
        match pointer.kind:
            case "wheel" if scroll:
                scroll.move(-pointer.by[1] * _SCROLL_STEP * self.app.scale)
            case "drag" if grabbed and grabbed.drags and grabbed.point:
                grabbed.point(pointer.at)
            case "drag" if scroll:
                scroll.move(-pointer.by[1])
            case "click" | "release" if control and control is grabbed and pointer.button == 1:
                # A hurried click slips a little; only where a drag means something else is it lost.
                if pointer.kind == "release" and (control.drags or (scroll and scroll.limit)):
                    return
                if control.point:
                    control.point(pointer.at)
                    self.app.sounds.play("click")
                else:
                    self._activate(control)

    def _focused_takes(self, intent: Intent) -> bool:
        focused = self.focused
        if focused is None:
            return False
        if intent is Intent.CONFIRM:
            if self.scene.has_board and not (focused.adjust or focused.why_not):
                self.scene.focus = None
            self._activate(focused)
        elif intent in DIRECTIONS:
            self._steer(focused, DIRECTIONS[intent])
        elif self.scene.has_board and intent in (Intent.CANCEL, Intent.ACTION_BAR):
            self.scene.focus = None
        else:
            return False
        return True

    def _steer(self, focused: Control, direction: tuple[int, int]) -> None:
        across, down = direction
        if across and focused.adjust:
            focused.adjust(across)
            self.app.sounds.play("click")
        elif not (focused.scrolls and focused.scrolls.move(down * _SCROLL_STEP * self.app.scale)):
            self._focus(self.layout.neighbour(focused, direction))

    def _do_the_usual(self, intent: Intent) -> None:
        if intent is Intent.CANCEL:
            self.scene.back()
        elif intent is Intent.ACTION_BAR and self.scene.has_board:
            self._focus(self.layout.first())
        elif intent is Intent.SWITCH_TARGET and self.focused and not self.scene.has_board:
            order = self.layout.focusable
            self._focus(order[(order.index(self.focused) + 1) % len(order)])
        elif intent in _PAGES and (scroll := self._reading()):
            scroll.move(_PAGES[intent] * scroll.view.height)
        elif intent is Intent.FULLSCREEN:
            self.app.change_settings(fullscreen=not self.app.window.fullscreen)

    def _reading(self) -> Scroll | None:
        """The area that paging scrolls: the largest that has more to show."""
        longer = (scroll for scroll in self.layout.scrolls if scroll.limit)
        return max(longer, key=lambda scroll: scroll.view.width * scroll.view.height, default=None)

    def _focus(self, control: Control | None) -> None:
        if control:
            self.app.sounds.play("hover")
            self.scene.focus = control.key
            if control.on_focus:
                control.on_focus()

    def _activate(self, control: Control) -> None:
        if control.why_not:
            self.app.sounds.play("refuse")
            self.app.toast(control.why_not)
        elif control.press:
            self.app.sounds.play("click")
            control.press()
