"""A stat card for each unit, the size of a playing card."""

from collections.abc import Iterator
from typing import Final, NamedTuple, get_args

from pygame import FRect

from game.content.animal_words import beast_facts, check_damage, companion_facts, steps_learnt
from game.content.wording import weapon_words
from game.dice.narrative import AVERAGE
from game.drawing import liveries
from game.drawing.battlefield import starting_units
from game.drawing.figures import portrait
from game.drawing.text import Face
from game.model.events import Creature
from game.model.scenario import Placement, Scenario
from game.model.statblocks import Attribute, Kind, Weapon
from game.reports.paper import GREY, WHITE, Paper
from game.rules.beasts.handling import beasts_factors
from game.rules.checks import assemble
from game.rules.exhaustion import EFFECTS, effect_title
from game.rules.spells import GRADES
from game.rules.trials import RIDING, mastery_die

SIZE: Final = (2.5, 3.5)

_PAD: Final = 0.12
_BOX: Final = 0.112
_STRAIN: Final = 0.15
_BOXES_A_ROW: Final = 20
_MOST_BOXES: Final = 40


class Card(NamedTuple):
    number: int
    """It marks the unit's square on the mat."""
    unit: Placement
    creature: Creature
    mount: Creature | None = None
    """A horse, which shares its rider's card."""
    rider: Creature | None = None


def cards_of(scenario: Scenario) -> Iterator[Card]:
    """A beast has too much to say to share a card, so its own follows its rider's."""
    for number, (unit, (leader, mount)) in enumerate(
        zip(scenario.units, starting_units(scenario), strict=True), 1
    ):
        yield Card(number, unit, leader, None if mount and mount.beast else mount)
        if mount and mount.beast:
            yield Card(number, unit, mount, rider=leader)


def draw_card(paper: Paper, area: FRect, card: Card, scenario: Scenario) -> None:
    number, unit, leader = card[:3]
    kind, mount = leader.stats, card.mount and card.mount.stats
    livery = next(side.livery for side in scenario.sides if side.name == unit.side)
    paper.box(FRect(area.topleft, (area.width, 0.7)), None, liveries.livery(livery).shade)
    paper.picture(portrait(leader.figure, livery, 200, kind.animal), FRect(area.topleft, (0.7, 0.7)))
    paper.picture(liveries.badge(livery, 64), FRect(area.right - 0.3, area.y + 0.4, 0.22, 0.22), ".png")
    left, room = area.x + 0.8, area.width - 0.8 - _PAD
    paper.write(leader.name, (left, area.y + 0.27), 11, "title", WHITE, room=room)
    paper.write(
        f"{kind.title}, {_words(unit.side)}", (left, area.y + 0.44), 8.5, colour=WHITE, room=room - 0.2
    )
    arrives = f", round {unit.arrives}" if unit.arrives > 1 else ""
    facing = f", facing {leader.facing}" if leader.facing else ""
    start = f"No. {number} at {unit.at}{facing}{arrives}"
    paper.write(start, (left, area.y + 0.59), 7.5, colour=WHITE, room=room - 0.2)

    inner = area.inflate(-2 * _PAD, 0)
    y = _creature(paper, inner, area.y + 0.88, "", kind, unit.mount_wounds if card.rider else unit.wounds)
    for index, attribute in enumerate(get_args(Attribute)):
        x = inner.x + inner.width * (index + 0.5) / len(get_args(Attribute))
        paper.write(attribute[:3].upper(), (x, y + 0.04), 6, colour=GREY, align=0.5)
        paper.write(f"d{kind.die(attribute)}", (x, y + 0.18), 9.5, "bold", align=0.5)
    bottom = area.bottom - 0.06
    talents = list(_beast_under(card.rider, kind, scenario) if card.rider else _talents(kind, scenario))
    if unit.mount and not (mount or card.rider):
        talents.append((f"Rides {unit.mount_name or 'a ' + unit.mount.title.lower()}.", "text"))
    if unit.owner:
        talents.append((f"Acts with {unit.owner}.", "text"))
    if mount:
        bottom -= 0.5 + _BOX * (mount.health > _BOXES_A_ROW)
        paper.box(FRect(area.x, bottom, area.width, area.bottom - bottom), None, (236, 232, 222))
        name = f"{unit.mount_name}, {mount.title.lower()}" if unit.mount_name else mount.title
        paper.write(name, (inner.x, bottom + 0.16), 8.5, "bold", room=1.1)
        dice = f"Agility d{mount.agility} · DC {mount.ride_dc} to ride"
        paper.write(dice, (inner.right, bottom + 0.16), 7, colour=GREY, align=1)
        _creature(paper, inner, bottom + 0.31, _mount_arms(mount, scenario), mount, unit.mount_wounds)
        if steps := ", ".join(step.title for step in steps_learnt(mount)):
            talents.append((f"Its mount: {steps}.", "text"))
    paper.flow(talents, FRect(inner.x, y + 0.25, inner.width, bottom - y - 0.25), 9.5, 0.15)
    paper.box(area, GREY)


def _words(name: str) -> str:
    return name.replace("_", " ")


def _mount_arms(mount: Kind, scenario: Scenario) -> str:
    weapons = [scenario.library.weapons[name] for name in mount.weapons]
    return " · ".join(f"{weapon.title} {_dice(mount, weapon)}" for weapon in weapons)


def _creature(paper: Paper, inner: FRect, y: float, more: str, kind: Kind, wounds: int) -> float:
    """Its figures, and a box for each point of health and of strain. Gives the height below them."""
    shield = f"Shield +{kind.shield}" if kind.shield else ""
    figures = (f"Health {kind.health}", f"Armour {kind.armour}", shield, f"Pace {kind.pace}", more)
    paper.write(" · ".join(filter(None, figures)), (inner.x, y), 8.5, "bold", room=inner.width)
    boxes = kind.health if kind.health <= _MOST_BOXES else 0
    for point in range(boxes):
        row, column = divmod(point, _BOXES_A_ROW)
        box = FRect(inner.x + column * _BOX, y + 0.06 + row * _BOX, _BOX, _BOX)
        paper.box(box, GREY, GREY if point < wounds else WHITE)
    y += _BOX * -(-boxes // _BOXES_A_ROW)
    if kind.beast:
        paper.write("Strain", (inner.x, y + 0.185), 7.5, "bold")
        side = min(_BOX, (inner.width - 3 * _BOX) / kind.beast.strain)
        for point in range(kind.beast.strain):
            paper.box(FRect(inner.x + 3 * _BOX + point * side, y + 0.1, side, _BOX), GREY, WHITE)
        y += _STRAIN
    return y + 0.16


def _dice(kind: Kind, weapon: Weapon) -> str:
    return f"d{kind.die(weapon.attribute)}+d{weapon.die}"


def _beast_under(rider: Creature, beast: Kind, scenario: Scenario) -> Iterator[tuple[str, Face]]:
    for weapon in (scenario.library.weapons[name] for name in beast.weapons):
        yield f"{weapon.title}  {check_damage(weapon)}", "bold"
        yield weapon_words(weapon), "text"
    pool = assemble(rider.stats, "survival", "physique", AVERAGE, beasts_factors(beast)).pool
    yield f"{rider.name}'s Average Survival check", "bold"
    yield f"{pool}.", "text"
    yield from _animal(beast)
    yield from _knacks(beast)


def _animal(kind: Kind) -> Iterator[tuple[str, Face]]:
    if facts := ", ".join([*beast_facts(kind), *companion_facts(kind)]):
        yield f"{facts[0].upper()}{facts[1:]}.", "text"
    yield from ((f"{step.title}: {step.text}", "text") for step in steps_learnt(kind))


def _knacks(kind: Kind) -> Iterator[tuple[str, Face]]:
    """Tricks and abilities, but for the steps of a track, which are told in full."""
    steps = [step.ability for step in steps_learnt(kind)]
    names = (name for name in (*kind.tricks, *kind.abilities) if name not in steps)
    if knacks := [_words(name).title().replace("With", "with") for name in names]:
        yield ", ".join(knacks) + ".", "text"


def _talents(kind: Kind, scenario: Scenario) -> Iterator[tuple[str, Face]]:
    library = scenario.library
    for weapon in (library.weapons[name] for name in kind.weapons):
        yield f"{weapon.title}  {_dice(kind, weapon)}", "bold"
        yield weapon_words(weapon), "text"
    if kind.disciplines:
        yield (
            f"{_words(kind.mastery).title()} {', '.join(_words(name).title() for name in kind.disciplines)}",
            "bold",
        )
    yield from _knacks(kind)
    if not kind.animal:
        yield f"Riding trial d{kind.physique}+d{mastery_die(kind, RIDING)}.", "text"
    if kind.rideable and not kind.beast:
        yield f"DC {kind.ride_dc} to ride while unwilling.", "text"
    if kind.components:
        yield f"Spell Components: {', '.join(GRADES[grade] for grade in kind.components)}.", "text"
    yield from _animal(kind)
    yield from ((f"{effect_title(effect)}: {EFFECTS[effect]}", "text") for effect in kind.exhaustion)
