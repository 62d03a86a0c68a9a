"""Photograph a figure's every frame from every side, into the zip that the game reads."""

import io
import zipfile
from pathlib import Path
from typing import NamedTuple

import msgspec
import numpy as np
from PIL import Image
from scipy import ndimage

from game.drawing.cels import BAKED_FACINGS, DETAIL, PORTRAIT, Cel, Contents, cel_name
from tools.art.render import FAR, PX_PER_M, Exposure, Style, basis, expose
from tools.art.shapes import Array, Part, place, turn, unit, vec

DEPTH_STEP = 0.09
"""Metres for each grey level of a chart."""
PORTRAIT_SIZE = 256
# The sun is nearly behind the camera, so that a mirrored figure is not lit from the wrong side.
STYLE = Style(round(PX_PER_M * DETAIL), outline=1.25 * DETAIL, sun=unit((-0.2, -0.52, 0.83)))


class Frame(NamedTuple):
    parts: list[Part]
    seat: Array = vec(0, 0, 0)


class Sitting(NamedTuple):
    """What a portrait shows: the parts within a radius of a point."""

    parts: list[Part]
    centre: Array
    radius: float
    yaw: float = -52


class Model(NamedTuple):
    contents: Contents
    """With its frames and cels still empty."""
    motions: dict[str, list[Frame]]
    sitting: Sitting | None = None


def _chart(exposure: Exposure, with_depth: bool) -> Image.Image:
    def pixels(samples: Array) -> Array:
        height, width = samples.shape
        return samples.reshape(height // exposure.over, exposure.over, width // exposure.over, exposure.over)

    # A half-dyed pixel is dyed, since a dark seam is kinder than a pale one.
    dye, depth = pixels(exposure.dye).max((1, 3)), pixels(exposure.depth).min((1, 3))
    depth = np.where(depth < FAR, depth, ndimage.minimum_filter(depth, 5))
    levels = np.clip(128 + np.round(depth / DEPTH_STEP), 0, 255) if with_depth else np.full_like(depth, 128)
    return Image.fromarray(np.vstack([dye, levels.astype(np.uint8)]))


def _files(name: str, picture: Image.Image, chart: Image.Image, quality: int) -> dict[str, bytes]:
    colour, grey = io.BytesIO(), io.BytesIO()
    picture.save(colour, "webp", quality=quality, alpha_quality=20, method=6, exact=True)
    chart.save(grey, "png", optimize=True)
    return {f"{name}.webp": colour.getvalue(), f"{name}.png": grey.getvalue()}


def _cel(name: str, frame: Frame, facing: int) -> tuple[Cel, dict[str, bytes]]:
    rot = turn(90 - 45 * facing)
    exposure = expose(place(frame.parts, rot=rot), STYLE)
    picture, chart = exposure.picture(), np.asarray(_chart(exposure, with_depth=True))
    left, top, right, bottom = picture.getbbox() or (0, 0, 1, 1)
    halves = [half[top:bottom, left:right] for half in np.split(chart, 2)]
    x, y, depth = basis(STYLE.eye) @ rot @ frame.seat
    seat = round(x * STYLE.px_per_m), round(y * STYLE.px_per_m), round(depth / DEPTH_STEP)
    files = _files(name, picture.crop((left, top, right, bottom)), Image.fromarray(np.vstack(halves)), 75)
    return Cel((exposure.anchor[0] - left, exposure.anchor[1] - top), seat), files


def _portrait(sitting: Sitting) -> dict[str, bytes]:
    rot, half = turn(sitting.yaw), PORTRAIT_SIZE // 2
    parts = place(sitting.parts, -rot @ sitting.centre, rot)
    style = Style(round(half / sitting.radius), 10, outline=2.6, sun=unit((-0.3, -0.75, 0.6)))
    corner = vec(1, 1) * (half - 0.5) / style.px_per_m
    exposure = expose(parts, style, (-corner, corner))
    return _files(PORTRAIT, exposure.picture(), _chart(exposure, with_depth=False), 88)


def write_archive(model: Model, path: Path) -> None:
    cels: dict[str, Cel] = {}
    files: dict[str, bytes] = {}
    for facing in BAKED_FACINGS:
        for motion, frames in model.motions.items():
            for number, frame in enumerate(frames):
                name = cel_name(motion, number, facing)
                cels[name], images = _cel(name, frame, facing)
                files |= images
    if model.sitting:
        cels[PORTRAIT] = Cel((0, 0))
        files |= _portrait(model.sitting)
    counts = {motion: len(frames) for motion, frames in model.motions.items()}
    files["contents.json"] = msgspec.json.encode(
        msgspec.structs.replace(model.contents, frames=counts, cels=cels)
    )
    path.parent.mkdir(parents=True, exist_ok=True)
    unfinished = path.with_suffix(".part")
    with zipfile.ZipFile(unfinished, "w") as archive:
        for name, data in files.items():
            archive.writestr(
                zipfile.ZipInfo(name), data
            )  # Undated, so that the same model gives the same bytes.
    unfinished.replace(path)
