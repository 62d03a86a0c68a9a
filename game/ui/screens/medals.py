"""A battle's three medals, and what each takes."""

from collections.abc import Mapping

from game.drawing import palette as c
from game.drawing import plates
from game.drawing.icons import icon
from game.rules.battle import Battle
from game.storage.medals import MEDALS, Medal, muster_roll, rank, within_reach
from game.ui.box import Box
from game.ui.widgets import Ui

HEIGHT = 68


def draw_medal(ui: Ui, box: Box, medal: Medal, won: bool = True) -> None:
    ui.image(box, icon(f"medal_{medal.metal}", ui.pixels(box).height), dim=not won)


def draw_medals(ui: Ui, row: Box, battle: Battle, players: Mapping[str, str], best: Medal | None) -> None:
    """Those up to `best` are lit, and the words of those that these players cannot earn are faint."""
    possible, mustered = within_reach(battle.scenario, players), muster_roll(battle, players)[1]
    for box, medal in zip(row.columns(len(MEDALS), 8), MEDALS, strict=True):
        won, foe = rank(medal) <= rank(best), medal.level.capitalize()
        about = f"{medal.metal.capitalize()}{': won.' if won else '.'} Play one side against the computer"
        stronger = " or stronger" * (medal != MEDALS[-1])
        ui.area(box, medal.metal, tip=f"{about}, set to {foe}{stronger}.", focusable=False)
        ui.plate(box, plates.WELL._replace(edge=c.GOLD) if won else plates.WELL)
        inside = box.inset(8)
        draw_medal(ui, inside.take_left(inside.height - 6, 6), medal, won)
        first, second = inside.rows(2)
        ui.text(
            first, f"Beat a {foe}", 20, c.GOLD if won else c.PAPER if medal in possible else c.MUTED, "bold"
        )
        ui.text(second, _losses(medal, mustered), 18, c.MUTED)


def _losses(medal: Medal, mustered: int) -> str:
    if not medal.standing:
        return "at any cost"
    return (
        f"with {medal.survivors(mustered)} of {mustered} left" if mustered else f"with {medal.standing} left"
    )
