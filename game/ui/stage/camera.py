"""Which part of the board is in the window, and how large."""

import math
from collections.abc import Iterable
from functools import lru_cache
from typing import Final

from pygame import FRect, Rect, Vector2
from pygame.math import clamp
from pygame.typing import Point

from game.drawing.figures import FOOT, NATURAL
from game.grid.squares import Square

SIZES: Final = (24, 32, 44, 58, 72, 88, 116, 144, 176, 232)
"""Pixels a square. There are few, so that pictures scaled for one stay of use."""

_MARGIN: Final = 1.2
"""Squares kept clear round whatever is framed, and of table that may show past the board."""
_GLIDE_SECONDS: Final = 0.085
_SHAKE_SECONDS: Final = 0.09


class Camera:
    def __init__(self, columns: int, rows: int) -> None:
        self.columns, self.rows = columns, rows
        self.square = NATURAL
        self.window = Rect(0, 0, 1920, 1080)
        self.free = self.window.copy()
        """The part of the window that no panel covers."""
        self.steady = False
        """Cuts instead of gliding, and never shakes."""
        self.by_hand = False
        """Whether the player has panned since this was last cleared."""
        self.origin = (0, 0)
        """The pixel of the board's top left corner."""
        self._focus = Vector2(columns, rows) / 2
        self._goal, self._lead = self._focus.copy(), self._focus.copy()
        self._shake, self._shaken_for = Vector2(), 0.0
        self._place()

    @property
    def scale(self) -> float:
        return self.square / NATURAL

    @property
    def text_scale(self) -> float:
        """Labels shrink less than the board does, so that they can still be read."""
        return math.sqrt(self.scale * min(self.scale * 2, self._natural / NATURAL))

    @property
    def moving(self) -> bool:
        return self._focus != self._goal or bool(self._shake)

    def resize(self, size: Point, free: Rect | None = None) -> None:
        """The same squares stay in view, as nearly as the sizes allow."""
        before = self._natural
        self.window = Rect((0, 0), size)
        self.free = (free and free.clip(self.window)) or self.window.copy()
        self.square = _nearest_size(self.square * self._natural / before)
        self._go(self._goal, glide=False)

    def take_over_from(self, other: "Camera") -> None:
        """Looks where the other one does, as nearly as this board allows."""
        self.square = other.square
        self._go(other._focus, glide=False)

    def pan(self, dx: float, dy: float) -> None:
        """Moves the view by so many pixels; the board slides the other way."""
        self.by_hand = True
        self._go(self._focus + Vector2(dx, dy) / self.square, glide=False)

    def zoom(self, steps: int, about: Point | None = None) -> None:
        """In for positive steps, with the ground under the pixel `about` staying there."""
        sizes = [size for size in SIZES if self._natural / 3.2 <= size <= self._natural * 2] or [self.square]
        now = min(range(len(sizes)), key=lambda index: abs(sizes[index] - self.square))
        offset = Vector2(about or self.free.center) - self.free.center
        ground = self._focus + offset / self.square
        self.square = sizes[int(clamp(now + steps, 0, len(sizes) - 1))]
        self._go(ground - offset / self.square, glide=False)

    def frame(self, squares: Iterable[Square], glide: bool = True) -> None:
        """Centres the squares, as large as they fit but no larger than suits the window."""
        if box := _bounds(squares):
            most = min(self._natural, self.free.width / box.width, self.free.height / box.height)
            size = max((size for size in SIZES if size <= most), default=0)
            size = max(size, _nearest_size(self._natural / 2))
            glide, self.square = glide and size == self.square, size
            self._go(Vector2(box.center), glide)

    def shows(self, squares: Iterable[Square]) -> bool:
        """Whether they will be well within view, once any glide has ended."""
        box = _bounds(squares)
        return not box or self._view.inflate(0.01, 0.01).contains(box)

    def reveal(self, squares: Iterable[Square]) -> None:
        """Moves as little as will bring the squares into view. If they cannot all fit, the first does."""
        squares, view = list(squares), self._view
        whole, first = _bounds(squares), _bounds(squares[:1])
        if not whole or not first or self.shows(squares):
            return
        if self.steady:
            # One large cut is easier on the eye than many small ones.
            view.center = whole.center
        for box in (whole, first):
            view.x += max(0, box.right - view.right) + min(0, box.left - view.left)
            view.y += max(0, box.bottom - view.bottom) + min(0, box.top - view.top)
        self._go(Vector2(view.center), glide=True)

    def centre_on(self, place: Point) -> None:
        """Glides to a square, or to a place between squares."""
        self._go(Vector2(place) + Vector2(0.5), glide=True)

    def shake(self, push: Vector2) -> None:
        """A jolt of so many squares, which dies away."""
        if not self.steady:
            self._shake, self._shaken_for = push.copy(), 0

    def settle(self) -> None:
        """Ends any glide or shake at once."""
        self._shake = Vector2()
        self._go(self._goal, glide=False)

    def update(self, dt: float) -> None:
        if not self.moving:
            return
        # Chasing a point that itself chases the goal eases in as well as out.
        share = 1 - math.exp(-dt / _GLIDE_SECONDS)
        self._lead = self._lead.lerp(self._goal, share)
        self._focus = self._focus.lerp(self._lead, share)
        if self._focus.distance_to(self._goal) * self.square < 0.5:
            self._focus, self._lead = self._goal.copy(), self._goal.copy()
        self._shaken_for += dt
        if self._shaken_for > 4 * _SHAKE_SECONDS:
            self._shake = Vector2()
        self._place()

    def square_at(self, pixel: Point) -> Square | None:
        x = int((pixel[0] - self.origin[0]) // self.square)
        y = int((pixel[1] - self.origin[1]) // self.square)
        return (x, y) if 0 <= x < self.columns and 0 <= y < self.rows else None

    def cell(self, square: Square) -> Rect:
        size = self.square
        return Rect(self.origin[0] + square[0] * size, self.origin[1] + square[1] * size, size, size)

    def centre(self, square: Point) -> tuple[int, int]:
        """The pixel in the middle of a square, or of a place between squares."""
        return self.foot(square, FOOT)

    def foot(self, square: Point, height: float = 0) -> tuple[int, int]:
        """The pixel where a piece on the square stands, or `height` squares above it."""
        return (
            self.origin[0] + round((square[0] + 0.5) * self.square),
            self.origin[1] + round((square[1] + 0.5 + FOOT - height) * self.square),
        )

    @property
    def board(self) -> Rect:
        return Rect(self.origin, (self.columns * self.square, self.rows * self.square))

    @property
    def _view(self) -> FRect:
        """In squares."""
        size = Vector2(self.free.size) / self.square
        return FRect(self._goal - size / 2, size)

    @property
    def _natural(self) -> int:
        return _nearest_size(NATURAL * min(self.window.width / 1920, self.window.height / 1080))

    def _go(self, focus: Vector2, glide: bool) -> None:
        for axis, length in enumerate((self.columns, self.rows)):
            half = self.free.size[axis] / self.square / 2 - _MARGIN
            self._goal[axis] = clamp(focus[axis], min(half, length - half), max(half, length - half))
        if self.steady or not glide:
            self._focus, self._lead = self._goal.copy(), self._goal.copy()
        self._place()

    def _place(self) -> None:
        t = self._shaken_for
        jolt = self._shake.rotate(t * 200) * math.cos(t * 75) * math.exp(-t / _SHAKE_SECONDS)
        corner = self.free.center + (jolt - self._focus) * self.square
        self.origin = round(corner.x), round(corner.y)


@lru_cache(maxsize=16)
def _nearest_size(pixels: float) -> int:
    return min(SIZES, key=lambda size: abs(size - pixels))


def _bounds(squares: Iterable[Square]) -> FRect | None:
    cells = [FRect(x, y, 1, 1) for x, y in squares]
    return cells[0].unionall(cells).inflate(2 * _MARGIN, 2 * _MARGIN) if cells else None
