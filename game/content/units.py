"""A map's `unit` and `solid` objects."""

from collections.abc import Collection, Iterator, Sequence
from typing import Any, Final

from msgspec.structs import replace

from game.content.fields import fields_of
from game.content.findings import Spot
from game.content.kind_checks import check_kind, varied
from game.content.marks import SolidMarks, UnitMarks, read_marks, read_values
from game.content.names import key
from game.content.tiled.tilemap import MapObject
from game.grid.squares import COMPASS, Square
from game.model.scenario import Obstacle, Placement, placement
from game.model.statblocks import Kind, Library
from game.problems import unknown
from game.rules.companions.owners import owner_among

RIDERS_FIELDS: Final = ("mastery", "tricks", "weapons", "mount")
"""The fields of a kind that units are expected to change. A slip in one of these is an error."""
ANIMALS_FIELDS: Final = ("ride_dc", "tack", "barding", "steps", "trained_mount")
"""Likewise, but on a rider they are for the mount."""
_OTHER_FIELDS: Final = tuple(
    name for name in fields_of(Kind) if name not in (*RIDERS_FIELDS, *ANIMALS_FIELDS, "name", "figure")
)
_LONGEST_NAME: Final = 60


def read_units(
    objects: Sequence[MapObject], terrain: Sequence[Sequence[str]], library: Library, file: Spot
) -> dict[int, Placement]:
    """The sound units, by their place in `objects`."""
    units = {}
    standing: dict[tuple[Square, int], MapObject] = {}
    for index, found in enumerate(objects):
        spot = file.at(str(found))
        marks = read_marks(
            UnitMarks, found.properties, spot, also=(*RIDERS_FIELDS, *ANIMALS_FIELDS, *_OTHER_FIELDS)
        )
        _check_footing(found.shape.square, terrain, library, spot)
        if (other := standing.setdefault((found.shape.square, marks.arrives), found)) is not found:
            spot.error(f"two units on one square: it shares this one with {other}. Move one of them.")
        if len(found.name) > _LONGEST_NAME or len(marks.mount_name) > _LONGEST_NAME:
            spot.error(f"a name is too long. Keep it to {_LONGEST_NAME} characters.")
        if not marks.side:
            spot.error('it has no side. Give it a property "side", such as blue or red.')
        if not marks.kind:
            spot.error('it has no kind. Give it a property "kind", such as lancer.')
        elif marks.kind not in library.kinds:
            own = f"For one of your own, add [kinds.{marks.kind}] to the .toml file with this map's name."
            spot.error(f"{unknown('kind', marks.kind, library.kinds)} {own}")
        else:
            units[index] = _placement(found, marks, library, spot)
    for index, unit in units.items():
        _check_owner(unit, units.values(), file.at(str(objects[index])))
    return units


def _check_owner(unit: Placement, units: Collection[Placement], spot: Spot) -> None:
    if not unit.owner:
        return
    if not unit.kind.animal or unit.kind.training == "none":
        spot.error(
            "only an animal with an archetype is a companion. Give it an archetype, or drop its owner."
        )
    elif not owner_among(units, unit):
        spot.error(f'its owner "{unit.owner}" is no person on its side. Give the owner\'s object that name.')


def read_solids(
    objects: Sequence[MapObject],
    terrain: Sequence[Sequence[str]],
    taken: set[Square],
    library: Library,
    file: Spot,
) -> Iterator[Obstacle]:
    """Carts, boulders and barricades, on squares that are not `taken`."""
    for found in objects:
        spot, at = file.at(str(found)), found.shape.square
        name = read_marks(SolidMarks, found.properties, spot, also=("kind",)).solid
        name = name or key(str(found.properties.get("kind", "")))
        _check_footing(at, terrain, library, spot)
        if at in taken:
            spot.error("it shares a square with a unit or another solid object. Move one of them.")
        elif not name:
            spot.error('it does not say what it is. Give it a property "solid", such as cart.')
        elif name not in library.solids:
            spot.error(unknown("solid", name, library.solids))
        else:
            yield Obstacle(library.solids[name], at)
        taken = taken | {at}


def _placement(found: MapObject, marks: UnitMarks, library: Library, spot: Spot) -> Placement:
    changes: dict[str, Any] = {
        **read_values(Kind, found.properties, _OTHER_FIELDS, spot, strict=False),
        **read_values(Kind, found.properties, RIDERS_FIELDS, spot, strict=True),
    }
    animals = read_values(Kind, found.properties, ANIMALS_FIELDS, spot, strict=True)
    if marks.archetype:
        animals["training"] = marks.archetype
    kind = library.kinds[marks.kind]
    if not changes.get("mount", kind.mount):
        changes |= animals
    if changes:
        kind = varied(kind, changes, library)
        check_kind(kind, library, spot)
    unit = placement(kind, marks.side, found.shape.square, library)
    if unit.mount and animals:
        mount = varied(unit.mount, animals, library)
        check_kind(mount, library, spot)
        unit = replace(unit, mount=mount)
    for name, wounds, wounded in (
        ("wounds", marks.wounds, kind),
        ("mount_wounds", marks.mount_wounds, unit.mount),
    ):
        if wounded and wounds >= wounded.health:
            spot.error(f"{name} must be less than its health, which is {wounded.health}.")
    return replace(
        unit,
        facing=COMPASS.index(marks.facing.upper()) if marks.facing else None,
        name=found.name,
        mount_name=marks.mount_name,
        arrives=marks.arrives,
        wounds=marks.wounds,
        mount_wounds=marks.mount_wounds,
        owner=marks.owner,
    )


def _check_footing(square: Square, terrain: Sequence[Sequence[str]], library: Library, spot: Spot) -> None:
    (x, y), width, height = square, len(terrain[0]), len(terrain)
    if not (0 <= x < width and 0 <= y < height):
        spot.error(
            f"it is outside the map, which runs from (0, 0) to {width - 1, height - 1}. Move it onto the map."
        )
    elif library.terrain[terrain[y][x]].closed:
        spot.error(f'it stands in "{terrain[y][x]}", which nobody can enter. Move it to open ground.')
    elif library.terrain[terrain[y][x]].fence:
        spot.warn(f'it stands on a "{terrain[y][x]}", where nobody may stop. Move it to one side.')
