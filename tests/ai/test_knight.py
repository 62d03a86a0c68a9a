"""The knight rides like cavalry. Each test sets it a position and reads what it does."""

import pytest
from msgspec.structs import replace

from game.ai.knight import Knight
from game.ai.units import Unit
from game.grid.squares import NE, SE, E, S, W, distance, rear_arc
from game.model import events
from game.model.components import ActionPoints, Conditions, Facing, Health, Place, Riding, Speed, Wielding
from game.model.scenario import Objective
from game.rules.attack import Attack
from game.rules.defence import Defend
from game.rules.gaits import Run, Spur
from game.rules.orders import EndTurn
from tests.boards import SIDES, Board, one, only


def turn_of(board, letter):
    """What happens in that unit's turn, with knights answering every reaction."""
    board.give_turn(letter)
    battle, happened = board.battle, []
    while battle.decision and not only(events.TurnEnd, happened):
        decision = battle.decision
        mine = decision._replace(units=(board[letter],)) if decision.units else decision
        happened += battle.apply(Knight(0).choose(battle, mine))
    return happened


def against_statues(board):
    """Blue plays, and red never stirs."""
    battle = board.battle
    while decision := battle.decision:
        plays = decision.side == "blue" or decision.answers
        battle.apply(Knight(0).choose(battle, decision) if plays else EndTurn(decision.units[0]))
    return battle.verdict


def own_attack(board, letter, happened):
    (attack,) = [attack for attack in only(events.Attack, happened) if attack.who == board[letter]]
    return attack


def plain(*rows, width=20, margin=3):
    empty = ["." * width] * margin
    return "\n".join([*empty, *(row.replace(" ", "").ljust(width, ".") for row in rows), *empty])


def with_goal(**objective):
    return (replace(SIDES[0], objective=Objective(**objective)), SIDES[1])


def test_a_lancer_charges_and_does_not_just_walk_up():
    board = Board(plain("L . . . . a"))
    assert own_attack(board, "L", turn_of(board, "L")).charge


def test_a_lancer_spurs_at_a_foe_beyond_a_walk():
    board = Board(plain("L . . . . . . . . . a"))
    happened = turn_of(board, "L")
    assert own_attack(board, "L", happened).charge
    assert only(events.Step, happened)[0].speed >= 3


def test_a_lancer_gallops_home_after_a_spur():
    board = Board(plain("L . . . . m"))
    board.next_round()
    board.put(board.mount("L"), Speed(4), Run(1, E))
    assert "gallop" in [spend.on for spend in only(events.Spend, turn_of(board, "L"))]


def test_a_rider_strikes_and_rides_on_from_a_foe_who_cannot_strike_back():
    board = Board(plain("O . . b"), vary={"b": {"health": 60}})
    board.order(EndTurn(board["b"]))
    board.put("b", replace(board.get("b", ActionPoints), left=0))
    happened = turn_of(board, "O")
    assert board.at("O") != own_attack(board, "O", happened).start


def test_a_rider_strikes_from_the_rear_arc_and_leaves_with_no_reprisal():
    board = Board(plain("O", ". . . l"), vary={"l": {"health": 60, "weapons": ("sword",), "facing": S}})
    board.put(board.mount("l"), Health(60, 60))
    happened = turn_of(board, "O")
    assert one(events.Attack, happened).start in rear_arc(board.at("l"), S)
    assert distance(board.at("O"), board.at("l")) > 1


def test_a_horse_archer_shoots_and_withdraws_from_spears():
    board = Board(plain(". . . . . . . . H . . s"))
    happened = turn_of(board, "H")
    assert own_attack(board, "H", happened).kind == "missile"
    assert distance(board.at("H"), board.at("s")) > 4


def test_a_lancer_rides_down_the_archer_and_not_the_spear():
    board = Board(plain(". . . . . s", ".", "L", ".", ". . . . . a"))
    happened = turn_of(board, "L")
    assert own_attack(board, "L", happened).target == board["a"]
    assert "brace" not in [attack.kind for attack in only(events.Attack, happened)]


@pytest.mark.parametrize("wounded", ["rider", "mount"])
def test_it_strikes_whichever_of_a_pair_is_nearly_down(wounded):
    board = Board(plain("M l"))
    weak = board["l"] if wounded == "rider" else board.mount("l")
    board.put(weak, Health(2, 16))
    assert own_attack(board, "M", turn_of(board, "M")).target == weak


@pytest.mark.parametrize(("armour", "at_mount"), [(1, False), (6, True)])
def test_it_strikes_a_light_rider_and_a_heavy_riders_mount(armour, at_mount):
    board = Board(plain("S o"), vary={"o": {"armour": armour}})
    assert (own_attack(board, "S", turn_of(board, "S")).target == board.mount("o")) == at_mount


def test_it_falls_on_an_armoured_foe_who_is_down():
    board = Board(plain("m S l"), vary={"l": {"mount": None}})
    board.put("l", Conditions(prone=True))
    assert own_attack(board, "S", turn_of(board, "S")).target == board["l"]


@pytest.mark.parametrize(("points", "defends"), [(2, True), (1, False)])
def test_a_lancer_keeps_the_last_ap_for_the_charge(points, defends):
    board = Board(plain("L s"))
    board.put("L", ActionPoints(points))
    board.give_turn("s")
    board.battle.apply(Attack(board["s"], board["L"]))
    assert isinstance(Knight(0).choose(board.battle, board.battle.decision), Defend) == defends


@pytest.mark.parametrize(("points", "stands"), [(2, True), (1, False)])
def test_it_comes_up_fighting_when_it_has_no_ap_to_stand_first(points, stands):
    board = Board(plain("S m"))
    board.put("S", Conditions(prone=True), ActionPoints(points))
    happened = turn_of(board, "S")
    assert own_attack(board, "S", happened) and not board.get("S", Conditions).prone
    assert ("stand" in [spend.on for spend in only(events.Spend, happened)]) == stands


@pytest.mark.parametrize(("points", "spent_on"), [(2, ["break_free", "attack"]), (1, ["attack"])])
def test_one_who_is_pinned_strikes_at_a_foe_who_stands_over_them(points, spent_on):
    board = Board(plain("M a"))
    board.put("M", Conditions(pinned=2, prone=True), ActionPoints(points))
    spends = only(events.Spend, turn_of(board, "M"))
    assert [spend.on for spend in spends if spend.who == board["M"]] == spent_on


def test_a_lancer_with_no_ap_to_turn_sidesteps_to_strike():
    board = Board(plain(". . L", ".", ". a"))
    board.put(board.mount("L"), ActionPoints(1))
    board.put("a", Health(3, 11))
    happened = turn_of(board, "L")
    assert own_attack(board, "L", happened).start == (1, 4) != board.at("a")


@pytest.mark.parametrize(("speed", "feared"), [(2, False), (4, True)])
def test_it_foresees_a_gallop_that_is_lined_up(speed, feared):
    board = Board(plain("L . . . . . . . . . . . . . . . a"))
    board.put(board.mount("L"), Speed(speed))
    threat = Unit(board.state, board.at("L")).threat(board.state, board.state.ground)
    assert bool(threat.squares & board.state.grid.bit(board.at("a"))) == feared


def test_ending_the_turn_is_scored_by_where_it_leaves_the_unit():
    board = Board(plain("L . . . . . . . . . . . . . . . . a"))
    board.give_turn("L")
    scores = {type(plan.order): plan.score for plan in Knight(0).plans(board.state, board["L"])}
    assert scores[EndTurn] < 0 and scores[EndTurn] < scores[Spur]


def test_a_lancer_who_faces_away_turns_towards_the_enemy():
    board = Board(plain("L . . . . . . . . . . . . . . . . . . m"), vary={"L": {"facing": W}})
    turn_of(board, "L")
    assert board.get(board.mount("L"), Facing).direction in (E - 1, E, E + 1)


def test_it_tries_to_free_a_pinned_friend():
    board = Board(plain("M . . S . . . . . . . . . . . . . . . b"))
    board.put("S", Conditions(pinned=2, prone=True))
    assert one(events.Trial, turn_of(board, "M")).purpose == "break_free"


def test_an_unhorsed_rider_catches_a_loose_horse():
    board = Board(plain("O . . C . . . . . . . . . . . . . . . b"), vary={"O": {"mount": None}})
    turn_of(board, "O")
    assert board.get("O", Riding) == Riding(board["C"])


def test_an_archer_puts_the_knife_away_when_there_is_room_to_shoot():
    board = Board(plain("A . . . . . . . m"))
    board.put("A", Wielding("knife"))
    assert own_attack(board, "A", turn_of(board, "A")).weapon == "longbow"


@pytest.mark.parametrize("letter", "LOHSA")
def test_it_goes_the_long_way_round_a_river(letter):
    rows = [f". {letter} . # ~ . a .", *[". . . # ~ . . ."] * 12, ". . . . . . . ."]
    assert against_statues(Board("\n".join(rows), vary={"a": {"health": 1}})).by == "rout"


PEN = ".........\n..|||||..\n..|,,,|..\n..|,m,|..\n..|||||..\n..L......\n.........\n........."


@pytest.mark.parametrize(
    ("picture", "vary"),
    [
        pytest.param(PEN, {"L": {"facing": NE}}, id="a jump that would land on the foe"),
        pytest.param(
            "\n".join(["S.....|||.....m", *["......|||......"] * 9, "." * 15]), {}, id="deep fences"
        ),
        pytest.param("\n".join(["S..|..m", *["...|..."] * 4, "." * 7]), {"S": {"pace": 1}}, id="too slow"),
        pytest.param("......\n.E|..m\n.|....\n......", {"E": {"facing": SE}}, id="facing a corner"),
        pytest.param("M.~~m", {"M": {"weapons": ("sword", "longbow")}}, id="a bow in reserve"),
    ],
)
def test_it_gets_at_a_foe_who_holds_still(picture, vary):
    board = Board(picture, vary=vary)
    against_statues(board)
    assert only(events.Attack, board.battle.log)


@pytest.mark.parametrize("zone", [((0, 0),), ((0, 0), (0, 1))])
def test_it_escapes_from_a_zone_that_it_began_in(zone):
    board = Board("S . . . . . . . a\n. . . . . . . . .", sides=with_goal(goal="escape", zone=zone))
    assert against_statues(board).by == "escape"


def test_a_fallen_foe_is_not_overlooked_in_a_crowd():
    board = Board(plain(". . s . .", ". s S l .", ". . s . ."), vary={"l": {"mount": None, "armour": 6}})
    board.put("l", Conditions(prone=True))
    assert own_attack(board, "S", turn_of(board, "S")).target == board["l"]


def test_a_rider_gets_off_where_no_mount_can_go():
    rows = ["L . . | | . a", ". . . | | . ."]
    board = Board("\n".join(rows), vary={"a": {"health": 1}})
    assert against_statues(board).by == "rout"
    assert only(events.Dismount, board.battle.log)


def test_it_holds_a_zone():
    sides = with_goal(goal="hold", zone=((3, 0), (4, 0)), rounds=2)
    assert against_statues(Board(plain("S" + "." * 28 + "m", width=30), sides=sides)).by == "hold"


def test_it_escapes_and_does_not_stay_to_fight():
    sides = with_goal(goal="escape", zone=tuple((19, y) for y in range(7)))
    board = Board(plain("O . . . . . s"), sides=sides)
    assert against_statues(board).by == "escape" and board.state.round <= 3


def test_it_passes_over_a_nearer_foe_for_the_one_that_it_must_slay():
    board = Board(
        plain(". . . . a", ".", "O", ".", ". . . . . . m"), sides=with_goal(goal="slay", target="Man at arms")
    )
    assert own_attack(board, "O", turn_of(board, "O")).target == board["m"]


@pytest.mark.parametrize(("enemy", "stays"), [({"goal": "slay", "target": "Archer"}, True), ({}, False)])
def test_foot_soldiers_keep_by_a_friend_whom_the_enemy_must_slay(enemy, stays):
    sides = (with_goal(goal="survive", rounds=9)[0], replace(SIDES[1], objective=Objective(**enemy)))
    board = Board(plain("A S" + "." * 27 + "m", width=30), sides=sides)
    turn_of(board, "S")
    assert (distance(board.at("S"), board.at("A")) <= 3) == stays


def test_it_contests_a_zone_that_the_enemy_is_about_to_win():
    sides = (SIDES[0], replace(SIDES[1], objective=Objective(goal="hold", zone=((7, 3), (8, 3)), rounds=1)))
    board = Board(plain(". . M . . . . . m"), sides=sides)
    turn_of(board, "M")
    assert board.get("M", Place).at == (7, 3)
