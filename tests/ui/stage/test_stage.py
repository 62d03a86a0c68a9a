from functools import cache
from itertools import pairwise

import pygame
import pytest

from game.content.battles import load_battle
from game.model import events as ev
from game.rules.battle import Battle
from game.sim.match import fight
from game.ui.stage import Stage, Tableau

FRAME = 1 / 60


@cache
def fought(name, player="knight"):
    loaded = load_battle(name)
    return loaded, list(fight(loaded.scenario, {s.name: player for s in loaded.scenario.sides}, 1).log)


def staged(loaded, events):
    stage = Stage(loaded.map, events)
    stage.camera.resize((640, 360))
    return stage


def frames(stage, dt=FRAME):
    for _ in range(100_000):
        if not stage.busy:
            return
        stage.update(dt)
        yield
    pytest.fail("the stage never finished")


@pytest.mark.parametrize("player", ["knight", "random"])
@pytest.mark.parametrize("name", ["the_joust", "over_the_fences", "convoy_raid"])
def test_watching_shows_every_event_once_and_ends_where_a_rebuild_does(name, player):
    loaded, log = fought(name, player)
    stage, shown, surface = staged(loaded, log[:1]), [], pygame.Surface((640, 360))
    stage.on_shown = shown.append
    stage.play(log[1:])
    for number, _ in enumerate(frames(stage, 0.1)):
        if number % 7 == 0:
            stage.draw(surface)
    assert shown == log[1:]
    assert stage.tableau.pieces == Tableau(log).pieces


@pytest.mark.parametrize("watched", [0, 45, 131, 400])
def test_skipping_at_any_moment_changes_nothing(watched):
    loaded, log = fought("the_joust")
    stage, shown = staged(loaded, log[:1]), []
    stage.on_shown = shown.append
    stage.play(log[1:])
    for _ in range(watched):
        stage.update(FRAME)
    stage.skip()
    assert not stage.busy
    assert shown == log[1:]
    assert stage.tableau.pieces == Tableau(log).pieces


def test_an_event_of_an_unknown_kind_is_passed_over():
    class Eclipse(ev.Event, frozen=True):
        pass

    loaded, log = fought("the_joust")
    stage, shown = staged(loaded, log[:1]), []
    stage.on_shown = shown.append
    stage.play([Eclipse()])
    stage.update(FRAME)
    assert shown == [Eclipse()]
    assert not stage.busy


def test_six_computer_turns_last_under_six_seconds_of_the_stages_clock():
    loaded, log = fought("the_ford")
    stage, ticks, ends = staged(loaded, log[:1]), [], [0]
    stage.on_shown = lambda event: isinstance(event, ev.TurnEnd) and ends.append(len(ticks) * FRAME)
    stage.play(log[1:])
    for tick in frames(stage):
        ticks.append(tick)
    assert max(later - first for first, later in zip(ends, ends[6:], strict=False)) < 6


def test_a_mover_does_not_jump_between_frames():
    loaded, log = fought("the_joust")
    stage = staged(loaded, log[:1])
    stage.play(log[1:])
    director = stage._director
    runs = [{a.id: a.at for a in director.actors.values() if a.run and a.at} for _ in frames(stage, 1 / 120)]
    gaps = [now[who].distance_to(then[who]) for then, now in pairwise(runs) for who in now.keys() & then]
    assert 0 < max(gaps) < 0.5


def test_a_stage_left_alone_stops_asking_to_be_drawn():
    loaded = load_battle("the_joust")
    stage = staged(loaded, list(Battle.begin(loaded.scenario, 1).log))
    for _ in range(100):
        stage.update(0.1)
    for _ in range(20):
        stage.update(0.1)
        assert not stage.needs_redraw


def test_a_unit_is_picked_by_its_square():
    loaded, log = fought("the_joust")
    stage = staged(loaded, log[:1])
    for unit in stage.tableau.units():
        assert stage.piece_at(stage.camera.centre(unit.at)) is unit
