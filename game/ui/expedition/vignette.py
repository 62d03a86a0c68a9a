"""The place where the band stands, seen close: its camp, a street, or the ground where it meets someone."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial
from typing import Final

import pygame
from pygame import Surface

from game.content.painting import Draft
from game.content.plain_maps import load_draft
from game.drawing import palette as c
from game.drawing import pen, plates
from game.drawing.battlefield import stand
from game.drawing.figures import Look, Pose
from game.drawing.ground import Ground
from game.drawing.liveries import livery
from game.expedition.aftermath import Aftermath
from game.expedition.camp import NEEDS, Camp
from game.expedition.choices import Decision, Option, Scene
from game.expedition.fights import Foes
from game.expedition.journey import Journey
from game.expedition.meetings import Fight, Meeting
from game.expedition.planning import strength
from game.expedition.stores import SUPPLY_SIGNS
from game.grid.squares import SE, SW
from game.ui.box import Box
from game.ui.expedition.cards import effects_height
from game.ui.expedition.likeness import OURS, THEIRS, draw_icon, look_of, look_of_kind
from game.ui.widgets import Ui

COLUMNS, ROWS = 10, 5
_APART: Final = 2

_LEGEND: Final = dict(
    zip(
        ".T=~:#,^hBwysoWLfAMGRbut",
        (
            *("grass", "forest", "road", "water", "rough", "fence", "crop", "hills"),
            *("cottage", "barn", "well", "haystack", "stores", "boulder", "wall", "lair", "campfire"),
            *("blue_tent", "gold_tent", "green_tent", "red_tent", "red_banner", "blue_banner", "red_tower"),
        ),
        strict=True,
    )
)
_SETTINGS: Final = {
    "open": ("T.........", ".....:...T", "..........", "..........", "........:."),
    "woods": ("TTTTTTTTTT", "TT..TT..TT", "..........", "..........", "T........T"),
    "river": ("~~~~~~~~~~", "T.......:T", "..........", "..........", ".........."),
    "hills": (":.:..:..::", "^o..^..o^^", "..........", "..........", ":........:"),
    "village": (",,,,...,,,", "####.h.###", "..........", "==========", ".........."),
    "goal": ("T.........", "TT...tWWWt", ".........b", "==========", ".........R"),
    "lair": ("TT......TT", "T....bRsRb", "..........", "..........", ":........s"),
    "den": ("TT.....:TT", "T...:.oLoT", "..........", "..........", "........:."),
    "camp": ("TTT....TTT", "T..A.A..TT", ".........T", "....f.....", ".........."),
    "street": ("T.T,,,,T.T", "sM.BB.hsyh", "==========", "....=..w..", "T...=....T"),
    "market": ("hh.hh.h.hh", "sM.Gs.R.Ms", "==========", "==========", "s.......w."),
    "stables": ("TT.....,,,", "yBBy.#####", ".....#...#", ".....#...#", "=====#####"),
    "tavern": ("TT......TT", "ThhshhswhT", "==========", "..........", "T........T"),
    "muster": ("TTT....TTT", "TA.u..u.AT", "..........", "..........", "=========="),
}
_DOORS: Final = {"market": 1.3, "stables": 4.0, "tavern": 6.7, "rest": 9.05}
"""How far along the street each of a settlement's options has its sign, by verb."""

Spot = tuple[float, float]
_RANKS: Final = (
    (3.3, 3.5),
    (2.4, 2.8),
    (2.3, 4.3),
    (1.3, 3.5),
    (0.9, 2.6),
    (0.8, 4.5),
    (3.6, 4.6),
    (3.7, 2.5),
)
_ROUND_THE_FIRE: Final = ((3.3, 3.4), (5.7, 3.4), (4.0, 2.8), (5.1, 2.8), (3.2, 4.3))
_IN_THE_STREET: Final = ((4.5, 3.9), (3.4, 3.7), (5.6, 3.9), (2.4, 4.1), (3.3, 4.7))
_PADDOCK: Final = ((6.6, 2.9), (8.2, 2.8), (7.4, 3.7), (8.5, 3.8), (6.3, 3.9))
_NIGHT: Final = (104, 116, 186)
_FIRE: Final = (4.5, 3.5)
_CANDIDATE: Final = (7.5, 4.6)
_MOST_FOES: Final = 16
_STRANGERS: Final = 3
"""The livery of those who can be bought or hired."""


def setting_of(journey: Journey, scene: Scene, decision: Decision) -> str:
    foes = _foes(scene)
    if foes and (place := foes.place(journey)):
        return place.sort if foes.sort == "raiders" else "den"
    if decision.scene in _SETTINGS:
        return decision.scene
    return "street" if decision.scene == "morning" else journey.country.field


def draw_vignette(
    ui: Ui, room: Box, journey: Journey, scene: Scene, decision: Decision, in_view: Option | None
) -> Box:
    """As large as fits, at the foot of the room. Returns where the picture went."""
    cell = int(min((room.width - 12) / COLUMNS, (room.height - 12) / ROWS, 132) * ui.scale)
    frame = room.place(cell * COLUMNS / ui.scale + 12, cell * ROWS / ui.scale + 12, y=1)
    inside = ui.panel(frame, 6)
    setting = setting_of(journey, scene, decision)
    night = setting == "camp" or (isinstance(scene, Fight) and scene.engagement.night)
    cast = tuple(
        sorted(
            (*_cast(journey, scene, decision, setting), *_candidate(journey, in_view)),
            key=lambda one: one[1][1],
        )
    )
    ui.stamp(_peopled(setting, journey.country.land, cell, cast, night), inside.center)
    return inside


def draw_signs(
    ui: Ui,
    picture: Box,
    journey: Journey,
    scene: Scene,
    options: Sequence[Option],
    in_view: Option | None,
    choose: Callable[[Option], object],
) -> None:
    """Over a street, its doors; over a camp, its three tests; over a meeting, who is the stronger."""
    cell = picture.width / COLUMNS
    for option in options:
        if door := _DOORS.get(option.verb):
            box = Box(0, 0, 1.8 * cell, 38).move_to(midtop=(picture.x + door * cell, picture.y + 2 * cell))
            key, press = ("door", option.verb), partial(choose, option)
            sign = ui.area(box, option.label, press, key=key, tip=option.text, focusable=False)
            ui.face(sign, box, chosen=option is in_view)
            ui.text(box.inset(6, 0), option.label, 19, c.PAPER, "bold", 0.5, shorten=True)
    if isinstance(scene, Camp):
        column = picture.inset(12).place(170, 160, x=0, y=0.75)
        for box, (need, (_, supply)) in zip(column.rows(len(NEEDS), 6), NEEDS.items(), strict=True):
            wanting = need in scene.failed
            tone = c.BAD if wanting else c.GOOD
            ui.plate(box, plates.TOOLTIP._replace(edge=tone))
            draw_icon(ui, box.take_left(52).inset(7), SUPPLY_SIGNS[supply], dim=wanting)
            ui.text(box, f"No {need}" if wanting else need.capitalize(), 22, tone, "bold")
    if (foes := _foes(scene)) and not foes.take_flight(journey):
        picture.take_bottom(max(0, effects_height(journey.band) - 20))
        _draw_balance(
            ui, picture.inset(10).place(380, 48, y=1), round(strength(journey)), foes.points(journey)
        )


def _draw_balance(ui: Ui, box: Box, ours: int, theirs: int) -> None:
    ui.area(
        box, "Strength", tip="A rough guide, in a warband’s points. Wounds and exhaustion count against you."
    )
    ui.plate(box, plates.TOOLTIP)
    inside = box.inset(14, 7)
    ui.bar(inside.take_bottom(8), ours / max(1, ours + theirs), livery(OURS).ring)
    ui.text(inside, f"Your strength {ours}", 19, c.PAPER, "bold")
    ui.text(inside, f"Theirs {theirs}", 19, c.BAD, "bold", 1)


def _foes(scene: Scene) -> Foes | None:
    return (
        scene.foes
        if isinstance(scene, Meeting)
        else scene.engagement.foes
        if isinstance(scene, Fight)
        else None
    )


def _cast(journey: Journey, scene: Scene, decision: Decision, setting: str) -> Iterator[tuple[Look, Spot]]:
    kinds, band = journey.library.kinds, journey.band
    afoot = [look_of_kind(member.kind) for member in band]
    companions = [look_of_kind(one.companion.kind) for one in band if one.companion]
    if setting == "camp":
        yield from _facing_inwards(afoot + companions, _ROUND_THE_FIRE)
        yield from _facing_inwards(
            [look_of_kind(one.mount.kind) for one in band if one.mount], _far(_RANKS[1:])
        )
    elif setting in ("street", "market", "tavern"):
        yield from _facing_inwards(list(map(look_of, band)) if setting == "street" else afoot, _IN_THE_STREET)
    elif setting == "muster":
        line = [(COLUMNS / 2 + 1.6 * (place - (len(band) - 1) / 2), 3.1) for place in range(len(band))]
        yield from _facing_inwards(list(map(look_of, band)), line)
    elif setting == "stables":
        yield from _facing_inwards(afoot, _RANKS)
        for_sale = journey.place.animals if journey.place else ()
        yield from _facing_inwards(
            [look_of_kind(kinds[name], colours=_STRANGERS) for name in for_sale], _PADDOCK
        )
    else:
        yield from _facing_inwards([*map(look_of, band), *companions], _RANKS)
        yield from _facing_inwards(_others(journey, scene, decision), _far(_RANKS))


def _candidate(journey: Journey, option: Option | None) -> Iterator[tuple[Look, Spot]]:
    """Someone who might join steps forward."""
    if option and option.verb in ("enrol", "hire"):
        kind = journey.library.kinds[option.subject.partition(":")[0]]
        yield look_of_kind(kind, colours=_STRANGERS)._replace(facing=SW), _CANDIDATE


def _others(journey: Journey, scene: Scene, decision: Decision) -> list[Look]:
    kinds = journey.library.kinds
    if foes := _foes(scene):
        return [
            look_of_kind(kind, foes.mount_of(journey, kind), THEIRS) for kind in foes.stat_blocks(journey)
        ]
    if isinstance(scene, Aftermath):
        dead = [
            look_of_kind(kinds[name], colours=THEIRS) for name, count in scene.slain for _ in range(count)
        ]
        loose = [look_of_kind(kinds[name], colours=THEIRS) for name in scene.loose]
        return loose + [look._replace(pose=Pose.PRONE) for look in dead]
    return [Look(figure, OURS, animal=True) for figure in decision.figures]


def _far(spots: Sequence[Spot]) -> list[Spot]:
    """The same ranks on the other side, and more between them for a host."""
    mirrored = [(COLUMNS - x, y) for x, y in spots]
    return (mirrored + [(x + 0.45, y - 0.42) for x, y in mirrored])[:_MOST_FOES]


def _facing_inwards(looks: Sequence[Look], spots: Sequence[Spot]) -> Iterator[tuple[Look, Spot]]:
    for look, spot in zip(looks, spots, strict=False):
        yield look._replace(facing=SE if spot[0] <= COLUMNS / 2 else SW), spot


def forget_vignettes() -> None:
    """Give back their memory."""
    for kept in (_peopled, _ground, backcloth):
        kept.cache_clear()


@lru_cache(maxsize=1)
def _peopled(setting: str, land: str, cell: int, cast: tuple[tuple[Look, Spot], ...], night: bool) -> Surface:
    surface = _ground(setting, land, cell).copy()
    for look, (x, y) in cast:
        stand(surface, look, (round(x * cell), round(y * cell)), cell)
    if night:
        surface.blit(
            pygame.transform.smoothscale(_firelight(), surface.size), special_flags=pygame.BLEND_RGB_MULT
        )
    return surface


@lru_cache(maxsize=1)
def backcloth(land: str) -> Ground:
    """Every setting on one map, one below another, since reading a map takes a few frames."""
    rows = [row for setting in _SETTINGS.values() for row in (*setting, *["." * COLUMNS] * _APART)]
    return Ground(load_draft(Draft([[_LEGEND[letter] for letter in row] for row in rows], land)).map)


@lru_cache(maxsize=2)
def _ground(setting: str, land: str, cell: int) -> Surface:
    surface = Surface((COLUMNS * cell, ROWS * cell), 0, 32)
    backcloth(land).paint(surface, (0, list(_SETTINGS).index(setting) * (ROWS + _APART) * cell), (cell, cell))
    return surface


@lru_cache(maxsize=1)
def _firelight() -> Surface:
    light = Surface((COLUMNS * 10, ROWS * 10))
    light.fill(_NIGHT)
    pen.glow(light, pen.oval((_FIRE[0] * 10, _FIRE[1] * 10 - 3), 21, 13), (255, 226, 176, 255), 12)
    return light
