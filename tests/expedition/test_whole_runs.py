"""Whole expeditions on the shipped region, by the leader and at random."""

from functools import cache
from random import Random

import msgspec
import pytest

from game.expedition import events, saves
from game.expedition.expedition import Expedition
from game.expedition.fights import Engagement, Foes
from game.expedition.leader import Leader
from game.expedition.meetings import Fight
from game.expedition.reading import load_region
from game.problems import BadInputError
from game.rules.battle import IllegalCommandError


@cache
def shipped():
    return load_region()


def begin(seed):
    return Expedition.begin(shipped().region, shipped().library, seed)


def encoded(value):
    return msgspec.json.encode(value, order="deterministic")


@pytest.mark.parametrize("seed", range(6))
def test_any_choices_keep_the_state_sound_and_reach_an_end(seed):
    expedition, whims = begin(seed), Random(seed)
    journey = expedition.journey
    while decision := expedition.decision:
        before, options = encoded(journey), expedition.options()
        assert decision.title and len({option.key for option in options}) == len(options)
        assert all(0 <= odds.chance <= 1 for option in options for odds in option.odds)
        assert encoded(Expedition(journey).journey) == before, "looking changed something"
        expedition.apply(whims.choice([one for one in options if not one.refusal and one.verb != "command"]))
        assert journey.stores.coins >= 0 and journey.region.is_open(journey.at)
        assert all(0 < creature.health <= creature.most_health for creature in journey.creatures)
        for member in journey.band:
            assert len(set(member.kind.exhaustion)) == min(member.exhaustion, 8)
            assert member.exhaustion < member.deadly_exhaustion
    assert expedition.epilogue.title


def test_a_refused_or_unknown_choice_changes_nothing():
    expedition = begin(0)
    expedition.apply("create")
    before = encoded(expedition.journey)
    for key, reason in (("set_out", "3 at least"), ("fly", "not one of")):
        with pytest.raises(IllegalCommandError, match=reason):
            expedition.apply(key)
    assert encoded(expedition.journey) == before


def test_reloading_changes_no_die(tmp_path):
    straight, reloaded, path = begin(3), begin(3), tmp_path / "save"
    seen = set()
    while straight.scene:
        option = Leader().choose(straight)
        happened = straight.apply(option)
        assert encoded(reloaded.apply(option)) == encoded(happened)
        if type(straight.scene) not in seen or straight.journey.rolled % 16 == 0 or not straight.scene:
            seen.add(type(straight.scene))
            saves.save(path, reloaded, b"")
            reloaded = saves.resume(path).expedition
    assert isinstance(happened[-1], events.Outcome) and reloaded.epilogue == straight.epilogue


def test_a_save_holds_its_map_and_the_battle_under_way(tmp_path):
    expedition = begin(0)
    expedition.apply("band:company")
    expedition.journey.push(Fight(Engagement(Foes(title="", sort="raiders", kinds=("lancer",)), 4)))
    battle = expedition.battle()
    battle.apply(battle.options()[0])
    expedition.keep(battle)
    saves.save(tmp_path / "save", expedition, shipped().source.packed(lean=True))
    resumed = saves.resume(tmp_path / "save")
    assert resumed.expedition.battle().digest() == battle.digest()
    assert resumed.map().width == shipped().source.map.width


@pytest.mark.parametrize(
    "tamper",
    [
        lambda journey: setattr(journey, "at", (999, 0)),
        lambda journey: setattr(journey, "day", 10**12),
        lambda journey: journey.band.clear(),
        lambda journey: journey.agenda.insert(0, {"type": "no_such_scene"}),
        lambda journey: journey.band[0].become(weapons=("wand",)),
        lambda journey: setattr(journey, "battle", msgspec.Raw(b"{}")),
    ],
)
def test_a_save_that_makes_no_sense_is_refused_and_left_alone(tmp_path, tamper):
    expedition, path = begin(0), tmp_path / "save"
    expedition.apply("band:company")
    tamper(expedition.journey)
    saves.save(path, expedition, b"")
    written = path.read_bytes()
    with pytest.raises(BadInputError, match="damaged"):
        saves.resume(path)
    assert path.read_bytes() == written
