"""What is known of a square of the map."""

from game.content.wording import counted
from game.drawing import palette as c
from game.drawing import plates
from game.drawing.prose import Span, bold
from game.expedition.fights import garrison, roll_call
from game.expedition.journey import Journey
from game.expedition.region import Place
from game.grid.squares import Square
from game.ui.box import Box
from game.ui.widgets import Ui

_WIDTH, _TEXT = 400, 18


def draw_survey(ui: Ui, room: Box, journey: Journey, square: Square) -> None:
    """At the bottom right of the room."""
    words = survey(journey, square)
    width, height = ui.size_of(words, _WIDTH, _TEXT)
    box = room.place(width + 28, height + 20, x=1, y=1)
    floating, ui.floating = ui.floating, True
    ui.plate(box, plates.TOOLTIP)
    ui.paragraph(box.inset(14, 10), words, _TEXT)
    ui.floating = floating


def survey(journey: Journey, square: Square) -> list[Span]:
    country = journey.region.country(square)
    place = next((place for place in journey.known_places if place.at == square), None)
    words = [bold(place.name if place else country.name or "The wild", c.GOLD)]
    if place:
        words += [Span(f"\n{line}") for line in _about(journey, place)]
    if country.closed:
        return [*words, Span("\nThere is no way across it.", c.MUTED)]
    lie = f"{country.lushness} country, camp DC {country.bounty.camp_dc}"
    return [*words, Span(f"\n{counted(country.difficulty, 'hour')} to cross; {lie}.", c.MUTED)]


def _about(journey: Journey, place: Place) -> list[str]:
    if place.sort == "settlement":
        sold = roll_call(place.animals).lower()
        return [f"A {'town, with an armourer' if place.town else 'village'}. Sells: {sold or 'no animals'}."]
    roof = ["It has a roof."] * place.roof
    if place.at in journey.finished:
        return ["Cleared." if place.foes else "Visited.", *roof]
    if not place.foes:
        return ["A landmark, which may be worth the visit.", *roof]
    lines = [f"Held by: {roll_call(garrison(journey, place).kinds).lower()}."]
    if place.sends:
        sent = roll_call(place.sends).lower()
        lines.append(f"Unless it is cleared, it sends to {journey.region.goal.name}: {sent}.")
    return lines
