from functools import cache
from itertools import groupby

import pytest

from game.content.battles import load_battle
from game.content.brushes import LANDS
from game.content.catalogue import shipped_battles

battle = cache(load_battle)


@pytest.mark.parametrize("name", shipped_battles())
def test_a_shipped_battle_is_sound_and_explains_itself(name):
    loaded = battle(name)
    assert not loaded.warnings
    assert loaded.scenario.briefing
    assert loaded.scenario.sides[0].livery == 0
    assert loaded.map.properties["land"] in LANDS


def test_the_battles_show_every_land_and_every_goal():
    battles = [battle(name) for name in shipped_battles()]
    assert len(battles) >= 12
    assert {loaded.map.properties["land"] for loaded in battles} == set(LANDS)
    goals = {side.objective.goal for loaded in battles for side in loaded.scenario.sides}
    assert goals >= {"rout", "hold", "escape", "slay", "survive"}


def test_the_steppe_has_room_for_a_spur_and_then_a_gallop():
    scenario = battle("open_steppe").scenario
    for unit in scenario.units:
        runs = groupby(scenario.terrain[unit.at[1]], lambda name: name in ("grass", "road"))
        assert max(len(list(run)) for fast, run in runs if fast) >= 40 or "gallop" not in unit.kind.tricks
