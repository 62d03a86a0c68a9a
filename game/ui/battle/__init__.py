"""Playing a battle in the window."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from game.ai.players import HUMAN
from game.content.battles import LoadedBattle
from game.model.scenario import Scenario
from game.rules.battle import Battle
from game.storage.autosave import Autosave
from game.ui.battle.kept import KeptBattle

if TYPE_CHECKING:
    from game.ui.app import App


def start_battle(
    app: "App", loaded: LoadedBattle, players: Mapping[str, str], seed: int, scenario: Scenario | None = None
) -> None:
    """`scenario` takes the place of the map's own, as when warbands have been deployed on it."""
    if loaded.steps and scenario is None and players[loaded.scenario.sides[0].name] == HUMAN:
        from game.ui.school.lesson import Lesson

        app.push(Lesson(app, loaded))
        return
    autosave = Autosave(loaded, Battle.begin(scenario or loaded.scenario, seed), players)
    if scenario and scenario != loaded.scenario:
        autosave.keep()  # The player has put work into it before the first order.
    app.push(KeptBattle(app, autosave))
