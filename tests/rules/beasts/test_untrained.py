"""Untrained beasts, and training them."""

import pytest
from msgspec.structs import replace

from game.dice.narrative import FACES, Pool
from game.model import events
from game.model.components import Riding, Speed
from game.rules.beasts.momentum import Accelerate
from game.rules.beasts.training import cannot_train, train, training_check
from game.rules.beasts.use_weapon import UseWeapon
from game.rules.saddle import Mount
from tests.boards import Board, beast, library, one, only


def astride(picture, **changes):
    return Board(picture, vary={"S": {"mount": beast("aurochs", tack=True, **changes)}})


@pytest.mark.parametrize(("symbols", "seated"), [("S", True), ("F", False)])
def test_core_mounting_one_takes_an_average_survival_check(symbols, seated):
    board = Board("S U . a", vary={"U": {"tack": True}})
    board.symbols(symbols)
    happened = board.order(Mount(board["S"], board["U"]))
    assert one(events.Check, happened).pool == Pool(3, 0, 2, boost=1) and not only(events.Trial, happened)
    assert bool(board.get("S", Riding)) == seated


def test_only_trained_mount_makes_a_beast_trained():
    for changes, checks in (({"training": "mount"}, 1), ({"trained_mount": 1}, 0)):
        board = Board("S U . a", vary={"U": changes})
        assert len(only(events.Check, board.order(Mount(board["S"], board["U"])))) == checks


def test_core_every_check_on_it_is_upgraded_for_its_cunning_and_each_turn_begins_with_one():
    board = astride("S a", cunning=2)
    board.symbols("S", "S")
    checks = only(events.Check, board.order(UseWeapon(board["S"], board["a"], "horns")))
    assert [(check.purpose, check.pool.challenge) for check in checks] == [
        ("unwilling", 2),
        ("use_weapon", 2),
    ]


@pytest.mark.parametrize(("symbols", "attacks"), [("F", 0), ("X", 1)])
def test_core_a_failure_throws_the_rider_and_with_a_despair_the_beast_attacks_them(symbols, attacks):
    board = astride(". S . a")
    ox = board.mount("S")
    board.put(ox, Speed(2))
    board.symbols(symbols)
    happened = board.order(Accelerate(board["S"]))
    assert one(events.Fall, happened) and only(events.Harm, happened)[0].damage == 2 + 2
    assert [(one.who, one.target) for one in only(events.Attack, happened)] == [(ox, board["S"])] * attacks
    assert board.ap(ox) == 2


@pytest.mark.parametrize(("lane", "end", "speed"), [("." * 12, 9, 3), ("....~.......", 4, 0)])
def test_core_a_pass_with_a_despair_bolts_at_top_speed_until_something_stops_it(lane, end, speed):
    board = astride(f"S{lane}a")
    board.symbols("SSX")
    assert one(events.Bolt, board.order(Accelerate(board["S"]), dice=(3,))).facing == "E"
    assert (board.at("S"), board.speed("S"), board.ap(board.mount("S"))) == ((end, 0), speed, 0)
    assert board.get("S", Riding)


def test_the_forecast_of_a_wild_ride_knows_the_chance_of_a_throw():
    board = astride(". S . . a")
    order = Accelerate(board["S"])
    ((_, odds),) = board.preview(order).checks
    forecast = board.battle.forecast(order)
    assert forecast.unhorse(board["S"]) + forecast.kill(board["S"]) == pytest.approx(1 - odds.passing)


TRAINER = replace(library().kinds["spearman"], mastery="skilled", intelligence=8)


def schooled(animal, **showing):
    """Each sort of die shows the faces given for it, and then blanks."""
    dice, faces = (
        training_check(TRAINER, animal).pool.dice,
        {die: list(some) for die, some in showing.items()},
    )
    rolls = [FACES[die].index(faces[die].pop() if faces.get(die) else "") + 1 for die in dice]
    return train(TRAINER, animal, lambda sides: rolls.pop(0))


def test_core_training_takes_four_weeks_and_a_hard_check_upgraded_for_willpower():
    ox = beast("aurochs", willpower=2)
    assert training_check(TRAINER, ox).pool == Pool(1, 3, 1, 2)
    result = schooled(ox, ability=["S"])
    assert (result.beast.trained_mount, result.weeks, result.injured) == (1, 4, False)
    assert result.beast.trained and not ox.trained


def test_core_a_triumph_gives_trained_mount_2():
    assert schooled(beast("aurochs"), proficiency=["!"]).beast.trained_mount == 2


@pytest.mark.parametrize(
    ("showing", "weeks"),
    [
        ({"proficiency": ["SA"]}, 4),
        ({"proficiency": ["SA", "AA"]}, 3),
        ({"proficiency": ["AA"] * 3, "ability": ["AA"]}, 1),
        ({"challenge": ["TT", "TT"], "difficulty": ["T"]}, 6),
    ],
)
def test_core_pairs_of_advantages_and_threats_change_the_weeks(showing, weeks):
    assert schooled(beast("aurochs"), **showing).weeks == weeks


def test_core_a_despair_injures_the_trainer_and_a_failure_is_for_ever():
    passed = schooled(beast("aurochs"), ability=["SS"], challenge=["X"])
    assert passed.injured and passed.beast.trained_mount == 1
    assert "never" in cannot_train(schooled(beast("aurochs")).beast)


def test_core_retraining_adds_a_rank_and_takes_twice_as_long_as_the_time_before():
    once = schooled(beast("aurochs"), proficiency=["SA", "A"])
    twice = schooled(once.beast, ability=["S"])
    failed = schooled(twice.beast)
    assert [(one.weeks, one.beast.trained_mount) for one in (once, twice, failed)] == [
        (3, 1),
        (6, 2),
        (12, 2),
    ]
    assert cannot_train(failed.beast) is None
