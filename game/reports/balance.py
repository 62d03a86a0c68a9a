"""One self-contained page on how a battle goes when the computer fights it many times."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import Final
from xml.etree.ElementTree import Element

from game.content.tiled.tilemap import TileMap
from game.content.wording import counted, objective_words, percent, side_title
from game.drawing.battlefield import Battlefield, fitting_cell, starting_units
from game.drawing.figures import portrait
from game.drawing.liveries import livery
from game.drawing.palette import Colour
from game.model.scenario import Scenario
from game.reports.fairness import rate, teams_of, verdict, wins_by_team
from game.reports.heat import RAMP, heat_map
from game.reports.markup import image, page, tag
from game.reports.tally import Tally
from game.shipped import ASSETS

_ENDINGS: Final = {
    "rout": "by rout",
    "hold": "by holding the ground",
    "escape": "by escaping",
    "slay": "by slaying",
    "survive": "by surviving",
    "limit": "at the round limit",
}
_DRAWN: Final = (140, 140, 150)
_MOST_LABELS: Final = 30


def balance_page(
    tilemap: TileMap, scenario: Scenario, players: Mapping[str, str], seed: int, tally: Tally
) -> bytes:
    teams, wins = teams_of(scenario), wins_by_team(scenario, tally.winners)
    headline, reason = verdict(wins, tally.winners[None])
    seats = ", ".join(f"{side_title(side)} by {player}" for side, player in players.items())
    cell = fitting_cell(scenario, 1600, largest=64)
    field = Battlefield(tilemap, scenario, cell)
    return page(
        f"{scenario.title}: balance",
        (ASSETS / "report.css").read_text("utf-8"),
        tag("h1", scenario.title),
        tag(
            "p",
            f"{counted(tally.battles, 'battle')} from seed {seed}, played by the computer: {seats}.",
            class_="note",
        ),
        tag("div", tag("strong", headline), tag("p", reason), class_="verdict"),
        *_wins(scenario, teams, wins, tally),
        *_lengths(tally, scenario.round_limit),
        tag("h2", "The field"),
        tag("figure", image(field.manned(), "The battlefield as the battle begins")),
        tag("h2", "Where it happens"),
        tag("div", *_heat_maps(field, cell, tally), class_="pair"),
        *_units(scenario, tally),
        *_beasts(scenario, tally),
    )


def _css(colour: Colour) -> str:
    return f"#{bytes(colour[:3]).hex()}"


def _bar(share: float, colour: Colour, *marks: Element) -> Element:
    return tag("div", tag("span", style=f"width:{share:.1%};background:{_css(colour)}"), *marks, class_="bar")


def _table(headings: Iterable[str], rows: Iterable[Element]) -> Element:
    head = tag("thead", tag("tr", *(tag("th", heading, scope="col") for heading in headings)))
    return tag("div", tag("table", head, tag("tbody", *rows)), class_="scrolls")


def _row(heading: Iterable[Element | str], *cells: Element | str) -> Element:
    return tag("tr", tag("th", *heading, scope="row"), *(tag("td", cell) for cell in cells))


def _wins(
    scenario: Scenario, teams: Mapping[str, list[str]], wins: Mapping[str, int], tally: Tally
) -> Iterator[Element]:
    def row(name: str, count: int, colour: Colour) -> Element:
        share, low, high = rate(count, tally.battles)
        interval = tag("span", class_="interval", style=f"left:{low:.1%};width:{high - low:.1%}")
        return _row(
            [name], str(count), f"{share:.1%}", f"{low:.1%} to {high:.1%}", _bar(share, colour, interval)
        )

    sides = {side.name: side for side in scenario.sides}
    rows = [row(team, wins[team], livery(sides[names[0]].livery).ring) for team, names in teams.items()]
    yield tag("h2", "Who wins")
    yield _table(
        ("", "Battles", "Rate", "95% confidence interval", ""),
        [*rows, row("Draws", tally.winners[None], _DRAWN)],
    )
    for side in scenario.sides:
        points = sum(unit.kind.points for unit in scenario.units if unit.side == side.name)
        ways = [
            f"{n} {_ENDINGS.get(by, by)}"
            for (winner, by), n in tally.endings.most_common()
            if winner == side.name
        ]
        won = f" Won {', '.join(ways)}." if ways else ""
        words = (
            f"{side_title(side.name)}, {counted(points, 'point')}: {objective_words(side.objective)}.{won}"
        )
        yield tag("p", words, class_="note")


def _lengths(tally: Tally, limit: int) -> Iterator[Element]:
    lengths = tally.lengths
    ordered, tallest = sorted(lengths.elements()), max(lengths.values())
    low, high = ordered[len(ordered) // 10], ordered[-1 - len(ordered) // 10]
    to_limit = sum(count for (_, by), count in tally.endings.items() if by == "limit") / tally.battles
    every = -(-ordered[-1] // _MOST_LABELS)
    columns = (
        tag(
            "div",
            tag("span", style=f"height:{lengths[rounds] / tallest * 0.86:.1%}"),
            " " if rounds % every else str(rounds),
            title=f"{counted(lengths[rounds], 'battle')} ended in round {rounds}",
        )
        for rounds in range(1, ordered[-1] + 1)
    )
    yield tag("h2", "How long it lasts")
    yield tag(
        "p",
        f"{sum(ordered) / len(ordered):.1f} rounds on average. "
        f"Four battles in five end between rounds {low} and {high}; "
        f"{percent(to_limit)} are decided by the limit of {limit}.",
    )
    yield tag("div", *columns, class_="lengths")


def _heat_maps(field: Battlefield, cell: int, tally: Tally) -> Iterator[Element]:
    ground = field.empty()
    for title, unit, counts in (("Movement", "steps", tally.steps), ("Deaths", "deaths", tally.deaths)):
        ramp = tag(
            "span", class_="ramp", style=f"background:linear-gradient(90deg,{','.join(map(_css, RAMP))})"
        )
        most = max(counts.values(), default=0) / tally.battles
        caption = tag(
            "figcaption", tag("b", title), ": few", ramp, f"{most:.2f} {unit} a battle in one square"
        )
        yield tag("figure", image(heat_map(ground, cell, counts), f"Heat map of {unit}"), caption)


def _units(scenario: Scenario, tally: Tally) -> Iterator[Element]:
    def mean(counts: Counter[int], *creatures: int) -> float:
        return sum(counts[who] for who in creatures) / tally.battles

    units = list(zip(scenario.units, starting_units(scenario), strict=True))
    for side in scenario.sides:
        rows = []
        for placed, (unit, mount) in units:
            if unit.side == side.name:
                pair, survival = (unit.id, mount.id) if mount else (unit.id,), 1 - mean(tally.downs, unit.id)
                kind = tag("small", placed.kind.title if placed.name else "")
                rows.append(
                    _row(
                        [
                            image(portrait(unit.figure, side.livery, 64, unit.stats.animal), ""),
                            unit.name,
                            kind,
                        ],
                        str(placed.kind.points),
                        f"{mean(tally.dealt, *pair):.1f}",
                        f"{mean(tally.taken, *pair):.1f}",
                        f"{mean(tally.felled, *pair):.2f}",
                        percent(1 - mean(tally.downs, mount.id)) if mount else "",
                        percent(survival),
                        _bar(survival, livery(side.livery).ring),
                    )
                )
        yield tag("h2", f"The units of {side_title(side.name)}")
        yield _table(
            ("", "Points", "Damage dealt", "Damage taken", "Foes felled", "Mount's survival", "Survival", ""),
            rows,
        )
    yield tag(
        "p",
        "Means for one battle. Damage is health lost, and a rider's figures include the mount's.",
        class_="note",
    )


def _beasts(scenario: Scenario, tally: Tally) -> Iterator[Element]:
    sides, rows = {side.name: side for side in scenario.sides}, []
    for unit, mount in starting_units(scenario):
        beast = mount or unit
        if beast.beast and beast.stats.rideable:
            passed, failed = (tally.checks[beast.id, result] for result in (True, False))
            rider = tag("small", unit.name if mount else "")
            rows.append(
                _row(
                    [
                        image(portrait(beast.figure, sides[beast.side].livery, 64, True), ""),
                        beast.name,
                        rider,
                    ],
                    f"{(passed + failed) / tally.battles:.1f}",
                    percent(passed / (passed + failed)) if passed + failed else "",
                    f"{tally.strain[beast.id] / tally.battles:.1f}",
                    *(f"{counts[beast.id] / tally.battles:.2f}" for counts in (tally.blown, tally.throws)),
                )
            )
    if rows:
        yield tag("h2", "The beasts")
        yield _table(("", "Checks", "Passed", "Strain taken", "Past its threshold", "Riders thrown"), rows)
