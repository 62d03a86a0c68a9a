import pytest

from game.model.components import Health
from game.rules.beasts.use_weapon import UseWeapon
from game.rules.blows import blow_of, defence_roll, swing_at
from game.rules.creatures import kind_of
from game.rules.missiles import farthest
from game.rules.trials import trial_dice
from tests.boards import Board


def weary(picture, effect, **changes):
    return Board(picture, vary={picture[0]: {"exhaustion": (effect,), **changes}})


@pytest.mark.parametrize(("pace", "halved"), [(4, 2), (3, 1), (1, 1)])
def test_sluggish_halves_pace_on_foot_but_not_the_mounts(pace, halved):
    board = weary("L . s", "sluggish", pace=pace)
    assert kind_of(board.state, board["L"]).pace == halved
    assert kind_of(board.state, board.mount("L")).pace == 3


def test_feeble_halves_maximum_health_rounding_up():
    assert weary("A . s", "feeble").get("A", Health) == Health(6, 6)


def test_bleary_eyed_halves_missile_range():
    board = weary("A . s", "bleary_eyed")
    assert farthest(board.state, board["A"]) == 6


def test_weakened_attacks_with_impotence_and_the_forecast_says_why():
    board = weary("S s", "weakened")
    blow = blow_of(board.state, swing_at(board.state, board["S"], board["s"]))
    assert (blow.roll.dice, [str(one) for one in blow.modifiers]) == ((4, 6), ["Weakened: Impotence"])


@pytest.mark.parametrize(
    ("effect", "purpose", "attribute", "die"),
    [
        ("unsteady", "avoid_pin", "strength", 4),
        ("unsteady", "resist_restricted", "agility", 4),
        ("unsteady", "mount", None, 4),
        ("unsteady", "resist_impaired", "endurance", 6),
        ("nihilistic", "resist_spell", "endurance", 4),
        ("nihilistic", "resist_breath", "agility", 4),
        ("nihilistic", "resist_venom", "endurance", 6),
        ("nauseous", "resist_venom", "endurance", 4),
        ("nauseous", "resist_impaired", "endurance", 6),
    ],
)
def test_each_effect_hampers_its_own_trials(effect, purpose, attribute, die):
    board = weary("O . s", effect)
    assert trial_dice(board.state, board["O"], purpose, 6, attribute).roll.dice[0] == die


@pytest.mark.parametrize(("weapon", "die"), [("witchfire", 4), ("fire_breath", 4), ("longbow", 6)])
def test_nihilistic_defends_badly_against_spells_and_breath(weapon, die):
    board = Board("S . a", vary={"S": {"exhaustion": ("nihilistic",)}, "a": {"weapons": (weapon,)}})
    blow = blow_of(board.state, swing_at(board.state, board["a"], board["S"]))
    assert defence_roll(board.state, board["S"], blow).dice == (die,)


def test_a_grand_master_of_riding_has_dominance():
    board = Board("O . s", vary={"O": {"mastery": "grand_master", "dominance": "riding"}})
    assert trial_dice(board.state, board["O"], "mount", 6).roll.dice == (8, 12)


def test_a_weakened_rider_is_hampered_with_the_beasts_weapon_too():
    board = Board("E s", vary={"E": {"exhaustion": ("weakened",)}})
    swing = UseWeapon(board["E"], board["s"], "trample").swing(board.state)
    _, check = blow_of(board.state, swing).check
    assert ("challenge", "Average, upgraded by Weakened") in check.dice
