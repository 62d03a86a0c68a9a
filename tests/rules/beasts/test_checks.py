"""How a pool is made, and what a beast brings to it."""

import pytest
from msgspec.structs import replace

from game.dice.ladder import DOMINANCE, IMPOTENCE, Modifier
from game.dice.narrative import AVERAGE, Pool
from game.model import events
from game.model.components import Speed
from game.model.statblocks import Beast, Kind
from game.rules.attack import Attack
from game.rules.beasts.strain import strain, strain_of
from game.rules.beasts.use_weapon import UseWeapon
from game.rules.checks import Factor, assemble, factors_of
from game.rules.conditions import afflict
from game.rules.saddle import Dismount
from tests.boards import Board, beast, library, one


def pool(factors=(), **changes):
    return assemble(
        replace(library().kinds["spearman"], **changes), "survival", "physique", AVERAGE, factors
    ).pool


def bite(board):
    return UseWeapon(board["Z"], board["a"], "venom_bite")


def riding(picture="Z a", **changes):
    plain = {"agility": 4, "willpower": 2, "trained_mount": 1}
    return Board(picture, vary={"Z": {"mount": beast("ridge_lizard", **plain | changes)}})


def check_of(board):
    return board.preview(bite(board)).clashes[0].blow.check[1]


@pytest.mark.parametrize(
    ("physique", "mastery", "ability", "proficiency"),
    [(6, "unskilled", 3, 0), (6, "basic", 1, 2), (3, "expert", 3, 1), (12, "grand_master", 1, 5)],
)
def test_the_larger_of_rating_and_rank_gives_the_dice_and_the_smaller_upgrades_them(
    physique, mastery, ability, proficiency
):
    assert pool(physique=physique, mastery=mastery) == Pool(ability, proficiency, 2)


@pytest.mark.parametrize(
    ("upgrades", "difficulty", "challenge"), [(1, 1, 1), (2, 0, 2), (3, 1, 2), (4, 0, 3)]
)
def test_an_upgrade_with_no_die_left_to_turn_adds_a_plain_one(upgrades, difficulty, challenge):
    assert pool([Factor("Cunning", difficulty_upgrades=upgrades)]) == Pool(3, 0, difficulty, challenge)


def test_what_modifies_a_roll_modifies_a_check():
    up, down = Modifier("Up", 2, DOMINANCE), Modifier("Down", -1, IMPOTENCE)
    assert pool(factors_of([up, up])) == Pool(2, 1, 2, boost=4)
    assert pool(factors_of([down])) == Pool(3, 0, 1, 1, setback=1)
    assert pool(factors_of([up, down])) == Pool(3, 0, 2, boost=2, setback=1)


def test_core_a_beast_is_ridden_with_survival_checks_whose_dice_know_their_sources():
    board = riding(agility=5, tack=False)
    afflict(board.state, board["Z"], "impaired", 1, 6)
    assert check_of(board).dice == (
        ("ability", "Physique"),
        *[("proficiency", "Physique, upgraded by Survival")] * 2,
        ("difficulty", "Average"),
        ("challenge", "Average, upgraded by No tack"),
        ("boost", "Handling"),
        ("boost", "Trained Mount"),
        ("setback", "Impaired 1"),
    )


def test_core_silhouette_is_2_unless_given():
    assert Kind(name="camel", health=9, beast=Beast(agility=3)).silhouette == 2


@pytest.mark.parametrize(("agility", "top"), [(1, 1), (2, 1), (3, 2), (7, 4), (8, 4)])
def test_core_top_speed_is_half_agility_rounded_up(agility, top):
    assert Beast(agility=agility).top_speed == top


@pytest.mark.parametrize(
    ("changes", "boost", "setback"),
    [({"agility": 7}, 4, 0), ({"silhouette": 3, "willpower": 3}, 1, 2), ({"trained_mount": 3}, 3, 0)],
)
def test_core_handling_and_trained_mount_give_boost_or_setback_dice(changes, boost, setback):
    assert check_of(riding(**changes)).pool == Pool(1, 2, 2, 0, boost, setback)


def test_core_without_tack_every_check_is_upgraded_once_and_a_horses_trials_have_impotence():
    assert check_of(riding(tack=False)).pool == Pool(1, 2, 1, 1, 1)
    board = Board("O . a", vary={"O": {"mount": beast("courser", tack=False)}})
    board.put(board.mount("O"), Speed(1))
    assert one(events.Trial, board.order(Dismount(board["O"], (1, 0)))).dice == (4, 3)


@pytest.mark.parametrize(("picture", "roll"), [("S z", 8), ("A . z", 9)])
def test_core_a_beast_is_attacked_like_any_creature_less_its_defence_and_soak(picture, roll):
    board = Board(picture, vary={"z": {"mount": beast("ridge_lizard", melee_defence=2, ranged_defence=1)}})
    attack = one(events.Attack, board.order(Attack(board[picture[0]], board.mount("z")), dice=(5, 5)))
    assert (attack.roll, board.health(board.mount("z"))) == (roll, 16 - (roll - 2))


def test_its_defence_adds_setback_dice_to_a_check_against_it():
    board = Board("Z z", vary={"z": {"mount": beast("ridge_lizard", melee_defence=2)}})
    blow = board.preview(UseWeapon(board["Z"], board.mount("z"), "venom_bite")).clashes[0].blow
    assert blow.check[1].pool.setback == 2


@pytest.mark.parametrize(("symbols", "after"), [("FTTTTT", 5), ("FT", 3), ("FAA", 2), ("FF!", 0)])
def test_core_what_would_strain_a_vehicle_strains_the_beast(symbols, after):
    board = riding()
    strain(board.state, board.mount("Z"), 3, "test")
    board.symbols(symbols)
    board.order(bite(board))
    assert strain_of(board.state, board.mount("Z")) == after


def test_the_log_tells_beasts_from_horses():
    creatures = one(events.Start, Board("Z l").battle.log).creatures
    assert [creature.beast for creature in creatures] == [False, True, False, False]
