"""A fight on the way: the ordinary battle screen, saved with its expedition."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.ai.players import DEFAULT, HUMAN
from game.content.wording import counted
from game.expedition.autosave import KeptExpedition
from game.expedition.fights import BAND, FOES, cannot_retreat
from game.rules.battle import Battle
from game.ui.battle.menu import open_menu
from game.ui.battle.result import headline
from game.ui.battle.scene import BattleScene
from game.ui.battle.session import Session
from game.ui.dialogs import Choice, Dialog

if TYPE_CHECKING:
    from game.ui.app import App

_RETREAT = "The band breaks off, and gets away. Those who have fallen are left on the field, and die."


def mind_the_disk(app: "App", kept: KeptExpedition) -> None:
    if complaint := kept.scribe.complaint():
        app.toast(f"You can play on, but this expedition is not being saved. {complaint}")


def leaving(app: "App", kept: KeptExpedition) -> Choice:
    def leave() -> None:
        if kept.scribe.settle():
            app.go_home()
        else:
            words = "This expedition could not be saved, so you would lose your latest choices."
            app.push(Dialog(app, "Leave?", words, [Choice("Stay"), Choice("Leave", app.go_home)]))

    return Choice("Main menu", leave, "Every choice is saved. Continue, on the main menu, brings you back.")


class Fight(BattleScene):
    def __init__(
        self,
        app: "App",
        kept: KeptExpedition,
        conclude: Callable[[Battle], object],
        hand_over: Callable[[], object],
    ) -> None:
        """One of the two is called once this scene has closed."""
        self._kept, self._conclude, self._hand_over = kept, conclude, hand_over
        expedition = kept.expedition
        session = Session(expedition.battlefield(), expedition.battle(), {BAND: HUMAN, FOES: DEFAULT})
        super().__init__(app, session, self._show_result)
        session.watchers.append(self._keep)
        self._keep(session)

    def update(self, dt: float) -> bool:
        mind_the_disk(self.app, self._kept)
        return super().update(dt)

    def on_close(self) -> None:
        super().on_close()
        self.app.untidy = True

    def back(self) -> None:
        over = "The battle is over." if self.battle.verdict else ""
        choices = [
            Choice(
                "Leave it to the computer", self._give_up_command, "It fights the rest of the battle.", over
            ),
            Choice("Retreat", self._ask_to_retreat, _RETREAT, over or cannot_retreat(self.battle) or ""),
            leaving(self.app, self._kept),
        ]
        open_menu(self, choices)

    def _keep(self, session: Session) -> None:
        self._kept.expedition.keep(session.battle)
        self._kept.keep()

    def _show_result(self, scene: BattleScene) -> None:
        end = self.tableau.end
        assert end
        words = f"The battle is over, after {counted(end.rounds, 'round')}."
        choices = [Choice("Go on", self._finish), Choice("See the field")]
        self.app.push(Dialog(self.app, headline(end, {BAND}), words, choices))

    def _ask_to_retreat(self) -> None:
        choices = [Choice("Fight on"), Choice("Retreat", self._finish)]
        self.app.push(Dialog(self.app, "Sound the retreat?", _RETREAT, choices))

    def _finish(self) -> None:
        self.app.pop()
        self._conclude(self.battle)

    def _give_up_command(self) -> None:
        self.app.pop()
        self._hand_over()
