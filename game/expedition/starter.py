"""The region that a new Tiled project starts from, and the classes that its objects can have."""

from typing import Final

from msgspec.inspect import Field

from game.content.fields import fields_of
from game.content.painting import Draft, Mark
from game.content.project import Starter
from game.expedition.reading import COUNTRY_FIELDS, PLACES
from game.expedition.region import Country

_GROUND: Final = {
    ".": "grass",
    "=": "road",
    "T": "forest",
    "n": "hills",
    "M": "mountains",
    "~": "water",
    "f": "ford",
    "m": "mud",
    "V": "town",
    "v": "village",
    "L": "lair",
    "R": "ruin",
    "X": "red_tower",
}
_MAP: Final = """
    TTTTTT....~~....nnMMMMMM
    TTTTTTT...~~...nnnnMMMMM
    TTT.L.TT..~~....nnn..X.M
    TTT...TT..~~.........=.M
    .TTT.TT...~~....======nM
    ..........~~....=...nnnM
    ......====ff====v....nMM
    .V=====...~~..........nM
    ..........~~...nn......n
    .....mmm..~~..nnnn..R...
    TT..mmmm..~~...nn.......
    TTT..mm...~~............
"""


def region_starter(land: str) -> Starter:
    marks = [
        Mark("start", (1, 7)),
        Mark("country", (12, 0), {"lushness": "poor"}, "The Uplands", (12, 12)),
        Mark("settlement", (1, 7), {"town": "true", "text": "A market town."}, "Hometown"),
        Mark("settlement", (16, 6), {"text": "The last roofs before the hills."}, "Wayside"),
        Mark("lair", (4, 2), {"foes": "4 wolf", "sends": "2 wolf", "coins": 60, "text": "Bones."}, "The den"),
        Mark("landmark", (20, 9), {"text": "Nobody knows who built it."}, "The old tower"),
        Mark(
            "goal",
            (21, 2),
            {
                "foes": "lancer, man_at_arms, archer, 2 spearman",
                "leader": "The robber knight",
                "recruits": "billman",
            },
            "The keep",
        ),
    ]
    properties: dict[str, str | int] = {
        "region": "true",
        "title": "My first region",
        "briefing": "A robber knight holds the keep in the hills. Turn him out of it.",
        "ending": "The road is safe again.",
        "days": 30,
    }
    classes: dict[str, list[Field]] = {
        name: list(fields_of(struct).values()) for name, struct in PLACES.items()
    }
    return Starter(
        "region",
        Draft(
            [[_GROUND[sign] for sign in row] for row in _MAP.split()],
            land,
            marks=marks,
            properties=properties,
        ),
        "expedition %mapfile",
        {"start": [], **classes},
        {"country": [fields_of(Country)[name] for name in COUNTRY_FIELDS]},
    )
