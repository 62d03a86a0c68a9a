"""The figures on their rings, drawn from the back of the board to the front."""

from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from typing import Final, NamedTuple

import pygame
from pygame import Rect, Surface, Vector2
from pygame.typing import Point

from game.drawing import palette as c
from game.drawing import pen
from game.drawing.figures import Look, Pose, frame_count, sprite
from game.drawing.liveries import RING_FLATTENING, ring
from game.drawing.solids import solid_look
from game.drawing.sprites import Sprite
from game.grid.squares import OFFSETS, Direction, Square
from game.ui.stage.actor import Actor
from game.ui.stage.director import Director
from game.ui.stage.tableau import Piece

_RING_WIDTHS: Final = {True: 0.86, False: 0.68}
"""In squares, by whether an animal stands on it."""
_GHOST, _FALLEN, _ASIDE = 165, 170, 120
_IN_A_CROWD: Final = (1, 0.9, 0.8, 0.7)
"""A figure is larger than its square. It shrinks through these sizes, rather than hide a neighbour."""
_SHRINKING: Final = 0.05
"""Seconds at each of them."""
_STEP_FORWARD: Final = 0.04
"""How far down its square a figure moves at each of them, so that its head clears the bars behind it."""
_OVERHANG: Final = 2.5
"""How many squares a figure or its shadow may reach from its own."""


class Ghost(NamedTuple):
    """A unit as it would stand after a planned move."""

    who: int
    at: Square
    facing: Direction | None


class _Standee(NamedTuple):
    piece: Piece | None
    """None for a solid object."""
    sprite: Sprite
    ground: tuple[int, int]
    """The middle of its ring."""
    facing: Direction | None
    """Only a mounted pair's ring has a point."""
    actor: Actor | None = None
    opacity: int = 255
    lift: int = 0
    forward: int = 0

    @property
    def foot(self) -> tuple[int, int]:
        return self.ground[0], self.ground[1] + self.forward

    @property
    def box(self) -> Rect:
        corner = self.foot[0] - self.sprite.anchor[0], self.foot[1] - self.lift - self.sprite.anchor[1]
        return self.sprite.image.get_rect(topleft=corner)


class Miniatures:
    def __init__(self, director: Director) -> None:
        self._director = director
        self._drawn: list[_Standee] = []
        self._worn: dict[int, tuple[Look, float, Sprite]] = {}
        """Each piece's last sprite, with the look and scale that it was made for."""
        self._breaths_left = 0
        self._shrunk: dict[int, float] = {}
        """How far each piece is through the sizes for a crowd."""
        self._drawn_at = director.now

    def under(self, pixel: Point) -> Piece | None:
        """The frontmost unit whose figure was drawn at that pixel."""
        for standee in reversed(self._drawn):
            box, piece = standee.box, standee.piece
            solid = box.collidepoint(pixel) and standee.sprite.image.get_at(Vector2(pixel) - box.topleft).a
            if solid and piece and not piece.down:
                return piece
        return None

    def height_of(self, unit: Piece) -> float:
        """Of the top of its head, in squares."""
        shrunk = int(self._shrunk.get(unit.id, 0))
        return (1.42 if unit.mount else 1.05) * _IN_A_CROWD[shrunk] - _STEP_FORWARD * shrunk

    def draw(
        self,
        surface: Surface,
        selected: int | None,
        faded: Collection[int],
        ghosts: Sequence[Ghost],
        breath: int,
    ) -> None:
        director = self._director
        self._make_room()
        self._drawn = sorted([*self._standees(breath), *self._solids()], key=_depth)
        standees = sorted([*self._drawn, *map(self._ghost, ghosts)], key=_depth)
        for standee in standees:
            if standee.opacity == 255:
                surface.blit(standee.sprite.shadow, Vector2(standee.foot) - standee.sprite.shadow_anchor)
        for standee in standees:
            if (piece := standee.piece) and not piece.down:
                self._draw_ring(surface, standee, piece, piece.id == selected)
        director.particles.draw(director.particles.low, surface, director.camera)
        for standee in standees:
            aside = standee.piece and standee.piece.id in faded
            _draw_figure(surface, standee._replace(opacity=_ASIDE) if aside else standee)

    def _make_room(self) -> None:
        """Moves each figure towards the size that suits its neighbours; at once, if nothing else moves."""
        director, before, last = self._director, self._shrunk, len(_IN_A_CROWD) - 1
        running = {actor.id for actor in director.actors.values() if actor.run}
        resting = {unit.at: unit for unit in director.tableau.units() if unit.id not in running}
        # Someone on foot fits a square one size sooner.
        cramped = {
            unit.id: last if unit.mount or unit.animal else last - 1
            for at, unit in resting.items()
            if _is_cramped(at, resting)
        }
        gradual = director.lively and not director.camera.steady
        step, self._drawn_at = (director.now - self._drawn_at) / _SHRINKING if gradual else last, director.now
        self._shrunk = {who: left for who in before.keys() - cramped if (left := before[who] - step) > 0}
        self._shrunk |= {who: min(before.get(who, 0) + step, most) for who, most in cramped.items()}

    def _look(self, piece: Piece) -> Look:
        tableau = self._director.tableau
        mount = tableau.mount_of(piece) or self._lying_on(piece)
        return Look(
            piece.figure,
            tableau.livery(piece),
            facing=(mount or piece).heading,
            weapon=piece.weapon,
            mount=mount.figure if mount else None,
            hanging=piece.hanging,
            animal=piece.animal,
        )

    def _lying_on(self, piece: Piece) -> Piece | None:
        """The carcass that pins a rider. Once both are still, they are drawn as one figure."""
        pieces, moving = self._director.tableau.pieces, self._director.actors
        if not piece.pinned or piece.down or piece.fell_from is None:
            return None
        return None if piece.id in moving or piece.fell_from in moving else pieces[piece.fell_from]

    def _standees(self, breath: int) -> Iterator[_Standee]:
        director, camera = self._director, self._director.camera
        view = camera.window.inflate(2 * _OVERHANG * camera.square, 2 * _OVERHANG * camera.square)
        pieces = director.tableau.pieces.values()
        self._breaths_left = 1 if director.lively else len(pieces)
        pinning = {carcass.id for piece in pieces if (carcass := self._lying_on(piece))}
        for piece in pieces:
            actor = director.actors.get(piece.id)
            if not piece.present or piece.rider is not None or piece.id in pinning:
                continue
            shrunk = int(self._shrunk.get(piece.id, 0))
            foot = camera.foot(director.place(piece.id) + (actor.lean if actor else (0, 0)))
            if view.collidepoint(foot):
                look = _posed(self._look(piece), piece, actor, breath)
                # The fallen fade, so that the living stand out. A carcass is terrain, and stays.
                opacity = (
                    actor.opacity * 255 if actor else _FALLEN if piece.down and not piece.animal else 255
                )
                lift = (actor.lift + (actor.run.leap if actor.run else 0)) * camera.square if actor else 0
                facing = None if piece.mount is None else look.facing
                figure = self._sprite(piece.id, look, _IN_A_CROWD[shrunk])
                forward = round(_STEP_FORWARD * shrunk * camera.square)
                yield _Standee(piece, figure, foot, facing, actor, round(opacity), round(lift), forward)

    def _sprite(self, who: int, look: Look, share: float) -> Sprite:
        """A sprite may have to be made, so while anything moves, idle figures breathe one to a frame."""
        scale, worn = self._director.camera.scale, self._worn.get(who)
        if worn and worn[:2] == (look, scale * share):
            return worn[2]
        if (
            worn
            and look.pose is Pose.IDLE
            and worn[:2] == (look._replace(frame=worn[0].frame), scale * share)
        ):
            self._breaths_left -= 1
            if self._breaths_left < 0:
                return worn[2]
        self._worn[who] = worn = look, scale * share, sprite(look, scale).shrunk(share)
        return worn[2]

    def _solids(self) -> Iterator[_Standee]:
        director, camera = self._director, self._director.camera
        for prop in director.tableau.solids:
            actor = director.actors.get(prop.id)
            foot = camera.foot(prop.at if actor is None or actor.at is None else actor.at)
            yield _Standee(None, sprite(solid_look(prop.solid), camera.scale), foot, None, actor)

    def _ghost(self, ghost: Ghost) -> _Standee:
        camera, piece = self._director.camera, self._director.tableau.pieces[ghost.who]
        look = self._look(piece)
        look = look if ghost.facing is None else look._replace(facing=ghost.facing)
        return _Standee(
            piece, sprite(look, camera.scale), camera.foot(ghost.at), ghost.facing, opacity=_GHOST
        )

    def _draw_ring(self, surface: Surface, standee: _Standee, piece: Piece, selected: bool) -> None:
        square = self._director.camera.square
        width = round(square * _RING_WIDTHS[piece.animal or piece.mount is not None])
        gold = (c.GOLD[0], c.GOLD[1], c.GOLD[2]) if selected else None
        pictures = [ring(self._director.tableau.livery(piece), width, gold)]
        if standee.facing is not None:
            pictures.append(_point(width, standee.facing))
        for picture in pictures:
            surface.blit(picture, picture.get_rect(center=standee.ground))


def _is_cramped(at: Square, others: Collection[Square]) -> bool:
    """Whether a figure there stands just in front of another, or has more than two beside it."""
    x, y = at
    return (x, y - 1) in others or sum((x + dx, y + dy) in others for dx, dy in OFFSETS) > 2


def _depth(standee: _Standee) -> tuple[bool, int]:
    """Whatever lies on the ground is behind whatever stands."""
    lying = standee.piece is not None and standee.piece.down and not standee.lift
    return not lying, standee.foot[1] + standee.lift


def _posed(look: Look, piece: Piece, actor: Actor | None, breath: int) -> Look:
    if actor and actor.run:
        look = look._replace(facing=actor.run.facing)
    if actor and actor.facing is not None:
        look = look._replace(facing=actor.facing)
    if actor and actor.pose and not (piece.prone and actor.pose is not Pose.FALL and not actor.lift):
        look = look._replace(pose=actor.pose)
        count = frame_count(look)
        return look._replace(frame=min(count - 1, int(actor.progress * count)))
    if actor and actor.run:
        look = look._replace(pose=actor.run.pose)
        return look._replace(frame=int(actor.run.strides * frame_count(look)))
    if piece.down:
        return look._replace(pose=Pose.FALL, frame=frame_count(look._replace(pose=Pose.FALL)))
    if piece.prone:
        return look._replace(pose=Pose.PINNED if piece.pinned else Pose.PRONE)
    return look._replace(frame=breath + piece.id)


def _draw_figure(surface: Surface, standee: _Standee) -> None:
    image, box, actor = standee.sprite.image, standee.box, standee.actor
    if actor and actor.flash:
        image = image.copy()
        image.fill((150, 140, 120), special_flags=pygame.BLEND_RGB_ADD)
    if actor and actor.tilt:
        image = pygame.transform.rotozoom(image, actor.tilt, 1)
        box = image.get_rect(center=box.center)
    image.set_alpha(standee.opacity)
    surface.blit(image, box)
    image.set_alpha(255)


@lru_cache(maxsize=32)
def _point(width: int, facing: Direction) -> Surface:
    """The white point on a ring that shows where a mount faces."""
    image = pen.blank((1.6 * width, 1.3 * width))
    ahead = Vector2(OFFSETS[facing]).normalize() * width / 2
    corners = (ahead.rotate(-19) * 0.96, ahead * 1.46, ahead.rotate(19) * 0.96)
    drop = 0.13 * width * (ahead.y > 0)  # Out from under the health bars.
    points = [(image.width / 2 + x, image.height / 2 + y * RING_FLATTENING + drop) for x, y in corners]
    pen.shape(image, points, c.PAPER, c.INK, max(1, width / 48))
    return image
