"""The region's map: its places, the way that the band has come, the way that it might go, and the band."""

from itertools import pairwise
from typing import Final

import pygame
from pygame import Rect, Surface, Vector2

from game.content.tiled.tilemap import TileMap
from game.content.wording import counted
from game.drawing import palette as c
from game.drawing import plates
from game.drawing.battlefield import stand
from game.drawing.figures import Look, Pose
from game.drawing.ground_view import GroundView
from game.drawing.icons import icon
from game.drawing.liveries import livery
from game.expedition import routes, weather
from game.expedition.choices import Option
from game.expedition.journey import Journey
from game.expedition.region import Place
from game.expedition.travel import SIGNS, hours_today
from game.grid.squares import E, Square, bearing
from game.ui.battle import marks
from game.ui.expedition.likeness import OURS, look_of
from game.ui.stage import Camera
from game.ui.stage.table import draw_surround
from game.ui.stage.weather import draw_weather

_SQUARES_A_SECOND: Final = 4.5
_STRIDES_A_SQUARE: Final = 4
_DUSK: Final = (186, 164, 200)
_BEHIND: Final = (84, 88, 112)
_PLACE_COLOURS: Final = {"settlement": c.PAPER, "landmark": c.TERM, "lair": c.DANGER, "goal": c.GOLD}


class Board:
    def __init__(self, tilemap: TileMap, journey: Journey) -> None:
        self.journey = journey
        self.camera = Camera(tilemap.width, tilemap.height)
        self._ground = GroundView(tilemap)
        self._ride: list[Square] = []
        self._ridden = 0.0
        self._names: dict[Square, Rect] = {}
        self._seconds = 0.0
        self._fitted: tuple[tuple[int, int], Rect, bool] | None = None

    @property
    def riding(self) -> bool:
        return bool(self._ride)

    def ride(self, squares: list[Square]) -> None:
        """From the first of them to the last."""
        self._ride, self._ridden = squares, 0

    def arrive(self) -> None:
        self._ride = []
        self.camera.centre_on(self.journey.at)

    def _show_all(self) -> None:
        camera = self.camera
        camera.square = max(4, min(camera.free.width // camera.columns, camera.free.height // camera.rows))
        camera.centre_on(((camera.columns - 1) / 2, (camera.rows - 1) / 2))
        camera.settle()

    def _close_in(self) -> None:
        """As much of the region as can be made out, with the band in the middle."""
        self.camera.frame([(0, 0), (self.camera.columns - 1, self.camera.rows - 1)], glide=False)
        self.camera.centre_on(self.journey.at)
        self.camera.settle()

    def fit(self, window: tuple[int, int], free: Rect, whole: bool = False) -> None:
        """Whenever `whole` changes, the camera shows all of the region, or closes in on the band."""
        if self._fitted != (window, free, whole):
            was_whole, self._fitted = self._fitted is None or self._fitted[2], (window, free, whole)
            self.camera.resize(window, free)
            if whole:
                self._show_all()
            elif was_whole:
                self._close_in()

    def update(self, dt: float) -> bool:
        lively = self.riding or self.camera.moving
        if self._ride:
            self._seconds += dt
            self._ridden += dt * _SQUARES_A_SECOND
            if self._ridden >= len(self._ride) - 1:
                self.arrive()
            else:
                self.camera.centre_on(self._band_at())
        self.camera.update(dt)
        return lively

    def draw(
        self, surface: Surface, way: Option | None, cursor: Square | None, text: float, dusk: bool
    ) -> None:
        """`text` is the size of its labels, in pixels."""
        camera, journey = self.camera, self.journey
        self._draw_ground(surface, _DUSK if dusk else None)
        if sky := weather.outlook(journey)[0]:
            draw_weather(surface, camera, weather.SKIES[sky].battle, self._seconds)
        still_to_ride = len(self._ride) - 1 - int(self._ridden) if self._ride else 0
        self._dot(
            surface,
            journey.trail[: len(journey.trail) - still_to_ride],
            livery(OURS).cloth,
            max(1.6, 80 / camera.square),
        )
        if way:
            self._draw_way(surface, way.path)
        if cursor:
            surface.blit(marks.cursor(camera.square), camera.cell(cursor))
        self._draw_band(surface)
        for place in journey.known_places:
            self._name(surface, place, text)
        if way and way.days:
            tag = plates.tag(counted(way.days, "day"), c.GOLD, text * 1.15, solid=True)
            surface.blit(tag, tag.get_rect(midbottom=camera.cell(way.path[-1]).midtop).clamp(camera.free))

    def draw_dimly(self, surface: Surface) -> None:
        """The ground alone, behind something else."""
        self._draw_ground(surface, _BEHIND)

    def _draw_ground(self, surface: Surface, tint: c.Colour | None) -> None:
        camera = self.camera
        draw_surround(surface, camera)
        self._ground.draw(surface, camera.origin, camera.square)
        if tint and (shown := camera.board.clip(surface.get_rect())):
            surface.fill(tint, shown, pygame.BLEND_RGB_MULT)

    def square_at(self, pixel: tuple[int, int]) -> Square | None:
        """A place's name stands for the place."""
        named = (square for square, rect in self._names.items() if rect.collidepoint(pixel))
        return next(named, None) or self.camera.square_at(pixel)

    def _band_at(self) -> Vector2:
        if not self._ride:
            return Vector2(self.journey.at)
        step, share = divmod(self._ridden, 1)
        return Vector2(self._ride[int(step)]).lerp(self._ride[int(step) + 1], share)

    def _draw_band(self, surface: Surface) -> None:
        band = self.journey.band
        if not band:
            return
        look: Look = look_of(max(band, key=lambda member: member.rides))
        last = self._ride[int(self._ridden) :][:2] or self.journey.trail[-2:]
        look = look._replace(facing=bearing(*last) if len(last) > 1 else E)
        if self._ride:
            look = look._replace(pose=Pose.GALLOP, frame=int(self._ridden * _STRIDES_A_SQUARE))
        stand(surface, look, self.camera.foot(self._band_at()), round(max(self.camera.square * 1.3, 36)))

    def _dot(self, surface: Surface, squares: list[Square], colour: c.Colour, weight: float = 1) -> None:
        bead = marks.bead(round(self.camera.square * weight), colour)
        spots = (Vector2(a).lerp(b, share) for a, b in pairwise(squares) for share in (0.5, 1))
        surface.fblits([(bead, bead.get_rect(center=self.camera.centre(spot)).topleft) for spot in spots])

    def _draw_way(self, surface: Surface, path: routes.Path) -> None:
        """An arrow for the first day's march, and dots for the rest."""
        journey, size = self.journey, self.camera.square
        march = [journey.at, *routes.leg(journey.region, path, hours_today(journey))]
        self._dot(surface, [march[-1], *path[len(march) - 1 :]], c.GOLD, 2.2)
        surface.blit(marks.brackets(size, c.GOLD), self.camera.cell(path[-1]))
        steps = list(pairwise(march))
        for outline in (True, False):
            for start, end in steps:
                picture, corner = marks.shaft(
                    size, bearing(start, end), 0.7 if end == march[-1] else 1, outline
                )
                surface.blit(picture, corner + self.camera.centre(start))
            for start, end in steps[-1:]:
                picture, corner = marks.arrowhead(size, bearing(start, end), outline)
                surface.blit(picture, corner + self.camera.centre(end))

    def _name(self, surface: Surface, place: Place, size: float) -> None:
        spent = place.at in self.journey.finished
        tag = plates.tag(place.name, c.SLATE_EDGE if spent else _PLACE_COLOURS[place.sort], size)
        rect = self._names[place.at] = tag.get_rect(midtop=self.camera.cell(place.at).midbottom)
        surface.blit(tag, rect)
        if not spent or place.roof:
            sign = icon(SIGNS["settlement" if spent else place.sort], round(size * 1.7))
            surface.blit(sign, sign.get_rect(center=(rect.left - size * 0.4, rect.centery)))
