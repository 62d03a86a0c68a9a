"""Attacks, defence, charges and missiles."""

import pytest

from game.grid.squares import E
from game.model import events
from game.model.components import ActionPoints, Conditions, Speed
from game.model.scenario import Side
from game.rules.attack import Attack
from game.rules.defence import Defend, Intercept
from game.rules.gaits import Spur
from game.rules.walking import Move
from tests.boards import SIDES, Board, line, one, only


def blow(board, who, target):
    order = Attack(board[who], board[target])
    board.give_turn(who)
    return board.battle.preview(order).clashes[0].blow


def offered(board, order):
    """The defences that an attack may meet."""
    board.give_turn(order.who)
    with board.battle.imagine(0):
        board.battle.apply(order)
        return set(board.battle.decision.answers[:-1])


def test_damage_is_the_roll_less_armour_and_defence():
    board = Board("S s")
    attack = one(
        events.Attack, board.order(Attack(board["S"], board["s"]), Defend(board["s"]), dice=(5, 7, 3))
    )
    assert (attack.dice, attack.roll, attack.armour, attack.defence, attack.damage) == ((6, 8), 12, 2, 4, 6)
    assert (board.health("s"), board.ap("S"), board.ap("s")) == (8, 1, 1)


def test_damage_is_never_under_0_and_a_creature_attacks_once_a_turn():
    board = Board("S m")
    happened = board.order(Attack(board["S"], board["m"]), dice=(1, 1))
    assert one(events.Attack, happened).damage == 0 and not only(events.Harm, happened)
    assert "this turn's attack" in board.why_not(Attack(board["S"], board["m"]))


def test_friends_and_those_out_of_reach_cannot_be_attacked():
    board = Board("S B . s")
    assert "friend" in board.why_not(Attack(board["S"], board["B"]))
    assert "out of reach" in board.why_not(Attack(board["S"], board["s"]))
    assert board.why_not(Attack(board["B"], board["s"])) is None


@pytest.mark.parametrize("mount", [False, True])
def test_core_either_of_a_pair_may_be_the_target(mount):
    board = Board("S o")
    target = board.mount("o") if mount else board["o"]
    assert one(events.Harm, board.order(Attack(board["S"], target), dice=(3, 3))).who == target


def test_core_only_its_own_ap_buy_a_mounts_defence():
    board = Board("S o")
    horse = board.mount("o")
    attack = Attack(board["S"], horse)
    board.put("o", ActionPoints(0))
    assert offered(board, attack) == {Defend(horse)}
    board.put("o", ActionPoints(2))
    board.put(horse, ActionPoints(0))
    assert one(events.Attack, board.order(attack, dice=(3, 3))).defence is None
    assert board.ap("o") == 2


def test_core_a_rider_with_intercept_pays_to_defend_the_mount():
    board = Board("S l")
    horse = board.mount("l")
    board.put(horse, ActionPoints(0))
    attack = one(events.Attack, board.order(Attack(board["S"], horse), Intercept(board["l"]), dice=(5, 5, 2)))
    assert (attack.defence, attack.armour, board.ap("l")) == (3, 1, 1)
    assert (board.health(horse), board.health("l")) == (10, 16)


def test_intercept_covers_an_adjacent_ally_and_an_attack_meets_one_defence():
    board = Board("S a m\n. . .\n. m .")
    attack = Attack(board["S"], board["a"])
    assert offered(board, attack) == {Defend(board["a"]), Intercept(board["m"])}
    happened = board.order(attack, Intercept(board["m"]), dice=(3, 3, 1))
    assert [spend.on for spend in only(events.Spend, happened)] == ["attack", "intercept"]


def test_an_allied_side_is_asked_to_intercept_after_the_targets_own():
    green = Side(name="green", team=1, livery=2)
    board = Board("S a m", sides=(*SIDES, green), vary={"m": {"side": "green"}})
    happened = board.order(Attack(board["S"], board["a"]), Intercept(board["m"]), dice=(3, 3, 1))
    assert one(events.Attack, happened).defender == board["m"]


@pytest.mark.parametrize(("target", "able"), [("s", True), ("b", False), ("w", True)])
def test_a_person_needs_a_shield_to_defend_against_a_missile(target, able):
    board = Board(f"A . {target}")
    assert bool(offered(board, Attack(board["A"], board[target]))) == able


@pytest.mark.parametrize(("picture", "bonus"), [("S a M", 2), ("S a .\n. . M", 0), ("S a m", 0)])
def test_an_ally_on_the_opposite_side_gives_2(picture, bonus):
    assert blow(Board(picture), "S", "a").roll.bonus == bonus


def test_the_rider_attacks_at_any_square_of_the_move_and_rides_on():
    board = Board("L . . . . . .\n. . . . a . .")
    order = Move(board["L"], line((0, 0), E, 6), deeds=((3, Attack(board["L"], board["a"])),))
    attack = one(events.Attack, board.order(order, dice=(1, 1)))
    assert (attack.start, board.at("L")) == ((3, 0), (6, 0))


def charge(board, who, path):
    return Move(board[who], path, deeds=((len(path), Attack(board[who], board["a"])),))


def test_a_charge_on_foot_has_dominance():
    board = Board("S . . a")
    attack = one(events.Attack, board.order(charge(board, "S", ((1, 0), (2, 0))), dice=(1, 1)))
    assert (attack.dice, attack.roll, attack.charge) == ((8, 10), 2, True)


@pytest.mark.parametrize("path", [((1, 1),), ((1, 0), (1, 1))], ids=["one square", "a bend"])
def test_a_charge_needs_two_squares_in_a_straight_line(path):
    board = Board("S . .\n. . a")
    assert not one(events.Attack, board.order(charge(board, "S", path), dice=(1, 1))).charge


def test_a_lance_charge_adds_the_speed_and_impairs_on_a_failed_endurance_trial():
    board = Board("L . . . . . . . a")
    order = Spur(board["L"], (7, 0), deeds=((7, Attack(board["L"], board["a"])),))
    happened = board.order(order, dice=(1, 1, 4, 4))
    attack, trial = one(events.Attack, happened), one(events.Trial, happened)
    assert (attack.dice, attack.roll, trial.dc) == ((10, 10), 5, 9)
    assert board.get("a", Conditions).impaired.tier == 2


def test_a_lance_that_is_not_charging_has_impotence_and_forces_no_trial():
    board = Board("L a")
    happened = board.order(Attack(board["L"], board["a"]), dice=(2, 2))
    assert one(events.Attack, happened).dice == (6, 6) and not only(events.Trial, happened)


def test_a_lance_forces_no_trial_on_an_animal():
    board = Board("L . . a", vary={"a": {"name": "warhorse"}})
    assert not only(events.Trial, board.order(charge(board, "L", ((1, 0), (2, 0))), dice=(2, 2)))


@pytest.mark.parametrize(("between", "seen"), [(". .", True), ("^ .", True), ("^ ^", False), ("# .", False)])
def test_a_missile_needs_sight(between, seen):
    board = Board(f"A {between} s")
    assert (board.why_not(Attack(board["A"], board["s"])) is None) == seen


def test_nobody_sees_between_two_walls_that_touch_at_a_corner():
    board = Board("A # .\n# . .\n. . s")
    assert "out of sight" in board.why_not(Attack(board["A"], board["s"]))


def test_nobody_shoots_with_an_enemy_adjacent():
    board = Board("m A . s")
    assert "next square" in board.why_not(Attack(board["A"], board["s"]))


@pytest.mark.parametrize(
    ("weather", "short", "long"), [("clear", 6, 12), ("wind", 4, 8), ("fog", 4, 4), ("night", 5, 5)]
)
def test_a_missile_has_impotence_beyond_short_range_and_weather_shortens_both(weather, short, long):
    def at(squares):
        return Board("A" + "." * (squares - 1) + "s", weather=weather)

    assert blow(at(short), "A", "s").roll.dice == (6, 10)
    assert blow(at(long), "A", "s").roll.dice == ((4, 8) if long > short else (6, 10))
    board = at(long + 1)
    assert "out of range" in board.why_not(Attack(board["A"], board["s"]))


def test_rain_gives_a_bow_impotence():
    assert blow(Board("A . s", weather="rain"), "A", "s").roll.dice == (4, 8)


@pytest.mark.parametrize(("picture", "bonus"), [("A . | s", -2), ("A | . s", 0), ("A . . s |", 0)])
def test_a_fence_covers_whoever_stands_just_behind_it(picture, bonus):
    assert blow(Board(picture), "A", "s").roll.bonus == bonus


def test_a_forest_covers_whoever_stands_in_it():
    board = Board("A . ^ s")
    board.order(Move(board["s"], ((2, 0),)))
    assert blow(board, "A", "s").roll.bonus == -2


@pytest.mark.parametrize(("speed", "bonus"), [(2, 0), (3, -3), (6, -6)])
def test_a_fast_targets_speed_comes_off_a_shot(speed, bonus):
    board = Board("A . . l")
    board.put(board.mount("l"), Speed(speed))
    assert blow(board, "A", "l").roll.bonus == bonus


def test_a_shot_before_a_spur_has_its_penalty_and_one_without_rules_the_spur_out():
    board = Board("H . . . . . . . .\n. . . s . . . . .")
    shot = Attack(board["H"], board["s"])
    board.give_turn("H")
    assert board.battle.preview(Spur(board["H"], (7, 0), deeds=((0, shot),))).clashes[0].blow.roll.dice == (
        4,
        4,
    )
    board.order(shot, dice=(1, 1))
    assert "rules out" in board.why_not(Spur(board["H"], (7, 0)))


@pytest.mark.parametrize(
    ("picture", "target", "prone", "bonus"),
    [("S m", "m", True, 4), ("S m", "m", False, 0), ("A . m", "m", True, 0), ("S w a", "w", True, 0)],
)
def test_a_melee_blow_finds_the_gaps_in_the_armour_of_a_prone_person(picture, target, prone, bonus):
    board = Board(picture)
    board.put(target, Conditions(prone=prone))
    assert blow(board, picture[0], target).roll.bonus == bonus
