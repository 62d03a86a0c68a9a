"""From a name to the model of everything that is baked under it."""

from game.drawing.cels import Contents
from tools.art.animals import gaits
from tools.art.animals.anatomy import pose_animal
from tools.art.animals.builds import BUILDS
from tools.art.archives import Frame, Model, Sitting
from tools.art.descriptions import Animal, Person, descriptions
from tools.art.people import person_parts
from tools.art.shapes import vec
from tools.art.stances import BLOWS, MOTIONS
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
        name: [pose_animal(animal, build, each) for each in frames]
        for name, frames in gaits.motions(build.attack).items()
    }
    motions = {name: [Frame(each.parts, each.seat) for each in frames] for name, frames in posed.items()}
    still = posed["idle"][0]
    return Model(Contents("animal", {}, {}), motions, Sitting(still.parts, still.face, still.face_size, -38))


def model_names() -> list[str]:
    return [*descriptions(), *(f"weapons/{name}" for name in WEAPONS)]


def model(name: str) -> Model:
    if name.startswith("weapons/"):
        return _weapon(WEAPONS[name.removeprefix("weapons/")])
    description = descriptions()[name]
    if isinstance(description, Person):
        return _person(description)
    return _animal(description)
