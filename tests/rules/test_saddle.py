"""In and out of the saddle."""

import pytest
from msgspec.structs import replace

from game.model import events
from game.model.components import Allegiance, Conditions, Health, Riding, Speed, Wielding
from game.rules.attack import Attack
from game.rules.conditions import afflict
from game.rules.falls import fall
from game.rules.orders import EndTurn
from game.rules.recovery import BreakFree, Stand
from game.rules.saddle import Dismount, Mount
from game.rules.walking import Move
from tests.boards import Board, library, one, only

AFOOT = {"O": {"mount": None}}


def test_core_climbing_on_or_off_a_trained_animal_costs_the_rider_1_ap():
    board = Board("S W . a")
    happened = board.order(Mount(board["S"], board["W"]))
    assert (board.at("S"), board.ap("S")) == ((1, 0), 1)
    happened += board.order(Dismount(board["S"], (2, 0)))
    assert (board.at("S"), board.ap("S"), board.ap("W")) == ((2, 0), 0, 2)
    assert not only(events.Trial, happened)


def test_a_rider_mounts_from_the_next_square_and_dismounts_into_a_free_one():
    board = Board("S . W L a")
    assert "neighbouring" in board.why_not(Mount(board["S"], board["W"]))
    assert "free" in board.why_not(Dismount(board["L"], (2, 0)))


def test_core_any_other_animal_demands_a_riding_trial_to_mount_at_its_own_dc():
    board = Board("O C . a", vary=AFOOT | {"C": {"training": "none", "ride_dc": 9}})
    trial = one(events.Trial, board.order(Mount(board["O"], board["C"]), dice=(4, 4)))
    assert (trial.purpose, trial.dice, trial.dc, board.ap("O"), board.at("O")) == (
        "unwilling",
        (6, 4),
        9,
        1,
        (0, 0),
    )
    board.order(Mount(board["O"], board["C"]), dice=(5, 4))
    assert board.get("O", Riding)


@pytest.mark.parametrize(("dice", "at"), [((5, 4), (1, 0)), ((1, 2), (0, 0))])
def test_core_and_a_trial_to_ride_it_each_turn(dice, at):
    wild = replace(library().kinds["courser"], training="none")
    board = Board("O . . a", vary={"O": {"mount": wild}})
    assert one(events.Trial, board.order(Move(board["O"], ((1, 0),)), dice=dice)).dc == wild.ride_dc
    assert board.at("O") == at


def test_an_enemys_loose_horse_resists_until_it_is_mounted_and_then_changes_sides():
    board = Board("S w . a")
    trial = one(events.Trial, board.order(Mount(board["S"], board["w"]), dice=(6, 2)))
    assert trial.dice == (6, 2) and not trial.passed
    board = Board("O w . a", vary=AFOOT)
    board.order(Mount(board["O"], board["w"]), dice=(6, 4))
    assert board.get("w", Allegiance).side == 0
    assert not only(events.Trial, board.next_round() + board.next_round())


@pytest.mark.parametrize(("speed", "dc"), [(1, 2), (2, 4), (3, 6), (4, 8), (5, 10), (6, 12)])
def test_core_getting_on_or_off_a_moving_mount_takes_a_riding_trial(speed, dc):
    board = Board("O . . a", vary={"O": {"physique": 12}})
    horse, trials = board.mount("O"), []
    for order in (Dismount(board["O"], (1, 0)), Mount(board["O"], horse)):
        board.put(horse, Speed(speed))
        trials.append(one(events.Trial, board.order(order, dice=(10, 2))))
    assert [(trial.purpose, trial.dc, trial.speed, trial.dice) for trial in trials] == [
        (purpose, dc, speed, (12, 4)) for purpose in ("dismount", "mount")
    ]


@pytest.mark.parametrize(("armour", "health"), [(0, 10), (2, 8)])
def test_a_failed_dismount_is_a_fall_for_the_speed_and_the_armour(armour, health):
    board = Board("O . . a", vary={"O": {"armour": armour}})
    board.put(board.mount("O"), Speed(4))
    board.order(Dismount(board["O"], (1, 0)), dice=(3, 4))
    assert (board.at("O"), board.health("O"), board.ap("O")) == ((1, 0), health, 1)
    assert board.get("O", Conditions).prone


@pytest.mark.parametrize(("speed", "falls"), [(2, False), (3, True)])
def test_a_failed_mount_is_a_fall_from_x3(speed, falls):
    board = Board("S W . a")
    board.put("W", Speed(speed))
    assert bool(only(events.Fall, board.order(Mount(board["S"], board["W"]), dice=(1, 2)))) == falls


def test_getting_off_along_the_way_is_at_the_moves_speed_and_ends_it():
    board = Board("O . . . . . a\n. . . . . . .")
    path = tuple((x, 0) for x in range(1, 6))
    happened = board.order(Move(board["O"], path, deeds=((2, Dismount(board["O"], (2, 1))),)), dice=(2, 2))
    assert one(events.Trial, happened).speed == 2
    assert (board.at("O"), board.at(board.mount("O"))) == ((2, 1), (2, 0))


@pytest.mark.parametrize("condition", ["impaired", "restricted"])
@pytest.mark.parametrize(("dice", "seated"), [((6, 5), True), ((4, 4), False)])
def test_core_reaching_tier_2_threatens_the_seat_at_the_dc_that_inflicted_it(condition, dice, seated):
    board = Board(". L . a", vary={"L": {"tricks": ()}})
    afflict(board.state, board["L"], condition, 1, 5)
    assert not only(events.Trial, board.battle.log)
    board.dice(*dice)
    afflict(board.state, board["L"], condition, 1, 9)
    trial = one(events.Trial, board.battle.log)
    assert (trial.purpose, trial.dc, bool(board.get("L", Riding))) == ("stay_mounted", 9, seated)
    assert board.get("L", Conditions).prone != seated


@pytest.mark.parametrize("condition", ["impaired", "restricted"])
def test_core_a_helpless_rider_is_unhorsed_with_no_trial(condition):
    board = Board(". L . a")
    afflict(board.state, board["L"], condition, 3, 2)
    assert one(events.Fall, board.battle.log) and not only(events.Trial, board.battle.log)


def felled(*trial, tricks=(), **changes):
    board = Board("M L s .\n. . . .", vary={"L": {"tricks": tricks, **changes}})
    board.put(board.mount("L"), Health(1, 16), Speed(3))
    return board, board.order(Attack(board["s"], board.mount("L")), dice=(2, 2, *trial))


@pytest.mark.parametrize(("dice", "pinned"), [((4, 4), 0), ((4, 3), 2)])
def test_core_a_dead_mount_pins_its_rider_unless_they_pass_strength_at_dc_8(dice, pinned):
    board, happened = felled(*dice)
    trial = one(events.Trial, happened)
    assert (trial.purpose, trial.dice, trial.dc) == ("avoid_pin", (8, 8), 8)
    assert (board.get("L", Conditions).restriction, board.at("L"), board.health("L")) == (pinned, (1, 0), 9)
    assert board.state.ground[1, 0].name == "rough"


def test_core_pinned_tiers_never_wear_off_and_each_pass_frees_one():
    board, _ = felled(1, 2)
    for _ in range(4):
        board.next_round()
    assert board.get("L", Conditions).pinned == 2 and board.why_not(Stand(board["L"]))
    struggle = BreakFree(board["L"], board["L"])
    assert one(events.Trial, board.order(struggle, dice=(4, 4))).dc == 8
    assert (board.get("L", Conditions).pinned, board.ap("L")) == (1, 1)
    assert "one try" in board.why_not(struggle)
    board.next_round()
    board.order(struggle, dice=(4, 3))
    assert board.get("L", Conditions).pinned == 1


def test_core_an_ally_next_to_them_may_try_at_the_same_price():
    board, _ = felled(1, 2)
    trial = one(events.Trial, board.order(BreakFree(board["M"], board["L"]), dice=(4, 4)))
    assert (trial.who, trial.dc, board.ap("M"), board.get("L", Conditions).pinned) == (board["M"], 8, 1, 1)
    assert board.why_not(BreakFree(board["M"], board["L"]))
    assert board.why_not(BreakFree(board["s"], board["L"]))


def test_core_a_riderless_mount_has_its_own_turn_and_one_trained_for_war_fights_on():
    board = Board("L a\n. .")
    horse = board.mount("L")
    board.order(Dismount(board["L"], (0, 1)))
    board.next_round()
    while horse not in board.battle.decision.units:
        board.battle.apply(EndTurn(board.battle.decision.units[0]))
    assert only(events.Initiative, board.battle.log)[-1].phase == "moderate"
    attack = one(events.Attack, board.order(Attack(horse, board["a"])))
    assert (attack.weapon, attack.facing) == ("hooves", None)


def test_any_other_stands_by_a_master_who_is_near_and_otherwise_bolts():
    board = Board(". . . . . O s\nS . . . . . .")
    horse = board.mount("O")
    board.order(Dismount(board["O"], (5, 1)))
    board.next_round()
    board.next_round()
    assert board.at(horse) == (5, 0)
    board.put("O", Health(1, 14))
    board.order(Attack(board["s"], board["O"]), dice=(3, 3))
    board.next_round()
    board.next_round()
    assert board.at(horse)[0] < 3


def test_a_bolting_horse_that_is_stopped_on_a_spear_is_never_left_waiting_for_orders():
    board = Board("m . C . . . . . . . . . A\n# # # # # s # # # # # # #", vary={"m": {"name": "billman"}})
    for _ in range(12):
        assert board["C"] not in board.battle.decision.units
        decision = board.battle.decision
        board.battle.apply(EndTurn(decision.units[0]) if decision.units else decision.answers[-1])
    assert "brace" in [attack.kind for attack in only(events.Attack, board.battle.log)]


@pytest.mark.parametrize(("tricks", "prone", "health"), [(("at_speed",), False, 16), ((), True, 9)])
def test_a_rider_who_knows_at_speed_lands_standing_and_unhurt(tricks, prone, health):
    board = Board(". L . a", vary={"L": {"tricks": tricks}})
    board.put(board.mount("L"), Speed(3))
    fall(board.state, board["L"])
    assert (board.get("L", Conditions).prone, board.health("L")) == (prone, health)


@pytest.mark.parametrize(
    ("weapons", "in_hand"),
    [
        (("lance", "sword"), "sword"),
        (("lance", "longbow", "mace", "sword"), "mace"),
        (("lance",), "lance"),
        (("sabre", "sword"), "sabre"),
    ],
)
def test_a_fall_changes_a_lance_for_a_sidearm_at_no_cost(weapons, in_hand):
    board = Board(". L . a", vary={"L": {"weapons": weapons}})
    fall(board.state, board["L"])
    assert (board.get("L", Wielding).weapon, board.ap("L")) == (in_hand, 2)


@pytest.mark.parametrize(("health", "drawn"), [(16, ["sword"]), (1, [])])
def test_a_rider_whose_mount_goes_down_draws_a_sword_if_they_live(health, drawn):
    _, happened = felled(1, 2, health=health)
    assert [wield.weapon for wield in only(events.Wield, happened)] == drawn


def test_a_rider_who_gets_off_keeps_the_lance():
    board = Board("L . . a")
    board.order(Dismount(board["L"], (1, 0)))
    assert board.get("L", Wielding).weapon == "lance"


def test_at_speed_takes_only_the_speed_out_of_a_fall_with_the_mount():
    board, _ = felled(4, 4, tricks=("at_speed",))
    assert (board.get("L", Conditions).prone, board.health("L")) == (True, 12)
