"""The Dice section of the rulebook, with icepool as the oracle."""

from collections import Counter
from itertools import product

import icepool
import pytest

from game.dice import stream
from game.dice.chances import BlowDice, TrialDice
from game.dice.ladder import DOMINANCE, IMPOTENCE, LADDER, Modifier, Roll, modified

UP, DOWN = Modifier("Up", shift=DOMINANCE), Modifier("Down", shift=IMPOTENCE)


def faces(*rolls):
    left = list(rolls)
    return lambda sides: left.pop(0)


def exploding(roll):
    dice = (icepool.d(sides).explode(depth=2 if sides > 2 else 0) for sides in roll.dice)
    return sum(dice) + roll.bonus


@pytest.mark.parametrize(
    ("modifiers", "dice"),
    [
        ([UP], (3, 4, 6, 8, 10, 12, 12)),
        ([UP, UP], (3, 4, 6, 8, 10, 12, 12)),
        ([DOWN, DOWN], (2, 2, 3, 4, 6, 8, 10)),
        ([UP, UP, DOWN], LADDER),
    ],
)
def test_dominance_and_impotence_move_every_die_one_step_and_cancel(modifiers, dice):
    assert modified(LADDER, modifiers) == Roll(dice)


def test_bonuses_add_up():
    assert str(modified((6, 8), [Modifier("A", 2), Modifier("B", -3)])) == "d6+d8−1"


def test_a_trial_passes_at_its_dc_and_its_dice_do_not_explode():
    assert TrialDice(Roll((6, 4)), 8).throw(faces(4, 4)) == ((4, 4), True)
    assert TrialDice(Roll((6, 4)), 11).throw(faces(6, 4)) == ((6, 4), False)


def test_two_ones_always_fail():
    assert not TrialDice(Roll((6, 6), 9), 2).throw(faces(1, 1)).passed


def test_attack_and_defence_dice_explode_twice_at_most_but_a_d2_never_does():
    struck = BlowDice(Roll((6, 2), 1), 3, Roll((3,), 1)).throw(faces(6, 6, 6, 2, 3, 1))
    assert (struck.rolls, struck.roll, struck.defence, struck.damage) == ((18, 2), 21, 5, 13)


def test_a_hampered_defence_never_adds_to_the_damage():
    assert BlowDice(Roll((6, 6)), 0, Roll((6,), -4)).throw(faces(2, 3, 1)).damage == 5


@pytest.mark.parametrize(("first", "second"), list(product(LADDER, (2, 6, 12))))
def test_the_odds_of_a_trial_agree_with_icepool(first, second):
    for bonus, dc in product((0, -2), (2, 6, 9, 12)):
        oracle = icepool.map(
            lambda a, b, need=dc - bonus: a + b >= need and a + b > 2, icepool.d(first), icepool.d(second)
        )
        chance = TrialDice(Roll((first, second), bonus), dc).chance()
        assert chance == pytest.approx(float(oracle.probability(True)))


@pytest.mark.parametrize("attack", [Roll((2, 3)), Roll((6, 8), -4), Roll((10, 12), 4)])
@pytest.mark.parametrize("defence", [None, Roll((6,), 1), Roll((2,), -2)])
def test_the_odds_of_a_blow_agree_with_icepool(attack, defence):
    guard = exploding(defence).clip(0, None) if defence else 0
    oracle = (exploding(attack) - 2 - guard).clip(0, None)
    odds = BlowDice(attack, 2, defence).odds()
    assert odds.exactly == pytest.approx([float(oracle.probability(n)) for n in range(len(odds.exactly))])
    assert odds.mean == pytest.approx(float(oracle.mean()))
    assert odds.kill(7) == pytest.approx(float(oracle.probability(">=", 7)))
    assert odds.mean_up_to[min(5, len(odds.exactly) - 1)] == pytest.approx(float(oracle.clip(None, 5).mean()))
    assert sum(odds.up_to(5)) == pytest.approx(1)


def test_the_stream_is_fair_and_neighbouring_seeds_are_unrelated():
    pairs = Counter((stream.face(7, n, 6), stream.face(8, n, 6)) for n in range(7200))
    assert len(pairs) == 36
    assert all(150 < count < 250 for count in pairs.values())
