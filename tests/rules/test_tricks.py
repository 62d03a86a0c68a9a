"""The six Riding tricks."""

import pytest

from game.content.findings import Findings
from game.content.kind_checks import check_kind, varied
from game.grid.squares import NE, SE, E, N, W
from game.model import events
from game.model.components import Facing, Speed
from game.model.statblocks import MASTERIES
from game.problems import BadInputError
from game.rules.assaults import assaults
from game.rules.attack import Attack
from game.rules.gaits import Gallop, Spur
from game.rules.saddle import Dismount, Mount
from game.rules.saddle_hang import SaddleHang, SitUp
from game.rules.turning import Turn
from game.rules.walking import Move
from tests.boards import Board, library, line, one, only

LONG = "." * 50


def spurred(picture=f"L{LONG}a\n.{LONG}.", **settings):
    board = Board(picture, **settings)
    board.order(Spur(board["L"], (7, 0)))
    board.next_round()
    return board


@pytest.mark.parametrize("tier", range(7))
def test_core_a_rider_knows_one_trick_for_each_tier_of_mastery(tier):
    assert len(varied(library().kinds["lancer"], {"mastery": MASTERIES[tier]}, library()).tricks) == tier


@pytest.mark.parametrize(
    ("tricks", "complaint"), [(("gallop",), "needs Spur"), (("spur", "at_speed"), "more tricks than")]
)
def test_core_gallop_needs_spur_and_mastery_limits_the_tricks(tricks, complaint):
    findings = Findings()
    kind = varied(library().kinds["lancer"], {"mastery": "untrained", "tricks": tricks}, library())
    check_kind(kind, library(), findings.at("kinds.toml"))
    with pytest.raises(BadInputError, match=complaint):
        findings.refuse_errors()


def test_core_a_trick_is_only_for_those_who_know_it():
    board = Board(f"L{LONG}a", vary={"L": {"tricks": ()}})
    assert board.why_not(Spur(board["L"], (7, 0)))
    assert board.why_not(SaddleHang(board["L"]))


@pytest.mark.parametrize(("squares", "speed"), [(7, 3), (9, 3), (10, 4), (12, 4)])
def test_core_spur_runs_at_x3_or_x4_for_2_of_the_mounts_ap(squares, speed):
    board = Board(f"L{LONG}a")
    steps = only(events.Step, board.order(Spur(board["L"], (squares, 0))))
    assert [step.speed for step in steps] == [speed] * squares
    assert (board.ap("L"), board.ap(board.mount("L"))) == (2, 0)


def test_core_spur_is_a_straight_line_within_its_band():
    board = Board(f"L{LONG}a\n.{LONG}.")
    assert "straight line" in board.why_not(Spur(board["L"], (8, 1)))
    assert "7 to 12" in board.why_not(Spur(board["L"], (6, 0)))
    assert "7 to 12" in board.why_not(Spur(board["L"], (13, 0)))


def test_spur_may_veer_45_degrees_and_no_more():
    board = Board(f"L{LONG}a", vary={"L": {"facing": N}})
    assert board.why_not(Spur(board["L"], (7, 0)))
    board.put(board.mount("L"), Facing(NE))
    board.order(Spur(board["L"], (7, 0)))
    assert board.get(board.mount("L"), Facing).direction == E


@pytest.mark.parametrize("obstacle", ",;-^~#Ss")
def test_a_lane_must_be_clear_of_creatures_and_slow_ground(obstacle):
    board = Board(f"L..{obstacle}......a")
    assert board.why_not(Spur(board["L"], (7, 0)))


def test_a_mount_at_x3_cannot_turn_again_even_for_free_but_slows_freely_next_round():
    board = Board(f"O{LONG}a")
    board.order(Spur(board["O"], (9, 0)))
    assert "cannot turn" in board.why_not(Turn(board["O"], W))
    board.next_round()
    board.order(Move(board["O"], ((8, 0),), (W,)))
    assert board.speed("O") == 1


@pytest.mark.parametrize(("squares", "speed"), [(13, 5), (15, 5), (16, 6), (18, 6)])
def test_core_gallop_runs_at_x5_or_x6_for_2_of_the_mounts_ap(squares, speed):
    board = spurred()
    board.order(Gallop(board["L"], (7 + squares, 0)))
    assert (board.speed("L"), board.ap("L"), board.ap(board.mount("L"))) == (speed, 2, 0)


def test_a_gallop_may_charge_home_short_of_its_length_but_only_to_an_enemy():
    board = spurred("L" + "." * 12 + "a" + "." * 14)
    assert [order.to for order in Gallop.offers(board.state, board["L"])] == [(12, 0)]
    assert "come beside an enemy" in board.why_not(Gallop(board["L"], (11, 0)))
    board.order(Gallop(board["L"], (12, 0)))
    assert board.speed("L") == 5


def test_a_gallop_that_has_come_beside_an_enemy_may_pull_up_anywhere_after():
    board = spurred("L" + "." * 20 + "\n" + "." * 12 + "a" + "." * 8)
    assert [order.to[0] for order in Gallop.offers(board.state, board["L"])] == list(range(11, 21))


@pytest.mark.parametrize(("run", "to", "may_defend"), [(Spur, 19, True), (Gallop, 19, False)])
def test_nobody_defends_against_a_charge_at_x5(run, to, may_defend):
    board = spurred("L" + "." * 20 + "\n" + "." * 12 + "mm" + "." * 7)
    charge = run(board["L"], (to, 0), deeds=((5, Attack(board["L"], board.state.bodies[12, 1])),))
    (aim,) = next(clash.aims for clash in board.preview(charge).clashes if clash.blow.charging)
    assert len(aim.defended) == 2 * may_defend


def test_a_foe_left_behind_does_not_let_a_gallop_pull_up():
    board = spurred("L" + "." * 20 + "\n" + "." * 6 + "a" + "." * 14)
    assert [order.to[0] for order in Gallop.offers(board.state, board["L"])] == [20]


def test_a_gallop_charges_from_its_first_square():
    board = spurred("L" + "." * 20 + "\n" + "." * 7 + "a" + "." * 13)
    board.give_turn("L")
    at_once = next(
        way for way in assaults(board.state, board["L"], board["a"]) if isinstance(way.order, Gallop)
    )
    attack = one(events.Attack, board.order(at_once.order))
    assert (attack.start, attack.charge, attack.dice) == ((7, 0), True, (10, 10))


def test_core_gallop_needs_x3_or_x4_in_the_round_before():
    board = Board(f"L{LONG}a")
    assert "round before" in board.why_not(Gallop(board["L"], (13, 0)))
    board = spurred()
    board.next_round()
    assert "round before" in board.why_not(Gallop(board["L"], (20, 0)))
    board = spurred()
    board.order(Gallop(board["L"], (20, 0)))
    board.next_round()
    assert "round before" in board.why_not(Gallop(board["L"], (33, 0)))


def test_core_the_two_runs_make_one_straight_line():
    rows = "\n".join(["L" + "." * 24, *["." * 25] * 14, "a" + "." * 24])
    board = spurred(rows, vary={"L": {"tricks": ("spur", "gallop", "guide_with_knees")}})
    assert "straight on" in board.why_not(Gallop(board["L"], (20, 13)))
    board.order(Turn(board["L"], SE))
    assert "straight on" in board.why_not(Gallop(board["L"], (20, 13)))


@pytest.mark.parametrize(("ground", "allowed"), [(".", False), ("=", True)])
def test_in_the_rain_only_a_road_bears_a_gallop(ground, allowed):
    board = spurred(f"L{ground * 30}a", weather="rain")
    assert (board.why_not(Gallop(board["L"], (20, 0))) is None) == allowed


def test_core_at_speed_takes_no_trial_to_get_on_or_off():
    board = Board("L . . a\n. . . .")
    board.put(board.mount("L"), Speed(6))
    happened = board.order(Dismount(board["L"], (0, 1)))
    board.put(board.mount("L"), Speed(6))
    happened += board.order(Mount(board["L"], board.mount("L")))
    assert one(events.Mount, happened) and not only(events.Trial, happened)


def test_core_guide_with_knees_turns_for_nothing_and_frees_both_hands():
    board = Board("H . . . a")
    board.order(Turn(board["H"], NE))
    assert board.ap(board.mount("H")) == 2
    board.order(Move(board["H"], ((1, 0),)))
    assert board.why_not(Attack(board["H"], board["a"])) is None


def test_without_it_two_hands_and_a_moving_mount_do_not_go_together_in_either_order():
    board = Board("H . . . a", vary={"H": {"tricks": ()}})
    shot, step = Attack(board["H"], board["a"]), Move(board["H"], ((1, 0),))
    assert "two-handed" in board.why_not(Move(board["H"], step.path, deeds=((0, shot),)))
    board.order(step)
    assert "two-handed" in board.why_not(shot)
    board.next_round()
    board.order(shot, dice=(1, 1))
    assert "two-handed" in board.why_not(Move(board["H"], line((1, 0), E, 1)))


def test_core_saddle_hang_turns_missiles_onto_the_mount_and_stops_the_rider_attacking():
    board = Board("H . . a\n. . . s")
    rider, archer = board["H"], board["a"]
    board.order(SaddleHang(rider))
    assert board.ap("H") == 1
    assert "must take the mount" in board.why_not(Attack(archer, rider))
    assert board.why_not(Attack(archer, board.mount("H"))) is None
    assert "Saddle Hang" in board.why_not(Attack(rider, archer))
    board.order(SitUp(rider))
    assert board.ap("H") == 0
    assert board.why_not(Attack(archer, rider)) is None


def test_a_hanging_rider_can_still_be_struck_in_melee():
    board = Board("H s")
    board.order(SaddleHang(board["H"]))
    assert board.why_not(Attack(board["s"], board["H"])) is None


@pytest.mark.parametrize(("tricks", "allowed"), [((), False), (("saddle_turn",), True)])
@pytest.mark.parametrize("picture", ["a L", "a .\n. L", "a . . H", "a .\n. .\n. H"])
def test_core_only_saddle_turn_attacks_into_the_rear_arc(picture, tricks, allowed):
    rider = picture[-1]
    board = Board(picture, vary={rider: {"tricks": tricks}})
    reason = board.why_not(Attack(board[rider], board["a"]))
    assert reason is None if allowed else "rear arc" in reason


@pytest.mark.parametrize("picture", ["a\nL", "a .\n. .\n. .\n. H"])
def test_the_flanks_are_not_in_the_rear_arc(picture):
    board = Board(picture, vary={picture[-1]: {"tricks": ()}})
    assert board.why_not(Attack(board[picture[-1]], board["a"])) is None
