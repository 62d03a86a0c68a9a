"""Along the top: the day and the time left, the weather, and what the band carries."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Final, NamedTuple

from game.content.wording import counted, percent
from game.drawing import palette as c
from game.drawing.prose import Prose, Span, bold
from game.expedition import weather
from game.expedition.camp import use_of
from game.expedition.fights import host, roll_call
from game.expedition.foraging import SOUGHT
from game.expedition.journey import Journey, Sky
from game.expedition.stores import (
    KEEPS,
    MEALS,
    STEP_WEIGHT,
    STEPS_DOWN_ON,
    SUPPLIES,
    SUPPLY_SIGNS,
    die_words,
    uses_in,
)
from game.rules.spells import GRADES
from game.ui.box import Box
from game.ui.expedition.likeness import draw_icon
from game.ui.expedition.tidings import Tally, draw_change
from game.ui.widgets import Ui

HEIGHT: Final = 92
_CALENDAR, _SKY, _GAP = 226, 50, 12
_FEW_DAYS: Final = 7


class Item(NamedTuple):
    key: str
    label: str
    icon: str
    amount: str
    tip: Prose
    lacking: bool = False


def draw_ledger(ui: Ui, top: Box, journey: Journey, changes: Tally) -> None:
    skies = _SKY * (weather.FARTHEST + 1)
    left = ui.panel(top.take_left(_CALENDAR + skies + 40, _GAP), 12)
    _draw_calendar(ui, left.take_left(_CALENDAR, 16).inset(4, 0), journey)
    for ahead, sky in enumerate(weather.outlook(journey)):
        _draw_sky(ui, left.take_left(_SKY), journey, ahead, sky)
    items = list(_items(journey))
    body = ui.panel(top.place(len(items) * 84 + 24, top.height, x=0), 10)
    for box, item in zip(body.columns(len(items)), items, strict=True):
        ui.area(box, item.label, key=("ledger", item.key), tip=item.tip)
        sign = box.take_top(34).place(34, 34)
        draw_icon(ui, sign, item.icon, dim=item.amount in ("0", "none"))
        ui.text(box.take_top(22), item.amount, 21, c.BAD if item.lacking else c.PAPER, "bold", 0.5)
        ui.text(box, item.label, 14, c.MUTED, align=0.5)
        draw_change(ui, (sign.right + 4, sign.top + 10), changes.get(item.key))


def _tip(title: str, words: str) -> list[Span]:
    return [bold(title, c.GOLD), Span(f"\n{words}")]


def _draw_calendar(ui: Ui, box: Box, journey: Journey) -> None:
    region = journey.region
    day, foes = min(max(journey.day, 1), region.days), host(journey)
    left = region.days - day
    growth = f" Another joins them every {region.muster_days} days." if region.goal.recruits else ""
    tip = _tip(
        f"Take {region.goal.name} by day {region.days}", f"It is held by: {roll_call(foes).lower()}.{growth}"
    )
    ui.area(box, "Calendar", tip=tip)
    ui.title(box.take_top(30), f"Day {day} of {region.days}", 27)
    line = box.take_top(24, 4)
    ui.text(line, f"{counted(left, 'day')} left", 18, c.BAD if left < _FEW_DAYS else c.GOLD, "bold")
    ui.text(line, f"Host of {len(foes)}", 18, c.MUTED, align=1)
    ui.bar(box.take_top(7), left / region.days, c.GOLD)


def _draw_sky(ui: Ui, box: Box, journey: Journey, ahead: int, sky: Sky | None) -> None:
    when = ("Today", "Tomorrow")[ahead] if ahead < 2 else f"In {ahead} days"
    if sky:
        conditions = weather.SKIES[sky]
        cost = (
            f"It takes {counted(conditions.hours_lost, 'hour')} from the march and adds {conditions.camp_dc}"
            " to the camp’s tests, unless the band was warned the day before."
        )
        tip = _tip(
            f"{when}: {conditions.words}", cost if conditions.hours_lost else "Good weather for riding."
        )
    else:
        chance = f" From here, {percent(weather.reading(journey, ahead).chance)}." if journey.band else ""
        tip = _tip(f"{when}: not known", f"Each dawn the band tries to read it, with Weather Sense.{chance}")
    ui.area(box, when, tip=tip)
    size = 34 if ahead else 46
    draw_icon(ui, box.take_top(48).place(size, size), sky or "unknown_sky")
    ui.text(box, f"+{ahead}" if ahead else "Today", 15, c.MUTED, align=0.5)


def _graded(grades: list[int], names: Mapping[int, str]) -> str:
    counts = sorted(Counter(grades).items(), reverse=True)
    return "".join(f"\n{names[grade]} × {count}" for grade, count in counts)


def _items(journey: Journey) -> Iterator[Item]:
    stores = journey.stores
    for supply, name in SUPPLIES.items():
        die = stores.dice[supply]
        wear = f" Its Usage Die is then rolled, and steps down on {STEPS_DOWN_ON} or less."
        wear += f" It should last for about {uses_in(die)} uses." * bool(die)
        tip = _tip(name.capitalize(), use_of(supply) + wear * (supply != "gear"))
        yield Item(supply, supply.capitalize(), SUPPLY_SIGNS[supply], die_words(die), tip, not die)
    meals = f"One for everyone cancels a failed test for food. They keep {KEEPS} days."
    meals += _graded([meal.grade for meal in stores.meals], MEALS)
    meals += f"\nMeat to smoke into rations × {len(stores.common)}" * bool(stores.common)
    yield Item("meals", "Meals", "meal", str(len(stores.meals)), _tip("Wild food", meals))
    remedies = _tip(SOUGHT["remedies"], f"A healer mends wounds with them.{_graded(stores.remedies, GRADES)}")
    yield Item("remedies", "Healing", "remedy", str(len(stores.remedies)), remedies)
    spells = _tip(
        SOUGHT["components"], f"Each feeds one spell in battle.{_graded(stores.components, GRADES)}"
    )
    yield Item("components", "Spells", "component", str(len(stores.components)), spells)
    goods = _tip("Goods to sell", f"Hide, bone and offal × {stores.uncommon}\nRare parts × {stores.rare}")
    yield Item("goods", "Goods", "hide", str(stores.uncommon + stores.rare), goods)
    spares = "They carry packs, or someone with no mount."
    for animal in journey.string:
        wild = f", tame in {counted(animal.taming, 'day')}" * bool(animal.taming)
        spares += f"\n{animal.name} the {animal.kind.title.lower()}{wild}"
    yield Item("spares", "Spares", "mount", str(len(journey.string)), _tip("Spare mounts", spares))
    load = _tip("Load", f"A step of a supply weighs {STEP_WEIGHT}, and a piece of meat or hide 1.")
    yield Item(
        "load", "Load", "pack", f"{stores.weight}/{journey.capacity}", load, stores.weight > journey.capacity
    )
    yield Item(
        "coins", "Coins", "coin", str(stores.coins), _tip("Coins", "For beds, supplies, animals and tolls.")
    )
