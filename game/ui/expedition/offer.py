"""The decision in hand, with its options sorted into tabs."""

from collections.abc import Hashable, Sequence
from typing import Final

from game.expedition.choices import Decision, Option

RIDE: Final = "Ride"

_WAYS_OUT: Final = ("leave", "set_out")
_TABBED: Final = ("morning", "market", "stables")
_TABS: Final = {
    **dict.fromkeys(("Here", "Ride on", "Ride for"), RIDE),
    "Tend the hurt": "The band",
    "Dealing": "Supplies",
}
"""Groups that share a tab. Any other has its own."""


def key_of(option: Option) -> Hashable:
    return "option", option.key


class Offer:
    def __init__(self, decision: Decision, options: Sequence[Option], tab: str | None = None) -> None:
        self.decision = decision
        self.way_out = next((option for option in options if option.verb in _WAYS_OUT), None)
        """It is in no tab, but stands beneath them all."""
        self.tabs: dict[str, list[Option]] = {}
        """A short list is one tab with no name."""
        for option in options:
            if option is not self.way_out:
                name = _TABS.get(option.group, option.group) if decision.scene in _TABBED else ""
                self.tabs.setdefault(name, []).append(option)
        self.tabs = self.tabs or {"": []}
        self.tab = tab if tab is not None and tab in self.tabs else next(iter(self.tabs))
        self.advised: Hashable = None
        """The key of the option that the hint has picked out."""

    @property
    def options(self) -> list[Option]:
        return self.tabs[self.tab]

    @property
    def first(self) -> Hashable:
        """The key of the first option in sight that can be taken, or else of any."""
        return key_of(min(self.options, key=lambda option: bool(option.refusal))) if self.options else None

    @property
    def goes_back(self) -> bool:
        """Whether the way out gives nothing up, and so is what cancel means."""
        return self.way_out is not None and self.way_out.label == "Back"

    @property
    def in_the_street(self) -> bool:
        return any(option.verb == "market" for option in self.options)

    def with_key(self, key: Hashable) -> Option | None:
        return next((option for option in self.options if key_of(option) == key), None)

    def tab_of(self, option: Option) -> str | None:
        return next((tab for tab, options in self.tabs.items() if option in options), None)

    def tab_beside(self, by: int) -> str:
        names = list(self.tabs)
        return names[(names.index(self.tab) + by) % len(names)]

    def put_first(self, ways: Sequence[Option]) -> None:
        """Ways to a square picked on the map."""
        keys = {way.key for way in ways}
        self.tabs[RIDE] = [*ways, *(option for option in self.tabs.get(RIDE, ()) if option.key not in keys)]
