"""Shows events one after another, each by the script registered for its class."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import Any, Final

from pygame import Vector2
from pygame.math import clamp
from pygame.typing import Point

from game.drawing.palette import PAPER, Colour
from game.grid.squares import Square
from game.model.events import Event
from game.ui.sound import Sounds
from game.ui.stage.actor import Actor, Script
from game.ui.stage.camera import Camera
from game.ui.stage.particles import Particles
from game.ui.stage.tableau import E, Tableau
from game.ui.stage.voices import voice_of
from game.ui.stage.words import Style, Words

_LONGEST_TICK: Final = 1 / 50


class Director:
    """A script calls `take` at the moment its event happens; otherwise that is when the script ends."""

    def __init__(
        self, tableau: Tableau, camera: Camera, sounds: Sounds | None, on_shown: Callable[[Event], None]
    ) -> None:
        self.tableau, self.camera = tableau, camera
        self.coming: deque[Event] = deque()
        self.actors: dict[int, Actor] = {}
        self.particles, self.words = Particles(), Words()
        self.now = self.dt = 0.0
        self.following = True
        self.quiet = False
        """Plays fewer sounds, while events rush by."""
        self.viewers: frozenset[str] = frozenset()
        self.blow = Vector2(1, 0)
        """The direction of the last blow, which is the way that its victim falls."""
        self._sounds, self._on_shown = sounds, on_shown
        self._script: Script | None = None
        self._untaken: Event | None = None
        self._held_until = self._frozen_for = 0.0

    @property
    def busy(self) -> bool:
        return bool(self.coming or self._script) or self.now < self._held_until

    @property
    def lively(self) -> bool:
        """Whether anything is still moving, if only dust."""
        return self.busy or bool(self.actors or self.particles or self.words)

    def update(self, seconds: float) -> None:
        frozen = min(seconds, self._frozen_for)
        self._frozen_for -= frozen
        self.particles.update(seconds - 0.7 * frozen)
        seconds -= frozen
        while seconds > 0 and not self._frozen_for:
            self.dt = min(seconds, _LONGEST_TICK)
            seconds -= self.dt
            self.now += self.dt
            self._move_actors()
            self._show_events()

    def skip(self) -> None:
        self.take()
        while self.coming:
            self._untaken = self.coming.popleft()
            self.take()
        self.strike()
        self.camera.settle()

    def strike(self) -> None:
        """Clears the stage of everything in motion and everything still to be shown."""
        self._script = self._untaken = None
        self._held_until = self._frozen_for = 0
        for passing in (self.coming, self.actors, self.particles, self.words):
            passing.clear()

    def take(self) -> None:
        """The event being shown happens now."""
        if event := self._untaken:
            self._untaken = None
            self.tableau.apply(event)
            self._on_shown(event)

    def actor(self, who: int) -> Actor:
        """A pair has one actor between them."""
        unit = self.tableau.unit_of(who).id
        return self.actors.setdefault(unit, Actor(unit))

    def place(self, who: int) -> Vector2:
        """Where a creature is seen to be, which may be between squares."""
        unit = self.tableau.unit_of(who)
        actor = self.actors.get(unit.id)
        return Vector2(actor.at if actor and actor.at is not None else unit.at)

    def over(self, seconds: float) -> Iterator[float]:
        """The share of so many seconds that has passed, once a tick, until they have."""
        start = self.now
        while self.now - start < seconds:
            yield (self.now - start) / seconds

    def wait(self, seconds: float) -> Script:
        return (None for _ in self.over(seconds))

    def hold(self, seconds: float) -> None:
        """Gives the eye time to take something in. It delays the next action, but stops no run."""
        self._held_until = max(self._held_until, self.now + seconds)

    def settle(self) -> Script:
        while self.now < self._held_until:
            yield

    def freeze(self, seconds: float) -> None:
        """The pause that gives a blow its weight."""
        self._frozen_for = seconds

    def follow(self, squares: Iterable[Square]) -> None:
        if self.following and not self.camera.by_hand:
            self.camera.reveal(squares)

    def look_at(self, *squares: Square) -> Script:
        """Follows, and waits until the first of the squares is in the window."""
        self.follow(squares)
        for _ in self.over(0.4):
            if not self.camera.moving or self.camera.free.collidepoint(self.camera.centre(squares[0])):
                return
            yield

    def say(self, who: int, words: str, colour: Colour = PAPER, style: Style = Style.WORD) -> None:
        self.words.say(self.place(who), words, colour, style)

    def sound(self, name: str, at: Point | None = None, volume: float = 1) -> None:
        """Heard from its side of the window, and more softly from outside it."""
        if not self._sounds or (self.quiet and volume < 1):
            return
        pan = 0.0
        if at is not None:
            pixel, window = self.camera.centre(at), self.camera.window
            pan = 0.6 * clamp(2 * pixel[0] / max(1, window.width) - 1, -1, 1)
            volume *= 1 if window.collidepoint(pixel) else 0.45
        self._sounds.play(name, volume * (0.6 if self.quiet else 1), pan)

    def cry(self, who: int, volume: float = 0.9) -> None:
        piece = self.tableau.pieces[who]
        if piece.animal and (cry := voice_of(piece.figure).cry):
            self.sound(cry, piece.at, volume)

    def _move_actors(self) -> None:
        for actor in list(self.actors.values()):
            for part, script in list(actor.scripts.items()):
                if _ended(script):
                    del actor.scripts[part]
        for actor in list(self.actors.values()):
            if not actor.scripts:
                del self.actors[actor.id]

    def _show_events(self) -> None:
        while self._script or self.coming:
            if not self._script:
                event = self._untaken = self.coming.popleft()
                show = _SHOWS.get(type(event))
                self._script = (show and show(self, event)) or None
            if self._script and not _ended(self._script):
                return
            self._script = None
            self.take()


def _ended(script: Script) -> bool:
    """Runs a script for one tick."""
    return next(script, True) is True


Show = Callable[[Director, E], Script | None]
_SHOWS: Final[dict[type[Event], Show[Any]]] = {}


def shows(kind: type[E]) -> Callable[[Show[E]], Show[E]]:
    """Registers how an event is shown: a script, or a plain function if it takes no time."""

    def register(show: Show[E]) -> Show[E]:
        _SHOWS[kind] = show
        return show

    return register
