"""A battle before it begins: its picture, its story, its sides and who plays them."""

import math
from collections import Counter
from collections.abc import Callable
from functools import partial

from pygame import Surface

from game.content.battles import LoadedBattle
from game.content.tiled.tilemap import TileMap
from game.content.wording import counted, objective_words, side_title
from game.drawing import liveries, plates
from game.drawing import palette as c
from game.drawing.battlefield import Battlefield
from game.drawing.prose import Span, bold
from game.model.scenario import Scenario, Side
from game.model.statblocks import Kind
from game.rules.battle import Battle
from game.storage.medals import MEDALS, Medal, medals_held
from game.storage.saves import shipped_name
from game.ui.box import Box
from game.ui.screens import medals
from game.ui.skirmish.likeness import draw_face
from game.ui.widgets import ROW, Ui

_PLAYERS = {
    "human": ("Human", "Somebody at this machine."),
    "squire": ("Squire", "The computer, at its gentlest."),
    "knight": ("Knight", "The computer, playing well."),
    "marshal": ("Marshal", "The computer, at its strongest."),
    "random": ("Random", "The computer, giving any order at all."),
}

_PICTURE = (1160, 720)
"""The most units that a map is shown in."""
_SMALL_PORTRAIT, _LARGE_PORTRAIT = 56, 92
_SIDES_WIDTH = 420
_TEXT = 22


class Briefing:
    def __init__(self, loaded: LoadedBattle, scale: float) -> None:
        self.loaded, self.scenario = loaded, loaded.scenario
        self.players = self.scenario.players
        self._for_medals = Battle.begin(self.scenario, 0) if shipped_name(loaded, self.scenario) else None
        self._picture = field_picture(loaded.map, self.scenario, scale)
        if self._for_medals and not medals_held():
            # A first battle is for the first medal.
            gentlest = MEDALS[0].level
            self.players = {side: who if who == "human" else gentlest for side, who in self.players.items()}

    def draw(self, ui: Ui, body: Box, medal: Medal | None = None) -> None:
        """`medal` is the best that it has been won with."""
        scenario = self.scenario
        top = body.take_top(40, 10)
        known = [f"{scenario.width} × {scenario.height} squares", counted(scenario.round_limit, "round")]
        facts = "  ·  ".join(known if scenario.weather == "clear" else [*known, scenario.weather])
        ui.text(top.take_right(ui.width_of(facts), 20), facts, 20, c.MUTED)
        ui.title(top, scenario.title, 34)
        ui.rule(body.take_top(1, 16))
        with ui.scroll(body.take_right(_SIDES_WIDTH, 18), ("Sides", self.loaded.path)) as column:
            roomy = self._roomy_height() <= body.height
            for side in scenario.sides:
                self._draw_side(ui, column, side)
                self._draw_forces(ui, column, side, roomy)
        if self._for_medals:
            row = body.take_bottom(medals.HEIGHT, 10)
            medals.draw_medals(ui, row, self._for_medals, self.players, medal)
        story = min(ui.size_of(scenario.briefing, body.width - 28, _TEXT)[1] + 26, body.height * 0.4)
        tall = min(body.height - story, body.width * self._picture.height / self._picture.width)
        self._draw_map(ui, body.take_top(tall, 12))
        with ui.scroll(body, ("Briefing", self.loaded.path)) as column:
            ui.paragraph(column, scenario.briefing, _TEXT, terms=True)
            for warning in self.loaded.warnings:
                ui.paragraph(column, f"{warning._replace(file='')}", 19, c.BAD)

    def _forces(self, side: Side) -> Counter[str]:
        return Counter(unit.kind.name for unit in self.scenario.units if unit.side == side.name)

    def _roomy_height(self) -> int:
        """What the sides need to show large portraits with their names."""
        abreast = _SIDES_WIDTH // (_LARGE_PORTRAIT + 8)
        rows = (math.ceil(len(self._forces(side)) / abreast) for side in self.scenario.sides)
        return sum(2 * ROW + count * (_LARGE_PORTRAIT + 28) for count in rows)

    def _draw_map(self, ui: Ui, box: Box) -> None:
        shown = draw_field(ui, box.inset(2), self._picture)
        cell = shown.width / self.scenario.width
        wears = {side.name: side.livery for side in self.scenario.sides}
        for unit in self.scenario.units:
            if unit.arrives == 1 and unit.side in wears:
                centre = shown.x + (unit.at[0] + 0.5) * cell, shown.y + (unit.at[1] + 0.5) * cell
                ui.stamp(liveries.badge(wears[unit.side], round(max(12, cell) * ui.scale)), centre)

    def _draw_side(self, ui: Ui, column: Box, side: Side) -> None:
        choose = partial(self.players.__setitem__, side.name)
        draw_seat(ui, column.take_top(ROW, 6), side, self.players[side.name], choose)
        friends = (other for other in self.scenario.sides if other.team == side.team and other != side)
        allies = [side_title(other.name) for other in friends]
        alliance = Span(f"  With {' and '.join(allies)}" if allies else "", c.MUTED)
        ui.paragraph(column, [bold(objective_words(side.objective), c.GOLD), alliance], 20, gap=8)

    def _draw_forces(self, ui: Ui, column: Box, side: Side, roomy: bool) -> None:
        kinds = {unit.kind.name: unit.kind for unit in self.scenario.units}
        counts = self._forces(side)
        size = _LARGE_PORTRAIT if roomy else _SMALL_PORTRAIT
        abreast = int((column.width + 9) // (size + 8))
        rows = [column.take_top(size, 28 if roomy else 10) for _ in range(math.ceil(len(counts) / abreast))]
        for index, (name, count) in enumerate(counts.items()):
            box, kind = rows[index // abreast].take_left(size, 8), kinds[name]
            ui.area(box, kind.title, tip=_about(kind), key=(side.name, name))
            draw_face(ui, box, kind, side.livery)
            if count > 1:
                ui.tag((box.right - 16, box.bottom - 12), f"×{count}", c.PAPER, 15)
            if roomy:
                ui.text(
                    Box(box.x - 2, box.bottom, size + 4, 24), kind.title, 17, c.MUTED, align=0.5, shorten=True
                )
        column.take_top(8)


def field_picture(tilemap: TileMap, scenario: Scenario, scale: float) -> Surface:
    cell = int(scale * min(_PICTURE[0] / scenario.width, _PICTURE[1] / scenario.height))
    return Battlefield(tilemap, scenario, max(1, cell)).empty()


def draw_field(ui: Ui, box: Box, picture: Surface) -> Box:
    """In a frame. Returns where it went."""
    shown = ui.image(box, picture)
    ui.plate(shown.inset(-1), plates.Plate(None, None, c.BRASS, 2, 1))
    return shown


def draw_seat(ui: Ui, row: Box, side: Side, player: str, choose: Callable[[str], object]) -> None:
    """A side's badge and name, and the choice of who plays it."""
    names, tip = {each: name for each, (name, _) in _PLAYERS.items()}, _PLAYERS[player][1]
    ui.chooser(row.take_right(200, 8), "", names, player, choose, tip=tip, key=("player", side.name))
    ui.stamp(liveries.badge(side.livery, round(38 * ui.scale)), row.take_left(40, 8).center)
    ui.title(row, side_title(side.name), 26)


def _about(kind: Kind) -> list[Span]:
    numbers = Span(f"\nHealth {kind.health}  ·  Armour {kind.armour}", c.MUTED)
    return [bold(kind.title, c.GOLD), numbers, Span(kind.text and f"\n{kind.text}")]
