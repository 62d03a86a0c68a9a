"""The menu that pauses a battle."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.ui.battle.hud.objective import briefing_words
from game.ui.dialogs import Choice, Dialog

if TYPE_CHECKING:
    from game.ui.battle.scene import BattleScene


def open_menu(scene: "BattleScene", last: Sequence[Choice] = ()) -> None:
    """`last` takes the place of the plain way to leave."""
    from game.ui.screens.settings import SettingsPage

    app, scenario = scene.app, scene.battle.scenario
    choices = [
        Choice("Resume"),
        Choice("Briefing", lambda: app.push(Dialog(app, scenario.title, briefing_words(scene.tableau)))),
        Choice("Rulebook", scene.open_rulebook),
        Choice(
            "Settings", lambda: app.push(SettingsPage(app)), "Standing orders for reactions are here too."
        ),
        *(last or [Choice("Leave the battle", app.pop)]),
    ]
    app.push(Dialog(app, "Paused", "", choices))
