"""How a piece differs, for a moment, from the way it would stand at rest."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from pygame import Vector2

from game.drawing.figures import Pose
from game.grid.squares import Direction
from game.model.events import Step

Script = Iterator[None]
"""Something that takes time. It yields to wait for the next tick."""


@dataclass(slots=True)
class Run:
    """A move under way."""

    steps: list[Step]
    """The step being made, and those known to follow."""
    ends_in_a_blow: bool = False
    couched: bool = False
    flies: bool = False
    made: int = 0
    """How many steps are behind it."""
    along: float = 0
    """The share of the first step that is done."""
    cued: bool = True
    """False while other events are shown between two steps."""
    velocity: float = 0
    strides: float = 0
    facing: Direction = 0
    pose: Pose = Pose.WALK
    leap: float = 0


@dataclass(slots=True)
class Actor:
    """Lengths are in squares. An actor is thrown away when its scripts end, so nothing can be left wrong."""

    id: int
    at: Vector2 | None = None
    run: Run | None = None
    lean: Vector2 = field(default_factory=Vector2)
    lift: float = 0
    tilt: float = 0
    """In degrees, anticlockwise."""
    facing: Direction | None = None
    pose: Pose | None = None
    progress: float = 0
    """How far through the pose's frames, from 0 to 1."""
    flash: bool = False
    opacity: float = 1
    scripts: dict[str, Script] = field(default_factory=dict)
    """By the part of the actor that each one drives, so that a new one takes over from the old."""

    def act(self, script: Script) -> None:
        """Starts a gesture in place of any other."""
        self.relax()
        self.scripts["gesture"] = self._then_relax(script)

    def relax(self) -> None:
        self.lean, self.lift, self.tilt, self.opacity = Vector2(), 0, 0, 1
        self.facing, self.pose, self.progress, self.flash = None, None, 0, False
        if not self.run:
            self.at = None

    def _then_relax(self, script: Script) -> Script:
        yield from script
        self.relax()


def ease_out(t: float) -> float:
    return 1 - (1 - t) ** 3


def arc(t: float) -> float:
    """Up to 1 and down again, as a thrown thing goes."""
    return 4 * t * (1 - t)
