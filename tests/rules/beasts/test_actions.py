"""The five actions."""

import pytest

from game.dice.narrative import Pool
from game.grid.squares import E
from game.model import events
from game.model.components import FIELD, Clutter, Conditions, Health, Riding, Speed
from game.model.scenario import Obstacle
from game.model.statblocks import Solid
from game.rules.assaults import assaults
from game.rules.attack import Attack
from game.rules.beasts.climbing import Climb
from game.rules.beasts.driving import Drive
from game.rules.beasts.pushing import Push
from game.rules.beasts.strain import strain_of
from game.rules.beasts.tactics import EvasiveManoeuvres, GainTheAdvantage, has_advantage
from game.rules.beasts.tending import DamageControl
from game.rules.beasts.use_weapon import UseWeapon
from game.rules.blows import blow_of, defence_roll
from game.rules.defence import Defend
from game.rules.walking import Move
from tests.boards import Board, beast, library, line, one, only


def at_speeds(board, **speeds):
    for letter, speed in speeds.items():
        board.put(board.mount(letter), Speed(speed))
    return board


def pool_of(board, order):
    ((check, _),) = board.preview(order).checks
    return check.pool


def test_core_damage_control_heals_as_a_dose_would_5_then_4_3_2_1():
    board = Board("E . a")
    elephant, healed = board.mount("E"), []
    board.put(elephant, Health(1, 32))
    board.symbols("F", *"SSSSS")
    for _ in range(3):
        for _ in range(2):
            healed += [
                -harm.damage for harm in only(events.Harm, board.order(DamageControl(board["E"], elephant)))
            ]
        board.next_round()
    assert (healed, board.health(elephant)) == ([5, 4, 3, 2, 1], 16)
    assert "all the tending" in board.why_not(DamageControl(board["E"], elephant))


def test_core_it_is_an_average_medicine_or_survival_check_and_an_adjacent_ally_may_make_it():
    board = Board("E S M a", vary={"S": {"medicine": 2, "intelligence": 8}})
    elephant = board.mount("E")
    assert "unhurt" in board.why_not(DamageControl(board["S"], elephant))
    board.put(elephant, Health(9, 32))
    assert board.why_not(DamageControl(board["M"], elephant))
    assert pool_of(board, DamageControl(board["S"], elephant)) == Pool(2, 2, 2)


@pytest.mark.parametrize(("theirs", "dice"), [(0, 1), (3, 1), (4, 2), (5, 3), (6, 4)])
def test_core_gain_the_advantage_is_as_hard_as_the_rival_is_fast(theirs, dice):
    board = at_speeds(Board("R . l"), R=4, l=theirs)
    assert pool_of(board, GainTheAdvantage(board["R"], board.mount("l"))).difficulty == dice


def test_core_it_needs_speed_4_a_silhouette_of_1_to_4_and_another_mount():
    board = at_speeds(Board("R . l s"), R=3)
    assert "needs speed 4" in board.why_not(GainTheAdvantage(board["R"], board.mount("l")))
    assert "another mount" in at_speeds(board, R=4).why_not(GainTheAdvantage(board["R"], board["s"]))
    board = at_speeds(Board("R . l", vary={"R": {"mount": beast("runner_bird", silhouette=5)}}), R=4)
    assert board.why_not(GainTheAdvantage(board["R"], board.mount("l")))


def test_core_the_advantage_ignores_evasion_and_defences_until_the_end_of_the_following_round():
    board = at_speeds(Board("R z", vary={"R": {"weapons": ("sabre",)}}), R=4, z=3)

    def penalties():
        at_beast, at_rider = (
            blow_of(board.state, Attack(board["R"], target).swing(board.state))
            for target in (board.mount("z"), board["z"])
        )
        return at_beast.roll, defence_roll(board.state, board["z"], at_rider).bonus

    board.order(EvasiveManoeuvres(board["z"]))
    assert penalties() == (((4, 4), -1), 1)
    board.symbols("S")
    board.order(EvasiveManoeuvres(board["R"]))
    board.order(GainTheAdvantage(board["R"], board.mount("z")))
    assert penalties() == (((6, 6), 0), 0)
    board.next_round()
    assert penalties() == (((6, 6), 0), 0)
    board.next_round()
    assert penalties() == (((6, 6), -1), 1)


@pytest.mark.parametrize(
    ("rounds_later", "symbols", "kept"), [(0, "S", False), (0, "F", True), (1, "S", True)]
)
def test_core_the_target_cancels_it_by_passing_the_same_action_in_its_next_turn(rounds_later, symbols, kept):
    board = at_speeds(Board("R . r . . s"), R=4, r=4)
    board.symbols("S", symbols)
    board.order(GainTheAdvantage(board["R"], board.mount("r")))
    for _ in range(rounds_later):
        board.next_round()
    at_speeds(board, r=4).order(GainTheAdvantage(board["r"], board.mount("R")))
    assert has_advantage(board.state, board["R"], board["r"]) == kept


def test_core_a_survival_check_attacks_with_the_beasts_weapon_for_its_base_plus_net_successes():
    board = Board("E s")
    board.symbols("SSSF")
    happened = board.order(UseWeapon(board["E"], board["s"], "trample"), Defend(board["s"]), dice=(2,))
    attack, check = one(events.Attack, happened), one(events.Check, happened)
    assert (check.who, check.pool.difficulty) == (board["E"], 2)
    assert (attack.who, attack.roll, attack.defence, attack.damage) == (board.mount("E"), 11, 3, 6)
    assert (board.ap("E"), board.ap(board.mount("E"))) == (1, 2)


def test_core_or_the_rider_attacks_with_theirs_but_not_both_and_never_behind():
    board = Board("a E s")
    assert "rear arc" in board.why_not(UseWeapon(board["E"], board["a"], "trample"))
    assert board.why_not(Attack(board["E"], board["s"])) is None
    board.symbols("SF")
    assert not only(events.Attack, board.order(UseWeapon(board["E"], board["s"], "trample")))
    assert "this turn's attack" in board.why_not(Attack(board["E"], board["s"]))


def test_a_beast_charges_and_rides_by_with_its_own_weapon():
    board = at_speeds(Board("E . . . . . .\n. . . . a . ."), E=2)
    board.give_turn("E")
    way = next(way for way in assaults(board.state, board["E"], board["a"], UseWeapon) if way.swing.charging)
    check = board.battle.preview(way.order).clashes[0].blow.check[1]
    assert isinstance(way.order, Drive) and check.dice.count(("boost", "Charge at ×2")) == 2


def test_the_forecast_and_the_preview_of_a_check_agree():
    board = Board("Z o .")
    board.put("o", Health(7, 14))
    order = UseWeapon(board["Z"], board["o"], "venom_bite")
    odds, forecast = board.preview(order).clashes[0].aims[0].undefended, board.battle.forecast(order)
    assert (odds.hit, odds.kill) == pytest.approx((forecast.hit(board["o"]), forecast.kill(board["o"])))
    assert 0 < odds.kill < odds.hit < 1


def test_breath_carries_and_strains_and_venom_is_resisted_as_such():
    board = Board("K . . a")
    board.symbols("S")
    happened = board.order(UseWeapon(board["K"], board["a"], "fire_breath"))
    assert (one(events.Attack, happened).kind, one(events.Trial, happened).purpose) == (
        "missile",
        "resist_breath",
    )
    assert strain_of(board.state, board.mount("K")) == 3


def climb(board):
    return Climb(board["Z"], line((0, 0), E, 4))


@pytest.mark.parametrize("obstacle", "#~|")
def test_core_a_hard_athletics_check_takes_a_climber_across_an_obstacle(obstacle):
    board = at_speeds(Board(f"Z . {obstacle} . . a"), Z=2)
    assert pool_of(board, climb(board)) == Pool(1, 3, 3, boost=2)
    board.symbols("S")
    assert not only(events.Trial, board.order(climb(board)))
    assert (board.at("Z"), board.ap("Z"), board.ap(board.mount("Z"))) == ((4, 0), 1, 1)


@pytest.mark.parametrize(("symbols", "seated"), [("F", True), ("X", False), ("SSX", False)])
def test_core_a_failure_stops_it_short_and_a_despair_throws_the_rider(symbols, seated):
    board = at_speeds(Board("Z . # . . a"), Z=2)
    board.symbols(symbols)
    board.order(climb(board))
    assert (board.at(board.mount("Z")), board.speed(board.mount("Z"))) == ((1, 0), 0)
    assert bool(board.get("Z", Riding)) == seated != board.get("Z", Conditions).prone


@pytest.mark.parametrize(
    ("picture", "speed", "changes"),
    [
        ("Z . # . . a", 1, {}),
        ("Z . # . . a", 2, {"silhouette": 4}),
        ("Z . # . . a", 2, {"abilities": ()}),
        ("Z . # # . a", 2, {}),
        ("Z . . . . a", 2, {}),
        ("Z . . . ~ a", 2, {}),
    ],
)
def test_core_climbing_needs_speed_2_silhouette_3_or_less_the_ability_and_one_obstacle(
    picture, speed, changes
):
    board = at_speeds(Board(picture, vary={"Z": {"mount": beast("ridge_lizard", **changes)}}), Z=speed)
    assert board.why_not(climb(board))


def before_a_block(size, picture="E . . a", **changes):
    block = Obstacle(Solid(name="block", silhouette=size), (1, 0))
    return Board(picture, solids=(block,), vary={"E": {"mount": beast("war_elephant", **changes)}})


@pytest.mark.parametrize(("silhouette", "dice"), [(0, 0), (1, 1), (2, 2), (3, 3), (4, 4)])
def test_core_a_push_is_hard_at_the_beasts_own_silhouette_and_one_die_a_step(silhouette, dice):
    board = before_a_block(silhouette)
    assert pool_of(board, Push(board["E"], (1, 0))).difficulty == dice


def test_core_anything_two_steps_larger_stays_put():
    board = before_a_block(5)
    assert "too large" in board.why_not(Push(board["E"], (1, 0)))


@pytest.mark.parametrize(
    ("speed", "changes"), [(2, {}), (0, {"silhouette": 1}), (0, {"weapons": ("claws",)})]
)
def test_core_pushing_needs_speed_0_or_1_silhouette_2_and_trample(speed, changes):
    board = at_speeds(before_a_block(1, **changes), E=speed)
    assert board.why_not(Push(board["E"], (1, 0)))


def test_core_a_pass_shoves_it_one_square_if_there_is_room():
    board = before_a_block(2)
    board.symbols("F", "S")
    assert not only(events.Shove, board.order(Push(board["E"], (1, 0))))
    assert one(events.Shove, board.order(Push(board["E"], (1, 0)))).to == (2, 0)
    assert board.get(FIELD, Clutter).solids == ((2, 0),)
    assert (board.state.ground[1, 0].closed, board.state.ground[2, 0].closed) == (False, True)
    board = before_a_block(2, "E . a")
    assert "no free square" in board.why_not(Push(board["E"], (1, 0)))


def test_a_solid_object_blocks_the_way_and_gives_cover_and_a_boulder_blocks_sight():
    def behind(name):
        return Board("A . . s", solids=(Obstacle(library().solids[name], (2, 0)),))

    board = behind("cart")
    assert "cart" in board.why_not(Move(board["A"], ((1, 0), (2, 0))))
    assert board.preview(Attack(board["A"], board["s"])).clashes[0].blow.roll.bonus == -2
    assert "out of sight" in behind("boulder").why_not(Attack(board["A"], board["s"]))
