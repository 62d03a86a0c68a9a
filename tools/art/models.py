"""From a name to the model of everything that is baked under it."""

import hashlib
import tempfile
from pathlib import Path

import msgspec

from game.drawing import cels, liveries
from game.drawing.cels import Contents
from tools.art.animals.anatomy import pose_animal
from tools.art.animals.builds import BUILDS
from tools.art.archives import Frame, Model, Sitting, write_archive
from tools.art.descriptions import Animal, Person, Thing, descriptions
from tools.art.people import person_parts
from tools.art.shapes import vec
from tools.art.stances import BLOWS, MOTIONS
from tools.art.things import THINGS
from tools.art.weapons import WEAPONS, Weapon, weapon_parts


def _person(person: Person) -> Model:
    motions = {
        name: [Frame(person_parts(person, each)) for each in stances] for name, stances in MOTIONS.items()
    }
    stance = MOTIONS["idle"][0]._replace(
        size=1, twist=0, weapon_hand=(0.16, -0.38, 0.36), shield_hand=(0.2, 0.3, 0.2)
    )
    parts = person_parts(person, stance) + weapon_parts(WEAPONS[person.weapon], stance._replace(aim=(0, 88)))
    return Model(
        Contents("person", {}, {}, weapon=person.weapon),
        motions,
        Sitting(parts, vec(0.04, 0, 1.6), 0.41, -62),
    )


def _weapon(weapon: Weapon) -> Model:
    unused = set(BLOWS) - {weapon.blow}
    motions = {
        name: [Frame(weapon_parts(weapon, stance)) for stance in stances]
        for name, stances in MOTIONS.items()
        if stances[0].armed and name.removeprefix("sit_") not in unused
    }
    return Model(Contents("weapon", {}, {}, blow=weapon.blow), motions)


def _animal(animal: Animal) -> Model:
    build = BUILDS[animal.build]
    posed = {
        name: [pose_animal(animal, build, each) for each in frames] for name, frames in build.motions.items()
    }
    motions = {name: [Frame(each.parts, each.seat) for each in frames] for name, frames in posed.items()}
    still = posed["idle"][0]
    return Model(Contents("animal", {}, {}), motions, Sitting(still.parts, still.face, still.face_size, -38))


def _thing(thing: Thing) -> Model:
    build = THINGS[thing.build]
    whole = build(0)
    motions = {"idle": [Frame(whole)], "fall": [Frame(build(ruin)) for ruin in (0.4, 1)]}
    return Model(Contents("thing", {}, {}), motions, Sitting(whole, vec(0, 0, 0.6), 1.15))


def model_names() -> list[str]:
    return [*descriptions(), *(f"weapons/{name}" for name in WEAPONS)]


def model(name: str) -> Model:
    if name.startswith("weapons/"):
        return _weapon(WEAPONS[name.removeprefix("weapons/")])
    description = descriptions()[name]
    if isinstance(description, Person):
        return _person(description)
    return _animal(description) if isinstance(description, Animal) else _thing(description)


def _receipt(name: str, archive: Path) -> Path:
    """A scratch file that exists only if this very archive was baked from the models as they are now."""
    art = Path(__file__).parent
    sources = sorted(
        [*art.glob("*.py"), *art.glob("animals/*.py"), Path(cels.__file__), Path(liveries.__file__)]
    )
    digest = hashlib.sha256(msgspec.json.encode(descriptions().get(name), order="deterministic"))
    for path in (*sources, archive):
        digest.update(path.read_bytes())
    return Path(tempfile.gettempdir(), "caracole-art", digest.hexdigest())


def bake_figure(name: str, folder: Path) -> None:
    archive = folder / f"{name}.zip"
    if archive.exists() and _receipt(name, archive).exists():
        return
    write_archive(model(name), archive)
    receipt = _receipt(name, archive)
    receipt.parent.mkdir(exist_ok=True)
    receipt.touch()
