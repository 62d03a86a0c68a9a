from random import Random

import pytest
from msgspec.structs import replace

from game.content import recruits
from game.content.battles import load_battle
from game.content.catalogue import shipped_battles
from game.content.kind_checks import ERRORS, WARNINGS
from game.content.library import shipped_library
from game.content.recruits import Warband, fielded, objection, price, ready_warband, recruit_of
from game.content.skirmishes import allowance, moved, skirmish_field
from game.content.warbands import deploy, ready_warbands
from game.model.statblocks import MASTERIES, Trick
from game.rules.battle import Battle

LIBRARY = shipped_library()


def hired(name, **changes):
    return replace(recruit_of(LIBRARY.kinds[name]), **changes)


@pytest.mark.parametrize("kind", recruits.kinds_for_hire(LIBRARY), ids=lambda kind: kind.name)
def test_a_shipped_kind_keeps_its_points_and_its_stat_block(kind):
    [unit] = fielded(Warband("", (recruit_of(kind),)), LIBRARY)
    assert (price(recruit_of(kind), LIBRARY), unit.kind) == (kind.points, kind)


def test_a_mount_costs_its_points_and_comes_back_at_half():
    horse, kinds = LIBRARY.kinds["warhorse"].points, LIBRARY.kinds
    assert price(hired("spearman", mount="warhorse"), LIBRARY) == kinds["spearman"].points + horse
    assert price(hired("lancer", mount=None), LIBRARY) == kinds["lancer"].points - horse // 2


def test_gallop_brings_spur_and_goes_with_it():
    rider = recruits.with_trick_toggled(hired("spearman"), "gallop", LIBRARY)
    assert (rider.tricks, rider.mastery) == (("spur", "gallop"), "basic")
    assert price(rider, LIBRARY) == LIBRARY.kinds["spearman"].points + 2
    assert recruits.with_trick_toggled(rider, "spur", LIBRARY) == hired("spearman")


def test_a_grand_master_learns_no_seventh_trick():
    library = replace(LIBRARY, tricks={**LIBRARY.tricks, "vault": Trick(name="vault")})
    rider = recruits.with_mastery(hired("lancer"), "grand_master", library)
    assert recruits.with_trick_toggled(rider, "vault", library) == rider


@pytest.mark.parametrize("seed", range(20))
def test_no_run_of_choices_makes_an_unsound_rider(seed):
    dice = Random(seed)
    kind = dice.choice([kind for kind in recruits.kinds_for_hire(LIBRARY) if not kind.animal])
    rider = recruit_of(kind)
    for _ in range(20):
        rider = dice.choice(
            [
                recruits.with_mastery(rider, dice.choice(MASTERIES), LIBRARY),
                recruits.with_trick_toggled(rider, dice.choice(list(LIBRARY.tricks)), LIBRARY),
                replace(rider, mount=dice.choice(recruits.mounts_for(kind, LIBRARY)).name),
                replace(rider, weapons=(dice.choice(recruits.weapons_for(kind, LIBRARY)).name,)),
            ]
        )
        block = recruits.stat_block(rider, LIBRARY)
        assert not [text for check in (*ERRORS, *WARNINGS) for text in check(block, LIBRARY)]
        assert not objection(Warband("", (rider,)), LIBRARY)


@pytest.mark.parametrize(
    "changes",
    [
        {"kind": "ogre"},
        {"kind": "bear"},
        {"mount": "aurochs"},
        {"mount": "ogre"},
        {"weapons": ()},
        {"weapons": ("fire_breath",)},
        {"tricks": ("gallop",)},
        {"mastery": "basic"},
    ],
)
def test_what_cannot_be_hired_is_refused(changes):
    assert objection(Warband("", (hired("lancer", **changes),)), LIBRARY)


def test_a_dog_follows_the_person_above_it():
    band = Warband("", tuple(map(hired, ("war_dog", "archer", "archer", "war_dog"))))
    assert [(unit.name, unit.owner) for unit in fielded(band, LIBRARY)] == [
        ("War dog 1", "Archer 1"),
        ("Archer 1", ""),
        ("Archer 2", ""),
        ("War dog 2", "Archer 2"),
    ]


@pytest.mark.parametrize("name", ready_warbands())
@pytest.mark.parametrize("points", [40, 100, 200])
def test_a_ready_warband_spends_what_it_can_and_no_more(name, points):
    band = ready_warband(name, points, LIBRARY)
    left = points - recruits.total_price(band.recruits, LIBRARY)
    assert 0 <= left < min(LIBRARY.kinds[kind].points for kind in ready_warbands()[name])
    assert not objection(band, LIBRARY)


@pytest.mark.parametrize("name", shipped_battles())
def test_every_shipped_map_holds_a_fair_skirmish(name):
    field = skirmish_field(load_battle(name))
    zones = {side.name: set(side.deployment) for side in field.sides}
    assert sum(map(len, zones.values())) == len(set().union(*zones.values()))
    assert len({side.objective for side in field.sides}) == 1
    bands = {
        s.name: ready_warband("Town militia", allowance(field, s, 100), field.library) for s in field.sides
    }
    scenario = deploy(field, {side: fielded(band, field.library) for side, band in bands.items()})
    assert len(scenario.units) == sum(len(band.recruits) for band in bands.values())
    assert all(unit.at in zones[unit.side] for unit in scenario.units)
    first, second = scenario.units[:2]
    assert [unit.at for unit in moved(scenario, first.at, second.at).units[:2]] == [second.at, first.at]
    assert Battle.begin(scenario, 0).decision
