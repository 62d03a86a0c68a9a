"""Archetypes, owners and wild animals; and each step of each track, on the board."""

import pytest
from msgspec.structs import replace

from game.grid.squares import E
from game.model import events
from game.model.components import Conditions, Riding, Speed, Turn
from game.model.statblocks import MASTERIES
from game.rules.attack import Attack
from game.rules.blows import blow_of, defence_roll, swing_at
from game.rules.companions.tracks import TRACKS, companion, equipped
from game.rules.creatures import Stance, kind_of
from game.rules.defence import Intercept
from game.rules.loose_horses import takes_orders
from game.rules.reprisal import Reprisal
from game.rules.trials import trial_dice
from game.rules.walking import Move
from tests.boards import Board, beast, library, line, one, only, unit


def owned(animal, **owner):
    master = replace(unit("lancer", "blue", (0, 0), **owner), name="Ada")
    board = Board(". . . a", extra=(replace(unit(animal, "blue", (1, 0), steps=0), owner="ada"), master))
    return board, board["a"] + 1


@pytest.mark.parametrize("archetype", ["war", "guard", "hunting", "mount"])
def test_core_the_archetype_sets_the_track_and_each_mastery_level_gives_its_next_step(archetype):
    wolf, track = library().kinds["wolf"], [step.ability for step in TRACKS[archetype]]
    learnt = [list(equipped(companion(wolf, archetype, mastery)).abilities) for mastery in MASTERIES]
    assert len(track) == 5 and learnt == [track[:level] for level in range(7)]


def test_core_a_companion_on_a_map_learns_with_its_owner_whatever_the_discipline():
    board, dog = owned("guard_dog", mastery="skilled", disciplines=(), tricks=())
    assert kind_of(board.state, dog).abilities == ("intercept", "watchful", "snap")


def test_a_companion_has_its_own_ap_and_acts_in_its_owners_phase():
    board, dog = owned("war_dog")
    assert (board.get(dog, Turn).phase, board.ap(dog)) == ("slow", 2)


@pytest.mark.parametrize(("barding", "armour", "pace"), [("light", 1, 4), ("heavy", 3, 3)])
def test_barding_is_armour_and_the_heavy_sort_costs_pace(barding, armour, pace):
    board = Board("D a", vary={"D": {"barding": barding}})
    kind = kind_of(board.state, board["D"])
    assert (kind.armour, kind.pace) == (armour, pace)


def rounds(board, count=2):
    return [event for _ in range(count) for event in board.next_round()]


@pytest.mark.parametrize("animal", [{"name": "wolf"}, {"name": "war_dog", "training": "none", "steps": 0}])
def test_core_a_hostile_animal_wild_or_merely_untrained_goes_for_the_enemy_unbidden(animal):
    board = Board("S V . . . . . . . . m", vary={"V": animal})
    assert not takes_orders(board.state, board["V"])
    assert {(one.who, one.target) for one in only(events.Attack, rounds(board, 3))} == {
        (board["V"], board["m"])
    }


def test_core_a_skittish_one_bolts_and_a_trained_one_does_as_it_is_told():
    board = Board("S . . . . . V m D", vary={"V": {"name": "deer"}})
    rounds(board)
    assert board.at("V")[0] < 4 and board.at("D") == (8, 0)
    assert takes_orders(board.state, board["D"])


def test_a_side_with_no_people_gives_its_hostile_animals_their_orders():
    board = Board("V . a")
    assert takes_orders(board.state, board["V"])


def at_step(step, picture, letter, mount=None):
    """The board with the animal one step short, and the board with it on that step."""
    for steps in (step - 1, step):
        changes = {"mount": beast(mount, steps=steps)} if mount else {"steps": steps}
        yield Board(picture, vary={letter: changes})


def roll(board, who, target, **how):
    return blow_of(board.state, swing_at(board.state, board[who], board[target], **how)).roll


def gain(boards, measure):
    before, after = map(measure, boards)
    return after - before


def test_war_savage():
    def at_the_fallen(board):
        board.put("a", Conditions(prone=True))
        return roll(board, "D", "a").bonus

    assert gain(at_step(1, "D a", "D"), at_the_fallen) == 2


def test_war_drag_down():
    board = Board("D o .")
    trials = only(events.Trial, board.order(Attack(board["D"], board["o"]), dice=(3, 3, 5, 5, 3, 3)))
    assert (trials[1].purpose, trials[1].dc, board.get("o", Riding)) == ("resist_drag", 7, None)


def test_war_overrun_works_for_the_rider_of_a_war_horse_too():
    *_, board = at_step(3, "O . . a", "O", "warhorse")
    charge = Move(board["O"], line((0, 0), E, 2), deeds=((2, Attack(board["O"], board["a"])),))
    board.order(charge, dice=(2, 2, 3, 4))
    assert board.get("a", Conditions).prone


def test_war_thick_hide_and_terror():
    assert gain(at_step(4, "D a", "D"), lambda board: kind_of(board.state, board["D"]).armour) == 2
    assert gain(at_step(5, "D s S", "D"), lambda board: roll(board, "s", "S").bonus) == -2


def test_guard_intercept_and_stalwart():
    board = Board("G A s")
    happened = board.order(Attack(board["s"], board["A"]), Intercept(board["G"]), dice=(1, 1, 1))
    assert one(events.Attack, happened).defender == board["G"]

    def defence(board):
        blow = blow_of(board.state, swing_at(board.state, board["s"], board["A"]))
        return defence_roll(board.state, board["G"], blow).bonus

    assert gain(at_step(4, "G A s", "G"), defence) == 2


def test_guard_watchful():
    assert gain(at_step(2, "m A s\n. G .", "G"), lambda board: roll(board, "s", "A").bonus) == -2


def test_guard_snap_is_free_once_a_round():
    *_, board = at_step(3, ". a G s .", "G")
    board.order(Move(board["a"], ((0, 0),)), Reprisal(board["G"], board["a"]), dice=(1, 1, 5, 5))
    assert board.ap("G") == 2
    board.order(Move(board["s"], ((4, 0),)), Reprisal(board["G"], board["s"]), dice=(1, 1))
    assert board.ap("G") == 1


def test_guard_bar_the_way():
    def ends_at(board):
        board.order(Move(board["a"], ((2, 0),)), Reprisal(board["G"], board["a"]), dice=(2, 2, 5, 5))
        return board.at("a")[0]

    assert list(map(ends_at, at_step(5, "G a .", "G"))) == [2, 1]


def test_hunting_hamstring():
    def speed_left(board):
        board.put(board.mount("r"), Speed(4))
        board.order(Attack(board["N"], board.mount("r")), dice=(2, 2, 5, 5))
        return board.speed("r")

    assert list(map(speed_left, at_step(1, "N r", "N"))) == [4, 0]


def test_hunting_keen_nose_fleet_elusive_and_bring_to_bay():
    assert gain(at_step(2, "A . | s . . N", "N"), lambda board: roll(board, "A", "s").bonus) == 2
    assert gain(at_step(3, "N a", "N"), lambda board: kind_of(board.state, board["N"]).pace) == 1
    assert [roll(board, "a", "N").dice for board in at_step(4, "N . a", "N")] == [(6, 10), (4, 8)]
    assert gain(at_step(5, "A . s N", "N"), lambda board: roll(board, "A", "s").bonus) == 2


def test_mount_comes_when_called():
    assert [takes_orders(board.state, board["C"]) for board in at_step(1, "S C a", "C")] == [False, True]


def test_mount_steady_fleet_smooth_gait_and_thunder():
    def boards(step, picture="H . a"):
        return at_step(step, picture, picture[0], "steppe_pony")

    running = Stance((0, 0), E, 3, 2)
    assert [trial_dice(one.state, one["H"], "jump", 6).roll.dice for one in boards(2)] == [(6, 8), (8, 10)]
    assert gain(boards(3), lambda board: kind_of(board.state, board.mount("H")).pace) == 1
    assert [roll(board, "H", "a", stance=running).dice for board in boards(4)] == [(4, 4), (6, 6)]
    assert gain(boards(5, "O a"), lambda board: roll(board, "O", "a", stance=running).bonus) == 2
