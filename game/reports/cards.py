"""A stat card for each unit, the size of a playing card."""

from collections.abc import Iterator
from typing import Final, get_args

from pygame import FRect

from game.drawing import liveries
from game.drawing.figures import portrait
from game.drawing.text import Face
from game.model.events import Creature
from game.model.scenario import Placement, Scenario
from game.model.statblocks import Attribute, Kind, Weapon
from game.reports.paper import GREY, Paper
from game.rules.beasts.handling import handling
from game.rules.trials import RIDING, mastery_die

SIZE: Final = (2.5, 3.5)

_PAD: Final = 0.12
_BOX: Final = 0.112
_BOXES_A_ROW: Final = 20
_MOST_BOXES: Final = 40
_WHITE: Final = (255, 255, 255)


def draw_card(
    paper: Paper, area: FRect, number: int, unit: Placement, leader: Creature, scenario: Scenario
) -> None:
    """`number` marks its square on the mat."""
    kind, livery = unit.kind, next(side.livery for side in scenario.sides if side.name == unit.side)
    paper.box(FRect(area.topleft, (area.width, 0.7)), None, liveries.livery(livery).shade)
    paper.picture(portrait(leader.figure, livery, 200), FRect(area.topleft, (0.7, 0.7)))
    paper.picture(liveries.badge(livery, 64), FRect(area.right - 0.3, area.y + 0.4, 0.22, 0.22), ".png")
    left, room = area.x + 0.8, area.width - 0.8 - _PAD
    paper.write(leader.name, (left, area.y + 0.27), 11, "title", _WHITE, room=room)
    paper.write(
        f"{kind.title}, {_words(unit.side)}", (left, area.y + 0.44), 8.5, colour=_WHITE, room=room - 0.2
    )
    arrives = f", round {unit.arrives}" if unit.arrives > 1 else ""
    paper.write(
        f"No. {number} at {unit.at}{arrives}", (left, area.y + 0.59), 7.5, colour=_WHITE, room=room - 0.2
    )

    inner = area.inflate(-2 * _PAD, 0)
    y = _creature(paper, inner, area.y + 0.88, "", kind, unit.wounds)
    for index, attribute in enumerate(get_args(Attribute)):
        x = inner.x + inner.width * (index + 0.5) / len(get_args(Attribute))
        paper.write(attribute[:3].upper(), (x, y + 0.04), 6, colour=GREY, align=0.5)
        paper.write(f"d{kind.die(attribute)}", (x, y + 0.18), 9.5, "bold", align=0.5)
    bottom = area.bottom - 0.06
    if unit.mount:
        bottom -= 0.5 + _BOX * (unit.mount.health > _BOXES_A_ROW)
        paper.box(FRect(area.x, bottom, area.width, area.bottom - bottom), None, (236, 232, 222))
        name = f"{unit.mount_name}, {unit.mount.title.lower()}" if unit.mount_name else unit.mount.title
        paper.write(name, (inner.x, bottom + 0.16), 8.5, "bold", room=1.1)
        dice = f"Agility d{unit.mount.agility} · {_to_ride(unit.mount)}"
        paper.write(dice, (inner.right, bottom + 0.16), 7, colour=GREY, align=1)
        _creature(
            paper, inner, bottom + 0.31, _mount_arms(unit.mount, scenario), unit.mount, unit.mount_wounds
        )
    paper.flow(
        list(_talents(kind, scenario)), FRect(inner.x, y + 0.25, inner.width, bottom - y - 0.25), 9.5, 0.15
    )
    paper.box(area, GREY)


def _words(name: str) -> str:
    return name.replace("_", " ")


def _to_ride(mount: Kind) -> str:
    if mount.beast:
        return f"speed {mount.beast.top_speed} · handling {handling(mount):+} · strain {mount.beast.strain}"
    return f"DC {mount.ride_dc} to ride"


def _mount_arms(mount: Kind, scenario: Scenario) -> str:
    weapons = [scenario.library.weapons[name] for name in mount.weapons]
    return " · ".join(f"{weapon.title} {_dice(mount, weapon)}" for weapon in weapons)


def _creature(paper: Paper, inner: FRect, y: float, more: str, kind: Kind, wounds: int) -> float:
    """Its figures, and a box for each point of health. Gives the height below them."""
    shield = f"Shield +{kind.shield}" if kind.shield else ""
    figures = (f"Health {kind.health}", f"Armour {kind.armour}", shield, f"Pace {kind.pace}", more)
    paper.write(" · ".join(filter(None, figures)), (inner.x, y), 8.5, "bold", room=inner.width)
    boxes = kind.health if kind.health <= _MOST_BOXES else 0
    for point in range(boxes):
        row, column = divmod(point, _BOXES_A_ROW)
        box = FRect(inner.x + column * _BOX, y + 0.06 + row * _BOX, _BOX, _BOX)
        paper.box(box, GREY, GREY if point < wounds else _WHITE)
    return y + 0.16 + _BOX * -(-boxes // _BOXES_A_ROW)


def _dice(kind: Kind, weapon: Weapon) -> str:
    return f"d{kind.die(weapon.attribute)}+d{weapon.die}"


def _qualities(weapon: Weapon) -> Iterator[str]:
    yield weapon.phase.capitalize()
    if weapon.range:
        yield f"range {weapon.range[0]}/{weapon.range[1]}"
    if weapon.reach > 1:
        yield f"reach {weapon.reach}"
    flags = (
        (weapon.two_hands, "two hands"),
        (weapon.brace, "Brace"),
        (weapon.needs_charge, "Impotence unless charging"),
    )
    yield from (words for holds, words in flags if holds)


def _talents(kind: Kind, scenario: Scenario) -> Iterator[tuple[str, Face]]:
    library = scenario.library
    for weapon in (library.weapons[name] for name in kind.weapons):
        yield f"{weapon.title}  {_dice(kind, weapon)}", "bold"
        words = ", ".join(_qualities(weapon)) + "."
        if effect := weapon.effect:
            cause, speed = ("A charge's hit", " + speed") if effect.on_charge else ("A hit", "")
            result = f"{effect.condition.capitalize()} {effect.tiers}"
            words += f" {cause}: {effect.resist.capitalize()} DC {effect.dc}{speed}, or {result}."
        yield words, "text"
    if kind.disciplines:
        yield (
            f"{_words(kind.mastery).title()} {', '.join(_words(name).title() for name in kind.disciplines)}",
            "bold",
        )
    if talents := [_words(name).title().replace("With", "with") for name in (*kind.tricks, *kind.abilities)]:
        yield ", ".join(talents) + ".", "text"
    if not kind.animal:
        yield f"Riding trial d{kind.physique}+d{mastery_die(kind, RIDING)}.", "text"
    if kind.rideable:
        yield f"Ridden: {_to_ride(kind)}." if kind.beast else f"{_to_ride(kind)} while unwilling.", "text"
