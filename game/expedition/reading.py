"""Reads a region from a Tiled map. docs/maps.md explains the words."""

from typing import Annotated, Final, NamedTuple, get_args

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.content.battles import LoadedBattle, load_battle
from game.content.catalogue import locate, shipped_regions
from game.content.fields import fields_of
from game.content.findings import Findings, Spot
from game.content.marks import read_marks, read_values
from game.content.names import printable
from game.content.sides import read_warband
from game.content.terrain import read_terrain
from game.content.tiled.tilemap import MapObject, TileMap
from game.expedition import routes
from game.expedition.lore import shipped_lore
from game.expedition.region import Country, Gift, Land, Place, Region, Sort
from game.grid.squares import Square
from game.model.statblocks import Library
from game.problems import Problem, unknown

LARGEST: Final = 96
"""Squares a side."""
MOST_PLACES, MOST_FOES = 100, 30
Coins = Annotated[int, Meta(ge=0, le=9999)]


class RegionMarks(Struct, frozen=True):
    region: bool = True
    title: str = ""
    briefing: str = ""
    ending: str = "The band has done what it set out to do."
    days: Annotated[int, Meta(ge=1, le=365)] = 60
    muster_days: Annotated[int, Meta(ge=3, le=365)] = 7
    purse: Coins = 420
    threat: Annotated[int, Meta(ge=1, le=200)] = 30
    land: Land = "meadow"


class SettlementMarks(Struct, frozen=True):
    text: str = ""
    town: bool = False
    animals: tuple[str, ...] = ("steppe_pony", "hunting_dog", "guard_dog")


class LandmarkMarks(Struct, frozen=True):
    text: str = ""
    gift: Gift | None = None
    coins: Coins = 0
    roof: bool = False


class LairMarks(Struct, frozen=True):
    text: str = ""
    foes: tuple[str, ...] = ()
    leader: str = ""
    sends: tuple[str, ...] = ()
    coins: Coins = 0


class GoalMarks(Struct, frozen=True):
    text: str = ""
    foes: tuple[str, ...] = ()
    leader: str = ""
    recruits: tuple[str, ...] = ()


PLACES: Final[dict[Sort, type[Struct]]] = dict(
    zip(get_args(Sort), (SettlementMarks, LandmarkMarks, LairMarks, GoalMarks), strict=True)
)
COUNTRY_FIELDS: Final = (
    "terrain",
    "difficulty",
    "lushness",
    "exposure",
    "danger",
    "meetings",
    "sickness",
    "land",
    "field",
)
_CLASSES: Final = (*PLACES, "start", "country")


class LoadedRegion(NamedTuple):
    region: Region
    library: Library
    source: LoadedBattle
    """The map as any map is loaded: its `map` is what to draw."""
    warnings: tuple[Problem, ...]


def load_region(name_or_path: str | None = None) -> LoadedRegion:
    """With no name, the shipped one."""
    regions = shipped_regions()
    return read_region(load_battle(locate(name_or_path or next(iter(regions.values())), regions)))


def read_region(source: LoadedBattle) -> LoadedRegion:
    """Raises BadInputError with every problem in it."""
    tilemap, library, findings = source.map, source.scenario.library, Findings()
    file = findings.at(tilemap.label)
    for warning in source.warnings:
        findings.add(warning)
    if max(tilemap.width, tilemap.height) > LARGEST:
        raise file.past_limit(f"a region is {LARGEST} squares a side at most. Make it smaller.")
    marks = read_marks(RegionMarks, tilemap.properties, file.at("map properties"))
    objects = _sorted_objects(tilemap, file)
    places: dict[Square, tuple[Place, Spot]] = {}
    for sort in PLACES:
        for found in objects[sort]:
            spot = file.at(str(found))
            place = _place(sort, found, library, spot)
            if places.setdefault(place.at, (place, spot))[0] is not place:
                spot.error(f'it shares its square with "{places[place.at][0].name}". Move one of them.')
    start = objects["start"][0].shape.square if objects["start"] else (0, 0)
    squares = _lie_of_the_land(tilemap, library, marks.land, {start, *places}, objects["country"], file)
    countries = dict.fromkeys(squares.values())
    numbers = {country: number for number, country in enumerate(countries)}
    region = Region(
        title=marks.title or source.scenario.title,
        story=marks.briefing,
        ending=marks.ending,
        days=marks.days,
        muster_days=marks.muster_days,
        purse=marks.purse,
        threat=marks.threat,
        countries=tuple(countries),
        rows=tuple(
            tuple(numbers[squares[x, y]] for x in range(tilemap.width)) for y in range(tilemap.height)
        ),
        start=start,
        places=tuple(place for place, _ in places.values()),
    )
    if objects["start"] and start not in squares:
        file.at(str(objects["start"][0])).error("it is outside the map. Move it onto the map.")
    elif objects["start"]:
        for place, spot in places.values():
            _check_the_way(region, place, spot)
    findings.refuse_errors()
    return LoadedRegion(region, library, source, findings.problems)


def _sorted_objects(tilemap: TileMap, file: Spot) -> dict[str, list[MapObject]]:
    objects: dict[str, list[MapObject]] = {name: [] for name in _CLASSES}
    for found in tilemap.objects:
        if found.class_ in objects and found.visible:
            objects[found.class_].append(found)
        elif found.class_ in objects:
            file.at(str(found)).warn(
                "it is hidden, so it is left out of the region. Show it to bring it back."
            )
        elif found.class_:
            file.at(str(found)).suspect("class", found.class_, _CLASSES)
    if sum(map(len, objects.values())) > MOST_PLACES:
        raise file.past_limit(f"a region has {MOST_PLACES} places and countries at most. Remove some.")
    for name, purpose in (("start", "where the band sets out"), ("goal", "where the last battle is fought")):
        if not objects[name]:
            file.error(f'this is no region: it has no {name}. Add an object of class "{name}" {purpose}.')
        for extra in objects[name][1:]:
            file.at(str(extra)).error(f"a region has only one {name}. Remove the others.")
    return objects


def _place(sort: Sort, found: MapObject, library: Library, spot: Spot) -> Place:
    marks = read_marks(PLACES[sort], found.properties, spot)
    values = {name: getattr(marks, name) for name in fields_of(PLACES[sort])}
    unmanned = values.get("foes") == ()
    for name in values.keys() & {"animals", "foes", "sends", "recruits"}:
        kinds = read_warband(values[name], library, spot, name)
        values[name] = tuple(kind.name for kind in kinds)
        if len(kinds) > MOST_FOES:
            spot.error(f"{name}: there are too many. Keep it to {MOST_FOES}.")
        if name == "animals" and (people := [kind.name for kind in kinds if not kind.animal]):
            spot.error(f'animals: a "{people[0]}" is no animal. Take it off the list.')
    if "animals" in values:
        values["animals"] = tuple(dict.fromkeys(values["animals"]))
    if unmanned:
        spot.error('nobody holds it. Give it a property "foes", such as "lancer, 2 spearman".')
    name = printable(found.name).strip()[:60] or f"The {sort}"
    return Place(
        **{"sort": sort, "name": name, "at": found.shape.square, "roof": sort == "settlement", **values}
    )


def _lie_of_the_land(
    tilemap: TileMap, library: Library, land: Land, sites: set[Square], zones: list[MapObject], file: Spot
) -> dict[Square, Country]:
    """Each terrain's defaults, under each `country` in turn."""
    lore = shipped_lore()
    usual = {name: replace(country, terrain=name, land=land) for name, country in lore.terrain.items()}
    for name, terrain in library.terrain.items():
        like = "wall" if terrain.closed else "road" if terrain.paved else "rough" if terrain.slow else "grass"
        usual.setdefault(name, replace(usual[like], terrain=name))
    rows = read_terrain(tilemap, library.terrain, file, lore.terrain.keys() - library.terrain.keys())
    squares = {(x, y): usual[name] for y, row in enumerate(rows) for x, name in enumerate(row)}
    # A place may be drawn with a tile that nobody could enter in a battle, such as a tower.
    squares |= {at: usual["grass"] for at in sites if at in squares and squares[at].closed}
    for found in zones:
        spot = file.at(str(found))
        for name in found.properties.keys() - COUNTRY_FIELDS:
            spot.suspect("property", name, COUNTRY_FIELDS)
        changes = read_values(Country, found.properties, COUNTRY_FIELDS, spot, strict=True)
        only = changes.pop("terrain", None)
        if only and only not in usual:
            spot.error(unknown("terrain", only, usual))
        for name in changes.get("meetings", ()):
            if name not in lore.meetings:
                spot.error(unknown("meeting", name, lore.meetings))
        if found.name:
            changes["name"] = printable(found.name)[:60]
        for square in found.shape.zone(tilemap.width, tilemap.height):
            if only in (None, squares[square].terrain):
                squares[square] = replace(squares[square], **changes)
    return squares


def _check_the_way(region: Region, place: Place, spot: Spot) -> None:
    if not region.is_open(place.at):
        spot.error("it is outside the map. Move it onto the map.")
    elif place.at != region.start:
        path = routes.way(region, region.start, place.at, False)
        if not path:
            spot.error("there is no way to it from the start. Open one, with a ford, a bridge or a pass.")
        elif place.sort == "goal" and (days := routes.days_along(region, path, 8)) > region.days:
            spot.error(f"it is {days} days from the start, and the map allows {region.days}. Raise days.")
