from random import Random

import pytest

from game.content.battlefields import CHARACTERS, SMALLEST, generate
from game.content.battles import load_text
from game.content.brushes import LANDS
from game.content.painting import paint


def fields(character):
    dice = Random(character)
    for seed in range(40):
        yield generate(
            dice.choice(LANDS), seed, character, (dice.randint(20, 41), dice.randint(12, 31)), hold=3
        )


def squares(mark):
    (left, top), (width, height) = mark.at, mark.size
    return {(left + x, top + y) for x in range(width) for y in range(height)}


@pytest.mark.parametrize("character", CHARACTERS)
def test_all_open_ground_is_connected(character):
    for draft in fields(character):
        rows = enumerate(draft.terrain)
        unreached = {(x, y) for y, row in rows for x, name in enumerate(row) if name not in ("water", "wall")}
        frontier = [unreached.pop()]
        for x, y in frontier:
            found = unreached & {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)}
            unreached -= found
            frontier += found
        assert not unreached


@pytest.mark.parametrize("character", CHARACTERS)
def test_both_sides_see_the_same_field_from_clear_ground(character):
    for draft in fields(character):
        terrain = draft.terrain
        width, height = len(terrain[0]), len(terrain)
        blue, red, middle = map(squares, draft.marks)
        assert terrain == tuple(row[::-1] for row in terrain[::-1])
        for ours, theirs in ((blue, red), (middle, middle)):
            assert {(width - 1 - x, height - 1 - y) for x, y in ours} == theirs
        assert {terrain[y][x] for x, y in blue} <= {"grass", "road"}
        assert {terrain[y][x] for x, y in middle} <= {"grass", "road", "ford"}


@pytest.mark.parametrize(
    ("character", "sign"),
    [("woods", "forest"), ("river", "bridge"), ("hills", "rough"), ("village", "cottage")],
)
def test_a_field_has_more_of_its_character_than_open_ground_has(character, sign):
    def count(which):
        return sum(row.count(sign) for seed in range(5) for row in generate("meadow", seed, which).rows)

    assert count(character) > 1.5 * count("open")


def test_a_field_is_a_playable_map_with_warbands_in_its_zones():
    battle = load_text(paint(generate("steppe", 1, "river")), "generated")
    zones = {side.name: side.deployment for side in battle.scenario.sides}
    assert not battle.warnings
    assert {unit.side for unit in battle.scenario.units} == {"blue", "red"}
    assert all(unit.at in zones[unit.side] for unit in battle.scenario.units)


def test_the_seed_decides_the_field():
    assert generate("snow", 7) == generate("snow", 7)
    assert generate("snow", 7).rows != generate("snow", 8).rows


def test_a_field_is_never_too_small_to_fight_on():
    rows = generate("meadow", 0, "river", (3, 3)).rows
    assert (len(rows[0]), len(rows)) == SMALLEST
