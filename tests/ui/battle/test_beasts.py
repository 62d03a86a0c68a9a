"""Beasts, companions and spells, played through the screen."""

import pygame
import pytest

from game.content.wording import percent
from game.model import events as ev
from game.model.components import Health
from game.model.scenario import Obstacle
from game.rules.beasts.strain import Strain, strain_of
from game.rules.position import set_speed
from game.rules.threats import threats
from game.ui.intents import Intent
from tests.boards import Board, library, one, only
from tests.ui.battle.hands import Hands
from tests.ui.driver import DEVICES


def field(row):
    """A strip with this row in the middle, and an enemy far off to keep the battle going."""
    blank = "." * 16
    return f"{blank}\n{blank}\n{row.ljust(16, '.')}\n{blank}\n{blank[1:]}a"


def going(board, letter, speed):
    set_speed(board.state, board.mount(letter), speed)
    return board


def gate():
    return Board(field("..E"), solids=(Obstacle(library().solids["barricade"], (3, 2)),))


def buttons(driver):
    return {control.label for control in driver.layout.controls.values()}


def test_the_bar_has_only_what_this_mount_can_do_and_says_why_not(driver):
    Hands.on(driver, Board(field("..E")), "E")
    assert {"Drive", "Use Weapon", "Accelerate", "Push"} <= buttons(driver)
    assert not {"Move", "Spur", "Fly", "Climb or Jump", "Evasive Manoeuvres"} & buttons(driver)
    assert "needs speed 1" in driver.control("Drive").why_not
    assert "is standing still. Accelerate" in driver.words


@pytest.mark.parametrize("device", DEVICES)
def test_a_square_beyond_its_speed_takes_two_picks(driver, device):
    board = Board(field("..E"))
    hands = Hands.on(driver, board, "E", device)
    hands.pick((7, 2))
    hands.settle()
    assert (board.speed("E"), board.at("E"), strain_of(board.state, board.mount("E"))) == (2, (2, 2), 2)
    hands.pick((7, 2))
    assert board.at("E") == (7, 2)


@pytest.mark.parametrize("device", DEVICES)
def test_a_button_shows_where_it_leads_and_what_it_costs(driver, device):
    board = Board(field("..Z"))
    hands = Hands.on(driver, board, "Z", device)
    if device == "mouse":
        driver.hover("Punch It")
    else:
        driver.press(Intent.ACTION_BAR, device)
        driver.walk_to("Punch It", device)
    assert set(hands.scene.planner.prospect.way_to) == {(9, 2), (10, 2), (11, 2)}
    assert "adds 3 strain" in driver.words
    assert board.speed("Z") == 0


def test_a_speed_with_no_room_is_warned_of(driver):
    Hands.on(driver, Board(field("..Z..##")), "Z")
    driver.hover("Punch It")
    assert "No room to run" in driver.words


def test_pulling_up_asks_first(driver):
    board = going(Board(field("..Z")), "Z", 3)
    hands = Hands.on(driver, board, "Z")
    hands.choose("End turn")
    assert "Pulling up adds 2 strain" in driver.words
    hands.choose("Back")
    assert board.speed("Z") == 3
    hands.choose("End turn")
    hands.choose("Go ahead")
    assert (board.speed("Z"), strain_of(board.state, board.mount("Z"))) == (0, 2)


def test_passing_the_threshold_asks_first(driver):
    board = Board(field("..Z"))
    board.put(board.mount("Z"), Strain(5))
    Hands.on(driver, board, "Z").choose("Punch It")
    assert "throws its rider" in driver.words
    assert board.speed("Z") == 0


@pytest.mark.parametrize("device", DEVICES)
def test_a_push_shows_its_pool_and_odds_and_shoves(driver, device):
    board = gate()
    board.symbols("SA")
    hands = Hands.on(driver, board, "E", device)
    hands.point((3, 2))
    shown = driver.words
    hands.pick((3, 2))
    hands.settle()
    check = one(ev.Check, board.battle.log)
    assert f"{percent(check.pool.odds().passing)} to pass" in shown
    assert all(source in shown for source in ("Handling", "Trained Mount", "Average"))
    assert hands.scene.tableau.solids[0].at == (4, 2)


def test_the_log_shows_each_die_with_its_source(driver):
    board = gate()
    hands = Hands.on(driver, board, "E")
    hands.pick((3, 2))
    hands.settle()
    hands.choose("Log")
    dice = [name for name, _ in one(ev.Check, board.battle.log).dice]
    assert [control.label for control in driver.layout.controls.values() if control.label in dice] == dice


@pytest.mark.parametrize(("letter", "ground"), [("Z", "#"), ("K", "~~~")])
def test_a_climb_and_a_flight_are_one_pick(driver, letter, ground):
    rows = [f"..{first}.{ground:.<8}{last}" for first, last in ("..", "..", f"{letter}.", ".a")]
    board = going(Board("\n".join(rows)), letter, 2)
    board.symbols("S")
    hands = Hands.on(driver, board, letter)
    hands.pick((8, 2))
    hands.settle()
    assert hands.scene.tableau.pieces[board[letter]].at == board.at(letter) == (8, 2)


@pytest.mark.parametrize("weapon", ["Sword", "Claws", "Fire breath"])
def test_a_ride_by_takes_the_weapon_picked(driver, weapon):
    board = going(Board("." * 12 + "\n.....a......\n.K..........\n" + "." * 12), "K", 3)
    board.symbols("SS")
    hands = Hands.on(driver, board, "K")
    hands.pick((5, 1))
    hands.choose(weapon)
    hands.pick((9, 2))
    hands.settle()
    blow = next(blow for blow in only(ev.Attack, board.battle.log) if blow.target == board["a"])
    assert library().weapons[blow.weapon].title == weapon
    assert board.at("K") == (9, 2)


@pytest.mark.parametrize("device", DEVICES)
def test_use_weapon_asks_which(driver, device):
    board = Board(field("..K..b"))
    board.symbols("S")
    hands = Hands.on(driver, board, "K", device)
    hands.choose("Use Weapon")
    assert driver.control("Claws").why_not
    hands.choose("Fire breath")
    hands.pick((5, 2))
    hands.settle()
    assert one(ev.Attack, board.battle.log).weapon == "fire_breath"


def test_gain_the_advantage_is_aimed_at_a_mount_and_shows_on_the_card(driver):
    board = going(Board(field("R......l")), "R", 4)
    board.symbols("S")
    hands = Hands.on(driver, board, "R")
    hands.choose("Gain the Advantage")
    hands.pick((7, 2))
    hands.settle()
    assert one(ev.Tactic, board.battle.log).over == board.mount("l")
    assert "Upper hand" in buttons(driver)


def test_damage_control_needs_no_pointing_from_the_saddle(driver):
    board = Board(field("..E"))
    board.put(board.mount("E"), Health(10, 32))
    board.symbols("S")
    hands = Hands.on(driver, board, "E")
    driver.hover("Damage Control")
    assert "Heals 5" in driver.words
    hands.choose("Damage Control")
    assert board.health(board.mount("E")) == 15


def test_a_spell_at_a_pair_asks_which_of_them(driver):
    board = Board(field("..M...l"), vary={"M": {"name": "hedge_mage"}})
    hands = Hands.on(driver, board, "M")
    hands.choose("Witchfire")
    hands.pick((6, 2))
    hands.choose("Warhorse")
    hands.settle()
    assert one(ev.Attack, board.battle.log).target == board.mount("l")


def test_mend_is_aimed_at_a_friend(driver):
    board = Board(field("..M..S"), vary={"M": {"name": "hedge_mage"}})
    board.put("S", Health(3, 14))
    hands = Hands.on(driver, board, "M")
    hands.choose("Mend")
    hands.pick((5, 2))
    assert board.health("S") == 8


def test_an_untrained_beast_warns_of_each_check(driver):
    board = Board(field("..Mb"), vary={"M": {"mount": "aurochs"}})
    hands = Hands.on(driver, board, "M")
    hands.choose("Use Weapon")
    hands.point((3, 2))
    assert all(words in driver.words for words in ("Master the beast", "Cunning", "any failed check throws"))


def test_a_failed_check_is_still_seen_to_be_an_attack(driver):
    board = Board(field("..K..b"))
    board.symbols("F")
    hands = Hands.on(driver, board, "K")
    hands.pick((5, 2))
    hands.choose("Fire breath")
    hands.pick((5, 2))
    hands.settle()
    assert one(ev.Miss, board.battle.log) == ev.Miss(board.mount("K"), board["b"], "fire_breath")
    assert hands.scene.tableau.pieces[board.mount("K")].strain == strain_of(board.state, board.mount("K")) > 0


def test_a_companions_steps_have_tooltips(driver):
    Hands.on(driver, Board(field("..N.S")), "N")
    driver.hover("Hamstring")
    driver.wait(1)
    assert "loses all its speed" in driver.words


def test_a_standing_beast_threatens_as_far_as_it_can_punch_it():
    board = Board(field("..Z"))
    threat = threats(board.state, [board["Z"]])[board["Z"]]
    assert threat.blows & board.state.grid.bit((12, 2))
    assert not threat.blows & board.state.grid.bit((13, 2))
    assert [lane[-1] for lane in threat.lanes] == [(11, 2)]
    assert board.speed("Z") == 0


@pytest.mark.parametrize("letter", ["K", "R"])
def test_the_fullest_bar_and_forecast_fit(driver, letter):
    board = going(Board(f"............\n....l.......\n.{letter}..........\n............"), letter, 2)
    Hands.on(driver, board, letter).pick((4, 1))
    driver.choose("Claws" if letter == "K" else "Beak")
    assert "Survival check" in driver.words
    driver.assert_fits_everywhere()


@pytest.mark.parametrize(("foe", "mounted"), [("s", False), ("l", True)])
def test_a_switch_to_the_mount_is_offered_only_against_a_rider(driver, foe, mounted):
    hands = Hands.on(driver, Board(field(f"..E{foe}")), "E")
    hands.pick((3, 2))
    assert "again to attack" in driver.words
    assert ("switch between rider and mount" in driver.words) == mounted


def test_an_animal_with_no_figure_of_its_own_has_an_animals_portrait(driver):
    def face(figure):
        Hands.on(driver, Board("V....s", vary={"V": {"figure": figure}}), "V")
        picture = driver.app.window.surface.subsurface(driver.control("Stat block").rect)
        driver.app.pop()
        return pygame.image.tobytes(picture, "RGB")

    assert face("basilisk") == face("courser")
