import pytest

from game.model.components import FIELD, Health, Verdict
from game.rules.objectives import fighters
from game.storage.medals import MEDALS, award, earned, medals_held
from tests.storage.games import game


@pytest.mark.parametrize(
    ("blue", "red", "winner", "fallen", "metal"),
    [
        ("human", "squire", "blue", 0, "bronze"),
        ("human", "knight", "blue", 2, "silver"),
        ("human", "marshal", "blue", 1, "gold"),
        ("human", "marshal", "blue", 2, "silver"),
        ("human", "marshal", "blue", 3, "bronze"),
        ("marshal", "human", "red", 3, "gold"),
        ("human", "marshal", "red", 0, None),
        ("human", "random", "blue", 0, None),
        ("human", "human", "blue", 0, None),
        ("knight", "squire", "blue", 0, None),
    ],
)
def test_a_medal_weighs_the_foe_and_the_losses_of_three_riders(blue, red, winner, fallen, metal):
    battle = game("the_joust", 0).battle
    for who in fighters(battle.state, 0)[:fallen]:
        battle.state.put(who, Health(0, 16))
    battle.state.put(FIELD, Verdict(winner, (winner,), "hold"))
    medal = earned(battle, {"blue": blue, "red": red})
    assert (medal and medal.metal) == metal


def test_the_best_medal_is_kept_whatever_else_is_in_the_folder(home):
    bronze, silver, _ = MEDALS
    for battle, medal in (("a", bronze), ("a", silver), ("a", bronze), ("b", bronze)):
        award(battle, medal)
    (home / "medals" / "torn.caracole-medal").write_bytes(b"\0")
    assert medals_held() == {"a": silver, "b": bronze}
