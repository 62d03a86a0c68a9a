"""One battle between computer players."""

from collections.abc import Mapping

from game.ai.players import seat_players
from game.model.scenario import Scenario
from game.rules.battle import Battle


def fight(scenario: Scenario, players: Mapping[str, str], seed: int) -> Battle:
    """Play to the end. `players` names a computer player for each side."""
    battle = Battle.begin(scenario, seed)
    seated = seat_players(players, seed)
    while decision := battle.decision:
        battle.apply(seated[decision.side].choose(battle, decision))
    return battle
