"""A battle that is saved after every order, and can earn a medal."""

from pathlib import Path
from typing import TYPE_CHECKING

from game.problems import BadInputError
from game.storage import medals
from game.storage.autosave import Autosave
from game.storage.saves import write_game
from game.storage.shelves import NAMED
from game.storage.soundness import distrusting
from game.ui.battle.menu import open_menu
from game.ui.battle.result import Result
from game.ui.battle.scene import BattleScene
from game.ui.battle.session import Session
from game.ui.dialogs import Choice, Dialog
from game.ui.typing_prompt import TypingPrompt

if TYPE_CHECKING:
    from game.ui.app import App

_LONGEST_NAME = 40
_COMING_BACK = "Every order is saved. Continue, on the main menu, brings you back."


def resume(app: "App", path: Path) -> None:
    autosave = Autosave.resume(path)
    with distrusting(path):
        app.push(KeptBattle(app, autosave))


class KeptBattle(BattleScene):
    def __init__(self, app: "App", autosave: Autosave) -> None:
        self.autosave = autosave
        super().__init__(app, Session(*autosave.game), self._show_result)
        self.session.watchers.append(self._keep)

    def update(self, dt: float) -> bool:
        if complaint := self.autosave.scribe.complaint():
            self.app.toast(f"You can play on, but this battle is not being saved. {complaint}")
        return super().update(dt)

    def on_close(self) -> None:
        super().on_close()
        self.autosave.scribe.settle()

    def back(self) -> None:
        over = "The battle is over, and is kept under Replays." if self.battle.verdict else ""
        save = Choice("Save as…", self._ask_for_a_name, "Keep this moment to come back to.", over)
        leave = Choice("Leave the battle", self._leave, over or _COMING_BACK)
        open_menu(self, [self.referee_choice(), save, leave])

    def _keep(self, session: Session) -> None:
        self.autosave.keep()
        if self.autosave.shipped and (medal := medals.earned(self.battle, session.players)):
            try:
                medals.award(self.autosave.shipped, medal)
            except BadInputError as error:
                self.app.toast(f"Your medal will not be remembered. {error}")

    def _show_result(self, scene: BattleScene) -> None:
        self.app.push(Result(self.app, scene, self.autosave.shipped))

    def _ask_for_a_name(self) -> None:
        when = f", round {self.battle.state.round}"
        usual = self.battle.scenario.title[: _LONGEST_NAME - len(when)] + when
        self.app.push(
            TypingPrompt(self.app, "Name this save", usual, self._save, _LONGEST_NAME, suggested=True)
        )

    def _save(self, name: str) -> None:
        try:
            write_game(NAMED.new_path(name), self.autosave.game, name)
        except BadInputError as error:
            self.app.toast(f"It was not saved. {error}")
        else:
            self.app.toast(f"Saved as “{name}”. It is under Saved games.")

    def _leave(self) -> None:
        if not self.autosave.scribe.settle() and not self.battle.verdict:
            words = "This battle could not be saved, so you would lose your latest orders."
            self.app.push(Dialog(self.app, "Leave?", words, [Choice("Stay"), Choice("Leave", self.app.pop)]))
        else:
            self.app.pop()
