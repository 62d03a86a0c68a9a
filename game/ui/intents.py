"""What the player means, whichever device said it."""

from enum import Enum
from typing import Literal, NamedTuple


class Intent(Enum):
    """Each value is the name that the player sees."""

    UP = "Up"
    DOWN = "Down"
    LEFT = "Left"
    RIGHT = "Right"
    CONFIRM = "Confirm"
    CANCEL = "Cancel"
    MENU = "Menu"
    ACTION_BAR = "Action bar"
    NEXT_UNIT = "Next unit"
    PREVIOUS_UNIT = "Previous unit"
    SWITCH_TARGET = "Rider or mount"
    END_TURN = "End turn"
    UNDO = "Undo"
    THREATS = "Show threats"
    HINT = "Hint"
    HURRY = "Hurry"
    LOG = "Log"
    RULEBOOK = "Rulebook"
    REFEREE = "Referee"
    ZOOM_IN = "Zoom in"
    ZOOM_OUT = "Zoom out"
    PAN_UP = "Pan up"
    PAN_DOWN = "Pan down"
    PAN_LEFT = "Pan left"
    PAN_RIGHT = "Pan right"
    PAGE_UP = "Page up"
    PAGE_DOWN = "Page down"
    FULLSCREEN = "Full screen"
    SLOT_1 = "Action 1"
    SLOT_2 = "Action 2"
    SLOT_3 = "Action 3"
    SLOT_4 = "Action 4"
    SLOT_5 = "Action 5"
    SLOT_6 = "Action 6"
    SLOT_7 = "Action 7"
    SLOT_8 = "Action 8"
    SLOT_9 = "Action 9"


DIRECTIONS = {Intent.UP: (0, -1), Intent.DOWN: (0, 1), Intent.LEFT: (-1, 0), Intent.RIGHT: (1, 0)}
PANS = {Intent.PAN_UP: (0, -1), Intent.PAN_DOWN: (0, 1), Intent.PAN_LEFT: (-1, 0), Intent.PAN_RIGHT: (1, 0)}
CYCLES = {Intent.NEXT_UNIT: 1, Intent.PREVIOUS_UNIT: -1}
SLOTS = tuple(Intent[f"SLOT_{number}"] for number in range(1, 10))


class Device(NamedTuple):
    kind: Literal["mouse", "touch", "keyboard", "pad"]
    number: int = 0
    """Tells one gamepad from another."""

    @property
    def points(self) -> bool:
        return self.kind in ("mouse", "touch")


MOUSE, TOUCH, KEYBOARD = Device("mouse"), Device("touch"), Device("keyboard")


class Press(NamedTuple):
    intent: Intent
    device: Device


class Pointer(NamedTuple):
    """Something that the mouse or a finger did, in pixels."""

    kind: Literal["move", "press", "drag", "release", "click", "wheel", "leave"]
    """A press ends in a click if it stayed in place, and in a release if it dragged."""
    at: tuple[int, int]
    device: Device = MOUSE
    by: tuple[float, float] = (0, 0)
    """How far a drag moved, or how many notches the wheel turned (upwards is positive)."""
    button: int = 1
    """1 is left, 2 middle and 3 right. A right click arrives as the intent to cancel instead."""
