"""Turns SDL's events into intents and pointer gestures."""

import math
from string import ascii_uppercase

import pygame
from pygame import Vector2
from pygame.event import Event

from game.storage.settings import Settings
from game.ui.bindings import KEYS, PAD_BUTTONS, Bindings
from game.ui.gamepads import Gamepads, Switch
from game.ui.intents import DIRECTIONS, KEYBOARD, MOUSE, PANS, TOUCH, Device, Intent, Pointer, Press

_REPEATS = {*DIRECTIONS, Intent.ZOOM_IN, Intent.ZOOM_OUT, Intent.PAGE_UP, Intent.PAGE_DOWN}
_FIRST_REPEAT, _NEXT_REPEAT = 0.35, 0.08
_DRAG_PIXELS = {MOUSE: 8, TOUCH: 20}
_PINCH_A_NOTCH = 0.04
_LATIN = dict(enumerate(ascii_uppercase, pygame.KSCAN_A))


class Inputs:
    def __init__(self, settings: Settings) -> None:
        self.device = KEYBOARD
        """The one last used."""
        self.pointer: tuple[int, int] | None = None
        """Where the mouse is, in pixels, while it is the device in use."""
        self._pads = Gamepads()
        self._held: dict[tuple[Device, str], Intent] = {}
        self._repeating: Press | None = None
        self._until_repeat = 0.0
        self._press: Pointer | None = None
        self._dragging = False
        self._at = (0, 0)
        self.bind(settings)

    def bind(self, settings: Settings) -> None:
        self.keys = Bindings(KEYS, settings.keys)
        self.pad_buttons = Bindings(PAD_BUTTONS, settings.pad_buttons)

    def label(self, intent: Intent) -> str:
        """The intent's key or button on the device last used; empty if it has none."""
        return "" if self.device == TOUCH else self._bindings(self.device).label(intent)

    def held(self, intent: Intent) -> bool:
        return intent in self._held.values()

    @property
    def pan(self) -> Vector2:
        """Where the pan keys and the right stick are held: up to 1 along each axis."""
        keys = (Vector2(PANS[intent]) for intent in self._held.values() if intent in PANS)
        pan = sum(keys, self._pads.right_stick)
        return Vector2(pygame.math.clamp(pan.x, -1, 1), pygame.math.clamp(pan.y, -1, 1))

    def switches(self, event: Event) -> list[Switch]:
        """The keys and buttons that this event moves."""
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            name = self.key_name(event)
            return [Switch(KEYBOARD, name, event.type == pygame.KEYDOWN)] if name else []
        if event.type == pygame.WINDOWFOCUSLOST:
            return [Switch(device, name, False) for device, name in self._held]
        return self._pads.read(event)

    def press(self, switch: Switch) -> Press | None:
        if not switch.down:
            self._held.pop((switch.device, switch.name), None)
            return None
        self.device, self.pointer = switch.device, None
        intent = self._bindings(switch.device).intent(switch.name)
        if intent is None:
            return None
        self._held[switch.device, switch.name] = intent
        press = Press(intent, switch.device)
        self._repeating, self._until_repeat = (press if intent in _REPEATS else None), _FIRST_REPEAT
        return press

    def repeat(self, dt: float) -> Press | None:
        """The press that a held key makes again, when its time has come."""
        if not self._repeating or not self.held(self._repeating.intent):
            return None
        self._until_repeat -= dt
        if self._until_repeat > 0:
            return None
        self._until_repeat = _NEXT_REPEAT
        return self._repeating

    def gesture(self, event: Event) -> Pointer | Press | None:
        match event.type:
            case pygame.MOUSEMOTION:
                return self._move(event)
            case pygame.MOUSEBUTTONDOWN if event.button <= pygame.BUTTON_RIGHT:
                self._point(event)
                self._press = Pointer("press", self._at, self.device, button=event.button)
                self._dragging = False
                return self._press
            case pygame.MOUSEBUTTONUP if self._press and event.button == self._press.button:
                self._point(event)
                self._press = None
                if not self._dragging and event.button == pygame.BUTTON_RIGHT:
                    return Press(Intent.CANCEL, self.device)
                return Pointer(
                    "release" if self._dragging else "click", self._at, self.device, button=event.button
                )
            case pygame.MOUSEWHEEL:
                return Pointer("wheel", self._at, MOUSE, (event.precise_x, event.precise_y))
            case pygame.MULTIGESTURE:
                self._dragging = True
                return Pointer("wheel", self._at, TOUCH, (0, event.pinched / _PINCH_A_NOTCH))
            case pygame.WINDOWLEAVE if self.pointer:
                self.pointer = None
                return Pointer("leave", self._at)
        return None

    def key_name(self, event: Event) -> str:
        """On a Russian or Greek keyboard, a letter stands for the Latin one that shares its key."""
        name = pygame.key.name(event.key, use_compat=False)
        return name if name.isascii() or self.keys.intent(name) else _LATIN.get(event.scancode, name)

    def _move(self, event: Event) -> Pointer:
        before = self._at
        self._point(event)
        if self._press and not self._dragging:
            before = self._press.at
            self._dragging = math.dist(before, self._at) > _DRAG_PIXELS[self.device]
        if self._press and self._dragging:
            by = self._at[0] - before[0], self._at[1] - before[1]
            return Pointer("drag", self._at, self.device, by, self._press.button)
        return Pointer("move", self._at, self.device)

    def _point(self, event: Event) -> None:
        # SDL reports a finger as a mouse, with a flag.
        self.device = TOUCH if getattr(event, "touch", False) else MOUSE
        self.pointer = self._at = event.pos

    def _bindings(self, device: Device) -> Bindings:
        return self.pad_buttons if device.kind == "pad" else self.keys
