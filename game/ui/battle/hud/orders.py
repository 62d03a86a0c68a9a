"""Lays out the panels for giving an order: the action bar, the forecast, and a line of advice."""

from collections.abc import Callable

from game.drawing.prose import Prose
from game.ui.battle.choices import Action
from game.ui.battle.hud import action_bar, forecast
from game.ui.battle.hud.forecast import Forecast
from game.ui.battle.hud.log import draw_caption
from game.ui.battle.planner import Planner
from game.ui.box import Box
from game.ui.stage import Camera, Stage
from game.ui.widgets import Ui

_GAP = 12


def draw_orders(
    ui: Ui,
    room: Box,
    planner: Planner,
    stage: Stage,
    advice: Prose,
    press: Callable[[Action], object],
    brief: bool,
) -> None:
    """The forecast stands beside the bar where there is room; otherwise above it, or at worst over it."""
    width, height = action_bar.size_of(planner)
    beside = room.width >= action_bar.WIDEST + _GAP + forecast.WIDTH
    column = Box(room).take_right(forecast.WIDTH)
    lane = room.take_left(room.width - forecast.WIDTH - _GAP) if beside else room
    lane = lane.place(action_bar.WIDEST, lane.height)
    # Flush right, so that End turn is in the same place for every unit.
    bar = lane.take_bottom(height, _GAP + 6).place(width, height, x=1)
    odds = planner.plan and Forecast(planner, planner.plan, stage.tableau, brief and planner.target is None)
    # A tooltip would cover the forecast of its own button, so its words go in the line of advice.
    forecast_of = type(planner.considered) if odds and planner.considered else None
    action_bar.draw_action_bar(ui, bar, planner, press, untipped=forecast_of)
    advice = advice or (action_bar.describe(forecast_of) if forecast_of else "")
    if odds:
        if not beside:
            column.take_bottom(min(height + _GAP, max(0, column.height - odds.height(ui))))
            lane.width = min(lane.width, column.x - _GAP - lane.x)
        locked = planner.target is not None
        box = _out_of_the_way(ui, column, odds, stage.camera, locked)
        ui.floating = box.colliderect(bar) or box.x < column.x
        odds.draw(ui, box, locked)
        ui.floating = False
    if advice:
        draw_caption(ui, lane, advice)


def _out_of_the_way(ui: Ui, column: Box, odds: Forecast, camera: Camera, locked: bool) -> Box:
    """In the corner that hides least of the plan: bottom right, if it can. Once locked, it holds still."""
    squares = [odds.plan.target_square, None if locked else odds.plan.end.at]
    cells = [camera.cell(square) for square in squares if square]
    bottom, top = (column.place(column.width, odds.height(ui), y=y) for y in (1, 0))
    places = bottom, top, top.move(ui.screen.right - column.right - column.x, 0)
    return min(places, key=lambda box: len(ui.pixels(box).collidelistall(cells)))
