import gc

import esper
import msgspec
import pytest

from game.model.commands import Command
from game.model.components import Health, Place, Riding
from game.model.tagged import revive
from game.rules.walking import Move
from tests.boards import Board


def test_battles_alive_at_once_do_not_see_each_other():
    first, second = Board("S . a"), Board("S . a")
    first.put("S", Health(1, 14))
    second.order(Move(second["S"], ((1, 0),)))
    assert (first.health("S"), first.at("S")) == (1, (0, 0))
    assert (second.health("S"), second.at("S")) == (14, (1, 0))


def test_a_finished_battle_gives_its_world_back():
    Board("S . a")
    gc.collect()
    Board("S . a")
    before = len(esper.list_worlds())
    for _ in range(5):
        Board("S . a")
    gc.collect()
    Board("S . a")
    assert len(esper.list_worlds()) <= before


def test_supposing_takes_back_writes_and_the_index_of_squares():
    board = Board("L . a")
    state, before = board.state, (board.battle.digest(), dict(board.state.bodies), list(board.state.ranks))
    with state.supposing() as mark:
        state.drop(board["L"], Riding)
        board.put("a", Place((1, 0), (1, 0)), board.get("a", Health))
        assert state.bodies[1, 0] == board["a"]
        assert state.changes_since(mark.journal) == {
            (board["L"], Riding): None,
            (board["a"], Place): Place((1, 0), (1, 0)),
        }
    assert (board.battle.digest(), state.bodies, state.ranks) == before


@pytest.mark.parametrize("data", [[], {"who": 2}, {"type": "teleport"}, {"type": "move", "who": "me"}])
def test_data_that_is_no_command_is_refused(data):
    with pytest.raises(msgspec.ValidationError):
        revive(Command, data)
