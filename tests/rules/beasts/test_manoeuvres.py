"""Momentum, strain and the five manoeuvres."""

import pytest

from game.grid.squares import SE, E
from game.model import events
from game.model.components import Conditions, Facing, Riding, Speed
from game.rules.attack import Attack
from game.rules.beasts.driving import Drive
from game.rules.beasts.flying import Fly
from game.rules.beasts.momentum import Accelerate, Decelerate, PunchIt
from game.rules.beasts.strain import strain, strain_of
from game.rules.beasts.tactics import EvasiveManoeuvres, StayOnTarget
from game.rules.beasts.use_weapon import UseWeapon
from game.rules.blows import blow_of
from game.rules.gaits import Spur
from game.rules.orders import EndTurn, offers_of
from game.rules.saddle import Dismount
from game.rules.walking import Move, Sidestep
from tests.boards import Board, beast, line, one, only

LONG = "." * 40


def running(picture, speed, **settings):
    """The first unit of the picture is at this speed."""
    board = Board(picture, **settings)
    board.put(board.mount(next(filter(str.isalpha, picture))), Speed(speed))
    return board


def drive(board, letter, squares, kind=Drive, **more):
    return kind(board[letter], line(board.at(letter), E, squares), **more)


def test_a_ridden_beast_moves_only_by_driving():
    board = Board(f". R{LONG}a", vary={"R": {"tricks": ("spur",)}})
    for order in (drive(board, "R", 1, Move), Sidestep(board["R"], (0, 0)), Spur(board["R"], (8, 0))):
        assert "not something that this unit can do" in board.why_not(order)
    assert "needs speed 1" in board.why_not(drive(board, "R", 1))


def test_core_accelerate_and_decelerate_change_speed_by_1_within_its_limits():
    board = running(f"E{LONG}a", 1)
    board.order(Accelerate(board["E"]))
    assert (board.speed("E"), board.ap("E"), board.ap(board.mount("E"))) == (2, 2, 1)
    assert "top speed" in board.why_not(Accelerate(board["E"]))
    board.order(Decelerate(board["E"]))
    assert board.speed("E") == 1
    board = Board("E . a")
    assert "standing still" in board.why_not(Decelerate(board["E"]))


@pytest.mark.parametrize(("speed", "least", "most"), [(1, 1, 3), (2, 4, 6), (3, 7, 9), (4, 10, 12)])
def test_core_a_beast_drives_according_to_its_speed(speed, least, most):
    board = running(f"R{LONG}a", speed)
    assert [n for n in range(1, 15) if not board.why_not(drive(board, "R", n))] == [*range(least, most + 1)]
    assert sorted(len(offer.path) for offer in offers_of(board.state, board["R"], Drive)) == [
        *range(least, most + 1)
    ]
    assert {step.speed for step in only(events.Step, board.order(drive(board, "R", most)))} == {speed}
    assert (board.ap("R"), board.ap(board.mount("R"))) == (2, 1)


def test_it_drives_once_a_turn_keeps_its_speed_and_changes_it_only_beforehand():
    board = running(f"R{LONG}a", 2)
    board.order(drive(board, "R", 4))
    assert "this turn's move" in board.why_not(drive(board, "R", 4))
    assert "only before" in board.why_not(Accelerate(board["R"]))
    board.next_round()
    assert board.speed("R") == 2


def test_from_x3_it_runs_straight_after_a_veer_of_45_degrees_at_most():
    board = running("\n".join(["R" + "." * 9, *["." * 10] * 8, "a" + "." * 9]), 3)
    assert "straight line" in board.why_not(Drive(board["R"], (*line((0, 0), E, 6), (7, 1))))
    board.order(Drive(board["R"], line((0, 0), SE, 7)))
    assert board.get(board.mount("R"), Facing).direction == SE


def test_core_a_beasts_veer_is_a_turn_and_costs_1_of_its_ap():
    picture, untaught = "\n".join(["R" + "." * 9, *["." * 10] * 8, "a" + "." * 9]), {"R": {"tricks": ()}}
    board = running(picture, 3, vary=untaught)
    spent = only(events.Spend, board.order(Drive(board["R"], line((0, 0), SE, 7))))
    assert [(each.who, each.ap, each.on) for each in spent] == [
        (board.mount("R"), 1, "drive"),
        (board.mount("R"), 1, "turn"),
    ]
    board = running(picture, 2, vary=untaught)
    board.order(Accelerate(board["R"]))
    assert "takes 2 AP" in board.why_not(Drive(board["R"], line((0, 0), SE, 7)))
    assert {offer.path[0] for offer in offers_of(board.state, board["R"], Drive)} == {(1, 0)}


@pytest.mark.parametrize("speed", [2, 3])
def test_core_a_flier_passes_over_ground_and_creatures_and_lands_on_a_free_square(speed):
    board = running("K ~ # a | ^ . A . .", speed)
    assert "free square" in board.why_not(drive(board, "K", 7, Fly))
    squares = 3 * speed
    assert not only(events.Trial, board.order(drive(board, "K", squares, Fly)))
    assert board.at("K") == (squares, 0)


def test_a_flier_speared_over_water_comes_down_where_it_last_could():
    board = running("K . ~ ~ . .\n. . . . s .", 2)
    happened = board.order(drive(board, "K", 5, Fly), dice=(5, 5))
    assert one(events.Shift, happened).to == board.at("K") == (1, 0)


def test_core_punch_it_goes_straight_to_top_speed_for_1_strain_a_point():
    board = running(f"R{LONG}a", 1)
    assert one(events.Spend, board.order(PunchIt(board["R"]))) == events.Spend(
        board.mount("R"), 1, "punch_it"
    )
    assert (board.speed("R"), strain_of(board.state, board.mount("R"))) == (4, 3)


@pytest.mark.parametrize("order", [PunchIt, EvasiveManoeuvres, StayOnTarget])
@pytest.mark.parametrize(("silhouette", "allowed"), [(0, False), (1, True), (4, True), (5, False)])
def test_core_they_need_a_silhouette_of_1_to_4(order, silhouette, allowed):
    board = running("R . a", 3, vary={"R": {"mount": beast("runner_bird", silhouette=silhouette)}})
    assert (board.why_not(order(board["R"])) is None) == allowed


@pytest.mark.parametrize("order", [EvasiveManoeuvres, StayOnTarget])
def test_core_evading_and_staying_on_target_need_speed_3(order):
    board = running("R . a", 2)
    assert "needs speed 3" in board.why_not(order(board["R"]))


@pytest.mark.parametrize(("speed", "strained"), [(0, 1), (1, 2), (4, 5)])
def test_one_that_does_not_drive_pulls_up_and_strains_and_one_that_stands_rests(speed, strained):
    board = running("R . a", speed)
    strain(board.state, board.mount("R"), 2, "test")
    board.order(EndTurn(board["R"]))
    assert (board.speed("R"), strain_of(board.state, board.mount("R"))) == (0, strained)


def test_past_its_threshold_it_is_helpless_and_throws_its_rider_until_it_has_rested():
    board = running(". Z . . l", 3)
    lizard = board.mount("Z")
    strain(board.state, lizard, 6, "test")
    assert board.get("Z", Riding)
    assert one(events.Fall, board.order(EndTurn(board["Z"])))
    assert (board.get(lizard, Conditions).helpless, board.ap(lizard)) == (True, 0)
    later = [event for _ in range(3) for event in board.next_round()]
    assert [event.strain for event in only(events.Strain, later)] == [7, 6]
    assert not board.get(lizard, Conditions).helpless


def test_riderless_it_drops_to_0():
    board = running("R . a", 4)
    board.order(Dismount(board["R"], (1, 0)))
    assert (board.speed(board.mount("R")), strain_of(board.state, board.mount("R"))) == (0, 0)


def test_a_steady_shot_rules_out_speeding_up_to_x3():
    board = running("R . . a", 2)
    board.order(Attack(board["R"], board["a"]), dice=(1, 1))
    assert "rules out" in board.why_not(PunchIt(board["R"]))


def shifts(board):
    """Dominance and Impotence on the spearman's blow at the rider, and on the rider's at the spearman."""
    found = []
    for who, target in (("s", "Z"), ("Z", "s")):
        swing = Attack(board[who], board[target]).swing(board.state)
        found.append(sum(modifier.shift for modifier in blow_of(board.state, swing).modifiers))
    return tuple(found)


@pytest.mark.parametrize(
    ("order", "timeline"),
    [
        (EvasiveManoeuvres, [(-1, -1), (-1, -1), (0, -1), (0, 0)]),
        (StayOnTarget, [(1, 1), (1, 1), (0, 0), (0, 0)]),
    ],
)
def test_core_how_long_they_make_attacks_harder_or_better(order, timeline):
    board = running("Z s . l", 3)
    board.order(order(board["Z"]))
    assert (board.ap("Z"), board.ap(board.mount("Z"))) == (1, 2)
    seen = [shifts(board)]
    board.next_round()
    seen.append(shifts(board))
    board.order(EndTurn(board["Z"]))
    seen.append(shifts(board))
    board.next_round()
    assert [*seen, shifts(board)] == timeline


def test_core_on_a_check_each_is_one_upgrade_and_they_do_not_cancel():
    board = running("Z z", 3)
    board.put(board.mount("z"), Speed(3))
    attack = UseWeapon(board["Z"], board["z"], "venom_bite")
    before = board.preview(attack).clashes[0].blow.check[1].pool
    board.order(StayOnTarget(board["Z"]))
    board.give_turn("z")
    board.order(EvasiveManoeuvres(board["z"]))
    after = blow_of(board.state, attack.swing(board.state)).check[1].pool
    assert (after.proficiency - before.proficiency, after.challenge - before.challenge) == (1, 1)


@pytest.mark.parametrize("ground", "~#|")
@pytest.mark.parametrize("speed", [2, 3])
def test_a_flier_lands_only_where_there_is_room_to_stand(speed, ground):
    board = running("K" + ground * 9 + "a", speed)
    assert board.why_not(drive(board, "K", 3 * speed, Fly))
    assert not offers_of(board.state, board["K"], Fly)
