"""The computer players ride beasts, and handle companions and spells."""

import pytest
from msgspec.structs import replace

from game.ai.hints import hint
from game.ai.knight import Knight
from game.ai.marshal import Marshal
from game.ai.squire import Squire
from game.ai.units import Unit
from game.content.battles import load_battle
from game.grid.squares import E, N, distance
from game.model import events
from game.model.components import Health, Speed
from game.model.scenario import Obstacle
from game.rules.battle import Battle
from game.rules.beasts.momentum import PunchIt
from game.rules.beasts.strain import Strain
from game.rules.orders import EndTurn
from game.rules.saddle import Dismount, Mount
from game.sim.match import play_out
from tests.boards import Board, beast, library, only, unit
from tests.fields import field, seeds
from tools.arena import duel
from tools.balance.meetings import KNIGHTS
from tools.menagerie import ORDERS, mixed_match


def turn(board, letter):
    """One unit's whole turn, played by the knight. Gives its orders and what came of them."""
    board.give_turn(letter)
    orders, happened = [], []
    while (decision := board.battle.decision) and not only(events.TurnEnd, happened):
        mine = decision if decision.answers else decision._replace(units=(board[letter],))
        orders.append(Knight(0).choose(board.battle, mine))
        happened += board.battle.apply(orders[-1])
    return orders, happened


def turns(board, letter, rounds):
    """Nobody else does anything."""
    happened = []
    for _ in range(rounds):
        if board.battle.decision:
            this_round = board.state.round
            happened += turn(board, letter)[1]
            happened += board.next_round() if board.state.round == this_round else []
    return happened


def spent(happened):
    return [event.on for event in only(events.Spend, happened)]


def blows(happened):
    return [event for event in only(events.Attack, happened) if event.kind in ("melee", "missile")]


def at_speed(picture, letter, speed, **settings):
    board = Board(picture, **settings)
    board.put(board.mount(letter), Speed(speed))
    return board


def test_a_beast_gathers_speed_and_keeps_it():
    board = Board("Z" + "." * 60 + "m")
    happened = turns(board, "Z", 3)
    assert board.speed("Z") == 3 and spent(happened).count("drive") == 3


def test_a_beast_slows_before_it_runs_out_of_room():
    board = at_speed("Z.....#.m", "Z", 3, vary={"Z": {"mount": beast("ridge_lizard", abilities=())}})
    happened = turn(board, "Z")[1]
    assert "decelerate" in spent(happened) and not only(events.Strain, happened)


def test_a_beast_at_speed_turns_and_charges_past_a_foe():
    rows = ["..."] * 4 + ["..a"] + ["..."] * 4 + [".Z."]
    board = at_speed("\n".join(rows), "Z", 3)
    happened = turn(board, "Z")[1]
    assert spent(happened)[:2] == ["turn", "drive"] and blows(happened)[0].charge


@pytest.mark.parametrize(("strain", "punches"), [(0, True), (5, False)])
def test_it_punches_it_for_a_charge_unless_the_beast_is_blown(strain, punches):
    board = Board("Z.........\n........a.")
    board.put(board.mount("Z"), Strain(strain))
    assert any(isinstance(order, PunchIt) for order in turn(board, "Z")[0]) == punches


@pytest.mark.parametrize(("mount", "weapon"), [("war_elephant", "trample"), ("runner_bird", "sword")])
def test_it_picks_the_better_of_the_two_weapons(mount, weapon):
    board = Board("Em", vary={"E": {"mount": mount, "weapons": ("sword",)}})
    assert blows(turn(board, "E")[1])[0].weapon == weapon


@pytest.mark.parametrize(("strain", "breathes"), [(0, True), (7, False)])
def test_a_drake_breathes_fire_only_while_it_can_bear_to(strain, breathes):
    board = Board("K~~s")
    board.put(board.mount("K"), Strain(strain))
    assert ("use_weapon" in spent(turn(board, "K")[1])) == breathes


def test_a_drake_flies_over_a_lake():
    board = Board("K..~~~~~.....m")
    assert blows(turns(board, "K", 4))


def test_a_lizard_climbs_a_wall_that_has_no_gate():
    board = Board("Z........#.....m\n.........#......")
    board.symbols(*["SS"] * 9)
    happened = turns(board, "Z", 5)
    assert "climb" in spent(happened) and blows(happened)


@pytest.mark.parametrize("start", range(4))
def test_an_elephant_shoves_its_way_through_a_barricade(start):
    picture = "\n".join([".......#.......", "." * start + "E" + "." * (13 - start) + "m", ".......#......."])
    board = Board(picture, solids=(Obstacle(library().solids["barricade"], (7, 1)),))
    board.symbols(*["SS"] * 9)
    happened = turns(board, "E", 8)
    assert only(events.Shove, happened) and blows(happened)


def test_an_elephant_goes_round_a_cart_in_the_open():
    picture = "...............\nE.............m\n..............."
    board = Board(picture, solids=(Obstacle(library().solids["cart"], (5, 1)),))
    happened = turns(board, "E", 5)
    assert "push" not in spent(happened) and blows(happened)


def test_a_hurt_beast_is_tended_when_there_is_time():
    board = Board("E" + "." * 30 + "m")
    board.put(board.mount("E"), Health(10, 32))
    assert "damage_control" in spent(turn(board, "E")[1])


@pytest.mark.parametrize(("cunning", "mastery", "mounts"), [(0, "master", True), (5, "unskilled", False)])
def test_only_a_good_rider_tries_an_untrained_beast(cunning, mastery, mounts):
    ox = replace(unit("aurochs", "blue", (0, 1)), kind=beast("aurochs", cunning=cunning))
    rider = {"mastery": mastery, "physique": 10 if mounts else 4}
    board = Board("M" + "." * 12 + "m\n" + "." * 14, extra=(ox,), vary={"M": rider})
    assert isinstance(turn(board, "M")[0][0], Mount) == mounts


def test_a_poor_rider_gets_off_an_untrained_beast():
    poor = {"mount": beast("aurochs", cunning=5), "mastery": "unskilled", "physique": 4}
    board = Board("Z" + "." * 12 + "m\n" + "." * 14, vary={"Z": poor})
    assert isinstance(turn(board, "Z")[0][0], Dismount)


@pytest.mark.parametrize(("speed", "threatened"), [(3, True), (0, False)])
def test_a_beast_at_speed_is_feared_on_every_side(speed, threatened):
    board = at_speed("\n".join(["m"] + ["."] * 8 + ["Z"]), "Z", speed, vary={"Z": {"facing": E}})
    threat = Unit(board.state, board.at("Z")).threat(board.state, board.state.ground)
    assert bool(threat.squares & board.state.grid.bit(board.at("m"))) == threatened


def test_a_flier_is_feared_across_water():
    board = Board("m\n~\n~\n~\nK\nZ", vary={"K": {"facing": N}, "Z": {"facing": N}})
    state, foe = board.state, board.state.grid.bit(board.at("m"))
    assert [bool(Unit(state, board.at(one)).threat(state, state.ground).squares & foe) for one in "KZ"] == [
        True,
        False,
    ]


def test_a_guard_dog_stays_by_its_owner():
    maud = replace(unit("archer", "blue", (0, 0)), name="Maud")
    dog = replace(unit("guard_dog", "blue", (2, 1)), owner="Maud")
    board = Board("." * 20 + "m\n" + "." * 21, extra=(maud, dog))
    who = board.state.bodies[2, 1]
    board.give_turn(who)
    order = Knight(0).choose(board.battle, board.battle.decision._replace(units=(who,)))
    assert not isinstance(order, EndTurn) and distance(order.square(board.state), maud.at) == 1


MAGE = {"abilities": ("spells",), "components": (3, 3), "weapons": ("knife",)}


def test_a_mage_steps_into_range_and_casts():
    board = Board("M......a", vary={"M": MAGE})
    assert {type(order).__name__ for order in turn(board, "M")[0]} & {"Witchfire", "Briars"}


def test_a_mage_mends_a_friend():
    board = Board("ML" + "." * 20 + "a", vary={"M": MAGE})
    board.put("L", Health(2, 16))
    turn(board, "M")
    assert board.health("L") == 13


def test_hints_put_a_beasts_orders_in_words():
    board = Board("Z.........\n........a.")
    board.give_turn("Z")
    assert "punch it to ×3. The attack" in hint(board.battle, board["Z"]).reason
    board = Board("Em")
    board.give_turn("E")
    assert "use trample on Man at arms" in hint(board.battle, board["E"]).reason
    board = Board("E...m", solids=(Obstacle(library().solids["barricade"], (1, 0)),))
    board.give_turn("E")
    assert "push the barricade" in hint(board.battle, board["E"]).reason


def test_every_manoeuvre_and_action_turns_up_in_ordinary_battles():
    unseen = set(ORDERS)
    shipped = [load_battle(name).scenario for name in ("elephant_at_the_gate", "round_the_bitter_lake")]
    for seed in range(60):
        scenario = shipped[seed % 3] if seed % 3 < 2 else mixed_match(seed)
        unseen -= set(spent(duel(scenario, KNIGHTS, seed).log))
        if not unseen:
            break
    assert not unseen


@pytest.mark.parametrize("seed", seeds(12))
def test_a_mixed_battle_is_played_to_its_end_and_no_beast_is_ridden_into_the_ground(seed):
    scenario = field(2 * seed + 1)
    player = (Knight, Squire)[seed % 2](seed)
    battle = play_out(Battle.begin(scenario, seed), {side.name: player for side in scenario.sides})
    punches = [event for event in only(events.Strain, battle.log) if event.cause == "punch_it"]
    assert battle.verdict and all(event.strain <= event.threshold for event in punches)


def test_the_marshal_gives_a_beast_legal_orders():
    board = Board("K.........\nZ.......ar")
    for _ in range(4):
        order = Marshal(0).choose(board.battle, board.battle.decision)
        assert board.battle.check(order) is None
        board.battle.apply(order)
