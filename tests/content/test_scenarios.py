"""What a map can say about its battle, and what a GM is told when it is wrong."""

import pytest

from game.model.scenario import Message, Objective
from tests.content.mapmaking import (
    FOES,
    battle,
    layer,
    load,
    objects,
    refusal,
    thing,
    tileset,
    tmx,
    unit,
    warnings,
    xml,
)

WALLED = ("...W....", "...W....", "...W....", "...W....")


def first_unit(tmp_path, kind="lancer", **marks):
    return load(tmp_path, battle(unit(0, 0, kind=kind, **marks), FOES[1])).scenario.units[0]


def test_the_map_names_the_day(tmp_path):
    text = battle(
        *FOES, Title="The Mill", briefing="Ride.\nThen fight.", **{"Round Limit": 9}, weather=" FOG"
    )
    scenario = load(tmp_path, text).scenario
    assert (scenario.title, scenario.briefing) == ("The Mill", "Ride.\nThen fight.")
    assert (scenario.round_limit, scenario.weather) == (9, "fog")


def test_anyones_map_is_playable_whatever_its_properties_mean(tmp_path):
    text = battle(
        thing("message", 1, 1, body="hi"), thing("door", 2, 1), weather="sunny", sides="4", round_limit="-"
    )
    scenario = load(tmp_path, text, name="old_mill.tmx").scenario
    assert (scenario.title, scenario.weather, scenario.round_limit) == ("Old mill", "clear", 30)
    assert {each.side for each in scenario.units} == {"blue", "red"}


def test_a_unit_may_differ_from_its_kind(tmp_path):
    marks = {
        "weapons": "Bill Hook, knife",
        "mount": "Courser",
        "ride_dc": 11,
        "health": "20",
        "strength": "D12",
    }
    rider = first_unit(tmp_path, "spearman", name="Ulf", facing="north-east", arrives=3, wounds=2, **marks)
    assert (rider.name, rider.facing, rider.arrives, rider.wounds) == ("Ulf", 1, 3, 2)
    assert (rider.kind.weapons, rider.kind.health, rider.kind.strength) == (("bill_hook", "knife"), 20, 12)
    assert (rider.mount.name, rider.mount.ride_dc) == ("courser", 11)


def test_a_rider_brings_a_mount_unless_told_otherwise(tmp_path):
    assert first_unit(tmp_path, mount="auto", facing="auto", tricks="").mount.name == "warhorse"
    assert first_unit(tmp_path, mount="None").mount is None


@pytest.mark.parametrize(
    ("kind", "marks", "tricks"),
    [
        ("lancer", {"mastery": "untrained"}, ("spur",)),
        ("lancer", {"mastery": "Expert"}, ("spur", "gallop", "at_speed", "guide_with_knees")),
        ("archer", {"mastery": "basic", "mount": "courser"}, ("spur", "gallop")),
        ("archer", {"mastery": "untrained", "tricks": "Saddle Turn"}, ("saddle_turn",)),
    ],
)
def test_tricks_fit_the_mastery_and_bring_riding(tmp_path, kind, marks, tricks):
    rider = first_unit(tmp_path, kind, **marks).kind
    assert rider.tricks == tricks
    assert "riding" in rider.disciplines


def test_every_error_is_told_at_once_with_its_object_and_square(tmp_path):
    text = battle(
        unit(2, 2, name="Walled"),
        unit(9, 0, name="Lost"),
        unit(0, 1, name="One"),
        unit(0, 1, name="Two"),
        unit(1, 0, kind="lanser"),
        unit(3, 0, tricks="gallop, at_speed, saddle_turn"),
        unit(4, 0, mastery="untrained", tricks="spur, gallop"),
        unit(5, 0, weapons="swrod", mount="archer", facing="up"),
        unit(6, 0, side="", wounds=99),
    )
    message = refusal(tmp_path, text)
    for words in (
        'map.tmx: unit "Walled" (id 202) at square (2, 2): it stands in "wall"',
        '"Lost" (id 900) at square (9, 0): it is outside the map',
        'shares this one with unit "One"',
        'unknown kind "lanser". Did you mean "lancer"?',
        "(3, 0): Gallop needs Spur",
        "(4, 0): more tricks than the mastery allows",
        'Did you mean "sword"?',
        'nobody can ride a "archer"',
        'unknown facing "up"',
        "(6, 0): it has no side",
        "wounds must be less than its health",
    ):
        assert words in message


def test_a_reinforcement_may_come_onto_a_square_that_starts_taken(tmp_path):
    assert len(load(tmp_path, battle(*FOES, unit(0, 0, arrives=2))).scenario.units) == 3


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (battle(*FOES, unit(1, 1, facnig="N")), 'Did you mean "facing"?'),
        (battle(*FOES, thing("unti", 1, 1)), 'Did you mean "unit"?'),
        (battle(*FOES, unit(1, 1, "bleu")), 'Did you mean "blue"?'),
        (battle(*FOES, breifing="Go"), 'Did you mean "briefing"?'),
        (battle(*FOES, thing("", 1, 1, side="red", kind="archer")), 'Set its class to "unit"'),
        (battle(*FOES, unit(1, 1, tricks="spur")), "Add 2 more"),
        (battle(*FOES, unit(1, 1, arrives=9), round_limit=5), "after the last round"),
        (tmx(layer(), tilesets=tileset(xml("tile", id=0, type="forrest"))), 'Did you mean "forest"?'),
        (tmx(layer(), objects(xml("object", id=1, gid=4, y=16))), "only decoration"),
        (
            battle(*FOES, thing("objective", 5, 0, side="blue"), rows=WALLED),
            'side "blue" can reach this objective',
        ),
        (battle(*FOES, rows=WALLED), "can reach an enemy"),
        (battle(*FOES, thing("objective", 5, 0, goal="escape", count=2)), "2 units must escape"),
        (battle(*FOES, thing("objective", 5, 0, rounds=8), round_limit=5), "round_limit is 5"),
    ],
    ids=lambda value: value[:30],
)
def test_a_likely_slip_is_a_warning(tmp_path, text, words):
    assert words in warnings(load(tmp_path, text))


def test_a_gms_own_properties_and_classes_pass_in_silence(tmp_path):
    assert not load(
        tmp_path, battle(*FOES, unit(1, 1, morale=7), thing("camp", 3, 1), music="drums")
    ).warnings


def test_hidden_units_are_left_out_and_named(tmp_path):
    loaded = load(tmp_path, tmx(layer(), objects(*FOES), objects(unit(1, 1, name="Ambusher"), visible=0)))
    assert len(loaded.scenario.units) == 2
    assert "Ambusher" in loaded.scenario.briefing
    assert "Ambusher" in warnings(loaded)


def test_sides_come_in_a_fixed_order_and_take_free_colours(tmp_path):
    units = [unit(x, 0, side) for x, side in enumerate(["Wolves", "red", "Night Watch", "gold"])]
    sides = load(tmp_path, battle(*units)).scenario.sides
    assert [(side.name, side.livery) for side in sides] == [
        ("red", 1),
        ("gold", 3),
        ("night_watch", 0),
        ("wolves", 2),
    ]
    assert load(tmp_path, battle(*units, sides="wolves")).scenario.sides[0].name == "wolves"


def test_a_side_object_gives_allies_player_colour_and_warband(tmp_path):
    raiders = thing(
        "side", 3, 3, "Raiders", allies="red", player="Marshal", colour="blue", warband="2 outrider, archer"
    )
    scenario = load(
        tmp_path, battle(*FOES, raiders, thing("deployment", 4, 0, size=(3, 1), side="raiders"))
    ).scenario
    blue, red, third = scenario.sides
    assert blue.team != red.team == third.team
    assert (third.player, third.livery, red.livery, blue.livery) == ("marshal", 0, 1, 2)
    band = [each for each in scenario.units if each.side == "raiders"]
    assert [each.kind.name for each in band] == ["outrider", "outrider", "archer"]
    assert {each.at for each in band} == set(third.deployment)


@pytest.mark.parametrize(
    ("things", "words"),
    [
        ([unit(x, 1, side) for x, side in enumerate("ab")] + [unit(3, 1, "c")], "four sides at most"),
        ([thing("side", 1, 1, "blue", allies="red")], "nobody has an enemy"),
        ([thing("side", 1, 1, "blue", allies="rde")], 'Did you mean "red"?'),
        ([thing("side", 1, 1, "blue", player="night")], 'Did you mean "knight"?'),
        ([thing("objective", 1, 1), thing("objective", 3, 1, goal="escape")], "already has another goal"),
        ([thing("objective", 20, 1)], "outside the map"),
        (
            [unit(1, 1, "red", name="Varga"), thing("objective", 3, 1, goal="slay", target="Vagra")],
            '"Varga"?',
        ),
    ],
)
def test_a_battle_that_makes_no_sense_is_refused(tmp_path, things, words):
    assert words in refusal(tmp_path, battle(*FOES, *things))


def test_objectives_are_shared_unless_they_name_a_side_and_their_zones_add_up(tmp_path):
    text = battle(
        *FOES, thing("objective", 3, 0, size=(2, 1), rounds=2), thing("objective", 3, 3, side="red")
    )
    blue, red = load(tmp_path, text).scenario.sides
    assert blue.objective == Objective(goal="hold", zone=((3, 0), (4, 0)), rounds=2)
    assert red.objective.zone == ((3, 0), (3, 3), (4, 0))


@pytest.mark.parametrize("target", [" captain VARGA", "#101"])
def test_the_quarry_is_named_or_linked(tmp_path, target):
    text = battle(
        *FOES,
        unit(1, 1, "red", name="Captain Varga"),
        thing("objective", 3, 1, side="blue", goal="slay", target=target),
    )
    assert load(tmp_path, text).scenario.sides[0].objective == Objective(goal="slay", target="Captain Varga")


def test_messages_come_on_a_round_or_in_a_zone(tmp_path):
    text = battle(
        *FOES,
        thing("message", 1, 0, text="Horns!", round=2),
        thing("message", 3, 0, text="A trap", side="Blue"),
    )
    assert load(tmp_path, text).scenario.messages == (
        Message(text="Horns!", round=2),
        Message(text="A trap", zone=((3, 0),), side="blue"),
    )
