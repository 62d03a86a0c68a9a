import pytest
from msgspec.structs import replace

from game.expedition import events
from game.expedition.animals import cannot_keep, mastery_needed, untamed
from game.expedition.days import Dawn, Dusk, Evening
from game.expedition.encounters import Prowlers
from game.expedition.expedition import Expedition
from game.expedition.fights import Engagement, Foes, scenario_of
from game.expedition.journey import Course
from game.expedition.meetings import Meeting
from game.model.events import Trial
from game.rules.battle import Battle
from tests.boards import library, one
from tests.trails import animal, choose, option, person, play, trail

TAMER = {"slot": "companion", "mastery": "basic", "disciplines": ("beast_lore",), "intelligence": 8}
WOLVES = Foes(title="Wolves", sort="predators", kinds=("wolf", "wolf"))
RAIDERS = Foes(title="Raiders", sort="raiders", kinds=("spearman", "archer"))


@pytest.mark.parametrize(
    ("rank", "wild", "mastery"),
    [
        (2, False, "untrained"),
        (2, True, "basic"),
        (3, False, "basic"),
        (3, True, "basic"),
        (4, True, "skilled"),
        (5, True, "expert"),
        (6, True, "master"),
    ],
)
def test_mastery_limits_the_rank(rank, wild, mastery):
    assert mastery_needed(replace(library().kinds["wolf"], rank=rank, wild=wild)) == mastery


def test_the_limit_is_that_of_the_slots_own_investment():
    ann, wolf = person(mastery="master", second="untrained"), library().kinds["wolf"]
    assert "needs Basic" in cannot_keep(ann, "companion", wolf)
    assert "no companion slot" in cannot_keep(person(mastery="master"), "companion", wolf)


def test_an_animal_is_won_over_given_an_archetype_and_then_tamed():
    journey = trail(ann := person(**TAMER), picture="V..G")
    expedition = play(journey, Meeting(WOLVES, ""), Dusk())
    trial = one(Trial, choose(expedition, "recruit", 3, 3))
    assert (trial.dice, trial.dc, trial.passed) == ((8, 4), 6, True)
    guard = next(each for each in expedition.options() if each.subject.endswith("companion:guard"))
    assert one(events.Recruit, expedition.apply(guard)).archetype == "guard"
    assert ann.schooled("companion") is None
    choose(expedition, "rest")
    choose(expedition, "rest")
    assert (ann.schooled("companion").training, ann.schooled("companion").steps) == ("guard", 2)


def test_a_companion_learns_by_its_own_slot_in_battle():
    journey = trail(ann := person(mastery="master", second="skilled"))
    ann.companion, ann.mount = animal("war_dog"), animal("courser", "Ash")
    creatures = Battle.begin(scenario_of(journey, Engagement(RAIDERS, 1)), 1).log[0].creatures
    assert {one.name: one.stats.steps for one in creatures if one.animal} == {"Ash": 5, "Rook": 3}


def test_a_wild_beast_has_no_training():
    assert not untamed(library().kinds["drake"]).trained


def test_reading_an_animal_helps_to_avoid_it():
    expedition = play(trail(person(**TAMER)), Meeting(WOLVES, ""))
    choose(expedition, "read", 8, 4)
    assert "They mean to attack." in expedition.decision.facts
    assert one_trial(choose(expedition, "escape", 10, 6), "slip_away").dice == (10, 6)
    assert expedition.decision.scene == "morning"


def one_trial(happened, purpose):
    return one(Trial, [event for event in happened if getattr(event, "purpose", "") == purpose])


def test_outriding_is_physique_and_failing_gives_the_worse_start():
    journey = trail(ann := person(physique=10, disciplines=("riding",)), person("Bo"))
    ann.mount = animal("steppe_pony")
    expedition = play(journey, Meeting(RAIDERS, ""))
    assert one(Trial, choose(expedition, "escape", 1, 1)).dice == (10, 3)
    assert [unit.arrives for unit in expedition.battle().scenario.units] == [1, 2, 1, 1]


def test_a_hunter_stalks_with_dominance_for_the_better_start():
    hunter = person(disciplines=("hunting_and_foraging",))
    journey = trail(hunter)
    journey.forewarned = True
    expedition = play(journey, Meeting(RAIDERS, ""))
    assert one(Trial, choose(expedition, "stalk", 8, 4)).dice == (8, 4)
    assert [unit.arrives for unit in expedition.battle().scenario.units] == [1, 1, 5]


def test_a_toll_must_be_paid_in_full():
    assert "the band has 5" in option(play(trail(coins=5), Meeting(RAIDERS, "")), "pay").refusal
    journey = trail(coins=500)
    expedition = play(journey, Meeting(RAIDERS, ""))
    cost = option(expedition, "pay").cost
    choose(expedition, "pay")
    assert journey.stores.coins == 500 - cost < 500


@pytest.mark.parametrize(("dog", "start"), [("guard_dog", "even"), ("war_dog", "surprised")])
def test_a_guard_is_never_surprised_at_night(dog, start):
    journey = trail(ann := person(slot="companion"), danger=20)
    ann.companion = animal(dog)
    journey.day = 6
    journey.faces += [1] * 12
    expedition = play(journey, Prowlers())
    assert (expedition.scene.engagement.start, expedition.battle().scenario.weather) == (start, "night")


GARRISON = Foes(title="G", sort="raiders", kinds=("lancer", "archer", "archer", "billman"), home=(10, 0))


@pytest.mark.parametrize(("faces", "foes", "exhaustion"), [((6, 3), 3, 0), ((5, 3), 4, 1)])
def test_an_orienteer_has_one_try_at_a_back_way_round_every_fourth_foe(faces, foes, exhaustion):
    journey = trail(ann := person(wisdom=8, disciplines=("orienteering",)), at=(10, 0))
    expedition = play(journey, Meeting(GARRISON, ""))
    choose(expedition, "scout", *faces)
    assert "scout" not in [one.verb for one in expedition.options()]
    choose(expedition, "attack")
    assert (expedition.scene.engagement.foes.kinds, ann.exhaustion) == (GARRISON.kinds[:foes], exhaustion)


def test_a_back_way_needs_orienteering():
    assert "Orienteering" in option(play(trail(), Meeting(GARRISON, "")), "scout").refusal


@pytest.mark.parametrize(
    ("day", "known", "shown"), [(5, (), []), (6, (), ["20%"]), (6, ("orienteering",), ["10%"])]
)
def test_the_first_nights_are_quiet_and_an_orienteer_hides_the_camp(day, known, shown):
    journey = trail(person(disciplines=known), danger=16)
    journey.day = day
    facts = play(journey, Evening()).decision.facts
    assert [fact.split()[-1] for fact in facts if fact.startswith("Attacked")] == shown


def test_what_a_night_ride_meets_is_fought_in_the_dark():
    journey = trail(picture="=========G", danger=20, meetings=("footpads",))
    journey.course = Course((9, 0), by_road=True)
    expedition = play(journey, Evening())
    choose(expedition, "night_ride")
    choose(expedition, "attack")
    assert expedition.battle().scenario.weather == "night"
    journey.agenda.clear()
    journey.push(Dawn())
    assert not Expedition(journey).journey.dark


@pytest.mark.parametrize(("faces", "riders", "wounds"), [((6, 4), 0, 0), ((5, 4), 1, 4)])
def test_beast_lore_has_one_try_at_stampeding_a_garrisons_mounts(faces, riders, wounds):
    expedition = play(trail(ann := person(**TAMER), at=(10, 0)), Meeting(GARRISON, ""))
    choose(expedition, "stampede", *faces)
    assert "stampede" not in [one.verb for one in expedition.options()]
    choose(expedition, "attack")
    assert (sum(bool(unit.mount) for unit in expedition.battle().scenario.units), ann.wounds) == (
        riders,
        wounds,
    )


def test_a_forewarned_band_stalks_better_even_on_a_clear_day():
    journey = trail()
    journey.forewarned = True
    (timed,) = option(play(journey, Meeting(GARRISON, "")), "stalk").odds[0].modifiers
    assert "low sun" in timed and "+3" in timed


def test_a_goal_held_by_animals_cannot_be_won_over_and_so_lost_for_good():
    foes = Foes(title="G", sort="predators", kinds=("wolf",), home=(10, 0))
    expedition = play(trail(person(**TAMER), at=(10, 0)), Meeting(foes, ""))
    assert "recruit" not in [one.verb for one in expedition.options()]


def test_someone_on_a_spare_mount_does_not_ride_double():
    journey = trail(ann := person(), person("Bo"))
    ann.mount, raiders = animal("steppe_pony"), Meeting(Foes(title="", sort="raiders", kinds=("archer",)), "")
    assert "Riding double" in option(play(journey, raiders), "escape").odds[0].modifiers[0]
    journey.string.append(animal("steppe_pony", "Ash"))
    assert not option(play(journey, raiders), "escape").odds[0].modifiers
