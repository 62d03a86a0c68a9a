import pytest

from game.expedition import events, fights
from game.expedition.fights import Engagement, Foes
from game.expedition.meetings import Fight
from game.model.components import FIELD, Clock, Sheet, Verdict
from game.rules.battle import IllegalCommandError
from game.rules.spells import Burnt
from game.rules.wounds import harm
from game.storage.logs import event_lines
from game.storage.replays import first_difference, recordings
from tests.boards import only
from tests.trails import animal, choose, option, person, play, trail

REIVER = Foes(title="Reiver", sort="raiders", kinds=("outrider",))


def fight(journey, foes, winner, **damage):
    """`winner=None` breaks it off."""
    expedition = play(journey, Fight(Engagement(foes, 1)))
    battle = expedition.battle()
    state = battle.state
    for who in state.everyone:
        harm(state, who, damage.get(state.get(who, Sheet).name, 0), "attack")
    state.put(FIELD, Clock(round=3))
    if winner:
        state.put(FIELD, Verdict(winner, (winner,), "rout"))
    return expedition, expedition.conclude(battle)


def test_the_winners_fallen_are_brought_round_with_a_level_of_exhaustion():
    journey = trail()
    fight(journey, REIVER, "band", Ann=99, Bo=3)
    ann, bo, _ = journey.band
    assert (ann.health, ann.exhaustion, bo.wounds, bo.exhaustion) == (1, 1, 3, 0)
    assert journey.stores.coins and bo.experience


def test_a_crippling_injury_exhausts():
    _, happened = fight(trail(), REIVER, "band", Ann=12)
    assert [(event.who, event.cause) for event in only(events.Exhaustion, happened)] == [(1001, "injury")]


@pytest.mark.parametrize("winner", ["foes", None])
def test_those_left_on_a_lost_field_die(winner):
    journey = trail()
    expedition, _ = fight(journey, REIVER, winner, Ann=99)
    assert [member.name for member in journey.fallen] == ["Ann"]
    assert expedition.decision.scene == "morning" and not journey.stores.coins


def test_the_expedition_ends_with_the_last_of_them():
    expedition, happened = fight(trail(), REIVER, "foes", Ann=99, Bo=99, Cy=99)
    assert happened[-1] == events.Outcome(False, 1, "battle")
    assert expedition.decision is None and expedition.epilogue.title == "The band is broken"


def test_there_is_no_retreat_at_once():
    expedition = play(trail(), Fight(Engagement(REIVER, 1)))
    with pytest.raises(IllegalCommandError, match="before round 3"):
        expedition.conclude(expedition.battle())


def test_a_loose_horse_is_caught_and_kept_by_one_with_the_mastery():
    journey = trail(ann := person(mastery="basic", level=9))
    expedition, _ = fight(journey, REIVER, "band", Outrider=99)
    choose(expedition, "catch", 6, 2)
    choose(expedition, "take")
    assert ann.mount.kind.name == "courser" and ann.rides


def test_a_body_is_cleaned_once_in_the_manner_picked():
    bear = Foes(title="Bear", sort="predators", kinds=("bear",))
    expedition, _ = fight(trail(), bear, "band", Bear=99)
    assert {event.manner for event in only(events.Clean, choose(expedition, "clean:bear:efficient"))} == {
        "efficient"
    }
    assert expedition.decision.scene == "morning"


def test_a_healer_mends_wounds_with_supplies():
    journey = trail(ann := person(), person("Bo", "healer"))
    journey.stores.remedies = [3, 2]
    expedition, _ = fight(journey, REIVER, "band", Ann=6)
    choose(expedition, "tend:1001")
    assert (ann.wounds, journey.stores.remedies) == (0, [3])


def test_a_fallen_mount_dies_unless_it_is_saved():
    journey = trail(ann := person())
    ann.mount = animal("steppe_pony")
    fight(journey, REIVER, None, Rook=99)
    assert ann.mount is None


def test_burnt_components_leave_the_stores():
    journey = trail(person(calling="hedge_mage"))
    journey.stores.components = [3, 2, 1]
    expedition = play(journey, Fight(Engagement(REIVER, 1)))
    battle = expedition.battle()
    battle.state.put(battle.state.everyone[0], Burnt(2))
    battle.state.put(FIELD, Clock(round=3))
    expedition.conclude(battle)
    assert journey.stores.components == [1]


def test_time_swells_the_host_and_clearing_a_lair_thins_it():
    journey = trail(picture="L..G")
    journey.day = 20
    assert fights.host(journey) == ("spearman", "archer", "billman", "billman")
    assert option(play(journey), "approach").text == "Wolf"
    fight(journey, fights.garrison(journey, journey.place), "band", Wolf=99)
    assert (fights.host(journey), journey.stores.coins) == (("spearman", "billman", "billman"), 50)


def test_taking_the_goal_wins():
    journey = trail(picture="G")
    expedition, _ = fight(journey, fights.garrison(journey, journey.place), "band")
    assert journey.outcome.won and expedition.epilogue.text == "Done."


def test_the_field_that_is_drawn_is_the_one_that_is_fought_on():
    journey = trail(picture="TG", land="snow")
    expedition = play(journey, Fight(Engagement(REIVER, 5)))
    loaded = expedition.battlefield()
    assert loaded.scenario.terrain == expedition.battle().scenario.terrain
    assert loaded.map.properties["land"] == "snow"


def test_a_battle_broken_off_can_be_verified_from_its_log(tmp_path, monkeypatch):
    monkeypatch.setattr(fights, "RETREAT_FROM", 1)
    expedition = play(trail(), Fight(Engagement(REIVER, 1)))
    happened = expedition.conclude(expedition.battle())
    (log := tmp_path / "log.jsonl").write_bytes(event_lines(happened) * 2)
    assert only(events.Retreat, happened)
    assert [first_difference(recording) for recording in recordings(log)] == [None, None]


def test_the_hurt_are_tended_before_a_new_level_is_spent():
    journey = trail(person(calling="healer"))
    expedition, _ = fight(journey, REIVER, "band", Ann=3)
    assert (journey.band[0].level, expedition.decision.scene) == (2, "aftermath")
    choose(expedition, "leave")
    assert expedition.decision.scene == "invest"


def test_the_eve_of_battle_names_whoever_would_not_survive_being_brought_round():
    journey = trail()
    journey.band[0].exhaustion = 4
    assert list(fights.handicaps(journey)) == ["Ann: going down would kill them"]
    fight(journey, REIVER, "band", Ann=99)
    assert [member.name for member in journey.fallen] == ["Ann"]
