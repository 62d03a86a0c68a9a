"""Narrative dice, against icepool and a table of faces written out afresh."""

import json
from collections import Counter

import icepool
import pytest

from game.cli import main
from game.dice.ladder import Roll
from game.dice.narrative import CheckedBlow, Pool, Symbols

TABLE = {
    "boost": "-, -, S, SA, AA, A",
    "setback": "-, -, F, F, T, T",
    "ability": "-, S, S, SS, A, A, SA, AA",
    "difficulty": "-, F, FF, T, T, T, TT, FT",
    "proficiency": "-, S, S, SS, SS, A, SA, SA, SA, AA, AA, Sw",
    "challenge": "-, F, F, FF, FF, T, T, FT, FT, TT, TT, Fl",
}
POOLS = [Pool(ability=1), Pool(2, 1, 2), Pool(1, 1, 1, 1, 1, 1), Pool(0, 2, 0, 2, 0, 1), Pool(difficulty=2)]


def oracle(pool):
    """Net successes, net advantages, triumphs and despairs."""

    def worth(face):
        count = face.count
        return icepool.Vector((count("S") - count("F"), count("A") - count("T"), count("w"), count("l")))

    first, *rest = (icepool.Die([worth(face) for face in TABLE[die].split(", ")]) for die in pool.dice)
    return sum(rest, first)


def chance(die, test):
    return float(sum(die.probability(outcome) for outcome in die.outcomes() if test(outcome)))


@pytest.mark.parametrize("pool", POOLS, ids=str)
def test_a_pools_odds_agree_with_icepool(pool):
    expected = [chance(oracle(pool), lambda rolled, index=index: rolled[index] > 0) for index in (0, 2, 3)]
    assert list(pool.odds()) == pytest.approx(expected)


@pytest.mark.parametrize("pool", POOLS, ids=str)
def test_the_classes_of_outcome_agree_with_icepool(pool):
    expected, die = Counter(), oracle(pool)
    for rolled in die.outcomes():
        alike = (max(0, rolled[0]), int(rolled[1] / 2), rolled[2] > 0, rolled[3] > 0)
        expected[alike] += float(die.probability(rolled))
    ours = {(one.successes, one.pairs, one.triumphs > 0, one.despairs > 0): p for one, p in pool.outcomes()}
    assert ours == pytest.approx(dict(expected))


def test_the_damage_of_a_checked_blow_agrees_with_icepool():
    pool = Pool(2, 1, 2, boost=1)
    damage = icepool.map(
        lambda successes, guard: max(0, 7 + successes - 2 - guard - 1) if successes > 0 else 0,
        oracle(pool).marginals[0],
        icepool.d(6).explode(depth=2),
    )
    odds = CheckedBlow(pool, 7, 2, Roll((6,), 1)).odds()
    assert (odds.hit, odds.mean) == pytest.approx((float(damage.probability(">", 0)), float(damage.mean())))


def test_a_triumph_is_a_success_and_a_despair_a_failure_and_both_outlast_the_cancelling():
    rolled = Pool(proficiency=1, challenge=1).throw(lambda sides: 12)
    assert rolled == Symbols(0, 0, 1, 1, ("!", "X")) and not rolled.passed


def test_the_command_gives_the_odds(capsys):
    main(["odds", "check", "--ability", "2", "--proficiency", "1", "--difficulty", "2", "--json"])
    expected = {
        "pass": chance(oracle(POOLS[1]), lambda rolled: rolled[0] > 0),
        "triumph": 1 / 12,
        "despair": 0,
    }
    assert json.loads(capsys.readouterr().out) == pytest.approx(expected)
