from random import Random

import pytest
from msgspec.structs import replace

from game.content.library import shipped_library
from game.content.terrain import stretches
from game.content.warbands import deploy, standard_warband
from game.grid.squares import distance
from game.model.ground import ground_of
from game.model.scenario import Placement, Scenario, Side
from game.problems import BadInputError

NAMES = ("blue", "red", "green", "gold")
BAND = standard_warband(shipped_library())


def field(rows, sides=2):
    return Scenario(
        title="",
        terrain=tuple(map(tuple, rows)),
        sides=tuple(Side(name=name, team=n, livery=n) for n, name in enumerate(NAMES[:sides])),
        units=(),
        library=shipped_library(),
    )


def meadow(width, height, sides=2):
    return field([["grass"] * width] * height, sides)


def squares(scenario, side):
    return [unit.at for unit in scenario.units if unit.side == side]


def test_warbands_face_each_other_down_the_length_of_the_field():
    wide, tall = (deploy(meadow(*size), {"blue": BAND, "red": BAND}) for size in ((20, 12), (12, 20)))
    assert max(x for x, _ in squares(wide, "blue")) <= 2 < 17 <= min(x for x, _ in squares(wide, "red"))
    assert abs(squares(tall, "blue")[0][1] - squares(tall, "red")[0][1]) >= 15


def test_on_a_vast_field_they_start_within_a_battle_of_each_other():
    scenario = deploy(meadow(120, 100), {"blue": BAND, "red": BAND})
    assert 20 <= distance(squares(scenario, "blue")[0], squares(scenario, "red")[0]) <= 26


def test_a_ready_placement_keeps_all_but_its_side_and_square_and_may_overflow_its_zone():
    scenario = meadow(12, 12)
    scenario = replace(scenario, sides=(replace(scenario.sides[0], deployment=((5, 5),)), scenario.sides[1]))
    veteran = Placement(kind=BAND[0], side="", at=(0, 0), name="Ulf", wounds=3)
    first, second = deploy(scenario, {"blue": [veteran, BAND[1]]}).units
    assert first == replace(veteran, side="blue", at=(5, 5))
    assert distance(second.at, (5, 5)) == 2


def test_a_cramped_field_is_shared_and_one_with_no_room_is_refused():
    cramped = deploy(meadow(2, 2), {"blue": BAND, "red": BAND})
    assert len(squares(cramped, "blue")) == len(squares(cramped, "red")) == 2
    with pytest.raises(BadInputError, match="no open ground"):
        deploy(field([["wall", "grass"]]), {"blue": BAND, "red": BAND})


def connected(ground, square):
    """Every square that the rules' own steps lead to."""
    reached = frontier = ground.grid.bit(square)
    while frontier:
        stepped = 0
        for direction, exits in enumerate(ground.exits):
            stepped |= ground.grid.shift(frontier & exits, direction)
        frontier = stepped & ground.passable & ~reached
        reached |= frontier
    return reached


@pytest.mark.parametrize("seed", range(20))
def test_on_any_ground_everyone_stands_apart_and_can_meet(seed):
    dice = Random(seed)
    rows = [
        dice.choices(["grass", "wall", "water", "fence", "forest"], [9, 2, 2, 1, 2], k=16) for _ in range(12)
    ]
    sides = dice.randint(2, 4)
    scenario = deploy(field(rows, sides), dict.fromkeys(NAMES[:sides], BAND))
    ground, taken = ground_of(scenario), [unit.at for unit in scenario.units]
    assert len(set(taken)) == len(taken) == sides * len(BAND)
    assert not ground.grid.mask(taken) & ~(connected(ground, taken[0]) & ground.standing_room)
    for stretch in stretches(scenario):
        assert connected(ground, min(stretch)) == ground.grid.mask(stretch)
