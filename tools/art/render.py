"""Turn a list of parts into a lit, inked picture and its ground shadow."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from PIL import Image
from scipy import ndimage

from tools.art.shapes import Array, Field, Part, Sphere, colours, length, turn, unit, vec

ELEVATION = 38
"""The camera, in degrees above the horizon."""
PX_PER_M = 40
SUN = unit((-0.46, -0.40, 0.82))
INK = vec(24, 20, 30) / 255
FAR = 99.0
MOST_STEPS = 32
PROBES = vec([(1, -1, -1), (-1, -1, 1), (-1, 1, -1), (1, 1, 1)])


class Style(NamedTuple):
    px_per_m: int = PX_PER_M
    elevation: float = ELEVATION
    outline: float = 1.4
    """The width of the ink round the whole model, in pixels."""
    ink: float = 0.55
    """The strength of the line behind every overlap."""
    over: int = 2
    """Samples along each side of a pixel."""
    sun: Array = SUN

    @property
    def eye(self) -> Array:
        return vec(turn(roll=-self.elevation) @ vec(0, -1, 0))


class Exposure(NamedTuple):
    """What the camera saw, at `over` times the size of the picture."""

    rgba: Array
    depth: Array
    dye: Array
    anchor: tuple[int, int]
    """The pixel of the finished picture that holds the model's origin."""
    over: int

    def picture(self) -> Image.Image:
        height, width = self.depth.shape
        size = width // self.over, height // self.over
        return Image.fromarray(self.rgba).resize(size, Image.Resampling.HAMMING)


class Baked(NamedTuple):
    sprite: Image.Image
    shadow: Image.Image
    anchor: tuple[int, int]


def basis(toward: Array) -> Array:
    """Rows: screen right, screen down, depth."""
    right = unit((-toward[1], toward[0], 0))
    return vec([right, np.cross(right, toward), -toward])


def hull_of(parts: Sequence[Part]) -> list[Sphere]:
    return [sphere for part in parts for sphere in part.shape.hull]


def bounds(hull: Sequence[Sphere], view: Array) -> tuple[Array, Array]:
    centres, radii = vec([c for c, _ in hull]) @ view.T, vec([r for _, r in hull])[:, None] + 0.01
    return (centres - radii).min(0), (centres + radii).max(0)


def march(
    parts: Sequence[Part], view: Array, origin: Array, size: Array, scale: float
) -> tuple[Array, Array]:
    """Depth and part-index buffers. Each part is marched only inside its own box."""
    width, height = size
    depth, index = np.full((height, width), FAR, np.float32), np.full((height, width), -1, np.int32)
    across = vec((np.arange(width) + 0.5 - origin[0]) / scale)
    down = vec((np.arange(height) + 0.5 - origin[1]) / scale)
    for n, part in enumerate(parts):
        low, high = bounds(part.shape.hull, view)
        x0, y0 = np.maximum((low[:2] * scale + origin).astype(int), 0)
        x1, y1 = np.maximum((high[:2] * scale + origin).astype(int) + 2, 0)
        y, x = np.nonzero(depth[y0:y1, x0:x1] > low[2])
        y, x = y + y0, x + x0
        pixel = y * width + x
        # Rows: the ray's place on the screen, how far it has gone, and how far it may go.
        rays = np.stack([across[x], down[y], np.full(len(x), low[2]), np.minimum(depth[y, x], high[2])])
        for step in range(MOST_STEPS):
            if not len(pixel):
                break
            gap = part.shape.dist(view.T @ rays[:3])
            rays[2] += gap
            # Rays that graze a surface crawl along it, so patience shrinks with every step.
            near, hit = rays[2] < rays[3], gap < (0.25 + 0.04 * step) / scale
            done = np.flatnonzero(near & hit)
            depth.put(pixel[done], rays[2, done])
            index.put(pixel[done], n)
            live = np.flatnonzero(near & ~hit)
            rays, pixel = rays.take(live, 1), pixel[live]
    return depth, index


def sunlight(parts: Sequence[Part], scale: float, sun: Array = SUN) -> Field:
    """A shadow map, as a function from points to 0 (shaded) to 1 (lit)."""
    view = basis(sun)
    low, high = bounds(hull_of(parts), view)
    origin, size = 3 - low[:2] * scale, ((high - low)[:2] * scale).astype(int) + 7
    depth, _ = march(parts, view, origin, size, scale)
    taps = vec([(0, 0), (1, 0.4), (-1, -0.4), (0.4, -1), (-0.4, 1)])

    def lit(points: Array) -> Array:
        u, v, w = view @ points
        x = (u * scale + origin[0] + taps[:, :1]).astype(int).clip(0, size[0] - 1)
        y = (v * scale + origin[1] + taps[:, 1:]).astype(int).clip(0, size[1] - 1)
        return vec((depth[y, x] > w - 0.03 - 1.2 / scale).mean(0))

    return lit


def shade(colour: Array, normal: Array, gloss: Array, lit: Array, open_sky: Array, style: Style) -> Array:
    """Warm key, cool fill, rim light, and a painter's sky-and-earth reflection on steel."""
    eye, sky = style.eye, open_sky[:, None]
    key = np.clip(style.sun @ normal + 0.18, 0, 1)
    key = (key * key * (3 - 2 * key) * (0.22 + 0.78 * lit))[:, None]
    fill = vec(0.40, 0.39, 0.48) + (normal[2] * 0.5 + 0.5)[:, None] * vec(0.10, 0.15, 0.18)
    out = colour * (fill * sky + key * vec(0.74, 0.64, 0.44) * (0.5 + 0.5 * sky))
    facing = np.clip(eye @ normal, 0, 1)
    reflected = 2 * facing * normal[2] - eye[2]
    out *= 1 + (np.clip(gloss * 2 - 1, 0, 1) * 0.30 * np.tanh(reflected * 4))[:, None]
    glint = np.clip(unit(style.sun + eye) @ normal, 0.2, 1) ** (14 + 26 * gloss) * gloss * lit
    rim = (1 - facing) ** 2 * np.clip(unit((0.8, 0.3, 0.5)) @ normal, 0, 1) * open_sky
    out += glint[:, None] * vec(0.62, 0.57, 0.48) + rim[:, None] * (colour + 0.3) * vec(0.34, 0.42, 0.54)
    return vec(out)


def surface(parts: Sequence[Part], points: Array, owners: Array) -> tuple[Array, Array, Array]:
    """The paint, normal and gloss at points that lie on the given parts."""
    paint, normal = np.zeros((len(owners), 4), np.float32), np.zeros_like(points)
    gloss = vec([part.gloss for part in parts])[owners]
    order = np.argsort(owners, kind="stable")
    numbers, starts = np.unique(owners[order], return_index=True)
    for n, mine in zip(numbers, np.split(order, starts[1:]), strict=False):
        part, own = parts[n], points[:, mine]
        probed = (own[:, None, :] + 0.004 * PROBES.T[:, :, None]).reshape(3, -1)
        normal[:, mine] = PROBES.T @ part.shape.dist(probed).reshape(4, -1)
        paint[mine] = colours(part.paint, own)
    return paint, normal / (length(normal) + 1e-9), gloss


def wash(depth: Array, solid: Array, scale: float) -> Array:
    """Darken what lies deeper than its surroundings, and lighten what stands proud."""
    weight, sunk = solid.astype(np.float32), np.zeros(solid.sum(), np.float32)
    for radius in (0.03, 0.09):
        reach = int(radius * scale * 1.6) * 2 + 1
        around = ndimage.uniform_filter(depth * weight, reach)[solid]
        around /= ndimage.uniform_filter(weight, reach)[solid]
        sunk += np.clip((depth[solid] - around) / (radius * 3), -0.25, 1)
    return np.clip(1 - 0.5 * sunk, 0.35, 1.15)


def expose(parts: Sequence[Part], style: Style, frame: tuple[Array, Array] | None = None) -> Exposure:
    """Photograph the parts. The frame is two corners of the screen, in metres; by default all is seen."""
    view, scale = basis(style.eye), style.px_per_m * style.over
    margin = 0 if frame else int(style.outline) + 2
    low, high = frame or bounds(hull_of(parts), view)
    anchor = np.ceil(-low[:2] * style.px_per_m).astype(int) + margin
    size = anchor + np.ceil(high[:2] * style.px_per_m).astype(int) + margin
    origin = anchor * style.over
    depth, index = march(parts, view, origin, size * style.over, scale)
    solid = index >= 0
    y, x = np.nonzero(solid)
    points = view.T @ vec([(x + 0.5 - origin[0]) / scale, (y + 0.5 - origin[1]) / scale, depth[solid]])
    paint, normal, gloss = surface(parts, points, index[solid])
    lit = sunlight(parts, min(scale * 0.3, 120), style.sun)(points + normal * 0.03)
    rgb = shade(paint[:, :3] / 255, normal, gloss, lit, wash(depth, solid, scale), style)

    line = 2 * max(1, round(style.outline * style.over * 0.5)) + 1
    behind = depth[solid] - ndimage.minimum_filter(depth, line)[solid] > 0.13
    rgb[behind] += (INK - rgb[behind]) * style.ink
    radius = style.outline * style.over
    offsets = np.arange(-int(radius + 0.3), int(radius + 0.3) + 1)
    rgba, dye = np.empty((*solid.shape, 4), np.uint8), np.zeros(solid.shape, np.uint8)
    rgba[..., :3] = INK * 255
    rgba[..., 3] = 255 * ndimage.binary_dilation(solid, np.hypot(offsets, offsets[:, None]) <= radius + 0.3)
    rgba[y, x, :3], dye[y, x] = rgb.clip(0, 1) * 255, paint[:, 3].round()
    return Exposure(rgba, depth, dye, (int(anchor[0]), int(anchor[1])), style.over)


def ground_shadow(
    parts: Sequence[Part], style: Style, size: tuple[int, int], anchor: tuple[int, int]
) -> Image.Image:
    """The sun's shadow, over a soft patch straight below that keeps the model from floating."""
    y, x = np.mgrid[: size[1], : size[0]].reshape(2, -1)
    ground = vec([x - anchor[0], (anchor[1] - y) / style.eye[2], 0 * x]) / style.px_per_m
    clear = np.ones(size[::-1])
    for sun, blur, strength in ((style.sun, 36, 0.40), (unit((0, -0.01, 1)), 10, 0.24)):
        shaded = 1 - sunlight(parts, style.px_per_m, sun)(ground).reshape(size[::-1])
        clear *= 1 - strength * ndimage.gaussian_filter(shaded, style.px_per_m / blur)
    shadow = np.full((*clear.shape, 4), (14, 26, 44, 0), np.uint8)
    shadow[..., 3] = 255 * (1 - clear)
    return Image.fromarray(shadow)


def bake(
    parts: Sequence[Part],
    px_per_m: int = PX_PER_M,
    elevation: float = ELEVATION,
    outline: float = 1.4,
    ink: float = 0.55,
    over: int = 2,
) -> Baked:
    """A sprite and its shadow, of one size, and the pixel of the model's origin."""
    style, hull = Style(px_per_m, elevation, outline, ink, over), hull_of(parts)
    shadows = [(c - ray * c[2], r * 1.3) for c, r in hull for ray in (SUN / SUN[2], vec(0, 0, 1))]
    low, high = bounds(hull + shadows, basis(style.eye))
    exposure = expose(parts, style, (low - 0.25, high + 0.25))
    sprite = exposure.picture()
    return Baked(sprite, ground_shadow(parts, style, sprite.size, exposure.anchor), exposure.anchor)
