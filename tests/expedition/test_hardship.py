import pytest

from game.expedition import events
from game.expedition.days import Dusk
from game.expedition.fights import Engagement, Foes, scenario_of
from game.expedition.hardship import exhaust, refresh, risk_illness
from game.expedition.landmarks import visit
from game.expedition.markets import Market
from game.expedition.meetings import Meeting
from game.rules.battle import Battle
from game.rules.exhaustion import EFFECTS
from tests.trails import animal, choose, option, person, play, trail


@pytest.mark.parametrize(
    ("face", "effect"),
    list(
        enumerate(
            ["sluggish", "unsteady", "surly", "nihilistic", "weakened", "nauseous", "bleary_eyed", "feeble"],
            1,
        )
    ),
)
def test_a_level_brings_the_effect_rolled_on_a_d8(face, effect):
    journey = trail()
    journey.faces += [face]
    exhaust(journey, journey.band[0], "camp")
    assert journey.band[0].kind.exhaustion == (effect,)


def test_effects_stack_and_differ_a_ninth_level_brings_none_and_rest_takes_the_newest():
    journey = trail(ann := person(level=10))
    exhaust(journey, ann, "camp", 9)
    held = ann.kind.exhaustion
    assert sorted(held) == sorted(EFFECTS)
    refresh(journey, ann)
    assert (ann.exhaustion, ann.kind.exhaustion) == (8, held)
    refresh(journey, ann)
    assert ann.kind.exhaustion == held[:7]


@pytest.mark.parametrize(("level", "deadly"), [(1, 5), (5, 5), (7, 7), (10, 10)])
def test_death_comes_at_five_levels_or_at_their_own_level(level, deadly):
    journey = trail(ann := person(level=level), person("Bo"))
    exhaust(journey, ann, "camp", deadly - 1)
    assert ann in journey.band
    exhaust(journey, ann, "camp")
    assert journey.fallen == [ann] and ann not in journey.band
    assert [event.dead for event in journey.events if isinstance(event, events.Exhaustion)] == [False, True]


@pytest.mark.parametrize(("sign", "left"), [("V", 1), ("H", 1), (".", 2)])
def test_only_a_night_under_a_roof_removes_a_level(sign, left):
    journey = trail(ann := person(), picture=f"{sign}..G")
    exhaust(journey, ann, "camp", 2)
    expedition = play(journey, Dusk())
    if sign == ".":
        choose(expedition, "camp", *[6] * 6)
    assert (journey.day, ann.exhaustion) == (2, left)


def test_a_healing_spring_is_extraordinary():
    journey = trail(ann := person(), picture="S..G")
    exhaust(journey, ann, "camp", 3)
    visit(journey, journey.place)
    assert ann.exhaustion == 1


def test_illness_exhausts_and_the_nauseous_resist_it_badly():
    journey = trail(ann := person(exhaustion=("nauseous",)))
    journey.faces += [1, 2]
    risk_illness(journey, ann, 6)
    assert (journey.events[0].dice, ann.exhaustion) == ((4, 4), 1)


def test_the_surly_cannot_haggle_recruit_or_tame():
    journey = trail(ann := person(mastery="basic", slot="companion", exhaustion=("surly",)), picture="V..G")
    assert "Surly" in option(play(journey, Market()), "haggle").refusal
    wolves = Meeting(Foes(title="", sort="predators", kinds=("wolf",)), "")
    assert "Surly" in option(play(journey, wolves), "recruit").refusal
    ann.companion, journey.agenda = animal("wolf"), []
    ann.companion.taming = 2
    play(journey, Dusk())
    assert ann.companion.taming == 2


def test_wounds_and_exhaustion_reach_the_battle():
    journey = trail(ann := person(health=15))
    journey.faces += [8, 1]
    exhaust(journey, ann, "camp", 2)
    ann.health -= 3
    scenario = scenario_of(journey, Engagement(Foes(title="", sort="raiders", kinds=("archer",)), 1))
    fielded = Battle.begin(scenario, 1).log[0].creatures[0]
    assert (fielded.health, fielded.most_health, fielded.pace) == (5, 8, 1)
