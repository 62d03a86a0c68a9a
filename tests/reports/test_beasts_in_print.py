"""The stat cards, the balance report and still pictures know beasts and solid objects."""

import pygame
from msgspec.structs import replace

from game.content.battles import load_battle
from game.drawing.battlefield import Battlefield
from game.reports.balance import balance_page
from game.reports.cards import cards_of
from game.reports.counters import counters_of
from game.reports.tally import tally_of
from game.rules.beasts.momentum import PunchIt
from game.rules.beasts.strain import Strain
from game.sim.match import fight
from tests.boards import Board, scenario


def test_a_beast_has_a_card_of_its_own_and_a_horse_has_not():
    cards = [(card.number, card.creature.kind) for card in cards_of(scenario("E..l"))]
    assert cards == [(1, "mahout"), (1, "war_elephant"), (2, "lancer")]


def test_a_rider_has_a_counter_that_lies_within_the_mounts():
    rider, mount, archer = counters_of(scenario("L..a"))
    assert [(each.number, each.creature.kind) for each in (rider, mount, archer)] == [
        (1, "lancer"),
        (1, "warhorse"),
        (2, "archer"),
    ]
    assert rider.side < mount.side == archer.side < 1


def test_the_tally_counts_strain_and_riders_thrown():
    board = Board("Z........a")
    lizard = board.mount("Z")
    board.put(lizard, Strain(5))
    board.order(PunchIt(board["Z"]))
    tally = tally_of(board.battle.log)
    assert (tally.strain[lizard], tally.blown[lizard], tally.throws[lizard]) == (3, 1, 1)


def test_the_balance_page_has_a_table_of_beasts():
    loaded = load_battle("round_the_bitter_lake")
    players = {side.name: "squire" for side in loaded.scenario.sides}
    tally = tally_of(fight(loaded.scenario, players, 1).log)
    assert b"Riders thrown" in balance_page(loaded.map, loaded.scenario, players, 1, tally)


def test_a_still_picture_shows_solid_objects():
    loaded, cell = load_battle("elephant_at_the_gate"), 16
    x, y = loaded.scenario.solids[0].at
    pictures = (
        Battlefield(loaded.map, each, cell).empty()
        for each in (loaded.scenario, replace(loaded.scenario, solids=()))
    )
    barred, clear = (
        pygame.image.tobytes(each.subsurface(x * cell, y * cell, cell, cell), "RGB") for each in pictures
    )
    assert barred != clear
