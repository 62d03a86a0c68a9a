"""Signed-distance shapes. Metres; x forward, y left, z up; points are (3, N) arrays."""

from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise, product
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.interpolate import CubicSpline

Array = NDArray[Any]
Field = Callable[[Array], Array]
"""A value for each point."""
Colour = tuple[float, ...]
"""Red, green and blue from 0 to 255, and optionally the dye that the game will tint it with."""
Paint = Colour | Field
Sphere = tuple[Array, float]


class Shape(NamedTuple):
    dist: Field
    hull: list[Sphere]
    """Spheres whose convex hull holds the shape."""


class Part(NamedTuple):
    shape: Shape
    paint: Paint
    gloss: float = 0
    """0 is cloth, 0.3 hide and 1 steel."""


def vec(*values: Any) -> Array:
    return np.array(values[0] if len(values) == 1 else values, np.float32)


def length(points: Array) -> Array:
    lengths: Array = np.sqrt(np.einsum("i...,i...->...", points, points))
    return lengths


def unit(direction: ArrayLike) -> Array:
    return vec(vec(direction) / length(vec(direction)))


def away(points: Array, centre: ArrayLike) -> Array:
    """How far each point is from the centre."""
    return length(points - vec(centre)[:, None])


def turn(yaw: float = 0, pitch: float = 0, roll: float = 0) -> Array:
    """A rotation matrix from degrees; positive pitch lifts the nose."""
    angles = np.radians([yaw, pitch, roll])
    (a, b, c), (d, e, f) = np.cos(angles), np.sin(angles)
    return vec(
        vec([[a, -d, 0], [d, a, 0], [0, 0, 1]])
        @ vec([[b, 0, -e], [0, 1, 0], [e, 0, b]])
        @ vec([[1, 0, 0], [0, c, -f], [0, f, c]])
    )


def limb(a: ArrayLike, b: ArrayLike, ra: float, rb: float | None = None) -> Shape:
    """A capsule that tapers from radius ra at a to rb at b."""
    start, axis = vec(a)[:, None], vec(b) - vec(a)
    along, column = axis / (axis @ axis + 1e-9), axis[:, None]
    radius, taper = float(ra), 0.0 if rb is None else float(rb - ra)

    def dist(p: Array) -> Any:
        q = p - start
        h = np.minimum(np.maximum(along @ q, 0), 1)
        q -= column * h
        return length(q) - (radius + taper * h)

    return Shape(dist, [(vec(a), radius), (vec(b), radius + taper)])


def blob(centre: ArrayLike, radii: ArrayLike, rot: Array | None = None) -> Shape:
    """An ellipsoid, or a sphere when radii is one number."""
    middle, size = vec(centre)[:, None], vec(radii)
    hull = [(vec(centre), float(size.max()))]
    if size.ndim == 0:
        return Shape(lambda p: length(p - middle) - size, hull)
    shrink = 1 / size[:, None]

    def dist(p: Array) -> Any:
        q = (p - middle if rot is None else rot.T @ (p - middle)) * shrink
        k = length(q)
        return k * (k - 1) / (length(q * shrink) + 1e-9)

    return Shape(dist, hull)


def box(centre: ArrayLike, half: ArrayLike, bevel: float = 0.02, rot: Array | None = None) -> Shape:
    middle, size, axes = vec(centre), vec(half), turn() if rot is None else rot

    def dist(p: Array) -> Any:
        q = np.abs(axes.T @ (p - middle[:, None])) - (size[:, None] - bevel)
        return length(np.maximum(q, 0)) + np.minimum(q.max(0), 0) - bevel

    return Shape(dist, [(middle + axes @ (size * vec(corner)), 0) for corner in product((-1, 1), repeat=3)])


def plate(outline: ArrayLike, thick: float, bend: Callable[[Array, Array], Array] | None = None) -> Shape:
    """A polygon in the x-z plane; bend(x, z) pushes it along y (shields, flags, blades)."""
    corners = vec(outline)
    ax, az = corners.T[:, :, None]
    ex, ez = (np.roll(corners, 1, 0) - corners).T[:, :, None]
    span, slope = ex * ex + ez * ez + 1e-12, ex / (ez + 1e-9)

    def dist(p: Array) -> Any:
        x, y, z = p
        dx, dz = x - ax, z - az
        h = np.minimum(np.maximum((dx * ex + dz * ez) / span, 0), 1)
        edge = np.sqrt(((dx - ex * h) ** 2 + (dz - ez * h) ** 2).min(0))
        inside = np.logical_xor.reduce(((dz < 0) != (dz < ez)) & (dx < dz * slope))
        face = np.abs(y - bend(x, z) if bend else y) - thick
        return 0.85 * np.maximum(np.where(inside, -edge, edge), face)

    return Shape(dist, [(vec(x, 0, z), thick + (0.14 if bend else 0)) for x, z in corners])


def union(*shapes: Shape) -> Shape:
    def dist(p: Array) -> Array:
        nearest = shapes[0].dist(p)
        for shape in shapes[1:]:
            nearest = np.minimum(nearest, shape.dist(p))
        return nearest

    return Shape(dist, [sphere for shape in shapes for sphere in shape.hull])


def blend(k: float, *shapes: Shape) -> Shape:
    """A union with fillets about k wide: what turns capsules into muscle."""

    def dist(p: Array) -> Array:
        d = shapes[0].dist(p)
        for shape in shapes[1:]:
            e = shape.dist(p)
            d = np.minimum(d, e) - np.maximum(k - np.abs(d - e), 0) ** 2 / (4 * k)
        return d

    return Shape(dist, [(c, r + k / 3) for shape in shapes for c, r in shape.hull])


def chain(points: Sequence[ArrayLike] | Array, radii: ArrayLike) -> Shape:
    """Capsules joined end to end."""
    joints = zip(points, np.broadcast_to(radii, len(points)).tolist(), strict=True)
    return union(*(limb(a, b, ra, rb) for (a, ra), (b, rb) in pairwise(joints)))


def curve(points: Sequence[ArrayLike] | Array, radii: ArrayLike, steps: int = 3) -> Shape:
    """A chain with its corners smoothed away, in so many steps from each point to the next."""
    knots = np.column_stack([vec(points), np.broadcast_to(radii, len(points))])
    along = np.linspace(0, len(knots) - 1, (len(knots) - 1) * steps + 1)
    smooth = CubicSpline(np.arange(len(knots)), knots)(along)
    return chain(smooth[:, :3], smooth[:, 3])


def trim(shape: Shape, keep: Field) -> Shape:
    """Keep only where keep(points) is negative."""
    return Shape(lambda p: np.maximum(shape.dist(p), keep(p)), shape.hull)


def ripple(shape: Shape, bump: Field) -> Shape:
    return Shape(lambda p: 0.8 * (shape.dist(p) + bump(p)), [(c, r + 0.04) for c, r in shape.hull])


def place(
    parts: Iterable[Part], at: ArrayLike = (0, 0, 0), rot: Array | None = None, scale: float = 1
) -> list[Part]:
    """Move, turn and scale parts; their paint travels with them."""
    origin, axes, scale = vec(at), turn() if rot is None else vec(rot), float(scale)
    inverse, column = axes.T / scale, origin[:, None]

    def move(part: Part) -> Part:
        shape, paint, gloss = part
        hull = [(origin + axes @ c * scale, r * scale) for c, r in shape.hull]
        moved = Shape(lambda p: shape.dist(inverse @ (p - column)) * scale, hull)
        return Part(moved, (lambda p: paint(inverse @ (p - column))) if callable(paint) else paint, gloss)

    return [move(part) for part in parts]


def colours(paint: Paint, points: Array) -> Array:
    """An (N, 4) array: the colour and the dye of each point."""
    given = paint(points) if callable(paint) else vec(paint)
    out = np.zeros((points.shape[1], 4), np.float32)
    out[:, : given.shape[-1]] = given
    return out


def coats(base: Paint, *layers: tuple[Field, Paint]) -> Field:
    """Paint: a base, then (test, paint) layers; a test gives 0 to 1 for each point."""

    def paint(p: Array) -> Array:
        out = colours(base, p)
        for test, layer in layers:
            out += (colours(layer, p) - out) * np.clip(test(p).astype(np.float32), 0, 1)[:, None]
        return out

    return paint


def mix(a: Colour, b: Colour, share: float) -> Colour:
    return tuple(x + (y - x) * share for x, y in zip(a, b, strict=True))
