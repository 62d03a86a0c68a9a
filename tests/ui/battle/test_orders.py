import time

import pygame
import pytest
from msgspec.structs import replace

from game.content.wording import percent
from game.grid.squares import N
from game.model import events as ev
from game.model.components import FIELD, Clutter, Conditions, Facing, Riding, Wielding
from game.rules.attack import Attack
from game.rules.defence import Intercept
from game.rules.gaits import Spur
from game.rules.orders import EndTurn
from game.ui.intents import Intent
from tests.boards import Board, only
from tests.ui.battle.hands import Hands
from tests.ui.driver import DEVICES

RIDE_BY = """
    . . . . . . . . . . . . . .
    L . . . . . . . . . . . . .
    . . . . . a . . . . . . . .
    . . . . . . . . . . . . . s
"""
PAST_A_SPEAR = """
    # # # # # # # # #
    L . . . . . . . .
    # # # s # # # # #
"""
JOUST = """
    . . . . . .
    L . . . l .
    . . . . . .
"""


def journey(board):
    """What the lancer did, in order: each step's square, and the attack."""
    moves = (event for event in board.battle.log if isinstance(event, ev.Step | ev.Attack))
    return [event.to if isinstance(event, ev.Step) else event.kind for event in moves]


@pytest.mark.parametrize("device", DEVICES)
def test_a_ride_by_is_the_target_and_then_the_square_to_ride_on_to(driver, device):
    board = Board(RIDE_BY)
    hands = Hands.on(driver, board, "L", device)
    hands.pick((5, 2))
    assert journey(board) == []
    hands.pick((10, 1))
    moves = journey(board)
    assert moves[-1] == (10, 1)
    assert moves[moves.index("melee") - 1] in {(4, 1), (5, 1), (6, 1)}
    assert only(ev.Attack, board.battle.log)[0].charge


def test_a_ride_by_is_also_one_drag(driver):
    board = Board(RIDE_BY)
    camera = Hands.on(driver, board, "L").scene.stage.camera
    driver.drag(camera.centre((5, 2)), camera.centre((10, 1)))
    assert "melee" in journey(board)
    assert journey(board)[-1] == (10, 1)


def test_a_finger_sees_the_plan_before_it_gives_the_order(driver):
    board = Board(RIDE_BY)
    spot = Hands.on(driver, board, "L").pixel((3, 1))
    driver.click(spot, touch=True)
    assert journey(board) == []
    driver.click(spot, touch=True)
    assert journey(board)[-1] == (3, 1)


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


@pytest.mark.parametrize("device", DEVICES)
def test_the_attacker_picks_rider_or_mount(driver, device):
    board = Board(JOUST)
    hands = Hands.on(driver, board, "L", device)
    hands.pick((4, 1))
    offered = hands.scene.planner.target
    other = board.mount("l") if offered == board["l"] else board["l"]
    if device == "mouse":
        driver.click("Rider" if other == board["l"] else "Mount")
    else:
        driver.press(Intent.SWITCH_TARGET, device)
    hands.pick((4, 1))
    assert only(ev.Attack, board.battle.log)[0].target == other


def test_a_path_shows_the_brace_and_the_reprisal_that_it_would_meet(driver):
    hands = Hands.on(driver, Board(PAST_A_SPEAR), "L")
    hands.point((6, 1))
    assert "Brace: Spearman" in driver.words
    assert "Reprisal: Spearman" in driver.words
    hands.point((1, 1))
    assert "Spearman" not in driver.words


def test_an_order_that_is_not_allowed_says_why(driver):
    board = Board(PAST_A_SPEAR)
    hands = Hands.on(driver, board, "L")
    hands.pick((1, 0))
    assert "Nobody can enter wall." in driver.words
    driver.click("Gallop")
    assert "A Gallop needs a run at ×3 or ×4 in the round before." in driver.words
    assert journey(board) == []


def test_undo_goes_back_as_far_as_the_last_die(driver):
    board = Board(RIDE_BY)
    hands = Hands.on(driver, board, "L")
    before = board.battle.digest()
    hands.pick((2, 1))
    hands.settle()
    driver.click("Undo")
    hands.settle()
    assert board.battle.digest() == before
    assert hands.scene.tableau.pieces[board["L"]].at == (0, 1)

    hands.pick((5, 2))
    hands.pick((5, 2))
    hands.settle()
    after = board.battle.digest()
    driver.click("Undo")
    assert board.battle.digest() == after
    assert "only as far as the last die" in driver.words


@pytest.mark.parametrize("device", DEVICES)
def test_the_action_bar_turns_changes_weapon_and_dismounts(driver, device):
    board = Board(RIDE_BY)
    hands = Hands.on(driver, board, "L", device)
    for label, square in (("Turn", (0, 0)), ("Change weapon", None), ("Dismount", (1, 1))):
        hands.choose(label)
        if square:
            hands.pick(square)
        hands.settle()
    assert board.get(board.mount("L"), Facing).direction == N
    assert board.get("L", Wielding).weapon == "sword"
    assert (board.get("L", Riding), board.at("L")) == (None, (1, 1))


@pytest.mark.parametrize(("standing", "defences"), [("always", 1), ("never", 0)])
def test_a_standing_order_answers_with_no_prompt(driver, standing, defences):
    driver.app.change_settings(defend=standing, intercept="never")
    board = Board("M s")
    hands = Hands.on(driver, board, "M")
    hands.pick((1, 0))
    hands.settle()
    assert only(ev.Attack, board.battle.log)
    assert [spend.on for spend in only(ev.Spend, board.battle.log)].count("defend") == defences


@pytest.mark.parametrize("device", DEVICES)
def test_ask_prompts_with_the_odds_of_each_answer(driver, device):
    driver.app.change_settings(defend="ask")
    board = Board("M s")
    hands = Hands.on(driver, board, "M", device)
    undefended = board.battle.forecast(Attack(board["M"], board["s"])).hit(board["s"])
    hands.pick((1, 0))
    hands.settle()
    assert f"{percent(undefended)} hit" in driver.words
    hands.choose("Defend: Spearman, 1 AP")
    assert only(ev.Attack, board.battle.log)[0].defence is not None


def test_the_log_shows_each_roll(driver):
    board = Board("M a")
    hands = Hands.on(driver, board, "M")
    driver.app.change_settings(defend="never")
    hands.scene.on_resume()
    board.dice(2, 3, 6, 5)
    hands.pick((1, 0))
    hands.settle()
    driver.click("Log")
    assert "d8+d6 rolls 2 + 3, less 1 armour" in driver.words
    assert "d6+d6 rolls 6 + 5 against DC 6" in driver.words


def test_a_hint_gives_an_order_and_its_reason(driver):
    board = Board(RIDE_BY)
    hands = Hands.on(driver, board, "L", "keyboard")
    driver.press(Intent.HINT)
    while hands.scene.advice.pending:
        time.sleep(0.01)
        driver.step()
    assert "Hint." in driver.words
    assert "Enter to follow it" in driver.words
    advised = hands.scene.planner.plan.order
    driver.press(Intent.CONFIRM)
    assert only(ev.Ordered, board.battle.log)[0].command == advised


def test_a_hinted_attack_can_be_switched_between_rider_and_mount(driver):
    board = Board("S l\n. .")
    hands = Hands.on(driver, board, "S", "keyboard")
    driver.press(Intent.HINT)
    while hands.scene.advice.pending:
        time.sleep(0.01)
        driver.step()
    advised = hands.scene.planner.plan.blow.blow.target
    driver.press(Intent.SWITCH_TARGET)
    assert {advised, hands.scene.planner.plan.blow.blow.target} == {board["l"], board.mount("l")}


def test_the_panels_fit_at_every_size(driver):
    driver.app.change_settings(reprisal="ask")
    board = Board("""
        # # # # s # # # .
        L . . . . . l . .
        # # # # b # # # .
    """)
    hands = Hands.on(driver, board, "L", "keyboard")
    driver.press(Intent.LOG)
    driver.press(Intent.THREATS)
    hands.pick((6, 1))
    assert "UNHORSE" in driver.words
    driver.assert_fits_everywhere()


def test_the_prompt_fits_at_every_size(driver):
    driver.app.change_settings(defend="ask", intercept="ask")
    hands = Hands.on(driver, Board("M s m"), "M", "keyboard")
    hands.pick((1, 0))
    hands.settle()
    assert "Intercept" in driver.words
    driver.assert_fits_everywhere()


def test_a_question_shows_the_card_of_the_one_who_is_struck(driver):
    driver.app.change_settings(defend="ask")
    board = Board("M s")
    hands = Hands.on(driver, board, "M")
    hands.pick((1, 0))
    hands.settle()
    driver.hover((0, 0))
    assert hands.scene.card()[0].id == board["s"]


def test_the_log_says_when_a_die_exploded(driver):
    driver.app.change_settings(defend="never")
    board = Board("M a")
    hands = Hands.on(driver, board, "M")
    board.dice(2, 6, 1, 6, 5)
    hands.pick((1, 0))
    hands.settle()
    driver.click("Log")
    assert "d8+d6 rolls 2 + 7 (exploded)" in driver.words


@pytest.mark.parametrize(("red", "told"), [("human", True), ("knight", False)])
def test_people_who_share_the_machine_are_told_whose_turn_it_is(driver, red, told):
    Hands.on(driver, Board("M . . . . . . . s"), "M", players={"blue": "human", "red": red})
    assert ("Blue  · Pick a square" in driver.words) == told


def test_a_square_out_of_reach_is_refused_with_the_reason(driver):
    Hands.on(driver, Board("M . . . . . . . . s"), "M").pick((8, 0))
    assert "cannot get there this turn." in driver.words


def test_an_enemy_with_one_more_round_to_hold_is_announced(driver):
    hands = Hands.on(driver, Board("M . . s"), "M", players={"blue": "human", "red": "knight"})
    for held in (1, 2):
        hands.scene.stage.play([ev.Held("red", held, 3)])
        driver.step(3)
        assert ("Red is one round from winning" in driver.words) == (held == 2)


def test_a_pointer_resting_on_a_panel_picks_no_square_when_the_camera_moves(driver):
    hands = Hands.on(driver, Board("\n".join(["M" + " ." * 40 + " s", *["." + " ." * 41] * 30])), "M")
    driver.hover(driver.control("Log").rect.center)
    hands.scene.point((0, 0))
    hands.scene.stage.camera.centre_on((20, 15))
    driver.step(1)
    assert hands.scene.cursor is None


def test_the_board_gives_the_chance_against_the_defence_that_will_be_made(driver):
    board = Board(JOUST)
    hands = Hands.on(driver, board, "L")
    hands.point((4, 1))
    order = hands.scene.planner.plan.order
    chance = percent(board.battle.forecast(order, well_defended).hit(order.deeds[0][1].target))
    figures = [each for each in driver.layout.writings if each.words.endswith("%")]
    assert max(figures, key=lambda each: each.rect.height).words == chance


def test_a_click_does_what_the_line_of_advice_promised(driver):
    board = Board(JOUST)
    hands = Hands.on(driver, board, "L")
    hands.point((4, 1))
    assert "Click to take aim" in driver.words
    hands.pick((4, 1))
    hands.point((0, 0))
    assert "again to attack" in driver.words
    assert "Lance charge" in driver.words, "the odds went when the pointer left the gold squares"
    hands.pick((0, 0))
    assert "cannot end there" in driver.words
    assert journey(board) == []
    hands.pick((4, 1))
    assert "melee" in journey(board)


def test_a_number_gives_the_same_order_whoever_is_selected(driver):
    keys = {}
    for letter in "LHOAMEZRK":
        hands = Hands.on(driver, Board(f"......\n{letter}.....\n.....s"), letter, "keyboard")
        for action in hands.scene.planner.choices.actions:
            keys.setdefault(action.kind.title, set()).add(driver.control(action.kind.title).hotkey)
        if "Turn" in driver.layout.controls:
            driver.key("3")
            assert hands.scene.planner.armed.title == "Turn"
        driver.app.pop()
    for title in ("Move", "Drive", "Attack", "Turn", "Spur", "Accelerate", "Change weapon"):
        assert len(keys[title]) == 1, title
    assert keys["Mount"] == keys["Dismount"] == {Intent.SLOT_8}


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


def test_someone_on_the_ground_is_told_to_stand_and_not_to_end_the_turn(driver):
    board = Board("M.....s")
    board.put("M", Conditions(prone=True))
    hands = Hands.on(driver, board, "M", "keyboard")
    assert "cannot move. Stand first." in " ".join(driver.words.split())
    driver.key("9")
    hands.settle()
    assert "a square to move" in driver.words


@pytest.mark.parametrize(
    ("picture", "pinned", "offered"), [("Ms.", 0, True), ("Ms.", 1, False), ("A.s", 0, False)]
)
def test_someone_on_the_ground_is_told_when_an_attack_would_get_them_up(driver, picture, pinned, offered):
    board, who = Board(f"{picture}\n..."), picture[0]
    board.put(who, Conditions(prone=True, pinned=pinned))
    hands = Hands.on(driver, board, who, "keyboard")
    assert ("gets you up too" in " ".join(driver.words.split())) == offered
    hands.scene.give(Attack(board[who], board["s"]))
    assert board.get(who, Conditions).prone != offered


def test_a_road_under_a_carcass_is_not_called_good_for_any_speed(driver):
    board = Board("S=#..a\n###...")
    board.put(FIELD, replace(board.state.get(FIELD, Clutter), carcasses=((1, 0),)))
    Hands.on(driver, board, "S", "keyboard").point((1, 0))
    assert "No Spur or Gallop" in driver.words and "any speed" not in driver.words


def test_an_enemy_riders_rear_arc_shows_when_it_is_pointed_at(driver):
    hands = Hands.on(driver, Board("L....#....\n.....#..l.\n.....#...."), "L")
    behind = driver.app.window.surface.subsurface(hands.scene.stage.camera.cell((9, 0)))
    blue = pygame.transform.average_color(behind)[2]
    hands.point((8, 1))
    assert pygame.transform.average_color(behind)[2] > blue + 20


def test_a_pointer_left_on_an_enemy_is_not_scolded_when_the_next_turn_begins(driver):
    hands = Hands.on(driver, Board("S.#...\nM.#..l\n..#..."), "S")
    hands.point((5, 1))
    assert "out of reach" in driver.words
    hands.scene.give(EndTurn(hands.scene.planner.who))
    hands.settle()
    assert "Click a square to move" in driver.words
    assert "Lance" not in driver.words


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
