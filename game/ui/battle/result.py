"""How the battle ended, and what each unit did."""

import random
from collections import Counter
from typing import TYPE_CHECKING

from game.content.wording import counted, side_title
from game.drawing import palette as c
from game.drawing.liveries import badge
from game.model import events as ev
from game.model.scenario import Side
from game.storage import medals
from game.ui.battle.hud.faces import draw_portrait
from game.ui.box import Box
from game.ui.gamepads import Switch
from game.ui.scene import Scene
from game.ui.screens import medals as medal_row
from game.ui.stage import Piece
from game.ui.widgets import ROW, Ui

if TYPE_CHECKING:
    from game.ui.app import App
    from game.ui.battle.scene import BattleScene

_HOW = {
    "rout": "{side} routs the enemy",
    "hold": "{side} holds the ground",
    "escape": "{side} gets through",
    "slay": "{side} slays its quarry",
    "survive": "{side} holds out",
    "limit": "{side} keeps the field as time runs out",
}
_UNIT_ROW, _MOST_ROWS = 46, 8
_DEAF = 0.7
"""Seconds before it takes a key, so that one pressed to hurry the last blow does not close it."""


def headline(end: ev.End, humans: set[str]) -> str:
    if end.winner is None:
        return "A draw"
    if humans and humans <= set(end.winners):
        return "Victory"
    return "Defeat" if humans and humans.isdisjoint(end.winners) else f"{side_title(end.winner)} wins"


def how_it_ended(end: ev.End) -> str:
    how = (
        _HOW[end.by].format(side=side_title(end.winner))
        if end.winner
        else "Neither side has the better of it"
    )
    return f"{how}, after {counted(end.rounds, 'round')}."


class Result(Scene):
    overlay = True

    def __init__(self, app: "App", scene: "BattleScene", shipped: str = "") -> None:
        """`shipped` names the battle, when it is one that has medals."""
        super().__init__(app)
        self._for_medals = shipped and medals.within_reach(scene.battle.scenario, scene.session.players)
        self._medal = medals.earned(scene.battle, scene.session.players) if shipped else None
        self._session, self._tableau = scene.session, scene.tableau
        log = scene.battle.log
        creatures = ev.creatures_in(log)
        mounts = {creature.mount for creature in creatures}
        self._mustered = [creature for creature in creatures if creature.id not in mounts]
        self._dealt: Counter[int] = Counter()
        for event in log:
            if isinstance(event, ev.Attack):
                self._dealt[event.who] += event.damage
        self._seconds = 0.0

    def update(self, dt: float) -> bool:
        self._seconds += dt
        return False

    def on_switch(self, switch: Switch) -> bool:
        return self._seconds < _DEAF

    def draw(self, ui: Ui) -> None:
        end, sides = self._tableau.end, self._tableau.scenario.sides
        assert end
        rows = min(_MOST_ROWS, max(Counter(creature.side for creature in self._mustered).values()))
        height = 330 + rows * _UNIT_ROW + (medal_row.HEIGHT + 16 if self._for_medals else 0)
        body = ui.panel(ui.screen.inset(24).place(max(900, 340 * len(sides)), height), 30)
        ui.text(
            body.take_top(72), headline(end, self._session.humans), 64, c.GOLD, "title", 0.5, shorten=True
        )
        won = f" A {self._medal.metal} medal!" if self._medal else ""
        ui.text(body.take_top(32, 14), how_it_ended(end) + won, 23, align=0.5, shorten=True)
        if self._for_medals:
            battle, players = self._session.battle, self._session.players
            row = body.take_top(medal_row.HEIGHT, 16).place(780, medal_row.HEIGHT)
            medal_row.draw_medals(ui, row, battle, players, self._medal)
        foot = body.take_bottom(ROW, 16)
        with ui.scroll(body, "Units") as column:
            boxes = Box(column).columns(len(sides), 28)
            for box, side in zip(boxes, sides, strict=True):
                self._draw_side(ui, box, side)
            column.take_top(max(box.y for box in boxes) - column.y)
        buttons = {
            "Fight again": self._again,
            "Watch replay": self._watch,
            "See the field": self.app.pop,
            "Leave": self._leave,
        }
        for box, (label, press) in zip(
            foot.place(840, ROW).columns(len(buttons), 14), buttons.items(), strict=True
        ):
            ui.button(box, label, press, primary=label == "Leave", first=label == "Leave")

    def _draw_side(self, ui: Ui, column: Box, side: Side) -> None:
        head = column.take_top(34, 4)
        ui.stamp(badge(side.livery, round(28 * ui.scale)), head.take_left(38, 8).center)
        ui.text(head.take_right(70), "DAMAGE", 15, c.MUTED, "bold", 1)
        ui.title(head, side_title(side.name), 24)
        ui.rule(column.take_top(1, 6))
        for creature in self._mustered:
            if creature.side == side.name and ui.shows(row := column.take_top(_UNIT_ROW - 6, 6)):
                self._draw_unit(ui, row, self._tableau.pieces[creature.id])

    def _draw_unit(self, ui: Ui, row: Box, piece: Piece) -> None:
        draw_portrait(ui, row.take_left(row.height, 8), self._tableau, piece)
        ui.text(row.take_right(44), str(self._dealt[piece.id]), 21, c.PAPER, "bold", 1)
        fate = "down" if piece.down else f"{piece.health}/{piece.most_health}"
        ui.text(row.take_right(64), fate, 18, c.BAD if piece.down else c.MUTED, align=1)
        ui.text(row, piece.name, 20, c.MUTED if piece.down else c.PAPER, shorten=True)

    def _leave(self) -> None:
        self.app.pop()
        self.app.pop()

    def _watch(self) -> None:
        from game.ui.replay.scene import Replay

        self._leave()
        self.app.push(Replay(self.app, "The replay", self._session.loaded, self._session.battle.log))

    def _again(self) -> None:
        from game.ui.battle import start_battle

        self._leave()
        session = self._session
        start_battle(
            self.app, session.loaded, session.players, random.getrandbits(32), session.battle.scenario
        )
