"""The odds and warnings that the board shows before an order."""

import pygame

from game.content.wording import percent
from game.model import events as ev
from game.rules.defence import Intercept
from game.rules.gaits import Spur
from tests.boards import Board, only
from tests.ui.battle.hands import Hands
from tests.ui.battle.positions import JOUST, PAST_A_SPEAR


def well_defended(state, answers):
    """The lancer's shield makes an Intercept the mount's best defence."""
    return next((answer for answer in answers if isinstance(answer, Intercept)), answers[0])


def test_hovering_shows_the_exact_odds_for_rider_and_mount_defended_and_not(driver):
    board = Board(JOUST)
    hands = Hands.on(driver, board, "L")
    hands.point((4, 1))
    order = hands.scene.planner.plan.order
    target = order.deeds[0][1].target
    for forecast in (board.battle.forecast(order), board.battle.forecast(order, well_defended)):
        for chance in (forecast.hit(target), forecast.kill(target), forecast.unhorse(board["l"])):
            assert percent(chance) in driver.words.split()
    assert all(
        words in driver.words for words in ("RIDER", "MOUNT", "if undefended", "Charge at", "Dominance")
    )


def test_a_path_shows_the_brace_and_the_reprisal_that_it_would_meet(driver):
    hands = Hands.on(driver, Board(PAST_A_SPEAR), "L")
    hands.point((6, 1))
    assert "Brace: Spearman" in driver.words
    assert "Reprisal: Spearman" in driver.words
    hands.point((1, 1))
    assert "Spearman" not in driver.words


def test_the_board_gives_the_chance_against_the_defence_that_will_be_made(driver):
    board = Board(JOUST)
    hands = Hands.on(driver, board, "L")
    hands.point((4, 1))
    order = hands.scene.planner.plan.order
    chance = percent(board.battle.forecast(order, well_defended).hit(order.deeds[0][1].target))
    figures = [each for each in driver.layout.writings if each.words.endswith("%")]
    assert max(figures, key=lambda each: each.rect.height).words == chance


def test_the_forecast_leaves_its_target_in_view_even_in_the_largest_text(driver):
    driver.app.change_settings(text_size="largest")
    hands = Hands.on(
        driver, Board("\n".join(["." * 30] * 6 + ["." * 14 + "L...l" + "." * 11] + ["." * 30] * 6)), "L"
    )
    camera = hands.scene.stage.camera
    camera.pan(camera.centre((18, 6))[0] - 1000, 0)
    hands.pick((18, 6))
    assert "Lance charge" in driver.words
    assert camera.cell((18, 6)).collidelist(driver.layout.panels) < 0


def test_an_enemy_riders_rear_arc_shows_when_it_is_pointed_at(driver):
    hands = Hands.on(driver, Board("L....#....\n.....#..l.\n.....#...."), "L")
    behind = driver.app.window.surface.subsurface(hands.scene.stage.camera.cell((9, 0)))
    blue = pygame.transform.average_color(behind)[2]
    hands.point((8, 1))
    assert pygame.transform.average_color(behind)[2] > blue + 20


def test_a_gallop_strikes_a_foe_who_is_already_beside_it_and_says_why_there_is_no_defence(driver):
    board = Board(f"L{'.' * 29}\n{'.' * 9}m{'.' * 20}")
    board.order(
        next(run for run in Spur.offers(board.state, board["L"]) if run.square(board.state) == (8, 0))
    )
    board.next_round()
    hands = Hands.on(driver, board, "L")
    hands.pick((9, 1))
    assert "nobody can defend against a charge at ×" in driver.words
    hands.pick((12, 0))
    assert only(ev.Attack, board.battle.log)[0].charge
    assert board.at("L") == (12, 0)
