"""Figures on demand: any person, with any weapon, on any mount, in any side's colours."""

from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

import pygame

from game.drawing.cels import (
    BAKED_FACINGS,
    DETAIL,
    PORTRAIT,
    Layer,
    baked_names,
    cel_name,
    compose,
    contents,
    layer,
)
from game.drawing.liveries import LIVERIES
from game.drawing.sprites import Cutout, CutoutStore, Sprite, shadow_of
from game.drawing.tokens import own_picture, token

NATURAL = 88
"""The square, in pixels, that figures suit at scale 1 and that the look is drawn for."""
FOOT = 0.17
"""How far below the middle of its square a figure stands."""
_STAND_IN_PERSON, _STAND_IN_ANIMAL = "spearman", "courser"
_WEAPONS = "weapons"
_STORE_BYTES = 14 << 20
"""At scale 1. It grows with the area of a sprite, so that a large screen holds as many."""
_store = CutoutStore()


class Pose(StrEnum):
    IDLE = "idle"
    WALK = "walk"
    GALLOP = "gallop"
    CHARGE = "charge"
    """A gallop with the weapon levelled."""
    ATTACK = "attack"
    MOUNT_ATTACK = "mount_attack"
    HIT = "hit"
    FALL = "fall"
    """Ends lying still, and holds its last frame."""
    PRONE = "prone"
    PINNED = "pinned"


class Look(NamedTuple):
    figure: str
    """A baked figure's name, or the name given to a GM's own picture."""
    livery: int = 0
    pose: Pose = Pose.IDLE
    facing: int = 2
    frame: int = 0
    weapon: str | None = None
    """None, or a weapon with no model, leaves a person their own."""
    mount: str | None = None
    hanging: bool = False
    animal: bool = False
    """Whether a figure with no picture should be stood in for by a horse and not by a soldier."""


class _Motions(NamedTuple):
    """The baked motions that show a pose. {blow} is the way that the weapon strikes."""

    on_foot: str
    animal: str
    rider: str
    mount: str


_MOTIONS = {
    Pose.IDLE: _Motions("idle", "idle", "sit", "idle"),
    Pose.WALK: _Motions("walk", "walk", "sit", "walk"),
    Pose.GALLOP: _Motions("walk", "gallop", "ride", "gallop"),
    Pose.CHARGE: _Motions("walk", "gallop", "couch", "gallop"),
    Pose.ATTACK: _Motions("{blow}", "attack", "sit_{blow}", "idle"),
    Pose.MOUNT_ATTACK: _Motions("{blow}", "attack", "ride", "attack"),
    Pose.HIT: _Motions("hit", "hit", "sit_hit", "hit"),
    Pose.FALL: _Motions("fall", "fall", "sit_hit", "fall"),
    Pose.PRONE: _Motions("prone", "fall", "pinned", "fall"),
    Pose.PINNED: _Motions("pinned", "fall", "pinned", "fall"),
}


def figure_names() -> list[str]:
    return sorted(baked_names())


def frame_count(look: Look) -> int:
    if look.pose in (Pose.PRONE, Pose.PINNED):
        return 1
    if look.mount is not None and look.pose is not Pose.ATTACK:
        return _length(_baked(look.mount, animal=True), _MOTIONS[look.pose].mount)
    return _length(_subject(look), _own_motion(look))


def sprite(look: Look, scale: float = 1.0) -> Sprite:
    count = frame_count(look)
    frame = min(look.frame, count - 1) if look.pose is Pose.FALL else look.frame % count
    look = look._replace(frame=frame, facing=look.facing % 8, livery=look.livery % len(LIVERIES))
    room = _STORE_BYTES * max(1, scale) ** 2

    def drawn(each: Look) -> Cutout:
        return _store.fetch((each, scale), lambda: _draw(each, scale), room)

    # A figure that stands still hardly changes its outline, so one shadow serves all its frames.
    caster = look._replace(frame=0) if look.pose is Pose.IDLE else look
    shadow = _store.fetch(
        (caster._replace(livery=0), scale, "shadow"), lambda: shadow_of(drawn(caster)), room
    )
    image, anchor = drawn(look)
    return Sprite(image, shadow.image, anchor, shadow.anchor)


def seat_height(mount: str) -> int:
    """How far above the ground point a rider sits, in pixels at scale 1."""
    return round(-contents(_baked(mount, animal=True)).cels[cel_name("idle", 0, 6)].seat[1] / DETAIL)


@lru_cache(maxsize=48)
def portrait(figure: str, livery: int, size: int, animal: bool = False) -> pygame.Surface:
    """A square likeness against the side's colours. It is shared: copy it before changing it."""
    livery %= len(LIVERIES)
    side, tones = LIVERIES[livery], pygame.Surface((2, 2), pygame.SRCALPHA)
    tones.fill(pygame.Color(side.shade).lerp((16, 18, 28), 0.55))
    tones.fill(pygame.Color(side.shade).lerp(side.ring, 0.6), (0, 1, 2, 1))
    picture = pygame.transform.smoothscale(tones, (size, size))
    likeness = own_picture(figure) or layer(_baked(figure, animal), PORTRAIT, livery).image
    picture.blit(pygame.transform.smoothscale(likeness, (size, size)))
    return picture


@lru_cache(maxsize=256)
def _baked(figure: str, animal: bool) -> str:
    """The baked figure of that name; else one that ends alike, as a dire wolf is a wolf; else a stand-in."""
    if figure in baked_names():
        return figure
    noun = figure.lower().replace(" ", "_").rpartition("_")[2]
    alike = [name for name in figure_names() if noun and name.endswith(noun)]
    fitting = [name for name in alike if not animal or contents(name).role != "person"]
    return min(fitting, key=len, default=_STAND_IN_ANIMAL if animal else _STAND_IN_PERSON)


def _subject(look: Look) -> str:
    return _baked(look.figure, look.animal)


def _length(name: str, motion: str) -> int:
    return contents(name).frames[_shown(name, motion)]


def _shown(name: str, motion: str) -> str:
    """A figure that cannot make a motion, as a cart cannot gallop, stays as it is."""
    return motion if motion in contents(name).frames else "idle"


def _weapon(look: Look) -> str:
    own = contents(_subject(look)).weapon
    return f"{_WEAPONS}/{look.weapon if look.weapon in baked_names(_WEAPONS) else own}"


def _own_motion(look: Look) -> str:
    motions = _MOTIONS[look.pose]
    if contents(_subject(look)).role != "person":
        return motions.animal
    motion = motions.on_foot if look.mount is None else motions.rider
    if look.mount is not None and look.pose is Pose.FALL and look.frame == frame_count(look) - 1:
        return "pinned"
    if look.mount is not None and look.hanging and motions.mount != "fall" and look.pose is not Pose.ATTACK:
        return "hang"
    return motion.format(blow=contents(_weapon(look)).blow)


def _cel(name: str, motion: str, look: Look) -> str:
    count = _length(name, motion)
    frame = count - 1 if look.pose in (Pose.PRONE, Pose.PINNED) else look.frame % count
    facing = look.facing if look.facing in BAKED_FACINGS else 8 - look.facing
    return cel_name(_shown(name, motion), frame, facing)


def _token_layer(picture: pygame.Surface, look: Look, seat: tuple[int, int, int]) -> Layer:
    card = token(picture, look.livery)
    if look.facing not in BAKED_FACINGS:
        card = pygame.transform.flip(card, True, False)  # The mirror will turn it the right way round again.
    if look.pose in (Pose.FALL, Pose.PRONE, Pose.PINNED):
        card = pygame.transform.smoothscale_by(pygame.transform.rotate(card, 90), (1, 0.6))
    area = card.get_rect(midbottom=(seat[0], seat[1] + card.height // 8))
    return Layer(card, pygame.Surface(card.size, 0, 8), area)


def _layers(look: Look) -> list[Layer]:
    layers, seat = [], (0, 0, 0)
    if look.mount is not None and (picture := own_picture(look.mount)):
        layers.append(_token_layer(picture, look, seat))
        seat = 0, layers[0].area.top, 0
    elif look.mount is not None:
        mount = _baked(look.mount, animal=True)
        cel = _cel(mount, _MOTIONS[look.pose].mount, look)
        layers.append(layer(mount, cel, look.livery))
        seat = contents(mount).cels[cel].seat
    if picture := own_picture(look.figure):
        return [*layers, _token_layer(picture, look, seat)]
    name = _subject(look)
    cel = _cel(name, _own_motion(look), look)
    layers.append(layer(name, cel, look.livery, seat))
    if contents(name).role == "person" and cel in contents(_weapon(look)).cels:
        layers.append(layer(_weapon(look), cel, look.livery, seat))
    return layers


def _draw(look: Look, scale: float) -> Cutout:
    picture, area = compose(_layers(look))
    if look.facing not in BAKED_FACINGS:
        picture, area = pygame.transform.flip(picture, True, False), area.move_to(left=-area.right)
    zoom = scale / DETAIL
    size = max(1, round(area.width * zoom)), max(1, round(area.height * zoom))
    return Cutout(pygame.transform.smoothscale(picture, size), (round(-area.x * zoom), round(-area.y * zoom)))
