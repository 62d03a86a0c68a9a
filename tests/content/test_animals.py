"""Beasts, companions and solid objects, as a GM writes them."""

import pytest

from game.content.library import shipped_library
from game.rules.battle import Battle
from game.rules.creatures import kind_of
from tests.content.mapmaking import FOES, battle, load, refusal, thing, unit


def placed_at(loaded, square):
    return next(placed for placed in loaded.scenario.units if placed.at == square)


def test_every_shipped_animal_has_a_weight_and_every_beast_that_is_trained_has_a_rider():
    kinds = shipped_library().kinds.values()
    assert all(kind.weight != 75 for kind in kinds if kind.animal)
    assert {kind.name for kind in kinds if kind.trained_mount} <= {kind.mount for kind in kinds}


def test_on_a_rider_the_properties_of_an_animal_are_for_the_mount(tmp_path):
    rider = unit(
        1, 0, kind="lizard_rider", archetype="Mount", steps=2, barding="light", tack="false", trained_mount=0
    )
    placed = placed_at(load(tmp_path, battle(*FOES, rider)), (1, 0))
    mount = placed.mount
    assert (mount.training, mount.steps, mount.barding, mount.tack, mount.trained) == (
        "mount",
        2,
        "light",
        False,
        False,
    )
    assert placed.kind == shipped_library().kinds["lizard_rider"]


def test_a_companion_names_its_owner_in_any_letter_case(tmp_path):
    wolf = unit(1, 0, kind="wolf", archetype="hunting", owner="old TOM")
    scenario = load(tmp_path, battle(wolf, unit(2, 0, name="Old Tom", mastery="basic"), *FOES)).scenario
    state = Battle.begin(scenario, 1).state
    assert kind_of(state, state.bodies[1, 0]).abilities == ("hamstring", "keen_nose")


def test_a_map_places_solid_objects_and_no_warband_is_deployed_on_them(tmp_path):
    solids = [thing("solid", x, 1, solid="Cart") for x in (0, 1)] + [thing("Solid", 0, 2, kind="boulder")]
    scenario = load(tmp_path, battle(*solids)).scenario
    assert sorted(placed.solid.name for placed in scenario.solids) == ["boulder", "cart", "cart"]
    assert not {placed.at for placed in scenario.solids} & {placed.at for placed in scenario.units}


@pytest.mark.parametrize(
    ("placed", "words"),
    [
        (unit(1, 0, mount="boar"), "1 or less is too small to ride"),
        (unit(1, 0, kind="war_dog", rideable="true"), "too small to ride"),
        (unit(1, 0, kind="hunting_dog", barding="light"), "a Hunting animal may wear no barding"),
        (unit(1, 0, kind="guard_dog", barding="heavy"), "a Guard animal may wear only light barding"),
        (unit(1, 0, kind="wolf", steps=2), "an archetype's track"),
        (unit(1, 0, kind="archer", archetype="war"), "only an animal"),
        (unit(1, 0, trained_mount=1), "only a beast"),
        (unit(1, 0, kind="ridge_lizard", silhouette=4), "silhouette 3 or less"),
        (unit(1, 0, kind="war_dog", owner="Nobody"), "no person on its side"),
        (unit(1, 0, kind="wolf", owner="Nobody"), "archetype"),
        (thing("solid", 0, 0, solid="cart"), "shares a square"),
        (thing("solid", 1, 0, solid="piano"), "piano"),
        (thing("solid", 40, 0, solid="cart"), "outside the map"),
    ],
)
def test_core_what_makes_no_sense_is_refused_with_the_rule(tmp_path, placed, words):
    assert words in refusal(tmp_path, battle(*FOES, placed))


def test_core_a_stat_block_may_allow_a_small_mount(tmp_path):
    blocks = {"map.toml": "[kinds.boar]\nrideable = true\nsmall_mount = true\n"}
    assert (
        placed_at(load(tmp_path, battle(*FOES, unit(1, 0, mount="boar")), blocks), (1, 0)).mount.name
        == "boar"
    )
