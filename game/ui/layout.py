"""What one drawing of a scene put where, in pixels: input is matched against it."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import NamedTuple

from pygame import Rect
from pygame.typing import Point

from game.drawing.prose import Prose
from game.ui.intents import Intent

Action = Callable[[], object]


@dataclass
class Scroll:
    """A scrolling area. It outlives a drawing, to keep its place."""

    view: Rect = field(default_factory=Rect)
    content: int = 0
    offset: float = 0

    @property
    def limit(self) -> int:
        return max(0, self.content - self.view.height)

    def move(self, by: float) -> bool:
        before, self.offset = self.offset, max(0, min(self.limit, self.offset + by))
        return self.offset != before

    def reveal(self, rect: Rect) -> bool:
        """Scroll until the rectangle shows, with a little of what lies beyond it."""
        wanted = rect.inflate(0, min(rect.height, max(0, self.view.height - rect.height)))
        return self.move(min(0, wanted.top - self.view.top) or max(0, wanted.bottom - self.view.bottom))


@dataclass
class Control:
    """Something that can be pointed at or take the focus."""

    key: Hashable
    label: str
    rect: Rect
    press: Action | None = None
    adjust: Callable[[int], object] | None = None
    """Takes left and right, as -1 and 1."""
    point: Callable[[Point], object] | None = None
    """Takes a click with its place, instead of `press`."""
    drags: bool = False
    """Whether `point` follows a drag too."""
    on_focus: Action | None = None
    hotkey: Intent | None = None
    tip: Prose = ""
    why_not: str = ""
    focusable: bool = True
    first: bool = False
    within: Scroll | None = None
    scrolls: Scroll | None = None
    """The area that up and down scroll while this has the focus."""

    @property
    def visible(self) -> Rect:
        return self.rect.clip(self.within.view) if self.within else self.rect

    @property
    def in_view(self) -> Rect:
        """Its place, or the nearest one inside its area if it has scrolled away."""
        return self.rect.clamp(self.within.view) if self.within else self.rect


class Writing(NamedTuple):
    words: str
    rect: Rect
    fits: bool
    floats: bool
    """Whether it is meant to lie over other things, as a tooltip is."""


@dataclass
class Layout:
    controls: dict[Hashable, Control] = field(default_factory=dict)
    panels: list[Rect] = field(default_factory=list)
    scrolls: list[Scroll] = field(default_factory=list)
    writings: list[Writing] = field(default_factory=list)

    @property
    def focusable(self) -> list[Control]:
        return [control for control in self.controls.values() if control.focusable]

    def control_at(self, at: Point) -> Control | None:
        return next(
            (each for each in reversed(self.controls.values()) if each.visible.collidepoint(at)), None
        )

    def scroll_at(self, at: Point) -> Scroll | None:
        return next((scroll for scroll in self.scrolls if scroll.view.collidepoint(at)), None)

    def covers(self, at: Point) -> bool:
        """Whether the interface hides the board at this point."""
        return any(panel.collidepoint(at) for panel in self.panels) or self.control_at(at) is not None

    def first(self) -> Control | None:
        return max(self.focusable, key=lambda control: control.first, default=None)

    def neighbour(self, start: Control, direction: tuple[int, int]) -> Control | None:
        """Where the focus goes from `start`. Past the last control it comes round to the first."""
        others = [
            control
            for control in self.focusable
            if control is not start and (control.within is start.within or control.visible)
        ]

        def cost(control: Control) -> tuple[bool, bool, float]:
            together = control.within is start.within
            here, there = (start.rect, control.rect) if together else (start.in_view, control.in_view)
            ahead, aside, off_centre = _bearing(here, there, direction)
            if ahead < 0:
                return True, aside > 0, ahead + aside
            # A list is run to its end before the focus leaves it.
            return False, not (together and start.within), ahead + 3 * aside + off_centre / 50

        best = min(others, key=cost, default=None)
        return None if best is None or cost(best)[:2] == (True, True) else best


def _bearing(here: Rect, there: Rect, direction: tuple[int, int]) -> tuple[float, float, float]:
    """The gap between two rectangles along a direction and across it, and how far their centres are askew."""
    if direction[0]:
        here, there = (Rect(rect.y, rect.x, rect.height, rect.width) for rect in (here, there))
    ahead = there.top - here.bottom if sum(direction) > 0 else here.top - there.bottom
    aside = max(0, there.left - here.right + 1, here.left - there.right + 1)
    # Rounding to pixels can make neighbours overlap a little.
    return ahead + 2, aside, abs(there.centerx - here.centerx)
