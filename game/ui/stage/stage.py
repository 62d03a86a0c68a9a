"""The stage as its users see it: give it events and time, and it draws."""

from collections.abc import Callable, Collection, Iterable, Sequence
from typing import Final

from pygame import Surface
from pygame.typing import Point

from game.content.names import key
from game.content.tiled.tilemap import TileMap
from game.model.events import Event, TurnEnd
from game.ui.sound import Sounds
from game.ui.stage import scripts
from game.ui.stage.camera import Camera
from game.ui.stage.director import Director
from game.ui.stage.miniatures import Ghost, Miniatures
from game.ui.stage.plaques import draw_marker, draw_plaques
from game.ui.stage.table import Table
from game.ui.stage.tableau import Piece, Tableau
from game.ui.stage.tempo import Tempo
from game.ui.stage.weather import draw_weather, is_windswept

Painter = Callable[[Surface], None]

_HURRY: Final = 4
_BREATH: Final = 1.0
"""Seconds between idle frames."""
_AWAKE: Final = 2.5
"""Seconds after which idle figures settle, so that waiting for the player costs nothing."""


class Stage:
    def __init__(
        self,
        tilemap: TileMap,
        events: Sequence[Event],
        sounds: Sounds | None = None,
        viewers: Iterable[str] = (),
    ) -> None:
        """It opens on the state after `events`. `viewers` are the sides whose victory the horns proclaim."""
        tableau = Tableau(events)
        scenario, land = tableau.scenario, key(str(tilemap.properties.get("land", "meadow")))
        self.camera = Camera(scenario.width, scenario.height)
        self.on_shown: Callable[[Event], None] = lambda event: None
        self.speed, self.hurry = 1.0, False
        self.selected: int | None = None
        self.faded: Collection[int] = ()
        """Units that are drawn faintly, so that a plan can be read in a crowd."""
        self.ghosts: list[Ghost] = []
        self.at_risk: dict[int, tuple[int, int]] = {}
        """The least and the most that a planned blow is likely to take, by creature."""
        self.needs_redraw = True

        scripts.register_all()
        self._director = Director(tableau, self.camera, sounds, self._shown)
        self._director.viewers = frozenset(viewers)
        self._table = Table(tilemap, scenario)
        self._miniatures = Miniatures(self._director)
        self._sounds, self._tempo = sounds, Tempo()
        self._seconds = self._idled = 0.0
        self._awake_for: float = _AWAKE
        if land == "snow":
            self._director.particles.dust_colour = (244, 250, 255)
        self._ambience = "rain" if scenario.weather == "rain" else land
        self.resume()

    @property
    def tableau(self) -> Tableau:
        return self._director.tableau

    @property
    def busy(self) -> bool:
        """Whether there are events still to show."""
        return self._director.busy

    @property
    def reduced_motion(self) -> bool:
        return self.camera.steady

    @reduced_motion.setter
    def reduced_motion(self, reduced: bool) -> None:
        self.camera.steady = reduced

    def play(self, events: Iterable[Event]) -> None:
        self._director.coming.extend(events)

    def skip(self) -> None:
        self._director.skip()

    def reset(self, events: Sequence[Event]) -> None:
        """Show the state after these events at once."""
        self._director.strike()
        self._director.tableau = Tableau(events)

    def wake(self) -> None:
        self._awake_for = _AWAKE

    def banner(self, title: str, subtitle: str = "") -> None:
        self._director.words.proclaim(title, subtitle)

    def resume(self) -> None:
        """Takes the ambience back from any stage that has been open since."""
        if self._sounds:
            self._sounds.ambience(self._ambience)

    def close(self) -> None:
        if self._sounds:
            self._sounds.ambience(None)

    def update(self, dt: float) -> None:
        director, camera = self._director, self.camera
        lively = director.lively or camera.moving
        pace = self.speed * (_HURRY if self.hurry else 1)
        director.quiet = pace > 2
        if director.busy and not self._is_a_viewers_turn():
            pace *= self._tempo.spend(dt * pace)
        director.update(dt * pace)
        director.words.update(dt * max(1, pace) ** 0.5, camera)
        camera.update(dt * max(1, pace))

        self._seconds += dt
        self._awake_for = _AWAKE if lively else self._awake_for - dt
        idled = self._idled
        if self._awake_for > 0 and not self.reduced_motion:
            self._idled += dt
        breathes = idled // _BREATH != self._idled // _BREATH
        blows = idled != self._idled and is_windswept(self.tableau.scenario.weather)
        self.needs_redraw = lively or breathes or blows or self._table.is_stale(self._seconds)

    def piece_at(self, pixel: Point) -> Piece | None:
        """The unit whose square is under the pixel, or else whose figure is."""
        square = self.camera.square_at(pixel)
        return (square and self.tableau.unit_at(square)) or self._miniatures.under(pixel)

    def draw(self, surface: Surface, under: Painter | None = None, over: Painter | None = None) -> None:
        """`under` paints on the ground, and `over` above the figures."""
        director, camera = self._director, self.camera
        self._table.draw(surface, camera, self._seconds)
        if under:
            under(surface)
        self._table.label_zones(surface, camera, self.tableau.held)
        self._miniatures.draw(surface, self.selected, self.faded, self.ghosts, int(self._idled // _BREATH))
        director.particles.draw(director.particles.high, surface, camera)
        draw_weather(surface, camera, self.tableau.scenario.weather, self._idled)
        draw_plaques(surface, director, self.selected, self.at_risk)
        for unit in (unit for unit in self.tableau.units() if unit.id == self.selected):
            draw_marker(surface, director, unit.id, self._miniatures.height_of(unit))
        if over:
            over(surface)
        director.words.draw(surface, camera)

    def _is_a_viewers_turn(self) -> bool:
        initiative = self.tableau.initiative
        return initiative is not None and initiative[0] in self._director.viewers

    def _shown(self, event: Event) -> None:
        if isinstance(event, TurnEnd):
            self._tempo.end_turn()
        self.on_shown(event)
