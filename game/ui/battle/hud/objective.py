"""The battle's name, the round, and what it takes to win."""

from game.content.wording import nearly_won, objective_words, side_title
from game.drawing import palette as c
from game.drawing.liveries import badge
from game.drawing.prose import Span, bold
from game.model.scenario import Side
from game.ui.box import Box
from game.ui.stage import Tableau
from game.ui.widgets import Ui

WIDTH, HEIGHT = 390, 104


def draw_objective(ui: Ui, box: Box, tableau: Tableau, side: Side) -> None:
    scenario = tableau.scenario
    ui.area(box, "Objective", tip=briefing_words(tableau))
    body = ui.panel(box, 12)
    ui.title(body.take_top(32).inset(4, 0), scenario.title, 26)
    ui.stamp(badge(side.livery, round(40 * ui.scale)), body.take_left(46, 8).center)
    line = body.take_top(24)
    round_ = f"Round {tableau.round} of {scenario.round_limit}"
    ui.text(line.take_left(ui.width_of(round_, 20, "bold"), 12), round_, 20, c.GOLD, "bold")
    scores = [f"{side_title(name)} {held}/{needed}" for name, (held, needed) in tableau.held.items()]
    weather = [] if scenario.weather == "clear" else [scenario.weather.capitalize()]
    ui.text(line, "  ·  ".join(weather + scores), 19, c.PAPER, shorten=True)
    if rivals := [other for other in tableau.about_to_win() if other.team != side.team]:
        ui.text(body, nearly_won(rivals), 19, c.BAD, "bold", shorten=True)
    else:
        ui.text(body, _task(tableau, side), 19, c.MUTED, shorten=True)


def _task(tableau: Tableau, side: Side) -> str:
    """A side with no goal of its own is there to stop the enemy's escape, if that is theirs."""
    goals = (other.objective for other in tableau.scenario.sides if other.team != side.team)
    flight = next((goal for goal in goals if goal.goal == "escape"), None)
    if flight and side.objective.goal == "rout":
        return f"Stop {flight.count} of the enemy from escaping"
    return objective_words(side.objective)


def briefing_words(tableau: Tableau) -> list[Span]:
    """The map's own words, and how each side wins."""
    scenario = tableau.scenario
    words = [Span(f"{scenario.briefing}\n" if scenario.briefing else "")]
    for side in scenario.sides:
        held = tableau.held.get(side.name)
        goal = objective_words(side.objective) + (f" ({held[0]} so far)." if held else ".")
        words += [bold(f"\n{side_title(side.name)}: ", c.GOLD), Span(goal)]
    return words
