"""The end of a visit: how it went, and the day's best scores."""

from typing import TYPE_CHECKING, Final

from game.drawing import palette as c
from game.drawing import plates
from game.ui.battle.result import headline, how_it_ended
from game.ui.battle.session import Session
from game.ui.booth.scores import Score, feats, points
from game.ui.box import Box
from game.ui.gamepads import Switch
from game.ui.scene import Scene
from game.ui.stage import Tableau
from game.ui.widgets import Ui

if TYPE_CHECKING:
    from game.ui.booth.app import BoothApp

_DEAF: Final = 1.5
"""Seconds before it takes a press, so that one meant for the battle does not close it."""
_ROWS, _ROW, _TEXT = 8, 50, 32


class ResultCard(Scene):
    overlay = True

    def __init__(self, app: "BoothApp", session: Session, tableau: Tableau) -> None:
        super().__init__(app)
        assert tableau.end
        self._booth, self._end, self._humans = app, tableau.end, session.humans
        earned = {side: feats(session.battle.log, side) for side in session.players if side in self._humans}
        scores = {side: app.scoreboard.enter(points(each), app.chance) for side, each in earned.items()}
        best = max(scores, key=lambda side: scores[side].points)
        self._feats, self._score, self._ours = earned[best], scores[best], list(scores.values())
        self._sides = {score.name: f" ({side})" * (len(scores) > 1) for side, score in scores.items()}
        self._seconds = 0.0

    def update(self, dt: float) -> bool:
        self._seconds += dt
        if min(self._seconds, self._booth.unattended) >= self._booth.programme.result_seconds:
            self.back()
        return self._seconds - dt < _DEAF

    def on_switch(self, switch: Switch) -> bool:
        return self._seconds < _DEAF

    def back(self) -> None:
        self.app.go_home()

    def draw(self, ui: Ui) -> None:
        body = ui.panel(ui.screen.inset(16).place(1380, 780), 30, c.GOLD)
        ui.text(body.take_top(88), headline(self._end, self._humans), 84, c.GOLD, "title", 0.5, shorten=True)
        ui.text(body.take_top(40, 14), how_it_ended(self._end), 30, align=0.5, shorten=True)
        foot = body.take_bottom(76, 14)
        left, right = body.columns(2, 56)
        self._draw_feats(ui, left)
        self._draw_best(ui, right)
        if self._seconds >= _DEAF:
            done, again = foot.place(820, foot.height).columns(2, 24)
            ui.button(done, "Done", self.back, size=36, primary=self.focus == "Done", first=True)
            ui.button(again, "Ride again", self._booth.welcome, size=36, primary=self.focus == "Ride again")

    def _draw_feats(self, ui: Ui, column: Box) -> None:
        _heading(ui, column, self._score.name + self._sides[self._score.name])
        for feat in self._feats:
            row, ink = column.take_top(_ROW), c.PAPER if feat.times else c.MUTED
            ui.text(row.take_right(120), str(feat.times * feat.each), _TEXT, ink, "bold", 1)
            ui.text(row.take_right(160), f"{feat.times:d} × {feat.each}", 26, c.MUTED, align=1)
            ui.text(row, feat.name, _TEXT, ink)
        ui.rule(column.take_top(1, 4))
        total = column.take_top(_ROW + 6)
        ui.text(
            total.take_right(240),
            str(round(self._score.points * min(1, self._seconds / _DEAF))),
            56,
            c.GOLD,
            "bold",
            1,
        )
        ui.title(total, "Score", 40)

    def _draw_best(self, ui: Ui, column: Box) -> None:
        _heading(ui, column, "Today’s best")
        ranked = list(enumerate(self._booth.scoreboard.today(), 1))
        lower = [(rank, score) for rank, score in ranked[_ROWS - 2 :] if score in self._ours]
        others = [entry for entry in ranked if entry not in lower][: _ROWS - len(lower)]
        for rank, score in sorted(others + lower, key=lambda entry: entry[0]):
            self._draw_score(ui, column.take_top(_ROW), rank, score)

    def _draw_score(self, ui: Ui, row: Box, rank: int, score: Score) -> None:
        ours = score in self._ours
        if ours:
            ui.plate(row.inset(-10, 1), plates.CHOSEN)
        ui.text(row.take_left(60, 16), str(rank), _TEXT, c.GOLD, "bold", 1)
        ui.text(row.take_right(100), str(score.points), _TEXT, c.PAPER, "bold", 1)
        when = (self._sides[score.name].strip(" ()") or "you") if ours else score.time
        ui.text(row.take_right(80), when, 24, c.PAPER if ours else c.MUTED, align=1, shorten=True)
        ui.text(row, score.name, _TEXT, shorten=True)


def _heading(ui: Ui, column: Box, words: str) -> None:
    ui.title(column.take_top(48, 4), words, 38)
    ui.rule(column.take_top(2, 6), c.BRASS)
