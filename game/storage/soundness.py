"""Whether a battle read from a file makes sense, beyond having fields of the right types.

The rules trust their own state. What a stranger sends must earn that trust here first.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from random import Random
from typing import Any, Final, get_args

from msgspec import Struct

from game.content.limits import IN_ALL, SQUARES_A_SIDE
from game.content.names import printable
from game.grid.squares import COMPASS
from game.model import components as parts
from game.model import events as ev
from game.model.commands import Command
from game.model.components import FIELD, Health, Place, Ridden, Riding, Roster
from game.model.scenario import Goal, Placement, Scenario
from game.model.state import State
from game.model.store import TEAMS
from game.rules.battle import Battle, IllegalCommandError
from game.rules.orders import ORDERS, offers_of
from game.storage.records import damaged

_LARGEST_NUMBER: Final = 100_000
_LONGEST_TEXT: Final = 100_000
_REHEARSED_ORDERS: Final = 20
_CREATURE_FIELDS: Final = (
    *("id", "who", "target", "mount", "rider", "body", "target_body"),
    *("foe", "defender", "captive", "holder", "acting", "beast", "over", "rival"),
)

_LIFELONG: Final = {
    *(parts.Sheet, parts.Allegiance, parts.Health, parts.ActionPoints, parts.Speed),
    *(parts.Conditions, parts.Turn, parts.Footwork, parts.Marks),
}

_Test = Callable[[Any], bool]


@contextmanager
def distrusting(file: object) -> Iterator[None]:
    """Code that trips over a file's contents in here reports a damaged file."""
    try:
        yield
    except (ValueError, IllegalCommandError) as fault:
        raise damaged(file, printable(str(fault))[:200]) from fault
    except (LookupError, TypeError, AttributeError, ArithmeticError, AssertionError, RuntimeError) as fault:
        raise damaged(file, "its parts do not agree with each other") from fault


def check_start(event: ev.Event | None) -> ev.Start:
    """Raises ValueError unless a battle could begin so. Nothing large is built until this has passed."""
    if not isinstance(event, ev.Start):
        raise ValueError("it does not begin with a start event")
    scenario = event.scenario
    sides, rows = scenario.sides, scenario.terrain
    _require(0 < len(rows) <= SQUARES_A_SIDE and 0 < len(rows[0]) <= SQUARES_A_SIDE, "the map's size")
    _require(all(len(row) == scenario.width for row in rows), "the map's shape")
    _require(set().union(*rows) <= scenario.library.terrain.keys(), "the terrain")
    _require(2 <= len({side.name for side in sides}) == len(sides) <= TEAMS, "the number of sides")
    _require(all(0 <= side.team < TEAMS and 0 <= side.livery < TEAMS for side in sides), "a side's colours")
    _require(0 < len(scenario.units) <= IN_ALL["units"], "the number of units")
    _require(0 < len(event.creatures) <= 4 * IN_ALL["units"], "the number of creatures")
    library = scenario.library
    for blocks in (library.kinds, library.weapons, library.terrain, library.tricks):
        _require(all(name == block.name for name, block in blocks.items()), "a stat block's name")
    _inspect([scenario, event.creatures], _tests(event, event.creatures))
    return event


def check_events(events: Sequence[ev.Event]) -> ev.Start:
    """Raises ValueError unless they speak only of the creatures, squares and sides of their start."""
    start = check_start(events[0] if events else None)
    _require(not any(isinstance(event, ev.Start) for event in events[1:]), "a second start")
    _inspect(events[1:], _tests(start, ev.creatures_in(events)))
    return start


def check_battle(battle: Battle) -> None:
    """Raises an error that `distrusting` catches, unless the battle can be played on."""
    state, start = battle.state, check_events(battle.log)
    creatures = ev.creatures_in(battle.log)
    _require(state.rolled >= 0, "the count of dice")
    _require(state.everyone == tuple(creature.id for creature in creatures), "the roster")
    fighters = state.get(FIELD, Roster).fighters
    _require(len(fighters) == len(start.scenario.sides), "the roster")
    _require(set().union(*fighters) <= set(state.everyone), "the roster")
    _inspect([state.agenda, *map(state.components, (FIELD, *state.everyone))], _tests(start, creatures))
    _check_creatures(state)
    _require((battle.verdict is not None) == isinstance(battle.log[-1], ev.End), "the result")
    Battle.begin(start.scenario, start.seed)  # The computer players and a rematch both muster it afresh.
    _rehearse(battle)


def _check_creatures(state: State) -> None:
    filled = [place.footing for who in state.everyone if (place := state.find(who, Place)) and place.footing]
    _require(len(filled) == len(set(filled)), "two creatures on one square")
    # Only a mover stopped by a question can be off the square that it fills.
    movers = {getattr(step, "body", None) for step in state.agenda}
    for who in state.everyone:
        _require(_LIFELONG.issubset(map(type, state.components(who))), "a creature's parts")
        _require(0 <= state.get(who, Health).now <= state.get(who, Health).most, "a creature's health")
        place = state.find(who, Place)
        if riding := state.find(who, Riding):
            _require(state.find(riding.mount, Ridden) == Ridden(who), "a rider's seat")
            under = state.find(riding.mount, Place)
            _require(place == (under and Place(under.at, None)), "a rider's place")
        elif place:
            _require(
                place.footing == place.at or (who in movers and bool(place.footing)), "a creature's place"
            )
        if ridden := state.find(who, Ridden):
            _require(state.find(ridden.rider, Riding) == Riding(who), "a rider's seat")


def _rehearse(battle: Battle) -> None:
    """Play on a little with other dice, and take it back."""
    whims, first = Random(0), battle.decision
    for answer in first.answers if first else ():
        with battle.imagine(0):
            battle.apply(answer)
    with battle.imagine(0):
        for _ in range(_REHEARSED_ORDERS):
            if decision := battle.decision:
                options = decision.answers or _some_orders(battle.state, whims.choice(decision.units), whims)
                battle.apply(whims.choice(options))


def _some_orders(state: State, who: int, whims: Random) -> Sequence[Command]:
    """Those of any one kind. Listing every option would take most of the time that a load takes."""
    kinds = whims.sample(ORDERS, len(ORDERS))
    return next(filter(None, (offers_of(state, who, kind) for kind in kinds)), ())


def _require(holds: bool, what: str) -> None:
    if not holds:
        raise ValueError(f"it cannot be right about {what}")


def _tests(start: ev.Start, everyone: Iterable[ev.Creature]) -> dict[tuple[str, type], _Test]:
    """By a field's name and the type of its value, so that they hold for structs yet to be written."""
    scenario: Scenario = start.scenario
    library, sides = scenario.library, {side.name for side in scenario.sides}
    creatures = {creature.id for creature in everyone}

    def on_the_map(square: tuple[int, int]) -> bool:
        return 0 <= square[0] < scenario.width and 0 <= square[1] < scenario.height

    def each(test: _Test) -> _Test:
        return lambda values: all(map(test, values))

    def a_side(side: int | str) -> bool:
        return side in sides or side in range(len(sides))

    table: list[tuple[Iterable[str], type, _Test]] = [
        (_CREATURE_FIELDS, int, creatures.__contains__),
        (("at", "start", "to", "footing"), tuple, on_the_map),
        (("zone", "deployment", "squares", "path", "carcasses"), tuple, each(on_the_map)),
        (("facing",), str, COMPASS.__contains__),
        (("facing", "heading", "direction"), int, range(len(COMPASS)).__contains__),
        (("side", "winner"), str, a_side),
        (("side",), int, a_side),
        (("order", "winners"), tuple, each(a_side)),
        (("solid",), int, range(len(scenario.solids)).__contains__),
        (("guards", "units"), tuple, each(lambda one: isinstance(one, Placement) or one[0] in creatures)),
        (("facings",), tuple, each(range(len(COMPASS)).__contains__)),
        (("team",), int, range(TEAMS).__contains__),
        (("by",), str, (*get_args(Goal), "limit").__contains__),
        (("weapon",), str, library.weapons.__contains__),
        (("weapons",), tuple, each(library.weapons.__contains__)),
        (("most", "most_health"), int, lambda most: most > 0),
    ]
    return {(name, kind): test for names, kind, test in table for name in names}


def _inspect(value: object, tests: dict[tuple[str, type], _Test]) -> None:
    if isinstance(value, int):
        _require(abs(value) <= _LARGEST_NUMBER, "a number")
    elif isinstance(value, str):
        _require(len(value) <= _LONGEST_TEXT and printable(value) == value, "some text")
    elif isinstance(value, Struct):
        for name in value.__struct_fields__:
            field = getattr(value, name)
            if (test := tests.get((name, type(field)))) and not test(field):
                raise ValueError(f'it cannot be right about "{name}" in {type(value).__name__}')
            _inspect(field, tests)
    elif isinstance(value, tuple | list | frozenset | dict):
        for item in value.values() if isinstance(value, dict) else value:
            _inspect(item, tests)
