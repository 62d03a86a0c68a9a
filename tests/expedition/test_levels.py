import pytest
from msgspec.structs import replace

from game.expedition.expedition import Expedition
from game.expedition.levels import Invest, earn
from game.expedition.muster import Prologue
from game.expedition.skill import attempt
from game.rules.battle import IllegalCommandError
from game.rules.trials import DISCIPLINES
from tests.trails import choose, option, person, play, trail


def keys(expedition):
    return [one.key for one in expedition.options() if not one.refusal]


def test_each_mastery_to_master_picks_a_new_discipline_and_grand_master_picks_dominance():
    journey = trail(ann := person(mastery="unskilled", slot=None))
    for number, discipline in enumerate(DISCIPLINES):
        expedition = play(journey, Invest(ann.id))
        choose(expedition, "mastery" if number else "slot:mount")
        assert keys(expedition) == [f"discipline:{name}" for name in DISCIPLINES[number:]]
        choose(expedition, f"discipline:{discipline}")
        journey.agenda.clear()
    assert (ann.kind.mastery, ann.kind.disciplines) == ("master", DISCIPLINES)
    expedition = play(journey, Invest(ann.id))
    choose(expedition, "mastery")
    choose(expedition, "discipline:orienteering")
    assert attempt(ann, "", "wisdom", "orienteering", 5).dice.roll.dice == (8, 12)
    assert attempt(ann, "", "wisdom", "weather_sense", 5).dice.roll.dice == (6, 12)


def test_riding_taken_late_brings_a_trick_for_every_tier():
    journey = trail(ann := person(mastery="basic", disciplines=("orienteering", "beast_lore")))
    expedition = play(journey, Invest(ann.id))
    choose(expedition, "mastery")
    choose(expedition, "discipline:riding")
    assert "needs Spur" in option(expedition, "trick:gallop").refusal
    for trick in ("spur", "gallop", "at_speed"):
        choose(expedition, f"trick:{trick}")
    assert expedition.decision.scene == "morning"


def test_a_second_investment_brings_only_the_other_slot_and_advances_apart():
    journey = trail(ann := person(mastery="skilled", slot="companion"))
    assert (ann.has_slot("companion"), ann.has_slot("mount")) == (True, False)
    expedition = play(journey, Invest(ann.id))
    choose(expedition, "second")
    assert (ann.mastery_in("mount"), ann.mastery_in("companion")) == ("untrained", "skilled")
    assert (expedition.decision.scene, ann.kind.disciplines) == ("morning", ())


def test_levels_stop_at_ten_and_there_is_always_something_to_buy():
    journey = trail(ann := person())
    earn(journey, 10_000)
    expedition = Expedition(journey)
    while expedition.decision.scene != "morning":
        expedition.apply(keys(expedition)[0])
    assert (ann.level, ann.kind.mastery, ann.second_mastery) == (10, "grand_master", "expert")


def mustering(coins):
    journey = trail(coins=coins)
    journey.band.clear()
    return play(journey, Prologue())


@pytest.mark.parametrize("coins", [0, 1000])
def test_a_band_of_ones_own_is_three_to_five(coins):
    expedition = mustering(coins)
    choose(expedition, "create")
    sizes = []
    while not option(expedition, "enrol:healer").refusal:
        choose(expedition, "enrol:healer")
        while expedition.decision.scene != "muster":
            expedition.apply(keys(expedition)[0])
        sizes += [len(expedition.journey.band)] * ("set_out" in keys(expedition))
    assert sizes == ([3, 4, 5] if coins else [3])
    assert expedition.journey.stores.coins >= 0


@pytest.mark.parametrize("band", ["company", "lances", "rangers"])
def test_ready_bands_are_whole(band):
    expedition = mustering(420)
    choose(expedition, f"band:{band}")
    for member in expedition.journey.band:
        kind = member.kind
        assert (member.level, kind.mastery, len(kind.disciplines)) == (2, "basic", 2)
        assert len(kind.tricks) == 2 * ("riding" in kind.disciplines)
        assert member.rides == member.has_slot("mount")
    for member, recipe in zip(
        expedition.journey.band, expedition.journey.lore.bands[band].members, strict=True
    ):
        chosen = {*member.kind.disciplines, *member.kind.tricks, *(one.kind.name for one in member.animals)}
        assert chosen <= set(recipe.choices)


def test_a_ready_band_walks_when_a_gm_has_made_every_horse_unfit():
    journey = mustering(420).journey
    kinds = {name: replace(kind, rank=6) for name, kind in journey.library.kinds.items()}
    journey.library = replace(journey.library, kinds=kinds)
    choose(Expedition(journey), "band:lances")
    assert [member.rides for member in journey.band] == [False] * 3


def test_names_are_the_players_but_differ():
    expedition = play(trail())
    expedition.rename(1001, "  Sir\x07  Kay ")
    assert expedition.journey.band[0].name == "Sir Kay"
    for name in ("bo", " "):
        with pytest.raises(IllegalCommandError, match="name of their own"):
            expedition.rename(1001, name)


def test_a_band_does_not_all_gain_a_level_at_once():
    choose(expedition := mustering(420), "band:company")
    earn(expedition.journey, 10)
    assert [member.level for member in expedition.journey.band] == [3, 3, 2, 2]
