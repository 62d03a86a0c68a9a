from game.expedition import events
from game.expedition.animals import Remount
from game.expedition.fights import host
from game.expedition.leader import Leader
from game.expedition.levels import Invest
from game.expedition.markets import Market, Tavern
from game.expedition.stables import Stables
from tests.boards import one
from tests.trails import animal, choose, option, person, play, trail

TOWN = {"picture": "V.G", "coins": 1000}


def allowed(expedition, verb):
    return [one for one in expedition.options() if one.verb == verb and not one.refusal]


def test_kennels_sell_a_trained_d4_dog_to_the_untrained():
    journey = trail(ann := person(slot="companion"), **TOWN)
    expedition = play(journey, Stables())
    choose(expedition, "animal:war_dog")
    expedition.apply(*allowed(expedition, "take"))
    dog = ann.schooled("companion")
    assert (dog.rank, dog.training, dog.steps) == (4, "war", 2)
    assert expedition.decision.scene == "stables"


def test_the_untrained_ride_only_a_domestic_d2_and_keep_one_mount():
    journey = trail(ann := person(), **TOWN)
    ann.mount = old = animal("steppe_pony")
    expedition = play(journey, Stables())
    choose(expedition, "animal:runner_bird")
    assert not allowed(expedition, "take")
    choose(expedition, "leave")
    choose(expedition, "animal:steppe_pony")
    choose(expedition, "take")
    assert ann.mount is not old and journey.string == [old]


def test_the_archetype_limits_the_barding():
    for dog, bardings in (("war_dog", ["light", "heavy"]), ("guard_dog", ["light"]), ("hunting_dog", [])):
        journey = trail(ann := person(slot="companion"), **TOWN)
        ann.companion = animal(dog)
        assert [one.subject for one in allowed(play(journey, Stables()), "barding")] == bardings


def test_training_takes_weeks_in_which_the_band_rests():
    journey = trail(ann := person(mastery="master", intelligence=12), **TOWN)
    ann.mount, ann.exhaustion = animal("aurochs", training="mount"), 1
    expedition = play(journey, Stables())
    choose(expedition, "tack")
    pool = option(expedition, "train").odds[0].roll
    assert pool == "Ann: 1 ability, 5 proficiency, 1 difficulty, 2 challenge"
    trained = one(events.Train, choose(expedition, "train", 2, 2, 2, 2, 2, 2, 1, 1, 1))
    assert (trained.weeks, trained.trained_mount, ann.mount.kind.tack) == (4, 1, True)
    while expedition.decision.scene != "morning":
        expedition.apply(next(one for one in expedition.options() if not one.refusal))
    assert (journey.day, ann.exhaustion) == (29, 0)


def test_haggling_moves_prices_once_a_week():
    expedition = play(trail(**TOWN), Market())
    before, keys = option(expedition, "armour").cost, [one.key for one in expedition.options()]
    choose(expedition, "haggle", 6, 6)
    assert option(expedition, "armour").cost == round(0.8 * before)
    assert not allowed(expedition, "haggle")
    assert [one.key for one in expedition.options()] == keys


def test_supplies_are_bought_by_the_step_until_the_packs_are_full():
    journey = trail(person(), **TOWN)
    expedition = play(journey, Market())
    choose(expedition, "buy:water")
    choose(expedition, "buy:water")
    assert journey.stores.dice["water"] == 6
    assert "carry no more" in option(expedition, "buy:water").refusal


def test_a_hand_is_hired_once_and_looking_rolls_no_dice():
    journey = trail(**TOWN)
    expedition = play(journey, Tavern())
    assert journey.rolled == 0
    hand = option(expedition, "hire")
    expedition.apply(hand)
    assert len(journey.band) == 4 and expedition.decision.who == journey.band[-1].id
    assert hand.label not in [one.label for one in play(journey, Tavern()).options()]


def test_a_beast_can_be_bought_and_trained_and_nobody_joins_the_host_meanwhile():
    journey = trail(ann := person(mastery="basic", intelligence=12), **TOWN)
    expedition, before = play(journey), host(journey)
    for key in ("stables", "animal:runner_bird", "take"):
        choose(expedition, key)
    trained = one(events.Train, choose(expedition, "train"))
    while expedition.decision.scene != "morning":
        expedition.apply(next(one for one in expedition.options() if not one.refusal))
    assert journey.day == 1 + 7 * trained.weeks > journey.region.muster_days
    assert host(journey) == before and ann.level > 1


def test_a_lesson_teaches_one_character():
    journey = trail(**TOWN)
    choose(play(journey, Tavern()), "lesson:1002")
    assert ([member.level for member in journey.band], journey.stores.coins) == ([1, 2, 1], 910)


def test_a_new_animal_is_offered_first_to_an_empty_slot_and_then_to_the_string():
    journey = trail(ann := person(), bo := person("Bo"), person("Cy", slot="companion"), **TOWN)
    ann.mount = animal("steppe_pony")
    expedition = play(journey, Stables())
    choose(expedition, "animal:steppe_pony")
    offered = [(one.verb, one.who) for one in expedition.options() if not one.refusal]
    assert offered == [("take", bo.id), ("string", None), ("take", ann.id), ("leave", None)]
    assert [one.verb for one in expedition.options() if one.warning] == ["leave"]


def test_whatever_would_put_an_animal_out_for_good_says_so():
    journey = trail(ann := person(second="untrained"), **TOWN)
    ann.mount, ann.companion = animal("steppe_pony", "Ash"), animal("war_dog", "Fang")
    journey.string += [animal("steppe_pony", name) for name in ("Burr", "Moss", "Sloe")]
    assert not option(play(journey, Remount()), "take").warning
    for kind, old in (("steppe_pony", "Ash"), ("war_dog", "Fang")):
        expedition = play(journey, Stables())
        choose(expedition, f"animal:{kind}")
        assert option(expedition, "take").warning.startswith(old)


def test_a_new_mount_slot_is_offered_a_spare_at_once():
    journey = trail(ann := person(slot="companion"))
    journey.string.append(pony := animal("steppe_pony"))
    expedition = play(journey, Invest(ann.id))
    choose(expedition, "second")
    choose(expedition, "take")
    assert ann.mount is pony


def test_the_leader_has_a_spare_beast_trained_by_its_likeliest_keeper_and_then_rides_it():
    ann, bo = person(mastery="skilled"), person("Bo", mastery="master", intelligence=12)
    journey = trail(ann, bo, **TOWN)
    journey.string.append(ox := animal("aurochs"))
    expedition = play(journey, Stables())
    assert option(expedition, "train").odds[0].roll.startswith("Bo")
    while (advised := Leader().choose(expedition)).verb != "train":
        assert journey.day == 1
        expedition.apply(advised)
    choose(expedition, "train", 2, 2, 2, 2, 2, 2, 1, 1, 1)
    while (advised := Leader().choose(expedition)).verb != "ride":
        expedition.apply(advised)
    assert ox in (ann.mount, bo.mount) and ox.kind.trained_mount


def test_the_market_counts_each_grade_and_says_how_long_a_die_lasts():
    journey = trail(person(calling="healer"), **TOWN)
    journey.stores.remedies, journey.stores.dice["water"] = [2, 1, 1], 4
    expedition = play(journey, Market())
    assert option(expedition, "buy:remedies:2").text == "Heals 8. The band has 1."
    assert "About 5 uses." in option(expedition, "buy:water").text
