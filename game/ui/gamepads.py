"""Gamepads, plugged in at any time, with their triggers and left stick read as buttons."""

from contextlib import suppress
from typing import NamedTuple

import pygame
from pygame import Vector2
from pygame._sdl2 import controller
from pygame.event import Event

from game.ui.intents import Device

BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "A",
    pygame.CONTROLLER_BUTTON_B: "B",
    pygame.CONTROLLER_BUTTON_X: "X",
    pygame.CONTROLLER_BUTTON_Y: "Y",
    pygame.CONTROLLER_BUTTON_BACK: "Back",
    pygame.CONTROLLER_BUTTON_START: "Start",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "L3",
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: "R3",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "LB",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "RB",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "D-pad up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "D-pad down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "D-pad left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "D-pad right",
}
AXIS_BUTTONS = {
    "LT": (pygame.CONTROLLER_AXIS_TRIGGERLEFT, 1),
    "RT": (pygame.CONTROLLER_AXIS_TRIGGERRIGHT, 1),
    "D-pad up": (pygame.CONTROLLER_AXIS_LEFTY, -1),
    "D-pad down": (pygame.CONTROLLER_AXIS_LEFTY, 1),
    "D-pad left": (pygame.CONTROLLER_AXIS_LEFTX, -1),
    "D-pad right": (pygame.CONTROLLER_AXIS_LEFTX, 1),
}
FULL_TILT = 32767

# The gap between these two keeps a trembling stick from chattering.
_PRESSED, _RELEASED = 0.6, 0.35
_DEAD_ZONE = 0.2
_RIGHT_STICK = (pygame.CONTROLLER_AXIS_RIGHTX, pygame.CONTROLLER_AXIS_RIGHTY)


class Switch(NamedTuple):
    """A key or a button going down or up."""

    device: Device
    name: str
    down: bool


class Gamepads:
    def __init__(self) -> None:
        self._open: dict[int, controller.Controller] = {}
        self._tilted: set[tuple[Device, str]] = set()
        self._right_sticks: dict[Device, Vector2] = {}

    @staticmethod
    def listen() -> None:
        """SDL then announces each pad, those already plugged in too. Where it cannot, there are no pads."""
        with suppress(pygame.error):
            controller.init()

    @property
    def right_stick(self) -> Vector2:
        return sum((tilt for tilt in self._right_sticks.values() if tilt.length() > _DEAD_ZONE), Vector2())

    def read(self, event: Event) -> list[Switch]:
        match event.type:
            case pygame.CONTROLLERDEVICEADDED:
                with suppress(pygame.error):  # It may be gone again already.
                    pad = controller.Controller(event.device_index)
                    self._open[pad.as_joystick().get_instance_id()] = pad
            case pygame.CONTROLLERDEVICEREMOVED:
                return self._unplug(Device("pad", event.instance_id))
            case pygame.CONTROLLERBUTTONDOWN | pygame.CONTROLLERBUTTONUP if event.button in BUTTONS:
                down = event.type == pygame.CONTROLLERBUTTONDOWN
                return [Switch(Device("pad", event.instance_id), BUTTONS[event.button], down)]
            case pygame.CONTROLLERAXISMOTION:
                return self._tilt(Device("pad", event.instance_id), event.axis, event.value / FULL_TILT)
        return []

    def _unplug(self, device: Device) -> list[Switch]:
        self._open.pop(device.number, None)
        self._right_sticks.pop(device, None)
        self._tilted -= {(device, name) for name in AXIS_BUTTONS}
        return [Switch(device, name, False) for name in (*BUTTONS.values(), *AXIS_BUTTONS)]

    def _tilt(self, device: Device, axis: int, tilt: float) -> list[Switch]:
        if axis in _RIGHT_STICK:
            self._right_sticks.setdefault(device, Vector2())[_RIGHT_STICK.index(axis)] = tilt
        switches = []
        for name, (its_axis, sign) in AXIS_BUTTONS.items():
            was_down = (device, name) in self._tilted
            if its_axis == axis and was_down != (tilt * sign > (_RELEASED if was_down else _PRESSED)):
                self._tilted ^= {(device, name)}
                switches.append(Switch(device, name, not was_down))
        return switches
