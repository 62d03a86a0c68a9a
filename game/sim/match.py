"""One battle between computer players."""

from collections.abc import Mapping

from game.ai.player import Player
from game.ai.players import seat_players
from game.model.scenario import Scenario
from game.rules.battle import Battle


def fight(scenario: Scenario, players: Mapping[str, str], seed: int) -> Battle:
    """Play to the end. `players` names a computer player for each side."""
    return play_out(Battle.begin(scenario, seed), seat_players(players, seed))


def play_out(battle: Battle, players: Mapping[str, Player]) -> Battle:
    while decision := battle.decision:
        battle.apply(players[decision.side].choose(battle, decision))
    return battle
