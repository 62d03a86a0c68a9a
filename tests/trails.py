"""Tiny regions and bands, with loaded dice, so that a test reads like the rule that it proves."""

from msgspec import field
from msgspec.structs import replace

from game.expedition.band import Animal, Member
from game.expedition.days import Dusk, Morning
from game.expedition.expedition import Expedition
from game.expedition.journey import Journey
from game.expedition.lore import shipped_lore
from game.expedition.region import Place, Region
from tests.boards import library

GROUND = {".": "grass", "=": "road", "T": "forest", "n": "hills", "~": "water"}
PLACES = {
    "V": {
        "sort": "settlement",
        "roof": True,
        "town": True,
        "animals": ("steppe_pony", "runner_bird", "war_dog"),
    },
    "H": {"sort": "landmark", "roof": True, "gift": "coins"},
    "S": {"sort": "landmark", "gift": "spring"},
    "L": {"sort": "lair", "foes": ("wolf",), "sends": ("archer",), "coins": 50},
    "G": {"sort": "goal", "foes": ("spearman",), "recruits": ("billman",)},
}


class LoadedJourney(Journey, kw_only=True):
    faces: list[int] = field(default_factory=list)

    def die(self, sides):
        face = self.faces.pop(0) if self.faces else super().die(sides)
        assert face <= sides, f"a d{sides} cannot roll {face}"
        return face


def person(name="Ann", calling="spearman", slot="mount", level=1, second="unskilled", **changes):
    usual = {"mastery": "untrained", "disciplines": (), "tricks": (), "mount": None, "components": ()}
    kind = replace(library().kinds[calling], **usual | changes)
    return Member(
        id=0, name=name, kind=kind, health=kind.health, first_slot=slot, level=level, second_mastery=second
    )


def animal(kind, name="Rook", **changes):
    kind = replace(library().kinds[kind], **changes)
    return Animal(id=900 + sum(name.encode()), name=name, kind=kind, health=kind.health)


def trail(*band, picture="..........G", at=(0, 0), coins=0, seed=1, **country):
    """On the first morning, which is always clear. Nothing is met unless `country` says so."""
    lore, rows = shipped_lore(), picture.split()
    names = list(lore.terrain)
    region = Region(
        title="Test",
        story="",
        ending="Done.",
        days=100,
        muster_days=10,
        purse=0,
        threat=20,
        countries=tuple(
            replace(lore.terrain[name], terrain=name, **{"danger": 0, "lushness": "fair"} | country)
            for name in names
        ),
        rows=tuple(tuple(names.index(GROUND.get(sign, "road")) for sign in row) for row in rows),
        start=at,
        places=tuple(
            Place(name=sign, at=(x, y), **PLACES[sign])
            for y, row in enumerate(rows)
            for x, sign in enumerate(row)
            if sign in PLACES
        ),
    )
    journey = LoadedJourney(region=region, library=library(), lore=lore, seed=seed, at=at, day=1)
    journey.stores.coins = coins
    for member in band or (person("Ann"), person("Bo"), person("Cy")):
        member.id = journey.new_id()
        journey.band.append(member)
    return journey


def play(journey, *moments):
    """From these moments, or else from the morning."""
    journey.push(*moments or (Morning(), Dusk()))
    return Expedition(journey)


def option(expedition, key):
    """The first whose key begins so."""
    return next(one for one in expedition.options() if f"{one.key}:".startswith(f"{key}:"))


def choose(expedition, key, *faces):
    expedition.journey.faces += faces
    return expedition.apply(option(expedition, key))
