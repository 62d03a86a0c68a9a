"""The referee's rulings and real dice: each on a tiny board, and then at random in whole battles."""

from random import Random

import pytest

from game.ai.players import seat_players
from game.grid.squares import N
from game.model import events as ev
from game.model.commands import Decline
from game.model.components import Conditions, Health, Place, Ridden, Riding
from game.rules.action_points import points_of
from game.rules.attack import Attack
from game.rules.battle import Battle
from game.rules.creatures import facing_of, kind_of, name_of
from game.rules.defence import Guard
from game.rules.real_dice import LetTheComputerRoll, RollDue, ShowFace, UseRealDice
from game.rules.referee import (
    AddPiece,
    BringBack,
    MovePiece,
    RemovePiece,
    SetCondition,
    SetHealth,
    SetPoints,
    TurnPiece,
)
from game.storage.replays import play_again
from game.storage.saves import freeze, thaw
from game.ui.stage.tableau import Tableau
from tests.boards import Board, only
from tests.fields import field, seeds

FIELD = """
    L . . # .
    S m . . a
"""


@pytest.fixture
def board():
    return Board(FIELD)


def test_a_rider_and_mount_are_moved_together_for_nothing(board):
    board.battle.apply(MovePiece(board["L"], (4, 0)))
    assert board.at("L") == board.at(board.mount("L")) == (4, 0)
    assert board.ap(board.mount("L")) == 2


@pytest.mark.parametrize(
    ("to", "why"), [((3, 0), "stand"), ((1, 1), "on that square"), ((9, 0), "off the map")]
)
def test_a_piece_goes_only_where_there_is_room(board, to, why):
    assert why in board.battle.check(MovePiece(board["L"], to))
    assert why in board.battle.check(AddPiece("archer", "red", to))


def test_only_a_mounted_pair_can_be_turned(board):
    board.battle.apply(TurnPiece(board["L"], N))
    assert facing_of(board.state, board.mount("L")) == N
    assert "facing" in board.battle.check(TurnPiece(board["S"], N))


def test_an_added_rider_brings_a_mount_and_has_a_name_of_its_own(board):
    (enlisted,) = only(ev.Enlist, board.battle.apply(AddPiece("lancer", "red", (2, 0))))
    rider, mount = (creature.id for creature in enlisted.creatures)
    assert board.at(rider) == board.at(mount) == (2, 0)
    assert name_of(board.state, rider) == "Lancer 2"


def test_removing_one_of_a_pair_leaves_the_other(board):
    board.battle.apply(RemovePiece(board.mount("L")))
    assert board.state.bodies[0, 0] == board["L"] and board.at(board.mount("L")) is None
    board.battle.undo()
    board.battle.apply(RemovePiece(board["L"]))
    assert board.state.bodies[0, 0] == board.mount("L") and board.at("L") is None


def test_a_rout_is_noticed_and_can_be_undone(board):
    board.battle.apply(RemovePiece(board["m"]))
    board.battle.apply(SetHealth(board["a"], 0))
    assert board.battle.verdict.winner == "blue"
    board.battle.undo()
    assert board.battle.verdict is None and board.at("a") == (4, 1)


def test_a_ruling_that_rolled_dice_can_still_be_undone(board):
    before = board.battle.digest()
    (trial,) = only(ev.Trial, board.battle.apply(SetHealth(board.mount("L"), 0)))
    assert trial.purpose == "avoid_pin"
    board.battle.undo()
    assert board.battle.digest() == before


def test_a_helpless_rider_falls_and_can_be_given_no_ap(board):
    board.battle.apply(SetCondition(board["L"], "impaired", 3))
    assert board.get("L", Riding) is None and board.get("L", Conditions).prone
    assert "at most 0 AP" in board.battle.check(SetPoints(board["L"], 1))


def test_lowering_restricted_frees_a_pinned_rider(board):
    board.dice(1, 1)
    board.battle.apply(SetHealth(board.mount("L"), 0))
    assert board.get("L", Conditions).pinned
    board.battle.apply(SetCondition(board["L"], "restricted", 0))
    assert board.get("L", Conditions).restriction == 0


def test_a_horse_that_is_brought_back_leaves_no_carcass_and_stands_beside_its_fallen_rider(board):
    horse = board.mount("L")
    assert board.battle.check(BringBack(horse, (0, 0)))
    board.battle.apply(SetHealth(horse, 0))
    board.battle.apply(BringBack(horse, (0, 0)))
    assert (board.health(horse), board.at(horse), board.at("L")) == (1, (1, 0), (0, 0))
    assert board.state.ground[0, 0].name == "grass"


def attack_with_real_dice(board, defended=False):
    battle = board.battle
    battle.apply(UseRealDice(True))
    board.give_turn("S")
    battle.apply(Attack(board["S"], board["m"]))
    guard = next(answer for answer in battle.decision.answers if isinstance(answer, Guard))
    battle.apply(guard if defended else Decline())
    return battle


def test_real_dice_are_asked_for_one_by_one_and_again_when_they_explode(board):
    battle = attack_with_real_dice(board, defended=True)
    roll, rolled = battle.decision.question, board.state.rolled
    assert (roll.who, roll.purpose, roll.target) == (board["S"], "attack", board["m"])
    assert [die.role for die in roll.dice] == ["attack", "attack", "defence"]
    top = roll.dice[0].sides
    assert battle.check(ShowFace(top + 1))
    asked = []
    for face in (top, 2, 3, 1):
        asked.append(battle.decision.question.due)
        happened = battle.apply(ShowFace(face))
    assert asked == [0, 0, 1, 2]
    assert only(ev.Attack, happened)[0].rolls == (top + 2, 3)
    assert board.state.rolled == rolled


def test_a_mistyped_face_can_be_undone(board):
    battle = attack_with_real_dice(board)
    battle.apply(ShowFace(2))
    battle.apply(ShowFace(3))
    battle.undo()
    assert [die.faces for die in battle.decision.question.dice] == [(2,), ()]


@pytest.mark.parametrize("command", [LetTheComputerRoll(), UseRealDice(False)])
def test_the_computer_can_take_over_a_roll(board, command):
    battle = attack_with_real_dice(board)
    rolled = board.state.rolled
    assert only(ev.Attack, battle.apply(command)) and board.state.rolled > rolled


def any_ruling(random, state):
    scenario, who = state.scenario, random.choice((0, *state.everyone))
    square = random.randint(-1, scenario.width), random.randint(-1, scenario.height)
    return random.choice(
        (
            AddPiece(random.choice(list(scenario.library.kinds)), random.choice(scenario.sides).name, square),
            MovePiece(who, square),
            TurnPiece(who, random.randint(-1, 8)),
            RemovePiece(who),
            BringBack(who, square),
            SetHealth(who, random.choice((0, random.randint(-1, 20)))),
            SetPoints(who, random.randint(-1, 3)),
            SetCondition(who, random.choice(("impaired", "restricted", "prone")), random.randint(0, 3)),
            UseRealDice(random.random() < 0.6),
        )
    )


def assert_sound(battle):
    """Between orders: one body a square, pairs together, and a picture that agrees with the rules."""
    state, pieces = battle.state, Tableau(battle.log).pieces
    places = {who: place for who in state.everyone if (place := state.find(who, Place))}
    assert state.bodies == {place.at: who for who, place in places.items() if not state.find(who, Riding)}
    assert state.filled == state.grid.mask(state.bodies)
    assert places.keys() == {who for who, piece in pieces.items() if piece.present and not piece.down}
    for who, place in places.items():
        ridden, piece = state.find(who, Ridden), pieces[who]
        assert ridden is None or (places[ridden.rider].at == place.at and kind_of(state, who).rideable)
        assert (piece.at, piece.rider) == (place.at, ridden and ridden.rider)
        assert (piece.health, piece.ap) == (state.get(who, Health).now, points_of(state, who))


@pytest.mark.parametrize("seed", seeds(16))
def test_a_refereed_battle_stays_sound_and_can_be_undone_saved_and_played_again(seed):
    random, battle = Random(seed), Battle.begin(field(seed), seed)
    level = ("random", "squire", "knight", "knight")[seed % 4]
    players = seat_players({side.name: level for side in battle.scenario.sides}, seed)
    while decision := battle.decision:
        ruling = any_ruling(random, battle.state)
        if random.random() < 0.4 and not battle.check(ruling):
            before = battle.digest(), len(battle.log)
            battle.apply(ruling)
            if not battle.state.agenda:
                assert_sound(battle)
            if random.random() < 0.3:
                battle.undo()
                assert (battle.digest(), len(battle.log)) == before
        elif isinstance(decision.question, RollDue):
            battle.apply(random.choice(decision.answers))
        else:
            battle.apply(players[decision.side].choose(battle, decision))
        if random.random() < 0.01:
            battle = thaw(freeze(battle), "a save")
    assert play_again(battle.log).digest() == thaw(freeze(battle), "a save").digest() == battle.digest()
