"""What holds for every computer player."""

import sys

import pytest

from game.ai import players
from game.ai.knight import Knight
from game.ai.marshal import Marshal
from game.ai.players import PLAYERS, enter, player_type, seat_players
from game.model import events
from game.problems import BadInputError
from game.rules.battle import Battle
from game.shipped import RULEBOOK
from game.sim.match import fight
from game.sim.series import result_of, series
from tests.boards import Board, scenario
from tests.fields import field

SKIRMISH = """
    . . . . . . . . . .
    L . . . . . . . . h
    S . . . ^ ^ . . . b
    A . . . . . . . . o
"""


def everyone_as(name, battle):
    return seat_players({side.name: name for side in battle.scenario.sides}, 7)


@pytest.mark.parametrize("name", ["squire", "knight"])
@pytest.mark.parametrize("seed", range(20))
def test_on_any_field_it_gives_legal_orders_and_leaves_the_battle_as_it_was(name, seed):
    battle = Battle.begin(field(seed), seed)
    seated = everyone_as(name, battle)
    while decision := battle.decision:
        before = battle.state.mark()
        command = seated[decision.side].choose(battle, decision)
        assert battle.state.mark() == before
        battle.apply(command)


@pytest.mark.parametrize(("name", "orders"), [("random", 40), ("squire", 40), ("knight", 60), ("marshal", 4)])
def test_a_choice_depends_on_neither_the_players_memory_nor_the_dice_to_come(name, orders):
    battle = Battle.begin(scenario(SKIRMISH), 3)
    seated = everyone_as(name, battle)
    for _ in range(orders):
        if decision := battle.decision:
            twin = Battle.restore(battle.snapshot())
            twin.state.seed += 1
            command, before = seated[decision.side].choose(battle, decision), twin.digest()
            assert everyone_as(name, twin)[decision.side].choose(twin, decision) == command
            assert twin.digest() == before == battle.digest()
            battle.apply(command)


@pytest.mark.parametrize(("better", "worse"), [("squire", "random"), ("knight", "squire")])
def test_each_level_beats_the_one_below(better, worse):
    field = scenario("\n".join(f"{kind.upper()}{'.' * 16}{kind}" for kind in "lhsao"))
    wins = sum(
        fight(field, {"blue": better, "red": worse}, seed).verdict.winner == "blue" for seed in range(16)
    )
    assert wins > 9


def test_two_cautious_sides_do_not_stand_off():
    field = scenario("\n".join(["." * 20, "L" + "." * 18 + "l", "." * 20]))
    log = fight(field, {"blue": "knight", "red": "knight"}, 1).log
    first_blow = next(index for index, event in enumerate(log) if isinstance(event, events.Attack))
    assert sum(isinstance(event, events.Round) for event in log[:first_blow]) <= 6


def test_the_marshal_takes_a_blow_that_would_win_the_battle():
    board = Board("M a", vary={"a": {"health": 1}})
    board.give_turn("M")
    order = Marshal(0).choose(board.battle, board.battle.decision)
    assert board.battle.forecast(order).kill(board["a"]) > 0.9


def test_only_the_marshal_is_slow():
    assert [name for name, player in PLAYERS.items() if player.slow] == ["marshal"]


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """The working folder, with the player from the docs in it."""
    page = RULEBOOK.with_name("computer-players.md").read_text("utf-8")
    (tmp_path / "brawler.py").write_text(page.split("```python\n")[1].split("```")[0], "utf-8")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    monkeypatch.setattr(players, "_entrants", {})
    yield tmp_path
    sys.modules.pop("brawler", None)


def test_the_player_in_the_docs_can_be_entered_and_plays_on_every_core(folder):
    enter("brawler:Brawler")
    sides = {"blue": "brawler:Brawler", "red": "random"}
    results = list(series(scenario(SKIRMISH), sides, 4, 0, result_of, jobs=2))
    assert sum(result.winners == ("blue",) for result in results) >= 3


def test_a_name_from_a_map_or_a_save_imports_nothing(folder):
    with pytest.raises(BadInputError, match="unknown player"):
        seat_players({"blue": "brawler:Brawler"}, 0)
    assert "brawler" not in sys.modules


@pytest.mark.parametrize(
    ("name", "complaint"),
    [
        ("knigt", 'Did you mean "knight"'),
        ("nowhere:Brawler", 'cannot import "nowhere"'),
        ("brawler:Nobody", 'no class "Nobody"'),
        ("brawler:EndTurn", "derives from"),
        ("../brawler.py:Brawler", "module:Class"),
        (":", "module:Class"),
    ],
)
def test_a_bad_name_says_how_to_put_it_right(folder, name, complaint):
    with pytest.raises(BadInputError, match=complaint):
        enter(name)
    assert player_type("knight") is Knight
