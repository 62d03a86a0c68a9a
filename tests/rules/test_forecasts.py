"""Forecasts and previews agree with icepool, with each other, and with what the rules then do."""

from collections import Counter

import icepool
import pytest

from game.grid.squares import E
from game.model.components import Health, Riding, Speed
from game.rules.attack import Attack
from game.rules.forecast import defended, undefended
from game.rules.saddle import Dismount
from game.rules.walking import Move
from tests.boards import Board, line


def blast(sides):
    return icepool.d(sides).explode(depth=2)


def fails(first, second, need):
    return float((icepool.d(first) + icepool.d(second)).probability("<", max(need, 3)))


def ride_by():
    board = Board("L . . . . . .\n. . . . s . .")
    board.give_turn("L")
    return board, Move(board["L"], line((0, 0), E, 6), deeds=((3, Attack(board["L"], board["s"])),))


def test_a_hook_at_a_moving_rider_agrees_with_icepool():
    board = Board("B . l .", vary={"l": {"tricks": ()}})
    board.put(board.mount("l"), Speed(3))
    board.give_turn("B")
    damage = (blast(8) + blast(8) - 4 - blast(6) - 1).clip(0, None)
    falls = fails(8, 8, 9) * fails(6, 6, 9)
    lives_through_a_fall = float(damage.probability(">", 0) - damage.probability(">=", 9))
    dies_of_a_fall = float(damage.probability(">=", 9) - damage.probability(">=", 16))
    expected = (float(damage.probability(">=", 16)) + dies_of_a_fall * falls, lives_through_a_fall * falls)

    attack = Attack(board["B"], board["l"])
    forecast = board.battle.forecast(attack, defended)
    (odds,) = board.battle.preview(attack).clashes[0].aims[0].defended
    assert (forecast.kill(board["l"]), forecast.unhorse(board["l"])) == pytest.approx(expected)
    assert (odds.kill, odds.unhorse) == pytest.approx(expected)
    assert forecast.hit(board["l"]) == pytest.approx(float(damage.probability(">", 0))) == odds.hit


@pytest.mark.parametrize("health", [1, 2, 4, 9, 16])
@pytest.mark.parametrize("striker", "BML")
def test_a_preview_agrees_with_the_forecast_of_the_same_blow(striker, health):
    board = Board(f"{striker} l .")
    horse = board.mount("l")
    board.put("l", Health(health, 16))
    board.put(horse, Health(health, 16), Speed(3))
    board.give_turn(striker)
    for target in (board["l"], horse):
        attack = Attack(board[striker], target)
        forecast, odds = (
            board.battle.forecast(attack),
            board.battle.preview(attack).clashes[0].aims[0].undefended,
        )
        assert (odds.kill, odds.unhorse) == pytest.approx(
            (forecast.kill(target), forecast.unhorse(board["l"]))
        )


def test_a_preview_of_a_ride_by_lists_each_blow_on_the_way():
    board, order = ride_by()
    clashes = board.battle.preview(order).clashes
    assert [(clash.blow.kind, clash.at, len(clash.aims)) for clash in clashes] == [
        ("brace", (3, 0), 2),
        ("melee", (3, 0), 1),
        ("reprisal", (5, 0), 2),
    ]


def test_a_preview_gives_the_chance_of_each_trial():
    board = Board("O . a")
    board.put(board.mount("O"), Speed(3))
    board.give_turn("O")
    ((trial, chance),) = board.battle.preview(Dismount(board["O"], (1, 0))).trials
    assert (trial.dc, chance) == (6, pytest.approx(1 - fails(6, 4, 6)))


@pytest.mark.parametrize("policy", [undefended, defended])
def test_a_forecast_of_a_ride_by_is_what_happens_over_many_seeds(policy):
    (board, order), trials = ride_by(), 1500
    battle, lancer, spearman = board.battle, board["L"], board["s"]
    forecast, seen = battle.forecast(order, policy), Counter()
    for seed in range(trials):
        with battle.imagine(seed):
            battle.apply(order)
            while battle.decision and (answers := battle.decision.answers):
                battle.apply(policy(board.state, answers))
            seen.update(
                hit=board.health("s") < 14,
                slain=not board.health("s"),
                through=board.at("L") == (6, 0),
                fallen=not board.get("L", Riding),
            )
    expected = {
        "hit": forecast.hit(spearman),
        "slain": forecast.kill(spearman),
        "through": forecast.chance(lambda outcome: outcome.moved.get(lancer) == (6, 0)),
        "fallen": forecast.kill(lancer) + forecast.unhorse(lancer),
    }
    for name, chance in expected.items():
        assert seen[name] / trials == pytest.approx(chance, abs=4 * (chance * (1 - chance) / trials) ** 0.5)
