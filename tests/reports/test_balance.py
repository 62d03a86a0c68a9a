from collections import Counter

import pytest
from scipy.stats import binomtest

from game.content.battles import load_battle
from game.model.components import Health
from game.reports.fairness import rate, verdict
from game.reports.tally import Tally, tally_of
from game.sim.match import fight
from tests.content.mapmaking import battle, save, unit


@pytest.mark.parametrize(("wins", "battles"), [(0, 10), (7, 20), (493, 1000), (5, 5)])
def test_the_interval_is_wilsons(wins, battles):
    wanted = binomtest(wins, battles).proportion_ci(method="wilson")
    assert rate(wins, battles) == pytest.approx((wins / battles, wanted.low, wanted.high), abs=1e-6)


@pytest.mark.parametrize(
    ("wins", "draws", "headline"),
    [
        ({"A": 255, "B": 245}, 9, "A fair fight"),
        ({"A": 53, "B": 47}, 0, "Probably a fair fight"),
        ({"A": 4, "B": 1}, 0, "Too few battles to tell"),
        ({"A": 200, "B": 300}, 0, "It leans towards B"),
        ({"A": 90, "B": 10}, 0, "Unfair: it favours A"),
        ({"A": 210, "B": 200, "C": 90}, 0, "Unfair: it is hard on C"),
        ({"A": 0, "B": 0}, 3, "Mostly a stalemate"),
    ],
)
def test_the_verdict_claims_no_more_than_the_battles_show(wins, draws, headline):
    assert verdict(wins, draws).headline == headline


def test_a_tally_agrees_with_how_the_battles_ended(tmp_path):
    units = (
        unit(0, 0),
        unit(0, 1, kind="billman"),
        unit(3, 3, "red", "horse_archer"),
        unit(4, 3, "red", "spearman"),
    )
    scenario = load_battle(save(tmp_path, battle(*units))).scenario
    total, lost, downs = Tally(), Counter(), Counter()
    for seed in range(8):
        ended = fight(scenario, {"blue": "random", "red": "random"}, seed)
        total.add(tally_of(ended.log))
        for creature in ended.log[0].creatures:
            health = ended.state.get(creature.id, Health).now
            lost[creature.id] += creature.health - health
            downs[creature.id] += health == 0
    assert total.battles == total.lengths.total() == 8
    assert (+total.taken, total.downs) == (+lost, +downs)
    assert 0 < total.dealt.total() <= total.taken.total()
    assert 0 < total.felled.total() <= total.deaths.total() == downs.total()
    assert not {(2, 2), (5, 1)} & (total.steps.keys() | total.deaths.keys())
