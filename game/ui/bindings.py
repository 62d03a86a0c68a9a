"""Which keys and gamepad buttons stand for which intents."""

from collections.abc import Mapping

from game.ui.intents import DIRECTIONS, SLOTS, Intent

Table = Mapping[Intent, tuple[str, ...]]

KEYS: Table = {
    Intent.UP: ("Up",),
    Intent.DOWN: ("Down",),
    Intent.LEFT: ("Left",),
    Intent.RIGHT: ("Right",),
    Intent.CONFIRM: ("Return", "Keypad Enter"),
    Intent.CANCEL: ("Escape",),
    Intent.MENU: ("M", "F10"),
    Intent.ACTION_BAR: ("B",),
    Intent.NEXT_UNIT: ("E",),
    Intent.PREVIOUS_UNIT: ("Q",),
    Intent.SWITCH_TARGET: ("Tab",),
    Intent.END_TURN: ("Space",),
    Intent.UNDO: ("Z", "Backspace"),
    Intent.THREATS: ("T",),
    Intent.HINT: ("H",),
    Intent.HURRY: ("F",),
    Intent.LOG: ("L",),
    Intent.RULEBOOK: ("R", "F1"),
    Intent.REFEREE: ("G",),
    Intent.ZOOM_IN: ("=", "+", "Keypad +"),
    Intent.ZOOM_OUT: ("-", "Keypad -"),
    Intent.PAN_UP: ("W",),
    Intent.PAN_DOWN: ("S",),
    Intent.PAN_LEFT: ("A",),
    Intent.PAN_RIGHT: ("D",),
    Intent.PAGE_UP: ("PageUp",),
    Intent.PAGE_DOWN: ("PageDown",),
    Intent.FULLSCREEN: ("F11",),
    **{slot: (str(number),) for number, slot in enumerate(SLOTS, 1)},
}
PAD_BUTTONS: Table = {
    Intent.UP: ("D-pad up",),
    Intent.DOWN: ("D-pad down",),
    Intent.LEFT: ("D-pad left",),
    Intent.RIGHT: ("D-pad right",),
    Intent.CONFIRM: ("A",),
    Intent.CANCEL: ("B",),
    Intent.MENU: ("Start",),
    Intent.ACTION_BAR: ("X",),
    Intent.NEXT_UNIT: ("RB",),
    Intent.PREVIOUS_UNIT: ("LB",),
    Intent.SWITCH_TARGET: ("Y",),
    Intent.END_TURN: ("RT",),
    Intent.UNDO: ("Back",),
    Intent.THREATS: ("LT",),
    Intent.ZOOM_IN: ("R3",),
    Intent.ZOOM_OUT: ("L3",),
}

_ESSENTIAL = (*DIRECTIONS, Intent.CONFIRM, Intent.CANCEL)
"""Without these nobody could reach the settings to put things right."""
_CAPS = {"Return": "Enter", "Escape": "Esc", "PageUp": "PgUp", "PageDown": "PgDn"}


class Bindings:
    """One device's usual table, with the player's changes over it."""

    def __init__(self, usual: Table, changes: Mapping[str, tuple[str, ...]]) -> None:
        self._usual = usual
        self._names = {intent: changes.get(intent.name.lower(), usual.get(intent, ())) for intent in Intent}
        self._intents = {name: intent for intent, names in self._names.items() for name in names}

    def intent(self, name: str) -> Intent | None:
        return self._intents.get(name)

    def names(self, intent: Intent) -> tuple[str, ...]:
        return self._names[intent]

    def label(self, intent: Intent) -> str:
        """What to print on a key cap; empty if the intent has no key."""
        return next((_CAPS.get(name, name) for name in self._names[intent]), "")

    def would_strand(self, intent: Intent, name: str) -> bool:
        """Whether giving the intent this key would leave an essential one with none."""
        loser = self.intent(name)
        return loser in _ESSENTIAL and self._names[loser] == (name,) and not self._names[intent]

    def rebound(self, intent: Intent, name: str) -> dict[str, tuple[str, ...]]:
        """The changes to remember. An intent that would lose its only key gets the other's in exchange."""
        names = dict(self._names)
        if (loser := self.intent(name)) and loser != intent:
            names[loser] = tuple(kept for kept in names[loser] if kept != name) or names[intent][:1]
        names[intent] = (name,)
        return {each.name.lower(): keys for each, keys in names.items() if keys != self._usual.get(each, ())}
