import pytest

from game.expedition import bodies, events
from game.expedition.markets import Market
from tests.trails import choose, person, play, trail

SKINNER = {"disciplines": ("beast_lore",), "mastery": "expert", "intelligence": 8}


@pytest.mark.parametrize(("weight", "portions"), [(5, 1), (112, 1), (113, 2), (300, 4), (900, 12)])
def test_each_75_kg_takes_an_hour_and_a_check(weight, portions):
    journey = trail()
    assert len(bodies.clean(journey, "crude", bodies.portions_of(weight))) == journey.hours_owed == portions


@pytest.mark.parametrize(
    ("manner", "dc", "faces", "goods"),
    [
        ("crude", 6, [4], (4, 0, 0)),
        ("efficient", 8, [4, 4, 3], (8, 3, 0)),
        ("surgical", 10, [4, 4, 4, 4, 3, 3, 2], (16, 6, 2)),
    ],
)
def test_each_manner_has_its_difficulty_and_its_yield(manner, dc, faces, goods):
    journey = trail(person(**SKINNER))
    journey.faces += [dc // 2, dc // 2, *faces, dc // 2, dc // 2 - 1]
    passed, failed = bodies.clean(journey, manner, 2)
    assert (passed, failed) == (events.Clean(manner, True, *goods), events.Clean(manner, False, 0, 0, 0))
    assert not journey.faces and journey.events[0].dice == (8, 8)


def test_uncommon_goods_fetch_2d6_and_rare_6d10():
    journey = trail(picture="V.G")
    journey.stores.uncommon, journey.stores.rare = 2, 1
    choose(play(journey, Market()), "sell", 6, 6, 1, 1, *[10] * 6)
    assert (journey.stores.coins, journey.stores.uncommon, journey.stores.rare) == (74, 0, 0)


def test_goods_weigh_one_apiece_and_what_cannot_be_carried_is_left():
    journey = trail()
    stores = journey.stores
    stores.common, stores.uncommon, stores.rare = [1] * 10, journey.capacity - 4, 9
    assert stores.weight == journey.capacity + 6
    bodies.shed_load(journey)
    assert (len(stores.common), stores.weight, stores.rare) == (4, journey.capacity, 9)
