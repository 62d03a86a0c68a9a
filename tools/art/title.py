"""The title picture: a charge out of the sunset, with the left third kept calm for the menu."""

from pathlib import Path
from typing import NamedTuple

import msgspec
import numpy as np
from PIL import Image, ImageDraw
from scipy import ndimage

from game.drawing.cels import dye_tones
from tools.art.animals.anatomy import pose_animal
from tools.art.animals.builds import BUILDS
from tools.art.animals.gaits import gallop
from tools.art.descriptions import Animal, Person, descriptions
from tools.art.paints import CLOTH, rgb
from tools.art.people import person_parts
from tools.art.render import Style, expose
from tools.art.shapes import Array, Part, curve, place, plate, turn, unit, vec
from tools.art.stances import MOTIONS, Stance
from tools.art.weapons import WEAPONS, weapon_parts

WIDTH, HEIGHT, HORIZON = 1920, 1080, 770
SUN_AT = (1330, 560)
_Y, _X = np.mgrid[:HEIGHT, :WIDTH].astype(np.float32)
_FROM_SUN = np.hypot(_X - SUN_AT[0], (_Y - SUN_AT[1]) * 1.35)
_SUNLIGHT, _DUST = vec(1, 0.74, 0.36), vec(0.95, 0.6, 0.33)


class Charger(NamedTuple):
    rider: str
    weapon: str
    stance: Stance
    mount: str
    phase: float
    x: int
    px_per_m: int
    """The nearer, the larger, and the lower on the picture."""


_COUCHED = MOTIONS["couch"][0]._replace(
    aim=(4, 11), lean=24, weapon_hand=(0.6, -0.3, 0.36), shield_hand=(0.3, 0.3, 0.14)
)
_UPRIGHT, _HIGH, _DRAWING = (
    MOTIONS["ride"][0],
    MOTIONS["sit_swing"][0]._replace(wind=1),
    MOTIONS["sit_shoot"][0],
)
CHARGE = (
    *(
        Charger("lancer", "lance", _UPRIGHT, "courser", n * 0.37, 640 + n * 104, 26 + n * 5 % 11)
        for n in range(13)
    ),
    Charger("lancer", "lance", _UPRIGHT, "warhorse", 0.45, 1105, 62),
    Charger("outrider", "sabre", _HIGH, "courser", 0.45, 745, 76),
    Charger("horse_archer", "horse_bow", _DRAWING._replace(aim=(0, 16)), "steppe_pony", 0.36, 935, 118),
    Charger("man_at_arms", "sword", _HIGH, "courser", 0.3, 1815, 84),
    Charger("lancer", "lance", _COUCHED, "warhorse", 0.4, 1400, 286),
)


def _clouds(seed: int, across: float, down: float) -> Array:
    """Noise from about -1 to 1, whose largest features are of the given size."""
    rng, total = np.random.default_rng(seed), np.zeros_like(_X)
    for octave in range(6):
        cells = rng.normal(size=(int(HEIGHT / down * 2**octave) + 2, int(WIDTH / across * 2**octave) + 2))
        smooth = Image.fromarray(vec(cells)).resize((WIDTH, HEIGHT), Image.Resampling.BICUBIC)
        total += np.asarray(smooth) * 0.45 * 0.56**octave
    return vec(total)


def _lay(picture: Array, colour: Array, cover: Array) -> None:
    picture += (colour - picture) * np.clip(cover, 0, 1)[..., None]


def _ramp(values: Array, *stops: tuple[float, tuple[int, int, int]]) -> Array:
    places, tones = zip(*stops, strict=True)
    return vec(np.dstack([np.interp(values, places, channel) for channel in vec(tones).T / 255]))


def _sky() -> Array:
    glow = _FROM_SUN * 0.72 + np.maximum(HORIZON - _Y, 0) * 0.5
    sky = _ramp(
        glow,
        (120, (255, 244, 200)),
        (290, (255, 196, 96)),
        (500, (226, 112, 66)),
        (760, (110, 58, 92)),
        (1150, (24, 28, 58)),
    )
    bank = _clouds(4, 620, 130) + (360 - _Y) / 900
    cloud = _ramp(
        glow, (200, (250, 170, 90)), (480, (158, 72, 74)), (780, (58, 40, 72)), (1150, (18, 22, 44))
    )
    lit_from_below = np.clip((bank - np.roll(bank, -12, 0)) * 3.2, 0, 1) * np.exp(-_FROM_SUN / 800)
    _lay(cloud, _SUNLIGHT, lit_from_below * 1.2)
    _lay(sky, cloud, np.clip(bank * 3.5, 0, 0.9))
    angle = np.arctan2(_Y - SUN_AT[1], _X - SUN_AT[0])
    rays = np.clip(np.sin(angle * 13) + np.sin(angle * 23 + 1) * 0.6, 0, 1)
    _lay(sky, _SUNLIGHT, rays * 0.3 * np.exp(-_FROM_SUN / 520))
    return sky


def _land(picture: Array) -> None:
    haze = _ramp(_FROM_SUN, (200, (250, 180, 100)), (620, (170, 88, 80)), (1300, (46, 40, 74)))
    for seed, (rise, tone) in enumerate(((120, 0.86), (64, 0.66), (20, 0.5))):
        ridge = HORIZON - rise * (1 + 0.7 * _clouds(20 + seed, 420, 400)[300])
        _lay(picture, haze * tone, _Y - ridge)
    field = _ramp(
        _Y + _clouds(7, 300, 22) * 60, (HORIZON, (196, 138, 66)), (880, (104, 92, 44)), (HEIGHT, (34, 42, 32))
    )
    field *= (0.34 + 0.85 * np.exp(-(((_X - SUN_AT[0]) / 760) ** 2)))[..., None]
    _lay(picture, field, (_Y - HORIZON - 10 + (_X - 900) * 0.012) / 3)


def _billowing_cloak() -> list[Part]:
    """Only this picture sees a cloak from the side and so close."""
    upper = [(-x, 0.7 + 0.16 * x + 0.05 * np.sin(x * 8)) for x in np.linspace(-0.12, 1.25, 14)]
    tatters = [(-1.02, 0.68), (-1.32, 0.6), (-1.0, 0.48), (-1.16, 0.3)]
    lower = [(-x, 0.26 + 0.04 * np.sin(x * 9)) for x in np.linspace(0.95, 0.05, 10)]
    sheet = plate(
        [*upper, *tatters, *lower], 0.012, lambda x, z: 0.06 * x * np.sin(z * 17 + x * 2 + np.sin(x * 7))
    )
    return place([Part(sheet, CLOTH, 0.1)], (0, 0.08, 0))


def _streaming_tail(mount: Animal, seat: Array) -> list[Part]:
    locks = [
        curve(
            [
                (
                    -0.8 - x,
                    0.05 * np.sin(n * 2) * x,
                    -0.3 + x * (0.08 - n * 0.05) + 0.05 * np.sin(x * 8 + n) * x,
                )
                for x in np.linspace(0, 0.95 - n % 3 * 0.08, 5)
            ],
            [0.04, 0.05, 0.055, 0.04, 0.006],
        )
        for n in range(8)
    ]
    return place([Part(lock, rgb(mount.mane), 0.2) for lock in locks], seat)


def _parts(charger: Charger) -> list[Part]:
    rider, mount = descriptions()[charger.rider], descriptions()[charger.mount]
    assert isinstance(rider, Person) and isinstance(mount, Animal)
    horse = pose_animal(
        mount, BUILDS[mount.build], gallop(charger.phase)._replace(pitch=8, leap=0.0, nod=-12)
    )
    uncloaked = msgspec.structs.replace(rider, wears=rider.wears - {"cape"})
    seated = person_parts(uncloaked, charger.stance) + weapon_parts(WEAPONS[charger.weapon], charger.stance)
    if "cape" in rider.wears:
        seated += _billowing_cloak()
    return place(horse.parts + _streaming_tail(mount, horse.seat) + place(seated, horse.seat), rot=turn(203))


def _photograph(charger: Charger, ground: int) -> Array:
    """The charger alone on a clear picture, as red, green, blue and cover."""
    style = Style(charger.px_per_m, 3, outline=charger.px_per_m / 130, sun=unit((-0.62, -0.5, 0.6)))
    exposure = expose(_parts(charger), style)
    exposure.rgba[..., :3] = exposure.rgba[..., :3] * (vec(dye_tones(0)) / 255)[exposure.dye]
    sheet = Image.new("RGBA", (WIDTH, HEIGHT))
    sheet.paste(exposure.picture(), (charger.x - exposure.anchor[0], ground - exposure.anchor[1]))
    return vec(np.asarray(sheet) / 255)


def _ride(picture: Array, charger: Charger) -> None:
    scale, ground = charger.px_per_m, HORIZON + round(charger.px_per_m * 0.8)
    photograph = _photograph(charger, ground)
    colour, cover = photograph[..., :3] ** 1.25 * vec(1, 0.88, 0.84), photograph[..., 3]
    colour *= np.clip(0.5 + (ground - _Y) / scale * 0.26, 0.5, 1.05)[..., None]
    rim = cover - ndimage.shift(
        ndimage.gaussian_filter(cover, scale / 70), (scale / 60, -scale / 60), order=0, mode="nearest"
    )
    _lay(colour, _SUNLIGHT * 1.1, rim * 1.1)
    _lay(colour, _DUST * 0.72, np.full_like(cover, np.exp(-scale / 84)))

    def patch(x: float, y: float, across: float, down: float) -> Array:
        return vec(
            np.exp(
                -(((_X - charger.x - x * scale) / (across * scale)) ** 2)
                - ((_Y - ground - y * scale) / (down * scale)) ** 2
            )
        )

    _lay(picture, vec(0.06, 0.05, 0.08), patch(-0.2, 0.06, 1.3, 0.13) * 0.85)
    swirl = _clouds(charger.x, 150, 100)
    _lay(picture, _DUST * (0.9 + 0.2 * swirl[..., None]), patch(1.1, -0.45, 1.2, 0.5) * (0.55 + swirl * 0.6))
    _lay(picture, colour, cover)
    _lay(picture, _DUST * 0.8, patch(0.8, -0.1, 0.8, 0.22) * (0.4 + swirl * 0.6))


def _foreground(picture: Array) -> None:
    """Grass against the light, and the earth that the hooves throw up."""
    rng, stencil = np.random.default_rng(3), Image.new("L", (WIDTH * 2, HEIGHT * 2))
    pen = ImageDraw.Draw(stencil)
    for x, near, lean in rng.random((5200, 3)):
        x, y, tall = (
            x * WIDTH * 2,
            (HEIGHT + 14 - 170 * near**1.6) * 2,
            (130 - 118 * near**0.5) * (0.6 + lean),
        )
        wide, tip = tall / 22, x + tall * (lean - 0.25) * 0.7
        pen.polygon(
            [(x - wide, y), (x + wide, y), ((x * 2 + tip) / 3 + wide, y - tall * 0.55), (tip, y - tall)],
            int(255 - 170 * near),
        )
    for x, y, size in rng.normal((3560, 1850, 0), (170, 80, 4), (130, 3)):
        pen.ellipse((x, y, x + abs(size) * 1.6 + 2, y + abs(size) + 2), 220)
    _lay(picture, vec(0.07, 0.08, 0.08), np.asarray(stencil.reduce(2)) / 255)


def write_title(path: Path) -> None:
    picture = _sky()
    _land(picture)
    for charger in sorted(CHARGE, key=lambda each: each.px_per_m):
        _ride(picture, charger)
    _foreground(picture)
    picture += ndimage.gaussian_filter(np.maximum(picture - 0.72, 0), (22, 22, 0)) * 0.55
    _lay(picture, vec(0.06, 0.07, 0.13), np.clip(1 - _X / 900, 0, 1) ** 1.2 * 0.6)
    Image.fromarray((picture.clip(0, 1) * 255).astype(np.uint8)).save(path, quality=90, optimize=True)
